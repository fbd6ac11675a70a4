#include "widgets/train/TrainPage.h"

#include "engine/workspace/Workspace.h"
#include "widgets/common/Confirmation.h"
#include "widgets/common/Layouts.h"
#include "widgets/common/Wording.h"
#include "widgets/link/WorkspaceLink.h"
#include "widgets/train/RunBar.h"
#include "widgets/train/ScriptDialog.h"
#include "widgets/train/SettingsCard.h"
#include "widgets/train/SettingsForm.h"

#include <QStackedWidget>

#include <algorithm>

namespace td {

TrainPage::TrainPage(WorkspaceLink& link, QWidget* parent)
    : Page(parent), link_(link), settings_(new SettingsCard(link)), bar_(new RunBar), views_(new QStackedWidget) {
    for (const Experiment& each : experiments()) {
        views_->addWidget(makeExperimentView(each.name, link));
    }
    auto* right = new QVBoxLayout;
    right->addWidget(bar_);
    right->addWidget(views_, 1);
    auto* layout = flushLayout<QHBoxLayout>(this, cardGap);
    layout->addWidget(settings_);
    layout->addLayout(right, 1);
    connectControls();
    connectWorkspace();
    showExperiment();
}

void TrainPage::connectControls() {
    connect(settings_, &SettingsCard::experimentChanged, this, &TrainPage::showExperiment);
    connect(settings_, &SettingsCard::edited, this, &TrainPage::prepareScript);
    connect(settings_, &SettingsCard::speedChanged, this, &TrainPage::applySpeed);
    connect(settings_, &SettingsCard::codeRequested, this, &TrainPage::showCode);
    connect(settings_, &SettingsCard::dataFailed, &bar_->message(), &MessageLabel::showError);
    connect(bar_, &RunBar::mainClicked, this, [this] {
        if (stage_ == Stage::Idle) {
            start(false);
        } else if (link_.state() == RunState::Paused) {
            link_.resume();
        } else {
            link_.pause();
        }
    });
    connect(bar_, &RunBar::stepClicked, this, [this] { stage_ == Stage::Idle ? start(true) : link_.step(); });
    connect(bar_, &RunBar::stopClicked, &link_, &WorkspaceLink::stop);
    connect(bar_, &RunBar::resetClicked, this, &TrainPage::reset);
}

void TrainPage::connectWorkspace() {
    connect(&link_, &WorkspaceLink::dialectChanged, this, &TrainPage::prepareScript);
    connect(&link_, &WorkspaceLink::deviceChanged, this, &TrainPage::prepareScript);
    connect(&link_, &WorkspaceLink::dataChanged, this, [this] { stage_ == Stage::Idle ? showExperiment() : void(); });
    connect(&link_, &WorkspaceLink::stateChanged, this, &TrainPage::showStage);
    connect(&link_, &WorkspaceLink::started, this, [this](const Submission& submission) {
        if (stage_ == Stage::Submitted && submission.origin == Origin::Experiment) {
            stage_ = Stage::UnderWay;
        }
    });
    connect(&link_, &WorkspaceLink::rowsArrived, this, [this](const std::vector<WatchRow>& rows) {
        if (stage_ == Stage::UnderWay) {
            view().addRows(rows);
            bar_->showProgressOf(view());
            applySpeed();
        }
    });
    connect(&link_, &WorkspaceLink::diverged, this, [this](const Text& why) {
        if (stage_ == Stage::UnderWay) {
            hasDiverged_ = true;
            bar_->message().showWarning(worded(why) + ' ' + tr("Stop or Reset unlocks the settings."));
        }
    });
    connect(&link_, &WorkspaceLink::finished, this, [this](const Submission& submission, const Outcome& outcome) {
        if (stage_ >= Stage::Submitted && submission.origin == Origin::Experiment) {
            finish(outcome);
        }
    });
}

std::vector<Exportable> TrainPage::exportables() {
    return view().latestStep() ? view().exportables() : std::vector<Exportable>();
}

bool TrainPage::openView(const QString& name) {
    const auto& all = experiments();
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const Experiment& each) { return each.name == name.toStdString(); });
    if (found != all.end() && stage_ == Stage::Idle) {
        settings_->choose(static_cast<std::size_t>(found - all.begin()));
    } else if (found != all.end() && &*found != &experiment()) {
        bar_->message().showWarning(tr("Stop this run to go on to “%1”.").arg(worded(found->title)));
    }
    return found != all.end();
}

const Experiment& TrainPage::experiment() const {
    return experiments()[settings_->chosen()];
}

ExperimentView& TrainPage::view() const {
    return *static_cast<ExperimentView*>(views_->currentWidget());
}

