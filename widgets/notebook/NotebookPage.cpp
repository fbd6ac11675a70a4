#include "widgets/notebook/NotebookPage.h"

#include "engine/session/CSharpRun.h"
#include "widgets/code/CodeEditor.h"
#include "widgets/code/TranslationDialog.h"
#include "widgets/console/TypingHelp.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/notebook/CellCommands.h"
#include "widgets/notebook/CellList.h"
#include "widgets/notebook/CellRunner.h"
#include "widgets/notebook/CellView.h"
#include "widgets/notebook/FindBar.h"
#include "widgets/notebook/NotebookExport.h"
#include "widgets/notebook/insight/SidePanel.h"

#include <QApplication>
#include <QMenu>
#include <QTabBar>

namespace td {

NotebookPage::NotebookPage(WorkspaceLink& link, OpenNotebook& notebook, QWidget* parent)
    : Page(parent), link_(link), notebook_(notebook), list_(new CellList(notebook)),
      runner_(new CellRunner(link, notebook, this)), commands_(new CellCommands(notebook, *list_, *runner_)),
      findBar_(new FindBar(notebook, *list_)), notice_(new MessageLabel), name_(headingLabel({})),
      help_(captionLabel({})) {
    name_->setObjectName("notebookName");
    help_->setObjectName("notebookHelp");
    notice_->setObjectName("notebookNotice");
    for (QLabel* label : {name_, help_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    auto* card = new Card;
    card->body()->setSpacing(4);
    card->body()->setContentsMargins(12, 10, 8, 4);
    card->body()->addLayout(makeToolRow());
    card->body()->addWidget(findBar_);
    card->body()->addWidget(notice_);
    card->body()->addLayout(makeCellArea(), 1);
    card->body()->addWidget(help_);
    flushLayout<QHBoxLayout>(this, cardGap)->addWidget(card, 1);

    connect(&notebook, &OpenNotebook::stateChanged, this, &NotebookPage::showState);
    connect(&notebook, &OpenNotebook::saved, notice_, &MessageLabel::dismiss);
    connect(&notebook, &OpenNotebook::loaded, this, [this] {
        notice_->dismiss();
        isVisible() ? list_->takeFocus() : void();
    });
    connect(commands_, &CellCommands::findWanted, findBar_, &FindBar::present);
    connect(list_, &CellList::currentChanged, this, [this] { showHelp(); });
    connect(list_, &CellList::editorMade, this, [this](const CellView* view, CodeEditor* editor) {
        editor->setUsualLanguage([this] { return notebook_.language(); });
        view->cell()->isCode() ? offerTypingHelp(editor) : void();
    });
    const auto offerLanguage = [this] { notebook_.offerLanguage(link_.language()); };
    connect(&link, &WorkspaceLink::dialectChanged, this, offerLanguage);
    connect(&notebook, &OpenNotebook::loaded, this, offerLanguage);
    offerLanguage();
    commands_->add(
        {"showPython", tr("Show C# as Python"), {}, CellCommands::Mode::Both, [this] { showTranslation(); }});
    connectRuns();
    showState();
    showHelp();
}

QHBoxLayout* NotebookPage::makeToolRow() {
    auto* row = new QHBoxLayout;
    row->setObjectName("notebookTools");
    row->setSpacing(6);
    row->addWidget(name_, 1);
    const auto add = [this, row](QPushButton* button, const char* command, const QString& tip) {
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::TabFocus); // a click leaves the cursor in the cell
        connect(button, &QPushButton::clicked, this, [this, command] { commands_->trigger(command); });
        row->addWidget(button);
        return button;
    };
    add(primaryButton(tr("▶ Run"), "runCell"), "runAndAdvance", tr("Run the cell and go on (Shift+Enter)"));
    add(plainButton(tr("Run all"), "runAllCells"), "runAll", tr("Run every cell, from the top"));
    stop_ = add(plainButton(tr("Stop"), "stopCells"), "stop", tr("Stop the cell, and those that wait (I, I)"));
    spareTools_ = {
        add(plainButton(tr("Step"), "stepCell"), "stepInto", tr("Run the cell one statement at a time (F7)")),
        add(plainButton(tr("↶ Rewind to here"), "rewindToCell"), "rewind",
            tr("Put all variables, weights and seeds back as they were before this cell last ran"))};
    for (QPushButton* tool : spareTools_) {
        tool->hide(); // until the page is known to have room
    }
    add(plainButton(tr("+ Code"), "addCodeCell"), "addCode", tr("Add a code cell below"));
    add(plainButton(tr("+ Text"), "addTextCell"), "addText", tr("Add a text cell below"));

    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { menu->isEmpty() ? commands_->fillMenu(*menu) : void(); });
    QPushButton* more = plainButton(tr("Cell"), "cellMenu");
    setRole(more, "menu");
    more->setFocusPolicy(Qt::TabFocus);
    more->setMenu(menu);
    row->addWidget(more);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(list_, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint place) { menu->popup(list_->viewport()->mapToGlobal(place)); });
    return row;
}

