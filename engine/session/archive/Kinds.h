#pragma once

#include "engine/base/StateWords.h"
#include "engine/script/values/Value.h"
#include "engine/session/archive/Json.h"

namespace td::archive {

class Packer;
class Unpacker;

// One kind of row in the manifest's table of objects.
struct Kind {
    const char* name;
    // The row's fields, or null if the value is of another kind.
    Json (*pack)(const script::Value& value, Packer& packer);
    script::Value (*unpack)(const Json& row, Unpacker& unpacker);
};

std::span<const Kind> pythonKinds();
std::span<const Kind> frameworkKinds();
std::span<const Kind> modelKinds();
const std::vector<const Kind*>& allKinds();

// Text where the bytes are UTF-8, and otherwise a list of numbers.
Json packedBytes(const std::string& bytes);
std::string unpackedBytes(const Json& packed);

StateWords unpackedState(const Json& row, const char* key);

} // namespace td::archive
