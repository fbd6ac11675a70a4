#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace td::script {

// An identifier, interned for the life of the process so that comparing two is comparing pointers.
// Making one takes a hash look-up: on a hot path, write it as "text"_name.
class Name {
public:
    Name() = default;
    Name(std::string_view text);
    Name(const char* text) : Name(std::string_view(text)) {}
    Name(const std::string& text) : Name(std::string_view(text)) {}

    const std::string& text() const { return *text_; }
    explicit operator bool() const { return text_ != nullptr; }
    bool operator==(const Name& other) const { return text_ == other.text_; }
    bool operator==(const char* other) const { return *text_ == other; }

    // Its low bits suit a table whose size is a power of two.
    std::size_t scattered() const { return reinterpret_cast<std::size_t>(text_) * 0x9E3779B97F4A7C15ULL >> 40; }

    struct Hash {
        std::size_t operator()(Name name) const noexcept { return reinterpret_cast<std::size_t>(name.text_) >> 4; }
    };

private:
    const std::string* text_ = nullptr;
};

// Finds things by name in a few instructions. It does not own them, and never forgets one.
template <class T>
class NameIndex {
public:
    T* find(Name name) const { return slots_[placeOf(name)].target; }

    // For a name that is not there.
    void add(Name name, T& target) {
        if (2 * ++count_ > slots_.size()) {
            for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
                slots_[placeOf(slot.name)] = slot;
            }
        }
        slots_[placeOf(name)] = {name, &target};
    }

private:
    struct Slot {
        Name name;
        T* target = nullptr;
    };

    std::size_t placeOf(Name name) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t place = name.scattered() & mask;
        while (slots_[place].name != name && slots_[place].name) {
            place = (place + 1) & mask;
        }
        return place;
    }

    std::vector<Slot> slots_ = std::vector<Slot>(1);
    std::size_t count_ = 0;
};

template <std::size_t size>
struct NameLiteral {
    constexpr NameLiteral(const char (&written)[size]) {
        for (std::size_t i = 0; i < size; ++i) {
            text[i] = written[i];
        }
    }
    char text[size] = {};
};

// "__len__"_name is interned only once.
template <NameLiteral literal>
Name operator""_name() {
    static const Name name(literal.text);
    return name;
}

} // namespace td::script
