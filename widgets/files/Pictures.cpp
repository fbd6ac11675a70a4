#include "widgets/files/Pictures.h"

#include "engine/io/Files.h"
#include "engine/io/Gzip.h"
#include "engine/ops/creation/Creation.h"

#include <QBuffer>
#include <QImageReader>

#include <cstring>

namespace td {
namespace {

QImage::Format pixelFormatFor(int channels) {
    return channels == 1 ? QImage::Format_Grayscale8 : channels == 3 ? QImage::Format_RGB888 : QImage::Format_RGBA8888;
}

bool isSeeThrough(const QImage& image) {
    const QImage opacity = image.hasAlphaChannel() ? image.convertedTo(QImage::Format_Alpha8) : QImage();
    for (int y = 0; y < opacity.height(); ++y) {
        const uchar* line = opacity.constScanLine(y);
        if (std::any_of(line, line + opacity.width(), [](uchar value) { return value < 255; })) {
            return true;
        }
    }
    return false;
}

} // namespace

QImage decodePicture(const FilePath& path) {
    return decodePicture(QByteArray::fromStdString(io::readUnpacked(path)), path);
}

QImage decodePicture(QByteArray bytes, const FilePath& path) {
    const bool isJpeg = bytes.startsWith("\xFF\xD8");
    // The JPEG decoder would fill what is missing with grey. A whole file has an end mark after its picture's start.
    const qsizetype scanStart = bytes.first(std::min<qsizetype>(bytes.size(), 1 << 16)).lastIndexOf("\xFF\xDA");
    if (isJpeg && bytes.indexOf("\xFF\xD9", std::max<qsizetype>(scanStart, 0)) < 0) {
        throw io::brokenCopy(path, Text("it is truncated: the picture ends too early."));
    }
    if (!isJpeg && !bytes.startsWith("\x89PNG")) {
        throw io::damagedFile(path, Text("it is not a whole PNG or JPEG picture."));
    }
    QBuffer file(&bytes);
    QImageReader reader(&file, isJpeg ? "jpeg" : "png");
    reader.setAutoTransform(true);
    const double pixelBytes = 4.0 * reader.size().width() * reader.size().height();
    io::requireRoomToRead(path, 2 * pixelBytes);
    if (pixelBytes > QImageReader::allocationLimit() * 0x1p20) {
        throw io::damagedFile(path, Text("a picture of {} x {} pixels is too large to open.", reader.size().width(),
                                         reader.size().height()))
            .withHint(Text("Scale it down first."));
    }
    QImage image = reader.read();
    if (image.isNull()) {
        throw io::brokenCopy(path, Text("the picture is truncated or damaged."));
    }
    return image;
}

Tensor readPictureFile(const FilePath& path) {
    QImage image = decodePicture(path);
    const int channels = isSeeThrough(image) ? 4 : image.allGray() ? 1 : 3;
    // Straight from colour to grey, Qt would apply a gamma curve.
    const bool isGrey = image.format() == QImage::Format_Grayscale8;
    const int stored = channels == 1 && !isGrey ? 3 : channels;
    image.convertTo(pixelFormatFor(stored));
    const Tensor pixels = ops::allocate(channels == 1 ? Shape{image.height(), image.width()}
                                                      : Shape{image.height(), image.width(), channels},
                                        DType::UInt8);
    std::byte* next = pixels.writableData();
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x, next += channels) {
            std::memcpy(next, image.constScanLine(y) + static_cast<std::ptrdiff_t>(x) * stored, channels);
        }
    }
    return pixels;
}

void writePictureFile(const FilePath& path, const inspect::TensorPicture& picture) {
    const QImage image(picture.bytes.data(), picture.width, picture.height, qsizetype{picture.width} * picture.channels,
                       pixelFormatFor(picture.channels));
    QBuffer file;
    if (!image.scaled(image.size() * picture.enlargement).save(&file, "PNG")) {
        throw Error("ValueError", Text("cannot write {}: a picture of {} x {} pixels is too large.", path.string(),
                                       picture.width, picture.height))
            .withHint(Text("Choose .npy or .npz, which can hold any shape."));
    }
    io::writeFileAtomically(path, file.data().toStdString());
}

} // namespace td
