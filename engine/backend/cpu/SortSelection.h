#pragma once

#include "engine/backend/cpu/Flags.h"
#include "engine/backend/cpu/SortKeys.h"
#include "engine/backend/cpu/Vectorised.h"

#include <optional>
#include <utility>

namespace td::backend::cpu {

// Finds the few items of a line among which some ranks lie, so that only those need to be sorted.
template <class T>
class RankSelector {
public:
    struct Contenders {
        Index count;
        Index firstRank; // of the lowest of them
    };

    RankSelector(const SortKeys<T>& keys, const Elements& line)
        : keys_(keys), line_(line), length_(line.layout.count) {}

    static bool isWorthIt(Index length, Span ranks) { return length >= 128 && 4 * (ranks.end - ranks.begin) <= length; }

    // Nothing if the bounds, which may be a guess, have missed. `items` has room for the whole line.
    std::optional<Contenders> select(SortItem* items, Span ranks, const Call& call) {
        const auto [low, high] =
            ranks.end <= groups / 2 ? Bounds{0, boundOfFirst(ranks.end, call)} : boundsFromSample(ranks);
        const SortKeys<T> keys = keys_;
        Contenders found{0, 0};
        forEachBlock(call, [&, low = low, high = high](Index first, Index count) {
            alignas(64) std::uint8_t flags[atOnce];
            std::uint16_t positions[atOnce + flaggedSlack];
            Key below = 0;
            TD_INDEPENDENT_TURNS
            for (Index index = 0; index < count; ++index) {
                flags[index] = static_cast<Key>(block_[index] - low) <= static_cast<Key>(high - low);
                below += block_[index] < low;
            }
            const Index flagged = listFlagged(positions, flags, count);
            SortItem* next = items + found.count;
            for (Index index = 0; index < flagged; ++index) {
                next[index] = keys.itemOf(block_[positions[index]], first + positions[index]);
            }
            found.count += flagged;
            found.firstRank += static_cast<Index>(below);
        });
        const bool holdsRanks = found.firstRank <= ranks.begin && ranks.end <= found.firstRank + found.count;
        return holdsRanks ? std::optional(found) : std::nullopt;
    }

private:
    using Key = typename SortKeys<T>::Key;
    using Bounds = std::pair<Key, Key>;
    static constexpr Index atOnce = 4 * blockLength, groups = 32;

    // Calls visit(first, count) with keys in `block_`, which are followed by the highest key up to a multiple of 64.
    template <class Visitor>
    void forEachBlock(const Call& call, const Visitor& visit) {
        for (Index first = 0; first < length_; first += atOnce) {
            if (first > 0) {
                pollStop(call);
            }
            const Index count = std::min(atOnce, length_ - first);
            load(first, count);
            visit(first, count);
        }
    }

    void load(Index first, Index count) {
        if (std::exchange(loaded_, first) == first) {
            return;
        }
        T buffer[atOnce];
        const T* values = line_.read(first, count, buffer);
        std::transform(values, values + count, block_, [keys = keys_](T value) { return keys.keyOf(value); });
        std::fill(block_ + count, block_ + roundUp(count, 64), ~Key{0});
    }

    // Deals the keys into groups. At least `wanted` keys are as low as that many of the groups' lowest.
    Key boundOfFirst(Index wanted, const Call& call) {
        alignas(64) Key lowest[groups], ranks[groups] = {};
        std::fill_n(lowest, groups, ~Key{0});
        forEachBlock(call, [&](Index, Index count) {
            for (const Key* keys = block_; keys < block_ + count; keys += 2 * groups) {
                TD_INDEPENDENT_TURNS
                for (Index group = 0; group < groups; ++group) {
                    const Key one = keys[group], other = keys[groups + group], before = lowest[group];
                    const Key lower = one < other ? one : other;
                    lowest[group] = lower < before ? lower : before;
                }
            }
        });
        for (const Key other : lowest) {
            for (Index group = 0; group < groups; ++group) {
                ranks[group] += other < lowest[group];
            }
        }
        Key bound = 0;
        for (Index group = 0; group < groups; ++group) {
            bound = std::max(bound, lowest[group] & -static_cast<Key>(ranks[group] < static_cast<Key>(wanted)));
        }
        return bound;
    }

    // The keys of a sorted sample that lie some standard deviations outside the ranks.
    Bounds boundsFromSample(Span ranks) {
        const bool isShort = length_ <= atOnce;
        const int lengthBits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(length_ - 1)));
        const Index size = std::min(mostItemsInNetwork, Index{1} << (2 * lengthBits + 1) / 3), gap = length_ / size;
        if (isShort) {
            load(0, length_);
        }
        SortItem sample[mostItemsInNetwork];
        for (Index index = 0; index < size; ++index) {
            // Uneven steps, since data often has a period.
            const Index position = index * gap + ((index * 40503 & 0xFFFF) * gap >> 16);
            const Key key =
                isShort ? block_[position]
                        : keys_.keyOf(loadAs<T>(line_.data, line_.dtype, position * line_.layout.innerStride()));
            sample[index] = keys_.itemOf(key, 0);
        }
        sortByNetwork(sample, size);
        const auto placeInSample = [&](Index rank, double side) {
            const double share = static_cast<double>(rank) / static_cast<double>(length_);
            const double expected = share * static_cast<double>(size);
            return static_cast<Index>(
                std::floor(expected + side * ((isShort ? 2 : 4) * std::sqrt(expected * (1 - share)) + 1)));
        };
        const Index low = placeInSample(ranks.begin, -1), high = placeInSample(ranks.end, 1);
        return {low < 0 ? 0 : keys_.lowestKeyOf(sample[low]),
                high >= size ? ~Key{0} : keys_.highestKeyOf(sample[high])};
    }

    const SortKeys<T>& keys_;
    const Elements& line_;
    Index length_;
    Index loaded_ = -1;
    alignas(64) Key block_[atOnce];
};

} // namespace td::backend::cpu
