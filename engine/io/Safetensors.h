#pragma once

#include "engine/io/NamedTensor.h"

#include <filesystem>
#include <map>

namespace td::io {

// Looks only at the first nine bytes.
bool isSafetensors(std::string_view bytes);

// Hugging Face's format for weights. The tensors come in the order of their data.
NamedTensors readSafetensors(const std::filesystem::path& path);
// `path` is for errors.
NamedTensors parseSafetensors(std::string_view bytes, const std::filesystem::path& path);
// The notes in the header of bytes that parseSafetensors has accepted.
std::map<std::string, std::string> safetensorsMetadata(std::string_view bytes);

// Refuses complex128, which the format lacks, and names one that can hold it.
void writeSafetensors(const std::filesystem::path& path, const NamedTensors& tensors,
                      const std::map<std::string, std::string>& metadata = {});

} // namespace td::io
