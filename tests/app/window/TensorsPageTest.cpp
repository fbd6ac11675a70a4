#include "engine/io/Npy.h"
#include "engine/session/Workspace.h"
#include "engine/views/inspect/TensorPicture.h"
#include "tests/app/window/WindowFixture.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/PlotPane.h"
#include "widgets/tensors/ValuesGrid.h"
#include "widgets/workspace/VariableDelegate.h"

#include <QListWidget>

using namespace td;

class TensorsPageTest : public QObject {
    Q_OBJECT

    static QString cell(test::WindowFixture& user, std::int64_t row, std::int64_t column) {
        user.settle();
        return user.find<ValuesGrid>("valuesGrid")->textAt({row, column});
    }

    static pyplot::Image pictureOf(test::WindowFixture& user, const QString& name) {
        user.settle();
        return std::get<pyplot::Image>(user.find<PlotPane>(name + "-picture")->figure()->axes.at(0).marks.at(0));
    }

private slots:
    void theFormGivesWayToATableAndToALowWindow() {
        test::WindowFixture user;
        const auto hasForm = [&] {
            user.settle();
            return user.find("showOperation")->property("checked").toBool();
        };
        user.run("grid = torch.ones(5, 3); row = torch.ones(5)");
        user.openPage("tensors");
        user.selectVariable("grid");
        QVERIFY(hasForm());
        user.window.openPage("tensors", "table");
        QVERIFY(!hasForm());
        user.selectVariable("row"); // which has no table
        QVERIFY(hasForm());
        user.window.resize(911, 512);
        QTRY_VERIFY(!hasForm());
        user.window.resize(1280, 720);
        QTRY_VERIFY(hasForm());
    }

    void showsFactsAndAnyTwoAxes() {
        test::WindowFixture user;
        user.run("cube = torch.arange(24).reshape(2, 3, 4)");
        QStringList facts;
        for (const QString fact :
             {"shape", "rank", "size", "dtype", "device", "minimum", "mean", "deviation", "maximum"}) {
            facts << user.textOf(fact + "Fact");
        }
        QCOMPARE(facts.join('|'), "(2, 3, 4)|3|24|int64|cpu|0|11.5|7.0711|23");
        QCOMPARE(cell(user, 2, 1), "9");
        user.type("index0", "1");
        QCOMPARE(cell(user, 2, 1), "21");
        user.choose("rowAxis", "dim 0");
        user.type("index1", "2");
        QCOMPARE(cell(user, 1, 3), "23");
        auto* grid = user.find<ValuesGrid>("valuesGrid");
        QTest::mouseMove(user.window.windowHandle(),
                         grid->viewport()->mapTo(&user.window, grid->rectOf({0, 2}).center()));
        QTRY_COMPARE(user.textOf("cellReadout"), "cube[0, 2, 2] = 10");
    }

    void holdsOnlyTheCellsNearThoseShown() {
        test::WindowFixture user;
        user.run("tall = torch.arange(60000).reshape(-1, 1).expand(60000, 784)");
        QCOMPARE(cell(user, 3, 0), "3");
        QCOMPARE(cell(user, 59999, 783), "");
        QTest::keyClick(user.find("valuesGrid"), Qt::Key_End, Qt::ControlModifier);
        QCOMPARE(cell(user, 59999, 783), "59999");
        QCOMPARE(cell(user, 3, 0), "");
        QCOMPARE(user.textOf("cellReadout"), "tall[59999, 783] = 59999");
    }

    void showsAHugeViewAtOnce() {
        test::WindowFixture user;
        user.run("a = torch.zeros(2, 2); b = a + 1");
        user.run("huge = torch.tensor([3., 5.]).expand(10**6, 10**6, 2)");
        user.click("valuesView");
        QCOMPARE(cell(user, 0, 1), "5.0");
        QCOMPARE(user.textOf("meanFact") + ' ' + user.textOf("deviationFact"), "4.0 1.0");
        user.run("few = torch.tensor([3., 5.]).expand(2, 2)");
        QCOMPARE(user.textOf("deviationFact"), "1.1547"); // the root of 4 / 3
        user.run("windows = torch.arange(10**6).as_strided((500_000, 500_000), (1, 1))");
        QCOMPARE(cell(user, 2, 3), "5");
        QCOMPARE(user.textOf("meanFact"), "–");
    }

    void aViewShowsNothingOfThePreviousTensorWhileItWaits() {
        test::WindowFixture user;
        user.run("a = torch.zeros(2); b = torch.ones(2)");
        user.click("printView");
        user.selectVariable("a");
        QCOMPARE(user.textOf("printedText"), "tensor([0., 0.])");
        QTest::keyClick(user.find("variables"), Qt::Key_Down);
        QCOMPARE(user.textOf("printedText"), "");
        QTRY_COMPARE(user.textOf("printedText"), "tensor([1., 1.])");
    }

    void copesWithOddTensorsAndOtherValues() {
        test::WindowFixture user;
        user.run("odd = torch.tensor([0., 1, 2]) / torch.tensor([0, 0, 4])");
        QCOMPARE(cell(user, 0, 0) + cell(user, 0, 1) + cell(user, 0, 2), "naninf0.5");
        QCOMPARE(user.textOf("notFiniteFact"), "1 nan, 1 inf");
        user.run("odd = tf.constant(True)");
        QCOMPARE(cell(user, 0, 0), "True");
        user.run("odd = np.zeros((0, 3))");
        QVERIFY(user.textOf("tensorMessage").contains("no cells"));
        user.run("odd = ['<b>', 2]");
        QCOMPARE(user.textOf("printedText"), "['<b>', 2]");
        QVERIFY(!user.isShown("valuesView"));
    }

