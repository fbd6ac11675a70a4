#pragma once

#include "widgets/export/ViewExport.h"
#include "widgets/tensors/CellLook.h"
#include "widgets/tensors/GridRun.h"

#include <QAbstractScrollArea>

namespace td {

// Values on tinted cells, of which a block can be selected. It holds only the cells near those on screen, and says
// when it wants others.
class ValuesGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Cell {
        std::int64_t row = 0;
        std::int64_t column = 0;
        friend bool operator==(const Cell&, const Cell&) = default;
    };
    struct Block {
        inspect::Stretch rows;
        inspect::Stretch columns;
    };

    explicit ValuesGrid(QWidget* parent = nullptr);

    // Starts afresh on a plane of the given shape, which has two axes, one or none.
    void setPlaneShape(const std::vector<std::int64_t>& shape);
    // Asks again for the cells, and shows the old ones until they come.
    void refresh();
    void setTile(inspect::Tile tile);
    // Without one, the colours span the values that have been shown.
    void setTint(const ValueTint& tint);
    void setComplexPart(ComplexPart part);

    // Empty for a cell that is not at hand.
    QString textAt(Cell cell) const;
    QString exactTextAt(Cell cell) const;
    // Absent for a cell that is not at hand.
    inspect::CellMark markAt(Cell cell) const;
    QRect rectOf(Cell cell) const;
    std::optional<Cell> current() const { return current_; }
    std::optional<Block> selection() const;
    Block wholePlane() const { return {{0, rows_.length}, {0, columns_.length}}; }
    void select(Cell from, Cell to);

    // The whole plane if it is at hand, and otherwise the cells on screen.
    Drawing drawing() const;

    QSize minimumSizeHint() const override { return {120, 70}; }

signals:
    // Answer with setTile.
    void cellsWanted(td::inspect::Stretch rows, td::inspect::Stretch columns);
    // The cell that is pointed at, or its value, has changed.
    void currentChanged();
    // By scrolling, or because the grid has another size.
    void cellsMoved();
    // By dragging, or with Shift and the arrow keys.
    void blockChosen();
    // `start` is what was typed, if that began it.
    void editWanted(const QString& start);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void arrange();
    int rowLabelWidth() const;
    void askForMissingCells();
    void setCurrent(std::optional<Cell> cell);
    std::optional<Cell> cellAt(QPoint point) const;
    std::optional<Cell> cellAfterKey(const QKeyEvent& event) const;
    void paintCells(QPainter& painter, const GridSpan& rows, const GridSpan& columns) const;
    void paintFrame(QPainter& painter, const Block& block, const QColor& colour) const;

    GridRun rows_;
    GridRun columns_;
    inspect::Tile tile_;
    CellLook look_;
    int longestText_ = 1;
    std::optional<Cell> current_;
    std::optional<std::pair<Cell, Cell>> selection_; // where it began, and the corner that moves
    bool isDragging_ = false;
    std::optional<std::pair<inspect::Stretch, inspect::Stretch>> asked_;
};

} // namespace td
