#include "widgets/code/CodeEditor.h"
#include "widgets/notebook/CellCommands.h"
#include "widgets/notebook/CellList.h"
#include "widgets/notebook/CellRunner.h"
#include "widgets/notebook/CellView.h"

#include <QKeyEvent>
#include <QMenu>

#include <algorithm>

namespace td {
namespace {

QKeyCombination usualCombinationOf(const QKeyEvent& event) {
    const auto key = static_cast<Qt::Key>(event.key());
    return QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, key == Qt::Key_Enter        ? Qt::Key_Return
                                                                    : key == Qt::Key_Underscore ? Qt::Key_Minus
                                                                                                : key);
}

} // namespace

CellCommands::CellCommands(OpenNotebook& notebook, CellList& list, CellRunner& runner)
    : QObject(&list), notebook_(notebook), list_(list), runner_(runner) {
    list.installEventFilter(this);
    connect(&list, &CellList::editorMade, this,
            [this](CellView*, CodeEditor* editor) { editor->installEventFilter(this); });
    addRunning();
    addChanging();
    addMoving();
}

void CellCommands::addRunning() {
    const auto runSelected = [this] { runCells(list_.firstSelected(), list_.selectedCount()); };
    add({"runAndAdvance", tr("Run and go on"), "Shift+Return", Mode::Both, [this] { runAndAdvance(); }});
    add({"run", tr("Run and stay"), "Ctrl+Return", Mode::Both, runSelected});
    add({"runAndInsert", {}, "Alt+Return", Mode::Both, [this, runSelected] {
             runSelected();
             insertCell(afterSelection(), false, true);
         }});
    add({"runSelection", tr("Run the selection or the line"), "Ctrl+Shift+Return", Mode::Edit,
         [this] { runSelection(); }});
    add({"runAll", {}, {}, Mode::Both, [this] { runCells(0, notebook_.count()); }});
    add({"runAbove", tr("Run all above"), {}, Mode::Both, [this] { runCells(0, list_.firstSelected()); }});
    add({"runBelow", tr("Run from here to the end"), {}, Mode::Both, [this] {
             runCells(list_.firstSelected(), notebook_.count() - list_.firstSelected());
         }});
    add({"stop", {}, "I, I", Mode::Command, [this] { runner_.stop(); }});
}

void CellCommands::addChanging() {
    using Kind = OpenNotebook::Kind;
    const auto making = [this](Kind kind) {
        return [this, kind] { notebook_.setKind(list_.firstSelected(), list_.selectedCount(), kind); };
    };
    add({"insertAbove", tr("Add a cell above"), "A", Mode::Command,
         [this] { insertCell(list_.firstSelected(), false, false); }});
    add({"insertBelow", tr("Add a cell below"), "B", Mode::Command,
         [this] { insertCell(afterSelection(), false, false); }});
    add({"addCode", {}, {}, Mode::Both, [this] { insertCell(afterSelection(), false, true); }});
    add({"addText", {}, {}, Mode::Both, [this] { insertCell(afterSelection(), true, true); }});
    add({"cut", tr("Cut cells"), "X; Ctrl+X", Mode::Command, [this] {
             copyCells();
             removeCells();
         }});
    add({"copy", tr("Copy cells"), "C; Ctrl+C", Mode::Command, [this] { copyCells(); }});
    add({"paste", tr("Paste cells below"), "V; Ctrl+V", Mode::Command, [this] { pasteCells(afterSelection()); }});
    add({"pasteAbove", {}, "Shift+V", Mode::Command, [this] { pasteCells(list_.firstSelected()); }});
    add({"delete", tr("Delete cells"), "D, D", Mode::Command, [this] { removeCells(); }});
    add({"moveUp", tr("Move up"), "Ctrl+Shift+Up", Mode::Command, [this] { moveCells(-1); }});
    add({"moveDown", tr("Move down"), "Ctrl+Shift+Down", Mode::Command, [this] { moveCells(1); }});
    add({"split", tr("Split at the cursor"), "Ctrl+Shift+-", Mode::Edit, [this] { splitCell(); }});
    add({"merge", tr("Merge cells"), "Shift+M", Mode::Command, [this] { mergeCells(); }});
    add({"makeCode", tr("Change to code"), "Y", Mode::Command, making(Kind::Code)});
    add({"makeText", tr("Change to text"), "M", Mode::Command, making(Kind::Text)});
    add({"makeRaw", {}, "R", Mode::Command, making(Kind::Raw)});
    for (int level = 1; level <= 6; ++level) {
        add({"heading", {}, QString::number(level), Mode::Command, [this, level] { makeHeading(level); }});
    }
    add({"undo", tr("Undo the change to the cells"), "Z; Ctrl+Z", Mode::Command, [this] { goTo(notebook_.undo()); }});
    add({"redo", tr("Redo the change to the cells"), "Shift+Z; Ctrl+Shift+Z; Ctrl+Y", Mode::Command,
         [this] { goTo(notebook_.redo()); }});
    add({"clearOutputs", tr("Clear these outputs"), {}, Mode::Both, [this] {
             notebook_.clearOutputs(list_.firstSelected(), list_.selectedCount());
         }});
    add({"clearAllOutputs", tr("Clear all outputs"), {}, Mode::Both, [this] {
             notebook_.clearOutputs(0, notebook_.count());
         }});
    add({"find", tr("Find and replace…"), "Ctrl+F; Ctrl+H", Mode::Both, [this] { emit findWanted(); }});
    add({"find", {}, "F", Mode::Command, [this] { emit findWanted(); }});
}

