#include "engine/session/Annotations.h"
#include "engine/views/cells/Freshness.h"
#include "engine/views/trace/LineExplanation.h"
#include "engine/views/trace/Tracer.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

using namespace td;

class CellInsightTest : public QObject {
    Q_OBJECT

    using Step = DebugRequests::Step;
    using Names = std::vector<std::string>;

    struct Desk {
        Desk() { trace::Tracer::follow(workspace); }

        // The cells are called "1", "2" and so on.
        Outcome run(const std::string& code) {
            ++count;
            return workspace.run({.code = code, .origin = Origin::Cell, .title = std::to_string(count), .id = count});
        }
        std::string notesOf(const std::string& title) {
            std::string text;
            const CellFacts facts = cellFactsOf(workspace);
            for (const LineNote& note : facts.notes.at(title)) {
                text += std::to_string(note.line) + " " + note.target + "=" + note.number;
                for (const std::int64_t size : note.shape) {
                    text += "[" + std::to_string(size) + "]";
                }
                text += "; ";
            }
            return text;
        }
        // Notes each pause as "cell:line", and goes on with the step that `choose` gives.
        void onEachPause(const std::function<Step()>& choose) {
            recording.onPaused = [this, choose] {
                const CallPlace place = *cellFactsOf(workspace).pausedAt;
                pauses += place.title + ":" + std::to_string(place.line) + " ";
                requests.step = choose();
                recording.control.resume();
            };
        }

        test::RecordingWorkspace recording;
        Workspace& workspace = recording.workspace;
        DebugRequests& requests = workspace.annotations().debugging;
        SubmissionId count = 0;
        std::string pauses;
    };

    static constexpr const char* network = "class Net(torch.nn.Module):\n"
                                           "    def forward(self, x):\n"
                                           "        h = x @ torch.ones(2, 5)\n"
                                           "        self.last = h + 1\n"
                                           "        return h.sum(1)\n"
                                           "net = torch.nn.Sequential(Net())";

private slots:
    void notesShapesAndNumbers() {
        Desk desk;
        desk.run("a, n = torch.ones(3, 4), 2\nfor i in range(3):\n    n *= 2\n    loss = a.sum() / 48\ns = 'a'\nb = 1\n"
                 "b = None\nf = lambda: 1\nc = [k for k in (f(),)]");
        QCOMPARE(desk.notesOf("1"), "1 a=[3][4]; 1 n=2; 2 i=2; 3 n=16; 4 loss=0.25; 6 b=1; ");
    }

    void notesAFunctionWhenALaterCellCallsIt() {
        Desk desk;
        desk.run(network);
        QCOMPARE(desk.notesOf("1"), "");
        desk.run("y = net(torch.ones(7, 2))");
        desk.workspace.printed("net(torch.ones(1, 2))");
        QCOMPARE(desk.notesOf("1"), "3 h=[7][5]; 4 self.last=[7][5]; 5 return=[7]; ");
    }

    void findsWhatACellRead() {
        Desk desk;
        desk.run("a = b = c = d = e = i = 1\ndef f():\n    return d");
        desk.run("a = a + 1\nb = 2; print(b)\nc += f()\nfor i in range(2): i\ndef g():\n    return e");
        QCOMPARE(cellFactsOf(desk.workspace).inputs, (Names{"a", "c", "d", "f"}));
    }

    void tellsChangedInputs() {
        Desk desk;
        const auto now = [&] { return freshness::marksOf(desk.workspace, {"m", "n", "x"}); };
        desk.run("m = torch.nn.Linear(2, 1); n = [1]; x = torch.ones(2)");
        freshness::Inputs inputs;
        inputs.reset({"m", "n", "x"}, now());
        desk.run("n = [1]; m(x)");
        QCOMPARE(inputs.changed(now()), Names{});
        desk.run("m.weight.data[0, 0] = 1; n.append(2)");
        QCOMPARE(inputs.changed(now()), (Names{"m", "n"}));
        const freshness::Marks before = now();
        desk.run("x += 1; n.append(3)");
        inputs.allowChange(before, now());
        QCOMPARE(inputs.changed(now()), (Names{"m", "n"}));
        desk.workspace.undo();
        desk.workspace.undo();
        QCOMPARE(inputs.changed(now()), Names{});
    }

    void rewindsWeightsAndSeeds() {
        Desk desk;
        desk.run("torch.manual_seed(1); w = torch.zeros(1)");
        const std::string first = desk.run("w += torch.rand(1)\nw").value;
        desk.run("w");
        desk.run("w *= 2");
        QCOMPARE(undoStepsToBefore(desk.workspace, 3, false), 1);
        QCOMPARE(undoStepsToBefore(desk.workspace, 2, true), 2);
        desk.workspace.undo();
        desk.workspace.undo();
        QCOMPARE(desk.run("w += torch.rand(1)\nw").value, first);
        QVERIFY(!undoStepsToBefore(desk.workspace, 2, true));
        for (int step = 0; step < 1000; ++step) {
            desk.run("n = " + std::to_string(step));
        }
        QVERIFY(!undoStepsToBefore(desk.workspace, 5, true));
        QCOMPARE(undoStepsToBefore(desk.workspace, 6, true), 1000);
    }

