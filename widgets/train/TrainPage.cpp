#include "widgets/train/TrainPage.h"

#include "engine/training/experiments/RunScript.h"
#include "widgets/code/CodeInbox.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Rail.h"
#include "widgets/controls/SteadyBox.h"
#include "widgets/controls/Wording.h"
#include "widgets/link/WorkspaceLink.h"
#include "widgets/train/OutdatedNote.h"
#include "widgets/train/RunBar.h"
#include "widgets/train/RunDriver.h"
#include "widgets/train/ScriptDialog.h"
#include "widgets/train/SettingsCard.h"
#include "widgets/train/SettingsForm.h"
#include "widgets/train/data/DataBrowser.h"
#include "widgets/train/ownloop/OwnLoopView.h"

#include <QEvent>
#include <QStackedWidget>

#include <algorithm>

namespace td {

TrainPage::TrainPage(WorkspaceLink& link, QWidget* parent)
    : Page(parent), link_(link), settings_(new SettingsCard(link)), rail_(new Rail(tr("Settings"), "settingsRail")),
      bar_(new RunBar), outdated_(new OutdatedNote(link, this)), views_(new QStackedWidget),
      ownLoop_(new OwnLoopView(link)), driver_(new RunDriver(link, this)) {
    views_->addWidget(ownLoop_);
    auto* right = new QVBoxLayout;
    right->addWidget(new SteadyBox(bar_));
    right->addWidget(outdated_);
    right->addWidget(views_, 1);
    auto* layout = flushLayout<QHBoxLayout>(this, cardGap);
    layout->addWidget(rail_);
    layout->addWidget(settings_);
    rail_->hide();
    layout->addLayout(right, 1);
    connectSettings();
    connectButtons();
    connectRun();
    showExperiment();
}

void TrainPage::connectSettings() {
    connect(rail_, &Rail::clicked, this, [this] { showSettings(true); });
    connect(settings_, &SettingsCard::foldWanted, this, [this] { showSettings(false); });
    connect(settings_, &SettingsCard::experimentChanged, this, &TrainPage::showExperiment);
    connect(settings_, &SettingsCard::edited, this, [this] {
        wasEditedSinceRun_ = driver_->isIdle();
        prepareScript();
    });
    connect(settings_, &SettingsCard::committed, this, [this] {
        if (driver_->isUnderWay() && next_) {
            driver_->change(next_->plan.recipe.settings);
        }
    });
    connect(settings_, &SettingsCard::pointsReplaced, this, [this] {
        if (settings_->experiment() && !settings_->experiment()->usesDigits) {
            reset();
        }
    });
    connect(settings_, &SettingsCard::speedChanged, this, &TrainPage::applySpeed);
    connect(settings_, &SettingsCard::codeRequested, this, &TrainPage::showCode);
    connect(settings_, &SettingsCard::notebookRequested, this, &TrainPage::openAsNotebook);
    connect(settings_, &SettingsCard::browsingChanged, this, &TrainPage::showBrowser);
    connect(settings_, &SettingsCard::dataFailed, this, [this](const Error& error) {
        settings_->setBrowsing(false);
        bar_->message().showError(error);
    });
    connect(&link_, &WorkspaceLink::dialectChanged, this, &TrainPage::prepareScript);
    connect(&link_, &WorkspaceLink::deviceChanged, this, &TrainPage::prepareScript);
    connect(&link_, &WorkspaceLink::dataChanged, this, [this] {
        for (const auto& [name, each] : experimentViews_) {
            if (findExperiment(name).usesDigits && each->latestStep()) { // its run cannot go on with other data
                each->begin({});
                outdated_->forget(name);
            }
        }
        driver_->isIdle() ? showExperiment() : void();
    });
}

void TrainPage::connectButtons() {
    connect(bar_, &RunBar::mainClicked, this, [this] {
        if (!isRunning()) {
            driver_->start(next_->plan.recipe, false);
        } else if (link_.state() == RunState::Paused) {
            settings_->commit();
            link_.resume();
        } else {
            link_.pause();
        }
    });
    connect(bar_, &RunBar::continueClicked, this, [this] { driver_->goOn(next_->plan.recipe, false); });
    connect(bar_, &RunBar::stepClicked, this, &TrainPage::step);
    connect(bar_, &RunBar::backClicked, this, [this] {
        isRunning() ? link_.pause() : void();
        view().lookAtStep(-1);
    });
    connect(bar_, &RunBar::stopClicked, &link_, &WorkspaceLink::stop);
    connect(bar_, &RunBar::resetClicked, this, &TrainPage::reset);
    connect(bar_, &RunBar::forgetClicked, this,
            [this] { settings_->experiment() ? driver_->forgetEarlierRuns() : ownLoop_->forgetEarlierRuns(); });
}

void TrainPage::connectRun() {
    connect(&link_, &WorkspaceLink::stateChanged, this, &TrainPage::showStage);
    connect(ownLoop_, &ExperimentView::readoutsChanged, this, &TrainPage::showStage);
    connect(driver_, &RunDriver::changed, this, &TrainPage::showStage);
    connect(driver_, &RunDriver::failed, &bar_->message(), &MessageLabel::showError);
    connect(driver_, &RunDriver::runLost, this, &TrainPage::showExperiment);
    connect(driver_, &RunDriver::ended, this, &TrainPage::showEnd);
    connect(driver_, &RunDriver::began, this, [this](const Submission& script) {
        hasDiverged_ = wasEditedSinceRun_ = false;
        isCatchingUp_ = script.plan.continuedRun != 0;
        bar_->message().showNote(isCatchingUp_ ? tr("Returning to where the run ended…")
                                               : worded(settings_->experiment()->summary));
        applySpeed();
    });
    connect(driver_, &RunDriver::progressed, this, [this] {
        if (std::exchange(isCatchingUp_, false)) {
            bar_->message().showNote(tr("Going on from where the run ended."));
        }
        bar_->showProgressOf(view());
        applySpeed();
    });
    connect(driver_, &RunDriver::changeAccepted, this, [this] {
        bar_->message().showNote(tr("Changed from the next step on. The plot marks it, and the code keeps it."));
    });
    connect(&link_, &WorkspaceLink::diverged, this, [this](const Text& why) {
        if (driver_->isUnderWay()) {
            hasDiverged_ = true;
            bar_->message().showWarning(worded(why) + ' ' + tr("Stop or Reset unlocks the settings."));
        }
    });
}

bool TrainPage::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        applySpeed();
    }
    return Page::event(event);
}

