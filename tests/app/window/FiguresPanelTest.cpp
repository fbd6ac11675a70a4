#include "tests/app/window/PlotChecks.h"
#include "tests/support/ScratchFolder.h"

#include <QDir>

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

    void aLongLegendCountsWhatItLeavesOutAndEveryLineIsDrawn() {
        test::WindowFixture user;
        user.run("for i in range(3000):\n"
                 "    plt.plot([0, 1], [i, i], 'b', label=f'line {i}')\n"
                 "plt.plot([0, 1], [1500, 1500], 'r', linewidth=20)\n"
                 "plt.legend(loc='upper left'); plt.show()");
        QWidget* plot = user.find("figure-1");
        const auto middle = [plot] { return plot->grab().toImage().pixelColor(plot->rect().center() - QPoint(0, 5)); };
        user.waitFor([&] { return middle() == QColor(Qt::red); }, "the last line");
        const QString svg = user.contentOf(user.exportAs("figure-1", "svg"));
        const qsizetype listed = svg.count(">line ");
        QVERIFY(listed > 10 && svg.contains(QString(">and %1 more<").arg(3000 - listed)));
        QVERIFY(user.contentOf(user.exportAs("figure-1", "csv")).contains("line 2999"));
    }

    void anAnimationAndALaterChangeReplaceThePicture() {
        test::WindowFixture user;
        user.run("from IPython import display\n"
                 "for i in range(3):\n"
                 "    display.clear_output(wait=True)\n"
                 "    fig, ax = plt.subplots()\n"
                 "    ax.set_title(f'frame {i}')\n"
                 "    plt.show()\n");
        QCOMPARE(user.textOf("figureChooser"), "Figure 1 · frame 2");
        user.run("ax.set_title('later')");
        QCOMPARE(user.textOf("figureChooser"), "Figure 1 · later");
        QVERIFY(!user.find("earlierFigure")->isEnabled());
    }

    void savefigWritesWhatWasDrawn() {
        test::WindowFixture user;
        const test::ScratchFolder folder;
        const QString path = QString::fromStdString((folder / "bands.png").string());
        user.run("plt.contourf([[0, 2], [0, 2]], [0, 1, 2], colors=['r', 'b']); plt.savefig(r'" + path + "')");
        const QImage picture(path);
        QCOMPARE(picture.size(), QSize(640, 480));
        QCOMPARE(picture.pixelColor(200, 240), QColor(Qt::red));
        QCOMPARE(picture.pixelColor(500, 240), QColor(Qt::blue));
    }

    void thinsOutTicksThatCouldNotBeRead() {
        test::WindowFixture user;
        user.run("plt.bar([f'w{i}' for i in range(30)], 1); plt.show()");
        QCOMPARE(user.contentOf(user.exportAs("figure-1", "svg")).count(">w"), 30);
        user.run("for i in range(3000):\n    plt.bar(f'w{i}', 1)\nplt.show()");
        const qsizetype labels = user.contentOf(user.exportAs("figure-2", "svg")).count(">w");
        QVERIFY(labels >= 5 && labels <= 20);
    }

    void drawsAThousandSubplotsAndRefusesMore() {
        test::WindowFixture user;
        user.run("for axes in plt.subplots(25, 40)[1].flat:\n"
                 "    axes.imshow([[0]], cmap='gray', vmin=0, vmax=1)\n"
                 "plt.show()");
        const QImage picture(user.exportAs("figure-1", "png"));
        QCOMPARE(qGray(picture.pixel(picture.width() * 79 / 80, picture.height() * 49 / 50)), 0);
        user.run("plt.subplots(25, 40); plt.subplot(1, 1, 1)");
        QVERIFY(user.transcript().contains("at most 1000 plots"));
    }

    void anotherWorkspaceStartsWithoutTheFiguresAndNotes() {
        test::WindowFixture user;
        user.run("plt.plot(torch.zeros(2).log()); plt.show()");
        QVERIFY(user.isShown("figure-1") && user.isShown("mistakeNotes"));
        user.useMenu("file.newWorkspace");
        user.click("discardChanges");
        user.waitFor([&] { return !user.document.isChanged(); }, "the new workspace");
        QVERIFY(!user.isShown("figureChooser") && !user.isShown("mistakeNotes"));
        user.run("plt.plot([1]); plt.show()");
        QCOMPARE(user.textOf("figureChooser"), "Figure 1");
        QVERIFY(!user.find("earlierFigure")->isEnabled());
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
