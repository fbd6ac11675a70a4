#include "engine/backend/cpu/DenseLines.h"
#include "engine/backend/cpu/DoubleMaths.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/FloatMaths.h"
#include "engine/backend/cpu/FoldLoops.h"
#include "engine/backend/cpu/MapLoops.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Transpose.h"
#include "engine/backend/cpu/Vectorised.h"

#include <functional>
#include <numeric>

namespace td::backend::cpu {
namespace {

// Calls visit(index, load, store) for each packet of `count` values; the last may be partial.
template <class T, class Visitor>
[[gnu::always_inline]] inline void forEachPacketOf(Index count, Visitor visit) {
    Index index = 0;
    for (; index + packetSize<T> <= count; index += packetSize<T>) {
        visit(index, [](const T* at) { return loadPacket(at); }, [](T* at, Packet<T> all) { storePacket(at, all); });
    }
    if (const Index left = count - index; left > 0) {
        visit(
            index, [left](const T* at) { return loadPartial(at, left); },
            [left](T* at, Packet<T> some) { storePartial(at, some, left); });
    }
}

// These two take values up to 0.
inline Packet<float> exponentialOf(Packet<float> shifted) {
    return maths::FloatMaths::exp(shifted);
}

// The sum is rounded anyway, so a near tie need not be left to the C library.
inline Packet<double> exponentialOf(Packet<double> shifted) {
    const auto vanishes = shifted < -746;
    const maths::precise::Exponential<true> parts(vanishes ? Packet<double>{} : shifted);
    const Packet<double> raisedScale = maths::fromBits(maths::bitsOf(parts.scale) + (std::uint64_t{64} << 52));
    return vanishes ? Packet<double>{} : parts.sum.rounded() * raisedScale * 0x1p-64;
}

template <class T>
class SoftmaxRun {
public:
    SoftmaxRun(bool logarithm, const Lines& lines, const Call& call)
        : logarithm_(logarithm), lines_(lines), length_(lines.length), call_(call) {}

    void run(T* results, const T* values) const {
        if (lines_.denseStride > 1) {
            return forEachStrip(results, values, lines_, call_, [&](const ColumnStrip<T>& strip) { ofColumns(strip); });
        }
        const bool turns = length_ <= 32 && hasManyLines();
        const Index atOnce = turns ? blockLength / length_ / 16 * 16 : std::max<Index>(blockLength / length_, 1);
        parallelRanges(call_, lines_.starts.count, atOnce * itemsPerTask(2 * atOnce * length_),
                       [&](Index line, Index end) {
                           for (; line < end; line += atOnce) {
                               const Index start = line * length_, count = std::min(atOnce, end - line);
                               length_ > longestPart ? ofLongRow(results + start, values + start)
                               : turns               ? ofShortRows(results + start, values + start, count)
                                       : ofRows(results + start, values + start, count, line + 2 * atOnce <= end);
                           }
                       });
    }

private:
    static constexpr Index longestPart = 4 * blockLength;

    bool hasManyLines() const { return lines_.starts.count >= 32; }

    template <class Change>
    static void changeRow(T* results, const T* values, Index count, T amount, Change change) {
        forEachPacketOf<T>(count, [=](Index index, auto load, auto store) {
            store(results + index, change(load(values + index), repeated(amount)));
        });
    }

    template <class Change>
    static void changeColumns(T* results, const T* values, Index count, const T* amounts, Change change) {
        forEachPacketOf<T>(count, [=](Index index, auto load, auto store) {
            store(results + index, change(load(values + index), load(amounts + index)));
        });
    }

    void findHighest(T* highest, const T* values, Index length, Index rows) const {
        maximum_.start(highest, nullptr, rows);
        maximum_.addRows(highest, nullptr, {values, length, rows, length}, 0);
    }

    // Writes the exponentials to `powers`. That is `results`, except that for a logarithm those get the shifted values.
    // Memory is idle meanwhile, so the cells that lie `ahead` are fetched.
    template <class Highest>
    [[gnu::flatten]] void exponentiate(T* results, T* powers, const T* values, Index count, Index ahead,
                                       Highest highest) const {
        forEachPacketOf<T>(count, [=, logarithm = logarithm_](Index index, auto load, auto store) {
            __builtin_prefetch(values + index + ahead);
            __builtin_prefetch(results + index + ahead, 1);
            const Packet<T> shifted = load(values + index) - highest(index, load);
            if (logarithm) {
                store(results + index, shifted);
            }
            store(powers + index, exponentialOf(shifted));
        });
    }

    void addExponentials(double* sums, T* results, const T* values, Index length, Index rows, const T* highest,
                         Index ahead = 0) const {
        alignas(64) T buffer[longestPart];
        T* powers = logarithm_ ? buffer : results;
        for (Index row = 0; row < rows; ++row) {
            const Index start = row * length;
            exponentiate(results + start, powers + start, values + start, length, ahead,
                         [shift = highest[row]](Index, auto) { return repeated(shift); });
        }
        sum_.start(sums, nullptr, rows);
        sum_.addRows(sums, nullptr, {powers, length, rows, length}, 0);
    }

    void normalise(T* results, Index count, double sum) const {
        logarithm_ ? changeRow(results, results, count, std::log(static_cast<T>(sum)), std::minus())
                   : changeRow(results, results, count, static_cast<T>(sum), std::divides());
    }

    void ofRows(T* results, const T* values, Index rows, bool asManyFollow) const {
        T highest[blockLength];
        double sums[blockLength];
        findHighest(highest, values, length_, rows);
        addExponentials(sums, results, values, length_, rows, highest, asManyFollow ? rows * length_ : 0);
        for (Index row = 0; row < rows; ++row) {
            normalise(results + row * length_, length_, sums[row]);
        }
    }

