#include "engine/backend/cpu/Copy.h"

#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Threads.h"
#include "engine/backend/cpu/Transpose.h"
#include "engine/backend/cpu/Vectorised.h"

// A copy is walked in the order in which its target lies in memory, a tile of two axes at a time.
namespace td::backend::cpu {
namespace {

struct CopyAxis {
    Index size = 1;
    Index to = 0; // strides
    Index from = 0;
};

// The axes that two layouts of one shape have in common, from the target's innermost outwards.
struct CopyAxes {
    CopyAxes(const Layout& to, const Layout& from) {
        Index toDone = 1, fromDone = 1; // how much of its present axis each has passed
        for (int toAxis = to.rank - 1, fromAxis = from.rank - 1; toAxis >= 0 && fromAxis >= 0;) {
            const Index size = std::min(to.sizes[toAxis] / toDone, from.sizes[fromAxis] / fromDone);
            insert({size, to.strides[toAxis] * toDone, from.strides[fromAxis] * fromDone});
            if ((toDone *= size) == to.sizes[toAxis]) {
                toDone = 1;
                --toAxis;
            }
            if ((fromDone *= size) == from.sizes[fromAxis]) {
                fromDone = 1;
                --fromAxis;
            }
        }
        for (int axis = count - 1; axis > 0; --axis) {
            CopyAxis& inner = axes[axis - 1];
            if (axes[axis].to == inner.size * inner.to && axes[axis].from == inner.size * inner.from) {
                inner.size *= take(axis).size;
            }
        }
    }

    CopyAxis take(int axis) {
        if (axis >= count) {
            return {};
        }
        const CopyAxis taken = axes[axis];
        std::copy(axes + axis + 1, axes + count--, axes + axis);
        return taken;
    }

    Layout layout(Index CopyAxis::* side) const {
        Layout layout;
        for (int axis = count - 1; axis >= 0; --axis) {
            layout.append(axes[axis].size, axes[axis].*side);
        }
        return layout;
    }

    void insert(CopyAxis axis) {
        int place = count++;
        for (; place > 0 && std::abs(axes[place - 1].to) > std::abs(axis.to); --place) {
            axes[place] = axes[place - 1];
        }
        axes[place] = axis;
    }

    CopyAxis axes[maxRank];
    int count = 0;
};

// The loops for elements of one size, whatever they mean.
template <class Word>
struct WordMoves {
    static void move(Word* to, const Word* from) { std::memcpy(to, from, sizeof(Word)); }

    template <Index fromStride>
    static void pack(Word* to, const Word* from, Index count) {
        TD_INDEPENDENT_TURNS
        for (Index index = 0; index < count; ++index) {
            move(to + index, from + index * fromStride);
        }
    }

    static void line(Word* to, const Word* from, CopyAxis axis) {
        if (axis.to == 1 && axis.from == -1) {
            return pack<-1>(to, from, axis.size);
        }
        if (axis.to == 1 && axis.from == 2) {
            return pack<2>(to, from, axis.size);
        }
        if (axis.to == 1 && axis.from == 0) {
            Word word;
            move(&word, from);
            return pack<0>(to, &word, axis.size);
        }
#ifdef __AVX512F__
        if (sizeof(Word) == 4 && axis.from == 1 && axis.to >= 2 && axis.to <= 4) {
            const __mmask16 places = axis.to == 2 ? 0x5555 : axis.to == 3 ? 0x9249 : 0x1111;
            const Index step = divideUp(16, axis.to);
            for (; axis.size >= 16; axis.size -= step, to += step * axis.to, from += step) {
                _mm512_mask_storeu_epi32(to, places, _mm512_maskz_expand_epi32(places, _mm512_loadu_si512(from)));
            }
        }
#endif
#pragma GCC unroll 4
        for (Index index = 0; index < axis.size; ++index) {
            move(to + index * axis.to, from + index * axis.from);
        }
    }

    // From planes to pixels of a few channels, or back.
    template <Index channels, bool toPixels>
    static void weave(Word* to, const Word* from, Index planeStride, Index count) {
        TD_INDEPENDENT_TURNS
        for (Index index = 0; index < count; ++index) {
#pragma GCC unroll 4
            for (Index channel = 0; channel < channels; ++channel) {
                const Index inPixels = index * channels + channel, inPlanes = channel * planeStride + index;
                move(to + (toPixels ? inPixels : inPlanes), from + (toPixels ? inPlanes : inPixels));
            }
        }
    }

    // False where there is no special loop.
    static bool transposes(Word* to, const Word* from, CopyAxis rows, CopyAxis columns) {
        if constexpr (sizeof(Word) == 1 || sizeof(Word) == 4) {
            if (columns.size == 3 && rows.to == 3) {
                weave<3, true>(to, from, columns.from, rows.size);
                return true;
            }
            if (rows.size == 3 && columns.from == 3) {
                weave<3, false>(to, from, rows.to, columns.size);
                return true;
            }
        }
        if constexpr (sizeof(Word) == 4 || sizeof(Word) == 8) {
            using Real = std::conditional_t<sizeof(Word) == 4, float, double>;
            if (std::min(rows.size, columns.size) >= 4) {
                transposeInto(reinterpret_cast<Real*>(to), rows.to, reinterpret_cast<const Real*>(from), columns.from,
                              columns.size, rows.size);
                return true;
            }
        }
        return false;
    }

