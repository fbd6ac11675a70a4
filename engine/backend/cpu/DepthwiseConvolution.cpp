#include "engine/backend/cpu/ConvolutionPasses.h"
#include "engine/backend/cpu/PlaneLanes.h"

namespace td::backend::cpu {
namespace {

template <class T>
class DepthwiseRun {
public:
    explicit DepthwiseRun(const ConvolutionPass<T>& pass)
        : pass_(pass), bands_(pass.bands), taps_(bands_.depth),
          bundles_(bands_.images, bands_.groups, bands_.channelsLast, std::max(bands_.inputArea, bands_.outputArea)) {}

    void forward() const {
        forEachBundle(
            [&](Index bundle, const PlaneLanes<T>& input, const PlaneLanes<T>& output, const PlacePackets<T> weights) {
                const PlacePackets<T> pixels = input.read(), sums = output.unset();
                const Packet<T> bias =
                    pass_.bias ? loadPartial(pass_.bias + bundles_.firstChannel(bundle), bundles_.planes(bundle))
                               : Packet<T>{};
                forEachWindow([=](Index place, const WindowTaps& taps) {
                    Packet<T> sum{};
                    taps.forEach(
                        [&](Index pixel, Index tap) { sum = multiplyAdd(pixels.load(pixel), weights.load(tap), sum); });
                    sums.store(place, sum + bias);
                });
                output.writeBack();
            });
    }

    void inputGradient() const {
        forEachBundle(
            [&](Index, const PlaneLanes<T>& input, const PlaneLanes<T>& output, const PlacePackets<T> weights) {
                const PlacePackets<T> pixels = input.zeroed(), arriving = output.read();
                forEachWindow([=](Index place, const WindowTaps& taps) {
                    const Packet<T> gradient = arriving.load(place);
                    taps.forEach([&](Index pixel, Index tap) {
                        pixels.store(pixel, multiplyAdd(gradient, weights.load(tap), pixels.load(pixel)));
                    });
                });
                input.writeBack();
            });
    }

    // Each image has sums of its own, which are then added in order.
    void weightGradient() const {
        constexpr Index lanes = packetSize<T>;
        const Index size = taps_ * lanes, parts = std::min<Index>(bands_.images, 16), inImage = bundles_.inImage;
        const Scratch<T> partSums(parts * inImage * size);
        parallelFor(pass_.call, parts * inImage, [&](Index task) {
            const Index part = task / inImage;
            const Scratch<T> ofImage(size);
            std::fill_n(&partSums[task * size], size, T(0));
            for (Index image = bands_.images * part / parts; image < bands_.images * (part + 1) / parts; ++image) {
                const Index bundle = image * inImage + task % inImage;
                const PlaneLanes<T> input = inputOf(bundle), output = outputOf(bundle);
                const PlacePackets<T> pixels = input.read(), arriving = output.read();
                std::fill_n(ofImage.data(), size, T(0));
                forEachWindow([=, sums = ofImage.data()](Index place, const WindowTaps& taps) {
                    const Packet<T> gradient = arriving.load(place);
                    taps.forEach([&](Index pixel, Index tap) {
                        T* sum = sums + tap * lanes;
                        storePacket(sum, multiplyAdd(gradient, pixels.load(pixel), loadPacket(sum)));
                    });
                });
                addRun(&partSums[task * size], ofImage.data(), size);
            }
        });
        for (Index part = 1; part < parts; ++part) {
            addRun(partSums.data(), &partSums[part * inImage * size], inImage * size);
        }
        for (Index bundle = 0; bundle < inImage; ++bundle) {
            transposeInto(weightsOf(bundle), taps_, &partSums[bundle * size], lanes, taps_, bundles_.planes(bundle));
        }
    }

private:
    PlaneLanes<T> inputOf(Index bundle) const { return bundles_.of(pass_.input, bundle, bands_.inputArea); }
    PlaneLanes<T> outputOf(Index bundle) const { return bundles_.of(pass_.output, bundle, bands_.outputArea); }
    T* weightsOf(Index bundle) const { return pass_.weight + bundles_.firstChannel(bundle) * taps_; }

    template <class Visitor>
    void forEachBundle(Visitor visit) const {
        const Index step = itemsPerTask(bands_.outputArea * taps_ * packetSize<T> / 2);
        parallelRanges(pass_.call, bundles_.count, step, [&](Index begin, Index end) {
            for (Index bundle = begin; bundle < end; ++bundle) {
                const PlaneLanes<T> weights(weightsOf(bundle), bundles_.planes(bundle), taps_, 1);
                visit(bundle, inputOf(bundle), outputOf(bundle), weights.read());
            }
        });
    }

    template <class Visitor>
    void forEachWindow(Visitor visit) const {
        forEachWindowOfPlane(bands_.height, bands_.width, pass_.call, visit);
    }

    const ConvolutionPass<T>& pass_;
    const Bands& bands_;
    Index taps_;
    PlaneBundles<T> bundles_;
};

} // namespace

template <class T>
void convolveDepthwise(const ConvolutionPass<T>& pass) {
    const DepthwiseRun<T> run(pass);
    switch (pass.pass) {
    case Pass::Forward: return run.forward();
    case Pass::WeightGradient: return run.weightGradient();
    case Pass::InputGradient: return run.inputGradient();
    }
}

template void convolveDepthwise(const ConvolutionPass<float>&);
template void convolveDepthwise(const ConvolutionPass<double>&);

} // namespace td::backend::cpu
