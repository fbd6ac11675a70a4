#include "widgets/made/StepCanvas.h"

#include "engine/views/inspect/Tile.h"
#include "widgets/controls/Controls.h"
#include "widgets/made/StepLayout.h"
#include "widgets/theme/Theme.h"
#include "widgets/theme/ValueTint.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <numeric>

namespace td {
namespace {

trace::CellWindow windowOfGrid(const CellGrid& grid) {
    trace::CellWindow window;
    for (const CellGrid::Axis& axis : grid.axes) {
        window.first.push_back(axis.first);
        window.counts.push_back(axis.count);
    }
    return window;
}

std::int64_t positionInWindow(const trace::CellWindow& window, const trace::CellIndex& cell) {
    std::int64_t position = 0;
    for (std::size_t axis = 0; axis < cell.size(); ++axis) {
        position = position * window.counts[axis] + cell[axis] - window.first[axis];
    }
    return position;
}

// Along an axis that is broadcast, the first cell on show stands for the real one.
bool isGhostCell(const trace::Panel& panel, const trace::CellWindow& window, const trace::CellIndex& cell) {
    const std::size_t added = cell.size() - panel.shape.size();
    for (std::size_t axis = 0; axis < cell.size(); ++axis) {
        if ((axis < added || panel.shape[axis - added] == 1) && cell[axis] > window.first[axis]) {
            return true;
        }
    }
    return false;
}

QString signBefore(const trace::ExplainedStep& step, std::size_t panel) {
    const bool isFirstResult = step.panels[panel].isResult && !step.panels[panel - 1].isResult;
    if (isFirstResult) {
        return step.symbol.empty() ? "→" : "=";
    }
    return step.symbol.empty() || step.panels[panel].isResult ? "," : QString::fromStdString(step.symbol);
}

} // namespace

StepCanvas::StepCanvas(QWidget* parent) : QAbstractScrollArea(parent) {
    setRole(this, "bare");
    setAccessibleName(tr("Operands and result"));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
}

void StepCanvas::setStep(const trace::ExplainedStep& step) {
    if (!std::ranges::equal(step.panels, step_.panels, {}, &trace::Panel::shownShape, &trace::Panel::shownShape)) {
        pointer_.reset();
        grids_.clear();
        litCells_ = {};
    }
    step_ = step;
    arrange();
}

// The room leaves out a scroll bar whether or not it shows, so that its coming and going cannot change the layout.
void StepCanvas::arrange() {
    const std::vector<trace::CellWindow> before = windows();
    grids_ = layOutStep(step_, maximumViewportSize() - QSize(2, 2));
    for (std::size_t panel = 0; panel < before.size(); ++panel) {
        moveWindow(panel, before[panel].first);
    }
    const QSize extent = extentOf(grids_);
    const bool overflows =
        extent.width() > maximumViewportSize().width() || extent.height() > maximumViewportSize().height();
    const QSize beyond = overflows ? extent - viewport()->size() : QSize(0, 0);
    horizontalScrollBar()->setRange(0, std::max(0, beyond.width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(30);
    verticalScrollBar()->setRange(0, std::max(0, beyond.height()));
    viewport()->update();
    if (!pointer_ || !pointAt(*pointer_)) {
        emit sightWanted(false);
    }
}

void StepCanvas::setLitCells(const trace::LitCells& litCells) {
    const auto counts = [](const trace::LitPanel& panel) { return panel.window.counts; };
    if (std::ranges::equal(litCells.panels, windows(), {}, counts, &trace::CellWindow::counts)) {
        litCells_ = litCells;
        for (std::size_t panel = 0; panel < grids_.size(); ++panel) {
            moveWindow(panel, litCells.panels[panel].window.first);
        }
        viewport()->update();
    }
}

std::vector<trace::CellWindow> StepCanvas::windows() const {
    std::vector<trace::CellWindow> windows;
    std::ranges::transform(grids_, std::back_inserter(windows), windowOfGrid);
    return windows;
}

bool StepCanvas::hidesCells() const {
    return std::ranges::any_of(grids_, [](const CellGrid& grid) {
        return std::ranges::any_of(grid.axes, [](const CellGrid::Axis& axis) { return axis.count < axis.size; });
    });
}

// The grids of a pointwise step move together.
void StepCanvas::moveWindow(std::size_t panel, const trace::CellIndex& first) {
    for (CellGrid& grid : grids_) {
        const bool moves = &grid == &grids_[panel] || (step_.isPointwise && grid.axes.size() == first.size());
        for (std::size_t axis = 0; moves && axis < first.size(); ++axis) {
            grid.axes[axis].first =
                std::clamp<std::int64_t>(first[axis], 0, grid.axes[axis].size - grid.axes[axis].count);
        }
    }
}

bool StepCanvas::pointAt(const trace::Pointer& pointer) {
    const auto panel = static_cast<std::size_t>(pointer.panel);
    const auto isInside = [](std::int64_t index, std::int64_t size) { return index >= 0 && index < size; };
    if (panel >= grids_.size() || step_.panels[panel].isNumber ||
        !std::ranges::equal(pointer.cell, step_.panels[panel].shownShape, isInside)) {
        return false;
    }
    trace::CellWindow window = windowOfGrid(grids_[panel]);
    window.reveal(pointer.cell);
    moveWindow(panel, window.first);
    pointer_ = pointer;
    const QRect place = rectOf(pointer);
    const auto scrollTo = [](QScrollBar* bar, int begin, int end, int room) {
        bar->setValue(bar->value() + std::min(begin, std::max(0, end - room)));
    };
    scrollTo(horizontalScrollBar(), place.left(), place.right(), viewport()->width());
    scrollTo(verticalScrollBar(), place.top(), place.bottom(), viewport()->height());
    viewport()->update();
    emit sightWanted(true);
    return true;
}

QPoint StepCanvas::scrollOffset() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

QRect StepCanvas::rectOf(const trace::Pointer& cell) const {
    const CellGrid& grid = grids_.at(static_cast<std::size_t>(cell.panel));
    const trace::CellWindow window = windowOfGrid(grid);
    return window.holds(cell.cell) ? grid.rectOf(positionInWindow(window, cell.cell)).translated(-scrollOffset())
                                   : QRect();
}

GridCell StepCanvas::lookOf(const trace::Pointer& cell) const {
    const auto panel = static_cast<std::size_t>(cell.panel);
    const std::vector<GridCell> cells = cellsOf(panel);
    const trace::CellWindow window = windowOfGrid(grids_[panel]);
    return cells.empty() || !window.holds(cell.cell)
               ? GridCell()
               : cells[static_cast<std::size_t>(positionInWindow(window, cell.cell))];
}

// While a window is ahead of its values, those that are known keep their places.
std::vector<GridCell> StepCanvas::cellsOf(std::size_t panel) const {
    const trace::CellWindow window = windowOfGrid(grids_.at(panel));
    if (litCells_.panels.empty()) {
        return {};
    }
    const trace::Panel& shown = step_.panels[panel];
    const trace::LitPanel& seen = litCells_.panels[panel];
    ValueTint tint;
    for (const Scalar& value : shown.samples) {
        tint.include(inspect::shadeOf(value));
    }
    for (const std::optional<Scalar>& value : seen.values) {
        tint.include(value ? inspect::shadeOf(*value) : tint.low());
    }
    std::vector<GridCell> cells(static_cast<std::size_t>(window.cellCount()), {{}, theme::colours().code});
    for (std::size_t position = 0; position < cells.size(); ++position) {
        GridCell& cell = cells[position];
        const trace::CellIndex index = window.cellAt(static_cast<std::int64_t>(position));
        cell.isGhost = isGhostCell(shown, window, index);
        cell.isCurrent = pointer_ == trace::Pointer{static_cast<int>(panel), index};
        if (!seen.window.holds(index)) {
            continue;
        }
        const auto read = static_cast<std::size_t>(positionInWindow(seen.window, index));
        const std::optional<Scalar>& value = seen.values[read];
        cell.text = value ? fittedNumber(*value, grids_[panel].lettersInCell()) : "?";
        cell.fill = value && !shown.isNumber ? tint.colourOf(inspect::shadeOf(*value), 0.4) : cell.fill;
        if (!cell.isGhost && seen.lights[read] != trace::Light::Off) {
            cell.outline =
                seen.lights[read] == trace::Light::Value ? GridCell::Outline::Solid : GridCell::Outline::Dotted;
        }
    }
    return cells;
}

QRect StepCanvas::drawnArea() const {
    QRect area;
    for (const CellGrid& grid : grids_) {
        area |= QRect(grid.origin, grid.size());
    }
    return area;
}

void StepCanvas::paintGrids(QPainter& painter) const {
    QFont signFont = font();
    signFont.setPixelSize(16);
    signFont.setWeight(QFont::DemiBold);
    for (std::size_t panel = 0; panel < grids_.size(); ++panel) {
        const CellGrid& grid = grids_[panel];
        grid.paint(painter, cellsOf(panel));
        if (panel > 0) {
            const QRect cells = grid.cellArea();
            painter.setFont(signFont);
            painter.setPen(theme::colours().text);
            painter.drawText(QRect(grid.origin.x() - stepGridGap, cells.center().y() - 12, stepGridGap, 24),
                             Qt::AlignCenter, signBefore(step_, panel));
        }
    }
}

void StepCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.translate(-scrollOffset());
    paintGrids(painter);
}

void StepCanvas::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void StepCanvas::mouseMoveEvent(QMouseEvent* event) {
    for (std::size_t panel = 0; panel < grids_.size(); ++panel) {
        if (const auto position = grids_[panel].positionAt(event->position().toPoint() + scrollOffset())) {
            const trace::Pointer pointer{static_cast<int>(panel), windowOfGrid(grids_[panel]).cellAt(*position)};
            if (pointer != pointer_) {
                pointAt(pointer);
            }
        }
    }
}

void StepCanvas::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

// Shift, or a sideways wheel, moves across. Ctrl moves through the groups.
void StepCanvas::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    const int x = event->position().toPoint().x() + scrollOffset().x();
    const auto grid =
        std::ranges::find_if(grids_, [x](const CellGrid& each) { return x < each.origin.x() + each.size().width(); });
    if (grid == grids_.end() || grid->axes.empty()) {
        return QAbstractScrollArea::wheelEvent(event);
    }
    const bool isAcross = std::abs(turn.x()) > std::abs(turn.y()) || event->modifiers() & Qt::ShiftModifier;
    const int back = event->modifiers() & Qt::ControlModifier ? 3 + !isAcross : 1 + !isAcross;
    constexpr int turnForOneCell = 60;
    wheelRest_ += turn.x() + turn.y();
    trace::CellIndex first = windowOfGrid(*grid).first;
    const auto axis = static_cast<std::size_t>(std::max<std::ptrdiff_t>(std::ssize(first) - back, 0));
    const int cells = wheelRest_ / turnForOneCell;
    first[axis] -= back > 2 ? std::clamp(cells, -1, 1) : cells;
    wheelRest_ %= turnForOneCell;
    moveWindow(static_cast<std::size_t>(grid - grids_.begin()), first);
    if (pointer_ && rectOf(*pointer_).isNull()) {
        pointer_.reset();
    }
    emit sightWanted(false);
}

// Counts along the axes as along the digits of a number, so that leaving a grid enters the next of its group.
void StepCanvas::movePointer(const std::vector<int>& along, std::int64_t distance) {
    trace::Pointer moved = *pointer_;
    const trace::CellIndex& shape = step_.panels[static_cast<std::size_t>(moved.panel)].shownShape;
    std::int64_t place = 0;
    std::int64_t places = 1;
    for (const std::size_t axis : along) {
        place = place * shape[axis] + moved.cell[axis];
        places *= shape[axis];
    }
    place = std::clamp<std::int64_t>(place + distance, 0, places - 1);
    std::for_each(along.rbegin(), along.rend(), [&](std::size_t axis) {
        moved.cell[axis] = place % shape[axis];
        place /= shape[axis];
    });
    pointAt(moved);
}

void StepCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key < Qt::Key_Home || key > Qt::Key_PageDown || event->modifiers() & Qt::AltModifier) {
        return event->ignore();
    }
    if (!pointer_) {
        pointAtPanel(static_cast<int>(grids_.size()) - 1, -1);
        return;
    }
    const CellGrid& grid = grids_[static_cast<std::size_t>(pointer_->panel)];
    std::vector<int> down = grid.downAxes();
    for (int axis = static_cast<int>(grid.axes.size()) - 5; axis >= 0; --axis) {
        down.insert(down.begin(), axis);
    }
    const std::vector<int> paged = down.empty() ? grid.acrossAxes() : down;
    const int direction =
        key == Qt::Key_Home || key == Qt::Key_Left || key == Qt::Key_Up || key == Qt::Key_PageUp ? -1 : 1;
    if (key == Qt::Key_Home || key == Qt::Key_End) {
        std::vector<int> every(grid.axes.size());
        std::iota(every.begin(), every.end(), 0);
        movePointer(every, direction * (std::numeric_limits<std::int64_t>::max() / 2));
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        movePointer(paged, paged.empty() ? 0 : direction * grid.axes[static_cast<std::size_t>(paged.back())].count);
    } else {
        movePointer(key == Qt::Key_Left || key == Qt::Key_Right ? grid.acrossAxes() : down, direction);
    }
}

bool StepCanvas::pointAtPanel(int from, int direction) {
    for (int panel = from; panel >= 0 && panel < std::ssize(grids_); panel += direction) {
        if (pointAt({panel, windowOfGrid(grids_[static_cast<std::size_t>(panel)]).first})) {
            return true;
        }
    }
    return false;
}

void StepCanvas::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason) {
        pointAtPanel(0, 1);
    } else if (event->reason() == Qt::BacktabFocusReason) {
        pointAtPanel(static_cast<int>(grids_.size()) - 1, -1);
    }
}

// Tab visits each grid before it leaves.
bool StepCanvas::focusNextPrevChild(bool next) {
    const int direction = next ? 1 : -1;
    return (pointer_ && pointAtPanel(pointer_->panel + direction, direction)) ||
           QAbstractScrollArea::focusNextPrevChild(next);
}

} // namespace td
