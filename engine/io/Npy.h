#pragma once

#include "engine/base/FilePath.h"
#include "engine/tensor/Tensor.h"

namespace td::io {

bool isNpy(std::string_view bytes);

// NumPy's file format, in any version, order and byte order. Pickled objects are refused. `notices` learns of a widened
// dtype.
Tensor readNpy(const FilePath& path, std::vector<Text>* notices = nullptr);
// `path` is for errors.
Tensor parseNpy(std::string_view bytes, const FilePath& path, std::vector<Text>* notices = nullptr);

// The bytes of the first array, where several were saved one after another.
std::string_view firstNpyIn(std::string_view bytes, const FilePath& path);

// Whether its header is sound and names text, dates, records or objects, which no tensor holds.
bool holdsOtherThanNumbers(std::string_view bytes, const FilePath& path);

// A .npy file is its head and then the memory of its elements.
struct NpyParts {
    std::string head;
    Tensor elements;
    Text note; // as writeNpy returns it
};
NpyParts npyParts(const Tensor& tensor);

// Returns a note for the user if the format could not keep the dtype, and otherwise an empty Text.
Text writeNpy(const FilePath& path, const Tensor& tensor);

} // namespace td::io
