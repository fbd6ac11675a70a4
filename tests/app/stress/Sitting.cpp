#include "tests/app/stress/Sitting.h"

#include "app/window/MainWindow.h"
#include "app/window/document/Document.h"
#include "app/window/worker/Worker.h"
#include "tests/app/stress/Trail.h"

#include <QApplication>
#include <QThread>

namespace td::test {
namespace {

constexpr int millisecondsForAnswers = 150;
constexpr int millisecondsForStop = 120'000;

bool isMainWindowOpen() {
    return std::ranges::any_of(QApplication::topLevelWidgets(), [](QWidget* window) {
        return qobject_cast<MainWindow*>(window) && window->isVisible();
    });
}

} // namespace

QStringList Sitting::run(int actions) {
    trail::start();
    wantedActions_ = actions;
    while (actions_ < wantedActions_) {
        useProgramUntilClosed();
    }
    return faults_.all();
}

QString Sitting::summary() const {
    return QString("%1 actions (%2 while code ran) on %3 different controls, in %4 starts")
        .arg(actions_)
        .arg(actionsDuringRuns_)
        .arg(user_.controlsUsed())
        .arg(starts_);
}

void Sitting::useProgramUntilClosed() {
    trail::note("start the program");
    ++starts_;
    Worker worker;
    Document document(worker, sandbox_.settingsFolder() + "/autosave");
    MainWindow window(document, sandbox_.settingsFolder());
    window.restoreLayout();
    window.useRememberedData();
    document.lookAround(sandbox_.settingsFolder());
    window.show();
    connect(&worker, &Worker::finished, this, [this](const Submission&, const Outcome& outcome) {
        if (outcome.error && outcome.error->className == "SystemError") {
            faults_.add(outcome.error->what());
        }
    });
    worker_ = &worker;
    isStopping_ = false;
    QTimer::singleShot(0, worker_, [this] { takeTurn(); });
    loop_.exec();
    trail::note("end the program");
}

// A click that opens a menu may not return until the menu closes, so the next turn is booked first.
void Sitting::takeTurn() {
    const int level = QThread::currentThread()->loopLevel();
    const bool waits = level == movingAtLevel_ || isWaiting();
    QTimer::singleShot(waits ? 1 : 0, worker_, [this] { takeTurn(); });
    if (waits) {
        return;
    }
    if (hands_.areBusy()) {
        const int outerLevel = std::exchange(movingAtLevel_, level);
        hands_.makeNextMovement();
        movingAtLevel_ = outerLevel;
    } else if (std::exchange(hasActed_, false)) {
        // Often the next action comes before the answers to this one.
        if (dice_.chance(70)) {
            patience_.setRemainingTime(millisecondsForAnswers);
            waitForAnswers(3);
        }
    } else if (level > 1 || (actions_ < wantedActions_ && isMainWindowOpen())) {
        beginAction();
    } else {
        loop_.quit();
    }
}

bool Sitting::isWaiting() {
    if (!isStopping_) {
        return !patience_.hasExpired();
    }
    if (worker_->state() == RunState::Idle) {
        isStopping_ = false;
        patience_.setRemainingTime(0);
    } else if (patience_.hasExpired()) {
        qFatal("the code did not stop");
    }
    return isStopping_;
}

void Sitting::beginAction() {
    faults_.readScreen();
    const bool isRunning = worker_->state() != RunState::Idle;
    actionsInThisRun_ = isRunning ? actionsInThisRun_ + 1 : 0;
    if (actionsInThisRun_ > 15 && dice_.chance(5)) {
        stopLongRun();
        return;
    }
    if (const QString action = user_.act(); !action.isEmpty()) {
        trail::note(QString("%1%2 %3").arg(++actions_).arg(isRunning ? '*' : ':').arg(action));
        actionsDuringRuns_ += isRunning;
        hasActed_ = true;
    }
}

// An answer may lead to another question.
void Sitting::waitForAnswers(int rounds) {
    if (rounds == 0) {
        patience_.setRemainingTime(dice_.chance(15) ? 60 : 0); // for what is drawn or asked after a delay
        return;
    }
    const auto next = [this, rounds, action = actions_](const auto&) {
        if (action == actions_ && !isStopping_) {
            waitForAnswers(rounds - 1);
        }
    };
    worker_->ask(worker_, nullptr, [](const Workspace&) { return true; }, next, next);
}

void Sitting::stopLongRun() {
    if (QThread::currentThread()->loopLevel() == 1 && dice_.chance(12)) {
        trail::note("end the program mid-run, unasked");
        loop_.quit();
        return;
    }
    trail::note("stop the run");
    worker_->stop();
    isStopping_ = true;
    patience_.setRemainingTime(millisecondsForStop);
}

} // namespace td::test
