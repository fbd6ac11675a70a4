#include "engine/dialects/pyplot/Figure.h"
#include "tests/app/window/WindowFixture.h"
#include "widgets/export/PlotPane.h"
#include "widgets/made/StepCanvas.h"
#include "widgets/made/WorkingStrip.h"

#include <QComboBox>
#include <QXmlStreamReader>

using namespace td;
using test::WindowFixture;

class MadeViewTest : public QObject {
    Q_OBJECT

    using Outline = GridCell::Outline;

    static StepCanvas* open(WindowFixture& user, const QString& code, const QString& variable) {
        user.openPage("tensors");
        user.run(code);
        user.selectVariable(variable);
        user.click("madeView");
        user.settle();
        return user.find<StepCanvas>("madeCanvas");
    }

    static void hover(WindowFixture& user, const trace::Pointer& cell) {
        auto* canvas = user.find<StepCanvas>("madeCanvas");
        QVERIFY(!canvas->rectOf(cell).isNull());
        const QPointF place = canvas->rectOf(cell).center();
        QMouseEvent move(QEvent::MouseMove, place, canvas->viewport()->mapToGlobal(place), Qt::NoButton, {}, {});
        QApplication::sendEvent(canvas->viewport(), &move);
        user.settle();
    }

    static void press(WindowFixture& user, std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys) {
            user.press(key);
            user.settle();
        }
    }

    static QString working(WindowFixture& user) { return user.find<WorkingStrip>("madeWorking")->working(); }
    static QString note(WindowFixture& user) { return user.find<WorkingStrip>("madeWorking")->note(); }

    const QString broadcast_ = "a = torch.tensor([[10], [20], [30]]); b = torch.arange(4); c = a + b";

