#include "engine/backend/common/Formulas.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Threads.h"

#include <utility>

// Sorts (key, position) pairs by radix, lowest digit first. A stable order is unique, so threads cannot change it.
namespace td::backend::cpu {
namespace {

// Keys count up from `lowest`, and differ only in their last `bits`.
struct KeyRange {
    std::uint64_t lowest;
    int bits;
};

// Each pass goes through all the values of a digit, so short lines take narrow digits.
constexpr int digitBitsFor(Index length, KeyRange range) {
    return static_cast<int>(evenStep(range.bits, length < 2048 ? 8 : 11));
}

// The reverse of sortKey.
template <class T>
T valueOfKey(std::uint64_t wideKey) {
    using Key = decltype(sortKey(T{}));
    constexpr Key sign = Key{1} << (8 * sizeof(T) - 1);
    const auto key = static_cast<Key>(wideKey);
    return std::bit_cast<T>(std::is_integral_v<T> || key & sign ? key ^ sign : ~key);
}

// `Key` also holds any position in a line.
template <class T, class Key>
class LineSorter {
public:
    LineSorter(const Sort& sort, const Lines& lines, KeyRange range, const Call& call)
        : sort_(sort), lines_(lines), call_(call), range_(range), flip_(sort.descending ? ~Key{0} : 0),
          length_(lines.length), digitValues_(1 << digitBitsFor(length_, range)),
          partLength_(std::clamp<Index>(divideUp(length_, 8), 1 << 15, 1 << 18)),
          parts_(divideUp(length_, partLength_)), space_(2 * length_),
          places_(length_ <= longestRankedLine ? 0 : parts_ * digitValues_), items_(space_.data()),
          spare_(items_ + length_) {
        touchPages(spare_, length_ * Index{sizeof(Item)}, call); // the first part of a pass scatters over all of it
    }

    void sortLine(Index line) {
        const Layout layout(length_, lines_.stride);
        const Elements input =
            Elements{sort_.input.data, sort_.input.dtype, layout}.shifted(lines_.starts.offsetOf(line));
        forEachPart([&](Index begin, Index end) { makeItems(input, begin, end); });
        if (length_ <= longestRankedLine) {
            sortByRank();
        } else {
            for (int shift = 0; shift < range_.bits; shift += digitBitsFor(length_, range_)) {
                sortByDigit(shift);
            }
        }
        forEachPart([&](Index begin, Index end) { writeOut(input.data, lines_.denseStart(line), begin, end); });
    }

private:
    static constexpr Index longestRankedLine = 16 * packetSize<float>;

    struct Item {
        Key key;
        Key position;
    };

    template <class Body>
    void forEachPart(const Body& body) const {
        parallelRanges(call_, length_, partLength_, body);
    }

    void makeItems(const Elements& input, Index begin, Index end) const {
        const Key flip = flip_, lowest = static_cast<Key>(range_.lowest);
        T buffer[blockLength];
        for (; begin < end; begin += blockLength) {
            const Index count = std::min(blockLength, end - begin);
            const T* values = input.read(begin, count, buffer);
            Item* items = items_ + begin;
            for (Index index = 0; index < count; ++index) {
                items[index] = {(static_cast<Key>(sortKey(values[index])) - lowest) ^ flip,
                                static_cast<Key>(begin + index)};
            }
        }
    }

    // An item goes after all that precede it. Counting those takes no branch, and serves a register of items at a time.
    void sortByRank() {
        using Signed = std::make_signed_t<Key>;
        using Lanes [[gnu::vector_size(sizeof(Packet<float>))]] = Signed;
        constexpr Signed lanes = sizeof(Lanes) / sizeof(Signed), highest = std::numeric_limits<Signed>::max();
        const auto length = static_cast<Signed>(length_);
        Signed keys[longestRankedLine];
        std::transform(items_, items_ + length, keys,
                       [](const Item& item) { return static_cast<Signed>(item.key + highest + 1); });
        Lanes laneNumbers{};
        for (Signed lane = 0; lane < lanes; ++lane) {
            laneNumbers[lane] = lane;
        }
        for (Signed first = 0; first < length; first += lanes) {
            const Signed count = std::min(lanes, length - first);
            const auto own = loadWords<Lanes>(keys + first, count * Index{sizeof(Signed) / 4});
            Lanes ranks{}; // a true comparison is -1
            for (Signed other = 0; other < first; ++other) {
                ranks -= keys[other] <= own;
            }
            for (Signed lane = 0; lane < count; ++lane) {
                ranks -= lane < laneNumbers ? keys[first + lane] <= own : keys[first + lane] < own;
            }
            for (Signed other = first + count; other < length; ++other) {
                ranks -= keys[other] < own;
            }
            for (Signed lane = 0; lane < count; ++lane) {
                spare_[ranks[lane]] = items_[first + lane];
            }
        }
        std::swap(items_, spare_);
    }

