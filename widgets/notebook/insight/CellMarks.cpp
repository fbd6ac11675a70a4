#include "widgets/notebook/insight/CellMarks.h"

#include "widgets/code/CodeEditor.h"
#include "widgets/controls/Wording.h"
#include "widgets/notebook/CellList.h"
#include "widgets/notebook/CellRunner.h"
#include "widgets/notebook/CellView.h"
#include "widgets/theme/Theme.h"

#include <algorithm>

namespace td {
namespace {

// A single axis is written as Python does, or it would read as a number.
QString wordedLineNote(const LineNote& note) {
    return !note.number.empty()     ? QString::fromStdString(note.number)
           : note.shape.size() == 1 ? QString("(%1,)").arg(note.shape[0])
                                    : wordedShape(note.shape);
}

std::map<int, QString> lineNotesOf(const CellInsight::Run& run, const QStringList& lines) {
    const LineMap places(run.lines, lines);
    std::map<int, std::vector<const LineNote*>> byLine;
    for (const LineNote& note : run.notes) {
        byLine[places.unchanged(note.line)].push_back(&note);
    }
    byLine.erase(0);
    std::map<int, QString> words;
    for (const auto& [line, notes] : byLine) {
        QStringList parts;
        for (const LineNote* note : notes) {
            parts << (notes.size() > 1 ? QString::fromStdString(note->target) + ": " : "") + wordedLineNote(*note);
        }
        words[line] = parts.join("   ");
    }
    return words;
}

} // namespace

CellMarks::CellMarks(WorkspaceLink& link, OpenNotebook& notebook, CellList& list, CellRunner& runner)
    : QObject(&list), link_(link), notebook_(notebook), list_(list) {
    connect(&runner, &CellRunner::submitting, this, [this](const CellPtr& cell, Submission& submission, bool isWhole) {
        runsWholeCell_ = isWhole;
        if (isWhole) {
            insightOf(*cell).run = {submission.title, linesOf(*cell)};
        }
    });
    connect(&runner, &CellRunner::finished, this, [this](const CellPtr& cell, const Outcome& outcome) {
        if (runsWholeCell_) {
            insightOf(*cell).run.id = cell->run.id;
            insightOf(*cell).run.changedAnything = outcome.stepsKept > 0;
        }
        refresh(runsWholeCell_ ? cell : CellPtr());
    });
    connect(&link, &WorkspaceLink::finished, this,
            [this](const Submission& submission) { submission.origin == Origin::Cell ? void() : refresh(); });
    connect(&link, &WorkspaceLink::edited, this, [this] { refresh(); });
    connect(&link, &WorkspaceLink::replaced, this, [this] {
        for (const CellPtr& cell : notebook_.cells()) {
            insightOf(*cell).run = {};
        }
        markAll();
    });
    const auto markCell = [this](const LiveCell* cell) {
        if (CellView* view = list_.viewOf(cell)) {
            mark(*view);
        }
    };
    connect(&notebook, &OpenNotebook::sourceChanged, this, markCell);
    connect(&runner, &CellRunner::submitting, this, [markCell](const CellPtr& cell) { markCell(cell.get()); });
    connect(&notebook, &OpenNotebook::cellsChanged, this, &CellMarks::markAll);
    connect(&list, &CellList::viewMade, this, [this](CellView* view) { mark(*view); });
    refresh();
}

// Questions keep their place among the submissions, so the answer is of the state before the next cell.
void CellMarks::refresh(const CellPtr& ran) {
    struct Answer {
        CellFacts facts;
        freshness::Marks marks;
        std::set<SubmissionId> undone;
    };
    std::set<std::string> names;
    std::set<SubmissionId> runs;
    for (const CellPtr& cell : notebook_.cells()) {
        const CellInsight::Run& run = insightOf(*cell).run;
        run.inputs.addNamesTo(names);
        if (run.changedAnything) {
            runs.insert(run.id);
        }
    }
    link_.ask(
        this, ran ? nullptr : "marks",
        [names, runs, ofCell = ran != nullptr](const Workspace& workspace) {
            Answer answer{cellFactsOf(workspace), {}, undoneAmong(workspace, runs)};
            std::set<std::string> all = names;
            if (ofCell) {
                all.insert(answer.facts.inputs.begin(), answer.facts.inputs.end());
            }
            answer.marks = freshness::marksOf(workspace, all);
            return answer;
        },
        [this, ran, title = ran ? insightOf(*ran).run.title : ""](Answer answer) {
            const bool hasParsed = answer.facts.notes.contains(title);
            if (ran && hasParsed) {
                noteInputs(ran, answer.facts.inputs, answer.marks);
            }
            marks_ = std::move(answer.marks);
            undone_ = std::move(answer.undone);
            takeNotes(answer.facts);
            emit refreshed(answer.facts);
        });
}

void CellMarks::noteInputs(const CellPtr& ran, const std::vector<std::string>& inputs, const freshness::Marks& now) {
    insightOf(*ran).run.inputs.reset(inputs, now);
    for (int above = notebook_.indexOf(ran.get()) - 1; above >= 0; --above) {
        insightOf(*notebook_.at(above)).run.inputs.allowChange(marks_, now);
    }
}

void CellMarks::takeNotes(const CellFacts& facts) {
    for (const CellPtr& cell : notebook_.cells()) {
        CellInsight::Run& run = insightOf(*cell).run;
        if (const auto notes = facts.notes.find(run.title); notes != facts.notes.end()) {
            run.notes = notes->second;
        }
    }
    markAll();
}

void CellMarks::markAll() {
    for (CellView* view : list_.views()) {
        mark(*view);
    }
}

void CellMarks::mark(CellView& view) const {
    LiveCell& cell = *view.cell();
    if (!cell.isCode() || !view.editor()) {
        return;
    }
    const CellInsight::Run& run = insightOf(cell).run;
    const QString warning = warningFor(run);
    view.editor()->setLineNotes(run.notes.empty() ? std::map<int, QString>() : lineNotesOf(run, linesOf(cell)));
    view.editor()->setCornerNote(warning);
    view.setBarColour(warning.isEmpty() ? QColor() : theme::colours().warning);
}

QString CellMarks::warningFor(const CellInsight::Run& run) const {
    if (undone_.contains(run.id)) {
        return tr("This run has been undone");
    }
    const std::vector<std::string> names = run.inputs.changed(marks_);
    const auto name = [&](std::size_t index) { return QString::fromStdString(names[index]); };
    switch (names.size()) {
    case 0: return {};
    case 1: return tr("%1 has changed since this ran").arg(name(0));
    case 2: return tr("%1 and %2 have changed since this ran").arg(name(0), name(1));
    default: return tr("%1 and %2 others have changed since this ran").arg(name(0)).arg(names.size() - 1);
    }
}

void CellMarks::rewindTo(const CellPtr& cell) {
    const CellInsight::Run& run = insightOf(*cell).run;
    if (link_.state() != RunState::Idle) {
        emit refused(tr("Code is running. Let it finish, or press Stop, before you rewind."));
    } else if (run.id == 0) {
        emit refused(tr("This cell has not run in this workspace, so there is no state before it to go back to."));
    } else if (undone_.contains(run.id)) {
        emit refused(tr("This cell's run has been undone already."));
    } else {
        link_.ask(
            this, "rewind",
            [id = run.id, changed = run.changedAnything](const Workspace& workspace) {
                return undoStepsToBefore(workspace, id, changed);
            },
            [this](std::optional<std::size_t> steps) {
                if (!steps) {
                    emit refused(tr("Undo no longer reaches back to this cell. Restart, and run the cells above it."));
                } else if (link_.state() == RunState::Idle) {
                    for (std::size_t step = 0; step < *steps; ++step) {
                        link_.undo();
                    }
                    emit rewound();
                }
            });
    }
}

} // namespace td