void NotebookPage::connectRuns() {
    const auto runAllAfterwards = [this] {
        connect(
            &link_, &WorkspaceLink::replaced, this, [this] { commands_->trigger("runAll"); }, Qt::SingleShotConnection);
    };
    commands_->add({"restart", tr("Restart with no variables…"), "0, 0", CellCommands::Mode::Command,
                    [this] { emit restartWanted([] {}); }});
    commands_->add(
        {"restartAndRun", tr("Restart and run all…"), {}, CellCommands::Mode::Command, [this, runAllAfterwards] {
             emit restartWanted(runAllAfterwards);
         }});
    connect(&link_, &WorkspaceLink::stateChanged, this, &NotebookPage::showState);
    connect(commands_, &CellCommands::runBegun, notice_, &MessageLabel::dismiss);
    connect(commands_, &CellCommands::runBegun, list_, &CellList::followOutput);
    connect(list_, &CellList::viewMade, this, [this](CellView* view) {
        connect(view, &CellView::undoWanted, this, [this, view] {
            list_->setFocus();
            runner_->undo(*view->cell());
        });
    });
    // An error is brought into sight, unless the learner has gone on to write elsewhere.
    connect(runner_, &CellRunner::finished, this, [this](const CellPtr& cell, const Outcome& outcome) {
        const int index = notebook_.indexOf(cell.get());
        const auto* editor = qobject_cast<CodeEditor*>(QApplication::focusWidget());
        const bool isWriting = editor && !editor->document()->isEmpty() && cell != list_->currentCell();
        if (outcome.error && index >= 0 && !isWriting) {
            list_->revealEndOf(index);
        }
    });
}

void NotebookPage::showTranslation() {
    link_.ask(
        this, "translation",
        [code = list_->currentCell()->data.source](const Workspace& workspace) {
            return translateIn(workspace, code, "<cell>");
        },
        [this](const csharp::Translation& translation) { (new TranslationDialog(translation, this))->show(); },
        [this](const Error& error) { showNotice(tr("This cell cannot be read as C#: %1").arg(wordedBriefly(error))); });
}

// Not before it is needed, since each has a window for its list of names.
void NotebookPage::offerTypingHelp(CodeEditor* editor) {
    connect(
        editor, &CodeEditor::focused, this,
        [this, editor] {
            connect(new TypingHelp(link_, *editor), &TypingHelp::callHelpChanged, this,
                    [this, editor](const QString& signature, const QString& help) {
                        editor->hasFocus() ? showHelp(signature, help) : void();
                    });
        },
        Qt::SingleShotConnection);
}

void NotebookPage::showHelp(const QString& signature, const QString& help) {

    help_->setText(signature.isEmpty()
                       ? tr("Shift+Enter runs a cell. Enter edits it, and Esc leaves it. Tab completes a name.")
                       : signature + "   " + help);
    help_->setToolTip(signature.isEmpty() ? QString() : "<p>" + help_->text().toHtmlEscaped() + "</p>");
}

void NotebookPage::showState() {
    name_->setText(notebook_.fileName() + (notebook_.hasEdits() ? "*" : ""));
    name_->setToolTip(notebook_.path().isEmpty() ? QString() : "<p>" + notebook_.path().toHtmlEscaped() + "</p>");
    stop_->setEnabled(link_.state() != RunState::Idle);
}

void NotebookPage::showNotice(const QString& notice) {
    notice_->showWarning(notice);
}

// The tabs keep the focus while the arrow keys go through them.
void NotebookPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous() && !qobject_cast<QTabBar*>(window()->focusWidget())) {
        list_->takeFocus();
    }
}

void NotebookPage::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int widthForAllTools = 780;
    for (QPushButton* tool : spareTools_) {
        tool->setVisible(width() >= widthForAllTools);
    }
}

void NotebookPage::addCode(const QString& code) {
    const std::string source = code.trimmed().toStdString();
    const bool fillsEmptyCell = list_->currentCell()->isCode() && list_->currentCell()->data.source.empty();
    const int index = list_->current() + (fillsEmptyCell ? 0 : 1);
    notebook_.insert(index, {newCell(OpenNotebook::Kind::Code, source)});
    list_->select(index, index);
    list_->leave();
}

std::vector<Exportable> NotebookPage::exportables() {
    return {notebookExport(notebook_)};
}

void NotebookPage::takeOver(const NotebookPage& old) {
    list_->takeOver(*old.list_);
    findBar_->takeOver(*old.findBar_);
    side_->takeOver(*old.side_);
}

} // namespace td
