#include "tests/app/window/WindowFixture.h"
#include "widgets/gradients/GraphCanvas.h"

#include <QImage>

using namespace td;

class GradientsViewTest : public QObject {
    Q_OBJECT

    static void open(test::WindowFixture& user, const QString& code) {
        user.run(code);
        user.selectVariable("loss");
        user.click("gradientsView");
        user.settle();
    }

private slots:
    void gradientsArriveAndAddUp_data() {
        QTest::addColumn<QString>("code");
        const QString torch = "w = torch.tensor(3., requires_grad=True); loss = w * 4 + w";
        QTest::newRow("before backward") << torch;
        QTest::newRow("after backward") << torch + "; loss.backward()";
        QTest::newRow("tape")
            << "w = tf.Variable(3.)\nwith tf.GradientTape() as tape: loss = w * 4 + w\ntape.gradient(loss, w)";
        QTest::newRow("placeholder")
            << "tf.compat.v1.disable_eager_execution(); w = tf.compat.v1.placeholder(tf.float32)\n"
               "loss = w * 4 + w; tf.compat.v1.Session().run(loss, {w: 3})";
    }

    void gradientsArriveAndAddUp() {
        QFETCH(QString, code);
        test::WindowFixture user;
        open(user, code);
        QCOMPARE(user.textOf("gradientStepCount"), "0 of 4");
        user.click("gradientStep");
        QCOMPARE(user.textOf("gradientsExplanation"),
                 "The backward pass starts at loss, whose gradient by itself is 1.");
        user.click("gradientAll");
        QCOMPARE(user.textOf("gradientsExplanation").toLower(), "mul passes 4 back to w, where it adds up: 1 + 4 = 5.");
        user.click("gradientBack");
        QVERIFY(user.textOf("gradientsExplanation").endsWith("passes 1 back to w."));
        QTest::keyClick(user.find("gradientGraph"), Qt::Key_Left);
        QVERIFY(user.textOf("gradientsExplanation").endsWith("(scalar): 15. Gradient: 1."));
    }

    void noArrowCrossesABoxOfALargeGraph() {
        test::WindowFixture user;
        open(user,
             "w = torch.ones(2, requires_grad=True); loss = w\nfor i in range(50): loss = (loss * w).tanh() + loss");
        QVERIFY(user.textOf("gradientsRemark").startsWith("At most 60 operations are shown. 90 earlier"));
        const GraphLayout layout = GraphLayout::of(user.find<GraphCanvas>("gradientGraph")->graph(), {100, 60});
        for (const QRect& box : layout.boxes) {
            QCOMPARE(std::ranges::count_if(layout.boxes, [&](const QRect& other) { return other.intersects(box); }), 1);
        }
        for (const GraphLayout::Link& link : layout.links) {
            for (int part = 1; part < 20; ++part) {
                const QPoint point = link.path.pointAtPercent(part / 20.0).toPoint();
                QVERIFY(
                    std::ranges::none_of(layout.boxes, [&](const QRect& box) { return box.contains(point, true); }));
            }
        }
    }

    void saysWhatToDoWithoutAGraphAndExportsOne() {
        test::WindowFixture user;
        open(user, "loss = torch.ones(2)");
        QVERIFY(user.textOf("gradientsAdvice").contains("requires_grad=True"));
        user.run("loss = loss.requires_grad_().exp().sum()");
        user.settle();
        const QString png = user.exportAs("gradients", "png");
        QTRY_VERIFY(!QImage(png).isNull());
        const QString svg = user.exportAs("gradients", "svg");
        QTRY_VERIFY(QFile::exists(svg));
        QVERIFY(user.contentOf(svg).contains("loss = Sum"));
    }
};

TENSORDESK_TEST(GradientsViewTest)
#include "GradientsViewTest.moc"
