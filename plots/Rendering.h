#pragma once

#include <QByteArray>
#include <QImage>

#include <functional>

class QPainter;

namespace td::plots {

using Painting = std::function<void(QPainter&)>;

// The painting at twice its size, for sharpness.
QImage renderedImage(QSize size, const Painting& paint);

// Throws an Error if it cannot be done, as for a picture that there was no memory for.
QByteArray encodedAsPng(const QImage& image);

// Shapes stay shapes and text stays text. Qt's SVG writer ignores clipping.
QByteArray renderedSvg(QSize size, const Painting& paint);

} // namespace td::plots
