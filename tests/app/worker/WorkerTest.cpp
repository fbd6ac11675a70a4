#include "app/window/worker/Worker.h"
#include "engine/script/host/Interpreter.h"
#include "engine/session/Workspace.h"
#include "engine/session/archive/WorkspaceFile.h"
#include "engine/tensor/Tensor.h"
#include "engine/training/experiments/Experiment.h"
#include "engine/views/inspect/SpecialTensors.h"
#include "engine/views/inspect/Statistics.h"
#include "engine/views/trace/LineExplanation.h"
#include "tests/support/TestProgram.h"

#include <QRandomGenerator>

using namespace td;

namespace {

constexpr int workerPatience = 120'000;
constexpr const char* endlessLoop = "a = torch.zeros(3)\nwhile True:\n    a += 1\n    loss = a.sum()\n    print(a)";

// A worker, and all that it has told this thread.
struct HeardWorker {
    HeardWorker() {
        QObject::connect(&worker, &Worker::printed, [this](const QString& text) { printed += text; });
        QObject::connect(&worker, &Worker::rowsArrived, [this](const std::vector<WatchRow>& more) {
            rows.insert(rows.end(), more.begin(), more.end());
        });
        QObject::connect(&worker, &Worker::finished,
                         [this](const Submission&, const Outcome& outcome) { endings.push_back(outcome.ending); });
    }

    bool reaches(RunState state) {
        return QTest::qWaitFor([&] { return worker.state() == state; }, workerPatience);
    }

    // What `print(name)` writes, or the class of the error.
    std::string valueOf(const std::string& name) {
        std::optional<std::string> value;
        worker.ask(
            &worker, nullptr, [name](const Workspace& workspace) { return workspace.printed(name); },
            [&](const std::string& text) { value = text; }, [&](const Error& error) { value = error.className; });
        return QTest::qWaitFor([&] { return value.has_value(); }, workerPatience) ? *value : "no answer";
    }

    QString printed;
    std::vector<WatchRow> rows;
    std::vector<Outcome::Ending> endings;
    Worker worker;
};

Submission regressionOf(int steps) {
    return prepareExperiment(findExperiment("regression"), Dialect::Torch, {{"steps", std::to_string(steps)}}, {});
}

// The answers are copied and dropped on this thread, as a view's are.
void askAsViewsDo(Worker& worker, int& replies) {
    const auto count = [&replies](auto) { ++replies; };
    const auto ask = [&](auto question) { worker.ask(&worker, nullptr, question, count, count); };
    ask([](const Workspace& workspace) { return inspect::statisticsOf(workspace.tensor("a")); });
    ask([](const Workspace& workspace) {
        return inspect::readCells(workspace, "a", inspect::Plane::ofLastAxes(1), {0, 1}, {0, 9});
    });
    ask([](const Workspace& workspace) { return trace::explainLine(workspace, "a"); });
    ask([](const Workspace& workspace) { return std::make_shared<PackedWorkspace>(packWorkspace(workspace, {})); });
}

} // namespace

// What a question is given cannot run code for good, undo, or change the log.
template <class Given>
constexpr bool changesAnything = requires(Given given) { given.run({}); } || requires(Given given) {
    given.undo();
} || requires(Given given) { given.interpreter().run("", ""); } || requires(Given given) { given.runs().add({}); };
static_assert(changesAnything<Workspace&> && !changesAnything<const Workspace&>);

