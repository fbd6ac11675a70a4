#include "engine/lessons/Lesson.h"
#include "tests/app/window/ControlFaults.h"
#include "tests/app/window/LessonWalk.h"
#include "widgets/controls/Filling.h"
#include "widgets/export/PlotPane.h"
#include "widgets/table/TableView.h"
#include "widgets/tensors/TensorView.h"
#include "widgets/train/ViewDeck.h"
#include "widgets/train/data/DataBrowser.h"

#include <qcustomplot.h>

using namespace td;

class RoomTest : public QObject {
    Q_OBJECT

    static constexpr QSize laptop{1366, 768};

    template <class Kind>
    static QList<QWidget*> shown(const QWidget& holder) {
        QList<QWidget*> found;
        for (Kind* widget : holder.findChildren<Kind*>()) {
            if (widget->isVisible()) {
                found << widget;
            }
        }
        return found;
    }

    // A figure if the step drew one, or else all that its page puts in front.
    static QList<QWidget*> viewsInFront(test::WindowFixture& user) {
        if (user.isShown("figureChooser")) {
            return shown<PlotPane>(*user.find("figureChooser")->parentWidget());
        }
        if (user.isShown("modelChoice")) { // the card of its views, one of which has several plots
            return {user.window.findChild<QWidget*>("stepTitle")->parentWidget()};
        }
        if (const QList<QWidget*> tables = shown<TableView>(user.window); !tables.isEmpty()) {
            return tables; // the histogram beside its rows is a part of it
        }
        QList<QWidget*> views =
            shown<TensorView>(user.window) + shown<DataBrowser>(user.window) + shown<PlotPane>(user.window);
        for (const QWidget* deck : shown<ViewDeck>(user.window)) {
            for (const QWidget* button : shown<FillButton>(*deck)) {
                for (QWidget* part : button->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                    if (part->isVisible() && part->y() > button->geometry().bottom()) {
                        views << part;
                    }
                }
            }
        }
        return views;
    }

    // By the boxes of the labels' ink, which the code under test does not use.
    static QStringList touchingTicks(const QWidget& window) {
        QStringList faults;
        for (QWidget* widget : shown<QCustomPlot>(window)) {
            for (const QCPAxisRect* rect : static_cast<QCustomPlot*>(widget)->axisRects()) {
                for (const QCPAxis* axis : rect->axes()) {
                    const QFontMetricsF metrics(axis->tickLabelFont());
                    const bool isAcross = axis->orientation() == Qt::Horizontal;
                    QRectF previous;
                    for (qsizetype i = 0; axis->visible() && i < axis->tickVectorLabels().size(); ++i) {
                        const QString text = axis->tickVectorLabels()[i];
                        const double place = axis->coordToPixel(axis->tickVector()[i]);
                        QRectF box = metrics.tightBoundingRect(text);
                        box.moveCenter(QTransform()
                                           .rotate(-axis->tickLabelRotation())
                                           .map(isAcross ? QPointF(place, 0) : QPointF(0, place)));
                        if (!text.isEmpty() && std::exchange(previous, box).intersects(box)) {
                            faults << "the tick " + text + " touches its neighbour";
                        }
                    }
                }
            }
        }
        return faults;
    }

    static QStringList roomFaults(test::WindowFixture& user, QSize screen, QSize leastView) {
        user.window.resize(screen);
        QStringList faults;
        // Wrapped text takes a round of events for each layout around it.
        for (int round = 0; round < 10 && (round == 0 || !faults.isEmpty()); ++round) {
            user.settle();
            faults = touchingTicks(user.window) + test::cutOffControls(user.window);
        }
        if (user.window.size() != screen) {
            faults << "the window is larger than the screen";
        }
        for (const QWidget* view : viewsInFront(user)) {
            if (view->size().expandedTo(leastView) != view->size()) {
                faults << QString("%1 is only %2 x %3")
                              .arg(view->metaObject()->className())
                              .arg(view->width())
                              .arg(view->height());
            }
        }
        return faults;
    }

