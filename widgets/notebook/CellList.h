#pragma once

#include "widgets/notebook/OpenNotebook.h"

#include <QAbstractScrollArea>
#include <QTimer>

#include <unordered_map>

namespace td {

class CellView;
class CodeEditor;

// The cells, one below another, of which only those in sight have widgets. While it has the focus itself, the page is
// in Jupyter's command mode.
class CellList : public QAbstractScrollArea {
    Q_OBJECT
    Q_MOC_INCLUDE("widgets/notebook/CellView.h")

public:
    explicit CellList(OpenNotebook& notebook, QWidget* parent = nullptr);
    ~CellList() override;

    int current() const { return current_; }
    const CellPtr& currentCell() const { return notebook_.at(current_); }
    // The selection is a stretch of cells with the current one at an end.
    int firstSelected() const { return std::min(current_, anchor_); }
    int selectedCount() const { return std::abs(current_ - anchor_) + 1; }
    // An index beyond either end means that end. It does not scroll.
    void select(int current, int anchor);

    // Both select the cell and bring its cursor into sight. Only `edit` gives it the focus.
    CodeEditor* edit(int index);
    CodeEditor* openEditor(int index);
    // Takes the focus from any editor, and brings the current cell into sight.
    void leave();
    // Gives it to the current cell's editor if that is empty, and scrolls nowhere.
    void takeFocus();
    void revealCursor();
    void revealEndOf(int index);
    // Scrolls to show output as it comes, until the learner scrolls, types or goes to another cell.
    void followOutput() { followsOutput_ = true; }

    // Null unless the cell has a view now.
    CellView* viewOf(const LiveCell* cell) const;
    std::vector<CellView*> views() const;
    void takeOver(const CellList& old);

signals:
    // Both come before the first paint. Whatever a view should show beyond the LiveCell is given to it then.
    void viewMade(td::CellView* view);
    void editorMade(td::CellView* view, td::CodeEditor* editor);
    void currentChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    CellView& madeView(int index);
    void connectEditor(CellView& view, CodeEditor& editor);
    void dropView(const LiveCell* cell);
    void followCells();
    void followRun(const LiveCell* cell);
    void followFocus(QWidget* focus);

    // In CellListLayout.cpp.
    int heightOf(int index) const;
    int measure(int index);
    int topOf(int index) const;
    void arrange();
    void revealOutputOf(const CellView& view);
    // Scrolls as little as shows the stretch from `top` to `bottom` within a cell.
    void reveal(int index, int top, int bottom);
    void placeViews(int first, int top);

    OpenNotebook& notebook_;
    std::unordered_map<const LiveCell*, CellView*> views_;
    mutable std::unordered_map<const LiveCell*, int> heights_; // as last measured, or estimated
    int current_ = 0;
    int anchor_ = 0;
    // The page is held by one cell, so that nothing jumps when an estimate above it turns out wrong.
    int pinned_ = 0;
    int pinnedTop_ = 0; // in the viewport
    bool followsOutput_ = false;
    bool isArranging_ = false;
    QTimer soon_;
};

} // namespace td
