#include "plots/Ribbon.h"

#include "tests/support/TestProgram.h"

#include <QPainter>

#include <cmath>

using namespace td::plots;

class RibbonTest : public QObject {
    Q_OBJECT

    static QPolygonF wave(double stretch) {
        QPolygonF line;
        for (int x = 10; x < 290; ++x) {
            line << QPointF(x, 50 + 40 * std::sin(x / stretch));
        }
        return line;
    }

    static QImage painted(double scaling, const std::function<void(QPainter&)>& paint) {
        QImage image(QSize(300, 100) * scaling, QImage::Format_RGB32);
        image.setDevicePixelRatio(scaling);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(0.5, 0.5);
        paint(painter);
        return image;
    }

private slots:
    void looksLikeQtsOwnPen_data() {
        QTest::addColumn<double>("scaling");
        QTest::addColumn<double>("width");
        QTest::addColumn<double>("stretch");
        QTest::newRow("gentle") << 1.0 << 2.0 << 40.0;
        QTest::newRow("steep") << 1.0 << 1.5 << 4.0;
        QTest::newRow("at 150%") << 1.5 << 3.0 << 10.0;
        QTest::newRow("jagged at 200%") << 2.0 << 2.0 << 1.0;
    }
    void looksLikeQtsOwnPen() {
        QFETCH(double, scaling);
        QFETCH(double, width);
        QFETCH(double, stretch);
        const QPen pen(Qt::black, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        const QImage ours =
            painted(scaling, [&](QPainter& painter) { QVERIFY(paintAsRibbon(painter, pen, wave(stretch))); });
        const QImage qts = painted(scaling, [&](QPainter& painter) {
            painter.setPen(pen);
            painter.drawPolyline(wave(stretch));
        });
        for (int y = 0; y < ours.height(); ++y) {
            for (int x = 0; x < ours.width(); ++x) {
                QCOMPARE_LT(std::abs(qGray(ours.pixel(x, y)) - qGray(qts.pixel(x, y))),
                            192); // no pixel is wholly wrong
            }
        }
    }

    void leavesOtherLinesToQt() {
        painted(1, [](QPainter& painter) {
            QVERIFY(!paintAsRibbon(painter, QPen(Qt::black, 2, Qt::DashLine), wave(10)));
            QVERIFY(!paintAsRibbon(painter, QPen(Qt::black, 2), wave(10) << QPointF(20, 20)));
        });
    }
};

TENSORDESK_TEST(RibbonTest)
#include "RibbonTest.moc"
