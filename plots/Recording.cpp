#include "plots/Recording.h"

#include "plots/Canvas.h"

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

Recording::Recording(std::shared_ptr<const pyplot::Figure> figure, const PlotColors& colors, PlotSize size)
    : size_(size), isOpaque_(colors.background.alpha() == 255) {
    Canvas canvas;
    canvas.arrange(std::move(figure), colors, QApplication::font(), layoutSize());
    picture_.setBoundingRect({{}, layoutSize()});
    canvas.paintOn(picture_);
}

QSize Recording::layoutSize() const {
    return PlotSize{size_.width, size_.height, layoutDotsPerInch}.pixels();
}

void Recording::playOn(QPaintDevice& device) const {
    // Qt scales a picture by the ratio of the two resolutions, which is undone here.
    const auto scale = [](int deviceSize, int ownSize, int deviceDots, int ownDots) {
        return static_cast<double>(deviceSize) / ownSize * ownDots / deviceDots;
    };
    QPainter painter(&device);
    painter.scale(scale(device.width(), layoutSize().width(), device.logicalDpiX(), picture_.logicalDpiX()),
                  scale(device.height(), layoutSize().height(), device.logicalDpiY(), picture_.logicalDpiY()));
    painter.drawPicture(0, 0, picture_);
}

QImage Recording::image() const {
    QImage image(size_.pixels().expandedTo({1, 1}),
                 isOpaque_ ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(isOpaque_ ? Qt::white : Qt::transparent);
    playOn(image);
    constexpr double inchesPerMeter = 1 / 0.0254;
    image.setDotsPerMeterX(qRound(size_.dotsPerInch * inchesPerMeter));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

void Recording::writeSvg(QIODevice& file) const {
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setResolution(layoutDotsPerInch);
    svg.setSize(layoutSize());
    svg.setViewBox(QRect(QPoint(), layoutSize()));
    svg.setDescription(QStringLiteral("Drawn by TensorDesk"));
    playOn(svg);
}

void Recording::writePdf(QIODevice& file) const {
    QPdfWriter pdf(&file);
    pdf.setCreator(QStringLiteral("TensorDesk"));
    pdf.setResolution(layoutDotsPerInch);
    pdf.setPageSize(QPageSize({size_.width, size_.height}, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({0, 0, 0, 0});
    playOn(pdf);
}

std::string Recording::bytes(pyplot::FigureFile::Format format) const {
    using enum pyplot::FigureFile::Format;
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (format == Svg) {
        writeSvg(file);
    } else if (format == Pdf) {
        writePdf(file);
    } else if (!(format == Png ? image().save(&file, "PNG") : image().save(&file, "JPEG", 92))) {
        throw std::bad_alloc();
    }
    return file.data().toStdString();
}

pyplot::FigureEncoder layOutForFile(const std::shared_ptr<const pyplot::Figure>& figure,
                                    const pyplot::FigureFile& file) {
    PlotColors colors{.background = screenColor(file.background)};
    if (file.format == pyplot::FigureFile::Format::Jpeg && file.background.alpha < 255) {
        colors.background = Qt::white;
    }
    const PlotSize size{figure->width, figure->height, qRound(std::max(1.0, std::min(file.dotsPerInch, 1e6)))};
    return [recording = std::make_shared<const Recording>(figure, colors, size), format = file.format] {
        return recording->bytes(format);
    };
}

} // namespace td::plots