    static void doubleClick(test::WindowFixture& user, QWidget* view) {
        QTest::mouseDClick(user.window.windowHandle(), Qt::LeftButton, {}, view->mapTo(&user.window, QPoint(8, 8)));
        user.settle();
    }

private slots:
    void everyLessonStepHasRoom_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("dialectButton");
        QTest::newRow("English") << "en" << "torchDialect";
        QTest::newRow("Chinese") << "zh_CN" << "tfDialect";
    }

    // Zoom only scales, so 150% on this screen is a window of two thirds its size.
    void everyLessonStepHasRoom() {
        QFETCH(QString, language);
        QFETCH(QString, dialectButton);
        test::WindowFixture user;
        user.useMenu("language." + language);
        user.settle();
        user.click(dialectButton);
        const QString pictures = qEnvironmentVariable("TENSORDESK_TEST_PICTURES");
        QStringList faults;
        for (const Lesson& lesson : builtInCourse().lessons) {
            user.click("continueCourse");
            for (int number = 0; const LessonStep& step : lesson.steps) {
                const QString place = QString::fromStdString(lesson.id) + '-' + QString::number(++number);
                test::runShownBlocks(user);
                QVERIFY2(step.variable.empty() || !viewsInFront(user).empty(), qPrintable(place));
                for (const auto& [zoom, leastView] :
                     {std::pair(150, QSize(220, 100)), std::pair(100, QSize(400, 280))}) {
                    for (const QString& fault : roomFaults(user, laptop * 100 / zoom, leastView)) {
                        faults << QString("%1 at %2%: %3").arg(place).arg(zoom).arg(fault);
                    }
                    if (!pictures.isEmpty()) {
                        user.window.grab().save(QString("%1/%2-%3-%4.png").arg(pictures, language, place).arg(zoom));
                    }
                }
                user.click("nextStep");
            }
        }
        for (const QString& fault : faults) {
            qWarning().noquote() << fault;
        }
        user.useMenu("language.en");
        QVERIFY(faults.isEmpty());
    }

    void noPageScrollsAtOneAndAHalf() {
        test::WindowFixture user;
        user.run("a = torch.rand(3, 4)");
        for (const char* page : {"lessons", "notebook", "tensors", "distributions", "model", "train"}) {
            user.openPage(page);
            QCOMPARE(roomFaults(user, laptop * 2 / 3, {}).join('\n'), "");
        }
    }

    void crowdedTicksLoseLabelsOrSlant() {
        test::WindowFixture user;
        user.run("import matplotlib.pyplot as plt\n"
                 "_, (left, right) = plt.subplots(1, 2)\n"
                 "left.bar([f'category {n}' for n in range(8)], range(8))\n"
                 "right.plot([0, 1e6]); right.set_xticks([n / 17 for n in range(17)]); right.set_yticks(range(0, "
                 "10**6, 20000))\n"
                 "plt.show()");
        QCOMPARE(touchingTicks(user.window).join('\n'), "");
        const QCPAxis* categories =
            user.find("figure-1")->findChild<QCustomPlot*>()->axisRect(0)->axis(QCPAxis::atBottom);
        QCOMPARE(categories->tickVectorLabels().filter("category").size(), 8);
    }

    void theWorkspaceFoldsToARail() {
        test::WindowFixture user;
        user.run("a = torch.rand(3, 4)");
        user.click("foldWorkspace");
        QVERIFY(!user.isShown("variables"));
        user.click("workspaceRail");
        QVERIFY(user.isShown("variables") && !user.isShown("workspaceRail"));

        user.openPage("train");
        user.window.resize(laptop * 2 / 3);
        const int pageWidth = user.find("workspaceRail")->parentWidget()->findChild<ViewDeck*>()->width();
        user.click("workspaceRail");
        user.settle();
        QVERIFY(user.isShown("variables") && user.window.findChild<ViewDeck*>()->width() >= pageWidth);
        user.selectVariable("a");
        QCOMPARE(user.currentPage(), "tensors");
        user.window.resize(laptop);
        QTRY_VERIFY(user.isShown("variables") && !user.isShown("workspaceRail"));
    }

    void aViewFillsThePageAndGoesBack_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("view");
        QTest::newRow("a tensor") << "tensors" << "a-picture";
        QTest::newRow("a figure") << "lessons" << "figure-1";
        QTest::newRow("a histogram") << "distributions" << "histogram-b";
        QTest::newRow("an experiment's") << "train" << "w-and-b";
    }

    void aViewFillsThePageAndGoesBack() {
        QFETCH(QString, page);
        QFETCH(QString, view);
        test::WindowFixture user;
        user.run(view == "figure-1" ? "plt.plot([1, 3, 2]); plt.show()" : "a = torch.rand(3, 4)");
        user.openPage(page);
        page == "tensors" ? user.click("pictureView") : page == "train" ? user.choose("viewList", "w and b") : void();
        user.settle();
        const QSize usual = user.find(view)->size();
        doubleClick(user, user.find(view));
        QTRY_VERIFY(user.find(view)->width() > 1100 && user.find(view)->height() > 380);
        QCOMPARE(test::controlFaults(user.window).join('\n'), "");
        user.click("fillPage");
        QTRY_COMPARE(user.find(view)->size(), usual);
        user.useMenu("view.fillPage");
        QTRY_VERIFY(user.isShown("workspaceRail"));
        user.openPage("notebook");
        QVERIFY(!user.isShown("workspaceRail"));
    }
};

TENSORDESK_TEST(RoomTest)
#include "RoomTest.moc"