    void ofLongRow(T* results, const T* values) const {
        const Index parts = divideUp(length_, longestPart);
        const Scratch<T> highs(parts);
        const Scratch<double> sums(parts);
        const auto forEachPart = [&](const auto& visit) {
            parallelRanges(call_, parts, itemsPerTask(longestPart), [&](Index part, Index end) {
                for (; part < end; ++part) {
                    visit(part, part * longestPart, std::min(longestPart, length_ - part * longestPart));
                }
            });
        };
        forEachPart([&](Index part, Index start, Index count) { findHighest(&highs[part], values + start, count, 1); });
        T highest;
        findHighest(&highest, highs.data(), parts, 1);
        forEachPart([&](Index part, Index start, Index count) {
            addExponentials(&sums[part], results + start, values + start, count, 1, &highest);
        });
        const double sum = std::accumulate(sums.data(), sums.data() + parts, 0.0);
        forEachPart([&](Index, Index start, Index count) { normalise(results + start, count, sum); });
    }

    // As columns they fill the registers.
    void ofShortRows(T* results, const T* values, Index rows) const {
        alignas(64) T turned[blockLength];
        transposeInto(turned, rows, values, length_, rows, length_);
        ofColumns({turned, turned, length_, rows, rows});
        transposeInto(results, length_, turned, rows, length_, rows);
    }

    // Threads take parts of the rows. Narrow rows are taken several at a time, as one wide row whose columns repeat. A
    // NaN need not become the highest value, since it spreads through the sum.
    void ofColumns(const ColumnStrip<T> strip) const {
        const Index length = strip.length, stride = strip.stride, width = strip.width;
        const Index repeats = width == stride && width < 64 && length >= 256 ? 256 / width : 1, span = repeats * width;
        const Index partLength = roundUp(std::max(divideUp(length, 16), 2 * itemsPerTask(width)), repeats);
        const Index parts = divideUp(length, partLength);
        // Calls visit(offset, count) for each wide row of a part.
        const auto forEachRow = [&](Index part, const auto& visit) {
            for (Index row = part * partLength, end = std::min(length, row + partLength); row < end; row += repeats) {
                visit(row * stride, std::min(repeats, end - row) * width);
                if (row % 1024 == 1023 || repeats > 1) {
                    pollStop(call_);
                }
            }
        };
        const Scratch<double> partials(parts * span);
        alignas(64) T amounts[blockLength];
        const auto joinPartials = [&](auto join) {
            for (Index first = width; first < parts * span; first += width) {
                std::transform(partials.data(), partials.data() + width, &partials[first], partials.data(), join);
            }
            for (Index first = 0; first < span; first += width) {
                std::copy_n(partials.data(), width, amounts + first);
            }
        };
        parallelFor(call_, parts, [&](Index part) {
            alignas(64) T highest[blockLength];
            std::fill_n(highest, span, -std::numeric_limits<T>::infinity());
            forEachRow(part, [&](Index offset, Index count) {
                changeColumns(highest, strip.values + offset, count, highest,
                              [](Packet<T> value, Packet<T> best) { return Eigen::internal::pmax(value, best); });
            });
            std::copy_n(highest, span, &partials[part * span]);
        });
        joinPartials([](double one, double other) { return std::max(one, other); });
        parallelFor(call_, parts, [&](Index part) {
            alignas(64) T buffer[blockLength];
            alignas(64) double sums[blockLength];
            std::fill_n(sums, span, 0.0);
            forEachRow(part, [&](Index offset, Index count) {
                T* own = strip.results + offset;
                T* powers = logarithm_ ? buffer : own;
                exponentiate(own, powers, strip.values + offset, count, 0,
                             [&amounts](Index column, auto load) { return load(amounts + column); });
                TD_INDEPENDENT_TURNS
                for (Index column = 0; column < count; ++column) {
                    sums[column] += powers[column];
                }
            });
            std::copy_n(sums, span, &partials[part * span]);
        });
        joinPartials(std::plus());
        if (logarithm_ && hasManyLines()) {
            const void* inputs[] = {amounts, amounts, amounts};
            mapLoopFor(MapOp::Log, workDType<T>)(MapOp::Log, amounts, inputs, span);
        } else if (logarithm_) {
            std::transform(amounts, amounts + span, amounts, [](T sum) { return std::log(sum); });
        }
        parallelFor(call_, parts, [&](Index part) {
            forEachRow(part, [&](Index offset, Index count) {
                T* own = strip.results + offset;
                logarithm_ ? changeColumns(own, own, count, amounts, std::minus())
                           : changeColumns(own, own, count, amounts, std::divides());
            });
        });
    }

    bool logarithm_;
    const Lines& lines_;
    Index length_;
    const Call& call_;
    const FoldLoops& maximum_ = foldLoopsFor(ReduceOp::Max, workDType<T>, workDType<T>);
    const FoldLoops& sum_ = foldLoopsFor(ReduceOp::Sum, workDType<T>, workDType<T>);
};

} // namespace

void run(const Softmax& softmax, const Call& call) {
    requireDType(isFloating(softmax.out.dtype), softmax.out.dtype);
    const Lines lines(softmax.input, softmax.axis);
    if (lines.empty()) {
        return;
    }
    const Index count = lines.starts.count * lines.length, one = 1;
    const DenseArray out({softmax.out.data, softmax.out.dtype, 1, &count, &one}, DenseArray::Use::Write, call);
    visitFloating(softmax.out.dtype, [&]<class T>(T) {
        SoftmaxRun<T>(softmax.logarithm, lines, call).run(out.as<T>(), denseValuesOf(softmax.input, out.as<T>(), call));
    });
    out.writeBack(call);
}

} // namespace td::backend::cpu