    void drawsAPictureAndFoldsFlatImages() {
        test::WindowFixture user;
        user.run("flat = torch.arange(3 * 784).reshape(3, 784)");
        user.click("pictureView");
        QCOMPARE(pictureOf(user, "flat").rows, 3);
        user.choose("pictureKind", "Image");
        user.type("index0", "2");
        const pyplot::Image image = pictureOf(user, "flat");
        QCOMPARE(image.columns, 28);
        QCOMPARE(image.values[28], 2 * 784 + 28);
        QCOMPARE(image.pixels.back(), (pyplot::Color{255, 255, 255}));
        QVERIFY(!QImage(user.exportAs("flat-picture", "png")).isNull());
    }

    void anImageHasTheSameLevelsOnScreenAndInItsFile_data() {
        QTest::addColumn<QString>("tensor");
        QTest::addColumn<int>("firstLevel");
        QTest::newRow("uint8") << "torch.tensor([[50, 0], [100, 0]], dtype=torch.uint8)" << 50;
        QTest::newRow("stretched") << "torch.tensor([[0., -1], [4, 0]])" << 51;
        QTest::newRow("one value") << "torch.full((2, 2), 0.2)" << 51;
    }

    void anImageHasTheSameLevelsOnScreenAndInItsFile() {
        QFETCH(QString, tensor);
        QFETCH(int, firstLevel);
        test::WindowFixture user;
        user.run("t = " + tensor);
        user.click("pictureView");
        user.choose("pictureKind", "Image");
        QCOMPARE(int{pictureOf(user, "t").pixels.front().red}, firstLevel);
        int inFile = -1;
        user.link.ask(
            &user.window, nullptr, [](const Workspace& workspace) { return inspect::pictureOf(workspace.tensor("t")); },
            [&](const inspect::TensorPicture& picture) { inFile = picture.bytes.front(); });
        QTRY_COMPARE(inFile, firstLevel);
    }

    void printsInEachStyle() {
        test::WindowFixture user;
        user.run("third = torch.tensor([1 / 3])");
        user.click("printView");
        QTRY_COMPARE(user.textOf("printedText"), "tensor([0.3333])");
        user.choose("printStyle", "TorchSharp: CSharp");
        QTRY_COMPARE(user.textOf("printedText"), "[1], type = Float32, device = cpu, value = float [] {0.33333f}");
        user.type("printDigits", "2");
        QTRY_VERIFY(user.textOf("printedText").endsWith("{0.33f}"));
    }

    void theListOpensAndDeletesVariables() {
        test::WindowFixture user;
        user.run("a = torch.ones(2)\nb = torch.zeros(3)");
        user.openPage("lessons");
        user.selectVariable("a");
        QCOMPARE(user.textOf("shapeFact"), "(2,)");
        user.press(Qt::Key_Delete);
        user.waitUntilIdle();
        QVERIFY(user.transcript().endsWith(">>> del a"));
        QCOMPARE(user.textOf("shownName"), "b");
        auto* list = user.find<QListWidget>("variables");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          VariableDelegate::crossIn(list->visualItemRect(list->item(0))).center());
        user.waitUntilIdle();
        QVERIFY(user.isShown("firstTensor"));
        user.useMenu("edit.undo");
        QCOMPARE(user.textOf("shownName"), "b");
    }

    void theListPutsTensorsFirst() {
        test::WindowFixture user;
        user.run("rate = 0.1\nw = torch.ones(2)");
        auto* list = user.find<QListWidget>("variables");
        QCOMPARE(list->item(0)->text() + list->item(1)->text(), "wrate");
        QVERIFY(list->visualItemRect(list->item(1)).height() < list->visualItemRect(list->item(0)).height());
        user.selectVariable("rate");
        QCOMPARE(user.textOf("printedText"), "0.1");
    }

    void exportsATensorAndTheHistory() {
        test::WindowFixture user;
        user.run("a = torch.tensor([[1, 2], [3, 4]], dtype=torch.int16)");
        QCOMPARE(user.contentOf(user.exportAs("a", "csv")), "1,2\n3,4\n");
        const Tensor read = io::readNpy(toPath(user.exportAs("a", "npy")));
        QCOMPARE(read.dtype(), DType::Int16);
        QCOMPARE(read.at({1, 0}).toInteger(), 3);
        QVERIFY(user.textOf("announcement").contains("a.npy"));
        const QByteArray script = user.contentOf(user.exportAs("history", "py"));
        QVERIFY(script.contains("import torch"));
        QVERIFY(script.contains("a = torch.tensor([[1, 2], [3, 4]], dtype=torch.int16)"));
    }

    void anUnwritableTargetIsReported() {
        test::WindowFixture user;
        user.run("a = torch.ones(2)");
        user.exportAs("a", "npy", user.scratch.filePath("absent/a.npy"));
        QVERIFY(user.textOf("saveFailure").contains("a.npy"));
        QCOMPARE(user.textOf("announcement"), "");
    }
};

TENSORDESK_TEST(TensorsPageTest)
#include "TensorsPageTest.moc"
