#include "engine/backend/cpu/ConvolutionPasses.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/PlaneLanes.h"

#include <optional>

namespace td::backend::cpu {
namespace {

// Fewer filters or channels side by side would leave most of a register empty.
constexpr Index fewestForPanels = 4;

// With nothing to sum, a gradient is 0 and the output is the bias.
void writeEmptySums(const Convolution& convolution, const Call& call) {
    const Index zero = 0;
    if (convolution.pass != Pass::Forward) {
        run(Copy{convolution.pass == Pass::InputGradient ? convolution.input : convolution.weight, immediate(zero)},
            call);
        return;
    }
    const View& bias = convolution.bias;
    const Index sizes[] = {convolution.output.sizes[1], 1, 1}, strides[] = {bias.data ? bias.strides[0] : 0, 0, 0};
    run(Copy{convolution.output, bias.data ? View{bias.data, bias.dtype, 3, sizes, strides} : immediate(zero)}, call);
}

} // namespace

void run(const Convolution& convolution, const Call& call) {
    requireDType(isFloating(convolution.input.dtype), convolution.input.dtype);
    if (layoutOf(convolution.weight).count == 0 || layoutOf(convolution.output).count == 0) {
        writeEmptySums(convolution, call);
        return;
    }
    const Pass pass = convolution.pass;
    const Index groups = convolution.groups, channels = convolution.weight.sizes[1];
    const Index filters = convolution.weight.sizes[0] / groups;
    const bool isDepthwise = channels == 1 && filters == 1 && groups >= fewestForPanels;
    const bool fillsPanels = (pass == Pass::InputGradient ? channels : filters) >= fewestForPanels;
    const Bands bands(convolution, convolution.channelsLast && (isDepthwise || (fillsPanels && groups == 1)));
    const auto useFor = [&](Pass writer) { return pass == writer ? DenseArray::Use::Write : DenseArray::Use::Read; };
    const DenseArray input = denseImages(convolution.input, bands.channelsLast, useFor(Pass::InputGradient), call);
    const DenseArray output = denseImages(convolution.output, bands.channelsLast, useFor(Pass::Forward), call);
    const DenseArray weight(convolution.weight, useFor(Pass::WeightGradient), call);
    std::optional<DenseArray> bias;
    if (pass == Pass::Forward && convolution.bias.data) {
        bias.emplace(convolution.bias, DenseArray::Use::Read, call);
    }
    visitFloating(convolution.input.dtype, [&]<class T>(T) {
        const auto convolve = isDepthwise            ? convolveDepthwise<T>
                              : suitsWinograd(bands) ? convolveByWinograd<T>
                              : fillsPanels          ? convolveInPanels<T>
                                                     : convolveUnfolded<T>;
        convolve({pass, bands, input.as<T>(), weight.as<T>(), output.as<T>(), bias ? bias->as<T>() : nullptr, call});
    });
    (pass == Pass::Forward ? output : pass == Pass::InputGradient ? input : weight).writeBack(call);
}

} // namespace td::backend::cpu
