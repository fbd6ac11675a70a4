#include "engine/backend/cpu/Allocator.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/SortItems.h"
#include "engine/backend/cpu/Threads.h"

#include <utility>

namespace td::backend::cpu {
namespace {

// Each open bucket takes a cache line and a page, and the processor remembers only so many of either.
constexpr Index mostFullBuckets = 512;
constexpr Index bestBucketSize = 1024;

// Counts the items in narrow bins, so that neighbouring bins can be joined into buckets of about one size however the
// items are distributed. `Count` holds the number of items.
template <class Count>
class Dealer {
public:
    Dealer(const ItemSource& source, const Call& call)
        : source_(source), call_(call),
          binBits_(std::min(
              {source.bits, static_cast<int>(std::bit_width(static_cast<std::uint64_t>(source.count))) - 2, 16})),
          bins_(Index{1} << binBits_),
          parts_(std::clamp<Index>(source.count / taskElements, 1, std::min(threadCount(), 8))),
          counts_(parts_ * bins_), bucketOfBin_(bins_), starts_(mostBuckets + 1), places_(parts_ * mostBuckets) {}

    void sort(SortItem* sorted, const std::function<void(Index, Index)>& finish) {
        parallelFor(call_, parts_, [&](Index part) {
            Count* counts = &counts_[part * bins_];
            std::fill_n(counts, bins_, 0);
            forEachItem(part, [counts](SortItem, SortItem bin) { ++counts[bin]; });
        });
        const Index buckets = joinBins();
        touchPages(sorted, source_.count * Index{sizeof(SortItem)}, call_);
        parallelFor(call_, parts_, [&](Index part) {
            forEachItem(part, [sorted, places = &places_[part * mostBuckets],
                               bucketOfBin = bucketOfBin_.data()](SortItem item, SortItem bin) {
                SortItem* place = sorted + places[bucketOfBin[bin]]++;
                *place = item;
                __builtin_prefetch(place + 8, 1);
            });
        });
        parallelRanges(call_, buckets, itemsPerTask(4 * source_.count / buckets), [&](Index bucket, Index end) {
            for (; bucket < end; ++bucket) {
                const Index begin = starts_[bucket], count = starts_[bucket + 1] - begin;
                sortItems(sorted + begin, count, call_);
                finish(begin, count);
            }
        });
    }

private:
    // Any two neighbours together are more than full.
    static constexpr Index mostBuckets = 2 * mostFullBuckets + 16;

    template <class Visitor>
    void forEachItem(Index part, Visitor visit) const {
        const SortItem lowest = source_.lowest;
        const int shift = source_.bits - binBits_;
        SortItem buffer[blockLength];
        const Index end = source_.count * (part + 1) / parts_;
        for (Index begin = source_.count * part / parts_; begin < end; begin += blockLength) {
            const Index count = std::min(blockLength, end - begin);
            const SortItem* items = source_.read(begin, count, buffer);
#pragma GCC unroll 2
            for (Index index = 0; index < count; ++index) {
                visit(items[index], (items[index] - lowest) >> shift);
            }
            pollStop(call_);
        }
    }

    // Returns how many buckets there are. The parts keep their order within each, and so do equal keys.
    Index joinBins() {
        const auto full = static_cast<Index>(std::bit_ceil(
            static_cast<std::uint64_t>(std::max(bestBucketSize, divideUp(source_.count, mostFullBuckets)))));
        std::fill_n(places_.data(), parts_ * mostBuckets, 0);
        Index bucket = 0, size = 0;
        for (Index bin = 0; bin < bins_; ++bin) {
            Index count = 0;
            for (Index part = 0; part < parts_; ++part) {
                count += static_cast<Index>(counts_[part * bins_ + bin]);
            }
            if (count == 0) {
                continue;
            }
            if (size > 0 && size + count > full) {
                ++bucket;
                size = 0;
            }
            size += count;
            bucketOfBin_[bin] = static_cast<std::uint16_t>(bucket);
            for (Index part = 0; part < parts_; ++part) {
                places_[part * mostBuckets + bucket] += counts_[part * bins_ + bin];
            }
        }
        Count placed = 0;
        for (Index each = 0; each <= bucket; ++each) {
            starts_[each] = static_cast<Index>(placed);
            for (Index part = 0; part < parts_; ++part) {
                placed += std::exchange(places_[part * mostBuckets + each], placed);
            }
        }
        starts_[bucket + 1] = source_.count;
        return bucket + 1;
    }

    const ItemSource& source_;
    const Call& call_;
    int binBits_;
    Index bins_;
    Index parts_;
    Scratch<Count> counts_; // for each part and bin
    Scratch<std::uint16_t> bucketOfBin_;
    Scratch<Index> starts_;
    Scratch<Count> places_; // for each part and bucket: how many items, and then where the next goes
};

} // namespace

void sortInBuckets(SortItem* sorted, const ItemSource& source, const std::function<void(Index, Index)>& finish,
                   const Call& call) {
    source.count <= UINT32_MAX ? Dealer<std::uint32_t>(source, call).sort(sorted, finish)
                               : Dealer<std::uint64_t>(source, call).sort(sorted, finish);
}

void sortItems(SortItem* items, Index count, const Call& call) {
    if (count > 64 && std::is_sorted(items, items + count)) {
        return; // as a bucket of equal keys is
    }
    if (count <= mostItemsInNetwork) {
        return sortByNetwork(items, count);
    }
    SortItem lowest = items[0], highest = items[0];
    for (Index index = 1; index < count; ++index) {
        lowest = std::min(lowest, items[index]);
        highest = std::max(highest, items[index]);
    }
    const Scratch<SortItem> sorted(count);
    sortInBuckets(
        sorted.data(),
        {count, lowest, static_cast<int>(std::bit_width(highest - lowest)),
         [items](Index begin, Index, SortItem*) { return items + begin; }},
        [&](Index begin, Index size) { std::copy_n(&sorted[begin], size, items + begin); }, call);
}

} // namespace td::backend::cpu
