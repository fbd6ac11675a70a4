#include "widgets/notebook/CellList.h"

#include "widgets/code/CodeEditor.h"
#include "widgets/controls/Controls.h"
#include "widgets/notebook/CellView.h"

#include <QApplication>
#include <QScrollBar>

#include <unordered_set>

namespace td {

CellList::CellList(OpenNotebook& notebook, QWidget* parent) : QAbstractScrollArea(parent), notebook_(notebook) {
    setObjectName("cells");
    setAccessibleName(tr("Cells"));
    setRole(this, "bare");
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(24);
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &CellList::arrange);
    connect(&notebook, &OpenNotebook::cellsChanged, this, &CellList::followCells);
    connect(&notebook, &OpenNotebook::loaded, this, [this](bool isSameFile) {
        heights_.clear();
        if (!isSameFile) {
            current_ = anchor_ = pinned_ = pinnedTop_ = 0;
        }
        followCells();
    });
    connect(&notebook, &OpenNotebook::runChanged, this, &CellList::followRun);
    connect(&notebook, &OpenNotebook::sourceChanged, this, [this] { followsOutput_ = false; });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focus) { followFocus(focus); });
}

// The focus moves as the views go, when this is no longer a CellList.
CellList::~CellList() {
    disconnect(qApp, nullptr, this, nullptr);
}

void CellList::takeOver(const CellList& old) {
    pinned_ = old.pinned_;
    pinnedTop_ = old.pinnedTop_;
    select(old.current_, old.anchor_);
}

CellView* CellList::viewOf(const LiveCell* cell) const {
    const auto found = views_.find(cell);
    return found == views_.end() ? nullptr : found->second;
}

std::vector<CellView*> CellList::views() const {
    std::vector<CellView*> all;
    all.reserve(views_.size());
    for (const auto& [cell, view] : views_) {
        all.push_back(view);
    }
    return all;
}

CellView& CellList::madeView(int index) {
    const CellPtr& cell = notebook_.at(index);
    if (CellView* view = viewOf(cell.get())) {
        return *view;
    }
    auto* view = views_[cell.get()] = new CellView(notebook_, cell, viewport());
    const auto indexNow = [this, view] { return notebook_.indexOf(view->cell().get()); };
    connect(view, &CellView::heightChanged, &soon_, qOverload<>(&QTimer::start));
    connect(view, &CellView::editorMade, this, [this, view](CodeEditor* editor) { connectEditor(*view, *editor); });
    connect(view, &CellView::editWanted, this, [this, indexNow] { edit(indexNow()); });
    connect(view, &CellView::pressed, this, [this, indexNow](bool extendsSelection) {
        select(indexNow(), extendsSelection ? anchor_ : indexNow());
        setFocus();
    });
    view->resize(viewport()->width(), 0);
    view->refreshSource();
    view->refreshRun();
    emit viewMade(view);
    view->show();
    return *view;
}

void CellList::connectEditor(CellView& view, CodeEditor& editor) {
    connect(&editor, &CodeEditor::edgeReached, this, [this](int direction) {
        const int next = current_ + direction;
        if (next < 0 || next >= notebook_.count()) {
            return;
        }
        if (const LiveCell& cell = *notebook_.at(next); cell.isText() && !cell.showsSource) {
            select(next, next);
            leave();
        } else {
            edit(next)->moveCursor(direction < 0 ? QTextCursor::End : QTextCursor::Start);
            revealCursor();
        }
    });
    connect(
        &editor, &CodeEditor::cursorPositionChanged, &editor,
        [this, &editor] { editor.hasFocus() && !editor.isHidden() ? revealCursor() : void(); }, Qt::QueuedConnection);
    emit editorMade(&view, &editor);
}

void CellList::dropView(const LiveCell* cell) {
    CellView* view = views_.extract(cell).mapped();
    if (view->isAncestorOf(window()->focusWidget())) {
        setFocus();
    }
    view->disconnect(this);
    view->hide();
    view->deleteLater();
}

void CellList::followCells() {
    std::unordered_set<const LiveCell*> present;
    for (const CellPtr& cell : notebook_.cells()) {
        present.insert(cell.get());
    }
    std::erase_if(heights_, [&](const auto& entry) { return !present.contains(entry.first); });
    for (CellView* view : views()) {
        if (present.contains(view->cell().get()) && view->suitsCell()) {
            view->refreshSource();
            view->refreshRun();
        } else {
            dropView(view->cell().get());
        }
    }
    pinned_ = std::min(pinned_, notebook_.count() - 1);
    select(current_, anchor_);
}

void CellList::followRun(const LiveCell* cell) {
    CellView* view = viewOf(cell);
    if (!view || !view->suitsCell()) {
        heights_.erase(cell);
        return;
    }
    view->refreshRun();
    const CellView* written = viewOf(currentCell().get());
    if (followsOutput_ && cell->run.id != 0) {
        revealOutputOf(*view);
    } else if (written && written->editor() && written->editor()->hasFocus() &&
               viewport()->rect().intersects(written->geometry())) {
        pinned_ = current_; // so that output above does not push away what is being written
        pinnedTop_ = written->y();
    }
}

void CellList::followFocus(QWidget* focus) {
    for (const auto& [cell, view] : views_) {
        if (view->isAncestorOf(focus) && (cell != currentCell().get() || selectedCount() > 1)) {
            const int index = notebook_.indexOf(cell);
            select(index, index);
            return;
        }
    }
}

void CellList::select(int current, int anchor) {
    followsOutput_ = false;
    current_ = std::clamp(current, 0, notebook_.count() - 1);
    anchor_ = std::clamp(anchor, 0, notebook_.count() - 1);
    soon_.start();
    emit currentChanged();
}

CodeEditor* CellList::openEditor(int index) {
    select(index, index);
    CellView& view = madeView(current_);
    if (view.cell()->isText() && !std::exchange(view.cell()->showsSource, true)) {
        view.refreshSource();
    }
    revealCursor();
    return view.editor();
}

CodeEditor* CellList::edit(int index) {
    CodeEditor* editor = openEditor(index);
    editor->setFocus();
    return editor;
}

void CellList::takeFocus() {
    currentCell()->isCode() && currentCell()->data.source.empty() ? madeView(current_).editor()->setFocus()
                                                                  : setFocus();
}

void CellList::leave() {
    constexpr int leastInSight = 120;
    setFocus();
    arrange();
    const CellView* view = viewOf(currentCell().get());
    if (!view || view->y() > 0 || view->geometry().bottom() < leastInSight) {
        reveal(current_, 0, std::min(measure(current_), leastInSight));
    }
}

void CellList::revealCursor() {
    constexpr int margin = 14;
    measure(current_);
    if (const CodeEditor* editor = madeView(current_).editor()) {
        const QRect cursor = editor->cursorRect().translated(editor->pos() + editor->viewport()->pos());
        reveal(current_, std::max(0, cursor.top() - margin), std::min(heightOf(current_), cursor.bottom() + margin));
    }
}

void CellList::revealEndOf(int index) {
    const int height = measure(index);
    reveal(index, std::max(0, height - viewport()->height()), height);
}

void CellList::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void CellList::showEvent(QShowEvent* /*event*/) {
    arrange();
}

void CellList::mousePressEvent(QMouseEvent* /*event*/) {
    setFocus();
}

} // namespace td
