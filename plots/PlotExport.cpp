#include "plots/PlotExport.h"

#include "engine/base/Memory.h"
#include "engine/io/Files.h"
#include "plots/Canvas.h"
#include "plots/PlotCsv.h"
#include "plots/Rendering.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>

namespace td::plots {
namespace {

constexpr int layoutDotsPerInch = 96;

} // namespace

PlotSize ownSizeOf(const pyplot::Figure& figure) {
    const auto inches = [](double wanted) { return std::clamp(wanted, PlotSize::leastInches, PlotSize::mostInches); };
    return {inches(figure.width), inches(figure.height)};
}

PlotRecording::PlotRecording(std::shared_ptr<const pyplot::Figure> figure, const PlotColors& colors, PlotFormat format,
                             PlotSize size)
    : figure_(std::move(figure)), format_(format), size_(size) {
    if (format != PlotFormat::Csv) {
        Canvas canvas;
        canvas.arrange(figure_, colors, QApplication::font(), layoutSize());
        picture_.setBoundingRect({{}, layoutSize()});
        canvas.paintOn(picture_);
    }
}

QSize PlotRecording::layoutSize() const {
    return PlotSize{size_.width, size_.height, layoutDotsPerInch}.pixels();
}

void PlotRecording::playOn(QPaintDevice& device) const {
    // Qt scales a picture by the ratio of the two resolutions, which is undone here.
    const auto scale = [](int deviceSize, int ownSize, int deviceDots, int ownDots) {
        return static_cast<double>(deviceSize) / ownSize * ownDots / deviceDots;
    };
    QPainter painter(&device);
    painter.scale(scale(device.width(), layoutSize().width(), device.logicalDpiX(), picture_.logicalDpiX()),
                  scale(device.height(), layoutSize().height(), device.logicalDpiY(), picture_.logicalDpiY()));
    painter.drawPicture(0, 0, picture_);
}

QImage PlotRecording::image() const {
    memory::require(size_.pixels().width(), size_.pixels().height() * sizeof(QRgb));
    QImage image(size_.pixels(), QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(Qt::white);
    playOn(image);
    constexpr double inchesPerMeter = 1 / 0.0254;
    image.setDotsPerMeterX(qRound(size_.dotsPerInch * inchesPerMeter));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

void PlotRecording::writeSvg(QIODevice& file) const {
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setResolution(layoutDotsPerInch);
    svg.setSize(layoutSize());
    svg.setViewBox(QRect(QPoint(), layoutSize()));
    svg.setDescription(QStringLiteral("Drawn by TensorDesk"));
    playOn(svg);
}

void PlotRecording::writePdf(QIODevice& file) const {
    QPdfWriter pdf(&file);
    pdf.setCreator(QStringLiteral("TensorDesk"));
    pdf.setResolution(layoutDotsPerInch);
    pdf.setPageSize(QPageSize({size_.width, size_.height}, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({0, 0, 0, 0});
    playOn(pdf);
}

void PlotRecording::write(const std::filesystem::path& path) const {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    switch (format_) {
    case PlotFormat::Csv: return io::writeFileAtomically(path, pointsAsCsv(*figure_));
    case PlotFormat::Png: file.write(encodedAsPng(image())); break;
    case PlotFormat::Svg: writeSvg(file); break;
    case PlotFormat::Pdf: writePdf(file); break;
    }
    io::writeFileAtomically(path, file.data().toStdString());
}

} // namespace td::plots
