#include "plots/PlotCsv.h"
#include "plots/PlotView.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

#include <QApplication>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <cmath>

using namespace td;
using namespace td::plots;

[[maybe_unused]] static const bool plotsNeedWidgets =
    test::useApplication([](int& argc, char** argv) -> std::unique_ptr<QCoreApplication> {
        return std::make_unique<QApplication>(argc, argv);
    });

class ExportTest : public QObject {
    Q_OBJECT

    static constexpr pyplot::Color red{255, 0, 0};
    static constexpr pyplot::Color blue{0, 0, 255};
    test::ScratchFolder folder;

    static pyplot::Axes axesWith(pyplot::Mark mark) {
        pyplot::Axes axes;
        axes.x.label = "step";
        axes.y.label = "loss";
        axes.marks.push_back(std::move(mark));
        return axes;
    }

    static pyplot::Axes lineNamed(const std::string& label) {
        pyplot::Axes axes = axesWith(pyplot::Line{.x = {0, 1, 2}, .y = {4, 1, 0.5}, .color = red, .label = label});
        axes.legend = pyplot::LegendPlace::Best;
        return axes;
    }

    static void exportFigure(const std::shared_ptr<const pyplot::Figure>& figure, const PlotColors& colors,
                             PlotFormat format, const FilePath& path) {
        PlotRecording(figure, colors, format, ownSizeOf(*figure)).write(path);
    }

    std::string exported(const pyplot::Axes& axes, PlotFormat format, const PlotColors& colors = {}) {
        exportFigure(figureOf(axes), colors, format, folder / "plot");
        return folder.read("plot");
    }

    QImage picture(const pyplot::Axes& axes, const PlotColors& colors = {}) {
        return QImage::fromData(QByteArray::fromStdString(exported(axes, PlotFormat::Png, colors)), "PNG");
    }

    static QRect areaOf(const QImage& image, pyplot::Color color) {
        QRect area;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                if (image.pixel(x, y) == screenColor(color).rgb()) {
                    area |= QRect(x, y, 1, 1);
                }
            }
        }
        return area;
    }

