#pragma once

#include "engine/backend/common/Boundary.h"
#include "engine/backend/cpu/Packets.h"

#include <functional>

// Sorts numbers of 61 bits. With the marker above them they order as doubles do, for which every instruction set has a
// minimum and a maximum.
namespace td::backend::cpu {

using SortItem = std::uint64_t;
inline constexpr int sortItemBits = 61;
inline constexpr SortItem sortItemMarker = SortItem{1} << sortItemBits;

inline constexpr Index mostItemsInNetwork = 4096;

// By a sorting network, which has no branches. `count` is at most mostItemsInNetwork.
void sortByNetwork(SortItem* items, Index count);

// Sorts each of packetSize<double> lines that follow one another. `length` is at most longestSideBySide.
inline constexpr Index longestSideBySide = 32;
void sortSideBySide(SortItem* items, Index length);

// Any number, in place.
void sortItems(SortItem* items, Index count, const Call& call);

struct ItemSource {
    Index count;
    SortItem lowest; // no item is lower,
    int bits;        // or exceeds it by 2^bits or more
    // Gives some items, up to mostItemsInNetwork: where they lie, or in the buffer.
    std::function<const SortItem*(Index begin, Index count, SortItem* buffer)> read;
};

// Deals the items into buckets by up to 16 leading bits, on all threads, and sorts each where it lies in `sorted`.
// `finish` then gets the bucket while that is in the cache.
void sortInBuckets(SortItem* sorted, const ItemSource& source,
                   const std::function<void(Index begin, Index count)>& finish, const Call& call);

} // namespace td::backend::cpu
