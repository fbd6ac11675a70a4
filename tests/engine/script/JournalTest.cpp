#include "tests/engine/script/ScriptSession.h"

using namespace td;
using test::ScriptSession;

class JournalTest : public QObject {
    Q_OBJECT

private slots:
    void aSubclassSeesItsBasesMembersComeAndGo() {
        ScriptSession session;
        session.interpreter.run("class A: pass\nclass B(A): pass\nb = B()");
        const std::string question = "getattr(b, 'size', None), 0";
        QCOMPARE(session.shown(question), "(None, 0)");
        Transaction statement;
        session.interpreter.run("A.size = 3");
        ChangeSet changes = statement.commit();
        QCOMPARE(session.shown(question), "(3, 0)");
        changes.undo();
        QCOMPARE(session.shown(question), "(None, 0)");
        changes.redo();
        QCOMPARE(session.shown(question), "(3, 0)");
        session.interpreter.run("del A.size");
        QCOMPARE(session.shown(question), "(None, 0)");
    }

    void undoesAndRedoes_data() {
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("probe");
        const auto row = [](const char* name, const char* setUp, const char* change, const char* probe) {
            QTest::newRow(name) << setUp << change << probe;
        };
        row("global", "x = 1", "x = 2", "x");
        row("deleted global", "len = 1", "del len", "len");
        row("new global", "", "abs = 1", "abs");
        row("list", "x = [3, [1]]", "x[1].append(2); x[0] = 0; x.reverse()", "x");
        row("list of numbers", "x = [1, 2, 3]", "x[0] = 0; x[-1] += 1; x.append(4); x.pop(); x.pop()", "x");
        row("attribute of a number", "class A: pass\nx = A()\nx.a = 1", "x.a += 1; x.b = 2", "vars(x)");
        row("remembered attribute", "class A: n = 1\nx = A()\ndef f(): return x.n\nf()",
            "A.n = property(lambda self: 2); f()", "f()");
        row("pairs", "x = zip(range(5), [5, 6, 7])", "for a, b in x: break", "list(x)");
        row("dict", "x = {1: 2}", "x.update({n: n for n in range(2, 50)}); del x[1]", "x");
        row("set", "x = {1}", "x.add(2); x.remove(1)", "x");
        row("cell", "def make(n):\n def step():\n  nonlocal n\n  n += 1\n  return n\n return step\nf = make(0)", "f()",
            "f()");
        row("attribute", "class A: pass\nx = A()\nx.a = 1", "x.b = 2; del x.a", "vars(x)");
        row("class", "class A: n = 1", "A.n = 2", "A().n");
        row("module", "import math", "math.pi = 3", "math.pi");
        row("environment", "import os", "os.environ['A'] = 'b'", "os.getenv('A')");
        row("iterators", "x = enumerate(zip('abc', range(9), [1, 2, 3], {4: 0, 5: 0}, {6, 7}, reversed((1, 2))))",
            "next(x)", "list(x)");
        row("generator", "x = ((a, b) for a in range(2) for b in range(2))", "next(x)", "list(x)");
        row("random", "import random; random.seed(1)", "random.random()", "random.random()");
    }
    void undoesAndRedoes() {
        QFETCH(QString, setUp);
        QFETCH(QString, change);
        QFETCH(QString, probe);
        ScriptSession session;
        const auto commit = [&](const QString& source) {
            Transaction statement;
            session.interpreter.run(source.toStdString());
            return statement.commit();
        };
        const auto preview = [&] {
            const Transaction thrownAway;
            return session.shown(probe.toStdString());
        };
        commit(setUp);
        const std::string before = preview();
        ChangeSet changes = commit(change);
        const std::string after = preview();
        QVERIFY(after != before);
        changes.undo();
        QCOMPARE(preview(), before);
        changes.redo();
        QCOMPARE(preview(), after);
    }

    void rollsBackWhatAPreviewUsedFirst() {
        ScriptSession session;
        std::string seeded;
        {
            const Transaction preview;
            session.interpreter.run("import os, random\nos.environ['A'] = 'b'\nrandom.seed(1)");
            const Transaction inner;
            seeded = session.shown("random.random()");
        }
        QVERIFY(session.interpreter.globals().empty());
        QCOMPARE(session.shown("import os, random\nlist(os.environ)"), "['HOME']");
        QVERIFY(session.shown("random.random()") != seeded);
    }
};

TENSORDESK_TEST(JournalTest)

#include "JournalTest.moc"