    void showsTheFailedCallsLocalsWhenAsked() {
        Desk desk;
        desk.run(std::string(network) + "\nx = 'global'");
        QVERIFY(desk.run("net(torch.ones(4, 3))").error);
        const CallPlace place = *cellFactsOf(desk.workspace).failedIn;
        QCOMPARE(place.function, "Net.forward");
        QCOMPARE(place.locals, (Names{"self", "x"}));
        QCOMPARE(desk.workspace.printed("x"), "global");
        desk.requests.showsFailedCall = true;
        QCOMPARE(desk.workspace.variables().back().shape, (std::vector<std::int64_t>{4, 3}));
        QCOMPARE(desk.workspace.printed("x.sum().item()"), "12.0");
        desk.workspace.tryOut("assert x == 'global'", [] {}); // which is what is saved
        QCOMPARE(desk.run("try: net(torch.ones(4, 3))\nexcept RuntimeError: pass\nx").value, "'global'");
        QVERIFY(!cellFactsOf(desk.workspace).failedIn);
        desk.run("def f(n):\n    return [n / k for k in (1, 0)]\nf(2)");
        QCOMPARE(cellFactsOf(desk.workspace).failedIn->locals.size(), 2);
    }

    void pausesAtBreakpoints() {
        Desk desk;
        desk.run(network);
        desk.requests.breakpoints = {{"1", {4}}, {"2", {2}}};
        std::string seen;
        desk.onEachPause([&] {
            seen += desk.workspace.printed(desk.pauses.ends_with("1:4 ") ? "h.shape[0]" : "i");
            return Step::None;
        });
        QVERIFY(!desk.run("for i in (3, 4):\n    x = torch.ones(i, 2); y = net(x)").error);
        QCOMPARE(desk.pauses, "2:2 1:4 2:2 1:4 ");
        QCOMPARE(seen, "3344");
        QCOMPARE(desk.recording.show("h"), "NameError");
    }

    void steps_data() {
        QTest::addColumn<int>("step");
        QTest::addColumn<QString>("pauses");
        QTest::newRow("into") << static_cast<int>(Step::Into) << "2:1 1:3 1:4 1:5 2:2 ";
        QTest::newRow("over") << static_cast<int>(Step::Over) << "2:1 2:2 ";
        QTest::newRow("out") << static_cast<int>(Step::Out) << "2:1 ";
    }

    void steps() {
        QFETCH(int, step);
        Desk desk;
        desk.run(network);
        desk.requests.step = Step::Into;
        desk.onEachPause([&] { return static_cast<Step>(step); });
        QCOMPARE(desk.run("y = net(torch.ones(1, 2))\ny.item()").value, "10.0");
        desk.run("net(torch.ones(1, 2))");
        QTEST(QString::fromStdString(desk.pauses), "pauses");
    }

    void tracesTheLineJustStepped() {
        Desk desk;
        desk.run(network);
        desk.requests.breakpoints = {{"1", {3}}};
        Names traced;
        desk.onEachPause([&] {
            for (const std::string& name : cellFactsOf(desk.workspace).justAssigned) {
                const trace::LineExplanation story = trace::explainLine(desk.workspace, name);
                traced.push_back(story.code);
                traced.push_back(story.steps.back().panels.back().name);
            }
            return Step::Over;
        });
        desk.run("y = net(torch.ones(1, 2))");
        QCOMPARE(traced, (Names{"h = x @ torch.ones(2, 5)", "h", "self.last = h + 1", "h + 1"}));
        QCOMPARE(trace::explainLine(desk.workspace, "y").code, "return h.sum(1)");
    }

    void stepsThroughRecursionAndGenerators() {
        for (const Step step : {Step::Into, Step::Over}) {
            Desk desk;
            desk.requests.breakpoints = {{"1", {2}}};
            desk.onEachPause([&] { return step; });
            QCOMPARE(
                desk.run("def f(t, n):\n    return t + f(t * 2, n - 1) if n else t\ndef g():\n    for n in (1, 2):\n"
                         "        s = yield f(torch.ones(1), n)\nsum(g()).item()")
                    .value,
                "10.0");
        }
    }

    void leavesTracedFunctionsAlone() {
        Desk desk;
        desk.requests.step = Step::Into;
        desk.onEachPause([] { return Step::Into; });
        QCOMPARE(desk.run("@tf.function\ndef f(x):\n    for i in tf.range(3):\n        x += i\n    return x\n"
                          "y = f(tf.constant(1))\nint(y)")
                     .value,
                 "4");
        QCOMPARE(desk.pauses, "1:1 1:6 1:7 ");
        QCOMPARE(desk.notesOf("1"), "6 y=4; ");
    }

    void stopsWhilePaused() {
        Desk desk;
        desk.requests.breakpoints = {{"1", {2}}};
        desk.recording.onPaused = [&] { desk.recording.control.stop(); };
        QCOMPARE(desk.run("a = 1\na = 2").ending, Outcome::Ending::Stopped);
        QCOMPARE(desk.workspace.variables().back().brief, "1");
        QVERIFY(!cellFactsOf(desk.workspace).pausedAt);
    }
};

TENSORDESK_TEST(CellInsightTest)

#include "CellInsightTest.moc"
