#include "widgets/tensors/ValuesGrid.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScrollBar>

// The grid's mouse and keys.
namespace td {

std::optional<ValuesGrid::Block> ValuesGrid::selection() const {
    if (!selection_) {
        return std::nullopt;
    }
    const auto between = [](std::int64_t one, std::int64_t other) {
        return inspect::Stretch{std::min(one, other), std::abs(one - other) + 1};
    };
    const auto& [from, to] = *selection_;
    return Block{between(from.row, to.row), between(from.column, to.column)};
}

void ValuesGrid::select(Cell from, Cell to) {
    selection_ = {from, to};
    rows_.reveal(to.row);
    columns_.reveal(to.column);
    setCurrent(to);
    viewport()->update();
}

std::optional<ValuesGrid::Cell> ValuesGrid::cellAt(QPoint point) const {
    const auto row = rows_.indexAt(point.y());
    const auto column = columns_.indexAt(point.x());
    return row && column ? std::optional(Cell{*row, *column}) : std::nullopt;
}

void ValuesGrid::mousePressEvent(QMouseEvent* event) {
    const auto cell = cellAt(event->pos());
    const auto block = selection();
    isDragging_ = cell && event->button() == Qt::LeftButton;
    if (!cell) {
        selection_.reset();
        viewport()->update();
    } else if (isDragging_ || !block || !block->rows.holds(cell->row) || !block->columns.holds(cell->column)) {
        select(selection_ && event->modifiers().testFlag(Qt::ShiftModifier) ? selection_->first : *cell, *cell);
    }
}

void ValuesGrid::mouseMoveEvent(QMouseEvent* event) {
    if (isDragging_ && selection_) {
        select(selection_->first, {rows_.nearestIndex(event->pos().y()), columns_.nearestIndex(event->pos().x())});
    } else if (const auto cell = cellAt(event->pos())) {
        setCurrent(cell);
    }
}

void ValuesGrid::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(isDragging_, false) && selection_ && selection_->first != selection_->second) {
        emit blockChosen();
    }
}

void ValuesGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto cell = cellAt(event->pos()); cell && event->button() == Qt::LeftButton) {
        select(*cell, *cell);
        emit editWanted({});
    }
}

std::optional<ValuesGrid::Cell> ValuesGrid::cellAfterKey(const QKeyEvent& event) const {
    Cell cell = selection_ ? selection_->second : current_.value_or(Cell{rows_.first(), columns_.first()});
    const bool toCorner = event.modifiers().testFlag(Qt::ControlModifier);
    switch (event.key()) {
    case Qt::Key_Left: --cell.column; break;
    case Qt::Key_Right: ++cell.column; break;
    case Qt::Key_Up: --cell.row; break;
    case Qt::Key_Down: ++cell.row; break;
    case Qt::Key_PageUp: cell.row -= rows_.fitting; break;
    case Qt::Key_PageDown: cell.row += rows_.fitting; break;
    case Qt::Key_Home: cell = {toCorner ? 0 : cell.row, 0}; break;
    case Qt::Key_End: cell = {toCorner ? rows_.length : cell.row, columns_.length}; break;
    default: return std::nullopt;
    }
    return Cell{std::clamp<std::int64_t>(cell.row, 0, rows_.length - 1),
                std::clamp<std::int64_t>(cell.column, 0, columns_.length - 1)};
}

void ValuesGrid::keyPressEvent(QKeyEvent* event) {
    if (rows_.length == 0 || columns_.length == 0) {
        event->ignore();
        return;
    }
    const Cell start = selection_ ? selection_->first : current_.value_or(Cell{rows_.first(), columns_.first()});
    const QString typed = event->text();
    const bool isTyping =
        !typed.isEmpty() && typed.front().isPrint() && !event->modifiers().testFlag(Qt::ControlModifier);
    if (const auto cell = cellAfterKey(*event)) {
        const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
        select(extends ? start : *cell, *cell);
        if (extends) {
            emit blockChosen();
        }
    } else if (event->matches(QKeySequence::SelectAll)) {
        select({rows_.length - 1, columns_.length - 1}, {});
    } else if (isTyping || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
               event->key() == Qt::Key_F2) {
        select(start, selection_ ? selection_->second : start);
        emit editWanted(isTyping ? typed : QString());
    } else {
        event->ignore();
    }
}

// With nothing to scroll downwards, the wheel goes sideways.
void ValuesGrid::wheelEvent(QWheelEvent* event) {
    if (rows_.bar->maximum() == 0) {
        QCoreApplication::sendEvent(columns_.bar, event);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

} // namespace td
