#include "tests/app/window/PlotChecks.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QMessageBox>
#include <QTimer>

using namespace td;
using test::csvRows;

class DistributionsPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowFixture> user;

    void waitForText(const QString& name, const QString& part) {
        user->waitFor([&] { return user->isShown(name) && user->textOf(name).contains(part); }, part + " in " + name);
    }

    // The page waits a moment for more typing before it draws.
    void waitForDraw() {
        const auto* delay = user->window.findChild<QTimer*>("drawDelay");
        user->waitFor([delay] { return !delay->isActive(); }, "the draw to begin");
        user->settle();
    }

    static double sumOfColumn(const test::CsvRows& rows, int column) {
        double sum = 0;
        for (const auto& row : rows) {
            sum += row[column].toDouble();
        }
        return sum;
    }

private slots:
    void init() {
        user = std::make_unique<test::WindowFixture>();
        user->openPage("distributions");
        waitForText("statisticsB", "theory");
    }
    void cleanup() { user.reset(); }

    void startsWithRandAgainstRandnAndChangesNothing() {
        QVERIFY(user->textOf("codeA").endsWith("u = torch.rand(10000)"));
        QVERIFY(user->textOf("codeB").endsWith("n = torch.randn(10000)"));
        QVERIFY(user->textOf("statisticsA").contains("0.289"));
        QVERIFY(user->link.variables().empty());

        const auto bars = csvRows(user->exportAs("histogram-b", "csv"), "randn");
        QCOMPARE(bars.size(), 80);
        QCOMPARE(sumOfColumn(bars, 2) * bars[0][3].toDouble(), 1.0);
        user->choose("barHeights", "Counts");
        QCOMPARE(sumOfColumn(csvRows(user->exportAs("histogram-a", "csv"), "rand"), 2), 10'000);
    }

    void keepsTheNumbersThatItShowed_data() {
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<double>("firstOfSeedOne"); // as the real framework draws it
        QTest::newRow("torch") << "torchDialect" << 0.75763160;
        QTest::newRow("tf") << "tfDialect" << 0.16513085;
    }
    void keepsTheNumbersThatItShowed() {
        QFETCH(QString, dialect);
        QFETCH(double, firstOfSeedOne);
        user->click(dialect);
        user->type("samples", "10");
        user->click("drawAgain");
        QCOMPARE(user->textOf("seed"), "1");
        waitForDraw();
        user->click("keepA");
        user->waitUntilIdle();
        const auto points = csvRows(user->exportAs("scatter-a", "csv"), "rand");
        const auto kept = user->contentOf(user->exportAs("u", "csv")).trimmed().replace('\n', ',').split(',');
        QCOMPARE(kept.size(), 10);
        for (int i = 0; i < 10; ++i) {
            QCOMPARE(points[i][1].toFloat(), kept[i].toFloat());
        }
        QVERIFY(std::abs(kept[0].toDouble() - firstOfSeedOne) < 1e-6);
        QVERIFY(user->textOf("codeA").contains("u2 = "));
    }

    void exportsOverlaidPlotsWithAxesAndLegend() {
        user->click("overlay");
        user->find("histogram");
        const QByteArray svg = user->contentOf(user->exportAs("histogram", "svg"));
        for (const char* text : {">value<", ">density<", ">rand<", ">randn<", ">randn in theory<"}) {
            QVERIFY2(svg.contains(text), text);
        }
        QVERIFY(QImage(user->exportAs("scatter", "png")).width() > 1000);
        QVERIFY(user->contentOf(user->exportAs("scatter", "pdf")).startsWith("%PDF"));
    }

    void aRightClickExportsAndAFailureIsExplained() {
        QWidget* plot = user->find("histogram-a");
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, {50, 50}, plot->mapToGlobal(QPoint(50, 50)));
        QApplication::sendEvent(plot, &rightClick);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().first()).center());
        user->answerFileDialog(user->scratch.filePath("clicked.png"));
        QVERIFY(!QImage(user->scratch.filePath("clicked.png")).isNull());

        user->exportAs("histogram-a", "pdf", user->scratch.filePath("absent/plot.pdf"));
        QVERIFY(user->find<QMessageBox>("saveFailure")->text().contains("absent/plot.pdf"));
    }

    void wholeNumbersGetABarEach() {
        user->choose("samplerA", "randint");
        waitForDraw();
        const QByteArray csv = user->contentOf(user->exportAs("histogram-a", "csv"));
        QCOMPARE(csv.count("randint(0, 10)"), 10);
        QVERIFY(csv.contains("\",9,"));
    }

    void badSettingsAreExplained() {
        user->choose("samplerA", "uniform");
        user->type("secondA", "-1");
        waitForText("messageA", "b must be greater than a");
        QVERIFY(!user->find("keepA")->isEnabled());
        user->choose("samplerB", "normal");
        user->type("secondB", "0");
        waitForText("messageB", "std must be above 0");
        user->type("samples", "9");
        waitForText("drawProblem", "10 to 10,000,000");
    }

    void followsAWorkspaceTensor() {
        user->run("t = torch.tensor([1., 2., float('nan')])");
        user->choose("samplerA", "t ·");
        waitForText("messageA", "1 of 3");
        user->run("t.fill_(7)");
        waitForText("messageA", "Every value is 7");
        user->run("del t");
        waitForText("messageA", "'t'");
    }

    void aNewerSettingReplacesAHugeDraw() {
        user->type("samples", "10,000,000");
        waitForText("drawStatus", "Drawing");
        user->type("samples", "20000");
        waitForDraw();
        QVERIFY(user->contentOf(user->exportAs("scatter-a", "svg")).contains("10,000 of 20,000"));
    }

    void fitsBesideALesson() {
        user->window.openLesson("1");
        user->openPage("distributions");
        user->useMenu("view.typeCode"); // the open console leaves the least room
        user->choose("samplerB", "normal");
        user->settle();
        for (const char* name : {"drawAgain", "samples", "overlay", "keepB", "secondB", "histogram-a", "histogram-b"}) {
            QVERIFY2(test::isWhollyShown(user->find(name)), name);
        }
        user->click("scatterView");
        user->settle();
        QVERIFY(test::isWhollyShown(user->find("scatter-b")));
        QCOMPARE(user->window.size(), QSize(1280, 720));
    }
};

TENSORDESK_TEST(DistributionsPageTest)
#include "DistributionsPageTest.moc"
