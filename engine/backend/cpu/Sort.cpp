#include "engine/backend/common/Formulas.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Threads.h"

#include <algorithm>
#include <utility>

// Sorts (key, position) pairs by radix, lowest digit first. A stable order is unique, so threads cannot change it.
namespace td::backend::cpu {
namespace {

// Each pass goes through all the values of a digit, so short lines take narrow digits.
constexpr int digitBitsFor(Index length) {
    return length < 2048 ? 8 : 11;
}

template <class T>
class LineSorter {
public:
    LineSorter(const Sort& sort, const Lines& lines, const Call& call)
        : sort_(sort), lines_(lines), call_(call), length_(lines.length), digitValues_(1 << digitBitsFor(length_)),
          partLength_(std::clamp<Index>(divideUp(length_, 8), 1 << 15, 1 << 18)),
          parts_(divideUp(length_, partLength_)), space_(2 * length_),
          places_(length_ <= longestRankedLine ? 0 : parts_ * digitValues_), items_(space_.data()),
          spare_(items_ + length_) {}

    void sortLine(Index line) {
        const Layout layout(length_, lines_.stride);
        const Elements input =
            Elements{sort_.input.data, sort_.input.dtype, layout}.shifted(lines_.starts.offsetOf(line));
        forEachPart([&](Index begin, Index end) { makeItems(input, begin, end); });
        if (length_ <= longestRankedLine) {
            sortByRank();
        } else {
            for (int shift = 0; shift < 8 * static_cast<int>(sizeof(Key)); shift += digitBitsFor(length_)) {
                sortByDigit(shift);
            }
        }
        forEachPart([&](Index begin, Index end) { writeOut(input.data, lines_.denseStart(line), begin, end); });
    }

private:
    using Key = decltype(sortKey(T{}));

    static constexpr Index longestRankedLine = 96;

    struct Item {
        Key key;
        Key position;
    };

    template <class Body>
    void forEachPart(const Body& body) const {
        parallelRanges(call_, length_, partLength_, body);
    }

    void makeItems(const Elements& input, Index begin, Index end) const {
        const Key flip = sort_.descending ? ~Key{0} : 0;
        T buffer[blockLength];
        for (; begin < end; begin += blockLength) {
            const Index count = std::min(blockLength, end - begin);
            const T* values = input.read(begin, count, buffer);
            Item* items = items_ + begin;
            for (Index index = 0; index < count; ++index) {
                items[index] = {sortKey(values[index]) ^ flip, static_cast<Key>(begin + index)};
            }
        }
    }

    // An item goes after all that precede it. Counting those takes no branch, and runs in vector registers.
    void sortByRank() {
        using Signed = std::make_signed_t<Key>;
        constexpr Signed highest = std::numeric_limits<Signed>::max();
        const auto length = static_cast<Signed>(length_), padded = static_cast<Signed>(roundUp(length_, 8));
        Signed keys[longestRankedLine];
        std::fill_n(keys + padded - 8, 8, highest);
        std::transform(items_, items_ + length, keys,
                       [](const Item& item) { return static_cast<Signed>(item.key + highest + 1); });
        for (Signed index = 0; index < length; ++index) {
            Signed rank = 0;
            for (Signed other = 0; other < padded; ++other) {
                rank += (keys[other] < keys[index]) | ((keys[other] == keys[index]) & (other < index));
            }
            spare_[rank] = items_[index];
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

    // Values are fetched rather than rebuilt from their keys, which keeps the sign of a zero.
    void writeOut(const void* input, Index start, Index begin, Index end) const {
        const Index inputStride = lines_.stride, outStride = lines_.denseStride;
        const Item* items = items_;
        for (Index index = begin; sort_.indices && index < end; ++index) {
            sort_.indices[start + index * outStride] = static_cast<Index>(items[index].position);
        }
        if (sort_.values) {
            visitStored(sort_.input.dtype, [&]<class Stored>(Stored) {
                Stored* out = static_cast<Stored*>(sort_.values) + start;
                for (Index index = begin; index < end; ++index) {
                    out[index * outStride] =
                        static_cast<const Stored*>(input)[static_cast<Index>(items[index].position) * inputStride];
                }
            });
        }
    }

    const Sort& sort_;
    const Lines& lines_;
    const Call& call_;
    Index length_;
    Index digitValues_;
    Index partLength_;
    Index parts_;
    Scratch<Item> space_;
    Scratch<Key> places_; // for each part and digit: how many items, and then where the next goes
    Item* items_;
    Item* spare_;
};

} // namespace

void run(const Sort& sort, const Call& call) {
    requireDType(!isComplex(sort.input.dtype), sort.input.dtype);
    const Lines lines(sort.input, sort.axis);
    if (lines.empty()) {
        return;
    }
    // float32 keys travel with 32-bit positions.
    const DType work = isFloating(sort.input.dtype) && lines.length > UINT32_MAX ? DType::Float64 : sort.input.dtype;
    visitReal(work, [&]<class T>(T) {
        parallelRanges(call, lines.starts.count, itemsPerTask(8 * lines.length), [&](Index begin, Index end) {
            LineSorter<T> sorter(sort, lines, call);
            for (Index line = begin; line < end; ++line) {
                sorter.sortLine(line);
            }
        });
    });
}

} // namespace td::backend::cpu
