#pragma once

#include "engine/views/trace/LineExplanation.h"
#include "widgets/controls/CellGrid.h"

#include <QAbstractScrollArea>

namespace td {

// The operands and results of one step, side by side. It knows which cells are on show and which is pointed at, and
// asks for their values and lights.
class StepCanvas : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit StepCanvas(QWidget* parent = nullptr);

    // Keeps the windows and the pointer if the shapes are the same as before.
    void setStep(const trace::ExplainedStep& step);
    void setLitCells(const trace::LitCells& litCells);

    std::vector<trace::CellWindow> windows() const;
    const std::optional<trace::Pointer>& pointer() const { return pointer_; }
    // Brings the cell into view. Returns false if there is no such cell.
    bool pointAt(const trace::Pointer& pointer);
    bool hidesCells() const;

    // Where a cell is in the viewport; null if it is not on show.
    QRect rectOf(const trace::Pointer& cell) const;
    // What is drawn for it.
    GridCell lookOf(const trace::Pointer& cell) const;

    // Of the grids, without the margin that centres them.
    QRect drawnArea() const;
    void paintGrids(QPainter& painter) const;

signals:
    void sightWanted(bool followsPointer);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    QSize minimumSizeHint() const override { return {200, 60}; }

private:
    void arrange();
    void moveWindow(std::size_t panel, const trace::CellIndex& first);
    void movePointer(const std::vector<int>& along, std::int64_t distance);
    bool pointAtPanel(int from, int direction);
    std::vector<GridCell> cellsOf(std::size_t panel) const;
    QPoint scrollOffset() const;

    trace::ExplainedStep step_;
    trace::LitCells litCells_;
    std::vector<CellGrid> grids_;
    std::optional<trace::Pointer> pointer_;
    int wheelRest_ = 0;
};

} // namespace td
