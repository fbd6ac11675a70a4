#include "engine/io/Npz.h"

#include "engine/io/Npy.h"

#include <optional>

namespace td::io {
namespace {

FilePath placeOfEntry(const ZipReader& archive, const std::string& entry) {
    return archive.path().string() + " (" + entry + ")";
}

} // namespace

NamedTensors readNpz(const FilePath& path, std::vector<Text>* notices) {
    return readNpz(ZipReader(path), notices);
}

NamedTensors readNpz(const ZipReader& archive, std::vector<Text>* notices) {
    constexpr std::string_view ending = ".npy";
    archive.requireRoomForAll();
    NamedTensors tensors;
    std::optional<std::string> passedOver;
    for (const std::string& entry : archive.names()) {
        if (entry.starts_with("__MACOSX/")) {
            continue;
        }
        const std::string name = entry.substr(0, entry.size() - (entry.ends_with(ending) ? ending.size() : 0));
        const std::string bytes = archive.read(entry);
        const FilePath place = placeOfEntry(archive, entry);
        if (!holdsOtherThanNumbers(bytes, place)) {
            tensors.push_back({name, parseNpy(bytes, place, notices)});
            continue;
        }
        passedOver = entry;
        if (notices) {
            notices->push_back(
                Text("The array '{}' is passed over, since it holds text or other values than numbers.", name));
        }
    }
    if (tensors.empty() && passedOver) {
        readNpyEntry(archive, *passedOver); // whose error says what it holds
    }
    return tensors;
}

Tensor readNpyEntry(const ZipReader& archive, const std::string& entry, std::vector<Text>* notices) {
    return parseNpy(archive.read(entry), placeOfEntry(archive, entry), notices);
}

Text addNpyEntry(ZipWriter& archive, const std::string& entry, const Tensor& tensor, ZipWriter::Packing packing) {
    NpyParts parts = npyParts(tensor);
    archive.add(entry, std::move(parts.head), parts.elements, packing);
    return parts.note;
}

Text writeNpz(const FilePath& path, const NamedTensors& tensors, ZipWriter::Packing packing) {
    ZipWriter archive(path);
    Text note;
    for (const auto& [name, tensor] : tensors) {
        if (const Text own = addNpyEntry(archive, name + ".npy", tensor, packing); !own.empty()) {
            note = own;
        }
    }
    archive.commit();
    return note;
}

} // namespace td::io
