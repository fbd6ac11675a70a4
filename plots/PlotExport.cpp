#include "plots/PlotExport.h"

#include "engine/io/Files.h"
#include "plots/Canvas.h"
#include "plots/PlotCsv.h"

#include <QApplication>
#include <QBuffer>
#include <QImage>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>

namespace td::plots {
namespace {

constexpr int pixelsPerInch = 96;

void writePlotPng(Canvas& canvas, QSize size, QIODevice& file) {
    constexpr int sharpness = 2;
    constexpr int dotsPerMeter = sharpness * pixelsPerInch * 10'000 / 254;
    QImage image(size * sharpness, QImage::Format_RGB32);
    canvas.paintOn(image);
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
    image.save(&file, "PNG");
}

void writePlotSvg(Canvas& canvas, QSize size, QIODevice& file) {
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setResolution(pixelsPerInch);
    svg.setSize(size);
    svg.setViewBox(QRect(QPoint(), size));
    svg.setDescription(QStringLiteral("Drawn by TensorDesk"));
    canvas.paintOn(svg);
}

void writePlotPdf(Canvas& canvas, QSize size, QIODevice& file) {
    QPdfWriter pdf(&file);
    pdf.setCreator(QStringLiteral("TensorDesk"));
    pdf.setResolution(pixelsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(size) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({0, 0, 0, 0});
    canvas.paintOn(pdf);
}

} // namespace

void exportFigure(const std::shared_ptr<const pyplot::Figure>& figure, const PlotColors& colors, PlotFormat format,
                  const std::filesystem::path& path) {
    if (format == PlotFormat::Csv) {
        io::writeFileAtomically(path, pointsAsCsv(*figure));
        return;
    }
    const auto pixels = [](double inches) { return qRound(std::clamp(inches, 1.0, 30.0) * pixelsPerInch); };
    const QSize size(pixels(figure->width), pixels(figure->height));
    Canvas canvas;
    canvas.arrange(figure, colors, QApplication::font(), size);

    QBuffer file;
    file.open(QIODevice::WriteOnly);
    const auto write = format == PlotFormat::Png   ? writePlotPng
                       : format == PlotFormat::Svg ? writePlotSvg
                                                   : writePlotPdf;
    write(canvas, size, file);
    io::writeFileAtomically(path, file.data().toStdString());
}

} // namespace td::plots
