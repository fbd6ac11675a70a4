#include "engine/backend/cpu/ConvolutionPasses.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"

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
    const auto open = [&](const View& view, Pass writer) {
        return DenseArray(view, pass == writer ? DenseArray::Use::Write : DenseArray::Use::Read, call);
    };
    const DenseArray input = open(convolution.input, Pass::InputGradient),
                     output = open(convolution.output, Pass::Forward);
    const DenseArray weight = open(convolution.weight, Pass::WeightGradient);
    std::optional<DenseArray> bias;
    if (pass == Pass::Forward && convolution.bias.data) {
        bias.emplace(convolution.bias, DenseArray::Use::Read, call);
    }
    const Bands bands(convolution);
    const bool fillsPanels = (pass == Pass::InputGradient ? bands.channels : bands.filters) >= fewestForPanels;
    visitFloating(convolution.input.dtype, [&]<class T>(T) {
        (fillsPanels ? convolveInPanels<T> : convolveUnfolded<T>)({pass, bands, input.as<T>(), weight.as<T>(),
                                                                   output.as<T>(), bias ? bias->as<T>() : nullptr,
                                                                   call});
    });
    (pass == Pass::Forward ? output : pass == Pass::InputGradient ? input : weight).writeBack(call);
}

} // namespace td::backend::cpu
