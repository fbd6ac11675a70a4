#pragma once

#include "app/window/worker/Outbox.h"
#include "engine/session/RunControl.h"
#include "engine/session/WorkspaceListener.h"
#include "engine/session/runs/RunLog.h"
#include "widgets/link/WorkspaceLink.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QThread>
#include <QTimer>

#include <deque>

namespace td {

// Owns the workspace and the thread that it lives on.
class Worker final : public WorkspaceLink {
    Q_OBJECT

public:
    explicit Worker(QObject* parent = nullptr);
    // Stops whatever is running.
    ~Worker() override;

    SubmissionId submit(Submission submission) override;
    void pause() override;
    void resume() override;
    void step() override;
    void stop() override;
    void setSecondsPerStep(double seconds) override { control_.setSecondsPerStep(seconds); }
    void undo() override;
    void redo() override;
    void useDataFolder(const QString& folder, QObject* asker, Failure failure) override;

    // As submit, for Workspace::runAgain. `shown` stands for the statements in the signals.
    SubmissionId runAgain(Submission shown, std::vector<Submission> statements);
    // Calls `work` on the workspace's thread once all earlier code has ended, and sends new snapshots. Then calls
    // `done` or `failure` on this thread, unless `asker` is gone.
    void change(QObject* asker, std::function<void(Workspace&)> work, std::function<void()> done, Failure failure);

    RunState state() const override { return state_; }
    const std::vector<VariableSummary>& variables() const override { return variables_; }
    const DataSummary& data() const override { return data_; }
    const RunLog& runs() const override { return *runs_; }
    bool isOfCell(SubmissionId from) const override { return from != 0 && from == latestCell_; }
    Dialect dialect() const override { return dialect_; }
    CodeLanguage language() const override { return language_; }
    void setDialect(Dialect dialect, CodeLanguage language = CodeLanguage::Python) override;
    Device device() const override { return device_; }
    void setDevice(Device device) override;

private:
    class Relay;
    struct Question {
        Request request;
        QPointer<QObject> asker;
        std::atomic<bool> cancelled = false;
        bool superseded = false;
    };

    void post(Request request) override;
    SubmissionId enqueue(Submission submission, std::function<Outcome(const Submission&)> run);
    bool refuseWhileHeld();
    void setState(RunState state);
    void tick();
    Q_INVOKABLE void deliverSoon();
    void deliver();

    // On the workspace's thread.
    void work();
    void answer(const std::shared_ptr<Question>& question);
    void sendVariables();
    void sendRuns(const RunLog& log);
    void sendUndoState();
    void sendData();
    void send(Outbox::Action action);

    RunControl control_;
    Outbox outbox_;
    Workspace* workspace_ = nullptr;

    RunState state_ = RunState::Idle;
    Dialect dialect_ = Dialect::Torch;
    CodeLanguage language_ = CodeLanguage::Python;
    Device device_;
    std::vector<VariableSummary> variables_;
    DataSummary data_;
    std::shared_ptr<const RunLog> runs_ = std::make_shared<const RunLog>();
    SubmissionId latestId_ = 0;
    SubmissionId speaking_ = 0; // whose output is being delivered
    SubmissionId latestCell_ = 0;
    int unfinished_ = 0;
    bool experimentUnderWay_ = false;
    bool pauseWanted_ = false;
    bool isPausedAtLine_ = false;  // while the state is Paused
    bool showsFailedCall_ = false; // whose locals are among the variables
    std::atomic<bool> variablesAsked_ = false;
    std::vector<std::shared_ptr<Question>> questions_;
    std::deque<Outbox::Item> undelivered_;
    QTimer ticker_;
    QTimer courier_;
    QElapsedTimer sinceVariables_;
    // With a thread that Qt has not started, Qt on Windows frees its fonts twice when it ends.
    struct Thread : QThread {
        std::function<void()> job;
        void run() override { job(); }
    } thread_;
};

} // namespace td
