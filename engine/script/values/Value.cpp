#include "engine/script/values/Type.h"
#include "engine/script/values/objects/Str.h"

#include <bit>

namespace td::script {

Value::Value(std::string text) : Value(static_cast<const Object*>(new Str(std::move(text)))) {}

const Type& Value::type() const {
    switch (tag_) {
    case Tag::Absent:
    case Tag::None: return noneType;
    case Tag::Bool: return boolType;
    case Tag::Int: return intType;
    case Tag::Float: return floatType;
    default: return payload_.object->type();
    }
}

bool Value::is(const Value& other) const {
    if (isObject()) {
        return payload_.object == other.object();
    }
    return tag_ == other.tag_ &&
           (!isNumber() || std::bit_cast<std::uint64_t>(payload_) == std::bit_cast<std::uint64_t>(other.payload_));
}

} // namespace td::script
