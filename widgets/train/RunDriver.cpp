#include "widgets/train/RunDriver.h"

#include "engine/session/Annotations.h"
#include "engine/session/Workspace.h"
#include "engine/training/digits/OwnModel.h"
#include "engine/training/experiments/RunScript.h"
#include "widgets/controls/Confirmation.h"
#include "widgets/link/WorkspaceLink.h"
#include "widgets/train/ExperimentView.h"

namespace td {

RunDriver::RunDriver(WorkspaceLink& link, QWidget* page) : QObject(page), link_(link), page_(page) {
    connect(&link, &WorkspaceLink::started, this, [this](const Submission& submission) {
        if (stage_ == Stage::Submitted && submission.id == submitted_) {
            stage_ = Stage::UnderWay;
        }
    });
    connect(&link, &WorkspaceLink::runsChanged, this, [this] {
        if (stage_ == Stage::UnderWay && link_.runs().runUnderWay != 0) {
            shownRuns_[experiment_] = link_.runs().runUnderWay;
        }
        showRuns();
    });
    connect(&link, &WorkspaceLink::rowsArrived, this, [this](const std::vector<WatchRow>& rows) {
        if (stage_ == Stage::UnderWay && rows.front().run == shownRuns_[experiment_]) {
            view_->addRows(rows);
            emit progressed();
        }
    });
    connect(&link, &WorkspaceLink::finished, this, [this](const Submission& submission, const Outcome& outcome) {
        if (submission.id == submitted_) {
            finish(outcome);
        }
    });
}

void RunDriver::setView(ExperimentView* view, std::string experiment) {
    view_ = view;
    experiment_ = std::move(experiment);
    showRuns();
}

bool RunDriver::canContinue(const RunRecipe& wanted) const {
    const RunRecord* run = view_->overlay().current();
    return isIdle() && run && view_->latestStep() && td::canContinue(run->recipe, wanted) &&
           !findExperiment(experiment_).lengthKey.empty();
}

void RunDriver::start(const RunRecipe& wanted, bool paused) {
    prepare([wanted](const Workspace& workspace) { return scriptOfRun(wanted, workspace.dataSummary()); }, paused);
}

void RunDriver::goOn(const RunRecipe& wanted, bool paused) {
    prepare([wanted, number = shownRuns_[experiment_]](
                const Workspace& workspace) { return prepareContinuation(workspace, number, wanted); },
            paused);
}

void RunDriver::prepare(std::function<Submission(const Workspace&)> write, bool paused) {
    if (!isIdle()) {
        return;
    }
    setStage(Stage::Preparing);
    link_.ask(
        this, "start",
        [write = std::move(write), paused](const Workspace& workspace) {
            Submission script = write(workspace);
            script.code = withoutPrintedResults(script.code);
            script.startsPaused = paused;
            return std::pair(script, ownVariablesLostTo(workspace, script));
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
    submitted_ = link_.submit(script);
    shownRuns_[experiment_] = script.plan.continuedRun;
    setStage(submitted_ != 0 ? Stage::Submitted : Stage::Idle);
    showRuns();
}

void RunDriver::change(const ExperimentSettings& settings) {
    RunRecipe wanted = view_->plan().recipe;
    for (const ExperimentParameter& parameter : findExperiment(experiment_).parameters) {
        if (parameter.isLive) {
            wanted.settings[parameter.key] = settings.at(parameter.key);
        }
    }
    link_.adjust(
        this, "change",
        [wanted](const Workspace&, Annotations& annotations) { return changeRun(annotations.runs, wanted); },
        [this](bool isNew) {
            if (isNew && isUnderWay()) {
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
    view_->begin({});
    showRuns();
    emit changed();
}

void RunDriver::forgetEarlierRuns() {
    link_.adjust(
        this, nullptr,
        [experiment = experiment_, kept = shownRuns_[experiment_]](const Workspace&, Annotations& annotations) {
            annotations.runs.forget(experiment, kept);
            return true;
        },
        [this](bool) { emit link_.edited(); });
}

void RunDriver::finish(const Outcome& outcome) {
    if (std::exchange(stage_, Stage::Idle) != Stage::Resetting) {
        view_->ended(outcome);
        emit ended(outcome);
    }
    showRuns();
    emit changed();
}

void RunDriver::setStage(Stage stage) {
    stage_ = stage;
    emit changed();
}

void RunDriver::showRuns() {
    if (experiment_.empty()) {
        return;
    }
    int& shown = shownRuns_[experiment_];
    const RunRecord* run = link_.runs().find(shown);
    const bool isLost =
        isIdle() && shown != 0 && !(run && run->isOfThisSession && run->recipe.experiment == experiment_);
    if (isLost) { // another workspace has been opened
        shown = 0;
        view_->begin({});
    }
    view_->showRuns(link_.runs().outlinesOf(experiment_), shown);
    isLost ? emit runLost() : emit changed();
}

} // namespace td
