#pragma once

#include "engine/io/DigitData.h"
#include "engine/io/Zip.h"
#include "engine/session/archive/Json.h"
#include "engine/session/archive/WorkspaceFile.h"

#include <unordered_map>

// The manifest's table of arrays. Each is one storage: an entry of the file, or for an autosave a blob beside it or a
// data set's name.
namespace td::archive {

class ArrayPacker {
public:
    ArrayPacker(const Workspace& workspace, const PackingOptions& options) : workspace_(workspace), options_(options) {}

    // Returns the row of the tensor's storage. One that is made anew for each save `isTemporary`.
    std::size_t pack(const Tensor& tensor, bool isTemporary = false);
    Json takeRows() { return std::move(rows_); }

    // Copies the arrays into `packed`, or writes the whole file if they come to more than `spareBytes`.
    void finish(PackedWorkspace& packed, std::size_t spareBytes);

private:
    Json placeOutside(const Tensor& array, bool isTemporary);

    const Workspace& workspace_;
    const PackingOptions& options_;
    Json::array_t rows_;
    std::unordered_map<const Storage*, std::size_t> positions_;
    std::vector<Tensor> entries_;
    std::map<std::string, Tensor> blobs_;
};

class ArrayUnpacker {
public:
    ArrayUnpacker(const Json& manifest, const io::ZipReader& file, FileTrust trust);

    // Throws Irrecoverable for a data set that is gone or has changed.
    Storage& unpack(const Json& position);
    // Whether tensors that were on a GPU are now on the CPU, for lack of one.
    bool lackedGpu() const { return lackedGpu_; }

private:
    Tensor read(const Json& row);
    Tensor readDataSetArray(const Json& place);

    const io::ZipReader& file_;
    FileTrust trust_;
    const Json::array_t& rows_;
    std::vector<Tensor> arrays_;
    std::map<std::string, io::DigitData> dataSets_; // by folder; empty if it cannot be read
    bool lackedGpu_ = false;
};

} // namespace td::archive
