#include "engine/base/Stop.h"
#include "engine/script/values/Quick.h"
#include "engine/script/values/objects/Sequence.h"
#include "engine/script/values/objects/SequenceParts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

// Numbers, strings and tuples that start with them are first put in order by a rank, without comparing. Only those
// whose ranks are too close to tell apart, and keys of other kinds, are merged.
namespace td::script {
namespace {

using Positions = std::vector<std::uint64_t>;

constexpr std::uint64_t rankSignBit = 1ULL << 63;

// A lower rank means a lower key.
struct Ranks {
    std::vector<std::uint64_t> ofKeys; // empty if the keys have none
    bool isExact = false;              // equal ranks mean equal keys
};

std::uint64_t rankOfFloat(double number) {
    const auto bits = std::bit_cast<std::uint64_t>(number + 0.0); // which makes -0.0 positive
    return (bits & rankSignBit) != 0 ? ~bits : bits | rankSignBit;
}

std::uint64_t rankOfText(std::string_view text) {
    std::uint64_t rank = 0;
    for (std::size_t at = 0; at < sizeof rank; ++at) {
        rank = rank << 8 | (at < text.size() ? static_cast<unsigned char>(text[at]) : 0);
    }
    return rank;
}

Ranks ranksOf(const Values& keys) {
    const bool areTuples = std::ranges::all_of(keys, [](const Value& key) {
        const Tuple* tuple = key.exactly<Tuple>();
        return tuple && !tuple->items().empty();
    });
    const auto lead = [&](const Value& key) -> const Value& {
        return areTuples ? static_cast<const Tuple*>(key.object())->items().front() : key;
    };
    Ranks ranks;
    const auto tryRanking = [&](auto suits, auto rankOf, bool isExact) {
        if (!ranks.ofKeys.empty() || !std::ranges::all_of(keys, suits, lead)) {
            return;
        }
        ranks = {std::vector<std::uint64_t>(keys.size()), isExact && !areTuples};
        std::ranges::transform(keys, ranks.ofKeys.begin(), rankOf, lead);
    };
    tryRanking([](const Value& key) { return key.isIntegral(); },
               [](const Value& key) { return static_cast<std::uint64_t>(key.asInt()) ^ rankSignBit; }, true);
    tryRanking([](const Value& key) { return actsAsFloat(key) && !std::isnan(key.asDouble()); },
               [](const Value& key) { return rankOfFloat(key.asDouble()); }, true);
    tryRanking([](const Value& key) { return key.exactly<Str>() != nullptr; },
               [](const Value& key) { return rankOfText(key.exactly<Str>()->text()); }, false);
    return ranks;
}

// By plain merges, since std::stable_sort may overrun when a script's __lt__ contradicts itself.
template <class ComesBefore>
void mergeSort(std::span<std::uint64_t> order, Positions& spare, ComesBefore comesBefore) {
    constexpr std::size_t shortestCheckedRun = 4;
    std::uint64_t *from = order.data(), *to = spare.data();
    for (std::size_t width = 1; width < order.size(); width *= 2, std::swap(from, to)) {
        for (std::size_t first = 0; first < order.size(); first += 2 * width) {
            std::uint64_t* const middle = from + std::min(first + width, order.size());
            std::uint64_t* const end = from + std::min(first + 2 * width, order.size());
            if (middle == end || (width >= shortestCheckedRun && !comesBefore(middle[0], middle[-1]))) {
                std::copy(from + first, end, to + first);
            } else {
                std::merge(from + first, middle, middle, end, to + first, comesBefore);
            }
        }
    }
    if (from != order.data()) {
        std::copy_n(from, order.size(), order.data());
    }
}

// Stable, by the `bits` lowest bits of each entry's upper half.
void radixSort(Positions& entries, Positions& spare, int bits) {
    constexpr std::size_t fewestWorthCounting = 100;
    if (entries.size() < fewestWorthCounting) {
        std::ranges::sort(entries);
        return;
    }
    for (int shift = 32; shift < 32 + bits; shift += 8, entries.swap(spare)) {
        throwIfStopped();
        std::array<std::uint32_t, 256> starts{};
        for (const std::uint64_t entry : entries) {
            ++starts[entry >> shift & 0xFF];
        }
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const std::uint64_t entry : entries) {
            spare[starts[entry >> shift & 0xFF]++] = entry;
        }
    }
}

Positions orderOf(const Values& keys, bool descending) {
    Positions order(keys.size()), spare(keys.size());
    const auto keyComesBefore = [&](std::size_t a, std::size_t b) {
        throwIfStopped();
        return compares(BinaryOperator::Less, keys[descending ? b : a], keys[descending ? a : b]);
    };
    Ranks ranks = keys.size() <= UINT32_MAX ? ranksOf(keys) : Ranks();
    std::vector<std::uint64_t>& rankOf = ranks.ofKeys;
    if (rankOf.empty()) {
        std::iota(order.begin(), order.end(), 0);
        mergeSort(order, spare, keyComesBefore);
        return order;
    }
    std::uint64_t lowest = UINT64_MAX, highest = 0;
    for (std::uint64_t& rank : rankOf) {
        rank = descending ? ~rank : rank;
        lowest = std::min(lowest, rank);
        highest = std::max(highest, rank);
    }
    // Each entry has the 32 bits of the rank that matter most, above its position.
    const int bits = static_cast<int>(std::bit_width(highest - lowest));
    const int dropped = std::max(bits - 32, 0);
    for (std::size_t position = 0; position < order.size(); ++position) {
        order[position] = (rankOf[position] - lowest) >> dropped << 32 | position;
    }
    radixSort(order, spare, bits - dropped);
    for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
        for (const std::uint64_t upper = order[first] >> 32; end < order.size() && order[end] >> 32 == upper; ++end) {
            order[end] &= UINT32_MAX;
        }
        if (end - first > 1 && (dropped > 0 || !ranks.isExact)) {
            throwIfStopped();
            mergeSort(std::span(order).subspan(first, end - first), spare, [&](std::size_t a, std::size_t b) {
                return rankOf[a] != rankOf[b] ? rankOf[a] < rankOf[b] : !ranks.isExact && keyComesBefore(a, b);
            });
        }
    }
    return order;
}

} // namespace

Values sortedValues(const Values& items, const Value& key, bool descending) {
    Values keys;
    keys.reserve(key.isNone() ? 0 : items.size());
    for (std::size_t i = 0; i < items.size() && !key.isNone(); ++i) {
        keys.push_back(call(key, {items[i]})); // a copy: a function may overwrite a tensor that only it holds
    }
    const Positions order = orderOf(key.isNone() ? items : keys, descending);
    Values sorted;
    sorted.reserve(items.size());
    for (const std::size_t position : order) {
        throwIfStopped();
        sorted.push_back(items[position]);
    }
    return sorted;
}

} // namespace td::script
