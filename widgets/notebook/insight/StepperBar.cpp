#include "widgets/notebook/insight/StepperBar.h"

#include "engine/session/Annotations.h"
#include "widgets/code/CodeEditor.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/notebook/CellCommands.h"
#include "widgets/notebook/CellList.h"
#include "widgets/notebook/CellRunner.h"
#include "widgets/notebook/CellView.h"
#include "widgets/notebook/NotebookPage.h"

#include <QTextBlock>

namespace td {
namespace {

// They move with their lines.
std::set<int>& breakpointsOf(LiveCell& cell) {
    CellInsight& insight = insightOf(cell);
    if (!insight.breakpoints.empty()) {
        const QStringList lines = linesOf(cell);
        const LineMap places(std::exchange(insight.lines, lines), lines);
        for (const int line : std::exchange(insight.breakpoints, {})) {
            insight.breakpoints.insert(places.nearest(line));
        }
    }
    return insight.breakpoints;
}

QString wordedLocals(const CallPlace& place) {
    constexpr qsizetype mostNamed = 8;
    QStringList names;
    for (const std::string& name : place.locals) {
        names << QString::fromStdString(name);
    }
    const QString listed = names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? ", …" : "");
    return names.isEmpty() ? QString() : " " + StepperBar::tr("Its locals are in the workspace: %1").arg(listed);
}

} // namespace

StepperBar::StepperBar(WorkspaceLink& link, OpenNotebook& notebook, NotebookPage& page)
    : link_(link), notebook_(notebook), page_(page), words_(plainLabel({})), steps_(new QWidget),
      inspect_(plainButton(tr("Inspect its locals"), "inspectLocals")) {
    setObjectName("stepper");
    words_->setObjectName("stepperWords");
    words_->setWordWrap(true);
    words_->setMinimumWidth(1);
    inspect_->setCheckable(true);
    flushLayout<QHBoxLayout>(steps_, 6);
    auto* row = flushLayout<QHBoxLayout>(this, 6);
    row->addWidget(words_, 1);
    row->addWidget(steps_);
    row->addWidget(inspect_);
    hide();
    addCommands(page.commands());

    connect(inspect_, &QPushButton::clicked, this, &StepperBar::showFailedCall);
    connect(&page.list(), &CellList::editorMade, this, [this](const CellView* view, CodeEditor* editor) {
        connect(editor, &CodeEditor::gutterClicked, this,
                [this, view](int line) { toggleBreakpoint(view->cell(), line); });
    });
    connect(&page.list(), &CellList::viewMade, this, [this](CellView* view) { mark(*view); });
    connect(&notebook, &OpenNotebook::sourceChanged, this, &StepperBar::markAll);
    connect(&notebook, &OpenNotebook::cellsChanged, this, &StepperBar::markAll);
    connect(&page.runner(), &CellRunner::submitting, this,
            [this](const CellPtr& cell) { send(std::exchange(toStep_, {}) == cell ? Step::Into : Step::None); });
    // Or else Run would next run the cell that defines the function, and make its model anew.
    connect(&page.runner(), &CellRunner::finished, this, [this](const CellPtr& cell) {
        const int index = notebook_.indexOf(cell.get());
        if (std::exchange(visited_, {}) == page_.list().currentCell() && cell != page_.list().currentCell() &&
            index >= 0) {
            page_.list().select(index, index);
            page_.list().leave();
        }
    });
    connect(&link, &WorkspaceLink::stateChanged, this, [this](RunState state) {
        if (state == RunState::Paused) {
            link_.ask(this, "pause", cellFactsOf, [this](const CellFacts& facts) { showPause(facts); });
        } else if (std::exchange(isPaused_, false) || state == RunState::Idle) {
            leavePlace();
        }
    });
    connect(&link, &WorkspaceLink::started, this, &StepperBar::leavePlace);
    connect(&link, &WorkspaceLink::replaced, this, &StepperBar::leavePlace);
    showFailedCall(false); // an earlier page may have left them shown
}

void StepperBar::addCommands(CellCommands& commands) {
    using Mode = CellCommands::Mode;
    const auto add = [&](const char* name, const QString& label, const char* key, Step step) {
        QPushButton* button = step == Step::None ? primaryButton(label, name) : plainButton(label, name);
        button->setToolTip(key);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, step] { goOn(step); });
        steps_->layout()->addWidget(button);
        commands.add({name, step == Step::Into ? tr("Step through the cell") : QString(), key, Mode::Both,
                      [this, step] { goOn(step); }});
    };
    add("continueCell", tr("Continue"), "F5", Step::None);
    add("stepInto", tr("Step into"), "F7", Step::Into);
    add("stepOver", tr("Step over"), "F8", Step::Over);
    add("stepOut", tr("Step out"), "Shift+F8", Step::Out);
    commands.add({"breakpoint", tr("Set or clear a breakpoint"), "F9", Mode::Edit, [this] {
                      const CodeEditor* editor = page_.list().edit(page_.list().current());
                      toggleBreakpoint(page_.list().currentCell(), editor->textCursor().blockNumber() + 1);
                  }});
    commands.add({"clearBreakpoints", tr("Clear all breakpoints"), {}, Mode::Both, [this] {
                      for (const CellPtr& cell : notebook_.cells()) {
                          insightOf(*cell).breakpoints.clear();
                      }
                      markAll();
                      send(Step::None);
                  }});
}

