#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace td {

// A random generator's state as a list of numbers, which is how a saved workspace holds it. A generator names its
// fields once, with `exchange`, for both directions. Their order is part of docs/workspace-format.md.
class StateWords {
public:
    // For storing: `exchange` appends.
    StateWords() = default;
    // For restoring: `exchange` overwrites, and throws a ValueError if the words run out or do not fit.
    explicit StateWords(std::vector<std::uint64_t> words) : words_(std::move(words)), isRestoring_(true) {}

    const std::vector<std::uint64_t>& words() const { return words_; }

    // Returns what the field now is, which is at most `highest`.
    std::uint64_t exchange(std::uint64_t field, std::uint64_t highest = UINT64_MAX);
    // Two words: whether there is a value, and its bits.
    std::optional<std::uint64_t> exchangeOptional(std::optional<std::uint64_t> field);
    std::optional<double> exchangeSpare(std::optional<double> field);

private:
    std::vector<std::uint64_t> words_;
    std::size_t position_ = 0;
    bool isRestoring_ = false;
};

} // namespace td
