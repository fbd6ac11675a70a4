#include "tests/engine/backend/suite/Trial.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace td::suite {
namespace {

using backend::Reduce;
using backend::ReduceOp;
using backend::ScanOp;

// The values that make each output, in row-major order.
std::vector<Values> groupsOf(const Values& values, const Sizes& sizes, std::uint32_t axes) {
    Index outputs = 1;
    for (std::size_t axis = 0; axis < sizes.size(); ++axis) {
        outputs *= axes >> axis & 1 ? 1 : sizes[axis];
    }
    std::vector<Values> groups(outputs);
    for (Index position = 0; position < std::ssize(values); ++position) {
        Index output = 0, scale = 1, rest = position;
        for (std::size_t axis = sizes.size(); axis-- > 0; rest /= sizes[axis]) {
            if (!(axes >> axis & 1)) {
                output += rest % sizes[axis] * scale;
                scale *= sizes[axis];
            }
        }
        groups[output].push_back(values[position]);
    }
    return groups;
}

double reductionOf(ReduceOp op, const Values& group) {
    const double sum = std::accumulate(group.begin(), group.end(), 0.0);
    const auto zeros = std::count(group.begin(), group.end(), 0.0);
    switch (op) {
    case ReduceOp::Sum: return sum;
    case ReduceOp::Mean: return sum / static_cast<double>(group.size());
    case ReduceOp::Product: return std::accumulate(group.begin(), group.end(), 1.0, std::multiplies());
    case ReduceOp::Any: return zeros < std::ssize(group);
    case ReduceOp::All: return zeros == 0;
    default: break;
    }
    auto winner = std::find_if(group.begin(), group.end(), [](double value) { return std::isnan(value); });
    if (winner == group.end()) {
        const bool lowest = op == ReduceOp::Min || op == ReduceOp::ArgMin;
        winner = lowest ? std::min_element(group.begin(), group.end()) : std::max_element(group.begin(), group.end());
    }
    return op == ReduceOp::Min || op == ReduceOp::Max ? *winner : static_cast<double>(winner - group.begin());
}

void expectReductions(Trial& trial, std::initializer_list<ReduceOp> ops, const Array& input, const Values& values,
                      std::uint32_t axes, double tolerance = 0, Where where = Where::current()) {
    const std::vector<Values> groups = groupsOf(values, input.sizes, axes);
    for (const ReduceOp op : ops) {
        Values expected;
        for (const Values& group : groups) {
            expected.push_back(reductionOf(op, group));
        }
        const DType dtype = op >= ReduceOp::Any ? DType::Bool : op >= ReduceOp::ArgMin ? DType::Int64 : input.dtype;
        const Array out = trial.blank(dtype, {std::ssize(groups)});
        trial.context =
            fmt::format("ReduceOp {} over axes {:b} of {} values", static_cast<int>(op), axes, values.size());
        trial.run(Reduce{op, out, input, axes});
        trial.expect(out, expected, tolerance, where);
    }
}

void reducesEverySetOfAxes(Trial& trial) {
    using enum ReduceOp;
    for (const DType dtype : {DType::Int32, DType::Float32, DType::Float64}) {
        for (const Order order : allOrders) {
            const Values values = trial.integers(3 * 70 * 9, -20, 20);
            const Array input = trial.array(dtype, {3, 70, 9}, values, order);
            for (std::uint32_t axes = 0; axes < 8; ++axes) {
                expectReductions(trial, {Sum, Min, Max, ArgMin, ArgMax, Any, All}, input, values, axes);
            }
        }
    }
    const Values small = {1, 2, 3, -4, 5, 0.5};
    expectReductions(trial, {Product, Mean}, trial.array(DType::Float16, {2, 3}, small), small, 0b10);
    expectReductions(trial, {Sum, Max, ArgMax}, trial.array(DType::Float32, {}, {4}), {4}, 0);
}

void reducesEveryLength(Trial& trial) {
    using enum ReduceOp;
    for (const Index length : edgeLengths) {
        const Values values = trial.integers(9 * length, -500, 500);
        const Array input = trial.array(DType::Float32, {9, length}, values);
        expectReductions(trial, {Sum, Mean, Any, All}, input, values, 0b10, 1e-7);
        expectReductions(trial, {Sum, ArgMin}, input, values, 0b01);
        if (length > 0) {
            expectReductions(trial, {Max, ArgMax, ArgMin}, input, values, 0b10);
        }
    }
}

void reducesShortRowsAndSlices(Trial& trial) {
    using enum ReduceOp;
    for (const Index length : {2, 5, 15, 16, 17, 31, 32, 33, 65, 100}) {
        const Values values = trial.reals(2 * 71 * length, 0, 1);
        for (const DType dtype : {DType::Float32, DType::Float64}) {
            for (const std::uint32_t axes : {0b010, 0b100, 0b101}) {
                expectReductions(trial, {Sum, Max, ArgMax, ArgMin}, trial.array(dtype, {2, 71, length}, values), values,
                                 axes, 3e-7);
            }
        }
    }
}

void reducesInParts(Trial& trial) {
    const Values values = trial.reals(300'000, 0, 1);
    for (const Sizes& sizes : {Sizes{1, 300'000}, Sizes{20'000, 15}, Sizes{200, 1500}}) {
        const Array input = trial.array(DType::Float32, sizes, values);
        for (const std::uint32_t axes : {0b01, 0b10}) {
            expectReductions(trial, {ReduceOp::Mean, ReduceOp::ArgMax}, input, values, axes, 2e-7);
        }
    }
}

void nanAndTheFirstOfEqualsWin(Trial& trial) {
    using enum ReduceOp;
    for (const double filler : {1.0, -infinity, infinity}) {
        Values values(12 * 300, filler);
        values[45] = values[46] = values[899] = values[1200] = values[1500] = nan;
        values[2000] = values[2001] = -filler;
        for (const DType dtype : {DType::Float32, DType::Float64}) {
            for (const std::uint32_t axes : {0b01, 0b10, 0b11}) {
                expectReductions(trial, {Min, Max, ArgMin, ArgMax, Sum}, trial.array(dtype, {12, 300}, values), values,
                                 axes);
            }
        }
    }
}

void sumsTenMillionFloatsAccurately(Trial& trial) {
    const Array tenths = trial.vector(DType::Float32, Values(1000, 0.1));
    const Index sizes[] = {10'000, 1000}, strides[] = {0, 1};
    const backend::View repeated{tenths.first, DType::Float32, 2, sizes, strides};
    const Array total = trial.blank(DType::Float32, {1}), columns = trial.blank(DType::Float32, {1000});
    trial.run(Reduce{ReduceOp::Sum, total, repeated, 0b11});
    trial.expect(total, {1e6}, 5e-7);
    trial.run(Reduce{ReduceOp::Sum, columns, repeated, 0b01});
    trial.expect(columns, Values(1000, 1000), 5e-7);
}

void reducesIntoOtherDTypes(Trial& trial) {
    const auto reduce = [&](ReduceOp op, DType from, const Values& values, DType to) {
        const Array out = trial.blank(to, {});
        trial.run(Reduce{op, out, trial.vector(from, values), 1});
        return out;
    };
    trial.expect(reduce(ReduceOp::Sum, DType::Bool, {1, 0, 1}, DType::Int64), {2});
    trial.expect(reduce(ReduceOp::Mean, DType::UInt8, {255, 254}, DType::Float64), {254.5});
    trial.expect(reduce(ReduceOp::Mean, DType::Float16, {60000, 60000}, DType::Float16), {60000});
    trial.expect(reduce(ReduceOp::Product, DType::Complex64, {1, 2, 3, 4}, DType::Complex64), {-5, 10});
    trial.expect(reduce(ReduceOp::Product, DType::Int64, {}, DType::Int64), {1});
    trial.expectError("RuntimeError", [&] { reduce(ReduceOp::Max, DType::Complex64, {1, 2}, DType::Complex64); });
}

void reducesBytesAndLongProducts(Trial& trial) {
    using enum ReduceOp;
    for (const DType dtype : {DType::Bool, DType::UInt8}) {
        Values values = trial.integers(300 * 270, dtype == DType::Bool ? 1 : 250, dtype == DType::Bool ? 1 : 255);
        std::fill_n(values.begin() + 540, 271, 0);
        const Array input = trial.array(dtype, {300, 270}, values);
        for (const std::uint32_t axes : {0b01, 0b10, 0b11}) {
            expectReductions(trial, {Min, Max, Any, All}, input, values, axes);
            Values sums;
            for (const Values& group : groupsOf(values, input.sizes, axes)) {
                sums.push_back(reductionOf(Sum, group));
            }
            const Array out = trial.blank(DType::Int64, {std::ssize(sums)});
            trial.run(Reduce{Sum, out, input, axes});
            trial.expect(out, sums);
        }
    }
    const Values factors = trial.reals(3 * 333, 0.9, 1.1);
    for (const DType dtype : {DType::Float32, DType::Float64}) {
        expectReductions(trial, {Product}, trial.array(dtype, {3, 333}, factors), factors, 0b10, 2e-7);
    }
    // Longer rows may be multiplied in float32. A thousand roundings of up to 6e-8 add up like a random walk.
    const Values more = trial.reals(3 * 1001, 0.9, 1.1);
    expectReductions(trial, {Product}, trial.array(DType::Float32, {3, 1001}, more), more, 0b10, 4e-6);
}

// Long and short lines, side by side or one after another.
void scansAndTakesSoftmaxInAnyShape(Trial& trial) {
    for (const Sizes& sizes :
         {Sizes{70, 10, 1}, {35, 150, 1}, {1, 9000, 1}, {1, 70, 1100}, {3, 300, 5}, {1, 12001, 3}}) {
        const Values values = trial.integers(countOf(sizes), -5, 5);
        const std::vector<Values> lines = groupsOf(values, sizes, 0b010);
        Values sums(values.size()), shares = sums, logarithms = sums;
        for (Index line = 0; line < std::ssize(lines); ++line) {
            const double total = std::accumulate(lines[line].begin(), lines[line].end(), 0.0,
                                                 [](double sum, double value) { return sum + exp(value); });
            double running = 0;
            for (Index step = 0; step < sizes[1]; ++step) {
                const Index at = (line / sizes[2] * sizes[1] + step) * sizes[2] + line % sizes[2];
                sums[at] = running += values[at];
                shares[at] = exp(values[at]) / total;
                logarithms[at] = values[at] - log(total);
            }
        }
        const Array input = trial.array(DType::Float32, sizes, values), out = trial.blank(DType::Float32, sizes);
        trial.run(backend::Scan{ScanOp::Sum, out, input, 1});
        trial.expect(out, sums);
        trial.run(backend::Softmax{out, input, 1});
        trial.expect(out, shares, 3e-7);
        trial.run(backend::Softmax{out, input, 1, true});
        trial.expect(out, logarithms, 1e-6);
    }
}

// Lays lines along the middle axis of a 2 x length x 3 array.
Values interleaved(const std::vector<Values>& lines) {
    Values values;
    for (std::size_t position = 0; position < 6 * lines[0].size(); ++position) {
        values.push_back(lines[position / (3 * lines[0].size()) * 3 + position % 3][position / 3 % lines[0].size()]);
    }
    return values;
}

void scansAlongAnAxis(Trial& trial) {
    for (const Index length : edgeLengths) {
        const Values values = trial.integers(6 * length, -99, 99);
        std::vector<Values> sums = groupsOf(values, {2, length, 3}, 0b010), highs = sums;
        for (std::size_t line = 0; line < 6; ++line) {
            std::partial_sum(sums[line].begin(), sums[line].end(), sums[line].begin());
            std::partial_sum(highs[line].begin(), highs[line].end(), highs[line].begin(),
                             [](double a, double b) { return std::max(a, b); });
        }
        const Array input = trial.array(DType::Int8, {2, length, 3}, values, allOrders[length % 4]);
        const Array out = trial.blank(length % 2 ? DType::Int64 : DType::Float32, input.sizes);
        trial.run(backend::Scan{ScanOp::Sum, out, input, 1});
        trial.expect(out, interleaved(sums));
        trial.run(backend::Scan{ScanOp::Max, out, input, 1});
        trial.expect(out, interleaved(highs));
    }
    const Array input = trial.vector(DType::Float64, {2, -3, nan, 4}), out = trial.blank(DType::Float64, {4});
    trial.run(backend::Scan{ScanOp::Product, out, input, 0});
    trial.expect(out, {2, -6, nan, nan});
    trial.run(backend::Scan{ScanOp::Min, out, input, 0});
    trial.expect(out, {2, -3, nan, nan});
}

void takesSoftmaxWithoutOverflow(Trial& trial) {
    for (const Index length : {0, 1, 10, 257, 1025}) {
        for (const bool logarithm : {false, true}) {
            const Values values = trial.reals(6 * length, 995, 1000);
            std::vector<Values> lines = groupsOf(values, {2, length, 3}, 0b010);
            for (Values& line : lines) {
                const double sum = std::accumulate(line.begin(), line.end(), 0.0,
                                                   [](double total, double x) { return total + exp(x - 1000); });
                for (double& value : line) {
                    value = logarithm ? value - 1000 - log(sum) : exp(value - 1000) / sum;
                }
            }
            const Array out = trial.blank(logarithm ? DType::Float32 : DType::Float64, {2, length, 3});
            trial.run(
                backend::Softmax{out, trial.array(out.dtype, out.sizes, values, Order::Transposed), 1, logarithm});
            trial.expect(out, interleaved(lines), logarithm ? 1e-6 : 1e-14);
        }
    }
    const Array out = trial.blank(DType::Float32, {2, 3});
    trial.run(backend::Softmax{out, trial.array(DType::Float32, {2, 3}, {0, -infinity, 0, 1, nan, 2}), 1});
    trial.expect(out, {0.5, 0, 0.5, nan, nan, nan});
}

void expectSorted(Trial& trial, const Array& input, const Values& values, bool descending) {
    std::vector<Values> lines = groupsOf(values, input.sizes, 0b010), orders;
    for (Values& line : lines) {
        const Values unsorted = line;
        Values& order = orders.emplace_back(line.size());
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(), [&](double first, double second) {
            const double a = unsorted[static_cast<Index>(descending ? second : first)];
            const double b = unsorted[static_cast<Index>(descending ? first : second)];
            return a < b || (std::isnan(b) && !std::isnan(a));
        });
        std::transform(order.begin(), order.end(), line.begin(),
                       [&](double index) { return unsorted[static_cast<Index>(index)]; });
    }
    const Array sorted = trial.blank(input.dtype, input.sizes), indices = trial.blank(DType::Int64, input.sizes);
    trial.run(backend::Sort{sorted.first, indices.indices(), input, 1, descending});
    trial.expect(sorted, lines.size() == 1 ? lines[0] : interleaved(lines));
    trial.expect(indices, lines.size() == 1 ? orders[0] : interleaved(orders));
    const Index length = input.sizes[1];
    for (const auto& [first, count] :
         {std::pair<Index, Index>{0, 5}, {0, length / 8}, {length / 2, 1}, {length - 2, 2}}) {
        if (length < 8 || (length > 10'000 && count > 1)) {
            continue;
        }
        std::vector<Values> some;
        for (const Values& order : orders) {
            some.emplace_back(order.begin() + first, order.begin() + first + count);
        }
        const Array ranks = trial.blank(DType::Int64, {input.sizes[0], count, input.sizes[2]});
        trial.run(backend::Sort{nullptr, ranks.indices(), input, 1, descending, first, count});
        trial.expect(ranks, some.size() == 1 ? some[0] : interleaved(some));
    }
}

void sortsStably(Trial& trial) {
    for (const DType dtype : {DType::Int8, DType::Float16, DType::Float32, DType::Float64}) {
        for (const Index length : {0, 1, 9, 16, 65, 128, 129, 256, 257, 2049}) {
            Values values = trial.integers(6 * length, -30, 30);
            const double specials[] = {nan, -0.0, infinity, -nan, -infinity};
            for (Index index = 0; isFloating(dtype) && index < 6 * length; index += 7) {
                values[index] = specials[index % 5];
            }
            const Array input = trial.array(dtype, {2, length, 3}, values, allOrders[length % 4]);
            expectSorted(trial, input, values, false);
            expectSorted(trial, input, values, true);
        }
    }
    const Values many = trial.reals(140'000, -1e3, 1e3);
    expectSorted(trial, trial.array(DType::Float32, {1, 140'000, 1}, many), many, false);
}

// Their keys have no room beside the positions, and most fall into one bucket.
void sortsNumbersThatDifferInTheirLastBits(Trial& trial) {
    for (const Index length : {20, 700, 9000}) {
        Values values = trial.integers(length, 0, 3000);
        std::ranges::transform(values, values.begin(), [](double value) { return 1 + value * 0x1p-52; });
        values[3] = -1e300;
        expectSorted(trial, trial.array(DType::Float64, {1, length, 1}, values), values, length == 700);
    }
}

void sortsIntegersOfAnyRange(Trial& trial) {
    for (const double step : {0.0, 1.0, 4099.0, 0x1p23, 0x1p23 + 1, 0x1p55}) {
        for (const Index length : {50, 3000}) {
            Values values = trial.integers(length, -256, 255);
            values[1] = -256;
            values[2] = step < 0x1p55 ? 256 : 255;
            std::ranges::transform(values, values.begin(), [step](double value) { return value * step; });
            for (const bool descending : {false, true}) {
                expectSorted(trial, trial.array(DType::Int64, {1, length, 1}, values), values, descending);
            }
        }
    }
}

void countsIntoBins(Trial& trial) {
    for (const Index length : {0, 1, 257, 1025, 140'000}) {
        Values values = trial.integers(length, -2, 18), even(4), uneven(3);
        for (const double value : values) {
            if (value >= 0 && value <= 16) {
                ++even[std::min<Index>(3, static_cast<Index>(value / 4))];
                ++uneven[(value >= 1) + (value >= 10)];
            }
        }
        values.insert(values.end(), {nan, infinity});
        const Array input =
            trial.array(length % 2 ? DType::Float64 : DType::Float32, {length + 2}, values, Order::Reversed);
        const Array four = trial.blank(DType::Int64, {4}), three = trial.blank(DType::Int64, {3});
        trial.run(backend::Histogram{four.indices(), 4, input, 0, 16});
        trial.expect(four, even);
        const Array edges = trial.vector(DType::Float64, {0, 1, 10, 16});
        trial.run(backend::Histogram{three.indices(), 3, input, 0, 16, static_cast<const double*>(edges.first)});
        trial.expect(three, uneven);
    }
    const Values labels = trial.integers(40'001, -3, 4);
    Values tally(5);
    for (const double label : labels) {
        tally[std::clamp<Index>(static_cast<Index>(label) + 2, 0, 4)] += label >= -2 && label <= 3;
    }
    const Array five = trial.blank(DType::Int64, {5});
    trial.run(backend::Histogram{five.indices(), 5, trial.vector(DType::Int32, labels), -2, 3});
    trial.expect(five, tally);
    Values centres(2000);
    std::iota(centres.begin(), centres.end(), 0.5);
    const Array many = trial.blank(DType::Int64, {2000});
    trial.run(backend::Histogram{many.indices(), 2000, trial.vector(DType::Float32, centres), 0, 2000});
    trial.expect(many, Values(2000, 1));
}

} // namespace

std::vector<Case> foldCases() {
    return {SUITE_CASE(reducesEverySetOfAxes),
            SUITE_CASE(reducesEveryLength),
            SUITE_CASE(reducesShortRowsAndSlices),
            SUITE_CASE(reducesInParts),
            SUITE_CASE(nanAndTheFirstOfEqualsWin),
            SUITE_CASE(sumsTenMillionFloatsAccurately),
            SUITE_CASE(reducesIntoOtherDTypes),
            SUITE_CASE(scansAlongAnAxis),
            SUITE_CASE(takesSoftmaxWithoutOverflow),
            SUITE_CASE(sortsStably),
            SUITE_CASE(sortsIntegersOfAnyRange),
            SUITE_CASE(countsIntoBins),
            SUITE_CASE(reducesBytesAndLongProducts),
            SUITE_CASE(scansAndTakesSoftmaxInAnyShape),
            SUITE_CASE(sortsNumbersThatDifferInTheirLastBits)};
}

} // namespace td::suite
