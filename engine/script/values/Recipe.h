#pragma once

#include "engine/base/Error.h"
#include "engine/script/values/Value.h"

// How a native object with state of its own gets into a saved workspace: it names a Maker, and the values to give it.
// Makers' names and the order of their parts are part of docs/workspace-format.md.
namespace td::script {

struct Recipe {
    const char* maker = nullptr; // null if the object cannot be made again
    Values parts = {};           // which may be absent
};

// The parts as a file gives them, so the accessors trust nothing and throw a ValueError. A list, dict or instance
// among them may not have its contents yet.
class RecipeParts {
public:
    explicit RecipeParts(ValueSpan values) : values_(values) {}

    std::size_t size() const { return values_.size(); }
    const Value& operator[](std::size_t position) const;
    const Value& orAbsent(std::size_t position) const;
    std::int64_t integer(std::size_t position, std::int64_t lowest = 0, std::int64_t highest = INT64_MAX) const;
    double real(std::size_t position) const;
    bool flag(std::size_t position) const;
    const std::string& text(std::size_t position) const;
    template <class T>
    T& object(std::size_t position) const {
        auto* found = dynamic_cast<T*>((*this)[position].object());
        require(found != nullptr);
        return *found;
    }
    RecipeParts from(std::size_t first) const;
    Values all() const;

    static void require(bool holds);

private:
    ValueSpan values_;
};

// Define one in static storage beside each class that has a recipe. `make` must call nothing that it is given.
class Maker {
public:
    Maker(const char* name, Value (*make)(const RecipeParts& parts)) noexcept;

    static Value make(std::string_view name, const RecipeParts& parts);

private:
    const char* name_;
    Value (*make_)(const RecipeParts&);
    const Maker* earlier_;
};

} // namespace td::script