private slots:
    void pointingLightsCellsBothWays() {
        WindowFixture user;
        StepCanvas* canvas = open(user, broadcast_, "c");
        hover(user, {2, {1, 2}});
        QCOMPARE(working(user), "c[1, 2] = a[1, 0] + b[2] = 20 + 2 = 22");
        QVERIFY(canvas->lookOf({0, {1, 0}}).outline == Outline::Solid &&
                canvas->lookOf({1, {0, 2}}).outline == Outline::Solid);
        QVERIFY(canvas->lookOf({0, {0, 0}}).outline == Outline::None);
        QVERIFY(canvas->lookOf({0, {1, 3}}).isGhost && canvas->lookOf({0, {1, 3}}).text == "20");
        QVERIFY(note(user).contains("a is repeated along dim 1; b is repeated along dim 0"));
        hover(user, {1, {0, 3}});
        QCOMPARE(working(user), "b[3] = 3  →  c[0, 3], c[1, 3], c[2, 3]");
        QVERIFY(canvas->lookOf({2, {2, 3}}).outline == Outline::Solid &&
                canvas->lookOf({2, {2, 2}}).outline == Outline::None);
    }

    void theKeyboardReachesEveryCellOfRankFour() {
        WindowFixture user;
        StepCanvas* canvas = open(user, "x = torch.arange(16).reshape(2, 2, 2, 2); y = x.permute(3, 2, 1, 0)", "y");
        canvas->setFocus();
        press(user, {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down});
        QCOMPARE(working(user), "y[0, 1, 1, 0] = x[0, 1, 1, 0] = 6");
        press(user, {Qt::Key_Down});
        QCOMPARE(working(user), "y[1, 1, 0, 0] = x[0, 0, 1, 1] = 3");
        press(user, {Qt::Key_Backtab, Qt::Key_End});
        QCOMPARE(working(user), "x[1, 1, 1, 1] = 15  →  y[1, 1, 1, 1]");
    }

    void sortShowsValuesAndIndices() {
        WindowFixture user;
        StepCanvas* canvas = open(user, "x = torch.tensor([5, 1, 3]); r = x.sort()", "r");
        hover(user, {2, {0}});
        QVERIFY(working(user).startsWith("r.indices[0] = argsort("));
        QVERIFY(canvas->lookOf({0, {1}}).outline == Outline::Solid &&
                canvas->lookOf({0, {0}}).outline == Outline::Dotted);
    }

    void aTypedLineIsSteppedThrough() {
        WindowFixture user;
        open(user, "w = torch.arange(3.); b = 1; y = torch.ones(2, 1); x = torch.ones(2, 3)", "x");
        user.run("(x * w + b - y).abs().sum()");
        user.settle();
        QCOMPARE(user.find<QComboBox>("lineParts")->count(), 5);
        QVERIFY(user.textOf("lineParts").endsWith("scalar"));
        user.choose("lineParts", "1.");
        user.click("nextPart");
        user.settle();
        QCOMPARE(user.textOf("lineParts"), "2. x * w + b  →  2 × 3");
        hover(user, {2, {1, 2}});
        QCOMPARE(working(user), "(x * w + b)[1, 2] = (x * w)[1, 2] + 1 = 2 + 1 = 3");
        user.find("madeCanvas")->setFocus();
        press(user, {Qt::Key_BracketLeft});
        QVERIFY(user.textOf("lineParts").startsWith("1. x * w"));
        user.click("typedLine");
        user.settle();
        QVERIFY(user.textOf("tracedLine").contains("x = torch.ones(2, 3)"));
    }

    void followsUndoAndSaysWhatItCannotKnow() {
        WindowFixture user;
        open(user, "x = tf.constant([1, 2]); x = x * 3; x = x + 1", "x");
        hover(user, {2, {1}});
        QCOMPARE(working(user), "x[1] = x[1] + 1 = 6 + 1 = 7");
        user.link.undo();
        user.settle();
        QCOMPARE(working(user), "x[1] = x[1] × 3 = 2 × 3 = 6");
        user.run("for i in range(2): x = x - 1\n");
        user.settle();
        QVERIFY(note(user).contains("Type the line that makes it on its own"));
        user.run("del x");
        user.settle();
        QVERIFY(!user.isShown("madeCanvas"));
    }

    void aLargeOperandShowsAWindowThatMoves() {
        WindowFixture user;
        StepCanvas* canvas =
            open(user, "x = torch.zeros(60000, 784, dtype=torch.uint8); x[59999, 700] = 9; t = x.T", "t");
        QVERIFY(canvas->hidesCells() && canvas->windows()[0].cellCount() < 1000);
        const QPointF place = canvas->rectOf({0, {0, 0}}).center();
        QWheelEvent wheel(place, place, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas->viewport(), &wheel);
        user.settle();
        QCOMPARE(canvas->windows()[0].first, (trace::CellIndex{2, 0}));
        user.type("goToCell", "700, -1");
        press(user, {Qt::Key_Return});
        QCOMPARE(working(user), "t[700, 59999] = x[59999, 700] = 9");
        QVERIFY(canvas->lookOf({0, {59999, 700}}).outline == Outline::Solid);
        user.type("goToCell", "1, 2, 3");
        press(user, {Qt::Key_Return});
        QVERIFY(user.find("madeWorking")->accessibleDescription().contains("No grid has that cell"));
    }

    void exportsPixelsAndVectors() {
        WindowFixture user;
        open(user, "a = torch.tensor([[10], [20], [30]]); b = torch.arange(4); c = a < b", "c");
        hover(user, {2, {1, 2}});
        const QString pixels = user.exportAs("c-made", "png");
        const QString vectors = user.exportAs("c-made", "svg");
        QTRY_VERIFY(QFile::exists(pixels) && QFile::exists(vectors));
        QVERIFY(QImage(pixels).width() > 600);
        QXmlStreamReader svg(WindowFixture::contentOf(vectors));
        QStringList texts;
        while (!svg.atEnd()) {
            QVERIFY(svg.readNext() != QXmlStreamReader::StartElement || svg.name() != u"image");
            texts << (svg.isCharacters() ? svg.text().toString() : "");
        }
        QVERIFY(!svg.hasError() && texts.contains("30") && texts.join("").contains("a[1, 0] < b[2]"));
    }

    void labelledAxesGiveColourPictures() {
        WindowFixture user;
        open(user, "x = torch.zeros(2, 3, 4, 5); x[1, 0] = 1; x[1, 2, 0, 0] = 0.2", "x");
        user.click("labelAxes");
        const QStringList labels{"batch", "channel", "height", "width"};
        for (int axis = 0; axis < 4; ++axis) {
            user.choose(QString("axisLabel%1").arg(axis), labels[axis]);
        }
        user.click("axisLabelsDone");
        user.click("pictureView");
        user.type("imageIndex0", "1");
        user.settle();
        const auto image = std::get<pyplot::Image>(user.find<PlotPane>("x-picture")->figure()->axes.at(0).marks.at(0));
        QVERIFY(image.rows == 4 && image.columns == 5);
        QVERIFY((image.pixels[0] == pyplot::Color{255, 0, 51}) && (image.pixels[1] == pyplot::Color{255, 0, 0}));
    }
};

TENSORDESK_TEST(MadeViewTest)
#include "MadeViewTest.moc"