void StepperBar::toggleBreakpoint(const CellPtr& cell, int line) {
    if (std::set<int>& lines = breakpointsOf(*cell); cell->isCode() && lines.erase(line) == 0) {
        lines.insert(line);
        insightOf(*cell).lines = linesOf(*cell);
        if (cell->data.runNumber && insightOf(*cell).run.title.empty()) {
            page_.showNotice(tr("This breakpoint takes effect once its cell has run again, since it last ran before "
                                "the notebook was opened."));
        }
    }
    markAll();
    send(Step::None);
}

// By the lines that the cells had when they ran.
std::map<std::string, std::set<int>> StepperBar::breakpoints() const {
    std::map<std::string, std::set<int>> all;
    for (const CellPtr& cell : notebook_.cells()) {
        const CellInsight& insight = insightOf(*cell);
        if (cell->isCode() && !breakpointsOf(*cell).empty() && !insight.run.title.empty()) {
            const LineMap places(insight.lines, insight.run.lines);
            for (const int line : insight.breakpoints) {
                all[insight.run.title].insert(places.nearest(line));
            }
        }
    }
    return all;
}

void StepperBar::send(Step step, const std::function<void()>& then) {
    const auto lines = breakpoints();
    const bool asksAnything = !lines.empty() || step != Step::None;
    if (!std::exchange(mustSend_, asksAnything) && !asksAnything) {
        then();
        return;
    }
    link_.adjust(
        this, nullptr,
        [lines, step](const Workspace&, Annotations& annotations) {
            annotations.debugging.breakpoints = lines;
            annotations.debugging.step = step;
            return true;
        },
        [then](bool) { then(); }, [this](const Error&) { mustSend_ = true; });
}

void StepperBar::goOn(Step step) {
    if (std::exchange(isPaused_, false)) {
        send(step, [this] { link_.resume(); });
        step == Step::None ? leavePlace() : void();
    } else if (step != Step::Into && step != Step::Over) {
        return;
    } else if (page_.runner().running()) {
        if (!place_) { // or else the last step has not ended yet
            send(step, [this] { link_.resume(); });
        }
    } else {
        toStep_ = page_.list().currentCell();
        page_.runner().run(page_.list().currentCell());
        toStep_ = nullptr;
    }
}

void StepperBar::showPause(const CellFacts& facts) {
    if (!facts.pausedAt || link_.state() != RunState::Paused) {
        return;
    }
    const CallPlace& place = *facts.pausedAt;
    isPaused_ = true;
    words_->setText(
        (place.function.empty()
             ? tr("Paused before line %1.").arg(place.line)
             : tr("Paused before line %1, in %2.").arg(place.line).arg(QString::fromStdString(place.function))) +
        wordedLocals(place));
    steps_->show();
    inspect_->hide();
    show();
    emit paused(facts);
    goToPlace(place);
    visited_ = page_.list().currentCell();
}

void StepperBar::offerFailedCall(const CellFacts& facts) {
    if (link_.state() != RunState::Idle || (failedIn_ && facts.failedIn)) {
        return;
    }
    leavePlace();
    failedIn_ = facts.failedIn;
    if (failedIn_) {
        const QString function = QString::fromStdString(failedIn_->function);
        words_->setText(function.isEmpty() ? tr("The error came inside a comprehension.")
                                           : tr("The error came inside %1.").arg(function));
        steps_->hide();
        inspect_->setChecked(false);
        inspect_->show();
        show();
    }
}

void StepperBar::showFailedCall(bool showsLocals) {
    link_.adjust(
        this, "locals",
        [showsLocals](const Workspace& workspace, Annotations& annotations) {
            annotations.debugging.showsFailedCall = showsLocals;
            return cellFactsOf(workspace);
        },
        [this, showsLocals](const CellFacts& facts) {
            failedIn_.reset();
            offerFailedCall(facts);
            if (showsLocals && failedIn_) {
                inspect_->setChecked(true);
                words_->setText(words_->text() + wordedLocals(*failedIn_));
                emit localsShown(QString::fromStdString(failedIn_->locals.back()));
                goToPlace(*failedIn_);
            }
        });
}

void StepperBar::goToPlace(const CallPlace& place) {
    place_ = place;
    for (int index = 0; index < notebook_.count(); ++index) {
        LiveCell& cell = *notebook_.at(index);
        if (const CellInsight::Run& run = insightOf(cell).run; cell.isCode() && run.title == place.title) {
            CodeEditor* editor = page_.list().openEditor(index);
            const int line = LineMap(run.lines, linesOf(cell)).nearest(place.line);
            editor->setTextCursor(QTextCursor(editor->document()->findBlockByNumber(std::max(line, 1) - 1)));
            page_.list().revealCursor();
        }
    }
    markAll();
}

void StepperBar::leavePlace() {
    if (isAncestorOf(window()->focusWidget())) {
        page_.list().setFocus();
    }
    hide();
    failedIn_.reset();
    if (std::exchange(place_, {})) {
        markAll();
    }
}

void StepperBar::markAll() {
    for (CellView* view : page_.list().views()) {
        mark(*view);
    }
}

void StepperBar::mark(CellView& view) const {
    LiveCell& cell = *view.cell();
    if (cell.isCode() && view.editor()) {
        const CellInsight::Run& run = insightOf(cell).run;
        const bool isHere = place_ && place_->title == run.title;
        view.editor()->setDottedLines(breakpointsOf(cell));
        view.editor()->setMarkedLine(isHere ? LineMap(run.lines, linesOf(cell)).nearest(place_->line) : 0);
    }
}

} // namespace td
