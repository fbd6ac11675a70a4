#include "widgets/notebook/CellRunner.h"

#include "engine/session/runs/RunLog.h"
#include "widgets/notebook/CellFigure.h"

#include <algorithm>

namespace td {

CellRunner::CellRunner(WorkspaceLink& link, OpenNotebook& notebook, QObject* parent)
    : QObject(parent), link_(link), notebook_(notebook) {
    connect(&link, &WorkspaceLink::started, this, [this](const Submission& submission) {
        started_ = submission.id;
        withdrawUndo();
    });
    connect(&link, &WorkspaceLink::printed, this, [this](const QString& text, bool isNotice, SubmissionId from) {
        receive(from, [&](LiveCell& cell) { cell.data.addPrinted(text.toStdString(), isNotice); });
    });
    connect(&link, &WorkspaceLink::figureShown, this,
            [this](const std::shared_ptr<const pyplot::Figure>& figure, SubmissionId from) {
                receive(from, [&](LiveCell& cell) {
                    for (auto& [index, earlier] : cell.run.figures) {
                        if (earlier->figure()->identity == figure->identity) {
                            earlier = std::make_shared<CellFigure>(figure);
                            return;
                        }
                    }
                    cell.data.addPicture({});
                    cell.run.figures[cell.data.outputs.size() - 1] = std::make_shared<CellFigure>(figure);
                });
            });
    connect(&link, &WorkspaceLink::outputCleared, this, [this](SubmissionId from) {
        if (running_ && running_->run.id == from) {
            running_->data.outputs.clear();
            running_->run.figures.clear();
            // Shown only after what came with it, so that the cell does not collapse between two frames.
            QMetaObject::invokeMethod(this, [this, from] { receive(from, [](LiveCell&) {}); }, Qt::QueuedConnection);
        }
    });
    connect(&link, &WorkspaceLink::mistakeNoted, this, [this](const Mistake& mistake, SubmissionId from) {
        receive(from, [&](LiveCell& cell) { cell.run.notes.push_back(mistake); });
    });
    connect(&link, &WorkspaceLink::rowsArrived, this, &CellRunner::takeRows);
    connect(&link, &WorkspaceLink::finished, this, &CellRunner::finish);
    connect(&link, &WorkspaceLink::edited, this, &CellRunner::withdrawUndo);
    connect(&link, &WorkspaceLink::replaced, this, [this] {
        withdrawUndo();
        notebook_.restartRunNumbers();
    });
    connect(&notebook, &OpenNotebook::loaded, this, [this] { running_ ? stop() : void(); });
}

void CellRunner::run(const CellPtr& cell, const std::optional<std::string>& part) {
    if (!cell->isCode() || cell->state == LiveCell::State::Queued) {
        return;
    }
    queue_.push_back({cell, part});
    if (cell != running_) {
        cell->state = LiveCell::State::Queued;
        notebook_.noteRun(*cell, false);
    }
    submitNext();
}

void CellRunner::stop() {
    emptyQueue();
    link_.stop();
}

void CellRunner::undo(LiveCell& cell) {
    if (cell.run.canBeUndone && link_.state() == RunState::Idle) {
        link_.undo();
        cell.run.wasUndone = true;
        withdrawUndo();
    }
}

void CellRunner::withdrawUndo() {
    for (const CellPtr& cell : notebook_.cells()) {
        if (std::exchange(cell->run.canBeUndone, false)) {
            notebook_.noteRun(*cell, false);
        }
    }
}

void CellRunner::emptyQueue() {
    for (const Waiting& waiting : std::exchange(queue_, {})) {
        if (waiting.cell != running_) {
            waiting.cell->state = LiveCell::State::Idle;
            notebook_.noteRun(*waiting.cell, false);
        }
    }
}

void CellRunner::submitNext() {
    while (!running_ && !queue_.empty()) {
        const auto [cell, part] = queue_.front();
        queue_.pop_front();
        cell->state = LiveCell::State::Idle;
        if (!cell->isCode() || notebook_.indexOf(cell.get()) < 0) {
            continue;
        }
        Submission submission{
            .code = part.value_or(cell->data.source), .origin = Origin::Cell, .language = notebook_.language()};
        if (submission.code.find_first_not_of(" \t\r\n") == std::string::npos) {
            const bool hadRun = std::exchange(cell->data.runNumber, {}).has_value();
            cell->data.outputs.clear();
            cell->run = {};
            notebook_.noteRun(*cell, hadRun);
            continue;
        }
        const std::int64_t number = notebook_.nextRunNumber();
        submission.title = "In [" + std::to_string(number) + "]";
        submission.scriptFile = notebook_.path().toStdString();
        submission.folder = notebook_.folder().toStdString();
        emit submitting(cell, submission, !part);
        submitted_ = link_.submit(submission);
        if (submitted_ == 0) {
            emptyQueue();
        } else {
            running_ = cell;
            cell->state = LiveCell::State::Running;
            cell->data.outputs.clear();
            cell->data.runNumber = number;
            cell->run = {.id = submitted_, .title = submission.title};
        }
        notebook_.noteRun(*cell, submitted_ != 0);
    }
}

void CellRunner::receive(SubmissionId from, const std::function<void(LiveCell&)>& change) {
    if (running_ && from == submitted_ && running_->run.id == from) {
        change(*running_);
        notebook_.noteRun(*running_, notebook_.indexOf(running_.get()) >= 0);
    }
}

void CellRunner::takeRows(const std::vector<WatchRow>& rows) {
    const std::vector<RunRecord>& records = link_.runs().records();
    const auto record = std::ranges::find(records, rows.front().run, &RunRecord::number);
    if (record == records.end()) {
        return;
    }
    receive(started_, [&](LiveCell& cell) {
        for (const WatchRow& row : rows) {
            CellCurve& curve = cell.run.curves[row.watch];
            if (curve.points.empty()) {
                const RunCurve& logged = record->curves.at(static_cast<std::size_t>(row.watch));
                curve.name = logged.place.empty()
                                 ? logged.name
                                 : tr("%1 in %2")
                                       .arg(QString::fromStdString(logged.name), QString::fromStdString(logged.place))
                                       .toStdString();
            }
            curve.points.append(static_cast<double>(row.step), row.values[0]);
        }
    });
}

void CellRunner::finish(const Submission& submission, const Outcome& outcome) {
    if (!running_ || submission.id != submitted_) {
        return;
    }
    const bool isQueuedAgain = std::ranges::count(queue_, running_, &Waiting::cell) > 0;
    running_->state = isQueuedAgain ? LiveCell::State::Queued : LiveCell::State::Idle;
    receive(submission.id, [&](LiveCell& cell) {
        if (!outcome.value.empty()) {
            cell.data.addValue(outcome.value);
        }
        if (outcome.error) {
            cell.data.addError(*outcome.error);
        }
        cell.run.outcome = outcome;
        cell.run.canBeUndone = outcome.stepsKept > 0 && outcome.canBeUndone;
    });
    const CellPtr cell = std::exchange(running_, {});
    notebook_.noteRun(*cell, false);
    if (outcome.ending != Outcome::Ending::Done) {
        emptyQueue();
    }
    emit finished(cell, outcome);
    submitNext();
}

} // namespace td
