#include "engine/backend/common/Folds.h"
#include "engine/backend/common/Formulas.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Threads.h"

#include <algorithm>

namespace td::backend::cpu {
namespace {

// A window lies alike on every plane, so it is worked out once and then applied to a task's planes side by side.
constexpr Index poolPlanes = 16;

template <class T>
class PoolingRun {
public:
    PoolingRun(const Pooling& pooling, T* input, T* output, Span planes)
        : pooling_(pooling), height_(pooling.window, 0, pooling.input, pooling.output, pooling.size[0]),
          width_(pooling.window, 1, pooling.input, pooling.output, pooling.size[1]),
          inputArea_(height_.inputSize * width_.inputSize), outputArea_(height_.outputSize * width_.outputSize),
          planes_(planes.end - planes.begin), input_(input + planes.begin * inputArea_),
          output_(output + planes.begin * outputArea_),
          winners_(pooling.winners ? pooling.winners + planes.begin * outputArea_ : nullptr) {}

    void run(const Call& call) const {
        const bool forward = pooling_.pass == Pass::Forward;
        if (!forward) {
            std::fill_n(input_, planes_ * inputArea_, T(0));
        }
        if (!forward && pooling_.op == PoolOp::Max) {
            returnToWinners();
            return;
        }
        for (Index row = 0; row < height_.outputSize; ++row) {
            for (Index column = 0; column < width_.outputSize; ++column) {
                if (pooling_.op == PoolOp::Max) {
                    takeMaximum(row, column);
                } else {
                    average(row, column, forward);
                }
            }
            pollStop(call);
        }
    }

private:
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

    // The fixed number of planes lets the comparisons run in vector registers, free of branches that data would defeat.
    void takeMaximum(Index row, Index column) const {
        const Index planes = planes_, inputArea = inputArea_, outputArea = outputArea_;
        T best[poolPlanes], values[poolPlanes];
        Index winners[poolPlanes];
        std::fill_n(best, poolPlanes, -std::numeric_limits<T>::infinity());
        std::fill_n(winners, poolPlanes, -1);
        forEachTap(row, column, [&](Index place) {
            for (Index plane = 0; plane < poolPlanes; plane += packetSize<T>) {
                const T* first = input_ + std::min(plane, planes - 1) * inputArea + place;
                storePacket(values + plane, plane + packetSize<T> <= planes
                                                ? Eigen::internal::pgather<T, Packet<T>>(first, inputArea)
                                                : loadPartial(first, planes - plane, T(0), inputArea));
            }
#pragma GCC unroll 1
            for (Index plane = 0; plane < poolPlanes; ++plane) {
                const bool wins = ExtremeFold<T, true>::beats(values[plane], best[plane]);
                winners[plane] = wins | (winners[plane] < 0) ? place : winners[plane];
                best[plane] = wins ? values[plane] : best[plane];
            }
        });
        const Index place = row * width_.outputSize + column;
        for (Index plane = 0; plane < planes; ++plane) {
            output_[plane * outputArea + place] = best[plane];
        }
        for (Index plane = 0; winners_ && plane < planes; ++plane) {
            winners_[plane * outputArea + place] = winners[plane];
        }
    }

    void returnToWinners() const {
        for (Index plane = 0; plane < planes_; ++plane) {
            for (Index place = plane * outputArea_; place < (plane + 1) * outputArea_; ++place) {
                if (winners_[place] >= 0) {
                    input_[plane * inputArea_ + winners_[place]] += output_[place];
                }
            }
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
            PoolingRun<T>(pooling, input.as<T>(), output.as<T>(), {begin, end}).run(call);
        });
    });
    (forward ? output : input).writeBack(call);
}

} // namespace td::backend::cpu