std::vector<Exportable> TrainPage::exportables() {
    if (settings_->isBrowsing()) {
        return browser_->exportables();
    }
    std::vector<Exportable> all = view().latestStep() ? view().exportables() : std::vector<Exportable>();
    if (const std::optional<Submission> ran = scriptOfShownRun(); ran || next_) {
        all.push_back(scriptExport(link_, ran ? *ran : *next_));
    }
    return all;
}

bool TrainPage::openView(const QString& name) {
    if (name == "data" && !(settings_->experiment() && settings_->experiment()->usesDigits)) {
        openView("nearest-neighbour"); // whose settings choose the data
    }
    settings_->setBrowsing(name == "data" && settings_->experiment() && settings_->experiment()->usesDigits);
    if (name == "data") {
        return true;
    }
    const auto& all = experiments();
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const Experiment& each) { return each.name == name.toStdString(); });
    if (found == all.end() && name != "own-loop") {
        return view().showView(name);
    }
    const Experiment* wanted = found == all.end() ? nullptr : &*found;
    if (driver_->isIdle()) {
        settings_->choose(wanted);
    } else if (wanted != settings_->experiment()) {
        bar_->message().showWarning(
            tr("Stop this run to go on to “%1”.").arg(wanted ? worded(wanted->title) : tr("Your own loop")));
    }
    return true;
}

void TrainPage::offerToTrain(const std::string& model) {
    openView("digits-network");
    if (viewName() == "digits-network") {
        useSettings({{"model", "own"}, {"own", model}});
    }
}

