#pragma once

#include "engine/tensor/Tensor.h"

#include <filesystem>

namespace td::io {

// A set in MNIST's layout: N x 28 x 28 images and N labels from 0 to 9, all uint8.
struct DigitData {
    Tensor trainImages;
    Tensor trainLabels;
    Tensor testImages;
    Tensor testLabels;
};

// Reads the four IDX files, gzipped or plain, and checks that they belong together.
DigitData readDigitData(const std::filesystem::path& folder);

} // namespace td::io
