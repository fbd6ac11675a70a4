#pragma once

#include <filesystem>

namespace td::io {

// Where the parts of a labelled set lie.
struct DataSetFiles {
    enum class Layout { Idx, Npz, Csv };

    Layout layout = Layout::Idx;
    // An npz file is all four, and a CSV file is a split's two. A lone CSV file leaves the test split empty.
    std::filesystem::path trainImages;
    std::filesystem::path trainLabels;
    std::filesystem::path testImages;
    std::filesystem::path testLabels;
};

// `place` is a set's folder, a folder above it as torchvision or Keras lay them out, or one of its files.
// Throws a FileNotFoundError that names what is missing.
DataSetFiles findDataSetFiles(const std::filesystem::path& place);

} // namespace td::io
