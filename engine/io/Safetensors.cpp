#include "engine/io/Safetensors.h"

#include "engine/io/Elements.h"
#include "engine/io/Files.h"
#include "engine/io/Limitations.h"
#include "engine/ops/creation/Host.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstring>

// Eight bytes give the length of a JSON header, which places each tensor in the little-endian data after it.
namespace td::io {
namespace {

constexpr std::size_t safetensorsLengthBytes = 8;
constexpr std::uint64_t largestSafetensorsHeader = 100'000'000; // the format's own limit
constexpr const char* safetensorsMetadataKey = "__metadata__";
// In the order of DType.
constexpr std::string_view safetensorsDTypes[] = {"BOOL", "U8",   "I8",  "I16", "I32", "I64",
                                                  "F16",  "BF16", "F32", "F64", "C64"};

struct SafetensorsEntry {
    std::string name;
    std::string dtype;
    Shape shape;
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
};

std::uint64_t safetensorsHeaderBytes(std::string_view bytes) {
    std::uint64_t length = 0;
    std::memcpy(&length, bytes.data(), sizeof length);
    return length;
}

bool isSizeList(const nlohmann::json& entry, const char* key) {
    const auto list = entry.find(key);
    return list != entry.end() && list->is_array() && std::all_of(list->begin(), list->end(), [](const auto& size) {
               return size.is_number_unsigned() && size.template get<std::int64_t>() >= 0;
           });
}

SafetensorsEntry readSafetensorsEntry(const std::string& name, const nlohmann::json& entry, const FilePath& path) {
    if (!entry.contains("dtype") || !entry["dtype"].is_string() || !isSizeList(entry, "shape") ||
        !isSizeList(entry, "data_offsets") || entry["data_offsets"].size() != 2) {
        throw brokenCopy(path, Text("its header describes {} wrongly.", name));
    }
    if (entry["shape"].size() > Shape::maxRank) {
        throw tooManyAxes(path);
    }
    const auto sizes = entry["shape"].get<std::vector<std::int64_t>>();
    return {name, entry["dtype"], Shape(std::span(sizes)), entry["data_offsets"][0], entry["data_offsets"][1]};
}

std::vector<SafetensorsEntry> readSafetensorsHeader(std::string_view text, const FilePath& path) {
    const auto header = nlohmann::json::parse(text, nullptr, false);
    if (!header.is_object()) {
        throw brokenCopy(path, Text("its header is damaged."));
    }
    std::vector<SafetensorsEntry> entries;
    for (const auto& [name, entry] : header.items()) {
        if (name != safetensorsMetadataKey) {
            entries.push_back(readSafetensorsEntry(name, entry, path));
        }
    }
    std::stable_sort(entries.begin(), entries.end(), [](const SafetensorsEntry& a, const SafetensorsEntry& b) {
        return std::pair(a.begin, a.end) < std::pair(b.begin, b.end);
    });
    return entries;
}

Tensor readSafetensorsElements(const SafetensorsEntry& entry, std::string_view bytes, const FilePath& path,
                               std::vector<Text>* notices) {
    for (const int bits : {16, 32, 64}) {
        if (entry.dtype == fmt::format("U{}", bits)) {
            return readUnsignedElements(bytes, entry.shape, bits, std::endian::little, path, notices);
        }
    }
    const auto* known = std::find(std::begin(safetensorsDTypes), std::end(safetensorsDTypes), entry.dtype);
    if (known != std::end(safetensorsDTypes)) {
        const auto dtype = static_cast<DType>(known - std::begin(safetensorsDTypes));
        return readElements(bytes, entry.shape, dtype, std::endian::little, path);
    }
    throw damagedFile(path, Text("{} has the dtype {}, which is not supported in TensorDesk.", entry.name, entry.dtype))
        .withHint(Text("Convert it to int64 or float32 before saving it."));
}

} // namespace

bool isSafetensors(std::string_view bytes) {
    return bytes.size() > safetensorsLengthBytes && bytes[safetensorsLengthBytes] == '{' &&
           bytes.substr(0, safetensorsLengthBytes).ends_with(std::string_view("\0\0", 2));
}

NamedTensors readSafetensors(const FilePath& path, std::vector<Text>* notices) {
    return parseSafetensors(readFile(path), path, notices);
}

NamedTensors parseSafetensors(std::string_view bytes, const FilePath& path, std::vector<Text>* notices) {
    if (!isSafetensors(bytes)) {
        throw wrongFormat(bytes, "safetensors", path);
    }
    const std::uint64_t headerBytes = safetensorsHeaderBytes(bytes);
    bytes.remove_prefix(safetensorsLengthBytes);
    if (headerBytes > bytes.size()) {
        throw brokenCopy(path, Text("it is truncated: the header ends too early."));
    }
    if (headerBytes > largestSafetensorsHeader) {
        throw brokenCopy(path, Text("its header is damaged."));
    }
    const std::string_view data = bytes.substr(headerBytes);
    NamedTensors tensors;
    std::uint64_t next = 0;
    for (const SafetensorsEntry& entry : readSafetensorsHeader(bytes.substr(0, headerBytes), path)) {
        if (entry.end > data.size()) {
            throw brokenCopy(path, Text("it is truncated: {} should end at byte {} of the data, which has {}.",
                                        entry.name, entry.end, data.size()));
        }
        if (entry.begin != next || entry.end < entry.begin) {
            throw brokenCopy(path,
                             Text("it is damaged: the data of {} overlaps other data or leaves a gap.", entry.name));
        }
        tensors.push_back(
            {entry.name, readSafetensorsElements(entry, data.substr(next, entry.end - next), path, notices)});
        next = entry.end;
    }
    if (next != data.size()) {
        throw brokenCopy(path, Text("it is damaged: {} bytes at its end belong to no tensor.", data.size() - next));
    }
    return tensors;
}

std::map<std::string, std::string> safetensorsMetadata(std::string_view bytes) {
    auto header = nlohmann::json::parse(bytes.substr(safetensorsLengthBytes, safetensorsHeaderBytes(bytes)));
    std::map<std::string, std::string> notes;
    for (const auto& [key, value] : header[safetensorsMetadataKey].items()) {
        if (value.is_string()) {
            notes[key] = value.get<std::string>();
        }
    }
    return notes;
}

void writeSafetensors(const FilePath& path, const NamedTensors& tensors,
                      const std::map<std::string, std::string>& metadata) {
    // The widest elements come first, so that all are aligned for a reader that maps the file.
    NamedTensors ordered = tensors;
    std::stable_sort(ordered.begin(), ordered.end(), [](const NamedTensor& a, const NamedTensor& b) {
        return sizeOf(a.tensor.dtype()) > sizeOf(b.tensor.dtype());
    });
    auto header = nlohmann::json::object();
    std::uint64_t next = 0;
    for (const auto& [name, tensor] : ordered) {
        checkWritable("safetensors", tensor.shape(), tensor.dtype(), path.string());
        if (name == safetensorsMetadataKey || header.contains(name)) {
            throw Error("ValueError", Text("cannot write {}: the name {} is already taken.", path.string(), name));
        }
        const std::uint64_t begin = std::exchange(next, next + tensor.count() * sizeOf(tensor.dtype()));
        header[name] = {{"dtype", safetensorsDTypes[static_cast<int>(tensor.dtype())]},
                        {"shape", std::vector(tensor.shape().begin(), tensor.shape().end())},
                        {"data_offsets", {begin, next}}};
    }
    if (!metadata.empty()) {
        header[safetensorsMetadataKey] = metadata;
    }
    std::string text = header.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    text.append(-text.size() % safetensorsLengthBytes, ' ');
    const std::uint64_t length = text.size();
    AtomicFile file(path);
    file.write({reinterpret_cast<const char*>(&length), sizeof length});
    file.write(text);
    for (const NamedTensor& each : ordered) {
        file.write(bytesOf(ops::onHost(each.tensor)));
    }
    file.commit();
}

} // namespace td::io
