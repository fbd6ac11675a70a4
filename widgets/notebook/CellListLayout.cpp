#include "widgets/code/CodeEditor.h"
#include "widgets/notebook/CellList.h"
#include "widgets/notebook/CellView.h"
#include "widgets/notebook/OutputParts.h"

#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>
#include <unordered_set>

namespace td {
namespace {

int estimatedHeightOf(const notebook::Cell& cell) {
    constexpr int lineHeight = 17;
    constexpr int pictureHeight = 400;
    const auto linesOf = [](const std::string& text) {
        return static_cast<int>(std::min<std::ptrdiff_t>(std::ranges::count(text, '\n') + 1, 80));
    };
    int height = 22 + lineHeight * linesOf(cell.source);
    for (std::size_t index = 0; index < std::min<std::size_t>(cell.outputs.size(), 60); ++index) {
        const notebook::Bundle& content = cell.outputs[index].content;
        const auto text = content.find("text/plain");
        height += pictureIn(content) ? pictureHeight : text == content.end() ? 0 : lineHeight * linesOf(text->second);
    }
    return height;
}

} // namespace

int CellList::heightOf(int index) const {
    const LiveCell* cell = notebook_.at(index).get();
    int& height = heights_[cell];
    return height = height > 0 ? height : estimatedHeightOf(cell->data);
}

// A hidden widget is not told its size, so it could not wrap its text.
int CellList::measure(int index) {
    if (!isVisible()) {
        return heightOf(index);
    }
    CellView& view = madeView(index);
    view.show();
    return heights_[view.cell().get()] = view.heightAt(viewport()->width(), viewport()->height());
}

int CellList::topOf(int index) const {
    int top = 0;
    for (int above = 0; above < index; ++above) {
        top += heightOf(above);
    }
    return top;
}

void CellList::scrollContentsBy(int /*dx*/, int dy) {
    if (isArranging_) {
        return;
    }
    followsOutput_ = false;
    pinnedTop_ += dy;
    if (std::abs(dy) > viewport()->height()) { // a jump goes by the estimates, and measures nothing on its way
        pinned_ = 0;
        pinnedTop_ = -verticalScrollBar()->value();
        while (pinned_ + 1 < notebook_.count() && pinnedTop_ + heightOf(pinned_) <= 0) {
            pinnedTop_ += heightOf(pinned_++);
        }
    }
    arrange();
}

void CellList::reveal(int index, int top, int bottom) {
    arrange();
    const int cellTop = topOf(index) - topOf(pinned_) + pinnedTop_;
    if (cellTop + top < 0 || cellTop + bottom > viewport()->height()) {
        pinned_ = index;
        pinnedTop_ = cellTop + top < 0 ? -top : viewport()->height() - bottom;
        arrange();
    }
}

// As far down as leaves the end of the cell's code in sight, or the cursor if it is there.
void CellList::revealOutputOf(const CellView& view) {
    constexpr int codeInSight = 50;
    constexpr int nextInSight = 44;
    const CodeEditor* editor = view.editor();
    if (!editor || !viewport()->rect().intersects(view.geometry())) {
        return;
    }
    const int index = notebook_.indexOf(view.cell().get());
    const int bottom = measure(index) + nextInSight;
    const int top = std::max(0, editor->hasFocus() ? editor->cursorRect().top() : editor->height() - codeInSight);
    if (const int wanted = std::max(-top, viewport()->height() - bottom); wanted < view.y()) {
        pinned_ = index;
        pinnedTop_ = wanted;
        arrange();
    }
}

void CellList::arrange() {
    if (!isVisible() || isArranging_) {
        return;
    }
    const QScopedValueRollback arranging(isArranging_, true);
    const int room = viewport()->height();
    const int spaceAtEnd = room / 3;
    while (pinned_ + 1 < notebook_.count() && pinnedTop_ + heightOf(pinned_) <= 0) {
        pinnedTop_ += heightOf(pinned_++);
    }
    int bottom = pinnedTop_;
    for (int index = pinned_; index < notebook_.count() && bottom < room; ++index) {
        bottom += measure(index);
    }
    // A notebook of one long cell has a scroll bar of its own.
    const bool fillsPage = notebook_.count() == 1 && heightOf(0) <= room;
    pinnedTop_ += fillsPage ? room : std::max(0, room - spaceAtEnd - bottom);
    while (pinned_ > 0 && pinnedTop_ > 0) {
        pinnedTop_ -= measure(--pinned_);
    }
    pinnedTop_ = std::min(pinnedTop_, 0);
    placeViews(pinned_, pinnedTop_);

    QScrollBar* bar = verticalScrollBar();
    const int value = topOf(pinned_) - pinnedTop_;
    bar->setPageStep(room);
    bar->setRange(0, fillsPage ? 0 : std::max(value, topOf(notebook_.count()) + spaceAtEnd - room));
    bar->setValue(value);
    soon_.stop();
}

// The current cell's view stays shown, out of sight, so that it keeps the focus.
void CellList::placeViews(int first, int top) {
    std::unordered_set<const CellView*> placed;
    for (int index = first; index < notebook_.count() && top < viewport()->height(); ++index) {
        const int height = measure(index);
        CellView& view = madeView(index);
        view.move(0, top);
        const int distance = index - firstSelected();
        view.setSelected(selectedCount() > 1 && distance >= 0 && distance < selectedCount(), index == current_);
        placed.insert(&view);
        top += height;
    }
    for (CellView* view : views()) {
        if (placed.contains(view)) {
            continue;
        }
        if (view->cell() == currentCell()) {
            view->move(0, -view->height() - 1);
        } else if (view->editor() && view->editor()->document()->availableUndoSteps() > 0) {
            view->hide();
        } else {
            dropView(view->cell().get());
        }
    }
}

} // namespace td
