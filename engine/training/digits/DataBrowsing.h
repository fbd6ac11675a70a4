#pragma once

#include "engine/training/RunQueries.h"

#include <optional>

// The data in use, as the data browser shows it. Images are numbered through the training file and on through the
// test file.
namespace td {

enum class DataSplit { Training, Validation, Test };

// How many of the first training images are kept for validation by convention: 5,000 of the full set, else none.
std::int64_t usualHoldOut(std::int64_t trainCount);

struct DataLabels {
    std::vector<std::uint8_t> all;
    std::int64_t trainCount = 0; // of the training file, validation images included

    // The images of a split, when the first `heldOut` of the training file are for validation.
    std::vector<std::int64_t> imagesOf(DataSplit split, std::int64_t heldOut, std::optional<int> label = {}) const;
};

DataLabels dataLabels(const Workspace& workspace);
std::vector<DigitPixels> dataImages(const Workspace& workspace, const std::vector<std::int64_t>& numbers);

// Batch `number`, from 0. The last may be short. Shuffling always gives the same order.
std::vector<std::int64_t> batchOf(std::vector<std::int64_t> images, std::int64_t size, std::int64_t number,
                                  bool shuffles);

} // namespace td
