#include "app/window/About.h"
#include "app/window/ExportMenu.h"
#include "app/window/MainWindow.h"
#include "app/window/PageStack.h"
#include "app/window/Panels.h"
#include "app/window/StatusLine.h"
#include "app/window/document/DocumentMenu.h"
#include "widgets/common/FileChooser.h"
#include "widgets/common/Wording.h"
#include "widgets/console/ConsolePanel.h"
#include "widgets/devices/DevicePicker.h"
#include "widgets/files/Importer.h"
#include "widgets/lessons/LessonPanel.h"
#include "widgets/lessons/LessonsMenu.h"
#include "widgets/workspace/WorkspacePanel.h"

#include <QMenuBar>
#include <QTabBar>

namespace td {
namespace {

// `id` is the action's object name, which stays the same in every language.
QAction* addCommand(QMenu* menu, const QString& id, const QString& label, const QKeySequence& keys,
                    const std::function<void()>& command) {
    QAction* action = menu->addAction(label);
    action->setObjectName(id);
    action->setShortcut(keys);
    QObject::connect(action, &QAction::triggered, menu, command);
    return action;
}

} // namespace

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    documentMenu_->addCommandsTo(*menu);
    addCommand(menu, "file.newTensor", tr("&New tensor…"), QKeySequence::New, [this] { showNewTensorForm(); });
    addCommand(menu, "file.open", tr("Open a &Python file…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] {
        chooseFileToOpen(this, tr("Open a Python file"), {tr("Python script"), "py"},
                         [this](const QString& path) { openScriptOrSayWhy(path); });
    });
    addCommand(menu, "file.dataSets", tr("&Data sets…"), {}, [this] { showDataSets(); });
    addCommand(menu, "file.import", tr("&Import…"), Qt::CTRL | Qt::Key_I, [this] { importer_->chooseFile(); });
    menu->addMenu(exportMenu_);
    menu->addSeparator();
    addCommand(menu, "file.quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = addCommand(menu, "edit.undo", tr("&Undo statement"), QKeySequence::Undo, [this] {
        link_.undo();
        if (link_.state() == RunState::Idle) {
            console_->showNote(tr("Undid a statement."));
        }
    });
    QAction* redo = addCommand(menu, "edit.redo", tr("&Redo statement"), {}, [this] {
        link_.redo();
        if (link_.state() == RunState::Idle) {
            console_->showNote(tr("Redid a statement."));
        }
    });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addSeparator();
    QAction* stop = addCommand(menu, "edit.stop", tr("&Stop"), Qt::Key_Escape, [this] { link_.stop(); });
    addCommand(menu, "edit.clearConsole", tr("&Clear the console"), {}, [this] { console_->clear(); });
    for (QAction* action : {undo, redo, stop}) {
        action->setEnabled(false);
    }
    connect(&link_, &WorkspaceLink::undoChanged, menu, [undo, redo](bool canUndo, bool canRedo) {
        undo->setEnabled(canUndo);
        redo->setEnabled(canRedo);
    });
    connect(&link_, &WorkspaceLink::stateChanged, menu,
            [stop](RunState state) { stop->setEnabled(state != RunState::Idle); });
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    int index = 0;
    for (const QString& name : PageStack::names()) {
        addCommand(menu, "view." + name, pages_->tabs()->tabText(index), QString("Ctrl+%1").arg(index + 1),
                   [this, name] { openPage(name); });
        ++index;
    }
    menu->addSeparator();
    for (QWidget* panel : std::initializer_list<QWidget*>{workspace_, console_, figures_, lesson_}) {
        menu->addAction(panels_->toggleOf(panel));
    }
    panels_->toggleOf(lesson_)->setEnabled(false); // until a lesson is opened
    menu->addSeparator();
    addCommand(menu, "view.typeCode", tr("&Go to the console"), Qt::CTRL | Qt::Key_L, [this] {
        panels_->setShown(console_, true);
        console_->setFocus();
    });
    addCommand(menu, "view.resetSizes", tr("&Reset the panels' sizes"), {}, [this] { panels_->resetSizes(); });
    menu->addSeparator();
    menu->addAction(findChild<DevicePicker*>()->timingAction());
}

void MainWindow::addLessonsMenu() {
    auto* menu = new LessonsMenu(link_, *classroom_, this);
    menuBar()->addMenu(menu);
    connect(menu, &LessonsMenu::lessonChosen, this, &MainWindow::openLesson);
    connect(menu, &LessonsMenu::courseWanted, this, [this] { openPage("lessons"); });
    connect(menu, &LessonsMenu::announced, status_, &StatusLine::announce);
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    addCommand(menu, "help.keys", tr("&Keys"), QKeySequence::HelpContents, [this] { showKeys(this); });
    addCommand(menu, "help.about", tr("&About TensorDesk"), {}, [this] { showAbout(this); });
}

} // namespace td
