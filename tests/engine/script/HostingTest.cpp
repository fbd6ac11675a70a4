#include "engine/base/Memory.h"
#include "tests/engine/script/ScriptSession.h"

using namespace td;
using namespace td::script;
using test::ScriptSession;

class HostingTest : public QObject {
    Q_OBJECT

private slots:
    void runsOneStatementAtATime() {
        ScriptSession session;
        const auto program = session.interpreter.parse(
            "\xEF\xBB\xBF"
            "import math\r\na = 1; a + 1  # two\r\n\r\n@callable\r\ndef f():\r\n    a\r\n\r\nif a: a",
            "f.py");
        QCOMPARE(program->statementCount(), 5U);
        QCOMPARE(program->statementText(2), "a + 1");
        QCOMPARE(program->statementText(3), "@callable\ndef f():\n    a");
        QCOMPARE(program->statementLine(3), 4);
        QVERIFY((program->assignedGlobals() == std::vector<std::string>{"a", "f"}));
        QVERIFY(session.interpreter.runStatement(*program, 1).isNone());
        QCOMPARE(session.interpreter.runStatement(*program, 2).asInt(), 2);
        QVERIFY(session.interpreter.runStatement(*program, 4).isNone());
    }

    void listsGlobalsInTheOrderTheyCameToBe() {
        ScriptSession session;
        session.interpreter.run("def f(): return late\nb = 1\nlate = 2\nb = len\ndel f");
        session.interpreter.setGlobal("given", 3);
        std::string names;
        for (const auto& [name, value] : session.interpreter.globals()) {
            names += name + " ";
        }
        QCOMPARE(names, "b late given ");
        QVERIFY(session.interpreter.global("len").isAbsent());
        QCOMPARE(session.interpreter.call(session.interpreter.global("b"), {"张量"}).asInt(), 2);
    }

    void keepsTheTwoStreamsApart() {
        ScriptSession session;
        session.interpreter.run("import sys\nprint(1)\nprint(2, file=sys.stderr)");
        QCOMPARE(session.output, "1\n");
        QCOMPARE(session.errors, "2\n");
    }

    void reportsEveryKindOfAssignmentToAWatchedName() {
        ScriptSession session;
        session.interpreter.run("class Net:\n  def fit(self):\n    loss = 1\n    loss += 1\n    other, loss = 0, 3");
        session.interpreter.watch({"loss"});
        session.interpreter.run("Net().fit()\nfor loss in [4]: pass");
        QCOMPARE(session.assignments, "loss=1 in 'Net.fit' at 3; loss=2 in 'Net.fit' at 4; loss=3 in 'Net.fit' at 5; "
                                      "loss=4 in '' at 2; ");
        session.assignments.clear();
        session.interpreter.watch({});
        session.interpreter.run("Net().fit()");
        QCOMPARE(session.assignments, "");
    }

    void runsAPreviewInTheMiddleOfALoop() {
        ScriptSession session;
        std::string seen;
        session.onAttention = [&] {
            const Transaction preview;
            seen += session.shown("done.append('preview'); done");
        };
        session.interpreter.setGlobal("knock", makeFunction("knock", "", [&](Call&) {
                                          session.requestAttention();
                                          return Value();
                                      }));
        Transaction statement;
        QCOMPARE(session.shown("done = []\n[done.append(n) or n == 1 and knock() for n in range(4)]\ndone"),
                 "[0, 1, 2, 3]");
        QCOMPARE(seen, "[0, 1, 'preview']");
    }

    void stopCannotBeCaught_data() {
        QTest::addColumn<QString>("loop");
        QTest::newRow("while") << "while True: pass";
        QTest::newRow("comprehension") << "[n for n in range(10 ** 18) if False]";
        QTest::newRow("builtin") << "sum(map(bool, range(10 ** 18)))";
        QTest::newRow("backtracking") << "re.search('(a|aa)+$', 'a' * 90 + 'b')";
        QTest::newRow("many starts") << "re.search('a*[bc]', 'a' * 3_000_000)";
        QTest::newRow("sleep") << "time.sleep(1e9)";
    }
    void stopCannotBeCaught() {
        QFETCH(QString, loop);
        ScriptSession session;
        std::atomic<bool> stop = false;
        const StopScope scope(stop);
        session.interpreter.setGlobal("press", makeFunction("press", "", [&](Call&) { return !(stop = true); }));
        const std::string pressed =
            loop.startsWith("while") ? "while not press(): pass" : "press() or " + loop.toStdString();
        QVERIFY_THROWS_EXCEPTION(Stopped, session.interpreter.run("import re, time\ntry:\n  " + pressed +
                                                                  "\nexcept BaseException:\n  print('caught')"));
        stop = false;
        QCOMPARE(session.shown("1 + 1"), "2");
        QCOMPARE(session.output, "");
    }

    void stopLetsAScriptTidyUp() {
        ScriptSession session;
        std::atomic<bool> stop = false, again = false;
        const StopScope scope(stop, &again);
        session.interpreter.setGlobal("press", makeFunction("press", "", [&](Call&) {
                                          again = stop.exchange(true);
                                          return Value();
                                      }));
        QVERIFY_THROWS_EXCEPTION(Stopped, session.interpreter.run(R"(
class Door:
    def __enter__(self): pass
    def __exit__(self, kind, error, trace):
        print(kind.__name__)
        return True
def train():
    try:
        with Door():
            press()
            print('never')
    except KeyboardInterrupt:
        print('interrupted')
    finally:
        for n in range(2): print(n)
        return 1
try:
    train()
    print('never')
except:
    print('never')
finally:
    press()
    while True: pass
)"));
        QCOMPARE(session.output, "KeyboardInterrupt\ninterrupted\n0\n1\n");
    }

    void tellsWhereRunningCodeCameFrom() {
        ScriptSession session;
        session.interpreter.setGlobal("where", makeFunction("where", "", [](Call& c) {
                                          std::string files = "in";
                                          for (const Program* program : c.interpreter().runningPrograms()) {
                                              files += " " + program->fileName();
                                          }
                                          return files;
                                      }));
        session.interpreter.run("def f():\n  return where()", "lesson");
        QCOMPARE(session.shown("f()"), "'in lesson <script>'");
    }

    void knowsWhenTheConsoleShouldWait() {
        for (const char* source :
             {"f(1,", "x = '''a", "x = 1 + \\", "if x:", "for i in x:\n    print(i)", "@decorator", "[1,\n"}) {
            QVERIFY2(isIncomplete(source), source);
        }
        for (const char* source : {"", "x = 1", "x = ", "'open", "f(1))", "if x: y", "for i in x:\n    print(i)\n",
                                   "if x:\n  y\nz", "# if:"}) {
            QVERIFY2(!isIncomplete(source), source);
        }
    }

    void freesCyclesWhenItEnds() {
        const std::size_t before = memory::inUse();
        ScriptSession().interpreter.run(R"(
def big(): return 'x' * 1_000_000
class Node:
    data = big()
    def __init__(self):
        super().__init__()
        self.me, self.data = self.__init__, big()
def closure(data):
    def again(): return again, data
    return again
node, function, items, table = Node(), closure(big()), [big()], {'data': big()}
items.append((items,))
table['me'] = table
)");
        QVERIFY(memory::inUse() < before + 500'000);
    }
};

TENSORDESK_TEST(HostingTest)

#include "HostingTest.moc"
