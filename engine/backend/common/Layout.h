#pragma once

#include "engine/backend/Kernels.h"
#include "engine/backend/common/Numbers.h"

namespace td::backend {

// Where each element of an array lies, counting in row-major order. Axes that can be walked as one are merged.
struct Layout {
    TD_PORTABLE Layout() {
        sizes[0] = 1;
        strides[0] = 1;
    }
    TD_PORTABLE Layout(Index size, Index stride) : Layout() { append(size, stride); }

    // Adds an axis inside the others.
    TD_PORTABLE void append(Index size, Index stride) {
        if (size == 1) {
            return;
        }
        if (count == 1 || strides[rank - 1] == size * stride) {
            sizes[rank - 1] *= size;
        } else {
            sizes[rank++] = size;
        }
        strides[rank - 1] = stride;
        count *= size;
    }

    TD_PORTABLE Index offsetOf(Index position) const {
        Index offset = 0;
        for (int axis = rank - 1; axis > 0; --axis) {
            const Index outer = position / sizes[axis];
            offset += (position - outer * sizes[axis]) * strides[axis];
            position = outer;
        }
        return offset + position * strides[0];
    }

    // Shortens a stretch so that it ends with its row, if rows are long enough to be worth taking one at a time.
    Index withinLongRow(Index begin, Index length) const {
        return rank > 1 && innerSize() >= 64 ? smaller(length, innerSize() - begin % innerSize()) : length;
    }

    TD_PORTABLE Index innerSize() const { return sizes[rank - 1]; }
    TD_PORTABLE Index innerStride() const { return strides[rank - 1]; }
    TD_PORTABLE bool isDense() const { return rank == 1 && strides[0] == 1; }
    TD_PORTABLE bool repeatsOneElement() const { return rank == 1 && strides[0] == 0; }

    int rank = 1;
    Index count = 1;
    Index sizes[maxRank];
    Index strides[maxRank];
};

inline constexpr std::uint32_t allAxes = ~0u;

constexpr std::uint32_t axesBefore(int axis) {
    return (1u << axis) - 1;
}

// The stride of `view` along an axis of an array of `rank` axes to which it broadcasts.
inline Index broadcastStride(const View& view, int rank, int axis) {
    const int own = axis - (rank - view.rank);
    return own < 0 || view.sizes[own] == 1 ? 0 : view.strides[own];
}

// The layout of `view` broadcast to the sizes of `shape`, along the chosen axes only.
inline Layout layoutOf(const View& view, const View& shape, std::uint32_t axes = allAxes) {
    Layout layout;
    for (int axis = 0; axis < shape.rank; ++axis) {
        if (axes >> axis & 1) {
            layout.append(shape.sizes[axis], broadcastStride(view, shape.rank, axis));
        }
    }
    return layout;
}

inline Layout layoutOf(const View& view, std::uint32_t axes = allAxes) {
    return layoutOf(view, view, axes);
}

// Where each matrix of `view` starts, for each matrix of `out`.
inline Layout batchLayoutOf(const View& view, const View& out) {
    return layoutOf(view, out, axesBefore(out.rank - 2));
}

// Whether neighbouring outputs of a reduction lie closer in memory than the values of one output do.
inline bool outputsLieSideBySide(const Layout& kept, const Layout& reduced) {
    return kept.innerSize() >= 8 && std::abs(kept.innerStride()) < std::abs(reduced.innerStride());
}

// An array seen as lines along one axis, beside a dense array of the same sizes.
struct Lines {
    Lines(const View& view, int axis) : starts(layoutOf(view, ~(1u << axis))) {
        if (view.rank > 0) {
            length = view.sizes[axis];
            stride = view.strides[axis];
        }
        for (int later = axis + 1; later < view.rank; ++later) {
            denseStride *= view.sizes[later];
        }
    }

    TD_PORTABLE bool empty() const { return starts.count == 0 || length == 0; }
    TD_PORTABLE Index denseStart(Index line) const {
        return line / denseStride * denseStride * length + line % denseStride;
    }

    Layout starts;
    Index length = 1;
    Index stride = 1;
    Index denseStride = 1;
};

} // namespace td::backend
