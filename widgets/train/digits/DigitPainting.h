#pragma once

#include "engine/session/Snapshots.h"
#include "engine/training/RunQueries.h"

#include <QFont>
#include <QImage>

class QPainter;
class QWidget;

// What the views of images and labels share.
namespace td {

QImage imageOfDigit(const DigitPixels& pixels);

// Fills `place` with the picture's pixels as sharp squares.
void paintPixels(QPainter& painter, const QRectF& place, const QImage& picture);

// The words of an empty view, across the middle of `place`.
void paintHint(QPainter& painter, const QRect& place, const QString& words);

// `content` in an area that scrolls both ways, by keyboard too. The area's object name is `name`.
QWidget* scrollingBothWays(QWidget* content, const QString& name);

// The font of captions under pictures and of numbers in cells.
QFont smallFont(QFont font);

// "7" or "Sneaker"; the number for a label that the set does not name.
QString classNameOf(const DataSummary& data, std::int64_t label);
// Whether the set's labels have names other than their numbers.
bool hasNamedClasses(const DataSummary& data);
// "7", or "7 Sneaker".
QString numberedClassName(const DataSummary& data, std::int64_t label);

} // namespace td
