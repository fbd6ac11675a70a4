#pragma once

#include "engine/session/files/TensorPicture.h"

#include <filesystem>

// PNG and JPEG files, through Qt's decoders. Both functions suit any thread, and throw an Error that names the file.
namespace td {

// uint8, turned upright: height x width if it is grey, and otherwise with a last axis of 3, or 4 if it is see-through.
Tensor readPictureFile(const std::filesystem::path& path);

void writePictureFile(const std::filesystem::path& path, const files::TensorPicture& picture);

} // namespace td
