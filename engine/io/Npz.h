#pragma once

#include "engine/io/NamedTensor.h"
#include "engine/io/Zip.h"

namespace td::io {

// NumPy's zip of .npy files. The names come without ".npy". An array of text, dates, records or objects is
// passed over, unless there is no other. `notices` learns of that, and of a widened dtype.
NamedTensors readNpz(const FilePath& path, std::vector<Text>* notices = nullptr);
NamedTensors readNpz(const ZipReader& archive, std::vector<Text>* notices = nullptr);

// One .npy entry of any zip, by its whole name.
Tensor readNpyEntry(const ZipReader& archive, const std::string& entry, std::vector<Text>* notices = nullptr);
// Returns a note for the user if the format could not keep the dtype, and otherwise an empty Text.
Text addNpyEntry(ZipWriter& archive, const std::string& entry, const Tensor& tensor,
                 ZipWriter::Packing packing = ZipWriter::Packing::Stored);

// Returns a note as addNpyEntry does.
Text writeNpz(const FilePath& path, const NamedTensors& tensors,
              ZipWriter::Packing packing = ZipWriter::Packing::Stored);

} // namespace td::io