    static void tile(char* toBytes, const char* fromBytes, CopyAxis rows, CopyAxis columns) {
        auto* to = reinterpret_cast<Word*>(toBytes);
        const auto* from = reinterpret_cast<const Word*>(fromBytes);
        if (columns.to == 1 && columns.from == 1) {
            constexpr Index size = sizeof(Word);
            for (Index row = 0; row < rows.size; ++row) {
                moveBytes(toBytes + row * rows.to * size, fromBytes + row * rows.from * size, columns.size * size);
            }
            return;
        }
        if (columns.to == 1 && rows.from == 1 && transposes(to, from, rows, columns)) {
            return;
        }
        // Short rows cost more to start than to copy, so several are taken a column at a time.
        if (columns.size < 8 && rows.size > columns.size) {
            for (Index row = 0; row < rows.size; row += 256) {
                for (Index column = 0; column < columns.size; ++column) {
                    line(to + row * rows.to + column * columns.to, from + row * rows.from + column * columns.from,
                         {std::min<Index>(256, rows.size - row), rows.to, rows.from});
                }
            }
            return;
        }
        for (Index row = 0; row < rows.size; ++row) {
            line(to + row * rows.to, from + row * rows.from, columns);
        }
    }
};

void moveInTiles(const Elements& to, const Elements& from, CopyAxes axes, const Call& call) {
    const auto size = static_cast<Index>(sizeOf(to.dtype));
    const auto moveTile = size == 1   ? WordMoves<std::uint8_t>::tile
                          : size == 2 ? WordMoves<std::uint16_t>::tile
                          : size == 4 ? WordMoves<std::uint32_t>::tile
                                      : WordMoves<std::uint64_t>::tile;
    const CopyAxis columns = axes.take(0);
    // If the source lies along another axis, a tile spans that one too, so that no cache line is fetched twice.
    const int along = static_cast<int>(
        std::find_if(axes.axes, axes.axes + axes.count, [](CopyAxis axis) { return std::abs(axis.from) == 1; }) -
        axes.axes);
    const bool crosses = std::abs(columns.from) > 1 && along < axes.count;
    const CopyAxis rows = axes.take(crosses ? along : 0);
    const Index taskSize = (128 << 10) / size, tileSize = crosses ? taskSize / 4 : taskSize;
    const Index width = evenStep(columns.size, crosses ? tileSize / std::min<Index>(rows.size, 64) : tileSize, 16);
    const Index height =
        evenStep(rows.size, std::max<Index>(tileSize / std::min(width, columns.size), 1), crosses ? 16 : 1);
    const Index across = divideUp(columns.size, width), down = divideUp(rows.size, height);
    const Layout toPlanes = axes.layout(&CopyAxis::to), fromPlanes = axes.layout(&CopyAxis::from);
    const Index tilesPerTask = divideUp(taskSize, std::min(width, columns.size) * std::min(height, rows.size));
    parallelRanges(call, toPlanes.count * down * across, tilesPerTask, [&](Index begin, Index end) {
        for (Index tile = begin; tile < end; ++tile) {
            const Index plane = tile / (down * across), row = tile / across % down * height;
            const Index column = tile % across * width;
            moveTile(
                elementAt(to.data, to.dtype, toPlanes.offsetOf(plane) + row * rows.to + column * columns.to),
                elementAt(from.data, to.dtype, fromPlanes.offsetOf(plane) + row * rows.from + column * columns.from),
                {std::min(height, rows.size - row), rows.to, rows.from},
                {std::min(width, columns.size - column), columns.to, columns.from});
        }
    });
}

} // namespace

// For a few pages the C library uses an instruction that some processors run ten times slower if the target lies just
// after the source within a page, as in rows that are rolled or padded.
void moveManyBytes(char* to, const char* from, Index bytes) {
    const auto lead = (reinterpret_cast<std::uintptr_t>(to) - reinterpret_cast<std::uintptr_t>(from)) % smallPage;
    if (lead == 0 || lead >= 64 || bytes < 2048) {
        std::memmove(to, from, bytes);
        return;
    }
    constexpr Index step = sizeof(Packet<float>);
    const auto movePacket = [=](Index at) {
        storePacket(reinterpret_cast<float*>(to + at), loadPacket(reinterpret_cast<const float*>(from + at)));
    };
    for (Index at = 0; at < bytes - step; at += step) {
        movePacket(at);
    }
    movePacket(bytes - step);
}

void copyElements(const Elements& to, const Elements& from, const Call& call) {
    const Index count = to.layout.count;
    if (count <= 256) {
        return count > 0 ? convertRange(to, from, 0, count) : void();
    }
    const CopyAxes axes(to.layout, from.layout);
    if (to.dtype == from.dtype && sizeOf(to.dtype) <= 8) {
        return moveInTiles(to, from, axes, call);
    }
    const Layout toLayout = axes.layout(&CopyAxis::to), fromLayout = axes.layout(&CopyAxis::from);
    parallelRanges(call, count, 2 * taskElements, [&](Index begin, Index end) {
        convertRange({to.data, to.dtype, toLayout}, {from.data, from.dtype, fromLayout}, begin, end);
    });
}

} // namespace td::backend::cpu
