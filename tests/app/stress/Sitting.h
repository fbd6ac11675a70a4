#pragma once

#include "tests/app/stress/Faults.h"
#include "tests/app/stress/RandomUser.h"
#include "tests/app/stress/Sandbox.h"

#include <QDeadlineTimer>
#include <QEventLoop>

namespace td {
class Worker;
}

namespace td::test {

// A random user at the real window, which is opened again whenever it has been closed. The seed fixes the choices,
// but not how soon the workspace's thread answers, so two sittings of one seed drift apart.
class Sitting : public QObject {
public:
    explicit Sitting(quint32 seed) : dice_(seed) {}

    // Returns the faults.
    QStringList run(int actions);
    QString summary() const;

private:
    void useProgramUntilClosed();
    void takeTurn();
    bool isWaiting();
    void beginAction();
    void waitForAnswers(int rounds);
    void stopLongRun();

    Dice dice_;
    Faults faults_;
    Sandbox sandbox_;
    Hands hands_;
    RandomUser user_{dice_, hands_, sandbox_};
    Worker* worker_ = nullptr;
    QEventLoop loop_;

    int wantedActions_ = 0;
    int actions_ = 0;
    int actionsDuringRuns_ = 0;
    int actionsInThisRun_ = 0;
    int starts_ = 0;
    int movingAtLevel_ = 0; // the depth of the event loop in which a movement is being made
    bool hasActed_ = false;
    bool isStopping_ = false;
    QDeadlineTimer patience_{0};
};

} // namespace td::test
