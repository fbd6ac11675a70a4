#include "widgets/tensors/ValuesView.h"

#include "engine/tensor/Tensor.h"
#include "engine/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Layouts.h"
#include "widgets/common/Theme.h"
#include "widgets/tensors/ValuesGrid.h"

namespace td {

ValuesView::ValuesView(WorkspaceLink& link) : TensorView(link), grid_(new ValuesGrid), readout_(plainLabel({})) {
    grid_->setObjectName("valuesGrid");
    readout_->setObjectName("cellReadout");
    readout_->setFont(theme::codeFont());
    readout_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    readout_->setMinimumWidth(1);
    flushLayout<QVBoxLayout>(this, 0)->addWidget(grid_);
    connect(grid_, &ValuesGrid::currentChanged, this, &ValuesView::showCurrentCell);
    connect(grid_, &ValuesGrid::cellsWanted, this, [this](inspect::Stretch rows, inspect::Stretch columns) {
        ask([name = variable_.name, plane = plane_, rows,
             columns](Workspace& workspace) { return inspect::readTile(workspace.tensor(name), plane, rows, columns); },
            [this](inspect::Tile tile) { grid_->setTile(std::move(tile)); });
    });
}

QWidget* ValuesView::options() {
    return readout_;
}

void ValuesView::display(const VariableSummary& variable, const inspect::Plane& plane) {
    const bool keepsPlace = variable.name == variable_.name && variable.shape == variable_.shape &&
                            variable.dtype == variable_.dtype && plane.rowAxis == plane_.rowAxis &&
                            plane.columnAxis == plane_.columnAxis;
    variable_ = variable;
    plane_ = plane;
    if (keepsPlace) {
        grid_->refresh();
        return;
    }
    std::vector<std::int64_t> planeShape;
    for (const int axis : {plane.rowAxis, plane.columnAxis}) {
        if (axis != inspect::Plane::none) {
            planeShape.push_back(variable.shape[axis]);
        }
    }
    grid_->setPlaneShape(planeShape);
}

void ValuesView::setStatistics(const inspect::Statistics& statistics) {
    ValueTint tint;
    tint.include(statistics.minimum);
    tint.include(statistics.maximum);
    grid_->setTint(tint);
}

void ValuesView::showCurrentCell() {
    const auto cell = grid_->current();
    const QString value = cell ? grid_->exactTextAt(*cell) : QString();
    if (value.isEmpty()) {
        readout_->clear();
        return;
    }
    QStringList indices;
    for (int axis = 0; axis < std::ssize(plane_.indices); ++axis) {
        const bool isShown = axis == plane_.rowAxis || axis == plane_.columnAxis;
        indices << QString::number(!isShown ? plane_.indices[axis] : axis == plane_.rowAxis ? cell->row : cell->column);
    }
    const QString subscript = indices.isEmpty() ? QString() : '[' + indices.join(", ") + ']';
    readout_->setText(QString::fromStdString(variable_.name) + subscript + " = " + value);
}

} // namespace td
