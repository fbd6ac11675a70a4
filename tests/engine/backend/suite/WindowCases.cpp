#include "tests/engine/backend/suite/Trial.h"

namespace td::suite {
namespace {

using backend::Pass;
using backend::PoolOp;
using backend::Window;

struct WindowShape {
    Sizes input;
    Sizes weight; // for pooling, only the last two sizes count
    Window window;
    Index groups = 1;
    Index extraPadding = 0; // below and to the right

    Sizes output(Index channels) const {
        const auto size = [&](int axis) {
            const Index padded = input[2 + axis] + 2 * window.padding[axis] + extraPadding;
            return (padded - window.dilation[axis] * (weight[2 + axis] - 1) - 1) / window.stride[axis] + 1;
        };
        return {input[0], channels, size(0), size(1)};
    }

    // Where in a plane of the input a tap of an output's window lies, or -1 for the padding.
    Index pixelOf(const Sizes& place, Index tap) const {
        const Index row = place[2] * window.stride[0] - window.padding[0] + tap / weight[3] * window.dilation[0];
        const Index column = place[3] * window.stride[1] - window.padding[1] + tap % weight[3] * window.dilation[1];
        return row >= 0 && row < input[2] && column >= 0 && column < input[3] ? row * input[3] + column : -1;
    }
};

// `oddValue` goes into the last pixel of the input, and the middle of the first plane of the output's gradient.
void expectConvolution(Trial& trial, const WindowShape& shape, DType dtype, Order order, double tolerance = 0,
                       double oddValue = 0) {
    const Sizes sizes = shape.output(shape.weight[0]);
    const auto draw = [&](const Sizes& of) {
        return tolerance > 0 ? trial.reals(countOf(of), 0, 1) : trial.integers(countOf(of), -2, 2);
    };
    Values input = draw(shape.input), weight = draw(shape.weight), bias = draw({sizes[1]}), gradient = draw(sizes);
    if (oddValue != 0) {
        input.back() = gradient[sizes[2] / 2 * sizes[3] + sizes[3] / 2] = oddValue;
    }
    Values output, inputGradient(input.size()), weightGradient(weight.size());
    const Index taps = shape.weight[2] * shape.weight[3], depth = shape.weight[1] * taps,
                area = shape.input[2] * shape.input[3];
    for (Index position = 0; position < countOf(sizes); ++position) {
        const Sizes place = placeOf(position, sizes);
        const Index firstPlane = place[0] * shape.input[1] + place[1] / (sizes[1] / shape.groups) * shape.weight[1];
        output.push_back(bias[place[1]]);
        for (Index step = 0; step < depth; ++step) {
            if (const Index pixel = shape.pixelOf(place, step % taps); pixel >= 0) {
                const Index atInput = (firstPlane + step / taps) * area + pixel, atWeight = place[1] * depth + step;
                output.back() += input[atInput] * weight[atWeight];
                inputGradient[atInput] += gradient[position] * weight[atWeight];
                weightGradient[atWeight] += gradient[position] * input[atInput];
            }
        }
    }
    const Array x = trial.array(dtype, shape.input, input, order), w = trial.array(dtype, shape.weight, weight, order);
    const Array dy = trial.array(dtype, sizes, gradient, order), b = trial.array(dtype, {sizes[1]}, bias, order);
    const Array y = trial.blank(dtype, sizes), dx = trial.blank(dtype, shape.input),
                dw = trial.blank(dtype, shape.weight);
    trial.run(backend::Convolution{Pass::Forward, x, w, y, b, shape.window, shape.groups});
    trial.expect(y, output, tolerance);
    trial.run(backend::Convolution{Pass::InputGradient, dx, w, dy, {}, shape.window, shape.groups});
    trial.expect(dx, inputGradient, tolerance);
    trial.run(backend::Convolution{Pass::WeightGradient, x, dw, dy, {}, shape.window, shape.groups});
    trial.expect(dw, weightGradient, tolerance);
}

void convolvesWithEveryOption(Trial& trial) {
    const WindowShape shapes[] = {
        {{2, 3, 12, 14}, {4, 3, 5, 5}},
        {{3, 4, 9, 11}, {6, 2, 3, 2}, {{2, 3}, {1, 2}, {2, 1}}, 2},
        {{1, 3, 6, 10}, {3, 1, 3, 3}, {{1, 1}, {1, 1}, {1, 2}}, 3},
        {{2, 1, 4, 9}, {2, 1, 2, 2}, {}, 1, 1},
        {{1, 2, 1, 20}, {3, 2, 1, 3}},
        {{1, 1, 2, 2}, {1, 1, 1, 1}, {{1, 1}, {3, 3}}},
        {{2, 2, 30, 41}, {9, 2, 2, 2}, {{11, 13}, {4, 5}}},
        {{1, 1, 25, 25}, {2, 1, 2, 2}, {{20, 20}, {1, 2}, {3, 2}}},
        {{0, 2, 4, 4}, {3, 2, 2, 2}},
        {{2, 0, 4, 4}, {3, 0, 2, 2}},
    };
    for (const WindowShape& shape : shapes) {
        for (const Order order : allOrders) {
            expectConvolution(trial, shape, DType::Float32, order);
        }
        expectConvolution(trial, shape, DType::Float64, Order::Dense);
        expectConvolution(trial, shape, DType::Float16, Order::Transposed);
    }
}

void convolvesInBandsAndParts(Trial& trial) {
    expectConvolution(trial, {{1, 8, 40, 40}, {3, 8, 3, 3}, {{1, 1}, {1, 1}}}, DType::Float32, Order::Dense, 1e-5);
    expectConvolution(trial, {{1, 1, 71, 70}, {2, 1, 3, 2}, {{1, 1}, {1, 0}}}, DType::Float32, Order::Dense, 1e-5);
    expectConvolution(trial, {{1, 1, 71, 70}, {2, 1, 3, 2}}, DType::Float32, Order::Dense, 1e-5);
    expectConvolution(trial, {{19, 2, 10, 10}, {17, 2, 3, 3}}, DType::Float32, Order::Dense, 1e-5);
}

// The CPU lays four or more filters side by side, and channels likewise, in registers of several widths.
void convolvesWithAnyNumberOfFilters(Trial& trial) {
    const WindowShape shapes[] = {
        {{2, 4, 7, 6}, {5, 4, 3, 2}},
        {{2, 9, 5, 6}, {16, 9, 3, 3}, {{1, 1}, {1, 1}}},
        {{1, 33, 6, 5}, {47, 33, 2, 3}, {{2, 1}, {2, 1}, {2, 1}}, 1, 1},
        {{1, 73, 4, 4}, {70, 73, 3, 3}},
        {{2, 12, 8, 9}, {14, 6, 2, 2}, {{3, 2}}, 2},
        {{1, 5, 30, 41}, {4, 5, 2, 2}, {{11, 13}, {4, 5}}},
        {{1, 4, 2, 2}, {4, 4, 1, 1}, {{1, 1}, {3, 3}}},
        {{1, 4, 70, 61}, {4, 4, 2, 1}, {{1, 1}, {1, 0}}},
    };
    for (const WindowShape& shape : shapes) {
        expectConvolution(trial, shape, DType::Float32, Order::Dense, 1e-5);
        expectConvolution(trial, shape, DType::Float64, Order::Reversed);
    }
}

// The CPU has a way of its own for each.
void convolvesDepthwiseAndInTiles(Trial& trial) {
    const WindowShape shapes[] = {
        {{18, 21, 5, 6}, {21, 1, 3, 2}, {{2, 1}, {1, 2}, {1, 2}}, 21},
        {{5, 17, 13, 11}, {19, 17, 3, 3}, {{1, 1}, {1, 2}}},
        {{1, 16, 8, 105}, {70, 16, 3, 3}, {}, 1, 1},
    };
    for (const WindowShape& shape : shapes) {
        expectConvolution(trial, shape, DType::Float32, Order::Dense, 1e-5);
        expectConvolution(trial, shape, DType::Float64, Order::Reversed);
    }
    for (const double oddValue : {infinity, nan}) {
        expectConvolution(trial, {{1, 16, 25, 25}, {17, 16, 3, 3}}, DType::Float32, Order::Dense, 0, oddValue);
    }
}

void expectPooling(Trial& trial, const WindowShape& shape, PoolOp op, DType dtype, Order order) {
    const Sizes sizes = shape.output(shape.input[1]);
    const Index taps = shape.weight[2] * shape.weight[3], area = shape.input[2] * shape.input[3];
    const Values input = trial.integers(countOf(shape.input), -9, 0), gradient = trial.integers(countOf(sizes), -9, 9);
    Values output, winners, inputGradient(input.size());
    for (Index position = 0; position < countOf(sizes); ++position) {
        const Sizes place = placeOf(position, sizes);
        const Index plane = (place[0] * sizes[1] + place[1]) * area;
        Sizes used;
        for (Index tap = 0; tap < taps; ++tap) {
            const Index pixel = shape.pixelOf(place, tap);
            if (pixel >= 0 && (op != PoolOp::Max || used.empty())) {
                used.push_back(pixel);
            } else if (pixel >= 0 && input[plane + pixel] > input[plane + used[0]]) {
                used[0] = pixel;
            }
        }
        const auto count = static_cast<double>(op == PoolOp::AverageWithPadding ? taps : std::ssize(used));
        output.push_back(0);
        winners.push_back(static_cast<double>(used[0]));
        for (const Index pixel : used) {
            output.back() += input[plane + pixel] / count;
            inputGradient[plane + pixel] += gradient[position] / count;
        }
    }
    const Array y = trial.blank(dtype, sizes), dx = trial.blank(dtype, shape.input),
                found = trial.blank(DType::Int64, sizes);
    const Array x = trial.array(dtype, shape.input, input, order), dy = trial.array(dtype, sizes, gradient, order);
    trial.run(
        backend::Pooling{op, Pass::Forward, x, y, found.indices(), {shape.weight[2], shape.weight[3]}, shape.window});
    trial.expect(y, output, 1e-6);
    if (op == PoolOp::Max) {
        trial.expect(found, winners);
    }
    trial.run(backend::Pooling{
        op, Pass::InputGradient, dx, dy, found.indices(), {shape.weight[2], shape.weight[3]}, shape.window});
    trial.expect(dx, inputGradient, 2e-6);
}

void poolsWithEveryOption(Trial& trial) {
    const WindowShape shapes[] = {
        {{3, 11, 8, 9}, {1, 1, 2, 2}, {{2, 2}}},
        {{1, 2, 7, 20}, {1, 1, 3, 3}, {{1, 2}, {1, 1}}},
        {{2, 1, 9, 9}, {1, 1, 2, 3}, {{1, 1}, {0, 1}, {2, 2}}},
        {{0, 2, 4, 4}, {1, 1, 2, 2}},
    };
    for (const WindowShape& shape : shapes) {
        for (const PoolOp op : {PoolOp::Max, PoolOp::Average, PoolOp::AverageWithPadding}) {
            expectPooling(trial, shape, op, DType::Float32, Order::Dense);
            expectPooling(trial, shape, op, DType::Float64, Order::Transposed);
        }
    }
    expectPooling(trial, {{1, 1, 1025, 1025}, {1, 1, 3, 3}, {{200, 200}, {1, 1}}}, PoolOp::Max, DType::Float32,
                  Order::Dense);
    const Array out = trial.blank(DType::Float32, {1, 1, 1, 3});
    const Array input = trial.array(DType::Float32, {1, 1, 1, 6}, {nan, 1, 1, nan, -infinity, -infinity});
    trial.run(backend::Pooling{PoolOp::Max, Pass::Forward, input, out, nullptr, {1, 2}, {{1, 2}}});
    trial.expect(out, {nan, nan, -infinity});
}

} // namespace

std::vector<Case> windowCases() {
    return {SUITE_CASE(convolvesWithEveryOption), SUITE_CASE(convolvesInBandsAndParts),
            SUITE_CASE(convolvesWithAnyNumberOfFilters), SUITE_CASE(convolvesDepthwiseAndInTiles),
            SUITE_CASE(poolsWithEveryOption)};
}

} // namespace td::suite
