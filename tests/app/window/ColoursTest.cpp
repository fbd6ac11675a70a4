#include "plots/PlotColors.h"
#include "tests/app/window/WindowFixture.h"
#include "widgets/controls/CellGrid.h"
#include "widgets/figures/DarkFigure.h"
#include "widgets/theme/Theme.h"
#include "widgets/theme/ValueTint.h"

#include <QVector3D>

#include <cmath>

using namespace td;

class ColoursTest : public QObject {
    Q_OBJECT

    using Matrix = std::array<QVector3D, 3>;

    // Usual sight, then protanopia, deuteranopia and tritanopia after Machado, Oliveira and Fernandes (2009).
    static constexpr Matrix sights[] = {
        {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
        {{{0.152286F, 1.052583F, -0.204868F}, {0.114503F, 0.786281F, 0.099216F}, {-0.003882F, -0.048116F, 1.051998F}}},
        {{{0.367322F, 0.860646F, -0.227968F}, {0.280085F, 0.672501F, 0.047413F}, {-0.011820F, 0.042940F, 0.968881F}}},
        {{{1.255528F, -0.076749F, -0.178779F}, {-0.078411F, 0.930809F, 0.147602F}, {0.004733F, 0.691367F, 0.303900F}}}};
    // From linear sRGB to XYZ, as shares of white.
    static constexpr Matrix toXyz{
        {{0.4339F, 0.3762F, 0.1899F}, {0.2126F, 0.7152F, 0.0722F}, {0.0178F, 0.1095F, 0.8727F}}};

    static QVector3D times(const Matrix& matrix, QVector3D colour) {
        const auto row = [&](int index) { return std::clamp(QVector3D::dotProduct(matrix[index], colour), 0.F, 1.F); };
        return {row(0), row(1), row(2)};
    }

    static QVector3D linear(const QColor& colour) {
        const auto light = [](float c) { return c <= 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F); };
        return {light(colour.redF()), light(colour.greenF()), light(colour.blueF())};
    }

    static QVector3D cieLab(QVector3D colour) {
        const auto bent = [](float t) { return t > 0.008856F ? std::cbrt(t) : 7.787F * t + 16.F / 116; };
        const QVector3D xyz = times(toXyz, colour);
        return {116 * bent(xyz.y()) - 16, 500 * (bent(xyz.x()) - bent(xyz.y())), 200 * (bent(xyz.y()) - bent(xyz.z()))};
    }

    // The least CIE76 distance with any sight. About 2 can just be noticed.
    static float distance(const QColor& first, const QColor& second) {
        float least = INFINITY;
        for (const Matrix& sight : sights) {
            least =
                std::min(least, (cieLab(times(sight, linear(first))) - cieLab(times(sight, linear(second)))).length());
        }
        return least;
    }

    // As WCAG 2 defines it.
    static float contrast(const QColor& first, const QColor& second) {
        const float ratio = (times(toXyz, linear(first)).y() + 0.05F) / (times(toXyz, linear(second)).y() + 0.05F);
        return std::max(ratio, 1 / ratio);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isDark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void init() {
        QFETCH_GLOBAL(bool, isDark);
        theme::apply(isDark ? theme::Mode::Dark : theme::Mode::Light);
    }

    void cleanup() { theme::apply(theme::Mode::Light); }

    void theMeasuresKnowABadPair() {
        QVERIFY(distance(0xd62728, 0x2ca02c) < 20); // a red and a green
        QVERIFY(std::abs(contrast(Qt::black, Qt::white) - 21) < 0.01);
    }

    void curvesDifferWithAnySight() {
        const theme::Colours& colours = theme::colours();
        const QColor curves[] = {colours.accent, colours.second, colours.text, colours.muted};
        for (const QColor& one : curves) {
            QVERIFY2(contrast(one, colours.card) >= 3, qPrintable(one.name()));
            for (const QColor& other : curves) {
                QVERIFY2(one == other || distance(one, other) >= 20, qPrintable(one.name() + other.name()));
            }
        }
        QVERIFY(distance(colours.accent, colours.second) >= 60);
        QVERIFY(distance(colours.accent, colours.error) >= 40); // the borders of a focused and of a wrong field
        QVERIFY(distance(colours.accent, colours.warning) >= 40);
    }

    void theFirstAxesDifferWithAnySight() {
        for (int axis = 0; axis < 3; ++axis) {
            QVERIFY(distance(axisColour(axis), axisColour((axis + 1) % 3)) >= 30);
        }
    }

    void signsDifferWithAnySight() {
        ValueTint tint;
        tint.include(-1);
        tint.include(1);
        for (const double size : {0.3, 1.0}) {
            QVERIFY(distance(tint.colourOf(size), tint.colourOf(-size)) >= 20);
        }
    }

    void textStandsOut() {
        const theme::Colours& colours = theme::colours();
        for (const QColor& ink : {colours.text, colours.muted, colours.accent, colours.warning, colours.error,
                                  colours.keyword, colours.call, colours.number, colours.string}) {
            for (const QColor& ground : {colours.card, colours.code, colours.window}) {
                QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
            }
        }
        QVERIFY(contrast(colours.onAccent, colours.accent) >= 4.5);
        QVERIFY(contrast(colours.accentStrong, colours.tint) >= 4.5);
    }

    void aScriptsDarkLinesCanBeSeen() {
        for (const QColor asked : {Qt::black, Qt::blue, Qt::darkGreen, Qt::red}) {
            auto figure = std::make_shared<pyplot::Figure>();
            figure->axes.emplace_back().marks.emplace_back(pyplot::Line{{0}, {0}, plots::markColor(asked)});
            const auto shown = legibleOn(theme::colours().card, figure);
            const QColor drawn = plots::screenColor(std::get<pyplot::Line>(shown->axes[0].marks[0]).color);
            QVERIFY2(contrast(drawn, theme::colours().card) >= 3, qPrintable(drawn.name()));
        }
    }

    void aPlotIsExportedForWhitePaper() {
        QFETCH_GLOBAL(bool, isDark);
        test::WindowFixture user;
        user.run("plt.plot([1, 2], 'k')");
        const QImage light(user.exportAs("figure-1", "png"));
        user.useMenu(isDark ? "theme.dark" : "theme.light");
        QCOMPARE(user.find("figure-1")->grab().toImage().pixelColor(2, 2), theme::colours().card);
        QCOMPARE(QImage(user.exportAs("figure-1", "png", user.scratch.filePath("again.png"))), light);
        QCOMPARE(light.pixelColor(0, 0), Qt::white);
    }
};

TENSORDESK_TEST(ColoursTest)
#include "ColoursTest.moc"
