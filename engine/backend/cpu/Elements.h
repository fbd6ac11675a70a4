#pragma once

#include "engine/backend/common/Boundary.h"
#include "engine/backend/common/Layout.h"
#include "engine/backend/cpu/Allocator.h"
#include "engine/backend/cpu/LookAhead.h"

// The one strided driver. Kernels see adjacent values of a working dtype, a block at a time, whatever the array's
// dtype and strides; where those are right already, nothing is copied.
namespace td::backend::cpu {

// Blocks this small stay in the first-level cache.
inline constexpr Index blockLength = 1024;

// Room for a block of any dtype.
struct alignas(64) Block {
    template <class T>
    T* as() {
        return reinterpret_cast<T*>(bytes);
    }

    char bytes[blockLength * sizeof(Complex)];
};

inline char* elementAt(const void* data, DType dtype, Index offset) {
    return static_cast<char*>(const_cast<void*>(data)) + offset * static_cast<Index>(sizeOf(dtype));
}

// The elements of an array in row-major order. Either its own dtype or the one asked for must be a working dtype,
// unless they are the same.
struct Elements {
    // Where elements lie if they are adjacent and of this dtype, otherwise null.
    void* inPlace(DType as, Index begin, Index count) const {
        if (as != dtype || layout.innerStride() != 1) {
            return nullptr;
        }
        if (layout.rank == 1) {
            return elementAt(data, dtype, begin);
        }
        const bool inOneRow = begin % layout.innerSize() + count <= layout.innerSize();
        return inOneRow ? elementAt(data, dtype, layout.offsetOf(begin)) : nullptr;
    }

    // In place if possible, otherwise in `buffer`.
    const void* read(DType as, Index begin, Index count, void* buffer) const {
        if (const void* found = inPlace(as, begin, count)) {
            lookAhead(found);
            return found;
        }
        copyOut(as, begin, count, buffer);
        return buffer;
    }

    template <class T>
    const T* read(Index begin, Index count, T* buffer) const {
        return static_cast<const T*>(read(workDType<T>, begin, count, buffer));
    }

    void copyOut(DType as, Index begin, Index count, void* to) const;
    void write(DType as, Index begin, Index count, const void* from) const;

    // The same layout, starting `offset` elements further on.
    Elements shifted(Index offset) const { return {elementAt(data, dtype, offset), dtype, layout}; }

    void* data;
    DType dtype;
    const Layout& layout;
};

// The offsets of a stretch of elements.
void listOffsets(const Layout& layout, Index begin, Index count, Index* offsets);

// Copies and converts between any two dtypes, on all threads. Both layouts are of one shape, or one is a single axis.
void copyElements(const Elements& to, const Elements& from, const Call& call);

// Has the system supply the pages of a large array that is about to be written, on all threads and polling Stop. That
// takes longer than most arithmetic, and would otherwise fall to whichever task writes to each page first.
// `data` may be null.
void touchPages(void* data, Index bytes, const Call& call);

// A whole array without gaps in a working dtype: the array itself if it is so already, otherwise a copy.
class DenseArray {
public:
    enum class Use : std::uint8_t { Read, Write };

    DenseArray(const View& view, Use use, const Call& call);

    template <class T>
    T* as() const {
        return static_cast<T*>(copy_.data() ? copy_.data() : data_);
    }

    // After writing.
    void writeBack(const Call& call) const;

private:
    void* data_;
    DType dtype_;
    Layout layout_;
    Scratch<char> copy_;
};

} // namespace td::backend::cpu
