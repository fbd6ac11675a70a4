#pragma once

#include "engine/base/Mistake.h"
#include "engine/session/Snapshots.h"
#include "engine/tensor/Device.h"

#include <QObject>

#include <functional>
#include <future>
#include <memory>
#include <type_traits>

namespace td {

class RunLog;
class Workspace;
struct Annotations;
namespace io {
enum class DataSetKind;
}
namespace pyplot {
struct Figure;
}

// The widgets' only way to the workspace, which lives on another thread: statements go in, snapshots come out.
class WorkspaceLink : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    using Failure = std::function<void(const Error&)>;

    // Queues the code, and returns the id that its output and its end will carry. While an experiment is under way it
    // emits `refused` instead, and returns 0.
    virtual SubmissionId submit(Submission submission) = 0;

    // Calls `question(const Workspace&)` on the workspace's thread, between statements if code is running, then
    // `answer(result)` or `failure(error)` on this one, unless `asker` is gone. The question must capture and return
    // plain data only. A newer question of the same asker and topic (a literal) cancels the older one, which then
    // calls nothing; a null topic is never superseded. Stop cancels questions too: they fail with KeyboardInterrupt.
    template <class Question, class Answer>
    void ask(QObject* asker, const char* topic, Question question, Answer answer, Failure failure = {}) {
        post(requestFor(
            asker, topic, [question](const Workspace& workspace, Annotations&) { return question(workspace); },
            std::move(answer), std::move(failure)));
    }

    // As ask, for `adjustment(const Workspace&, Annotations&)`, which may change the annotations and nothing else.
    // runsChanged comes before the answer.
    template <class Adjustment, class Answer>
    void adjust(QObject* asker, const char* topic, Adjustment adjustment, Answer answer, Failure failure = {}) {
        Request request = requestFor(asker, topic, std::move(adjustment), std::move(answer), std::move(failure));
        request.adjusts = true;
        post(std::move(request));
    }

    virtual void pause() = 0;
    virtual void resume() = 0;
    virtual void step() = 0;
    virtual void stop() = 0;
    // The least time that one step of a run takes; 0 is full speed. It may change mid-run.
    virtual void setSecondsPerStep(double seconds) = 0;

    virtual void undo() = 0;
    virtual void redo() = 0;

    // An empty folder means the sample. Emits dataChanged, or calls `failure` and keeps the data in use.
    virtual void useDataFolder(const QString& folder, QObject* asker, Failure failure) = 0;

    // The latest snapshots.
    virtual RunState state() const = 0;
    virtual const std::vector<VariableSummary>& variables() const = 0;
    virtual const DataSummary& data() const = 0;
    // Without the points of the run under way, which come as rows.
    virtual const RunLog& runs() const = 0;

    // For output as it arrives: a notebook's cell shows its own, so the console and the panels leave it out.
    virtual bool isOfCell(SubmissionId from) const = 0;

    // The dialect in which forms, lessons and experiments write new code. C# is a way of showing PyTorch's: a form
    // still submits Python, which is written as C# before it runs. dialectChanged tells of both.
    virtual Dialect dialect() const = 0;
    virtual CodeLanguage language() const = 0;
    virtual void setDialect(Dialect dialect, CodeLanguage language = CodeLanguage::Python) = 0;

    // The device on which new tensors are made and experiments run.
    virtual Device device() const = 0;
    virtual void setDevice(Device device) = 0;

signals:
    // For one submission these arrive in order: started; then its output and its rows, in batches about every 30 ms;
    // variablesChanged (also a few times a second during a long run); finished. Output that no code made is from 0.
    void started(const td::Submission& submission);
    void printed(const QString& text, bool isNotice, td::SubmissionId from);
    void figureShown(const std::shared_ptr<const td::pyplot::Figure>& figure, td::SubmissionId from);
    // The text and figures that this submission has shown so far should go.
    void outputCleared(td::SubmissionId from);
    void mistakeNoted(const td::Mistake& mistake, td::SubmissionId from);
    // A run is announced before its first row, and again when it gains a curve, is changed or ends.
    void runsChanged();
    void rowsArrived(const std::vector<td::WatchRow>& rows); // all of one run
    void variablesChanged(const std::vector<td::VariableSummary>& variables);
    void finished(const td::Submission& submission, const td::Outcome& outcome);

    // The workspace has changed other than by a statement, and so needs saving. A view that edits it emits this too.
    void edited();
    // By New, Open or a recovery. Whatever a view remembers of the earlier workspace no longer holds.
    void replaced();
    void stateChanged(td::RunState state);
    void diverged(const td::Text& why); // the run has paused itself
    // The code waits, while a copy of `hold` lives, for the full set to be downloaded.
    void downloadWanted(td::io::DataSetKind kind, const std::shared_ptr<void>& hold);
    // The code has called input(), and waits while a copy of `reply` lives without a line.
    void lineWanted(const QString& prompt, const std::shared_ptr<std::promise<std::string>>& reply);
    void refused(const QString& why);
    void undoChanged(bool canUndo, bool canRedo);
    void dataChanged(const td::DataSummary& data);
    void dialectChanged(td::Dialect dialect);
    void deviceChanged(td::Device device);

protected:
    struct Request {
        QObject* asker;
        const char* topic;
        std::function<void(const Workspace&, Annotations&)> work;
        std::function<void()> done;
        Failure failure;
        bool adjusts = false;
    };
    virtual void post(Request request) = 0;

private:
    template <class Work, class Answer>
    static Request requestFor(QObject* asker, const char* topic, Work work, Answer answer, Failure failure) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Workspace&, Annotations&>>>();
        return {asker, topic,
                [result, work](const Workspace& workspace, Annotations& annotations) {
                    result->emplace(work(workspace, annotations));
                },
                [result, answer] { answer(std::move(**result)); }, std::move(failure)};
    }
};

} // namespace td
