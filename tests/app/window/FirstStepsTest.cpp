#include "tests/app/window/TrainFixture.h"
#include "widgets/tensors/ValuesGrid.h"

#include <QComboBox>

using namespace td;

// What a learner sees in a small window without looking for it.
class FirstStepsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::TrainFixture> user;

    void run(const QString& code) {
        user->run(code);
        user->settle();
    }

private slots:
    void init() {
        user = std::make_unique<test::TrainFixture>();
        user->window.resize(1280, 700);
        user->openPage("tensors");
    }
    void cleanup() { user.reset(); }

    void aResultOpensOnHowItWasMade() {
        run("a = torch.arange(6).reshape(2, 3)");
        QVERIFY(!user->isShown("madeCanvas"));
        user->window.openPage("tensors", "values"); // as a lesson does
        user->click("applyOperation");
        user->waitFor([&] { return user->isShown("madeCanvas"); }, "the result's story");
        run("a[0, 0] = 7");
        QCOMPARE(user->textOf("shownName"), "a");
        QVERIFY(!user->isShown("madeCanvas"));
        run("t = tf.ones([2]); u = -t");
        QVERIFY(user->isShown("madeCanvas"));
    }

    void aChosenViewStays() {
        run("a = torch.ones(2)");
        user->click("valuesView");
        run("b = a + a");
        QVERIFY(!user->isShown("madeCanvas"));
    }

    void onlyAContainerOfTensorsIsSelected() {
        run("a = torch.rand(4)");
        run("shape = (2, 2)");
        QCOMPARE(user->textOf("shownName"), "a");
        run("parts = a.split(2)");
        QCOMPARE(user->textOf("shownName"), "parts");
        QVERIFY(user->isShown("madeCanvas"));
    }

    void theEditorStaysOnItsCellWhenAMessageAppears() {
        run("a = torch.zeros(2, 3, dtype=torch.uint8)");
        auto* grid = user->find<ValuesGrid>("valuesGrid");
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->rectOf({1, 1}).center());
        user->press(Qt::Key_F2);
        const QPoint before = grid->rectOf({1, 1}).center();
        user->type("cellEditor", "300");
        user->press(Qt::Key_Return);
        QTRY_VERIFY(grid->rectOf({1, 1}).center() != before);
        QCOMPARE(user->find("cellEditor")->geometry().center(), grid->rectOf({1, 1}).center());
    }

    void theWheelScrollsTheSettingsAndChangesNone() {
        user->openPage("train");
        user->choose("experiment", "Digits: neural");
        user->settle();
        const QWidget* rate = user->find("setting-rate");
        QTRY_COMPARE(rate->visibleRegion().boundingRect(), rate->rect());
        auto* model = user->find<QComboBox>("setting-model");
        const QString chosen = model->currentText();
        const QPoint place = model->rect().center();
        QWheelEvent wheel(place, model->mapToGlobal(place), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(model, &wheel);
        QCOMPARE(model->currentText(), chosen);
        QVERIFY(!wheel.isAccepted()); // so it goes on to the form
    }

    void testImagesAreNotCalledValidation() {
        user->openPage("train");
        user->choose("experiment", "Digits: neural");
        user->choose("setting-model", "Linear");
        user->type("setting-epochs", "1");
        user->runWith();
        for (const char* plot : {"loss", "test-accuracy"}) {
            const QByteArray points = user->contentOf(user->exportAs(plot, "csv"));
            QVERIFY(points.contains("test"));
            QVERIFY(!points.contains("validation"));
        }
    }

    void anExportedFitNamesItsColumnsAndLines() {
        QFile table(user->scratch.filePath("houses.csv"));
        QVERIFY(table.open(QIODevice::WriteOnly));
        table.write("area,price\n50,375000\n80,450000\n120,550000\n");
        table.close();
        user->click("import");
        user->answerFileDialog(table.fileName());
        user->waitFor([&] { return user->find("confirmImport")->isEnabled(); }, "the preview");
        user->click("confirmImport");
        user->waitFor([&] { return user->variable("houses") && !user->isShown("importDialog"); }, "the table");
        user->waitUntilIdle();
        user->openPage("train");
        user->choose("pointsSource", "Table houses");
        user->settle();
        QVERIFY(user->textOf("equations").simplified().endsWith("y = 2500 x + 250000"));
        user->runWith();
        const QByteArray drawing = user->contentOf(user->exportAs("fitted-line", "svg"));
        for (const char* words : {"area (x)", "price (y)", "least squares"}) {
            QVERIFY2(drawing.contains(words), words);
        }
        user->choose("pointsSource", "Random");
        QCOMPARE(user->plot("fitted-line")->figure()->axes[0].x.label, "x");
    }
};

TENSORDESK_TEST(FirstStepsTest)
#include "FirstStepsTest.moc"