bool TrainPage::fillWith(QWidget* widget) {
    isFilled_ = widget != nullptr;
    view().showView(widget);
    showSettings(!isFilled_ && !isInLesson_);
    shareRoom();
    return true;
}

void TrainPage::setInLesson(bool isInLesson) {
    isInLesson_ = isInLesson;
    showSettings(!isFilled_ && !isInLesson_);
    shareRoom();
}

void TrainPage::shareRoom() {
    using Cards = ViewDeck::Cards;
    view().limitTo(isFilled_ ? Cards::One : isInLesson_ ? Cards::Two : Cards::Any);
}

void TrainPage::showSettings(bool isShown) {
    settings_->setVisible(isShown);
    rail_->setVisible(!isShown);
}

QString TrainPage::viewName() const {
    return settings_->experiment() ? QString::fromStdString(settings_->experiment()->name) : "own-loop";
}

void TrainPage::takeOver(const TrainPage& old) {
    for (const auto& [name, shown] : old.experimentViews_) {
        viewOf(name)->takeOver(*shown);
    }
    driver_->takeOver(*old.driver_);
    outdated_->takeOver(*old.outdated_);
    settings_->takeOver(*old.settings_);
    wasEditedSinceRun_ = old.wasEditedSinceRun_;
    showSettings(old.isFilled_ ? !isInLesson_ : old.rail_->isHidden());
    showExperiment();
}

ExperimentView* TrainPage::viewOf(const std::string& experiment) {
    ExperimentView*& made = experimentViews_[experiment];
    if (!made) {
        made = makeExperimentView(experiment, link_);
        views_->addWidget(made);
        connect(made, &ExperimentView::settingsWanted, this, &TrainPage::useSettings);
        connect(made, &ExperimentView::readoutsChanged, this, [this] { bar_->showProgressOf(view()); });
        connect(made, &ExperimentView::noted, &bar_->message(), &MessageLabel::showNote);
    }
    return made;
}

ExperimentView& TrainPage::view() const {
    return *static_cast<ExperimentView*>(views_->currentWidget());
}

bool TrainPage::isRunning() const {
    return settings_->experiment() ? driver_->isUnderWay() : link_.state() != RunState::Idle;
}

void TrainPage::showExperiment() {
    const Experiment* experiment = settings_->experiment();
    ExperimentView* chosen = experiment ? viewOf(experiment->name) : ownLoop_;
    views_->setCurrentWidget(chosen);
    shareRoom();
    outdated_->setExperiment(experiment);
    driver_->setView(chosen, experiment ? experiment->name : "");
    bar_->message().showNote(experiment ? worded(experiment->summary)
                                        : tr("Plots the watched variables of the code that you run in the console."));
    applySpeed();
    prepareScript();
}

void TrainPage::prepareScript() {
    next_.reset();
    if (const Experiment* experiment = settings_->experiment()) {
        ExperimentSettings settings = settings_->form().settings();
        settings["device"] = link_.device().isCpu() ? "cpu" : "cuda";
        try {
            next_ = prepareExperiment(*experiment, link_.dialect(), settings, link_.data());
            settings_->form().showProblem(std::nullopt);
        } catch (const Error& error) {
            settings_->form().showProblem(error);
        }
    }
    if (next_ && driver_->isIdle()) {
        const auto [x, y] = settings_->columnNames();
        view().nameColumns(x, y);
        view().showNext(next_->plan.recipe,
                        view().latestStep() && canContinue(view().plan().recipe, next_->plan.recipe));
    }
    showStage();
}

void TrainPage::showStage() {
    using Phase = RunBar::Phase;
    Phase phase = next_ ? Phase::Ready : Phase::Unready;
    if (isRunning()) {
        phase = link_.state() == RunState::Paused ? Phase::Paused : Phase::Running;
    } else if (link_.state() != RunState::Idle) {
        phase = Phase::OtherCodeRuns;
    }
    bar_->setPhase(phase, view(), phase == Phase::Ready && driver_->canContinue(next_->plan.recipe));
    bar_->showProgressOf(view());
    settings_->setLocked(!driver_->isIdle());
    settings_->setHasCode(next_ || (settings_->experiment() && view().latestStep()));
    if (scriptDialog_ && scriptDialog_->isVisible()) {
        scriptDialog_->setScripts(scriptOfShownRun(), next_);
    }
}

