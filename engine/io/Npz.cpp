#include "engine/io/Npz.h"

#include "engine/io/Npy.h"

namespace td::io {

NamedTensors readNpz(const std::filesystem::path& path, std::vector<Text>* notices) {
    return readNpz(ZipReader(path), notices);
}

NamedTensors readNpz(const ZipReader& archive, std::vector<Text>* notices) {
    constexpr std::string_view ending = ".npy";
    archive.requireRoomForAll();
    NamedTensors tensors;
    for (const std::string& entry : archive.names()) {
        if (!entry.starts_with("__MACOSX/")) {
            tensors.push_back({entry.substr(0, entry.size() - (entry.ends_with(ending) ? ending.size() : 0)),
                               readNpyEntry(archive, entry, notices)});
        }
    }
    return tensors;
}

Tensor readNpyEntry(const ZipReader& archive, const std::string& entry, std::vector<Text>* notices) {
    return parseNpy(archive.read(entry), archive.path().string() + " (" + entry + ")", notices);
}

Text addNpyEntry(ZipWriter& archive, const std::string& entry, const Tensor& tensor, ZipWriter::Packing packing) {
    NpyParts parts = npyParts(tensor);
    archive.add(entry, std::move(parts.head), parts.elements, packing);
    return parts.note;
}

Text writeNpz(const std::filesystem::path& path, const NamedTensors& tensors, ZipWriter::Packing packing) {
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
