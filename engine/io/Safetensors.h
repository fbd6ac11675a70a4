#pragma once

#include "engine/base/FilePath.h"
#include "engine/base/Text.h"
#include "engine/io/NamedTensor.h"

#include <map>

namespace td::io {

// Looks only at the first nine bytes.
bool isSafetensors(std::string_view bytes);

// Hugging Face's format for weights. The tensors come in the order of their data.
// `notices` learns of a widened dtype.
NamedTensors readSafetensors(const FilePath& path, std::vector<Text>* notices = nullptr);
// `path` is for errors.
NamedTensors parseSafetensors(std::string_view bytes, const FilePath& path, std::vector<Text>* notices = nullptr);
// The notes in the header of bytes that parseSafetensors has accepted.
std::map<std::string, std::string> safetensorsMetadata(std::string_view bytes);

// Refuses complex128, which the format lacks, and names one that can hold it.
void writeSafetensors(const FilePath& path, const NamedTensors& tensors,
                      const std::map<std::string, std::string>& metadata = {});

} // namespace td::io
