#pragma once

#include "engine/base/FilePath.h"
#include "engine/views/inspect/TensorPicture.h"

#include <QImage>

// PNG and JPEG files, through Qt's decoders. These suit any thread, and throw an Error that names the file.
namespace td {

// Turned upright. A picture that is truncated, or would not fit the memory allowance, is refused.
QImage decodePicture(const FilePath& path);
// The same for bytes in memory. The path only names them in an error.
QImage decodePicture(QByteArray bytes, const FilePath& path);

// uint8, turned upright: height x width if it is grey, and otherwise with a last axis of 3, or 4 if it is see-through.
Tensor readPictureFile(const FilePath& path);

void writePictureFile(const FilePath& path, const inspect::TensorPicture& picture);

} // namespace td
