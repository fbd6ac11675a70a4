#pragma once

#include "engine/script/values/Value.h"

#include <array>

namespace td::script {

class Interpreter;
class NativeFunction;
class Signature;

// A native function's arguments, bound to its signature. Typed accessors raise a TypeError that names the parameter.
class Call {
public:
    // A parameter, by its first name or by its position among the named ones (*rest and **extra do not count).
    struct Key {
        Key(int position) : position(position) {}
        Key(std::size_t position) : position(static_cast<int>(position)) {}
        Key(const char* name) : name(name) {}
        int position = -1;
        const char* name = nullptr;
    };
    struct Keyword {
        Name name;
        Value value;
    };
    static constexpr std::size_t mostParameters = 32;

    Call(const NativeFunction& function, const Arguments& arguments);

    // The argument, or the signature's default.
    const Value& operator[](Key key) const { return *slots_[positionOf(key)]; }
    // Whether the caller passed it, even as None.
    bool given(Key key) const { return (given_ >> positionOf(key) & 1U) != 0; }
    // Whether it is other than None.
    bool has(Key key) const { return !(*this)[key].isNone(); }
    // Whether the signature has such a parameter, for a body shared by several signatures.
    bool declares(const char* name) const;

    std::int64_t integer(Key key) const; // an int, a bool or anything with __index__
    double real(Key key) const;          // a number or anything with __float__
    bool boolean(Key key) const;         // a bool or an int; None is false
    const std::string& text(Key key) const;
    std::string path(Key key) const; // a str, or anything with __fspath__
    std::optional<std::int64_t> optionalInteger(Key key) const;
    std::optional<double> optionalReal(Key key) const;
    // One integer, or a list, tuple or range of them.
    std::vector<std::int64_t> integers(Key key) const;
    // The position of the text among `choices`; otherwise a ValueError that lists them.
    std::size_t choice(Key key, std::initializer_list<std::string_view> choices) const;

    template <class T>
    T& object(Key key) const {
        return static_cast<T&>(objectOfType(key, T::scriptType));
    }
    // Null for None.
    template <class T>
    T* optionalObject(Key key) const {
        return has(key) ? &object<T>(key) : nullptr;
    }
    // A method's receiver, which is its first parameter.
    template <class T>
    T& self() const {
        return object<T>(0);
    }

    // What *rest and **extra collected.
    ValueSpan rest() const { return rest_; }
    std::vector<Keyword> extraKeywords() const;

    // "sum(): dim must be {expected}, not str."
    Error wrongType(Key key, const Text& expected) const;

    const std::string& functionName() const;
    const Arguments& arguments() const { return arguments_; }
    Interpreter& interpreter() const;

private:
    std::size_t positionOf(Key key) const { return key.name ? positionOf(key.name) : key.position; }
    std::size_t positionOf(const char* name) const;
    Object& objectOfType(Key key, const Type& type) const;
    void bindKeywords();
    void bindDefaults();
    void refuseUnsupported() const;

    const NativeFunction& function_;
    const Signature& signature_;
    const Arguments& arguments_;
    std::array<const Value*, mostParameters> slots_;
    std::uint32_t given_ = 0;
    ValueSpan rest_;
};

} // namespace td::script
