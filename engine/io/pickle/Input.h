#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace td::io::pickle {

// The bytes of one or more pickles. Each function throws if they end too soon, and its result lasts until the next.
class Input {
public:
    // Gives at most that many further bytes.
    using Supplier = std::function<std::string(std::size_t count)>;

    // `bytes` must outlive it.
    explicit Input(std::string_view bytes) : rest_(bytes) {}
    // It never asks for more than the pickle holds, so another can follow in the same stream.
    explicit Input(Supplier supplier) : supplier_(std::move(supplier)) {}

    // Whether `count` more bytes are to be had.
    bool has(std::uint64_t count);
    std::string_view take(std::uint64_t count);
    // Little-endian.
    std::uint64_t number(int bytes);
    // Without its end.
    std::string line();

private:
    std::string_view rest_;
    Supplier supplier_;
    std::string supplied_;
};

// The text that protocol 0 writes as a line: Latin-1 with \u escapes, and a quoted literal of Python 2.
std::string unescapeText(std::string_view line);
std::string unescapeOldText(std::string_view line);
std::string escapeText(std::string_view text);

// Between bytes and the UTF-8 text that has a character for each, which is how protocols 0 to 2 hold bytes.
std::string textOfLatin1(std::string_view bytes);
std::string latin1OfText(std::string_view text);

} // namespace td::io::pickle
