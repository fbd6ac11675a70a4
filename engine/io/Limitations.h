#pragma once

#include "engine/base/Text.h"
#include "engine/tensor/DType.h"
#include "engine/tensor/Shape.h"

#include <optional>

namespace td::io {

// What a format cannot hold of a tensor.
struct Limitation {
    Text why;                 // a whole sentence
    const char* betterSuffix; // of a format that can
    bool preventsWriting = false;

    // `why`, and the better format.
    Text explained() const { return Text("{} A .{} file can hold it.", why, betterSuffix); }
};

// `suffix` is npy, npz, safetensors, csv or tsv.
std::optional<Limitation> limitationOf(std::string_view suffix, const Shape& shape, DType dtype);

// For a writer: throws if the tensor cannot be written, and otherwise returns a note, which may be empty.
Text checkWritable(std::string_view suffix, const Shape& shape, DType dtype, const std::string& path);

} // namespace td::io
