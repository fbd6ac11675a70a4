#include "engine/backend/common/Formulas.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Threads.h"
#include "engine/backend/cpu/Transpose.h"

#include <algorithm>
#include <utility>

namespace td::backend::cpu {
namespace {

// A window lies alike on every plane, so it is worked out once and then applied to a task's planes side by side.
constexpr Index poolPlanes = 16;
// Larger planes are read where they lie, one at a time. A float holds any place of a smaller one exactly.
constexpr Index largestInterleavedPlane = 1 << 20;

template <class T>
class PoolingRun {
public:
    PoolingRun(const Pooling& pooling, T* input, T* output, Span planes, const Call& call)
        : pooling_(pooling), call_(call), height_(pooling.window, 0, pooling.input, pooling.output, pooling.size[0]),
          width_(pooling.window, 1, pooling.input, pooling.output, pooling.size[1]),
          inputArea_(height_.inputSize * width_.inputSize), outputArea_(height_.outputSize * width_.outputSize),
          planes_(planes.end - planes.begin), input_(input + planes.begin * inputArea_),
          output_(output + planes.begin * outputArea_),
          winners_(pooling.winners ? pooling.winners + planes.begin * outputArea_ : nullptr) {}

    void run() const {
        const bool forward = pooling_.pass == Pass::Forward;
        if (!forward) {
            std::fill_n(input_, planes_ * inputArea_, T(0));
        }
        if (pooling_.op != PoolOp::Max) {
            forEachWindow([&](Index row, Index column) { average(row, column, forward); });
        } else if (!forward) {
            returnToWinners();
        } else if (inputArea_ <= largestInterleavedPlane) {
            takeMaximaSideBySide();
        } else {
            for (Index plane = 0; plane < planes_; ++plane) {
                takeMaxima<T, Index>(input_ + plane * inputArea_, output_ + plane * outputArea_,
                                     winners_ ? winners_ + plane * outputArea_ : nullptr);
            }
        }
    }

private:
    template <class Visitor>
    void forEachWindow(Visitor visit) const {
        for (Index row = 0; row < height_.outputSize; ++row) {
            for (Index column = 0; column < width_.outputSize; ++column) {
                visit(row, column);
                pollStop(call_);
            }
        }
    }

    // Visits the place in a plane of each element of a window.
    template <class Visitor>
    void forEachTap(Index row, Index column, Visitor visit) const {
        const Span downs = height_.tapsInside(row), acrosses = width_.tapsInside(column);
        for (Index down = downs.begin; down < downs.end; ++down) {
            for (Index across = acrosses.begin; across < acrosses.end; ++across) {
                visit(height_.inputAt(row, down) * width_.inputSize + width_.inputAt(column, across));
            }
        }
    }

    // Of one plane, or of one in each lane of a packet. NaN wins, and otherwise the first of equals.
    template <class Lanes, class Places>
    [[gnu::flatten]] void takeMaxima(const Lanes* pixels, Lanes* maxima, Places* winners) const {
        const auto placesAt = [](Index place) {
            if constexpr (std::is_integral_v<Places>) {
                return place;
            } else {
                return repeated(static_cast<T>(place));
            }
        };
        const PoolingRun sizes = *this; // a copy, which the stores cannot change, stays in registers
        sizes.forEachWindow([&](Index row, Index column) {
            Lanes best = Lanes{} - std::numeric_limits<T>::infinity();
            Places winner = placesAt(-1);
            bool isFirst = true;
            sizes.forEachTap(row, column, [&](Index place) {
                const Lanes value = pixels[place];
                // NOLINTNEXTLINE(misc-redundant-expression): the test for NaN that works in every lane
                const auto stays = (value <= best) | (best != best);
                winner = std::exchange(isFirst, false) ? placesAt(place) : stays ? winner : placesAt(place);
                best = stays ? best : value;
            });
            *maxima++ = best;
            if (winners) {
                *winners++ = winner;
            }
        });
    }

    // Interleaving the planes lets the comparisons run in vector registers, free of branches that data would defeat.
    void takeMaximaSideBySide() const {
        constexpr Index lanes = packetSize<T>;
        const Scratch<T> room((inputArea_ + 2 * outputArea_ + 1) * lanes);
        T* pixels = room.data() + -reinterpret_cast<std::uintptr_t>(room.data()) % sizeof(Packet<T>) / sizeof(T);
        T *maxima = pixels + inputArea_ * lanes, *places = maxima + outputArea_ * lanes;
        const auto packets = [](T* values) { return reinterpret_cast<Packet<T>*>(values); };
        for (Index first = 0; first < planes_; first += lanes) {
            const Index planes = std::min(lanes, planes_ - first), area = outputArea_;
            if (planes < lanes) {
                std::fill_n(pixels, inputArea_ * lanes, T(0));
            }
            transposeInto(pixels, lanes, input_ + first * inputArea_, inputArea_, planes, inputArea_);
            takeMaxima(packets(pixels), packets(maxima), winners_ ? packets(places) : nullptr);
            transposeInto(output_ + first * area, area, maxima, lanes, area, planes);
            if (winners_) {
                transposeInto(maxima, area, places, lanes, area, planes);
                std::transform(maxima, maxima + planes * area, winners_ + first * area,
                               [](T place) { return static_cast<std::int32_t>(place); });
            }
        }
    }

    void returnToWinners() const {
        for (Index plane = 0; plane < planes_; ++plane) {
            for (Index place = plane * outputArea_; place < (plane + 1) * outputArea_; ++place) {
                if (winners_[place] >= 0) {
                    input_[plane * inputArea_ + winners_[place]] += output_[place];
                }
            }
            pollStop(call_);
        }
    }

    void average(Index row, Index column, bool forward) const {
        const auto count = static_cast<T>(height_.averaged(row, pooling_.op) * width_.averaged(column, pooling_.op));
        T* outputs = output_ + row * width_.outputSize + column;
        double sums[poolPlanes] = {};
        forEachTap(row, column, [&](Index place) {
            for (Index plane = 0; plane < planes_; ++plane) {
                T& pixel = input_[plane * inputArea_ + place];
                if (forward) {
                    sums[plane] += pixel;
                } else {
                    pixel += outputs[plane * outputArea_] / count;
                }
            }
        });
        for (Index plane = 0; forward && plane < planes_; ++plane) {
            outputs[plane * outputArea_] = static_cast<T>(sums[plane]) / count;
        }
    }

    const Pooling& pooling_;
    const Call& call_;
    WindowAxis height_, width_;
    Index inputArea_, outputArea_, planes_;
    T *input_, *output_;
    Index* winners_;
};

} // namespace

void run(const Pooling& pooling, const Call& call) {
    requireDType(isFloating(pooling.input.dtype), pooling.input.dtype);
    const bool forward = pooling.pass == Pass::Forward;
    const DenseArray input(pooling.input, forward ? DenseArray::Use::Read : DenseArray::Use::Write, call);
    const DenseArray output(pooling.output, forward ? DenseArray::Use::Write : DenseArray::Use::Read, call);
    visitFloating(pooling.input.dtype, [&]<class T>(T) {
        parallelRanges(call, pooling.input.sizes[0] * pooling.input.sizes[1], poolPlanes, [&](Index begin, Index end) {
            PoolingRun<T>(pooling, input.as<T>(), output.as<T>(), {begin, end}, call).run();
        });
    });
    (forward ? output : input).writeBack(call);
}

} // namespace td::backend::cpu
