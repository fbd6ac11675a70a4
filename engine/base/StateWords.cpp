#include "engine/base/StateWords.h"

#include "engine/base/Error.h"

#include <bit>

namespace td {

std::uint64_t StateWords::exchange(std::uint64_t field, std::uint64_t highest) {
    if (!isRestoring_) {
        return words_.emplace_back(field);
    }
    if (position_ == words_.size() || words_[position_] > highest) {
        throw Error("ValueError", Text("the state of a random generator is not valid."));
    }
    return words_[position_++];
}

std::optional<std::uint64_t> StateWords::exchangeOptional(std::optional<std::uint64_t> field) {
    const bool isPresent = exchange(field.has_value(), 1) == 1;
    const std::uint64_t bits = exchange(field.value_or(0));
    return isPresent ? std::optional(bits) : std::nullopt;
}

std::optional<double> StateWords::exchangeSpare(std::optional<double> field) {
    const auto bits = exchangeOptional(field ? std::optional(std::bit_cast<std::uint64_t>(*field)) : std::nullopt);
    return bits ? std::optional(std::bit_cast<double>(*bits)) : std::nullopt;
}

} // namespace td
