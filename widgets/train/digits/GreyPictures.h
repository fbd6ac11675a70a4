#pragma once

#include "engine/training/digits/DigitPreparation.h"

#include <QImage>

namespace td {

GreyPicture greyPictureOf(const QImage& image);

// A PNG or JPEG file in grey, no larger than a digit needs. Throws an Error that names it. Safe on any thread.
GreyPicture readGreyPicture(const QString& path);

} // namespace td
