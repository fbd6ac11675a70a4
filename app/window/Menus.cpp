#include "app/window/ExportMenu.h"
#include "app/window/MenuCommand.h"
#include "app/window/PageStack.h"
#include "app/window/Panels.h"
#include "app/window/StatusLine.h"
#include "app/window/Workbench.h"
#include "app/window/appearance/AppearanceMenus.h"
#include "app/window/document/DocumentMenu.h"
#include "app/window/help/About.h"
#include "widgets/console/ConsolePanel.h"
#include "widgets/devices/DevicePicker.h"
#include "widgets/figures/FiguresPanel.h"
#include "widgets/files/Importer.h"
#include "widgets/lessons/LessonPanel.h"
#include "widgets/lessons/LessonsMenu.h"
#include "widgets/workspace/WorkspacePanel.h"

#include <QMenuBar>
#include <QScrollArea>
#include <QTabBar>

namespace td {

QMenuBar* Workbench::makeMenuBar() {
    auto* bar = new QMenuBar;
    fillFileMenu(bar->addMenu(tr("&File")));
    fillEditMenu(bar->addMenu(tr("&Edit")));
    fillViewMenu(bar->addMenu(tr("&View")));
    bar->addMenu(makeLessonsMenu());
    fillHelpMenu(bar->addMenu(tr("&Help")));
    return bar;
}

void Workbench::fillFileMenu(QMenu* menu) {
    documentMenu_->addCommandsTo(*menu);
    addCommand(menu, "file.newTensor", tr("&New tensor…"), QKeySequence::New, [this] { showNewTensorForm(); });
    addCommand(menu, "file.buildModel", tr("Bui&ld a model…"), {}, [this] { showModelBuilder(); });
    addCommand(menu, "file.buildGraph", tr("Build a &graph of placeholders…"), {}, [this] { showGraphForm(); });
    addCommand(menu, "file.dataSets", tr("&Data sets…"), {}, [this] { showDataSets(); });
    addCommand(menu, "file.import", tr("&Import…"), Qt::CTRL | Qt::Key_I, [this] { importer_->chooseFile(); });
    menu->addMenu(exportMenu_);
    menu->addSeparator();
    addCommand(menu, "file.quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { window()->close(); });
}

void Workbench::fillEditMenu(QMenu* menu) {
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
    QAction* send = addCommand(menu, "edit.sendToNotebook", tr("Send the last code to the &notebook"), {},
                               [this] { sendToNotebook(lastCode_); });
    connect(menu, &QMenu::aboutToShow, send, [this, send] { send->setEnabled(!lastCode_.isEmpty()); });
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

void Workbench::fillViewMenu(QMenu* menu) {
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
        console_->unfold();
        console_->focusInput();
        scroller_->ensureWidgetVisible(console_);
    });
    addCommand(menu, "view.resetLayout", tr("&Reset the layout"), {}, [this] { emit layoutResetWanted(); });
    menu->addSeparator();
    addCommand(menu, "view.fillPage", tr("Fill the page with the &view"), Qt::SHIFT | Qt::Key_F11,
               [this] { toggleFillingByKey(); });
    addCommand(menu, "view.fullScreen", tr("Full &screen"), Qt::Key_F11,
               [this] { window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen); });
    addAppearanceCommands(menu, appearance_);
    menu->addSeparator();
    menu->addAction(findChild<DevicePicker*>()->timingAction());
}

QMenu* Workbench::makeLessonsMenu() {
    auto* menu = new LessonsMenu(link_, *classroom_, notebook_, this);
    connect(menu, &LessonsMenu::lessonChosen, this, &Workbench::openLesson);
    connect(menu, &LessonsMenu::courseWanted, this, [this] { openPage("lessons"); });
    connect(menu, &LessonsMenu::announced, status_, &StatusLine::announce);
    return menu;
}

void Workbench::fillHelpMenu(QMenu* menu) {
    addCommand(menu, "help.manual", tr("&Manual"), Qt::Key_F1, [this] {
        showManual();
    })->setShortcutContext(Qt::ApplicationShortcut); // in dialogs too
    addCommand(menu, "help.keys", tr("&Keys"), Qt::CTRL | Qt::Key_Slash, [this] { showKeys(this); });
    addCommand(menu, "help.about", tr("&About TensorDesk"), {}, [this] { showAbout(this); });
}

} // namespace td
