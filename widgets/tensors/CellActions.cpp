#include "widgets/tensors/CellActions.h"

#include "engine/forms/NewTensor.h"
#include "engine/forms/Spreadsheet.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"
#include "widgets/tensors/ValuesGrid.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>

namespace td {

CellActions::CellActions(WorkspaceLink& link, ValuesGrid* grid)
    : QObject(grid), link_(link), grid_(grid), editor_(new QLineEdit(grid->viewport())) {
    editor_->setObjectName("cellEditor");
    editor_->setAccessibleName(tr("New value"));
    editor_->setFont(grid->font());
    editor_->hide();
    editor_->installEventFilter(this);
    connect(grid, &ValuesGrid::cellsMoved, this, &CellActions::placeEditor);

    const auto add = [this](const char* name, const QString& label, const QKeySequence& keys, auto act) {
        auto* action = new QAction(label, this);
        action->setObjectName(name);
        action->setShortcut(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, act);
        actions_ << action;
    };
    const auto slice = [this] { emit sliceWanted(QString::fromStdString(forms::subscriptOf(block(), tensor_.shape))); };
    add("editCells", tr("Edit"), {}, [this] { beginEditing({}); });
    add("sliceCells", tr("Make a slice"), {}, slice);
    add("copyCells", tr("Copy"), QKeySequence::Copy, [this] { copy(); });
    add("pasteCells", tr("Paste"), QKeySequence::Paste, [this] { write(QGuiApplication::clipboard()->text(), false); });
    grid->addActions(actions_);

    connect(grid, &ValuesGrid::blockChosen, this, slice);
    connect(grid, &ValuesGrid::editWanted, this, &CellActions::beginEditing);
    for (QScrollBar* bar : {grid->verticalScrollBar(), grid->horizontalScrollBar()}) {
        connect(bar, &QScrollBar::actionTriggered, this, &CellActions::endEditing);
    }
}

void CellActions::setTensor(const VariableSummary& tensor, const inspect::Plane& plane) {
    if (tensor.name != tensor_.name || tensor.shape != tensor_.shape || plane != plane_) {
        endEditing();
    }
    tensor_ = tensor;
    plane_ = plane;
}

void CellActions::addTo(QMenu* menu) {
    menu->addActions(actions_);
}

forms::CellBlock CellActions::block() const {
    const ValuesGrid::Block cells = grid_->selection().value_or(grid_->wholePlane());
    return {plane_, cells.rows, cells.columns};
}

void CellActions::beginEditing(const QString& start) {
    const auto cell = grid_->current();
    if (!cell || !grid_->selection()) {
        return;
    }
    if (start == " " && tensor_.dtype == "bool") {
        write(grid_->exactTextAt(*cell) == "True" ? "False" : "True", true);
        return;
    }
    placeEditor();
    editor_->setText(start.isEmpty() ? grid_->exactTextAt(*cell) : start);
    markInvalid(editor_, false);
    editor_->show();
    editor_->setFocus();
    if (start.isEmpty()) {
        editor_->selectAll();
    }
}

void CellActions::placeEditor() {
    const auto cell = grid_->current();
    if (!cell) {
        return;
    }
    constexpr int leastWidth = 110;
    const QRect room = grid_->viewport()->rect();
    QRect box(QPoint(), grid_->rectOf(*cell).size().expandedTo({leastWidth, editor_->sizeHint().height()}));
    box.moveCenter(grid_->rectOf(*cell).center());
    box.moveLeft(std::max(0, std::min(box.left(), room.width() - box.width())));
    box.moveTop(std::max(0, std::min(box.top(), room.height() - box.height())));
    editor_->setGeometry(box);
}

void CellActions::endEditing() {
    if (editor_->hasFocus()) {
        grid_->setFocus();
    }
    editor_->hide();
}

void CellActions::commit() {
    if (write(editor_->text(), true)) {
        endEditing();
    } else {
        markInvalid(editor_, true);
    }
}

bool CellActions::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        editor_->hide();
    }
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab: commit(); return true;
    case Qt::Key_Escape: endEditing(); return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: return true; // the grid would move the selection from under the editor
    default: return false;
    }
}

bool CellActions::write(const QString& typed, bool isOneValue) {
    try {
        const forms::CellBlock cells = grid_->selection() ? block() : forms::CellBlock{plane_, {0, 1}, {0, 1}};
        const forms::CellEdit edit =
            forms::writeCellEdit(tensor_, cells, typed.toStdString(), isOneValue, forms::unusedName(link_.variables()));
        if (!link_.submit({edit.code, Origin::Form})) {
            return false;
        }
        emit noted(worded(edit.note));
        return true;
    } catch (const Error& error) {
        emit failed(error);
        return false;
    }
}

void CellActions::copy() {
    link_.ask(
        this, "copy",
        [name = tensor_.name, cells = block()](const Workspace& workspace) {
            return forms::sheetOf(workspace, name, cells);
        },
        [](const std::string& sheet) { QGuiApplication::clipboard()->setText(QString::fromStdString(sheet)); },
        [this](const Error& error) { emit failed(error); });
}

} // namespace td
