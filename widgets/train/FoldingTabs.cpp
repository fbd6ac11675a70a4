#include "widgets/train/FoldingTabs.h"

#include "widgets/controls/Controls.h"

#include <QComboBox>

namespace td {

FoldingTabs::FoldingTabs() : row_(new ToggleRow(this)), list_(new QComboBox(this)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    list_->setObjectName("viewList");
    list_->setAccessibleName(tr("View"));
    connect(row_, &ToggleRow::currentChanged, list_, &QComboBox::setCurrentIndex);
    connect(list_, &QComboBox::currentIndexChanged, row_, &ToggleRow::setCurrent);
    connect(list_, &QComboBox::currentIndexChanged, this, &FoldingTabs::currentChanged);
}

void FoldingTabs::add(const QString& title, const QString& name) {
    row_->add(title, name);
    list_->addItem(title);
}

void FoldingTabs::setCurrent(int index) {
    list_->setCurrentIndex(index);
}

QSize FoldingTabs::sizeHint() const {
    return {list_->sizeHint().width(), std::max(row_->sizeHint().height(), list_->sizeHint().height())};
}

void FoldingTabs::resizeEvent(QResizeEvent*) {
    const bool fits = row_->sizeHint().width() <= width();
    row_->setVisible(fits);
    list_->setVisible(!fits);
    row_->resize(row_->sizeHint().width(), height());
    list_->resize(std::min(width(), list_->sizeHint().width() + 12), height());
}

} // namespace td
