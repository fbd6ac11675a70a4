#include "engine/ops/creation/Generating.h"
#include "engine/ops/window/Sliding.h"

namespace td::ops {
namespace {

using backend::PoolOp;

// Once the winners are known, pooling is linear: the gradient of its gradient is pooling again.
struct PoolingPasses {
    PoolOp kind;
    HeightWidth size;
    backend::Window window;
    bool channelsLast;

    void run(backend::Pass pass, const Tensor& input, const Tensor& output, const Tensor& winners) const {
        backendOf(input).run(backend::Pooling{
            kind, pass, viewOf(input), viewOf(output), int64DataOf(winners), {size[0], size[1]}, window, channelsLast});
    }

    Tensor forward(const Tensor& input, const Shape& shape, const Tensor& winners) const {
        const Tensor result = allocateImages(shape, input.dtype(), input.device(), channelsLast);
        run(backend::Pass::Forward, input, result, winners);
        return record(kind == PoolOp::Max ? "MaxPool2DWithIndicesBackward0" : "AvgPool2DBackward0", result,
                      {input, winners}, {secondInput},
                      [passes = *this](const Step& step) { return passes.spread(step); });
    }

    Tensor spread(const Step& forwardStep) const {
        const Tensor& grad = forwardStep.grad;
        const Tensor winners = kind == PoolOp::Max ? forwardStep.input(1) : Tensor();
        const Tensor result = allocateImages(forwardStep.inputShape(), grad.dtype(), grad.device(), channelsLast);
        run(backend::Pass::InputGradient, result, grad, winners);
        return record(
            "PoolBackwardBackward0", result, {grad, winners}, {secondInput}, [passes = *this](const Step& step) {
                if (passes.kind != PoolOp::Max) {
                    return passes.forward(step.grad, step.inputShape(), {});
                }
                return reshape(gather(flatten(step.grad, 2), 2, flatten(step.input(1), 2)), step.inputShape());
            });
    }
};

void declarePooling(const Tensor& result, const Tensor& images, const PoolingPasses& passes, const char* arithmetic) {
    if (!result || !cells::areRecorded()) {
        return;
    }
    using cells::Rule;
    Rule& rule = Rule::declare(cells::joined(cells::stepsOf(result.shape()), {1, passes.size[0], passes.size[1]}),
                               result, cells::stepsOf(result.strides()), arithmetic,
                               passes.kind == PoolOp::Max ? Rule::Kind::Largest : Rule::Kind::Plain);
    rule.bounds = readThroughWindow(rule, images, {images.strides()[0], images.strides()[1]}, passes.window).bounds;
    for (std::size_t side = 0; side < 2 && passes.kind == PoolOp::AverageWithPadding; ++side) {
        rule.bounds[side].number.start = 0;
        rule.bounds[side].size += 2 * passes.window.padding[side];
    }
}

// A bin takes each cell that it overlaps: cell * bins - bin * size lies between -bins and size.
void declareAdaptivePooling(const Tensor& result, const Tensor& input) {
    cells::Rule* rule = cells::wholeMatrix(result, input, "({$0| + }) / #");
    for (int side = 0; rule && side < 2; ++side) {
        const std::int64_t size = input.size(side - 2);
        const std::int64_t bins = result.size(side - 2);
        cells::Slope overlap{cells::Steps(rule->loop.size()), bins - 1};
        *(overlap.steps.end() - 4 + side) = -size;
        *(overlap.steps.end() - 2 + side) = bins;
        rule->bounds.push_back({overlap, size + bins - 1});
    }
}

Tensor pool(const char* operation, PoolOp kind, const Tensor& input, HeightWidth size, const WindowOptions& options,
            Tensor* winnersOut) {
    requireImages(operation, input);
    const HeightWidth places = windowPlaces(operation, input, size, options);
    for (std::size_t axis = 0; axis < 2; ++axis) {
        // The second test keeps a dilated window from stepping over the whole image.
        if (options.padding[axis] > size[axis] / 2 ||
            (options.padding[axis] > 0 && options.dilation[axis] > input.size(axis == 0 ? -2 : -1))) {
            throw failure(operation,
                          "padding may be at most half the kernel's size, so that no window is all padding.");
        }
    }
    const Tensor batch = input.rank() == 4 ? input : unsqueeze(input, 0);
    const Shape shape{batch.size(0), batch.size(1), places[0], places[1]};
    const bool needsWinners = kind == PoolOp::Max && (winnersOut || isRecorded({input}));
    const PoolingPasses passes{kind, size, backendWindowOf(options), staysChannelsLast(batch, options)};
    const Tensor winners =
        needsWinners ? allocateImages(shape, DType::Int64, input.device(), passes.channelsLast) : Tensor();
    const Tensor result = passes.forward(batch, shape, winners);
    declarePooling(result, batch, passes, kind == PoolOp::Max ? "max({$0|, })" : "({$0| + }) / #");
    declarePooling(winners, batch, passes, "argmax({$0|, })");
    if (winnersOut) {
        *winnersOut = input.rank() == 4 ? winners : squeeze(winners, {0});
    }
    return input.rank() == 4 ? result : named(autograd::gradFnName(result), squeeze(result, {0}));
}

// The (size x bins) matrix that averages a line of cells into overlapping bins.
Tensor averagingMatrix(const Tensor& model, std::int64_t size, std::int64_t bins) {
    multiplySizes(size, addSizes(bins, 1));
    return generate({size, bins}, model.dtype(), model.device(), [size, bins](std::int64_t index) {
        const std::int64_t cell = index / bins;
        const std::int64_t first = index % bins * size / bins;
        const std::int64_t end = ((index % bins + 1) * size + bins - 1) / bins;
        return cell >= first && cell < end ? 1 / static_cast<double>(end - first) : 0;
    });
}

} // namespace

Tensor maxPool2d(const Tensor& input, HeightWidth size, const WindowOptions& options, Tensor* winners) {
    return pool("max_pool2d", PoolOp::Max, input, size, options, winners);
}

Tensor avgPool2d(const Tensor& input, HeightWidth size, const WindowOptions& options, bool countPadding) {
    return pool("avg_pool2d", countPadding ? PoolOp::AverageWithPadding : PoolOp::Average, input, size, options,
                nullptr);
}

Tensor adaptiveAvgPool2d(const Tensor& input, HeightWidth outputSize) {
    requireImages("adaptive_avg_pool2d", input);
    if (outputSize == HeightWidth{1, 1}) {
        return mean(input, {-2, -1}, true);
    }
    const Tensor down = reverseDims(averagingMatrix(input, input.size(-2), outputSize[0]));
    const Tensor across = averagingMatrix(input, input.size(-1), outputSize[1]);
    const Tensor result = matmul(down, matmul(input, across));
    declareAdaptivePooling(result, input);
    return named("AdaptiveAvgPool2DBackward0", result, {input});
}

Declarations poolingDeclarations() {
    static constinit const Operation declared[] = {
        {"max_pool2d",
         Family::Window,
         "input, kernel_size, stride=None, padding=0",
         "Keeps the largest pixel of each window.",
         {{{{1, 2, 4, 3}}}, [](TensorList x) { return maxPool2d(x[0], {2, 2}, {.stride = {2, 1}}); }}},
        {"avg_pool2d",
         Family::Window,
         "input, kernel_size, stride=None, padding=0",
         "Averages the pixels of each window.",
         {{{{2, 4, 3}}}, [](TensorList x) { return avgPool2d(x[0], {2, 2}, {.stride = {2, 1}, .padding = {1, 0}}); }}},
        {"adaptive_avg_pool2d",
         Family::Window,
         "input, output_size",
         "Averages images down to a given size.",
         {{{{2, 4, 3}}}, [](TensorList x) { return adaptiveAvgPool2d(x[0], {3, 2}); }}},
    };
    return declared;
}

} // namespace td::ops
