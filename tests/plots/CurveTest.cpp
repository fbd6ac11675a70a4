#include "plots/Curve.h"
#include "plots/Strokes.h"
#include "tests/support/TestProgram.h"

#include <algorithm>
#include <cmath>

using namespace td;
using namespace td::plots;

class CurveTest : public QObject {
    Q_OBJECT

    static constexpr double nan = std::numeric_limits<double>::quiet_NaN();
    static constexpr double infinity = std::numeric_limits<double>::infinity();
    const Frame unitFrame{{}, QRectF(0, 0, 100, 100)};

    static Scales scalesOf(const pyplot::Line& line, bool logarithmic = false) {
        pyplot::Axes axes;
        axes.y.logarithmic = logarithmic;
        axes.marks.emplace_back(line);
        return fitScales(axes);
    }

    static QStringList labelsOf(const std::vector<pyplot::Tick>& ticks) {
        QStringList labels;
        for (const pyplot::Tick& tick : ticks) {
            labels << QString::fromStdString(tick.label);
        }
        return labels;
    }

private slots:
    void outlineOfAMillionPointsKeepsEverySpike() {
        Curve curve;
        for (int i = 0; i < 1'000'000; ++i) {
            curve.append(i, i == 123'457 ? 50 : i == 876'543 ? -50 : i % 1000 == 7 ? nan : std::sin(i));
        }
        const pyplot::Line outline = curve.line(Detail::Outline);
        QVERIFY(outline.x.size() < 10'000);
        QVERIFY(std::is_sorted(outline.x.begin(), outline.x.end()));
        QCOMPARE(outline.x.front(), 0);
        QCOMPARE(outline.x.back(), 999'999);
        QCOMPARE(outline.x[std::max_element(outline.y.begin(), outline.y.end()) - outline.y.begin()], 123'457);
        QCOMPARE(outline.x[std::min_element(outline.y.begin(), outline.y.end()) - outline.y.begin()], 876'543);
        QVERIFY(curve.size() > Series::mostPoints / 4 && curve.size() <= Series::mostPoints);
    }

    void aPixelColumnKeepsItsLowestAndHighestPoint() {
        pyplot::Line line;
        for (int i = 0; i < 100'000; ++i) {
            line.x.push_back(i / 100'000.0);
            line.y.push_back(i == 55'555 ? 1 : i == 55'556 ? 0 : 0.5 + 0.1 * std::sin(i));
        }
        const auto strokes = strokesOf(line, unitFrame);
        QCOMPARE(strokes.size(), 1U);
        QVERIFY(strokes[0].size() <= 4 * 100);
        QCOMPARE(strokes[0].boundingRect().height(), 100);
    }

    void aLineBreaksWhereItHasNoValue() {
        const auto strokes = strokesOf({{0, 0.1, 0.2, 0.3, 0.4, 0.5}, {0, 1, nan, 1, 0, infinity}}, unitFrame);
        QCOMPARE(strokes.size(), 2U);
        QCOMPARE(strokes[1], QPolygonF(QList<QPointF>{{30, 0}, {40, 100}}));
    }

    void aLineIsCutAtTheFrame() {
        const auto strokes = strokesOf({{0, 0.5, 1}, {0.5, 1e300, 0.5}}, unitFrame);
        QCOMPARE(strokes.size(), 2U);
        for (const QPolygonF& stroke : strokes) {
            QVERIFY(QRectF(-1, -1, 102, 102).contains(stroke.first()));
            QVERIFY(QRectF(-1, -1, 102, 102).contains(stroke.last()));
        }
    }

    void smoothingStartsAtTheFirstValueAndSurvivesNaN() {
        Smoother smoother(3); // each older value counts half
        QCOMPARE(smoother.next(6), 6);
        QVERIFY(std::isnan(smoother.next(nan)));
        QCOMPARE(smoother.next(0), (0 + 0.5 * 6) / 1.5);
    }

    void scalesAreUsableForAnyValues() {
        const std::vector<std::vector<double>> awkward{
            {}, {5}, {0, 0}, {nan, infinity}, {-1e308, 1e308}, {1e-320, 2e-320}, {1e9, 1e9 + 1e-7}, {-3, 0}, {1e308}};
        for (const auto& values : awkward) {
            for (const bool logarithmic : {false, true}) {
                const Scale scale = scalesOf({values, values}, logarithmic).y;
                QVERIFY(scale.canShow(scale.low) && scale.canShow(scale.high) && scale.low < scale.high);
                QVERIFY(roundTicks(scale, 5).size() >= 2);
            }
        }
    }

    void ticksAreRoundNumbers() {
        QCOMPARE(labelsOf(roundTicks({-0.31, 0.31}, 7)),
                 QStringList({"-0.3", "-0.2", "-0.1", "0", "0.1", "0.2", "0.3"}));
        QCOMPARE(labelsOf(roundTicks({0, 1e6}, 2)), QStringList({"0", "500,000", "1,000,000"}));
        QCOMPARE(labelsOf(roundTicks({0.15, 2.4, true}, 5)), QStringList({"0.2", "0.5", "1", "2"}));
    }
};

TENSORDESK_TEST(CurveTest)
#include "CurveTest.moc"
