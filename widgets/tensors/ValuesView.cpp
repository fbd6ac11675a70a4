#include "widgets/tensors/ValuesView.h"

#include "engine/views/inspect/Members.h"
#include "engine/views/inspect/SpecialTensors.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/export/Saving.h"
#include "widgets/tensors/CellActions.h"
#include "widgets/tensors/ValuesGrid.h"
#include "widgets/theme/Theme.h"

#include <QComboBox>
#include <QMenu>

namespace td {

ValuesView::ValuesView(WorkspaceLink& link)
    : TensorView(link), grid_(new ValuesGrid), actions_(new CellActions(link, grid_)), note_(new MessageLabel) {
    grid_->setObjectName("valuesGrid");
    grid_->setContextMenuPolicy(Qt::CustomContextMenu);
    note_->setObjectName("cellNote");
    auto* column = flushLayout<QVBoxLayout>(this, 4);
    column->addWidget(grid_, 1);
    column->addWidget(note_);
    makeOptions();

    connect(grid_, &QWidget::customContextMenuRequested, this, &ValuesView::showMenu);
    connect(grid_, &ValuesGrid::currentChanged, this, &ValuesView::showCurrentCell);
    connect(grid_, &ValuesGrid::cellsWanted, this, [this](inspect::Stretch rows, inspect::Stretch columns) {
        ask([name = variable_.name, plane = plane_, rows,
             columns](const Workspace& workspace) { return inspect::readCells(workspace, name, plane, rows, columns); },
            [this](inspect::Tile tile) { grid_->setTile(std::move(tile)); });
    });
    connect(actions_, &CellActions::sliceWanted, this, &ValuesView::sliceWanted);
    connect(actions_, &CellActions::noted, note_, &MessageLabel::showNote);
    connect(actions_, &CellActions::failed, note_, &MessageLabel::showError);
}

void ValuesView::makeOptions() {
    readout_ = plainLabel({});
    readout_->setObjectName("cellReadout");
    readout_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    readout_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    readout_->setMinimumHeight(QFontMetrics(theme::codeFont()).height() + 4);
    part_ = new QComboBox;
    part_->setObjectName("complexPart");
    part_->setAccessibleName(tr("Part of the complex numbers"));
    // In the order of ComplexPart.
    part_->addItems({tr("Both parts"), tr("Real part"), tr("Imaginary part"), tr("Magnitude"), tr("Angle")});
    connect(part_, &QComboBox::currentIndexChanged, this,
            [this](int index) { grid_->setComplexPart(static_cast<ComplexPart>(index)); });
    options_ = new QWidget;
    auto* row = flushLayout<QHBoxLayout>(options_, 8);
    row->addWidget(readout_, 1);
    row->addWidget(part_);
}

void ValuesView::forget() {
    grid_->setTile({});
}

void ValuesView::display(const VariableSummary& variable, const inspect::Plane& plane) {
    const bool keepsPlace = variable.name == variable_.name && variable.shape == variable_.shape &&
                            variable.dtype == variable_.dtype && plane.rowAxis == plane_.rowAxis &&
                            plane.columnAxis == plane_.columnAxis;
    // A note about editing a member is about the new tensor that is then shown.
    if (variable.name != variable_.name && inspect::rootOf(variable_.name) == variable_.name) {
        note_->dismiss();
    }
    variable_ = variable;
    plane_ = plane;
    actions_->setTensor(variable, plane);
    part_->setVisible(variable.dtype.starts_with("complex"));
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
    showCurrentCell();
}

// The statistics of complex numbers are those of their magnitudes, which suit no other part.
void ValuesView::setStatistics(const inspect::Statistics& statistics) {
    if (hasNumberCells(variable_) && !variable_.dtype.starts_with("complex")) {
        ValueTint tint;
        tint.include(statistics.minimum);
        tint.include(statistics.maximum);
        grid_->setTint(tint);
    }
}

std::vector<Exportable> ValuesView::exportables() {
    return {drawingExport(tr("Values of %1").arg(QString::fromStdString(variable_.name)),
                          fileStemOf(variable_) + "-values", grid_, [grid = grid_] { return grid->drawing(); })};
}

void ValuesView::showMenu(const QPoint& place) {
    auto* menu = new QMenu(this);
    menu->setObjectName("cellMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    actions_->addTo(menu);
    menu->addSeparator();
    const Exportable picture = exportables().front();
    for (const FileFormat& format : picture.formats) {
        menu->addAction(tr("Export as %1…").arg(format.label), this,
                        [this, picture, format] { saveAs(this, picture, format); });
    }
    menu->popup(grid_->viewport()->mapToGlobal(place));
}

QString ValuesView::advice() const {
    switch (inspect::specialKindOf(variable_)) {
    case inspect::SpecialKind::Ragged: return tr("Each row has its own length.");
    case inspect::SpecialKind::Sparse: return tr("The dotted cells are not stored.");
    default: return standsBeside ? QString() : tr("Drag to make a slice. Double-click to edit.");
    }
}

void ValuesView::showCurrentCell() {
    const auto cell = grid_->current();
    const inspect::CellMark mark = cell ? grid_->markAt(*cell) : inspect::CellMark::Absent;
    const bool hasCell = mark != inspect::CellMark::Absent;
    if (readout_->property("role") != (hasCell ? "" : "note")) {
        setRole(readout_, hasCell ? "" : "note");
    }
    readout_->setFont(hasCell ? theme::codeFont() : font());
    if (!hasCell) {
        readout_->setText(advice());
        return;
    }
    QStringList indices;
    for (const std::int64_t index : plane_.indicesOf(cell->row, cell->column)) {
        indices << QString::number(index);
    }
    const QString place =
        QString::fromStdString(variable_.name) + (indices.isEmpty() ? QString() : '[' + indices.join(", ") + ']');
    const QString exact = grid_->exactTextAt(*cell);
    const QString value = variable_.dtype == "string" ? '"' + exact.left(200).replace('\n', "\\n") + '"' : exact;
    readout_->setText(mark == inspect::CellMark::Unwritten ? tr("%1 was never written").arg(place)
                      : mark == inspect::CellMark::Implied ? tr("%1 = %2, not stored").arg(place, value)
                                                           : place + " = " + value);
    grid_->setAccessibleDescription(readout_->text());
}

} // namespace td
