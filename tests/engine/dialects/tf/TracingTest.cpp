#include "engine/autograd/Mode.h"
#include "engine/dialects/tf/TensorFlow.h"
#include "tests/engine/script/ScriptSession.h"
#include "tests/support/TestProgram.h"

using namespace td;

// What the recorded cases cannot show of tf.function: watches, Stop, undo, places of errors, and refusals.
class TracingTest : public QObject {
    Q_OBJECT

    test::ScriptSession& session() { return *session_; }

    std::unique_ptr<test::ScriptSession> session_;

private slots:
    void init() {
        session_ = std::make_unique<test::ScriptSession>();
        tf::install(session().interpreter);
        session().shown("import tensorflow as tf");
    }

    void watchedVariablesAreReportedAtEachRun() {
        session().shown("@tf.function\ndef f(n):\n    for i in tf.range(n):\n        loss = i * 10\nf(tf.constant(1))");
        session().interpreter.watch({"loss"});
        session().shown("f(tf.constant(2))");
        QCOMPARE(session().assignments, "loss=<tf.Tensor: shape=(), dtype=int32, numpy=0> in 'f' at 4; "
                                        "loss=<tf.Tensor: shape=(), dtype=int32, numpy=10> in 'f' at 4; ");
    }

    void tracingReportsNoSymbols() {
        session().interpreter.watch({"loss"});
        session().shown("@tf.function\ndef f(x):\n    loss = x + 1\nf(tf.constant(1))");
        QCOMPARE(session().assignments, "loss=<tf.Tensor: shape=(), dtype=int32, numpy=2> in 'f' at 3; ");
    }

    void stopEndsATracedLoopAndItsTape() {
        session().shown("v = tf.Variable(0.0)\n@tf.function\ndef f(n):\n    with tf.GradientTape():\n"
                        "        while v < n or n < 0:\n            v.assign_add(1.0)\nf(tf.constant(1.0))");
        session().onAttention = [this] {
            if (session().shown("float(v)") == "50.0") {
                throw Stopped();
            }
            session().requestAttention();
        };
        session().requestAttention();
        QVERIFY_THROWS_EXCEPTION(Stopped, session().shown("f(tf.constant(-1.0))"));
        QVERIFY(autograd::Mode::current().tapes().empty());
        QCOMPARE(session().shown("float(v), tf.executing_eagerly()"), "(50.0, True)");
    }

    void theHostRunsCodeAtOnceWhileTracing() {
        std::string seen;
        session().onAttention = [&] {
            seen += session().shown("int(tf.constant(1) + 1) if tf.constant(True) else 0");
            session().requestAttention();
        };
        session().requestAttention();
        QCOMPARE(session().shown("int(tf.function(lambda x: x * 3)(tf.constant(2)))"), "6");
        QCOMPARE(seen, "22");
    }

    void rollingBackRestoresState_data() {
        QTest::addColumn<QString>("preparation");
        QTest::addColumn<QString>("step");
        QTest::newRow("traces") << "f = tf.function(lambda x: print('traced'))" << "f(1)";
        QTest::newRow("draws") << "tf.random.set_seed(1)\nf = tf.function(lambda: tf.random.uniform([2]))\nf()"
                               << "print(f())";
        QTest::newRow("steps") << "v = tf.Variable(1.0)\nadam = tf.optimizers.Adam(0.1)\n"
                                  "f = tf.function(lambda: adam.apply([v * v], [v]))"
                               << "f()\nprint(v)";
        QTest::newRow("passes") << "d = tf.data.Dataset.range(20).shuffle(20, seed=1)" << "print(list(d.batch(20)))";
        QTest::newRow("iterator") << "i = iter(tf.data.Dataset.range(4).shuffle(2, seed=1).repeat().batch(3))"
                                  << "print(next(i))";
    }

    void rollingBackRestoresState() {
        QFETCH(QString, preparation);
        QFETCH(QString, step);
        const auto printed = [&] {
            session().shown(step.toStdString());
            return std::exchange(session().output, {});
        };
        session().shown(preparation.toStdString());
        std::string rolledBack;
        {
            const Transaction thrownAway;
            rolledBack = printed();
        }
        QCOMPARE(printed(), rolledBack);
        QVERIFY(printed() != rolledBack);
    }

    void aFailingRunPointsAtItsLine() {
        const Error error =
            session().failure("@tf.function\ndef f(x, i):\n    if i > 0:\n        x = tf.gather(x, [i])\n"
                              "    return x\nf(tf.ones([1]), tf.constant(7))");
        QCOMPARE(error.className, "InvalidArgumentError");
        QCOMPARE(error.trace.size(), 2U);
        QCOMPARE(error.trace[0].line, 4);
        QCOMPARE(error.trace[0].function, "f");
        QCOMPARE(error.trace[1].line, 6);
    }

    void aFailingTraceLeavesNothingBehind() {
        QCOMPARE(
            session().failure("@tf.function\ndef f(x):\n    if x > 0:\n        typo\nf(tf.constant(1))").trace[0].line,
            4);
        QCOMPARE(session().shown("tf.executing_eagerly(), f.experimental_get_tracing_count(), tf.Variable(1).name"),
                 "(True, 0, 'Variable:0')");
    }

    void aMethodForgetsFreedInstances() {
        QCOMPARE(session().shown("class A:\n    @tf.function\n    def f(self):\n        return 1\n"
                                 "for _ in range(9):\n    A().f()\nA.f.experimental_get_tracing_count()"),
                 "1");
    }

    void whatCannotBeTracedIsRefused_data() {
        QTest::addColumn<QString>("body");
        QTest::newRow("ragged") << "tf.ragged.constant([[1], []])";
        QTest::newRow("outer ragged") << "ragged * x";
        QTest::newRow("outer tape") << "with tape: pass";
        QTest::newRow("list of a data set") << "list(data)";
        QTest::newRow("length of a data set") << "len(data)";
        QTest::newRow("value of a Variable") << "'%d' % v";
        QTest::newRow("tf.gradients") << "tf.gradients(x, x)";
        QTest::newRow("else of a loop") << "for i in tf.range(x): pass\n    else: pass";
        QTest::newRow("finally") << "try:\n        if x > 0: return\n    finally: v.assign(1)";
    }

    void whatCannotBeTracedIsRefused() {
        QFETCH(QString, body);
        session().shown("v, tape, data = tf.Variable(0), tf.GradientTape(), tf.data.Dataset.range(2)\n"
                        "ragged = tf.ragged.constant([[1], []])");
        QCOMPARE(
            session().failure("@tf.function\ndef f(x):\n    " + body.toStdString() + "\nf(tf.constant(1))").className,
            "NotImplementedError");
    }
};

TENSORDESK_TEST(TracingTest)
#include "TracingTest.moc"
