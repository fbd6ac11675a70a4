#pragma once

#include "engine/base/FilePath.h"

namespace td::io {

// Where the parts of a labelled set lie.
struct DataSetFiles {
    enum class Layout { Idx, Npz, Csv };

    Layout layout = Layout::Idx;
    // An npz file is all four, and a CSV file is a split's two. A lone CSV file leaves the test split empty.
    FilePath trainImages;
    FilePath trainLabels;
    FilePath testImages;
    FilePath testLabels;
};

// `place` is a set's folder, a folder above it as torchvision or Keras lay them out, or one of its files.
// Throws a FileNotFoundError that names what is missing.
DataSetFiles findDataSetFiles(const FilePath& place);

} // namespace td::io
