#include "engine/backend/LayerKernels.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/PacketRuns.h"
#include "engine/backend/cpu/PlaneLanes.h"
#include "engine/backend/cpu/Threads.h"

namespace td::backend::cpu {
namespace {

template <class T>
struct LineTaps {
    // `valuesOf` gives a packet of the input's line of that number.
    template <class Loader>
    [[gnu::always_inline]] Packet<T> blend(Index line, const Loader& valuesOf) const {
        const Index first = starts[line], end = starts[line + 1];
        Packet<T> sum = first < end ? valuesOf(sources[first]) * weights[first] : Packet<T>{};
        for (Index tap = first + 1; tap < end; ++tap) {
            sum = multiplyAdd(valuesOf(sources[tap]), repeated(weights[tap]), sum);
        }
        return sum;
    }

    const Index *starts, *sources;
    const T* weights;
};

template <class T>
void resampleAs(const Resample& resample, const Call& call) {
    const Index from = resample.from, to = resample.to, inner = resample.inner, tapCount = resample.starts[to];
    const Scratch<T> weights(tapCount);
    std::transform(resample.weights, resample.weights + tapCount, weights.data(),
                   [](double weight) { return static_cast<T>(weight); });
    const LineTaps<T> taps{resample.starts, resample.sources, weights.data()};
    T *input = static_cast<T*>(const_cast<void*>(resample.input)), *out = static_cast<T*>(resample.out);
    if (inner > 1) {
        const Index step = itemsPerTask(std::max(inner, packetSize<T>) * (tapCount / to + 1));
        parallelRanges(call, resample.blocks * to, step, [&](Index begin, Index end) {
            const T* block = input + begin / to * from * inner;
            for (Index number = begin, line = begin % to; number < end; ++number) {
                forEachPacketOfRun<T>(inner, [=](auto at) {
                    at.store(out + number * inner,
                             taps.blend(line, [=](Index source) { return at.load(block + source * inner); }));
                });
                if (++line == to) {
                    line = 0;
                    block += from * inner;
                }
            }
        });
        return;
    }
    // Lines of one value: each lane takes a block.
    const PlaneBundles<T> bundles(1, resample.blocks, false, std::max(from, to));
    parallelRanges(call, bundles.count, itemsPerTask((from + tapCount) * bundles.step), [&](Index begin, Index end) {
        for (Index bundle = begin; bundle < end; ++bundle) {
            const PlaneLanes<T> given = bundles.of(input, bundle, from), made = bundles.of(out, bundle, to);
            const PlacePackets<T> values = given.read(), results = made.unset();
            for (Index line = 0; line < to; ++line) {
                results.store(line, taps.blend(line, [=](Index source) { return values.load(source); }));
            }
            made.writeBack();
        }
    });
}

} // namespace

void run(const Resample& resample, const Call& call) {
    visitFloating(resample.dtype, [&]<class T>(T) { resampleAs<T>(resample, call); });
}

} // namespace td::backend::cpu
