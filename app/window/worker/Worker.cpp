#include "app/window/worker/Worker.h"

#include "engine/base/Stop.h"
#include "engine/forms/FormLanguage.h"
#include "engine/session/Annotations.h"
#include "engine/session/Failures.h"
#include "engine/session/Workspace.h"
#include "engine/views/trace/Tracer.h"
#include "plots/Recording.h"
#include "widgets/controls/Wording.h"

#include <cstring>

namespace td {
namespace {

constexpr int millisecondsPerTick = 30;
constexpr int millisecondsBetweenVariableUpdates = 300;

} // namespace

// Passes what running code does to the window's thread.
class Worker::Relay final : public WorkspaceListener {
public:
    explicit Relay(Worker& worker) : worker_(worker) {}

    void printed(std::string_view text, bool isNotice) override { worker_.outbox_.addText(text, isNotice); }
    void noticed(const Text& notice) override { printed(worded(notice).toStdString() + '\n', true); }
    void runsChanged(const RunLog& log) override { worker_.sendRuns(log); }
    void rowRecorded(WatchRow row) override { worker_.outbox_.addRow(std::move(row)); }

    void mistakeNoted(const Mistake& mistake) override {
        worker_.outbox_.addAction(
            [&worker = worker_, mistake] { emit worker.mistakeNoted(mistake, worker.speaking_); });
    }

    void figureShown(const std::shared_ptr<const pyplot::Figure>& figure) override {
        worker_.outbox_.addAction([&worker = worker_, figure] { emit worker.figureShown(figure, worker.speaking_); });
    }

    bool showsFigures() const override { return true; }

    std::future<pyplot::FigureEncoder> layOutFigure(const std::shared_ptr<const pyplot::Figure>& figure,
                                                    const pyplot::FigureFile& file) override {
        const auto layOut = std::make_shared<std::packaged_task<pyplot::FigureEncoder()>>(
            [figure, file] { return plots::layOutForFile(figure, file); });
        std::future<pyplot::FigureEncoder> encoder = layOut->get_future();
        worker_.send([layOut] { (*layOut)(); });
        return encoder;
    }

    void outputCleared() override {
        worker_.outbox_.addAction([&worker = worker_] { emit worker.outputCleared(worker.speaking_); });
    }

    void diverged(const Text& why, bool /*hopeless*/) override {
        worker_.control_.pause();
        worker_.send([&worker = worker_, why] {
            worker.pauseWanted_ = true;
            emit worker.diverged(why);
        });
    }

    void downloadWanted(io::DataSetKind kind, const std::shared_ptr<void>& hold) override {
        worker_.send([&worker = worker_, kind, hold] { emit worker.downloadWanted(kind, hold); });
    }

    void lineWanted(const std::string& prompt, const std::shared_ptr<std::promise<std::string>>& reply) override {
        worker_.send(
            [&worker = worker_, prompt, reply] { emit worker.lineWanted(QString::fromStdString(prompt), reply); });
    }

