#include "engine/ops/random/Drawing.h"

#include <cmath>
#include <numbers>

namespace td::ops {
namespace {

constexpr std::size_t normalBlock = 16;

// Complex values are drawn as pairs of real ones.
template <class Draw>
Tensor drawComplex(const Shape& shape, DType dtype, Device device, const Draw& drawReal) {
    const Tensor parts = drawReal(Shape{multiplySizes(shape.count(), 2)}, realTypeOf(dtype));
    return toDevice(Tensor(&parts.storage(), dtype, {shape, rowMajorStrides(shape)}), device);
}

Tensor normalsOneByOne(Generator& generator, const Shape& shape, double mean, double deviation, DType dtype) {
    Generator::State& state = generator.edit();
    return generate(shape, dtype, {}, [&](std::int64_t) { return std::fma(nextNormal(state), deviation, mean); });
}

// After an incomplete block, the last 16 values are drawn afresh. For 32 or 64 bits, its uniforms are drawn and
// dropped.
template <class Real>
void fillNormalsInBlocks(MersenneTwister& words, std::span<Real> values, double mean, double deviation,
                         bool dropsUniforms = true) {
    const std::size_t leftOver = values.size() % normalBlock;
    words.fillNormals(values.first(values.size() - leftOver), mean, deviation);
    for (std::size_t word = 0; dropsUniforms && word < leftOver * sizeof(Real) / sizeof(std::uint32_t); ++word) {
        words.next();
    }
    if (leftOver > 0) {
        words.fillNormals(values.last(normalBlock), mean, deviation);
    }
}

void requireDeviation(double deviation) {
    if (!(deviation >= 0)) {
        throw failure("normal", Text("a standard deviation cannot be negative, but it is {}.", deviation));
    }
}

} // namespace

double nextNormal(Generator::State& state) {
    if (const std::optional<double> spare = std::exchange(state.spareNormal, std::nullopt)) {
        return *spare;
    }
    const double turn = 2 * std::numbers::pi * nextUniform53(state.words);
    const double radius = std::sqrt(-2 * std::log1p(-nextUniform53(state.words)));
    state.spareNormal = radius * std::sin(turn);
    return radius * std::cos(turn);
}

Tensor uniform(Generator& generator, const Shape& shape, double low, double high, DType dtype, Device device) {
    requireInexactDraws("rand", dtype);
    if (!(low <= high) || !(high - low <= highestOf(dtype).toDouble())) {
        throw failure("uniform", Text("uniform values need a finite, rising range, which {} to {} is not.", low, high));
    }
    if (isComplex(dtype)) {
        return drawComplex(shape, dtype, device,
                           [&](const Shape& parts, DType real) { return uniform(generator, parts, low, high, real); });
    }
    MersenneTwister& words = generator.edit().words;
    const Tensor values = allocate(shape, promoteTypes(dtype, DType::Float32));
    if (dtype == DType::Float64) {
        words.fillUniforms(elementsOf<double>(values), low, high - low);
    } else {
        const auto start = static_cast<float>(low);
        words.fillUniforms(elementsOf<float>(values), start, static_cast<float>(high) - start);
    }
    if (dtype == values.dtype()) {
        return toDevice(values, device);
    }
    // Rounding to 16 bits can reach the upper bound, which is excluded.
    const Tensor rounded = cast(values, dtype);
    return toDevice(where(equal(rounded, high), low, rounded), device);
}

Tensor normal(Generator& generator, const Shape& shape, double mean, double deviation, DType dtype, Device device) {
    requireInexactDraws("randn", dtype);
    requireDeviation(deviation);
    if (isComplex(dtype)) {
        return drawComplex(shape, dtype, device, [&](const Shape& parts, DType real) {
            return normal(generator, parts, mean, deviation / std::numbers::sqrt2, real);
        });
    }
    if (shape.count() < static_cast<std::int64_t>(normalBlock)) {
        return toDevice(normalsOneByOne(generator, shape, mean, deviation, dtype), device);
    }
    const Tensor values = allocate(shape, promoteTypes(dtype, DType::Float32));
    if (dtype == DType::Float64) {
        fillNormalsInBlocks(generator.edit().words, elementsOf<double>(values), mean, deviation);
    } else {
        fillNormalsInBlocks(generator.edit().words, elementsOf<float>(values), mean, deviation,
                            dtype == DType::Float32);
    }
    return toDevice(cast(values, dtype), device);
}

void fillNormal(Generator& generator, const Tensor& target, double mean, double deviation) {
    requireDeviation(deviation);
    const bool oneByOne = !target.isContiguous() && isFloating(target.dtype());
    copyInto(target, oneByOne ? normalsOneByOne(generator, target.shape(), mean, deviation, target.dtype())
                              : normal(generator, target.shape(), mean, deviation, target.dtype()));
}

Tensor normalAround(Generator& generator, const Term& mean, const Term& deviation) {
    const autograd::Unrecorded guard;
    if (deviation.count() > 0) {
        requireDeviation(amin(deviation).item().toDouble());
    }
    const Shape shape = broadcastShapes(mean.shape(), deviation.shape());
    const Tensor& model = mean.isNumber() ? deviation : mean;
    const Tensor values = normal(generator, shape, 0, 1, resultType({model}), model.device());
    return cast(values * deviation + mean, values.dtype());
}

Tensor exponential(Generator& generator, const Shape& shape, double rate, DType dtype, Device device) {
    requireInexactDraws("exponential", dtype);
    if (!(rate > 0)) {
        throw failure("exponential", Text("the rate must be above 0, but it is {}.", rate));
    }
    MersenneTwister& words = generator.edit().words;
    return generateInBatches<double>(shape, dtype, device, [&](std::span<double> values) {
        const std::int64_t length = std::ssize(values), step = 1;
        const backend::View view{values.data(), DType::Float64, 1, &length, &step};
        const double factor = -1 / rate;
        words.fillUniforms(values, -0.0, -1.0);
        backend::cpuBackend().run(backend::Map{backend::MapOp::Log1p, DType::Float64, view, {view}});
        backend::cpuBackend().run(
            backend::Map{backend::MapOp::Multiply, DType::Float64, view, {view, backend::immediate(factor)}});
    });
}

Declarations continuousDrawDeclarations() {
    static constinit const Operation declared[] = {
        {"rand",
         Family::Creation,
         "size",
         "Draws values evenly from 0 up to, but not including, 1.",
         {{}, [](TensorList) { return uniform(*makeRef<Generator>(0), {2, 3}, 0, 1, DType::Float32); }},
         false},
        {"randn",
         Family::Creation,
         "size",
         "Draws values from the bell curve with mean 0 and standard deviation 1.",
         {{}, [](TensorList) { return normal(*makeRef<Generator>(0), {2, 3}, 0, 1, DType::Float32); }},
         false},
        {"normal",
         Family::Creation,
         "mean, std",
         "Draws values from bell curves with the given means and deviations.",
         {{{{2, 3}}, {{3}, 0.5, 2}}, [](TensorList x) { return normalAround(*makeRef<Generator>(0), x[0], x[1]); }},
         false},
    };
    return declared;
}

} // namespace td::ops