ExperimentSettings TrainPage::chosenSettings() const {
    ExperimentSettings settings = settings_->form().settings();
    settings["device"] = link_.device().isCpu() ? "cpu" : "cuda";
    return settings;
}

void TrainPage::showExperiment() {
    views_->setCurrentIndex(static_cast<int>(settings_->chosen()));
    bar_->message().showNote(worded(experiment().summary));
    bar_->showProgressOf(view());
    prepareScript();
}

void TrainPage::prepareScript() {
    if (stage_ == Stage::Idle) {
        try {
            script_ = prepareExperiment(experiment(), link_.dialect(), chosenSettings(), link_.data());
            settings_->form().showProblem(std::nullopt);
        } catch (const Error& error) {
            script_.reset();
            settings_->form().showProblem(error);
        }
    }
    if (scriptDialog_ && script_) {
        scriptDialog_->setScript(experiment(), *script_);
    }
    showStage();
}

void TrainPage::showStage() {
    using Phase = RunBar::Phase;
    Phase phase = script_ && stage_ == Stage::Idle ? Phase::Ready : Phase::Unready;
    if (stage_ == Stage::Submitted || stage_ == Stage::UnderWay) {
        phase = link_.state() == RunState::Paused ? Phase::Paused : Phase::Running;
    } else if (link_.state() != RunState::Idle) {
        phase = Phase::OtherCodeRuns;
    }
    bar_->setPhase(phase, view().latestStep().has_value());
    settings_->setLocked(stage_ != Stage::Idle);
    settings_->setHasCode(script_.has_value());
}

void TrainPage::showCode() {
    scriptDialog_ = scriptDialog_ ? scriptDialog_ : new ScriptDialog(link_, this);
    scriptDialog_->setScript(experiment(), *script_);
    scriptDialog_->show();
    scriptDialog_->raise();
}

void TrainPage::start(bool paused) {
    stage_ = Stage::Preparing;
    showStage();
    link_.ask(
        this, "start",
        // Prepared anew over there, where the data in use cannot be out of date.
        [chosen = &experiment(), dialect = link_.dialect(), settings = chosenSettings(), paused](Workspace& workspace) {
            Submission script = prepareExperiment(*chosen, dialect, settings, workspace.dataSummary());
            script.startsPaused = paused;
            return std::pair(script, workspace.ownVariablesReplacedBy(script.code));
        },
        [this](const std::pair<Submission, std::vector<std::string>>& answer) {
            stage_ = Stage::Idle;
            confirmReplacing(this, answer.second, [this, script = answer.first] { submit(script); });
            prepareScript();
        },
        [this](const Error& error) {
            stage_ = Stage::Idle;
            bar_->message().showError(error);
            prepareScript();
        });
}

void TrainPage::submit(const Submission& script) {
    stage_ = Stage::Submitted;
    script_ = script;
    view().begin(script.plan);
    applySpeed();
    if (link_.submit(script)) {
        hasDiverged_ = false;
        bar_->showProgressOf(view());
        bar_->message().showNote(worded(experiment().summary));
    } else {
        stage_ = Stage::Idle;
    }
    prepareScript();
}

// A watchable run takes about ten seconds, and lingers on its first steps, where a model changes most.
void TrainPage::applySpeed() {
    double seconds = 0;
    if (stage_ >= Stage::Submitted && settings_->isWatchable()) {
        const auto step = static_cast<double>(view().latestStep().value_or(0));
        const double evenPace = std::min(0.2, 10 / static_cast<double>(script_->plan.lastStep + 1));
        seconds = std::max(evenPace, 0.1 * (1 - step / 80));
    }
    link_.setSecondsPerStep(seconds);
}

void TrainPage::reset() {
    if (stage_ >= Stage::Submitted) {
        stage_ = Stage::Resetting;
        link_.stop();
    }
    view().begin({});
    showExperiment();
}

void TrainPage::finish(const Outcome& outcome) {
    const bool wasReset = std::exchange(stage_, Stage::Idle) == Stage::Resetting;
    applySpeed();
    if (outcome.ending == Outcome::Ending::Failed && outcome.error) {
        bar_->message().showError(*outcome.error);
    } else if (!wasReset && hasDiverged_) {
        bar_->message().showWarning(tr("This run diverged. Lower the learning rate and press Start."));
    } else if (!wasReset) {
        bar_->message().showNote(outcome.ending == Outcome::Ending::Done
                                     ? tr("Finished. The results are in the workspace.")
                                     : tr("Stopped. What it had reached is in the workspace."));
    }
    prepareScript();
}

} // namespace td
