#include "widgets/train/digits/GreyPictures.h"

#include "widgets/controls/Wording.h"
#include "widgets/files/Pictures.h"

#include <QPainter>

namespace td {
namespace {

constexpr int largestOpenedSide = 12 * digitSide;

// Where the picture is transparent: black under bright ink, and white under dark.
QColor paperUnder(const QImage& image) {
    std::int64_t brightness = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QColor pixel = image.pixelColor(x, y);
            brightness += std::int64_t{pixel.alpha()} * (pixel.lightness() - 128);
        }
    }
    return brightness > 0 ? Qt::black : Qt::white;
}

} // namespace

GreyPicture greyPictureOf(const QImage& image) {
    const QImage grey = image.convertToFormat(QImage::Format_Grayscale8);
    GreyPicture picture{grey.width(), grey.height()};
    for (int y = 0; y < grey.height(); ++y) {
        picture.pixels.insert(picture.pixels.end(), grey.scanLine(y), grey.scanLine(y) + grey.width());
    }
    return picture;
}

GreyPicture readGreyPicture(const QString& path) {
    QImage image = decodePicture(toPath(path));
    if (std::max(image.width(), image.height()) > largestOpenedSide) {
        const QSize smaller = image.size().scaled(largestOpenedSide, largestOpenedSide, Qt::KeepAspectRatio);
        image = image.scaled(smaller.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(paperUnder(image));
    QPainter(&opaque).drawImage(opaque.rect(), image);
    return greyPictureOf(opaque);
}

} // namespace td
