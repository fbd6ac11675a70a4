#include "engine/base/Memory.h"
#include "tests/engine/script/ScriptSession.h"

using namespace td;
using namespace td::script;
using test::ScriptSession;

class CycleTest : public QObject {
    Q_OBJECT

private slots:
    // Each step leaves a cycle that holds a megabyte, so 300 steps would need 300 MB.
    void freesCyclesWhileALoopRuns_data() {
        QTest::addColumn<QString>("step");
        QTest::newRow("list") << "a = [big()]; a.append(a)";
        QTest::newRow("dict and tuple") << "a = {1: big()}; a[2] = (a,)";
        QTest::newRow("set") << "a = Node(); a.data = big(); a.all = {a}";
        QTest::newRow("closure") << "a = Node(); a.data = big(); a.backward = (lambda b: lambda: b)(a)";
        QTest::newRow("method") << "a = Node(); a.data = big(); a.method = a.get";
        QTest::newRow("partial") << "a = Node(); a.data = big(); a.f = functools.partial(print, end=a)";
        QTest::newRow("iterators") << "a = [big()]; a.append(enumerate(zip(filter(None, a))))";
        QTest::newRow("generator") << "a = Node(); a.data = big(); a.g = a.walk(); next(a.g)";
        QTest::newRow("generator expression") << "a = [big()]; a.append(n for n in a)";
        QTest::newRow("exception") << "a = ValueError(big()); a.me = a";
        QTest::newRow("class") << "a = made(big())";
        QTest::newRow("closed in __init__") << "a = Linked(big(), lambda a: (a,))";
        QTest::newRow("closed after __init__") << "a = []; a.append(Linked(big(), lambda _, a=a: a))";
    }
    void freesCyclesWhileALoopRuns() {
        QFETCH(QString, step);
        ScriptSession session;
        std::size_t peak = 0;
        session.interpreter.setGlobal("big", makeFunction("big", "", [&](Call&) -> Value {
                                          peak = std::max(peak, memory::inUse());
                                          return makeBytes(std::string(1'000'000, 'x'));
                                      }));
        const std::size_t before = memory::inUse();
        const Transaction statement;
        session.interpreter.run(R"(
import functools
class Node:
    def get(self): pass
    def walk(self): yield self
class Linked:
    def __init__(self, data, link):
        self.data = data
        self.link = link(self)
def made(value):
    class Inner:
        data = value
        def __init__(self): super().__init__()
    return Inner
for _ in range(300): )" + step.toStdString());
        QVERIFY2(peak < before + 80'000'000, std::to_string(peak - before).c_str());
    }

    void keepsWhatIsInUse() {
        ScriptSession session;
        QCOMPARE(session.shown(R"(
class Node: pass
def ring(size):
    first = last = Node()
    for n in range(size):
        last.value, last.next = n, Node()
        last = last.next
    last.value, last.next = size, first
    return first
def total(first):
    node, result = first.next, 0
    while node is not first:
        ring(3)
        node, result = node.next, result + node.value
    return result
total(ring(10_000)))"),
                 "50005000");
    }

    void keepsWhatUndoBringsBack() {
        ScriptSession session;
        session.interpreter.run("import gc\na = [1]\na.append(a)");
        Transaction statement;
        session.interpreter.run("del a\ngc.collect()");
        ChangeSet changes = statement.commit();
        session.interpreter.run("gc.collect()");
        changes.undo();
        QCOMPARE(session.shown("a"), "[1, [...]]");
    }
};

TENSORDESK_TEST(CycleTest)

#include "CycleTest.moc"