void CellCommands::addMoving() {
    const auto extending = [this](int distance) {
        return [this, distance] {
            const int anchor = list_.current() == list_.firstSelected() ? afterSelection() - 1 : list_.firstSelected();
            list_.select(list_.current() + distance, anchor);
            list_.leave();
        };
    };
    add({"edit", {}, "Return", Mode::Command, [this] { list_.edit(list_.current()); }});
    // Esc is also the window's Stop, which must not follow from pressing it once too often.
    add({"leave", {}, "Esc; Ctrl+M", Mode::Both, [this] { goTo(list_.current()); }});
    add({"up", {}, "Up; K", Mode::Command, [this] { goTo(std::max(0, list_.current() - 1)); }});
    add({"down", {}, "Down; J", Mode::Command, [this] { goTo(list_.current() + 1); }});
    add({"first", {}, "Home; Ctrl+Home", Mode::Command, [this] { goTo(0); }});
    add({"last", {}, "End; Ctrl+End", Mode::Command, [this] { goTo(notebook_.count() - 1); }});
    add({"extendUp", {}, "Shift+Up; Shift+K", Mode::Command, extending(-1)});
    add({"extendDown", {}, "Shift+Down; Shift+J", Mode::Command, extending(1)});
    add({"selectAll", {}, "Ctrl+A", Mode::Command, [this] { list_.select(notebook_.count() - 1, 0); }});
}

void CellCommands::add(Command command) {
    commands_.push_back(std::move(command));
}

void CellCommands::trigger(const QString& name) {
    if (const auto found = std::ranges::find(commands_, name, &Command::name); found != commands_.end()) {
        found->run();
    }
}

void CellCommands::fillMenu(QMenu& menu) {
    for (const Command& command : commands_) {
        if (command.name == "insertAbove" || command.name == "moveUp" || command.name == "undo") {
            menu.addSeparator();
        }
        if (!command.label.isEmpty()) {
            const QString keys = command.keys.section(';', 0, 0).replace("Return", "Enter");
            menu.addAction(command.label + '\t' + keys, this, command.run)->setObjectName("cells." + command.name);
        }
    }
}

const CellCommands::Command* CellCommands::commandFor(const QKeySequence& keys, Mode mode) const {
    const auto found = std::ranges::find_if(commands_, [&](const Command& command) {
        return (command.mode == mode || command.mode == Mode::Both) &&
               QKeySequence::listFromString(command.keys).contains(keys);
    });
    return found == commands_.end() ? nullptr : &*found;
}

// Keys that an editor or an output passes over come on to the list, where they must not count as commands.
bool CellCommands::eventFilter(QObject* watched, QEvent* event) {
    constexpr quint64 millisecondsOfAPair = 1000;
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    const auto* editor = qobject_cast<CodeEditor*>(watched);
    if (editor ? editor->isComposing() : qobject_cast<CodeEditor*>(list_.window()->focusWidget()) != nullptr) {
        return false;
    }
    const Mode mode = editor ? Mode::Edit : Mode::Command;
    const QKeyCombination pressed = usualCombinationOf(key);
    const Command* command = commandFor(QKeySequence(pressed), mode);
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(command != nullptr);
        return command != nullptr;
    }
    if (!command && !editor && !key.isAutoRepeat() && key.timestamp() - previousTime_ < millisecondsOfAPair) {
        command = commandFor(QKeySequence(previousKey_, pressed), mode);
    }
    previousKey_ = command ? QKeyCombination() : pressed;
    previousTime_ = key.timestamp();
    if (command) {
        command->run();
    }
    return command != nullptr;
}

} // namespace td
