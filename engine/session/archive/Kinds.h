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
    // Unpacks only what the object cannot exist without, and must not look inside a mutable part.
    script::Value (*unpack)(const Json& row, Unpacker& unpacker);
    // Later gives a mutable object its contents, which may lead back to it.
    void (*fill)(const script::Value& object, const Json& row, Unpacker& unpacker) = nullptr;
};

std::span<const Kind> pythonKinds();
std::span<const Kind> containerKinds();
std::span<const Kind> frameworkKinds();
std::span<const Kind> moduleKinds();
std::span<const Kind> codeKinds();
std::span<const Kind> figureKinds();
std::span<const Kind> modelKinds();
const std::vector<const Kind*>& allKinds();

// The row with the attributes of `object`, if it can have any; and a Kind's `fill` for such a row.
Json withAttributes(Json row, const script::Value& object, Packer& packer);
void fillAttributes(const script::Value& object, const Json& row, Unpacker& unpacker);

// Text where the bytes are UTF-8, and otherwise a list of numbers.
Json packedBytes(const std::string& bytes);
std::string unpackedBytes(const Json& packed);

StateWords unpackedState(const Json& row, const char* key);

} // namespace td::archive
