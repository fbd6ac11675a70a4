#include "widgets/train/RunDriver.h"

#include "engine/session/Workspace.h"
#include "engine/training/experiments/RunScript.h"
#include "widgets/controls/Confirmation.h"
#include "widgets/link/WorkspaceLink.h"
#include "widgets/train/ExperimentView.h"

#include <algorithm>

namespace td {
namespace {

struct LoggedRuns {
    std::vector<RunRecord> runs;
    int underWay = 0;
    bool awaitsChange = false;
};

} // namespace

RunDriver::RunDriver(WorkspaceLink& link, QWidget* page) : QObject(page), link_(link), page_(page) {
    connect(&link, &WorkspaceLink::started, this, [this](const Submission& submission) {
        if (stage_ == Stage::Submitted && submission.origin == Origin::Experiment) {
            stage_ = Stage::UnderWay;
        }
    });
    connect(&link, &WorkspaceLink::rowsArrived, this, [this](const std::vector<WatchRow>& rows) {
        if (stage_ == Stage::UnderWay) {
            view_->addRows(rows);
            emit progressed();
            awaitsChange_ ? fetchRuns() : void();
        }
    });
    connect(&link, &WorkspaceLink::finished, this, [this](const Submission& submission, const Outcome& outcome) {
        if (stage_ >= Stage::Submitted && submission.origin == Origin::Experiment) {
            finish(outcome);
        }
    });
    // Another workspace may have been opened.
    connect(&link, &WorkspaceLink::variablesChanged, this, [this] {
        if (link_.state() == RunState::Idle) {
            fetchRuns();
        }
    });
}

void RunDriver::setView(ExperimentView* view, std::string experiment) {
    view_ = view;
    experiment_ = std::move(experiment);
    fetchRuns();
}

bool RunDriver::canContinue(const RunRecipe& wanted) const {
    const RunRecord* run = view_->overlay().current();
    return isIdle() && run && view_->latestStep() && td::canContinue(run->recipe, wanted) &&
           !findExperiment(experiment_).lengthKey.empty();
}

void RunDriver::start(const RunRecipe& wanted, bool paused) {
    prepare([wanted](Workspace& workspace) { return scriptOfRun(wanted, workspace.dataSummary()); }, paused);
}

void RunDriver::goOn(const RunRecipe& wanted, bool paused) {
    prepare([wanted, number = shownRuns_[experiment_]](
                Workspace& workspace) { return prepareContinuation(workspace, number, wanted); },
            paused);
}

void RunDriver::prepare(std::function<Submission(Workspace&)> write, bool paused) {
    if (!isIdle()) {
        return;
    }
    setStage(Stage::Preparing);
    link_.ask(
        this, "start",
        [write = std::move(write), paused](Workspace& workspace) {
            Submission script = write(workspace);
            script.startsPaused = paused;
            return std::pair(script, workspace.ownVariablesReplacedBy(script.code));
        },
        [this](const std::pair<Submission, std::vector<std::string>>& answer) {
            stage_ = Stage::Idle;
            confirmReplacing(page_, answer.second, [this, script = answer.first] { submit(script); });
            emit changed();
        },
        [this](const Error& error) {
            setStage(Stage::Idle);
            emit failed(error);
        });
}

void RunDriver::submit(const Submission& script) {
    if (!isIdle() || script.plan.recipe.experiment != experiment_) { // a lesson has moved on meanwhile
        return;
    }
    stage_ = Stage::Submitted;
    view_->begin(script.plan);
    emit began(script);
    const bool isTaken = link_.submit(script);
    shownRuns_[experiment_] = script.plan.continuedRun;
    awaitsNumber_ = isTaken;
    setStage(isTaken ? Stage::Submitted : Stage::Idle);
    fetchRuns();
}

void RunDriver::change(const ExperimentSettings& settings) {
    RunRecipe wanted = view_->plan().recipe;
    for (const ExperimentParameter& parameter : findExperiment(experiment_).parameters) {
        if (parameter.isLive) {
            wanted.settings[parameter.key] = settings.at(parameter.key);
        }
    }
    link_.ask(
        this, "change", [wanted](Workspace& workspace) { return changeRun(workspace, wanted); },
        [this](bool isNew) {
            if (isNew && isUnderWay()) {
                awaitsChange_ = true;
                fetchRuns();
                emit changeAccepted();
            }
        });
}

void RunDriver::reset() {
    if (stage_ >= Stage::Submitted) {
        stage_ = Stage::Resetting;
        link_.stop();
    }
    shownRuns_.erase(experiment_);
    awaitsNumber_ = false;
    view_->begin({});
    fetchRuns();
    emit changed();
}

void RunDriver::forgetEarlierRuns() {
    link_.ask(
        this, nullptr,
        [experiment = experiment_, kept = shownRuns_[experiment_]](Workspace& workspace) {
            workspace.runs().forget(experiment, kept);
            return true;
        },
        [this](bool) {
            emit link_.edited();
            fetchRuns();
        });
}

void RunDriver::finish(const Outcome& outcome) {
    if (std::exchange(stage_, Stage::Idle) != Stage::Resetting) {
        view_->ended(outcome);
        emit ended(outcome);
    }
    fetchRuns();
    emit changed();
}

void RunDriver::setStage(Stage stage) {
    stage_ = stage;
    emit changed();
}

// One question at a time: a newer one would cancel the older, and during a run none would ever be answered.
void RunDriver::fetchRuns() {
    fetchesAgain_ = isFetching_;
    if (experiment_.empty() || std::exchange(isFetching_, true)) {
        return;
    }
    link_.ask(
        this, nullptr,
        [experiment = experiment_](Workspace& workspace) {
            const RunLog& log = workspace.runs();
            return LoggedRuns{log.outlinesOf(experiment), log.runUnderWay, log.wantedChange.has_value()};
        },
        [this](LoggedRuns answer) {
            isFetching_ = false;
            if (fetchesAgain_ && !(awaitsChange_ && !awaitsNumber_ && isUnderWay())) {
                fetchRuns();
                return;
            }
            if (std::exchange(awaitsNumber_, false)) {
                shownRuns_[experiment_] = answer.underWay;
            }
            const auto isShown = [&](const RunRecord& run) {
                return run.number == shownRuns_[experiment_] && run.isOfThisSession;
            };
            if (isIdle() && shownRuns_[experiment_] != 0 && std::ranges::none_of(answer.runs, isShown)) {
                shownRuns_.erase(experiment_);
                view_->begin({});
                emit runLost();
            }
            awaitsChange_ = answer.awaitsChange;
            view_->showRuns(std::move(answer.runs), shownRuns_[experiment_]);
            emit changed();
            fetchesAgain_ ? fetchRuns() : void();
        },
        [this](const Error& error) {
            isFetching_ = false;
            if (error.className == "KeyboardInterrupt") { // Stop was meant for the run
                fetchRuns();
            }
        });
}

} // namespace td
