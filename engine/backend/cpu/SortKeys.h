#pragma once

#include "engine/backend/common/Formulas.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/SortItems.h"

namespace td::backend::cpu {

// The sort keys of an array count up from `lowest`, and differ only in their last `bits`.
struct KeyRange {
    std::uint64_t lowest;
    int bits;
};

// Between the values of a line and its items. An item is a key followed by a position, so no two are equal, their
// order is the stable one, and threads cannot change it. A key that has no room loses its last bits.
template <class T>
class SortKeys {
public:
    using Key = decltype(sortKey(T{}));

    SortKeys(KeyRange range, bool descending, Index length)
        : lowest_(static_cast<Key>(range.lowest)), flip_(descending ? ~Key{0} >> (8 * sizeof(Key) - range.bits) : 0),
          positionBits_(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(length - 1)))),
          keptBits_(std::min(range.bits, sortItemBits - positionBits_)), droppedBits_(range.bits - keptBits_) {}

    int itemBits() const { return keptBits_ + positionBits_; }
    bool areWhole() const { return droppedBits_ == 0; }

    Key keyOf(T value) const { return (sortKey(value) - lowest_) ^ flip_; }
    SortItem itemOf(Key key, Index position) const {
        return sortItemMarker | SortItem{key} >> droppedBits_ << positionBits_ | static_cast<SortItem>(position);
    }
    Index positionOf(SortItem item) const { return static_cast<Index>(item & ((SortItem{1} << positionBits_) - 1)); }
    // The lowest and the highest key that the item may stand for.
    Key lowestKeyOf(SortItem item) const {
        return static_cast<Key>((item ^ sortItemMarker) >> positionBits_ << droppedBits_);
    }
    Key highestKeyOf(SortItem item) const { return lowestKeyOf(item) | ((Key{1} << droppedBits_) - 1); }

    // If the keys are whole. They tell neither a zero's sign nor which NaN it was.
    T valueOf(SortItem item) const {
        constexpr Key sign = Key{1} << (8 * sizeof(T) - 1);
        const Key key = (lowestKeyOf(item) ^ flip_) + lowest_;
        return std::bit_cast<T>(std::is_integral_v<T> || key & sign ? key ^ sign : ~key);
    }

    void makeItems(SortItem* items, const T* values, Index count, Index first) const {
        const SortKeys keys = *this;
        for (Index index = 0; index < count; ++index) {
            items[index] = keys.itemOf(keys.keyOf(values[index]), first + index);
        }
    }

    // Orders the sorted items whose keys are the same so far by what those have lost. Only positions stay valid.
    void settleTies(SortItem* items, Index count, const Elements& line, const Call& call) const {
        if (!areWhole()) {
            settleTies(items, count, line, droppedBits_, call);
        }
    }

private:
    void settleTies(SortItem* items, Index count, const Elements& line, int lostBits, const Call& call) const {
        const int shift = positionBits_, stillLost = std::max(lostBits - keptBits_, 0);
        SortItem closest = ~SortItem{0};
        for (Index index = 1; index < count; ++index) {
            closest = std::min(closest, items[index] ^ items[index - 1]);
        }
        for (Index begin = 0, end = 1; closest >> shift == 0 && begin < count; begin = end++) {
            while (end < count && (items[end] ^ items[begin]) >> shift == 0) {
                ++end;
            }
            if (end - begin == 1) {
                continue;
            }
            for (Index index = begin; index < end; ++index) {
                const Index position = positionOf(items[index]);
                const SortItem key = keyOf(loadAs<T>(line.data, line.dtype, position * line.layout.innerStride()));
                items[index] = sortItemMarker | (key & ((SortItem{1} << lostBits) - 1)) >> stillLost << shift |
                               static_cast<SortItem>(position);
            }
            sortItems(items + begin, end - begin, call);
            if (stillLost > 0) {
                settleTies(items + begin, end - begin, line, stillLost, call);
            }
        }
    }

    Key lowest_;
    Key flip_;
    int positionBits_;
    int keptBits_;
    int droppedBits_;
};

} // namespace td::backend::cpu
