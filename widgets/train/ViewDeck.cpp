#include "widgets/train/ViewDeck.h"

#include "widgets/common/Controls.h"

#include <QGridLayout>

namespace td {

ViewDeck::ViewDeck() : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setSpacing(cardGap);
}

void ViewDeck::addView(const QString& title, QWidget* view, QWidget* tools) {
    views_.push_back({title, view, tools ? tools : new QWidget});
    view->setParent(this);
    views_.back().tools->setParent(this);
}

void ViewDeck::resizeEvent(QResizeEvent*) {
    // A line of text that comes or goes above the deck must not rearrange it.
    const int heightToStack = arrangement_ == Arrangement::Stacked ? 400 : 460;
    const Arrangement wanted = height() >= heightToStack ? Arrangement::Stacked
                               : width() >= 450          ? Arrangement::SideBySide
                                                         : Arrangement::Tabs;
    if (std::exchange(arrangement_, wanted) != wanted) {
        arrange(wanted);
    }
}

void ViewDeck::arrange(Arrangement arrangement) {
    const std::vector<QWidget*> oldCards = std::exchange(cards_, {});
    const std::size_t count = views_.size();
    const int lesserCount = static_cast<int>(count) - 1;
    const bool stacked = arrangement == Arrangement::Stacked;
    if (stacked) {
        grid_->addWidget(cardOf(0, 1), 0, 0, 1, lesserCount);
        for (std::size_t i = 1; i < count; ++i) {
            grid_->addWidget(cardOf(i, i + 1), 1, static_cast<int>(i) - 1);
        }
    } else if (arrangement == Arrangement::SideBySide) {
        grid_->addWidget(cardOf(0, 1), 0, 0);
        grid_->addWidget(cardOf(1, count), 0, 1);
    } else {
        grid_->addWidget(cardOf(0, count), 0, 0);
    }
    qDeleteAll(oldCards);

    const int columns = stacked ? lesserCount : static_cast<int>(cards_.size());
    for (int column = 0; column < grid_->columnCount(); ++column) {
        grid_->setColumnStretch(column, column >= columns ? 0 : column == 0 && !stacked ? 4 : 3);
    }
    grid_->setRowStretch(0, 6);
    grid_->setRowStretch(1, stacked ? 5 : 0);
    for (QWidget* card : cards_) {
        card->show();
    }
}

QWidget* ViewDeck::cardOf(std::size_t first, std::size_t end) {
    auto* card = new Card({}, this);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    card->body()->setSpacing(4);
    auto* header = new QHBoxLayout;
    card->body()->addLayout(header);
    const auto showOnly = [this, first, end](int chosen) {
        for (std::size_t i = first; i < end; ++i) {
            views_[i].content->setVisible(i == first + chosen);
            views_[i].tools->setVisible(i == first + chosen);
        }
    };
    if (end - first == 1) {
        header->addWidget(headingLabel(views_[first].title));
    } else {
        auto* tabs = new ToggleRow;
        for (std::size_t i = first; i < end; ++i) {
            tabs->add(views_[i].title, views_[i].content->objectName() + "Tab");
        }
        connect(tabs, &ToggleRow::currentChanged, card, showOnly);
        header->addWidget(tabs);
    }
    header->addStretch();
    for (std::size_t i = first; i < end; ++i) {
        header->addWidget(views_[i].tools);
        card->body()->addWidget(views_[i].content, 1);
    }
    showOnly(0);
    cards_.push_back(card);
    return card;
}

} // namespace td
