#include "engine/base/ErrorWording.h"
#include "engine/io/Files.h"
#include "engine/io/Zip.h"
#include "engine/io/hdf5/Hdf5.h"
#include "engine/session/archive/WorkspaceFile.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

#include <random>

using namespace td;

class KerasTest : public QObject {
    Q_OBJECT

    static constexpr const char* smallModel = R"(
import numpy as np, keras
keras.utils.set_random_seed(0)
x, y = np.random.rand(8, 3), np.random.rand(8)
model = keras.Sequential([keras.Input((3,)), keras.layers.Dropout(0.2), keras.layers.Dense(1)])
model.compile("adam", "mse")
)";

    test::ScratchFolder folder;

    static FilePath besideTest(const char* name) { return test::sourceFolder() / "tests/engine/session" / name; }

private slots:
    void fitFeedsThePlotsWithEachBatchAndEachValidation() {
        test::RecordingWorkspace desk;
        desk.type(smallModel);
        const std::string last = desk.show("history = model.fit(x, y, 4, 2, 0, validation_data=(x, y)).history\n"
                                           "print(f\"{history['loss'][1]:.5f} {history['val_loss'][1]:.5f}\")");
        const std::vector<RunCurve>& curves = desk.workspace.runs().records().at(0).curves;
        QCOMPARE(curves.size(), 2U);
        QCOMPARE(curves[0].points.x(), (std::vector<double>{1, 2, 3, 4}));
        QCOMPARE(curves[1].name, "val_loss");
        QCOMPARE(curves[1].points.x(), (std::vector<double>{2, 4}));
        QCOMPARE(fmt::format("{:.5f} {:.5f}\n", curves[0].points.y().back(), curves[1].points.y().back()), last);
    }

    void aPlottedCurveNeverTurnsBack() {
        test::RecordingWorkspace desk;
        desk.type("from _library import plot_point\nfor step in (0, 10, 10, 3, 20):\n    plot_point('a', 1.0, step)");
        QCOMPARE(desk.workspace.runs().records().at(0).curves.at(0).points.x(),
                 (std::vector<double>{0, 10, 11, 12, 20}));
    }

    void stopEndsFitAndKeepsItsSteps() {
        test::RecordingWorkspace desk;
        desk.type(smallModel);
        desk.onRow = [&] {
            if (desk.rows.size() == 5) {
                desk.control.stop();
            }
        };
        const Outcome outcome = desk.type("model.fit(x, y, 4, 1000000, 0)");
        QVERIFY(outcome.ending == Outcome::Ending::Stopped && outcome.stepsKept == 1);
        QCOMPARE(desk.rows.size(), 5U);
    }

    void undoTakesBackAFit() {
        test::RecordingWorkspace desk;
        desk.type(smallModel);
        const std::string train = "print(model.fit(x, y, 4, 2, 0).history, model.get_weights())";
        const std::string first = desk.show(train);
        desk.workspace.undo();
        QCOMPARE(desk.show(train), first);
        QVERIFY(desk.show(train) != first);
    }

    void fitPrintsItsProgress() {
        test::RecordingWorkspace desk;
        desk.type(smallModel);
        const QString printed = QString::fromStdString(desk.show("_ = model.fit(x, y, 4, 2, validation_split=0.5)"));
        const QString line = R"(1/1 ━{20} \d+s \d+[mu]?s/step - loss: \d\.\d{4} - val_loss: \d\.\d{4})";
        QVERIFY2(printed.contains(QRegularExpression("Epoch 2/2\n.*" + line)), qPrintable(printed));
    }

    // The numbers are those that Keras printed after it had saved the file.
    void aModelFromKerasTrainsOn() {
        test::RecordingWorkspace desk;
        desk.type(
            fmt::format("import numpy as np, keras\nx = np.array([[1, 2, 3]])\nm = keras.saving.load_model(r'{}')",
                        besideTest("written-by-keras.keras").string()));
        QCOMPARE(desk.show("print(f'{m(x)[0, 0]:.4f} {m.train_on_batch(x, np.ones(1)):.4f} {m(x)[0, 0]:.4f}')"),
                 "0.0074 0.9852 0.0098\n");
    }

    void damagedWeightFilesAreReadOrRefusedByName() {
        const std::string whole = io::ZipReader(besideTest("written-by-keras.keras")).read("model.weights.h5");
        const std::string rewritten = io::hdf5::bytesOfFile(io::hdf5::parse(whole, "w.h5"));
        QCOMPARE(io::hdf5::bytesOfFile(io::hdf5::parse(rewritten, "w.h5")), rewritten);
        std::mt19937 random(5);
        for (int round = 0; round < 1000; ++round) {
            std::string bytes = round % 2 == 0 ? whole : rewritten;
            QVERIFY(test::errorOf([&] { io::hdf5::parse(bytes.substr(0, random() % bytes.size()), "w.h5"); }));
            for (int change = 0; change < 20; ++change) {
                bytes[random() % bytes.size()] = static_cast<char>(random());
            }
            const auto error = test::errorOf([&] { io::hdf5::parse(bytes, "w.h5"); });
            QVERIFY2(!error || QString(error->what()).contains("w.h5"), error ? error->what() : "");
        }
    }

    void weightsThatDoNotFitChangeNothing() {
        test::RecordingWorkspace desk;
        desk.type(fmt::format(R"(
import keras
def make(units):
    return keras.Sequential([keras.Input((3,)), keras.layers.Dense(2), keras.layers.Dense(units)])
path = r'{}'
make(1).save_weights(path)
model = make(4))",
                              (folder / "a.weights.h5").string()));
        const std::string before = desk.show("print(model.get_weights())");
        QCOMPARE(desk.show("model.load_weights(path)"), "ValueError");
        QCOMPARE(desk.show("print(model.get_weights())"), before);
    }

    void aLayerOfTwoInnerModelsIsLoadedOnce() {
        test::RecordingWorkspace desk;
        desk.type(fmt::format(R"(
import keras, numpy as np
shared, inputs, x = keras.layers.Dense(2), keras.Input((2,)), np.ones((1, 2))
parts = [keras.Sequential([keras.Input((2,)), shared]) for _ in range(2)]
model = keras.Model(inputs, parts[0](inputs) + shared(parts[1](inputs)))
path = r'{}'
model.save(path)
loaded = keras.saving.load_model(path))",
                              (folder / "shared.keras").string()));
        QCOMPARE(desk.show("print(len(loaded.weights), (loaded(x) == model(x)).numpy().all())"), "2 True\n");
    }

    void spellingsOfKerasTwoWork() {
        test::RecordingWorkspace desk;
        desk.type(smallModel);
        QCOMPARE(
            desk.show(fmt::format("path, before, mean = r'{}', model(x), keras.metrics.Mean()\n"
                                  "model.save_weights(path), model.fit(x, y, verbose=0), model.load_weights(path)\n"
                                  "mean(3), mean.reset_states()\n"
                                  "print((model(x) == before).numpy().all(), float(mean.result()))",
                                  (folder / "model.ckpt").string()))
                .ends_with("True 0.0\n"),
            true);
    }

    // Written after native-keras.script, by the release that had these classes in C++. The numbers are Keras's.
    void nativeOptimizersOfAStoredWorkspaceGoOn() {
        for (const bool savesAgain : {false, true}) {
            test::RecordingWorkspace user;
            QVERIFY(openWorkspace(user.workspace, besideTest("archive/version-2-keras.tdw")).notes.empty());
            if (savesAgain) {
                writeWorkspace(folder / "again.tdw", packWorkspace(user.workspace));
                openWorkspace(user.workspace, folder / "again.tdw");
            }
            QCOMPARE(user.show("_ = traced_step(), step(adam), step(descent), step(unused)\n"
                               "values = *w.numpy(), *start([1]).numpy(), errors_of([1.0], [3.0])\n"
                               "print(*[f'{v:.4f}' for v in values], int(adam.iterations), int(descent.iterations))"),
                     "0.2927 -1.1876 0.3918 4.0000 3 4\n");
        }
    }

    void mistakesSayWhatToDo_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("advice");
        QTest::newRow("one sample") << "model(x[0])" << "x[None]";
        QTest::newRow("lists") << "model.fit(x.tolist(), y.tolist())" << "np.array";
        QTest::newRow("not compiled") << "keras.Sequential().fit(x, y)" << "model.compile";
        QTest::newRow("no comma") << "keras.Input((3))" << "(784,)";
        QTest::newRow("no brackets") << "model.add(keras.layers.Flatten)" << "Flatten()";
        QTest::newRow("tf function") << "tf.abs(keras.Input((3,)))" << "keras.ops";
        QTest::newRow("stacked") << "keras.layers.GRU(2)(keras.layers.GRU(2)(x[None]))" << "return_sequences=True";
        QTest::newRow("unknown name") << "keras.layers.Dense(1, 'rellu')" << "relu6";
        QTest::newRow("label") << "keras.losses.sparse_categorical_crossentropy([2], [[0.5, 0.5]])"
                               << "one unit for each";
        QTest::newRow("missing") << "keras.layers.Conv3D" << "not supported";
    }
    void mistakesSayWhatToDo() {
        QFETCH(QString, code);
        QFETCH(QString, advice);
        test::RecordingWorkspace desk;
        desk.type(smallModel);
        const Outcome outcome = desk.type(code.toStdString());
        QVERIFY(outcome.error);
        const QString message = QString::fromStdString(wordError(*outcome.error));
        QVERIFY2(message.contains(advice), qPrintable(message));
    }
};

TENSORDESK_TEST(KerasTest)
#include "KerasTest.moc"
