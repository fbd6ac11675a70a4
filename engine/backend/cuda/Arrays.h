#pragma once

#include "engine/backend/common/Layout.h"
#include "engine/backend/common/Scratch.h"
#include "engine/backend/cuda/Launch.h"

#include <cstring>

namespace td::backend::gpu {

// An array as a kernel's body holds it: by value, with no pointer into host memory.
struct DeviceArray {
    template <class T>
    TD_PORTABLE T load(Index position) const {
        return loadAs<T>(data, dtype, layout.offsetOf(position));
    }

    template <class T>
    TD_PORTABLE void store(Index position, T value) const {
        storeAs(data, dtype, layout.offsetOf(position), value);
    }

    void* data;
    DType dtype;
    Layout layout;
};

inline DeviceArray arrayOf(const View& view) {
    return {view.data, view.dtype, layoutOf(view)};
}

// Through a copy, because CUDA's complex numbers are aligned more strictly than the caller's.
template <class T>
T numberIn(const View& number) {
    alignas(Complex) char element[sizeof(Complex)] = {};
    std::memcpy(element, number.data, sizeOf(number.dtype));
    return loadAs<T>(element, number.dtype);
}

// An array broadcast to the sizes of `shape`, or a number.
template <class T>
struct Source {
    Source(const View& view, const View& shape)
        : array{view.immediate ? nullptr : view.data, view.dtype, layoutOf(view, shape)},
          number(view.immediate ? numberIn<T>(view) : T{}) {}

    TD_PORTABLE T operator[](Index position) const { return array.data ? array.load<T>(position) : number; }

    DeviceArray array;
    T number;
};

template <class T>
using Scratch = ScratchFrom<T, allocate, release>;

template <class T>
struct CopyItem {
    TD_PORTABLE void operator()(Index position) const { out.store(position, input[position]); }

    DeviceArray out;
    Source<T> input;
};

template <class T>
void copyTo(const DeviceArray& out, const Source<T>& input) {
    launchItems(out.layout.count, CopyItem<T>{out, input});
}

inline void fill(Index* out, Index count, Index value) {
    copyTo({out, DType::Int64, Layout(count, 1)}, Source<Index>(immediate(value), {}));
}

// An array, broadcast to the sizes of `shape`, without gaps and in the working type T: a copy unless it is so already.
template <class T>
class DenseArray {
public:
    enum class Use : std::uint8_t { Read, Write };

    DenseArray(const View& view, const View& shape, Use use)
        : original_{view.data, view.dtype, layoutOf(view, shape)},
          copy_(original_.layout.isDense() && view.dtype == workDType<T> ? 0 : original_.layout.count) {
        if (copy_.data() && use == Use::Read) {
            copyTo({copy_.data(), workDType<T>, Layout(original_.layout.count, 1)}, Source<T>(view, shape));
        }
    }
    DenseArray(const View& view, Use use) : DenseArray(view, view, use) {}

    T* data() const { return copy_.data() ? copy_.data() : static_cast<T*>(original_.data); }
    Index count() const { return original_.layout.count; }

    // After writing.
    void writeBack() const {
        if (copy_.data()) {
            const Index size = count(), stride = 1;
            const View dense{copy_.data(), workDType<T>, 1, &size, &stride};
            copyTo(original_, Source<T>(dense, dense));
        }
    }

private:
    DeviceArray original_;
    Scratch<T> copy_;
};

template <class Test>
struct FindItem {
    TD_PORTABLE void operator()(Index position) const {
        if (test(position)) {
            lowerAtomically(*first, position);
        }
    }

    Index* first;
    Test test;
};

// The first position that passes `test`, or `count`. It waits for the device, so that an error belongs to its own call.
template <class Test>
Index findFirst(Index count, const Test& test) {
    Index first = count;
    if (count > 0) {
        const Scratch<Index> found(1);
        fill(found.data(), 1, count);
        launchItems(count, FindItem<Test>{found.data(), test});
        transfer({&first, found.data(), sizeof first, true});
    }
    return first;
}

// (key, value) pairs, and as much room again to sort them into.
class PairList {
public:
    explicit PairList(Index count)
        : count_(count), keys_(2 * count), values_(2 * count), pairs_{keys_.data(), values_.data()},
          spare_{keys_.data() + count, values_.data() + count} {}

    Pairs pairs() const { return pairs_; }

    void sort(int bits) {
        sortPairs(pairs_, spare_, count_, bits);
        std::swap(pairs_, spare_);
    }

private:
    Index count_;
    Scratch<std::uint64_t> keys_;
    Scratch<Index> values_;
    Pairs pairs_;
    Pairs spare_;
};

} // namespace td::backend::gpu
