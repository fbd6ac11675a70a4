#include "engine/notebook/Base64.h"

#include <array>
#include <cstdint>

namespace td::notebook {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

} // namespace

std::string toBase64(std::string_view bytes) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            bits = bits << 8 | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
        }
        for (std::size_t i = 0; i < 4; ++i) {
            text += i <= group.size() ? base64Digits[bits >> (18 - 6 * i) & 63] : '=';
        }
    }
    return text;
}

std::string fromBase64(std::string_view text) {
    static constexpr auto values = [] {
        std::array<int, 256> table{};
        for (std::size_t code = 0; code < table.size(); ++code) {
            table[code] = static_cast<int>(base64Digits.find(static_cast<char>(code)));
        }
        return table;
    }();
    std::string bytes;
    std::uint32_t bits = 0;
    int count = 0;
    for (const char digit : text) {
        if (const int value = values[static_cast<unsigned char>(digit)]; value >= 0) {
            bits = bits << 6 | value;
            if ((count += 6) >= 8) {
                bytes += static_cast<char>(bits >> (count -= 8));
            }
        }
    }
    return bytes;
}

} // namespace td::notebook
