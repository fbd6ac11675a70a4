#pragma once

#include "engine/script/values/Object.h"

#include <bit>
#include <span>

namespace td::script {

// The types of the values that are not objects.
extern const Type noneType;
extern const Type boolType;
extern const Type intType;
extern const Type floatType;

// Any value of a script, in 16 bytes. It converts from bool, integers, floats, text and objects; the default is None.
class Value {
public:
    Value() = default;
    template <std::same_as<bool> T>
    Value(T truth) : tag_(Tag::Bool), payload_{.integer = truth} {}
    template <std::integral T>
        requires(!std::same_as<T, bool>)
    Value(T number) : tag_(Tag::Int), payload_{.integer = static_cast<std::int64_t>(number)} {}
    Value(double number) : tag_(Tag::Float), payload_{.real = number} {}
    Value(std::string text);
    Value(std::string_view text);
    Value(const char* text) : Value(std::string_view(text)) {}
    // A null pointer gives None.
    Value(const Object* object) {
        if (object) {
            payload_.object = const_cast<Object*>(object);
            tag_ = object->isPermanent() ? Tag::Permanent : Tag::Counted;
            retain();
        }
    }
    Value(const Object& object) : Value(&object) {}
    template <std::derived_from<Object> T>
    Value(const Ref<T>& object) : Value(static_cast<const Object*>(object.get())) {}
    template <std::derived_from<Object> T>
    Value(Ref<T>&& object) {
        if (object && !object->isPermanent()) [[likely]] {
            tag_ = Tag::Counted;
            payload_.object = const_cast<std::remove_const_t<T>*>(object.take());
        } else if (object) {
            tag_ = Tag::Permanent;
            payload_.object = const_cast<std::remove_const_t<T>*>(object.get());
        }
    }

    // No value at all: an unbound variable, or a hook's "I do not do this". Scripts never see it.
    static Value absent() {
        Value value;
        value.tag_ = Tag::Absent;
        return value;
    }

    // A None that can say why it is one, should an error come of it. To scripts it is None like any other.
    using NoneReason = Text (*)(const std::string& expression);
    static Value noneBecause(NoneReason reason) {
        Value value;
        value.payload_.reason = reason;
        return value;
    }
    NoneReason noneReason() const { return isNone() ? payload_.reason : nullptr; }

    Value(const Value& other) noexcept : tag_(other.tag_), payload_(other.payload_) { retain(); }
    Value(Value&& other) noexcept : tag_(other.tag_), payload_(other.payload_) {
        other.tag_ = Tag::None;
        other.payload_.integer = 0;
    }
    Value& operator=(Value other) noexcept {
        const Tag tag = tag_;
        const Payload payload = payload_;
        tag_ = other.tag_;
        payload_ = other.payload_;
        other.tag_ = tag;
        other.payload_ = payload;
        return *this;
    }
    ~Value() {
        if (tag_ == Tag::Counted) {
            payload_.object->release();
        }
    }

    bool isAbsent() const { return tag_ == Tag::Absent; }
    bool isNone() const { return tag_ == Tag::None; }
    bool isBool() const { return tag_ == Tag::Bool; }
    bool isInt() const { return tag_ == Tag::Int; } // not a bool
    bool isFloat() const { return tag_ == Tag::Float; }
    bool isIntegral() const { return tag_ == Tag::Int || tag_ == Tag::Bool; }
    bool isNumber() const { return isIntegral() || isFloat(); }
    bool isObject() const { return tag_ >= Tag::Permanent; }
    // Only such a value can be part of a cycle.
    bool isCounted() const { return tag_ == Tag::Counted; }

    // Unchecked. asInt() also reads a bool, and asDouble() any isNumber().
    bool asBool() const { return payload_.integer != 0; }
    std::int64_t asInt() const { return payload_.integer; }
    double asDouble() const { return isFloat() ? payload_.real : static_cast<double>(payload_.integer); }

    // Null unless it is an object.
    Object* object() const { return isObject() ? payload_.object : nullptr; }

    // Null unless its type is T::scriptType or derives from it.
    template <class T>
    T* as() const {
        return isObject() && payload_.object->isA(T::scriptType) ? static_cast<T*>(payload_.object) : nullptr;
    }

    // Null unless its type is T::scriptType itself, so that no script has overridden anything.
    template <class T>
    T* exactly() const {
        return isObject() && &payload_.object->type() == &T::scriptType ? static_cast<T*>(payload_.object) : nullptr;
    }

    const Type& type() const {
        return isObject()  ? payload_.object->type()
               : isFloat() ? floatType
               : isInt()   ? intType
               : isBool()  ? boolType
                           : noneType;
    }

    // Python's `is`.
    bool is(const Value& other) const {
        return isObject() ? payload_.object == other.object()
                          : tag_ == other.tag_ && (!isNumber() || std::bit_cast<std::uint64_t>(payload_) ==
                                                                      std::bit_cast<std::uint64_t>(other.payload_));
    }

private:
    enum class Tag : std::uint64_t { Absent, None, Bool, Int, Float, Permanent, Counted };
    union Payload {
        std::int64_t integer;
        double real;
        Object* object;
        NoneReason reason;
    };

    void retain() const noexcept {
        if (tag_ == Tag::Counted) {
            payload_.object->retain();
        }
    }

    Tag tag_ = Tag::None;
    Payload payload_{};
};

using ValueSpan = std::span<const Value>;

// The arguments of a call as they were written: the positional values, then one value for each keyword.
struct Arguments {
    ValueSpan values;
    std::span<const Name> keywords = {};

    std::size_t positionalCount() const { return values.size() - keywords.size(); }
    ValueSpan positional() const { return values.first(positionalCount()); }
    ValueSpan keywordValues() const { return values.last(keywords.size()); }
};

} // namespace td::script
