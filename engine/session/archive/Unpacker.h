#pragma once

#include "engine/io/Zip.h"
#include "engine/script/values/Value.h"
#include "engine/session/archive/Json.h"

namespace td::archive {

// Makes values from the manifest's tables. It trusts nothing in them, and throws an Error or a Json::exception.
class Unpacker {
public:
    Unpacker(const Json& manifest, const io::ZipReader& file);

    script::Value unpack(const Json& packed);
    script::Values unpackAll(const Json& row, const char* key);
    Tensor unpackTensor(const Json& position);

    // A container calls this before it unpacks its contents, which may lead back to it. Returns `object`.
    const script::Value& remember(const Json& row, const script::Value& object);

    // Whether tensors that were on a GPU are now on the CPU, for lack of one.
    bool lackedGpu() const { return lackedGpu_; }

private:
    const Tensor& unpackArray(const Json& position);

    const io::ZipReader& file_;
    const Json::array_t& objectRows_;
    const Json::array_t& tensorRows_;
    const Json::array_t& arrayRows_;
    script::Values objects_;
    std::vector<Tensor> tensors_;
    std::vector<Tensor> arrays_;
    bool lackedGpu_ = false;
};

Shape unpackedShape(const Json& row, const char* key, std::int64_t lowest = 0);

} // namespace td::archive
