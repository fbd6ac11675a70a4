#include "engine/backend/cpu/SortItems.h"
#include "engine/backend/cpu/Transpose.h"

#include <utility>

// Batcher's bitonic sort. The items run down the first lane of all the packets, then down the second, and so on, so
// that most exchanges are between whole packets and few need a shuffle.
namespace td::backend::cpu {
namespace {

using ItemPacket = Packet<double>;
constexpr int itemLanes = packetSize<double>;
constexpr SortItem afterAllItems = sortItemMarker << 1;

ItemPacket loadItems(const SortItem* table, Index packet) {
    return loadPacket(reinterpret_cast<const double*>(table) + packet * itemLanes);
}

void storeItems(SortItem* table, Index packet, ItemPacket items) {
    storePacket(reinterpret_cast<double*>(table) + packet * itemLanes, items);
}

[[gnu::always_inline]] inline void putInOrder(ItemPacket& low, ItemPacket& high) {
    const ItemPacket lower = Eigen::internal::pmin(low, high);
    high = Eigen::internal::pmax(low, high);
    low = lower;
}

// Lane N gets what was in lane N ^ flip.
template <int flip>
ItemPacket partnersOf(ItemPacket items) {
    return [&]<int... lane>(std::integer_sequence<int, lane...>) -> ItemPacket {
        return __builtin_shufflevector(items, items, (lane ^ flip)...);
    }(std::make_integer_sequence<int, itemLanes>());
}

// The lanes whose number has this bit come from `set`.
template <int bit>
ItemPacket lanesByBit(ItemPacket clear, ItemPacket set) {
    return [&]<int... lane>(std::integer_sequence<int, lane...>) -> ItemPacket {
        return __builtin_shufflevector(clear, set, (lane & bit ? lane + itemLanes : lane)...);
    }(std::make_integer_sequence<int, itemLanes>());
}

// `mirrored` merges two sorted halves. Otherwise the packets are bitonic already.
template <int count, bool mirrored>
[[gnu::always_inline]] inline void mergePackets(ItemPacket* packets) {
    if constexpr (count > 1) {
#pragma GCC unroll 4
        for (int index = 0; index < count / 2; ++index) {
            putInOrder(packets[index], packets[mirrored ? count - 1 - index : count / 2 + index]);
        }
        mergePackets<count / 2, false>(packets);
        mergePackets<count / 2, false>(packets + count / 2);
    }
}

template <int count>
[[gnu::always_inline]] inline void sortPackets(ItemPacket* packets) {
    if constexpr (count > 1) {
        sortPackets<count / 2>(packets);
        sortPackets<count / 2>(packets + count / 2);
        mergePackets<count, true>(packets);
    }
}

enum class Exchange : std::uint8_t { Sort, MergeHalves, MergeBitonic };

// The first rounds for each stretch of count * step packets, with `count` of them in registers at a time.
template <int count, Exchange exchange>
void exchangeAcross(SortItem* table, Index packets, Index step) {
    for (Index start = 0; start < packets; start += count * step) {
        for (Index offset = 0; offset < step; ++offset) {
            const Index low = start + offset,
                        high = exchange == Exchange::MergeHalves ? start + step - 1 - offset : low;
            ItemPacket held[count];
#pragma GCC unroll 8
            for (int index = 0; index < count; ++index) {
                held[index] = loadItems(table, (index < count / 2 ? low : high) + index * step);
            }
            if constexpr (exchange == Exchange::Sort) {
                sortPackets<count>(held);
            } else {
                mergePackets<count, exchange == Exchange::MergeHalves>(held);
            }
#pragma GCC unroll 8
            for (int index = 0; index < count; ++index) {
                storeItems(table, (index < count / 2 ? low : high) + index * step, held[index]);
            }
        }
    }
}

// Within each stretch of `span` packets, which is at least 8.
template <Exchange exchange>
void mergeStretches(SortItem* table, Index packets, Index span) {
    switch (std::countr_zero(static_cast<std::uint64_t>(span)) % 3) {
    case 1: exchangeAcross<2, exchange>(table, packets, span /= 2); break;
    case 2: exchangeAcross<4, exchange>(table, packets, span /= 4); break;
    default: exchangeAcross<8, exchange>(table, packets, span /= 8);
    }
    while (span > 1) {
        exchangeAcross<8, Exchange::MergeBitonic>(table, packets, span /= 8);
    }
}

void sortEachLane(SortItem* table, Index packets) {
    exchangeAcross<8, Exchange::Sort>(table, packets, 1);
    for (Index span = 16; span <= packets; span *= 2) {
        mergeStretches<Exchange::MergeHalves>(table, packets, span);
    }
}

template <int distance>
[[gnu::always_inline]] inline ItemPacket orderedWithin(ItemPacket items) {
    if constexpr (distance == 0) {
        return items;
    } else {
        ItemPacket partners = partnersOf<distance>(items);
        putInOrder(items, partners);
        return orderedWithin<distance / 2>(lanesByBit<distance>(items, partners));
    }
}

// Merges sorted runs of width / 2 lanes in pairs, and so on until all are one.
template <int width>
void mergeLanes(SortItem* table, Index packets) {
    if constexpr (width <= itemLanes) {
        for (Index first = 0, last = packets - 1; first < last; ++first, --last) {
            ItemPacket low = loadItems(table, first), high = partnersOf<width - 1>(loadItems(table, last));
            putInOrder(low, high);
            storeItems(table, first, orderedWithin<width / 4>(lanesByBit<width / 2>(low, high)));
            storeItems(table, last, orderedWithin<width / 4>(partnersOf<width - 1>(lanesByBit<width / 2>(high, low))));
        }
        mergeStretches<Exchange::MergeBitonic>(table, packets, packets);
        mergeLanes<2 * width>(table, packets);
    }
}

Index packetsToHold(Index rows) {
    return static_cast<Index>(std::bit_ceil(static_cast<std::uint64_t>(std::max<Index>(rows, 8))));
}

void transposeItems(SortItem* to, Index toStride, const SortItem* from, Index fromStride, Index rows, Index columns) {
    transposeInto(reinterpret_cast<double*>(to), toStride, reinterpret_cast<const double*>(from), fromStride, rows,
                  columns);
}

} // namespace

[[gnu::noinline]] void sortByNetwork(SortItem* items, Index count) {
    if (count <= 4) {
        for (Index sorted = 1; sorted < count; ++sorted) {
            for (Index place = sorted; place > 0 && items[place] < items[place - 1]; --place) {
                std::swap(items[place], items[place - 1]);
            }
        }
        return;
    }
    alignas(64) SortItem table[mostItemsInNetwork];
    const Index packets = packetsToHold(divideUp(count, itemLanes)), fullLanes = count / packets;
    std::fill(std::copy_n(items, count, table), table + packets * itemLanes, afterAllItems);
    sortEachLane(table, packets);
    mergeLanes<2>(table, packets);
    if (fullLanes > 0) {
        transposeItems(items, packets, table, itemLanes, packets, fullLanes);
    }
    for (Index packet = 0; packet < count - fullLanes * packets; ++packet) {
        items[fullLanes * packets + packet] = table[packet * itemLanes + fullLanes];
    }
}

void sortSideBySide(SortItem* items, Index length) {
    alignas(64) SortItem table[longestSideBySide * itemLanes];
    const Index packets = packetsToHold(length);
    transposeItems(table, itemLanes, items, length, itemLanes, length);
    std::fill(table + length * itemLanes, table + packets * itemLanes, afterAllItems);
    sortEachLane(table, packets);
    transposeItems(items, length, table, itemLanes, length, itemLanes);
}

} // namespace td::backend::cpu
