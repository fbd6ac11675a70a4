#pragma once

#include "engine/script/values/Value.h"
#include "engine/session/archive/Arrays.h"
#include "engine/session/archive/Placeholder.h"

#include <deque>

namespace td::archive {

struct Kind;

// Makes values from the manifest's tables. It trusts nothing in them, and throws an Error or a Json::exception.
class Unpacker {
public:
    Unpacker(const Json& manifest, const io::ZipReader& file, FileTrust trust);

    // A list, dict, class or instance stays empty until fillWaiting.
    script::Value unpack(const Json& packed);
    script::Value unpackOrAbsent(const Json& packed);
    script::Values unpackAll(const Json& row, const char* key);
    // For an object that another cannot do without. It lives as long as the Unpacker.
    template <class T>
    T& unpackAs(const Json& packed) {
        auto* object = packed.is_object() ? dynamic_cast<T*>(unpackNeeded(packed).object()) : nullptr;
        if (!object) {
            throw invalidPart(packed.type_name());
        }
        return *object;
    }
    Tensor unpackTensor(const Json& position);
    void fillWaiting();

    const FileTrust trust;
    ArrayUnpacker arrays;
    std::vector<Text> losses; // why each value that was stored has become a Placeholder
    std::vector<std::string> untrustedSources;
    script::Values formatOneObjects; // which fillWaiting upgrades

private:
    struct TooDeep {
        std::size_t position;
    };

    script::Value unpackNeeded(const Json& packed);
    void makeFromTop(std::size_t position);
    void make(std::size_t position);

    const Json::array_t& objectRows_;
    const Json::array_t& tensorRows_;
    script::Values objects_;
    std::vector<bool> isBeingMade_;
    std::deque<std::pair<const Kind*, std::size_t>> unfilled_;
    std::vector<Tensor> tensors_;
    int depth_ = 0;
};

Shape unpackedShape(const Json& row, const char* key, std::int64_t lowest = 0);

} // namespace td::archive