    void sortByDigit(int shift) {
        const Index digitValues = digitValues_;
        const auto digitOf = [=](const Item& item) { return item.key >> shift & (digitValues - 1); };
        const Item* from = items_;
        Item* to = spare_;
        forEachPart([=, this](Index begin, Index end) {
            Key* counts = &places_[begin / partLength_ * digitValues];
            std::fill_n(counts, digitValues, 0);
            std::for_each(from + begin, from + end, [=](const Item& item) { ++counts[digitOf(item)]; });
        });
        Key placed = 0;
        for (Index digit = 0; digit < digitValues; ++digit) {
            const Key before = placed;
            for (Index part = 0; part < parts_; ++part) {
                placed += std::exchange(places_[part * digitValues + digit], placed);
            }
            if (placed - before == static_cast<Key>(length_)) {
                return; // all share this digit
            }
        }
        forEachPart([=, this](Index begin, Index end) {
            Key* places = &places_[begin / partLength_ * digitValues];
            std::for_each(from + begin, from + end, [=](const Item item) { to[places[digitOf(item)]++] = item; });
        });
        std::swap(items_, spare_);
    }

    void writeOut(const void* input, Index start, Index begin, Index end) const {
        const Index inputStride = lines_.stride, outStride = lines_.denseStride;
        const Item* items = items_;
        for (Index index = begin; sort_.indices && index < end; ++index) {
            sort_.indices[start + index * outStride] = static_cast<Index>(items[index].position);
        }
        if (!sort_.values) {
            return;
        }
        visitStored(sort_.input.dtype, [&, flip = flip_, lowest = range_.lowest]<class Stored>(Stored) {
            Stored* out = static_cast<Stored*>(sort_.values) + start;
            for (Index index = begin; index < end; ++index) {
                // Fetching a value would miss the cache, but a key tells neither a zero's sign nor which NaN it was.
                if constexpr (std::is_same_v<Stored, T>) {
                    const T value = valueOfKey<T>((items[index].key ^ flip) + lowest);
                    if (std::is_integral_v<T> || value < 0 || value > 0) {
                        out[index * outStride] = value;
                        continue;
                    }
                }
                out[index * outStride] =
                    static_cast<const Stored*>(input)[static_cast<Index>(items[index].position) * inputStride];
            }
        });
    }

    const Sort& sort_;
    const Lines& lines_;
    const Call& call_;
    KeyRange range_;
    Key flip_;
    Index length_;
    Index digitValues_;
    Index partLength_;
    Index parts_;
    Scratch<Item> space_;
    Scratch<Key> places_; // for each part and digit: how many items, and then where the next goes
    Item* items_;
    Item* spare_;
};

template <class T, class Key>
void sortLines(const Sort& sort, const Lines& lines, const Call& call, KeyRange range = {0, 8 * sizeof(Key)}) {
    parallelRanges(call, lines.starts.count, itemsPerTask(8 * lines.length), [&](Index begin, Index end) {
        LineSorter<T, Key> sorter(sort, lines, range, call);
        for (Index line = begin; line < end; ++line) {
            sorter.sortLine(line);
        }
    });
}

// Integers seldom use many of their 64 bits.
KeyRange rangeOfIntegers(const View& input, const Call& call) {
    Index lowest = 0, highest = 0;
    run(Reduce{ReduceOp::Min, {&lowest, DType::Int64}, input, axesBefore(input.rank)}, call);
    run(Reduce{ReduceOp::Max, {&highest, DType::Int64}, input, axesBefore(input.rank)}, call);
    return {sortKey(lowest), static_cast<int>(std::bit_width((sortKey(highest) - sortKey(lowest)) | 1))};
}

} // namespace

void run(const Sort& sort, const Call& call) {
    requireDType(!isComplex(sort.input.dtype), sort.input.dtype);
    const Lines lines(sort.input, sort.axis);
    if (lines.empty()) {
        return;
    }
    if (lines.denseStride > 1) {
        // Each line is spread over all of the results.
        const Index count = lines.starts.count * lines.length;
        touchPages(sort.values, count * static_cast<Index>(sizeOf(sort.input.dtype)), call);
        touchPages(sort.indices, count * Index{sizeof(Index)}, call);
    }
    const bool positionsAreNarrow = lines.length <= UINT32_MAX;
    if (!isFloating(sort.input.dtype)) {
        const KeyRange range = rangeOfIntegers(sort.input, call);
        const bool isNarrow = positionsAreNarrow && range.bits <= 32;
        isNarrow ? sortLines<Index, std::uint32_t>(sort, lines, call, range)
                 : sortLines<Index, std::uint64_t>(sort, lines, call, range);
    } else if (positionsAreNarrow && sort.input.dtype != DType::Float64) {
        sortLines<float, std::uint32_t>(sort, lines, call);
    } else {
        sortLines<double, std::uint64_t>(sort, lines, call);
    }
}

} // namespace td::backend::cpu
