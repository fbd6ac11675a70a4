#include "widgets/files/FoundTensorList.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"

#include <QHeaderView>

namespace td {

FoundTensorList::FoundTensorList(QWidget* parent) : QTreeWidget(parent) {
    setObjectName("foundTensors");
    setAccessibleName(tr("The tensors in the file"));
    setRole(this, "sheet");
    setHeaderLabels({tr("Name (double-click to change)"), tr("In the file"), tr("Shape"), tr("dtype")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) { editItem(item, 0); });
}

void FoundTensorList::showTensors(const std::vector<files::FoundTensor>& tensors, std::vector<std::string> taken) {
    clear();
    for (const files::FoundTensor& tensor : tensors) {
        taken.push_back(files::suggestedName(tensor.key, taken));
        auto* item =
            new QTreeWidgetItem(this, {QString::fromStdString(taken.back()), QString::fromStdString(tensor.key),
                                       wordedShape(tensor.shape), nameOf(tensor.dtype)});
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setCheckState(0, Qt::Checked);
    }
}

std::vector<std::string> FoundTensorList::names() const {
    std::vector<std::string> names;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        const QTreeWidgetItem* item = topLevelItem(row);
        names.push_back(item->checkState(0) == Qt::Checked ? item->text(0).trimmed().toStdString() : "");
    }
    return names;
}

} // namespace td
