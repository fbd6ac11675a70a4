#include "tests/engine/backend/suite/Trial.h"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>

namespace td::suite {
namespace {

using backend::Copy;
using backend::immediate;
using backend::Map;
using backend::MapOp;

void expectMap(Trial& trial, MapOp op, DType dtype, const std::vector<Values>& inputs, const Values& expected,
               double tolerance = 0, Where where = Where::current()) {
    std::vector<Array> arrays;
    for (const Values& values : inputs) {
        arrays.push_back(trial.vector(dtype, values));
    }
    const Array out = trial.blank(givesBool(op) ? DType::Bool : dtype, arrays[0].sizes);
    trial.context = fmt::format("MapOp {}", static_cast<int>(op));
    trial.run(Map{op, dtype, out, {arrays[0], arrays[arrays.size() / 2], arrays.back()}});
    trial.expect(out, expected, tolerance, where);
}

void castsBetweenAllDTypes(Trial& trial) {
    const Values source = {0, 1, 2, 100, 0, 64};
    for (const DTypeFacts& from : allDTypes) {
        for (const DTypeFacts& to : allDTypes) {
            const auto as = [&](DType dtype, bool truth) {
                Values values;
                for (const double value : source) {
                    values.push_back(truth ? value != 0 : value);
                    values.resize(values.size() + isComplex(dtype));
                }
                return values;
            };
            const Array out = trial.blank(to.dtype, {2, 3}, Order::Gapped);
            trial.run(Copy{out, trial.array(from.dtype, {2, 3}, as(from.dtype, false), Order::Transposed)});
            trial.expect(out, as(to.dtype, from.dtype == DType::Bool || to.dtype == DType::Bool));
        }
    }
}

void castsRoundTruncateAndWrap(Trial& trial) {
    const auto cast = [&](DType from, const Values& values, DType to) {
        const Array input = trial.vector(from, values), out = trial.blank(to, input.sizes);
        trial.run(Copy{out, input});
        return out;
    };
    trial.expect(cast(DType::Float32, {2.9, -2.9, nan, 1e20}, DType::Int32), {2, -2, -0x1p31, -0x1p31});
    trial.expect(cast(DType::Int32, {256, 300, -1}, DType::UInt8), {0, 44, 255});
    trial.expect(cast(DType::Float16, {0.25, 0, nan}, DType::Bool), {1, 0, 1});
    trial.expect(cast(DType::Complex64, {0, 1, 0, 0}, DType::Bool), {1, 0});
    trial.expect(
        cast(DType::Float32, {2049, 2051, 65519, 65520, 0x1p-24, 0x1p-25, 0x3p-25, -infinity, nan}, DType::Float16),
        {2048, 2052, 65504, infinity, 0x1p-24, 0, 0x1p-23, -infinity, nan});
    trial.expect(cast(DType::Float32, {257, 259, nan}, DType::BFloat16), {256, 260, nan});
}

void mapsEveryLengthAndOrder(Trial& trial) {
    for (const Index length : edgeLengths) {
        for (const Order order : allOrders) {
            const Values left = trial.integers(3 * length, -9, 9), row = trial.integers(length, -9, 9),
                         column = {2, 3, 5};
            Values expected = left;
            for (Index index = 0; index < 3 * length; ++index) {
                expected[index] += row[index % length] * column[index / length];
            }
            const Array inPlace = trial.array(DType::Float32, {3, length}, left, order);
            trial.run(Map{MapOp::MultiplyAdd,
                          DType::Float32,
                          inPlace,
                          {inPlace, trial.vector(DType::Int8, row), trial.array(DType::Float32, {3, 1}, column)}});
            trial.expect(inPlace, expected);
            trial.run(Copy{inPlace, immediate(2.5)});
            trial.expect(inPlace, Values(3 * length, 2.5));
        }
    }
}

// Rows that repeat, and rows of one value, of lengths on either side of those that the CPU reads in other ways.
void broadcastsAlongAnyAxis(Trial& trial) {
    for (const DType dtype : {DType::Float32, DType::Int64, DType::UInt8}) {
        for (const Index length : {2, 3, 17, 170, 171, 513, 1500}) {
            const Index planes = 2 + 7000 / length;
            const Values cells = trial.integers(planes * 3 * length, 0, 9);
            for (const Sizes& sizes :
                 {Sizes{1, 1, length}, {1, 3, length}, {1, 3, 1}, {planes, 1, 1}, {planes, 3, 1}}) {
                const Values others = trial.integers(countOf(sizes), 0, 99);
                Values expected = cells;
                for (Index index = 0; index < std::ssize(cells); ++index) {
                    const Index plane = index / length / 3 % sizes[0], row = index / length % sizes[1];
                    expected[index] += others[(plane * sizes[1] + row) * sizes[2] + index % sizes[2]];
                }
                const Array out = trial.array(dtype, {planes, 3, length}, cells);
                trial.run(Map{MapOp::Add, dtype, out, {out, trial.array(dtype, sizes, others, Order::Gapped)}});
                trial.expect(out, expected);
            }
        }
    }
}

// Large enough for several tasks, whose ends fall inside rows.
void mapsAgainstATransposedOperand(Trial& trial) {
    for (const DType dtype : {DType::Float32, DType::Float64}) {
        for (const Sizes& sizes : {Sizes{300, 131}, {37, 1500}}) {
            const Values left = trial.integers(countOf(sizes), -99, 99),
                         right = trial.integers(countOf(sizes), -99, 99);
            Values expected(left.size());
            std::ranges::transform(left, right, expected.begin(), std::minus());
            const Array out = trial.array(dtype, sizes, left);
            trial.run(Map{MapOp::Subtract, dtype, out, {out, trial.array(dtype, sizes, right, Order::Transposed)}});
            trial.expect(out, expected);
        }
    }
}

// Narrow dtypes have loops of their own, which must give what the working dtype gives.
void narrowDTypesRoundAsWideOnes(Trial& trial) {
    using enum MapOp;
    for (const DType dtype : {DType::UInt8, DType::Int32, DType::Float16, DType::BFloat16}) {
        const int low = dtype == DType::UInt8 ? 1 : -255, high = dtype == DType::Int32 ? 1 << 29 : 255;
        const DType wide = isFloating(dtype) ? DType::Float32 : DType::Int64;
        const Values a = trial.integers(99, low, high), b = trial.integers(99, 1, high),
                     c = trial.integers(99, low, high);
        for (const MapOp op : {Negate, Abs, Square, Relu, Add, Subtract, Multiply, isFloating(dtype) ? Divide : BitXor,
                               Maximum, Minimum, Clamp, Equal, Less}) {
            const DType result = givesBool(op) ? DType::Bool : dtype;
            const Array out = trial.blank(result, {99}), expected = trial.blank(result, {99});
            const auto compare = [&](backend::View narrowSecond, backend::View wideSecond) {
                trial.run(Map{op, dtype, out, {trial.vector(dtype, a), narrowSecond, trial.vector(dtype, c)}});
                trial.run(Map{op, wide, expected, {trial.vector(wide, a), wideSecond, trial.vector(wide, c)}});
                trial.expect(out, trial.read(expected));
            };
            compare(trial.vector(dtype, b), trial.vector(wide, b));
            for (const Index number : {7, 300}) {
                compare(immediate(number), immediate(number));
            }
        }
    }
}

// Each gradient is checked against the difference quotient of its function.
void followsTheActivations(Trial& trial) {
    using enum MapOp;
    const struct {
        MapOp op, slope;
        double (*function)(double x, double setting);
    } activations[] = {
        {Gelu, GeluGradient, [](double x, double) { return x * erfc(-x / sqrt(2)) / 2; }},
        {GeluTanh, GeluTanhGradient,
         [](double x, double) { return x * (1 + tanh(sqrt(2 / std::numbers::pi) * (x + 0.044715 * x * x * x))) / 2; }},
        {Silu, SiluGradient, [](double x, double) { return x / (1 + exp(-x)); }},
        {Mish, MishGradient, [](double x, double) { return x * tanh(log1p(exp(x))); }},
        {Selu, SeluGradient,
         [](double x, double) { return 1.0507009873554805 * (x > 0 ? x : 1.6732632423543772 * expm1(x)); }},
        {LogSigmoid, LogSigmoidGradient, [](double x, double) { return -log1p(exp(-x)); }},
        {HardSigmoid, HardSigmoidGradient, [](double x, double) { return fmin(fmax(x + 3, 0), 6) / 6; }},
        {HardSwish, HardSwishGradient, [](double x, double) { return x * fmin(fmax(x + 3, 0), 6) / 6; }},
        {Elu, EluGradient, [](double x, double alpha) { return x > 0 ? x : alpha * expm1(x); }},
        {CappedSoftplus, CappedSoftplusGradient, [](double x, double cap) { return x > cap ? x : log1p(exp(x)); }},
        {LogitCrossEntropy, LogitCrossEntropyGradient,
         [](double x, double t) { return t * log1p(exp(-x)) + (1 - t) * log1p(exp(x)); }},
    };
    Values inputs = trial.reals(200, -9, 9);
    inputs.insert(inputs.end(), {-200, -95, -30, 30, 95, 200});
    const Values settings(inputs.size(), 0.75), gradients(inputs.size(), 2);
    for (const auto& [op, slope, function] : activations) {
        Values results, slopes;
        for (const double x : inputs) {
            results.push_back(function(x, 0.75));
            slopes.push_back((function(x + 1e-5, 0.75) - function(x - 1e-5, 0.75)) / 1e-5);
        }
        for (const DType dtype : {DType::Float32, DType::Float64}) {
            const bool single = dtype == DType::Float32;
            expectMap(trial, op, dtype, {inputs, settings}, results, single ? 1e-6 : 1e-14);
            expectMap(trial, slope, dtype, {gradients, inputs, settings}, slopes, single ? 1e-5 : 1e-7);
            expectMap(trial, op, dtype, {{nan}, {0.75}}, {nan});
        }
    }
    for (const DType dtype : {DType::Float32, DType::Float64}) {
        expectMap(trial, CrossEntropy, dtype, {{0.25, 0.25, 0, 1, 0}, {1, 0, 1, 0, 0}},
                  {log(4), -log(0.75), 100, 100, 0}, 1e-6);
        expectMap(trial, CrossEntropyGradient, dtype, {{3, 3, 1}, {0.25, 0.25, 0}, {1, 0, 1}}, {-12, 4, -1e12}, 1e-6);
        expectMap(trial, Huber, dtype, {{1, -5, nan}, {2, 2, 2}}, {0.5, 8, nan});
        expectMap(trial, KeepIfAtMost, dtype, {{7, 7, 7, 7}, {1, 2, 3, nan}, {2, 2, 2, 2}}, {7, 7, 0, 0});
        expectMap(trial, DropIfAtMost, dtype, {{7, 7, 7, 7}, {1, 2, 3, nan}, {2, 2, 2, 2}}, {0, 0, 7, 7});
        expectMap(trial, MakeFinite, dtype, {{1, nan, -infinity}, {5, 5, 5}, {9, 9, 9}}, {1, 5, -9});
        expectMap(trial, Lerp, dtype, {{2}, {10}, {0.25}}, {4});
    }
}

void copiesAtTheHighestRank(Trial& trial) {
    const Sizes sizes(backend::maxRank, 2);
    const Values values = trial.integers(countOf(sizes), 0, 999);
    const Array out = trial.blank(DType::Int16, sizes);
    trial.run(Copy{out, trial.array(DType::Int16, sizes, values, Order::Transposed)});
    trial.expect(out, values);
}

// More elements than a GPU's largest grid has threads.
void fillsAMillionElements(Trial& trial) {
    const Array out = trial.blank(DType::Int8, {1'050'000});
    trial.run(Copy{out, immediate(3.0)});
    trial.expect(out, Values(out.sizes[0], 3));
}

void takesImmediates(Trial& trial) {
    const Array out = trial.blank(DType::Float32, {3}), truths = trial.blank(DType::Bool, {3});
    trial.run(
        Map{MapOp::Subtract, DType::Float32, out, {immediate(Index{10}), trial.vector(DType::UInt8, {1, 2, 255})}});
    trial.expect(out, {9, 8, -245});
    trial.run(Map{MapOp::Power, DType::Float32, out, {trial.vector(DType::Float32, {49, 0, -1}), immediate(0.5)}});
    trial.expect(out, {7, 0, nan});
    trial.run(Map{MapOp::Equal, DType::Float16, truths, {trial.vector(DType::Float16, {0.1, 0.2, 1}), immediate(0.1)}});
    trial.expect(truths, {1, 0, 0});
    trial.run(Map{MapOp::Where, DType::Float32, out, {truths, immediate(1.5), immediate(-1.0)}});
    trial.expect(out, {1.5, -1, -1});
    trial.run(Map{MapOp::Less, DType::Float32, out, {out, immediate(0.0)}});
    trial.expect(out, {0, 1, 1});
}

void followsTheMathsLibrary(Trial& trial) {
    const std::pair<MapOp, double (*)(double)> functions[] = {
        {MapOp::Abs, fabs},
        {MapOp::Floor, floor},
        {MapOp::Ceil, ceil},
        {MapOp::Round, rint},
        {MapOp::Truncate, trunc},
        {MapOp::Sqrt, sqrt},
        {MapOp::Exp, exp},
        {MapOp::Log, log},
        {MapOp::Log2, log2},
        {MapOp::Log10, log10},
        {MapOp::Sin, sin},
        {MapOp::Cos, cos},
        {MapOp::Tan, tan},
        {MapOp::Sinh, sinh},
        {MapOp::Cosh, cosh},
        {MapOp::Tanh, tanh},
        {MapOp::Exp2, exp2},
        {MapOp::Expm1, expm1},
        {MapOp::Log1p, log1p},
        {MapOp::Asin, asin},
        {MapOp::Acos, acos},
        {MapOp::Atan, atan},
        {MapOp::Asinh, asinh},
        {MapOp::Acosh, acosh},
        {MapOp::Atanh, atanh},
        {MapOp::Erf, erf},
        {MapOp::Erfc, erfc},
        {MapOp::LogGamma, lgamma},
        {MapOp::Negate, [](double x) { return -x; }},
        {MapOp::Square, [](double x) { return x * x; }},
        {MapOp::Reciprocal, [](double x) { return 1 / x; }},
        {MapOp::Rsqrt, [](double x) { return 1 / sqrt(x); }},
        {MapOp::Relu, [](double x) { return x < 0 ? 0 : x; }},
        {MapOp::Sigmoid, [](double x) { return 1 / (1 + exp(-x)); }},
        {MapOp::Softplus, [](double x) { return log1p(exp(x)); }},
    };
    Values inputs = trial.reals(200, -6, 6);
    inputs.insert(inputs.end(), {0, 1, -1, 0.5, 2.5, -3.5, 49, -80, 0x1p-100, infinity, -infinity, nan, 3});
    for (const auto& [op, function] : functions) {
        Values expected;
        for (const double input : inputs) {
            expected.push_back(function(input));
        }
        expectMap(trial, op, DType::Float32, {inputs}, expected, 2e-6);
        expectMap(trial, op, DType::Float64, {inputs}, expected, 1e-14);
    }
}

void isExactAtTheEdges(Trial& trial) {
    expectMap(trial, MapOp::Sqrt, DType::Float32, {Values(17, 49)}, Values(17, 7));
    expectMap(trial, MapOp::Exp, DType::Float32, {{-infinity, -200, 0, 89, infinity}}, {0, 0, 1, infinity, infinity});
    expectMap(trial, MapOp::Log, DType::Float32, {{0, 1, -1, 0x1p-140}}, {-infinity, 0, nan, -140 * std::numbers::ln2},
              1e-7);
    expectMap(trial, MapOp::Tanh, DType::Float32, {{20, -20, 0}}, {1, -1, 0});
    expectMap(trial, MapOp::Sigmoid, DType::Float32, {{-200, 0, 200}}, {0, 0.5, 1});
    expectMap(trial, MapOp::Softplus, DType::Float32, {{1000}}, {1000});
    expectMap(
        trial, MapOp::Power, DType::Float32,
        {{2, 10, 9, -2, -2, 0, 0, 1, nan, infinity, 0.5, 3}, {20, 7, 1.5, 5, 0.5, 0, -1, nan, 0, -1, infinity, 90}},
        {0x1p20, 1e7, 27, -32, nan, 1, infinity, 1, 1, 0, 0, infinity});
    for (const DType dtype : {DType::Float32, DType::Float64}) {
        expectMap(trial, MapOp::Power, dtype, {{19, -19, 7, 3, 10, 1.5, 4, 2}, {3, 3, 8, 15, 10, 4, -2, 100}},
                  {6859, -6859, 5764801, 14348907, 1e10, 5.0625, 0.0625, 0x1p100});
    }
    expectMap(trial, MapOp::ErfInverse, DType::Float64, {{0, erf(0.3), erf(-0.5), erf(1.5), 1, 2}},
              {0, 0.3, -0.5, 1.5, infinity, nan}, 1e-13);
    expectMap(trial, MapOp::Sign, DType::Float32, {{-3, 0, 2, nan}}, {-1, 0, 1, 0});
    const Array out = trial.blank(DType::Float32, {19});
    trial.run(Map{MapOp::Exp, DType::Float32, out, {trial.vector(DType::Float32, Values(19, 1.7))}});
    trial.expect(out, Values(19, trial.read(out)[0]));
}

void dividesAsPythonDoes(Trial& trial) {
    for (const DType dtype : {DType::Int8, DType::Int64, DType::Float16, DType::Float64}) {
        const std::vector<Values> inputs = {{7, -7, 7, -7, 6}, {2, 2, -2, -2, -1}};
        expectMap(trial, MapOp::FloorDivide, dtype, inputs, {3, -4, -4, 3, -6});
        expectMap(trial, MapOp::TruncateDivide, dtype, inputs, {3, -3, -3, 3, -6});
        expectMap(trial, MapOp::Remainder, dtype, inputs, {1, 1, -1, -1, 0});
        expectMap(trial, MapOp::Fmod, dtype, inputs, {1, -1, 1, -1, 0});
    }
    expectMap(trial, MapOp::FloorDivide, DType::Float64, {{1, 1, 0}, {0.1, 0, 0}}, {9, infinity, nan});
    expectMap(trial, MapOp::FloorDivide, DType::Int64, {{-0x1p63}, {-1}}, {-0x1p63});
    // On either side of the size up to which the CPU divides integers as doubles.
    expectMap(trial, MapOp::Remainder, DType::Int64, {{0x1p50 - 1, -0x1p50}, {0x1p25 + 1, 0x1p50 - 1}},
              {0, 0x1p50 - 2});
    expectMap(trial, MapOp::Remainder, DType::Int64, {{0x1p62, 5}, {3, -0x1p52}}, {1, 5 - 0x1p52});
    trial.expectError("ZeroDivisionError",
                      [&] { expectMap(trial, MapOp::Remainder, DType::Int32, {{1, 2}, {1, 0}}, {}); });
}

void worksOnIntegersAndBits(Trial& trial) {
    expectMap(trial, MapOp::Add, DType::UInt8, {{250, 1}, {10, 2}}, {4, 3});
    expectMap(trial, MapOp::Multiply, DType::Int64, {{0x1p62}, {4}}, {0});
    expectMap(trial, MapOp::Power, DType::Int32, {{2, -3, 0, 2, -1}, {10, 3, 0, -1, -3}}, {1024, -27, 1, 0, -1});
    expectMap(trial, MapOp::Abs, DType::Int16, {{-5, 5}}, {5, 5});
    expectMap(trial, MapOp::BitNot, DType::UInt8, {{0, 15}}, {255, 240});
    expectMap(trial, MapOp::BitNot, DType::Bool, {{0, 1}}, {1, 0});
    expectMap(trial, MapOp::Add, DType::Bool, {{0, 1, 1}, {0, 0, 1}}, {0, 1, 1});
    expectMap(trial, MapOp::Sign, DType::Int64, {{-5, 0, 5}}, {-1, 0, 1});
    expectMap(trial, MapOp::Relu, DType::Int64, {{-5, 0, 5}}, {0, 0, 5});
    const std::vector<Values> masks = {{0, 0, 1, 1}, {0, 1, 0, 1}};
    for (const MapOp differs : {MapOp::BitXor, MapOp::LogicalXor, MapOp::NotEqual}) {
        expectMap(trial, differs, DType::Bool, masks, {0, 1, 1, 0});
    }
    expectMap(trial, MapOp::Equal, DType::Bool, masks, {1, 0, 0, 1});
    const std::vector<Values> pair = {{12, -3}, {10, 6}};
    expectMap(trial, MapOp::BitAnd, DType::Int64, pair, {8, 4});
    expectMap(trial, MapOp::BitOr, DType::Int64, pair, {14, -1});
    expectMap(trial, MapOp::BitXor, DType::Int64, pair, {6, -5});
    expectMap(trial, MapOp::ShiftLeft, DType::Int64, {{1, -9, 1}, {4, 2, 64}}, {16, -36, 0});
    expectMap(trial, MapOp::ShiftRight, DType::Int64, {{12, -9, -9}, {2, 1, 99}}, {3, -5, -1});
    trial.expectError("RuntimeError", [&] { expectMap(trial, MapOp::BitAnd, DType::Float32, pair, {}); });
}

void comparesAndCarriesNan(Trial& trial) {
    const std::vector<Values> pair = {{1, 2, 3, nan, 0}, {2, 2, 2, 2, nan}};
    for (const DType dtype : {DType::BFloat16, DType::Float32, DType::Float64}) {
        expectMap(trial, MapOp::Equal, dtype, pair, {0, 1, 0, 0, 0});
        expectMap(trial, MapOp::NotEqual, dtype, pair, {1, 0, 1, 1, 1});
        expectMap(trial, MapOp::Less, dtype, pair, {1, 0, 0, 0, 0});
        expectMap(trial, MapOp::LessEqual, dtype, pair, {1, 1, 0, 0, 0});
        expectMap(trial, MapOp::Greater, dtype, pair, {0, 0, 1, 0, 0});
        expectMap(trial, MapOp::GreaterEqual, dtype, pair, {0, 1, 1, 0, 0});
        expectMap(trial, MapOp::LogicalAnd, dtype, pair, {1, 1, 1, 1, 0});
        expectMap(trial, MapOp::LogicalOr, dtype, pair, {1, 1, 1, 1, 1});
        expectMap(trial, MapOp::LogicalXor, dtype, pair, {0, 0, 0, 0, 1});
        expectMap(trial, MapOp::Maximum, dtype, pair, {2, 2, 3, nan, nan});
        expectMap(trial, MapOp::Minimum, dtype, pair, {1, 2, 2, nan, nan});
        expectMap(trial, MapOp::Clamp, dtype, {{-5, 1, 9, nan}, Values(4, 0), Values(4, 4)}, {0, 1, 4, nan});
        expectMap(trial, MapOp::Clamp, dtype, {{1, 1, 1, 7}, {nan, 0, 3, -infinity}, {4, nan, 2, infinity}},
                  {nan, nan, 2, 7});
        expectMap(trial, MapOp::IsNan, dtype, {{1, nan, -infinity}}, {0, 1, 0});
        expectMap(trial, MapOp::IsInf, dtype, {{1, nan, -infinity}}, {0, 0, 1});
        expectMap(trial, MapOp::IsFinite, dtype, {{1, nan, -infinity}}, {1, 0, 0});
    }
}

void combinesTwoFloats(Trial& trial) {
    const std::vector<Values> pair = {{3, -1}, {4, -1}};
    for (const DType dtype : {DType::Float32, DType::Float64}) {
        expectMap(trial, MapOp::Divide, dtype, pair, {0.75, 1});
        expectMap(trial, MapOp::Power, dtype, pair, {81, -1}, 1e-6);
        expectMap(trial, MapOp::Atan2, dtype, pair, {atan(0.75), -0.75 * std::numbers::pi}, 1e-6);
        expectMap(trial, MapOp::Hypot, dtype, pair, {5, sqrt(2)}, 1e-6);
        expectMap(trial, MapOp::CopySign, dtype, {{3, 3}, {-1, 1}}, {-3, 3});
        expectMap(trial, MapOp::LogAddExp, dtype, pair, {log(exp(3) + exp(4)), log(2) - 1}, 1e-6);
        expectMap(trial, MapOp::ReluGradient, dtype, {{5, 5, 5}, {1, 0, -1}}, {5, 0, 0});
        expectMap(trial, MapOp::Leak, dtype, {{8, 8, 8}, {1, 0, -1}, Values(3, 0.25)}, {8, 2, 2});
        expectMap(trial, MapOp::SigmoidGradient, dtype, {{8}, {0.25}}, {1.5});
        expectMap(trial, MapOp::TanhGradient, dtype, {{8}, {0.5}}, {6});
    }
}

void worksOnComplexNumbers(Trial& trial) {
    for (const DType dtype : {DType::Complex64, DType::Complex128}) {
        expectMap(trial, MapOp::Multiply, dtype, {{1, 2}, {3, 4}}, {-5, 10});
        expectMap(trial, MapOp::Divide, dtype, {{-5, 10}, {3, 4}}, {1, 2}, 1e-7);
        expectMap(trial, MapOp::Power, dtype, {{0, 1}, {2, 0}}, {-1, 0});
        expectMap(trial, MapOp::Power, dtype, {{0, 1}, {0, 1}}, {exp(-std::numbers::pi / 2), 0}, 1e-7);
        expectMap(trial, MapOp::Abs, dtype, {{3, 4}}, {5, 0}, 1e-7);
        expectMap(trial, MapOp::Conjugate, dtype, {{3, 4}}, {3, -4});
        expectMap(trial, MapOp::Imaginary, dtype, {{3, 4}}, {4, 0});
        expectMap(trial, MapOp::Sqrt, dtype, {{-4, 0}}, {0, 2}, 1e-7);
        expectMap(trial, MapOp::Exp, dtype, {{0, 1}}, {cos(1), sin(1)}, 1e-7);
        expectMap(trial, MapOp::MakeComplex, dtype, {{1, 0}, {2, 0}}, {1, 2});
        expectMap(trial, MapOp::Equal, dtype, {{1, 2, 1, 2}, {1, 2, 1, 3}}, {1, 0});
        trial.expectError("RuntimeError", [&] { expectMap(trial, MapOp::Less, dtype, {{1, 2}, {3, 4}}, {}); });
    }
}

void stepsAdam(Trial& trial) {
    for (const auto& [dtype, tolerance] :
         {std::pair{DType::Float32, 1e-6}, {DType::Float64, 1e-14}, {DType::Float16, 4e-3}}) {
        for (const Index count : edgeLengths) {
            Values weights = trial.reals(count, -1, 1), means = trial.reals(count, -1, 1),
                   squares = trial.reals(count, 0.1, 1);
            const Values gradients = trial.reals(count, -1, 1);
            const Array weight = trial.vector(dtype, weights), mean = trial.vector(dtype, means),
                        square = trial.vector(dtype, squares);
            trial.run(backend::AdamStep{dtype, count, weight.first, trial.vector(dtype, gradients).first, mean.first,
                                        square.first, 0.9, 0.99, 1e-3, 0.1, 2, 0.5, 0.75});
            for (Index index = 0; index < count; ++index) {
                const double gradient = gradients[index] + 0.5 * weights[index];
                means[index] = 0.9 * means[index] + 0.1 * gradient;
                squares[index] = 0.99 * squares[index] + 0.01 * gradient * gradient;
                weights[index] = 0.75 * weights[index] - 0.1 * means[index] / (2 * sqrt(squares[index]) + 1e-3);
            }
            trial.expect(weight, weights, tolerance);
            trial.expect(mean, means, tolerance);
            trial.expect(square, squares, tolerance);
        }
    }
}

void reportsLackOfMemory(Trial& trial) {
    trial.expectError("MemoryError", [&] { trial.backend().allocate(std::size_t{1} << 60); });
    trial.expect(trial.vector(DType::Int8, {1, 2}), {1, 2});
}

} // namespace

std::vector<Case> pointwiseCases() {
    return {SUITE_CASE(castsBetweenAllDTypes),        SUITE_CASE(castsRoundTruncateAndWrap),
            SUITE_CASE(mapsEveryLengthAndOrder),      SUITE_CASE(copiesAtTheHighestRank),
            SUITE_CASE(fillsAMillionElements),        SUITE_CASE(takesImmediates),
            SUITE_CASE(followsTheMathsLibrary),       SUITE_CASE(isExactAtTheEdges),
            SUITE_CASE(dividesAsPythonDoes),          SUITE_CASE(worksOnIntegersAndBits),
            SUITE_CASE(comparesAndCarriesNan),        SUITE_CASE(combinesTwoFloats),
            SUITE_CASE(worksOnComplexNumbers),        SUITE_CASE(stepsAdam),
            SUITE_CASE(reportsLackOfMemory),          SUITE_CASE(broadcastsAlongAnyAxis),
            SUITE_CASE(narrowDTypesRoundAsWideOnes),  SUITE_CASE(followsTheActivations),
            SUITE_CASE(mapsAgainstATransposedOperand)};
}

} // namespace td::suite