    void paused() override {
        worker_.sendVariables();
        const bool isAtLine = cellFactsOf(*worker_.workspace_).pausedAt.has_value();
        worker_.send([&worker = worker_, isAtLine] {
            worker.pauseWanted_ = worker.pauseWanted_ || (isAtLine && worker.control_.isPaused());
            worker.isPausedAtLine_ = isAtLine;
            if (worker.pauseWanted_) {
                worker.setState(RunState::Paused);
            }
        });
    }

private:
    Worker& worker_;
};

Worker::Worker(QObject* parent) : WorkspaceLink(parent) {
    ticker_.setInterval(millisecondsPerTick);
    connect(&ticker_, &QTimer::timeout, this, &Worker::tick);
    courier_.setSingleShot(true);
    connect(&courier_, &QTimer::timeout, this, &Worker::deliver);
    control_.postChange([this] { sendData(); });
    thread_.job = [this] { work(); };
    thread_.start();
}

Worker::~Worker() {
    for (const auto& question : questions_) {
        question->cancelled = true;
    }
    control_.close();
    thread_.wait();
}

SubmissionId Worker::submit(Submission submission) {
    submission.language = submission.origin == Origin::Form ? language_ : submission.language;
    return enqueue(std::move(submission), [this](const Submission& queued) { return workspace_->run(queued); });
}

SubmissionId Worker::runAgain(Submission shown, std::vector<Submission> statements) {
    return enqueue(std::move(shown), [this, statements = std::move(statements)](const Submission&) {
        return workspace_->runAgain(statements);
    });
}

SubmissionId Worker::enqueue(Submission submission, std::function<Outcome(const Submission&)> run) {
    if (refuseWhileHeld()) {
        return 0;
    }
    if (showsFailedCall_ && submission.origin == Origin::Form) { // its code would reach the globals of those names
        emit refused(
            tr("The locals of a failed call cannot be changed. Turn off Inspect its locals in the notebook first."));
        return 0;
    }
    const SubmissionId id = submission.id = ++latestId_;
    experimentUnderWay_ = submission.origin == Origin::Experiment;
    ++unfinished_;
    resume();
    pauseWanted_ = submission.startsPaused;
    sinceVariables_.start();
    control_.postChange([this, queued = std::move(submission), run = std::move(run)] {
        const Submission submission = forms::inSettledLanguage(queued, *workspace_);
        send([this, submission] {
            speaking_ = submission.id;
            latestCell_ = submission.origin == Origin::Cell ? submission.id : latestCell_;
            emit started(submission);
        });
        const Outcome outcome = run(submission);
        sendVariables();
        sendUndoState();
        send([this, submission, outcome] {
            if (--unfinished_ == 0) {
                experimentUnderWay_ = false;
                setState(RunState::Idle);
            }
            speaking_ = 0;
            emit finished(submission, outcome);
        });
    });
    return id;
}

void Worker::pause() {
    if (unfinished_ > 0) {
        pauseWanted_ = true;
        control_.pause();
    }
}

void Worker::resume() {
    if (unfinished_ > 0) {
        pauseWanted_ = false;
        control_.resume();
        setState(RunState::Running);
    }
}

void Worker::step() {
    if (unfinished_ > 0) {
        pauseWanted_ = true;
        control_.step();
    }
}

void Worker::stop() {
    for (const auto& question : questions_) {
        question->cancelled = true;
    }
    pauseWanted_ = false;
    control_.stop();
}

void Worker::undo() {
    if (!refuseWhileHeld()) {
        change(this, [](Workspace& workspace) { workspace.undo(); }, [this] { emit edited(); }, {});
    }
}

void Worker::redo() {
    if (!refuseWhileHeld()) {
        change(this, [](Workspace& workspace) { workspace.redo(); }, [this] { emit edited(); }, {});
    }
}

void Worker::useDataFolder(const QString& folder, QObject* asker, Failure failure) {
    if (refuseWhileHeld()) {
        return;
    }
    control_.postChange([this, path = folder.toStdString(), asker = QPointer(asker), failure = std::move(failure)] {
        const StopScope stopScope(control_.stopFlag());
        if (const auto error = failureOf([&] { workspace_->useDataFolder(path); })) {
            send([asker, failure, error] {
                if (asker && failure) {
                    failure(*error);
                }
            });
        } else {
            sendData();
        }
    });
}

void Worker::change(QObject* asker, std::function<void(Workspace&)> work, std::function<void()> done, Failure failure) {
    control_.postChange(
        [this, asker = QPointer(asker), work = std::move(work), done = std::move(done), failure = std::move(failure)] {
            const std::string dataBefore = workspace_->dataSummary().folder;
            const auto error = failureOf([&] { work(*workspace_); });
            if (workspace_->dataSummary().folder != dataBefore) {
                sendData();
            }
            sendRuns(workspace_->runs());
            sendVariables();
            sendUndoState();
            send([asker, done, failure, error] {
                if (asker && !error) {
                    done();
                } else if (asker && failure) {
                    failure(*error);
                }
            });
        });
}

void Worker::setDialect(Dialect dialect, CodeLanguage language) {
    if (dialect_ != dialect || language_ != language) {
        dialect_ = dialect;
        language_ = language;
        emit dialectChanged(dialect);
    }
}

void Worker::setDevice(Device device) {
    if (std::exchange(device_, device) != device) {
        emit deviceChanged(device);
    }
}

void Worker::post(Request request) {
    for (const auto& older : questions_) {
        const char* topic = older->request.topic;
        if (older->asker == request.asker && topic && request.topic && std::strcmp(topic, request.topic) == 0) {
            older->superseded = older->cancelled = true;
        }
    }
    const auto question = questions_.emplace_back(std::make_shared<Question>());
    question->asker = request.asker;
    question->request = std::move(request);
    control_.postQuestion([this, question] { answer(question); });
}

bool Worker::refuseWhileHeld() {
    if (experimentUnderWay_) {
        emit refused(tr("An experiment is under way. Let it finish, or press Stop."));
    }
    const bool isHeldAtLine = isPausedAtLine_ && state_ == RunState::Paused;
    if (isHeldAtLine) {
        emit refused(tr("A cell of the notebook is paused. Press Continue there, or Stop."));
    }
    return experimentUnderWay_ || isHeldAtLine;
}

void Worker::setState(RunState state) {
    if (std::exchange(state_, state) == state) {
        return;
    }
    if (state == RunState::Idle) {
        ticker_.stop();
    } else {
        ticker_.start();
    }
    emit stateChanged(state);
}

void Worker::tick() {
    if (state_ == RunState::Running && sinceVariables_.hasExpired(millisecondsBetweenVariableUpdates) &&
        !variablesAsked_.exchange(true)) {
        sinceVariables_.start();
        control_.postQuestion([this] {
            sendVariables();
            variablesAsked_ = false;
        });
    }
    control_.nudge();
    deliver();
}

// Posted events go before timers. An answer often leads to a repaint and to the next question, so answers that came as
// posted events would hold up every timer until the last of them.
void Worker::deliverSoon() {
    if (!courier_.isActive()) {
        courier_.start();
    }
}

// A slot may open a dialog, whose event loop comes here again; the shared queue keeps the order.
void Worker::deliver() {
    for (Outbox::Item& item : outbox_.take()) {
        undelivered_.push_back(std::move(item));
    }
    while (!undelivered_.empty()) {
        const Outbox::Item item = std::move(undelivered_.front());
        undelivered_.pop_front();
        if (const auto* batch = std::get_if<Outbox::Printed>(&item)) {
            if (batch->wasCut) {
                emit printed(tr("(Too much output to show: some is left out here.)") + '\n', true, speaking_);
            }
            emit printed(QString::fromStdString(batch->text), batch->isNotice, speaking_);
        } else if (const auto* rows = std::get_if<Outbox::Rows>(&item)) {
            emit rowsArrived(*rows);
        } else {
            std::get<Outbox::Action>(item)();
        }
    }
}

void Worker::work() {
    Relay relay(*this);
    Workspace workspace(relay, control_);
    trace::Tracer::follow(workspace);
    workspace_ = &workspace;
    control_.serve();
}

void Worker::answer(const std::shared_ptr<Question>& question) {
    const StopScope stopScope(question->cancelled);
    const bool showedFailedCall = workspace_->annotations().debugging.showsFailedCall;
    const auto error = failureOf([&] {
        throwIfStopped();
        question->request.work(*workspace_, workspace_->annotations());
    });
    if (question->request.adjusts) {
        sendRuns(workspace_->runs());
    }
    if (showedFailedCall != workspace_->annotations().debugging.showsFailedCall) {
        sendVariables();
    }
    send([this, question, error] {
        std::erase(questions_, question);
        if (!question->asker || question->superseded) {
            return;
        }
        if (!error) {
            question->request.done();
        } else if (question->request.failure) {
            question->request.failure(*error);
        }
    });
}

void Worker::sendVariables() {
    send([this, variables = workspace_->variables(), shows = workspace_->annotations().debugging.showsFailedCall] {
        showsFailedCall_ = shows;
        variables_ = variables;
        emit variablesChanged(variables);
    });
}

void Worker::sendRuns(const RunLog& log) {
    send([this, runs = std::make_shared<const RunLog>(log.snapshot())] {
        runs_ = runs;
        emit runsChanged();
    });
}

void Worker::sendUndoState() {
    send([this, canUndo = workspace_->canUndo(), canRedo = workspace_->canRedo()] {
        emit undoChanged(canUndo, canRedo);
    });
}

void Worker::sendData() {
    send([this, data = workspace_->dataSummary()] {
        data_ = data;
        emit dataChanged(data);
    });
}

void Worker::send(Outbox::Action action) {
    outbox_.addAction(std::move(action));
    // By name, so that only Qt's own memory crosses the threads under locks that ThreadSanitizer cannot see.
    QMetaObject::invokeMethod(this, "deliverSoon", Qt::QueuedConnection);
}

} // namespace td
