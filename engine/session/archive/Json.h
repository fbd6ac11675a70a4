#pragma once

#include "engine/base/Error.h"

#include <nlohmann/json.hpp>

// For the sources of this folder only, since the library is slow to compile.
namespace td::archive {

using Json = nlohmann::json;

// For a manifest that is valid JSON but makes no sense. openWorkspace adds the file's name.
inline Error invalidPart(std::string_view part) {
    return {"ValueError", Text("“{}” is not valid.", part)};
}

// For one value that cannot be brought back, though the rest of the file can.
struct Irrecoverable : Error {
    explicit Irrecoverable(Text why) : Error("ValueError", std::move(why)) {}
};

// JSON has no NaN and no infinity.
Json packedNumber(double number);
double unpackedNumber(const Json& packed);

// These throw if the field is missing or of another type.
const Json::array_t& listAt(const Json& object, const char* key);
const std::string& textAt(const Json& object, const char* key);
std::int64_t integerOf(const Json& number, std::int64_t lowest = INT64_MIN, std::int64_t highest = INT64_MAX);
// A position in a list of `count` items.
std::size_t indexOf(const Json& number, std::size_t count);

} // namespace td::archive
