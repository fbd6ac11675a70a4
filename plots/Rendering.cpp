#include "plots/Rendering.h"

#include "engine/base/Error.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace td::plots {

QImage renderedImage(QSize size, const Painting& paint) {
    constexpr int sharpness = 2;
    QImage image(size * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    return image;
}

QByteArray encodedAsPng(const QImage& image) {
    QBuffer file;
    if (!image.save(&file, "PNG")) {
        throw Error("MemoryError", Text("The picture is too large to be saved as PNG."));
    }
    return file.data();
}

QByteArray renderedSvg(QSize size, const Painting& paint) {
    QBuffer file;
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setResolution(96);
    svg.setSize(size);
    svg.setViewBox(QRect(QPoint(), size));
    svg.setTitle(QStringLiteral("TensorDesk"));
    svg.setDescription(QStringLiteral("Drawn by TensorDesk"));
    QPainter painter(&svg);
    paint(painter);
    painter.end();
    // XML cannot hold control characters, which a learner's strings may.
    QByteArray text = file.data();
    text.removeIf([](char byte) { return static_cast<unsigned char>(byte) < ' ' && byte != '\n' && byte != '\t'; });
    return text;
}

} // namespace td::plots