void TrainPage::showEnd(const Outcome& outcome) {
    outdated_->remember(*settings_->experiment());
    applySpeed();
    if (outcome.ending == Outcome::Ending::Failed && outcome.error) {
        bar_->message().showError(*outcome.error);
    } else if (hasDiverged_) {
        bar_->message().showWarning(tr("This run diverged. Lower the learning rate and press Start."));
    } else {
        bar_->message().showNote(outcome.ending == Outcome::Ending::Done
                                     ? tr("Finished. The results are in the workspace.")
                                     : tr("Stopped. What it had reached is in the workspace."));
    }
}

void TrainPage::showCode() {
    scriptDialog_ = scriptDialog_ ? scriptDialog_ : new ScriptDialog(link_, this);
    scriptDialog_->setScripts(scriptOfShownRun(), next_);
    scriptDialog_->present(wasEditedSinceRun_);
}

// The script that the pictures show, with a cell for each part that it marks.
void TrainPage::openAsNotebook() {
    const std::optional<Submission> ran = scriptOfShownRun();
    const std::string code = (ran && !(wasEditedSinceRun_ && next_) ? ran : next_).value_or(Submission()).code;
    for (bool isFirst = true; const QString& part : QString::fromStdString(code).split("\n# %%")) {
        CodeInbox::send(*this, std::exchange(isFirst, false) ? part : '#' + part);
    }
}

void TrainPage::showBrowser() {
    if (!browser_) {
        browser_ = new DataBrowser(link_);
        static_cast<QBoxLayout*>(layout()->itemAt(layout()->count() - 1)->layout())->addWidget(browser_, 1);
    }
    views_->setVisible(!settings_->isBrowsing());
    bar_->parentWidget()->setVisible(!settings_->isBrowsing() || isRunning());
    browser_->setVisible(settings_->isBrowsing());
}

std::optional<Submission> TrainPage::scriptOfShownRun() const {
    const RunRecord* run = view().overlay().current();
    if (!settings_->experiment() || !run || !view().latestStep()) {
        return std::nullopt;
    }
    RunRecipe recipe = run->recipe;
    if (!run->isComplete && !isRunning() && recipe.settings.contains("steps")) {
        recipe.settings["steps"] = std::to_string(*view().latestStep());
    }
    try {
        return scriptOfRun(recipe, link_.data());
    } catch (const Error&) { // the log came from a file, and does not suit the experiment
        return std::nullopt;
    }
}

void TrainPage::step() {
    if (view().lookAtStep(1)) {
        return;
    }
    if (isRunning()) {
        settings_->commit();
        link_.step();
    } else if (driver_->canContinue(next_->plan.recipe)) {
        driver_->goOn(next_->plan.recipe, true);
    } else {
        driver_->start(next_->plan.recipe, true);
    }
}

void TrainPage::reset() {
    settings_->experiment() ? driver_->reset() : ownLoop_->reset();
    outdated_->forget(viewName().toStdString());
    showExperiment();
}

void TrainPage::useSettings(const ExperimentSettings& settings) {
    if (!settings_->form().set(settings)) {
        bar_->message().showWarning(tr("That cannot change during a run. Press Stop or Reset first."));
    }
}

// A watchable run takes about ten seconds, and lingers on its first steps, where a model changes most.
void TrainPage::applySpeed() {
    double seconds = 0;
    if (settings_->isWatchable() && driver_->isUnderWay()) {
        const auto step = static_cast<double>(view().latestStep().value_or(0));
        const double evenPace = std::min(0.2, 10 / static_cast<double>(view().plan().lastStep + 1));
        seconds = std::max(evenPace, 0.1 * (1 - step / 80));
    } else if (settings_->isWatchable() && !settings_->experiment() && isVisible()) {
        seconds = 0.03;
    }
    link_.setSecondsPerStep(seconds);
}

} // namespace td
