#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/PlaneLanes.h"
#include "engine/backend/cpu/Threads.h"

namespace td::backend::cpu {
namespace {

template <class T>
class PoolingRun {
public:
    PoolingRun(const Pooling& pooling, T* input, T* output, const Call& call)
        : pooling_(pooling), call_(call), height_(pooling.window, 0, pooling.input, pooling.output, pooling.size[0]),
          width_(pooling.window, 1, pooling.input, pooling.output, pooling.size[1]),
          inputArea_(height_.inputSize * width_.inputSize), outputArea_(height_.outputSize * width_.outputSize),
          // Planes that follow one another may be of several images.
          bundles_(pooling.channelsLast ? pooling.input.sizes[0] : 1,
                   pooling.input.sizes[1] * (pooling.channelsLast ? 1 : pooling.input.sizes[0]), pooling.channelsLast,
                   inputArea_),
          input_(input), output_(output) {}

    void run() const {
        if (pooling_.winners && inputArea_ > std::numeric_limits<Place>::max()) {
            throw std::bad_alloc();
        }
        const bool forward = pooling_.pass == Pass::Forward;
        parallelRanges(call_, bundles_.count, itemsPerTask(2 * inputArea_ * bundles_.step),
                       [&](Index begin, Index end) {
                           for (Index bundle = begin; bundle < end; ++bundle) {
                               if (pooling_.op != PoolOp::Max) {
                                   forward ? average(bundle) : shareOut(bundle);
                               } else if (!forward) {
                                   returnToWinners(bundle);
                               } else {
                                   pooling_.winners ? takeMaxima<true>(bundle) : takeMaxima<false>(bundle);
                               }
                           }
                       });
    }

private:
    // Places travel in the lanes of a packet, as integers of the same size.
    using Place = std::conditional_t<sizeof(T) == 4, std::int32_t, std::int64_t>;
    static Packet<T> packetOf(Index place) { return repeated(std::bit_cast<T>(static_cast<Place>(place))); }

    // NaN wins, and otherwise the first of equals.
    template <bool findsWinners>
    void takeMaxima(Index bundle) const {
        const Index planes = bundles_.planes(bundle), area = outputArea_;
        const Scratch<T> found(findsWinners ? planes * area : 0);
        const PlaneLanes<T> input = bundles_.of(input_, bundle, inputArea_),
                            output = bundles_.of(output_, bundle, area);
        const PlaneLanes<T> places(found.data(), planes, findsWinners ? area : 0, bundles_.channelsLast ? planes : 1);
        const PlacePackets<T> pixels = input.read(), maxima = output.unset(), winners = places.unset();
        forEachWindowOfPlane(height_, width_, call_, [=](Index place, const WindowTaps& taps) {
            Packet<T> best = repeated(-std::numeric_limits<T>::infinity());
            const bool isEmpty = taps.downs.begin == taps.downs.end || taps.acrosses.begin == taps.acrosses.end;
            Packet<T> winner = packetOf(isEmpty ? -1 : taps.firstPlace());
            taps.forEach([&](Index pixel, Index) {
                const Packet<T> value = pixels.load(pixel);
                // NOLINTNEXTLINE(misc-redundant-expression): the test for NaN that works in every lane
                const auto stays = (value <= best) | (best != best);
                winner = stays ? winner : packetOf(pixel);
                best = stays ? best : value;
            });
            maxima.store(place, best);
            if constexpr (findsWinners) {
                winners.store(place, winner);
            }
        });
        output.writeBack();
        if constexpr (findsWinners) {
            places.writeBack();
            const Index runs = bundles_.channelsLast ? area : 1, length = planes * area / runs;
            Index* kept = pooling_.winners + bundles_.offset(bundle, area);
            for (Index run = 0; run < runs; ++run, kept += bundles_.channels) {
                std::transform(&found[run * length], &found[run * length] + length, kept,
                               [](T place) { return std::bit_cast<Place>(place); });
            }
        }
    }

    void returnToWinners(Index bundle) const {
        const Index planes = bundles_.planes(bundle), stride = bundles_.placeStride(), area = outputArea_;
        T* input = input_ + bundles_.offset(bundle, inputArea_);
        const T* output = output_ + bundles_.offset(bundle, area);
        const Index* winners = pooling_.winners + bundles_.offset(bundle, area);
        const auto addTo = [=](T* plane, Index cell) {
            if (winners[cell] >= 0) {
                plane[winners[cell] * stride] += output[cell];
            }
        };
        if (bundles_.channelsLast) {
            bundles_.of(input_, bundle, inputArea_).zeroed();
            for (Index place = 0; place < area; ++place) {
                for (Index plane = 0; plane < planes; ++plane) {
                    addTo(input + plane, place * stride + plane);
                }
            }
            return;
        }
        std::fill_n(input, planes * inputArea_, T(0));
        for (Index plane = 0; plane < planes; ++plane, input += inputArea_) {
            for (Index cell = plane * area; cell < (plane + 1) * area; ++cell) {
                addTo(input, cell);
            }
            pollStop(call_);
        }
    }

    T countOf(const WindowTaps& taps) const {
        return static_cast<T>(height_.averaged(taps.row, pooling_.op) * width_.averaged(taps.column, pooling_.op));
    }

    void average(Index bundle) const {
        const PlaneLanes<T> input = bundles_.of(input_, bundle, inputArea_);
        const PlaneLanes<T> output = bundles_.of(output_, bundle, outputArea_);
        const PlacePackets<T> pixels = input.read(), means = output.unset();
        forEachWindowOfPlane(height_, width_, call_, [=, *this](Index place, const WindowTaps& taps) {
            Packet<T> sum{};
            taps.forEach([&](Index pixel, Index) { sum += pixels.load(pixel); });
            means.store(place, sum / countOf(taps));
        });
        output.writeBack();
    }

    void shareOut(Index bundle) const {
        const PlaneLanes<T> input = bundles_.of(input_, bundle, inputArea_);
        const PlaneLanes<T> output = bundles_.of(output_, bundle, outputArea_);
        const PlacePackets<T> pixels = input.zeroed(), arriving = output.read();
        forEachWindowOfPlane(height_, width_, call_, [=, *this](Index place, const WindowTaps& taps) {
            const Packet<T> share = arriving.load(place) / countOf(taps);
            taps.forEach([&](Index pixel, Index) { pixels.store(pixel, pixels.load(pixel) + share); });
        });
        input.writeBack();
    }

    const Pooling& pooling_;
    const Call& call_;
    WindowAxis height_, width_;
    Index inputArea_, outputArea_;
    PlaneBundles<T> bundles_;
    T *input_, *output_;
};

} // namespace

void run(const Pooling& pooling, const Call& call) {
    requireDType(isFloating(pooling.input.dtype), pooling.input.dtype);
    const bool forward = pooling.pass == Pass::Forward;
    const auto open = [&](const View& view, bool isWritten) {
        return denseImages(view, pooling.channelsLast, isWritten ? DenseArray::Use::Write : DenseArray::Use::Read,
                           call);
    };
    const DenseArray input = open(pooling.input, !forward), output = open(pooling.output, forward);
    visitFloating(pooling.input.dtype,
                  [&]<class T>(T) { PoolingRun<T>(pooling, input.as<T>(), output.as<T>(), call).run(); });
    (forward ? output : input).writeBack(call);
}

} // namespace td::backend::cpu
