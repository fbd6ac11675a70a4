#include "engine/session/archive/Arrays.h"

#include "engine/backend/Loader.h"
#include "engine/base/Platform.h"
#include "engine/io/Elements.h"
#include "engine/io/Gzip.h"
#include "engine/io/Npy.h"
#include "engine/io/Npz.h"
#include "engine/ops/Ops.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/script/host/Interpreter.h"
#include "engine/session/DataSource.h"
#include "engine/session/Failures.h"
#include "engine/session/Workspace.h"
#include "engine/session/archive/Writing.h"

#include <algorithm>
#include <random>

namespace td::archive {
namespace {

constexpr std::size_t smallestBlobBytes = 1'000'000;

// Where the large storages of one workspace lie outside its autosave.
struct OutsidePlaces final : Counted {
    struct Place {
        std::uint64_t version = 0;
        Json keys;
    };

    // Tells this workspace's blobs from those that an earlier one left in the same folder.
    const std::string prefix = fmt::format("{:08x}{:08x}", std::random_device()(), std::random_device()());
    std::unordered_map<std::uint64_t, Place> bySerial;
};

OutsidePlaces& outsidePlaces() {
    return script::Interpreter::current().state<OutsidePlaces>();
}

constexpr std::pair<const char*, Tensor io::DigitData::*> dataSetArrays[] = {
    {"train-images", &io::DigitData::trainImages}, {"test-images", &io::DigitData::testImages}};

// The whole storage, in the tensor's own shape if the tensor is all of it. NumPy has no bfloat16, so its bits stand in.
Tensor wholeStorageOf(const Tensor& tensor) {
    const std::size_t bytes = tensor.storage().bytes();
    DType dtype = tensor.dtype() == DType::BFloat16 ? DType::Int16 : tensor.dtype();
    dtype = bytes % sizeOf(dtype) == 0 ? dtype : DType::UInt8;
    const auto count = static_cast<std::int64_t>(bytes / sizeOf(dtype));
    const Shape shape = tensor.count() == count && tensor.isContiguous() ? tensor.shape() : Shape{count};
    return {Ref<Storage>(&tensor.storage()), dtype, {shape, rowMajorStrides(shape)}};
}

std::string npyBytesOf(const Tensor& array) {
    throwIfStopped();
    io::NpyParts parts = io::npyParts(array);
    return std::move(parts.head.append(io::bytesOf(parts.elements)));
}

// Null unless its bytes are those of a data set's images. A built-in set is named from the resource folder, which
// moves.
Json placeInDataSet(const Tensor& array, const DataSource& source) {
    for (const io::DigitData& set : source.setsInMemory()) {
        for (const auto& [name, member] : dataSetArrays) {
            const Tensor images = ops::onHost(set.*member);
            if (io::bytesOf(images).size() == array.storage().bytes() &&
                io::bytesOf(images) == io::bytesOf(ops::onHost(array))) {
                return {{"folder", (set.isSample ? set.place.filename() : set.place).string()},
                        {"array", name},
                        {"crc32", io::checksumOf(io::bytesOf(images))}};
            }
        }
    }
    return {};
}

} // namespace

Json ArrayPacker::placeOutside(const Tensor& array, bool isTemporary) {
    if (isTemporary) {
        return {
            {"blob", fmt::format("{:x}-{:x}.npy", std::hash<std::string_view>()(io::bytesOf(array)), array.count())}};
    }
    const Storage& storage = array.storage();
    OutsidePlaces::Place& place = outsidePlaces().bySerial[storage.serial()];
    if (place.keys.is_null() || place.version != storage.version()) {
        const Json dataSet = placeInDataSet(array, workspace_.dataSource());
        const std::string blob =
            fmt::format("{}-{}-{}.npy", outsidePlaces().prefix, storage.serial(), storage.version());
        place = {storage.version(), dataSet.is_null() ? Json{{"blob", blob}} : Json{{"data_set", dataSet}}};
    }
    return place.keys;
}

std::size_t ArrayPacker::pack(const Tensor& tensor, bool isTemporary) {
    const auto [known, isNew] = positions_.try_emplace(&tensor.storage(), rows_.size());
    if (!isNew) {
        return known->second;
    }
    const Tensor array = wholeStorageOf(tensor);
    Json row;
    if (!options_.isAutosave || tensor.storage().bytes() < smallestBlobBytes) {
        row["file"] = arrayFileName(entries_.size());
        entries_.push_back(array);
    } else if (row = placeOutside(array, isTemporary); row.contains("blob")) {
        blobs_[textAt(row, "blob")] = array;
    }
    row["device"] = nameOf(tensor.device());
    rows_.push_back(std::move(row));
    return known->second;
}

void ArrayPacker::finish(PackedWorkspace& packed, std::size_t spareBytes) {
    std::size_t bytes = 0;
    for (const Tensor& array : entries_) {
        bytes += array.storage().bytes();
    }
    for (auto& [name, array] : blobs_) {
        std::error_code ignored;
        array = !options_.target.empty() && exists(blobPath(options_.target, name), ignored) ? Tensor() : array;
        bytes += array ? array.storage().bytes() : 0;
    }
    const bool copies = bytes <= spareBytes || options_.target.empty();
    if (options_.isAutosave) {
        packed.blobs.emplace();
    }
    for (const auto& [name, array] : blobs_) {
        (*packed.blobs)[name] = array && copies ? npyBytesOf(array) : "";
        if (array && !copies) {
            io::writeNpy(blobPath(options_.target, name), array);
        }
    }
    if (copies) {
        std::ranges::transform(entries_, std::back_inserter(packed.arrays), npyBytesOf);
    } else {
        packed.written = writeEntries(options_.target, packed, entries_);
    }
}

ArrayUnpacker::ArrayUnpacker(const Json& manifest, const io::ZipReader& file, FileTrust trust)
    : file_(file), trust_(trust), rows_(listAt(manifest, "arrays")), arrays_(rows_.size()) {}

// Only this computer's own autosave may send the reader to another folder.
Tensor ArrayUnpacker::readDataSetArray(const Json& place) {
    const std::string& folder = textAt(place, "folder");
    const auto [set, isNew] = dataSets_.try_emplace(folder);
    if (isNew && trust_ == FileTrust::AsStored) {
        const auto failure =
            failureOf([&, &data = set->second] { data = io::readDigitData(platform::resourceFolder() / folder); });
        if (failure && failure->className == "MemoryError") {
            throw Error(*failure);
        }
    }
    for (const auto& [name, member] : dataSetArrays) {
        const Tensor images = set->second.*member ? ops::onHost(set->second.*member) : Tensor();
        if (images && place.at("array") == name && place.at("crc32") == io::checksumOf(io::bytesOf(images))) {
            return ops::clone(images);
        }
    }
    throw Irrecoverable(Text("it held images of the data set in {}, which is gone or has changed.", folder));
}

Tensor ArrayUnpacker::read(const Json& row) {
    if (row.contains("data_set")) {
        return readDataSetArray(row.at("data_set"));
    }
    const std::string& name = textAt(row, row.contains("blob") ? "blob" : "file");
    if (row.contains("blob") ? !isBlobName(name) : !file_.has(name)) {
        throw invalidPart(name);
    }
    return row.contains("blob") ? io::readNpy(blobPath(file_.path(), name)) : io::readNpyEntry(file_, name);
}

Storage& ArrayUnpacker::unpack(const Json& position) {
    const std::size_t index = indexOf(position, arrays_.size());
    if (!arrays_[index]) {
        const Json& row = rows_[index];
        const bool wasOnGpu = textAt(row, "device") != "cpu";
        const bool goesToGpu = wasOnGpu && backend::probeGpu().state == backend::GpuState::Ready;
        lackedGpu_ |= wasOnGpu && !goesToGpu;
        arrays_[index] = ops::toDevice(ops::contiguous(read(row)), goesToGpu ? Device::cuda() : Device::cpu());
        if (trust_ == FileTrust::AsStored && !row.contains("file")) {
            const Storage& storage = arrays_[index].storage();
            outsidePlaces().bySerial[storage.serial()] = {storage.version(), row};
        }
    }
    return arrays_[index].storage();
}

} // namespace td::archive