// The window's thread against the workspace's. `cmake --workflow --preset threads` runs it under ThreadSanitizer.
class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void statementsRunAndReportInOrder() {
        HeardWorker heard;
        QString expected;
        for (int number = 0; number < 100; ++number) {
            heard.worker.submit({"print(" + std::to_string(number) + " * 2)"});
            expected += QString::number(2 * number) + '\n';
        }
        QVERIFY(heard.reaches(RunState::Idle));
        QCOMPARE(heard.printed, expected);
        QCOMPARE(heard.endings, std::vector(100, Outcome::Ending::Done));
    }

    void outputBelongsToItsSubmission() {
        HeardWorker heard;
        std::map<SubmissionId, QString> output;
        connect(&heard.worker, &Worker::printed, this,
                [&](const QString& text, bool, SubmissionId from) { output[from] += text; });
        connect(&heard.worker, &Worker::figureShown, this,
                [&](const auto&, SubmissionId from) { output[from] += "figure"; });
        const SubmissionId first = heard.worker.submit({"print(1)"});
        const SubmissionId second = heard.worker.submit({"print(1); _ = plt.plot([1])"});
        QVERIFY(heard.reaches(RunState::Idle));
        QCOMPARE(output, (std::map<SubmissionId, QString>{{first, "1\n"}, {second, "1\nfigure"}}));
    }

    void aRunIsAnnouncedBeforeItsRowsAndLoggedAtItsEnd() {
        HeardWorker heard;
        std::map<int, std::size_t> rowsOfRun;
        connect(&heard.worker, &Worker::rowsArrived, this,
                [&rowsOfRun, &worker = heard.worker](const std::vector<WatchRow>& rows) {
                    const RunLog& log = worker.runs();
                    QCOMPARE(rows.back().run, log.runUnderWay);
                    QVERIFY(log.find(log.runUnderWay)->curves.at(0).points.empty());
                    rowsOfRun[rows.front().run] += rows.size();
                });
        heard.worker.submit({"for i in range(7):\n    loss = i"});
        heard.worker.submit(regressionOf(4));
        QVERIFY(heard.reaches(RunState::Idle));
        QCOMPARE(rowsOfRun, (std::map<int, std::size_t>{{1, 7}, {2, 5}}));
        QCOMPARE(heard.worker.runs().runUnderWay, 0);
        QCOMPARE(heard.worker.runs().find(2)->curves.at(0).points.size(), 5U);
    }

    void aLoopIsAskedPausedStoppedAndUndone() {
        HeardWorker heard;
        heard.worker.submit({endlessLoop});
        QTRY_VERIFY_WITH_TIMEOUT(heard.rows.size() > 20 && !heard.worker.variables().empty(), workerPatience);
        QVERIFY(heard.valueOf("a").starts_with("tensor(["));
        heard.worker.pause();
        QVERIFY(heard.reaches(RunState::Paused));
        QCOMPARE(heard.valueOf("a"), heard.valueOf("a"));
        heard.worker.undo(); // waits for the loop to end
        heard.worker.stop();
        QVERIFY(heard.reaches(RunState::Idle));
        QCOMPARE(heard.endings, std::vector{Outcome::Ending::Stopped});
        QCOMPARE(heard.valueOf("loss"), "NameError");
    }

    void anExperimentIsSteppedAndPacedWithoutLosingARow() {
        HeardWorker heard;
        Submission script = regressionOf(200);
        script.startsPaused = true;
        heard.worker.submit(script);
        QVERIFY(heard.reaches(RunState::Paused));
        QVERIFY(!heard.worker.submit({"1"}));
        for (std::size_t steps = 2; steps < 6; ++steps) {
            heard.worker.step();
            QTRY_COMPARE_WITH_TIMEOUT(heard.rows.size(), steps, workerPatience);
        }
        heard.worker.setSecondsPerStep(0.005);
        heard.worker.resume();
        QTRY_VERIFY_WITH_TIMEOUT(heard.rows.size() > 20, workerPatience);
        heard.worker.setSecondsPerStep(0);
        QVERIFY(heard.reaches(RunState::Idle));
        QCOMPARE(heard.rows.size(), 201);
        QVERIFY(std::ranges::is_sorted(heard.rows, {}, &WatchRow::step));
    }

    void aFloodOfRowsArrivesWholeAndInOrder() {
        HeardWorker heard;
        heard.worker.submit({"for n in range(100000):\n    loss = n"});
        QVERIFY(heard.reaches(RunState::Idle));
        QCOMPARE(heard.rows.size(), 100'000);
        QVERIFY(std::ranges::is_sorted(heard.rows, {}, &WatchRow::step));
    }

    void anOldQuestionOrOneOfAGoneAskerIsNotAnswered() {
        HeardWorker heard;
        auto asker = std::make_unique<QObject>();
        std::vector<int> answers;
        const auto note = [&](int answer) { answers.push_back(answer); };
        const auto endless = [](const Workspace& workspace) {
            workspace.tryOut("while True: pass", [] {});
            return 0;
        };
        heard.worker.ask(asker.get(), "topic", [](const Workspace&) { return 1; }, note);
        heard.worker.ask(&heard.worker, "topic", endless, note);
        heard.worker.ask(&heard.worker, "topic", [](const Workspace&) { return 2; }, note);
        asker.reset();
        QCOMPARE(heard.valueOf("1"), "1");
        QCOMPARE(answers, std::vector{2});
    }

    void aWorkspaceThatIsStillBeingMadeAnswersNothing() {
        HeardWorker heard;
        std::atomic<bool> isMade = false;
        std::atomic<bool> wasAnswered = false;
        heard.worker.change(&heard.worker, [&](Workspace&) { isMade = true; }, [] {}, {});
        heard.worker.submit({"pass"});
        heard.worker.ask(
            &heard.worker, nullptr, [&](const Workspace&) { return wasAnswered = isMade.load(); }, [](bool) {});
        while (!isMade) {
            heard.worker.resume(); // which asks running code for its attention
        }
        QVERIFY(heard.reaches(RunState::Idle));
        QCOMPARE(heard.valueOf("1"), "1");
        QVERIFY(wasAnswered);
    }

    void itEndsInTheMiddleOfAnything() {
        int replies = 0;
        for (const char* code : {endlessLoop, "a = torch.rand(600, 600)\nwhile True:\n    b = a @ a"}) {
            for (const int milliseconds : {0, 20, 300}) {
                HeardWorker heard;
                heard.worker.submit({code});
                QTest::qWait(milliseconds);
                milliseconds == 20 ? heard.worker.pause() : askAsViewsDo(heard.worker, replies);
            }
        }
        QCoreApplication::processEvents();
        QCOMPARE(replies, 0);
    }

    void randomRequestsToTwoWorkersAreAllAnswered() {
        QRandomGenerator dice(1);
        int wantedReplies = 0;
        int replies = 0;
        HeardWorker both[2];
        for (int request = 0; request < 1000; ++request) {
            Worker& worker = both[dice.bounded(2)].worker;
            const std::function<void()> requests[] = {
                [&] { worker.submit({endlessLoop}); },
                [&] { worker.submit({"a = (torch.rand(300, 300) @ torch.rand(300, 300)).sum(0)"}); },
                [&] { worker.submit({"plt.plot(np.log(np.zeros(3))); plt.show(); del a"}); },
                [&] { worker.submit(regressionOf(30)); },
                [&] { worker.pause(); },
                [&] { worker.resume(); },
                [&] { worker.step(); },
                [&] { worker.stop(); },
                [&] { worker.undo(); },
                [&] { worker.redo(); },
                [&] { worker.setSecondsPerStep(dice.bounded(2) * 0.001); },
                [&] { worker.change(&worker, [](Workspace& workspace) { workspace.variables(); }, [] {}, {}); },
                [&] {
                    askAsViewsDo(worker, replies);
                    wantedReplies += 4;
                },
            };
            requests[dice.bounded(static_cast<int>(std::size(requests)))]();
            QTest::qWait(dice.bounded(4));
        }
        for (HeardWorker& heard : both) {
            heard.worker.stop();
            QVERIFY(heard.reaches(RunState::Idle));
            QCOMPARE(heard.valueOf("1 + 1"), "2");
        }
        QCOMPARE(replies, wantedReplies);
    }
};

TENSORDESK_TEST(WorkerTest)
#include "WorkerTest.moc"
