#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

using namespace td;

// What TensorFlow's part of resources/library must do beyond printing what TensorFlow prints.
class TensorFlowLibraryTest : public QObject {
    Q_OBJECT

    static std::string checkpointIn(const test::ScratchFolder& folder) {
        return "import os\nos.chdir('" + folder.path().string() +
               "')\na, b = tf.Variable([1.0, 2.0]), tf.Variable(3)\ncheckpoint = tf.train.Checkpoint(a=a, b=b)\n"
               "path = checkpoint.save('run/ckpt')\na.assign([5.0, 6.0])\n";
    }

private slots:
    void anErrorUnderlinesTheLearnersLine_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* code, const char* words) { QTest::newRow(code) << code << words; };
        row("tf.image.resize(tf.ones([4, 4]), [2, 2])", "height, width and channels");
        row("numbers.flat_map(lambda n: n)", "must return a data set");
        row("numbers.window(2).batch(2)", "cannot be stacked");
        row("numbers.window(0)", "at least 1");
        row("list(numbers.map(tf.range).batch(2))", "cannot share a batch");
        row("tf.data.Dataset.list_files('no-such-*.png')", "no file matches");
        row("tf.math.segment_sum([1, 2], [1, 0])", "never falls");
        row("tf.train.Checkpoint(step=3)", "cannot keep step");
        row("tf.image.decode_gif", "not supported");
    }

    void anErrorUnderlinesTheLearnersLine() {
        QFETCH(QString, code);
        QFETCH(QString, words);
        test::RecordingWorkspace user;
        const Outcome outcome = user.type("numbers = tf.data.Dataset.range(4)\n" + code.toStdString());
        QVERIFY(outcome.error);
        QVERIFY2(QString(outcome.error->what()).contains(words), outcome.error->what());
        QCOMPARE(outcome.error->trace.back().line, 2);
    }

    void undoTakesBackAnElementAndADraw() {
        test::RecordingWorkspace user;
        user.type("numbers = tf.data.Dataset.range(40).cache().window(3).flat_map(lambda w: w).padded_batch(2)\n"
                  "batches, generator = iter(numbers.unbatch()), tf.random.Generator.from_seed(1)");
        const std::string step = "print(int(next(batches)), generator.normal([]))";
        for (int round = 0; round < 5; ++round) {
            const std::string first = user.show(step);
            QVERIFY2(first.starts_with(std::to_string(round) + " "), first.c_str());
            user.workspace.undo();
            QCOMPARE(user.show(step), first);
        }
    }

    void aRestoreThatDoesNotFitChangesNothing() {
        const test::ScratchFolder folder;
        test::RecordingWorkspace user;
        QVERIFY(!user.type(checkpointIn(folder)).error);
        QCOMPARE(user.show("tf.train.Checkpoint(a=a, b=tf.Variable([0, 0])).restore(path)"), "ValueError");
        QCOMPARE(user.show("print(a.numpy())"), "[5. 6.]\n");
    }

    void kerasObjectsAreRestoredWhenTheyAreBuilt() {
        const test::ScratchFolder folder;
        test::RecordingWorkspace user;
        QVERIFY(!user.type(checkpointIn(folder) + R"(def made():
    net, adam = tf.keras.Sequential([tf.keras.layers.Dense(2), tf.keras.layers.Dense(1)]), tf.keras.optimizers.Adam(0.1)
    @tf.function
    def step():
        with tf.GradientTape() as tape:
            loss = tf.reduce_sum(net(tf.ones([1, 2])) ** 2)
        adam.apply(tape.gradient(loss, net.trainable_variables), net.trainable_variables)
        return loss
    return tf.train.Checkpoint(net=net, adam=adam), step
checkpoint, step = made()
step()
path = checkpoint.save('net'))")
                     .error);
        const std::string steps = "print([float(step()) for _ in range(3)])";
        const std::string unbroken = user.show(steps);
        QVERIFY2(unbroken.starts_with('['), unbroken.c_str());
        QCOMPARE(user.show("checkpoint, step = made()\nstatus = checkpoint.restore(path)\n" + steps), unbroken);
    }

    void aForeignOrDamagedCheckpointIsRefused_data() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("contents");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("TensorFlow's") << ".index" << R"(b'..\x57\xfb\x80\x8b\x24\x75\x47\xdb')" << "UnimplementedError";
        QTest::newRow("empty index") << ".index" << "b''" << "DataLossError";
        QTest::newRow("other JSON") << ".index" << "b'[1]'" << "DataLossError";
        QTest::newRow("cut index") << ".index" << "whole[:-9]" << "DataLossError";
        QTest::newRow("other shape") << ".index" << "whole.replace(b'[2]', b'[3]')" << "DataLossError";
        QTest::newRow("cut values") << ".data-00000-of-00001" << "whole[:-1]" << "DataLossError";
    }

    void aForeignOrDamagedCheckpointIsRefused() {
        QFETCH(QString, ending);
        QFETCH(QString, contents);
        QFETCH(QString, refusal);
        const test::ScratchFolder folder;
        test::RecordingWorkspace user;
        const QString damage =
            "import pathlib\nfile = pathlib.Path(path + '%1')\nwhole = file.read_bytes()\nfile.write_bytes(%2)";
        QVERIFY(!user.type(checkpointIn(folder) + damage.arg(ending, contents).toStdString()).error);
        QCOMPARE(user.show("checkpoint.restore(path)"), refusal.toStdString());
        QCOMPARE(user.show("print(a.numpy())"), "[5. 6.]\n");
    }

    // A save moves three files, and the first move decides.
    void aSaveThatFailsLeavesOneWholeCheckpoint_data() {
        QTest::addColumn<int>("movesMade");
        QTest::addColumn<QString>("restored");
        QTest::newRow("before the first") << 0 << "[1. 2.]\n";
        QTest::newRow("after the first") << 1 << "[7. 8. 9.]\n";
        QTest::newRow("between the two files") << 2 << "[7. 8. 9.]\n";
    }

    void aSaveThatFailsLeavesOneWholeCheckpoint() {
        QFETCH(int, movesMade);
        QFETCH(QString, restored);
        const test::ScratchFolder folder;
        test::RecordingWorkspace user;
        QVERIFY(!user.type(checkpointIn(folder) + R"(replace = os.replace
def save(values, moves):
    def move(source, target):
        if not moves:
            raise OSError('the disk is gone')
        replace(source, moves.pop() and target)
    os.replace = move
    tf.train.Checkpoint(a=tf.Variable(values)).write(path))")
                     .error);
        const std::string stored = "print(tf.train.load_variable(path, 'a/.ATTRIBUTES/VARIABLE_VALUE'))";
        QCOMPARE(user.show(fmt::format("save([7.0, 8.0, 9.0], [True] * {})", movesMade)), "OSError");
        QCOMPARE(user.show(stored), restored.toStdString());
        QCOMPARE(user.show("save([0.0], [])"), "OSError");
        QCOMPARE(user.show(stored), restored.toStdString());
        QCOMPARE(user.show("save([4.0], [True] * 9)\n" + stored + "\nprint(len(os.listdir('run')))"), "[4.]\n3\n");
    }

    void aManagerDeletesOnlyInItsOwnFolder() {
        const test::ScratchFolder folder;
        test::RecordingWorkspace user;
        QVERIFY(!user.type(checkpointIn(folder) +
                           R"(tf.io.write_file('other/checkpoint', 'model_checkpoint_path: "../run/ckpt-1"\n'
    'all_model_checkpoint_paths: "../run/ckpt-1"')
tf.train.CheckpointManager(checkpoint, 'other', 1).save())")
                     .error);
        QVERIFY(exists(folder / "run/ckpt-1.index"));
        QVERIFY(exists(folder / "other/ckpt-2.index"));
    }

    void aPictureFromPilIsItsPixels() {
        test::RecordingWorkspace user;
        QCOMPARE(user.show("from PIL import Image\n"
                           "print(tf.image.resize(Image.new('RGB', (4, 4), (1, 2, 3)), [1, 1]).numpy())"),
                 "[[[1. 2. 3.]]]\n");
    }

    void aSummaryFeedsThePlots() {
        test::RecordingWorkspace user;
        QVERIFY(!user.type("note = tf.function(lambda n: tf.summary.scalar('score', n / 2, step=10 * n))\n"
                           "with tf.summary.create_file_writer('logs/train').as_default():\n"
                           "    for n in tf.range(1, 4):\n        note(n)")
                     .error);
        QCOMPARE(user.rows.size(), 3U);
        QCOMPARE(user.rows.back().step, 30);
    }
};

TENSORDESK_TEST(TensorFlowLibraryTest)
#include "TensorFlowLibraryTest.moc"
