#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace td::script {

// An identifier, interned for the life of the process so that comparing two is comparing pointers.
// Making one takes a lock and a hash look-up: on a hot path, write it as "text"_name.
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

    struct Hash {
        std::size_t operator()(Name name) const noexcept { return reinterpret_cast<std::size_t>(name.text_) >> 4; }
    };

private:
    const std::string* text_ = nullptr;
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
