#include "widgets/train/views/NeighbourGallery.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QAbstractItemDelegate>
#include <QPainter>
#include <QScrollBar>

namespace td {
namespace {

class MatchPainter : public QAbstractItemDelegate {
public:
    explicit MatchPainter(NeighbourMatches* matches) : QAbstractItemDelegate(matches), matches_(*matches) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {2 * pictureSide + 12, pictureSide + 26};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const NeighbourMatch& match = matches_.at(index.row());
        const theme::Colours& colours = theme::colours();
        const QRect cell = option.rect.adjusted(1, 1, -1, -1);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const QColor outline = option.state.testFlag(QStyle::State_HasFocus) ? colours.accent
                               : match.isMistake()                           ? colours.second
                                                                             : colours.border;
        painter->setPen(QPen(outline, match.isMistake() ? 2 : 1));
        painter->setBrush(match.isMistake() ? theme::blend(colours.card, colours.second, 0.15) : colours.code);
        painter->drawRoundedRect(QRectF(cell).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        const QPoint corner = cell.topLeft() + QPoint(4, 4);
        paintDigit(*painter, match.testedPixels, corner);
        paintDigit(*painter, match.nearestPixels, corner + QPoint(pictureSide + 2, 0));

        QFont font = option.font;
        font.setPixelSize(11);
        font.setWeight(match.isMistake() ? QFont::DemiBold : QFont::Normal);
        painter->setFont(font);
        painter->setPen(match.isMistake() ? colours.warning : colours.muted);
        const QRect words(corner + QPoint(1, pictureSide), QSize(2 * pictureSide, 18));
        painter->drawText(words, Qt::AlignLeft | Qt::AlignVCenter, NeighbourGallery::tr("true %1").arg(match.actual));
        painter->drawText(words, Qt::AlignRight | Qt::AlignVCenter,
                          NeighbourGallery::tr("predicted %1").arg(match.predicted));
        painter->restore();
    }

private:
    static constexpr int pictureSide = 50; // two pairs fit abreast in the narrowest layout

    static void paintDigit(QPainter& painter, const DigitPixels& pixels, QPoint corner) {
        QBrush ink(QImage(pixels.data(), digitSide, digitSide, digitSide, QImage::Format_Grayscale8));
        constexpr double zoom = double{pictureSide} / digitSide;
        ink.setTransform(QTransform::fromTranslate(corner.x(), corner.y()).scale(zoom, zoom));
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawRoundedRect(QRect(corner, QSize(pictureSide, pictureSide)), 4, 4);
    }

    const NeighbourMatches& matches_;
};

} // namespace

void NeighbourMatches::clear() {
    all_.clear();
    setMistakesOnly(mistakesOnly_);
}

void NeighbourMatches::append(const std::vector<NeighbourMatch>& matches) {
    all_.insert(all_.end(), matches.begin(), matches.end());
    const std::vector<std::size_t> added = shownFrom(all_.size() - matches.size());
    if (!added.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
        shown_.insert(shown_.end(), added.begin(), added.end());
        endInsertRows();
    }
}

void NeighbourMatches::setMistakesOnly(bool mistakesOnly) {
    beginResetModel();
    mistakesOnly_ = mistakesOnly;
    shown_ = shownFrom(0);
    endResetModel();
}

std::vector<std::size_t> NeighbourMatches::shownFrom(std::size_t first) const {
    std::vector<std::size_t> shown;
    for (std::size_t i = first; i < all_.size(); ++i) {
        if (!mistakesOnly_ || all_[i].isMistake()) {
            shown.push_back(i);
        }
    }
    return shown;
}

int NeighbourMatches::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

QVariant NeighbourMatches::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    const NeighbourMatch& match = at(index.row());
    return tr("asked[%1] shows %2. Nearest to it is known[%3], which shows %4.")
        .arg(match.tested)
        .arg(match.actual)
        .arg(match.nearest)
        .arg(match.predicted);
}

NeighbourGallery::NeighbourGallery() : matches_(new NeighbourMatches(this)) {
    setObjectName("neighbours");
    setAccessibleName(tr("Each tested digit beside its nearest neighbour"));
    setRole(this, "bare");
    setModel(matches_);
    setItemDelegate(new MatchPainter(matches_));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int end) {
        if (verticalScrollBar()->value() >= std::exchange(scrollEnd_, end)) {
            verticalScrollBar()->setValue(end);
        }
    });
}

void NeighbourGallery::paintEvent(QPaintEvent* event) {
    if (matches_->rowCount() > 0) {
        QListView::paintEvent(event);
        return;
    }
    QPainter painter(viewport());
    painter.setPen(theme::colours().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     matches_->empty() ? tr("Press Start. Each tested digit appears here, with the known digit that "
                                            "looks most like it on its right.")
                                       : tr("No mistakes so far."));
}

} // namespace td