private slots:
    void pngShowsTheLineOnTheGivenBackground() {
        const QImage image = picture(lineNamed("run"), {.background = Qt::black});
        QCOMPARE(image.pixelColor(0, 0), QColor(Qt::black));
        QVERIFY(areaOf(image, red).width() > image.width() * 0.7);
    }

    void equalScalesMakeASquareSquare() {
        pyplot::Axes axes = axesWith(pyplot::Bars{{0}, {1}, {0}, {1}, {red}});
        axes.x.high = 4;
        axes.equalScales = true;
        const QRect square = areaOf(picture(axes), red);
        QVERIFY(square.width() > 50);
        QVERIFY(std::abs(square.width() - square.height()) <= 4);
    }

    void anImageHasItsFirstRowOnTop() {
        pyplot::Axes axes = axesWith(pyplot::Image{2, 1, {red, blue}, {1, 2}});
        axes.y.inverted = true;
        const QImage image = picture(axes);
        QCOMPARE(areaOf(image, red).bottom() + 1, areaOf(image, blue).top());
        QCOMPARE(exported(axes, PlotFormat::Csv), "series,step,loss,value\nseries 1,0,0,1\nseries 1,0,1,2\n");
    }

    void svgHasAxesAndLegendAsPlainText() {
        const std::string label = "<script>&\"损失\"</script>";
        const QByteArray svg = QByteArray::fromStdString(exported(lineNamed(label + '\x01'), PlotFormat::Svg));
        QStringList texts;
        QXmlStreamReader xml(svg);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                QVERIFY(xml.name() != u"script" && xml.name() != u"image");
                texts << (xml.name() == u"text" ? xml.readElementText() : QString());
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY(texts.contains("step") && texts.contains("loss") && texts.contains("4"));
        QVERIFY(texts.join("").contains(QString::fromStdString(label)));
        QVERIFY(QSvgRenderer(svg).isValid());
    }

    void pdfIsOnePageOfShapesAndText() {
        const QByteArray pdf = QByteArray::fromStdString(exported(lineNamed("run"), PlotFormat::Pdf));
        QVERIFY(pdf.startsWith("%PDF-") && pdf.trimmed().endsWith("%%EOF"));
        QVERIFY(pdf.contains("/Count 1") && pdf.contains("/FontDescriptor") && !pdf.contains("/Subtype /Image"));
    }

    void csvHoldsEveryPointOfALongCurveExactly() {
        Curve curve;
        for (int i = 0; i < 131'072; ++i) {
            curve.append(i, std::sin(i) / 3);
        }
        const PlotView view([&](Detail detail) { return figureOf(axesWith(curve.line(detail))); });
        exportFigure(view.figure(Detail::All), {}, PlotFormat::Csv, folder / "long.csv");
        const QList<QByteArray> lines = QByteArray::fromStdString(folder.read("long.csv")).trimmed().split('\n');
        QCOMPARE(lines.size(), 131'073);
        QCOMPARE(lines[0], "step,loss");
        for (int i = 0; i < 131'072; ++i) {
            const QList<QByteArray> cells = lines[i + 1].split(',');
            QVERIFY(cells[0].toInt() == i && cells[1].toDouble() == std::sin(i) / 3);
        }
    }

    void csvLabelsAreNoFormulas() {
        pyplot::Axes axes = lineNamed("=SUM(1,\"2\")");
        axes.x.label = " @x";
        axes.marks.emplace_back(
            pyplot::Bars{.centers = {-1}, .widths = {2}, .bases = {0}, .heights = {HUGE_VAL}, .label = "-a"});
        QCOMPARE(pointsAsCsv(*figureOf(axes)), "series,' @x,loss,bar width\n"
                                               "\"'=SUM(1,\"\"2\"\")\",0,4,\n"
                                               "\"'=SUM(1,\"\"2\"\")\",1,1,\n"
                                               "\"'=SUM(1,\"\"2\"\")\",2,0.5,\n"
                                               "'-a,-1,inf,2\n");
    }

    void valuesThatCannotBeDrawnAreLeftOut() {
        const std::vector<double> values{1, std::nan(""), HUGE_VAL, -HUGE_VAL, -1e308, 1e308, 0};
        for (const bool logarithmic : {false, true}) {
            pyplot::Axes axes = axesWith(pyplot::Line{values, values, red, pyplot::LineStyle::Dashed});
            axes.marks.emplace_back(pyplot::Scatter{values, values, {blue}, {6}});
            axes.marks.emplace_back(pyplot::Bars{values, values, values, values, {red}});
            axes.y.logarithmic = logarithmic;
            const std::string svg = exported(axes, PlotFormat::Svg);
            QVERIFY(svg.find("nan") == std::string::npos && svg.find("inf") == std::string::npos);
            QVERIFY(!picture(axes).isNull());
        }
    }

    void anUnwritableTargetIsNamed() {
        for (const PlotFormat format : {PlotFormat::Png, PlotFormat::Svg, PlotFormat::Pdf, PlotFormat::Csv}) {
            const auto error =
                test::errorOf([&] { exportFigure(figureOf(lineNamed("")), {}, format, folder / "absent/loss"); });
            QVERIFY(error);
            QVERIFY(QString(error->what()).contains("absent/loss"));
        }
    }

    void aViewAsksOnceAndOnlyWhileVisible() {
        int asked = 0;
        PlotView view([&](Detail) {
            ++asked;
            return figureOf(lineNamed("run"));
        });
        view.refresh();
        QCoreApplication::processEvents();
        QCOMPARE(asked, 0);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        QCoreApplication::processEvents();
        asked = 0;
        view.refresh();
        view.refresh();
        QTRY_COMPARE(asked, 1);
        QVERIFY(areaOf(view.grab().toImage(), red).width() > view.width() / 2);
    }
};

TENSORDESK_TEST(ExportTest)
#include "ExportTest.moc"
