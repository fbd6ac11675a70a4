#include "tests/app/window/PlotChecks.h"

using namespace td;
using test::csvRows;

class FiguresPanelTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEarlierFiguresAndExportsEach() {
        test::WindowFixture user;
        QVERIFY(!user.isShown("figureChooser"));
        user.run("plt.plot([1, 2, 4], label='<b>doubling'); plt.title('First'); plt.legend(); plt.show()");
        user.run("plt.hist([0, 0, 1], bins=2); plt.show()");
        QCOMPARE(user.textOf("figureChooser"), "Figure 2");
        const auto bars = csvRows(user.exportAs("figure-2", "csv"));
        QCOMPARE(bars[1].mid(1), (QList<QByteArray>{"0.25", "2", "0.5"}));

        user.click("earlierFigure");
        QCOMPARE(user.textOf("figureChooser"), "Figure 1 · First");
        QVERIFY(test::isWhollyShown(user.find("figure-1")));
        QCOMPARE(user.contentOf(user.exportAs("figure-1", "csv")), "x,<b>doubling\n0,1\n1,2\n2,4\n");
        QVERIFY(user.contentOf(user.exportAs("figure-1", "svg")).contains(">&lt;b&gt;doubling<"));

        user.click("removeFigure");
        QVERIFY(user.isShown("figure-2"));
        user.click("removeFigure");
        QVERIFY(!user.find("exportFigure")->isEnabled());
    }

    void drawsSubplotsOfImages() {
        test::WindowFixture user;
        user.run("for i in range(2):\n"
                 "    plt.subplot(1, 2, i + 1)\n"
                 "    plt.imshow(torch.full((2, 2), i), cmap='gray', vmin=0, vmax=2)\n"
                 "plt.show()");
        const QImage picture(user.exportAs("figure-1", "png"));
        const auto grayAt = [&](int quarter) {
            return qGray(picture.pixel(picture.width() * quarter / 4, picture.height() / 2));
        };
        QCOMPARE(grayAt(1), 0);
        QVERIFY(std::abs(grayAt(3) - 128) <= 1);
    }
};

TENSORDESK_TEST(FiguresPanelTest)
#include "FiguresPanelTest.moc"
