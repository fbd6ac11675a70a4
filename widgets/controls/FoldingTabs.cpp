#include "widgets/controls/FoldingTabs.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/ElidingChoice.h"

#include <QListView>
#include <QStandardItemModel>

namespace td {

FoldingTabs::FoldingTabs() : row_(new ToggleRow(this)), list_(new ElidingChoice(Qt::ElideRight)) {
    list_->setParent(this);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    list_->setObjectName("viewList");
    list_->setAccessibleName(tr("View"));
    connect(row_, &ToggleRow::currentChanged, list_, &QComboBox::setCurrentIndex);
    connect(list_, &QComboBox::currentIndexChanged, row_, &ToggleRow::setCurrent);
    connect(list_, &QComboBox::currentIndexChanged, this, &FoldingTabs::currentChanged);
    connect(list_, &QComboBox::activated, this, &FoldingTabs::clicked);
}

void FoldingTabs::add(const QString& title, const QString& name) {
    connect(row_->add(title, name), &QPushButton::clicked, this,
            [this, index = list_->count()] { emit clicked(index); });
    list_->addItem(title);
}

void FoldingTabs::setCurrent(int index) {
    list_->setCurrentIndex(index);
}

void FoldingTabs::setOffered(int index, bool isOffered) {
    QWidget* button = row_->layout()->itemAt(index)->widget();
    if (button->isVisibleTo(row_) != isOffered) {
        button->setVisible(isOffered);
        static_cast<QListView*>(list_->view())->setRowHidden(index, !isOffered);
        static_cast<QStandardItemModel*>(list_->model())->item(index)->setEnabled(isOffered); // for the arrow keys
        fit();
    }
}

QSize FoldingTabs::sizeHint() const {
    return {list_->sizeHint().width(), std::max(row_->sizeHint().height(), list_->sizeHint().height())};
}

void FoldingTabs::resizeEvent(QResizeEvent*) {
    fit();
}

void FoldingTabs::fit() {
    const bool fits = row_->sizeHint().width() <= width();
    row_->setVisible(fits);
    list_->setVisible(!fits);
    row_->resize(row_->sizeHint().width(), height());
    list_->resize(std::min(width(), list_->sizeHint().width() + 12), height());
}

} // namespace td
