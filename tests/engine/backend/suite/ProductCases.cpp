#include "tests/engine/backend/suite/Trial.h"

#include <fmt/core.h>

namespace td::suite {
namespace {

using backend::Matmul;

struct ProductShape {
    Index rows, depth, columns;
};

// Two matrices on the left meet one on the right; `biased` adds a row.
void expectProduct(Trial& trial, DType dtype, ProductShape shape, Order leftOrder, Order rightOrder, bool biased) {
    const auto [rows, depth, columns] = shape;
    const int limit = sizeOf(dtype) > 2 ? 9 : 2;
    const Values left = trial.integers(2 * rows * depth, -limit, limit),
                 right = trial.integers(depth * columns, -limit, limit);
    const Values bias = trial.integers(columns, biased ? -9 : 0, biased ? 9 : 0);
    Values expected;
    for (Index row = 0; row < 2 * rows; ++row) {
        for (Index column = 0; column < columns; ++column) {
            double sum = bias[column];
            for (Index step = 0; step < depth; ++step) {
                sum += left[row * depth + step] * right[step * columns + column];
            }
            expected.push_back(sum);
        }
    }
    const Array out = trial.blank(dtype, {2, rows, columns}), row = trial.vector(dtype, bias);
    trial.context =
        fmt::format("depth {}, orders {} and {}", depth, static_cast<int>(leftOrder), static_cast<int>(rightOrder));
    trial.run(Matmul{out, trial.array(dtype, {2, rows, depth}, left, leftOrder),
                     trial.array(dtype, {depth, columns}, right, rightOrder), biased ? row.view() : backend::View{}});
    trial.expect(out, expected);
}

void multipliesEveryShapeAndOrder(Trial& trial) {
    const ProductShape shapes[] = {{0, 3, 2},   {2, 0, 3},     {2, 3, 0},   {1, 1, 1},   {3, 3, 3},
                                   {1, 300, 1}, {1, 70, 33},   {33, 70, 1}, {5, 17, 15}, {6, 16, 16},
                                   {7, 15, 17}, {20, 257, 35}, {17, 1, 40}, {2, 37, 290}};
    for (const ProductShape shape : shapes) {
        for (const Order left : allOrders) {
            for (const Order right : allOrders) {
                expectProduct(trial, DType::Float32, shape, left, right, left == right);
                expectProduct(trial, DType::Float64, shape, left, right, left != right);
            }
        }
    }
}

void multipliesAcrossBlocks(Trial& trial) {
    expectProduct(trial, DType::Float32, {520, 9, 270}, Order::Dense, Order::Dense, true);
    expectProduct(trial, DType::Float32, {65, 520, 130}, Order::Dense, Order::Transposed, false);
    expectProduct(trial, DType::Float64, {130, 260, 9}, Order::Transposed, Order::Dense, false);
    expectProduct(trial, DType::Float32, {105, 70, 40}, Order::Transposed, Order::Transposed, true);
    expectProduct(trial, DType::Float32, {13, 2101, 37}, Order::Transposed, Order::Dense, true); // in parts by depth
}

void multipliesInTilesOfEverySize(Trial& trial) {
    for (Index columns = 2; columns <= 84; columns += columns < 34 ? 1 : 5) {
        for (const Index rows : {2 + columns % 5, 7 + columns % 7}) {
            expectProduct(trial, DType::Float32, {rows, 19, columns}, Order::Dense, Order::Dense, rows % 2);
            expectProduct(trial, DType::Float64, {rows, 19, columns}, Order::Dense, Order::Transposed, rows % 3);
        }
    }
}

// With rounding in play, this case's digest shows any change in the order of the sums.
void multipliesWithinRounding(Trial& trial) {
    const Index rows = 50, depth = 600, columns = 70;
    const Values left = trial.reals(rows * depth, 0, 1), right = trial.reals(depth * columns, 0, 1);
    Values expected(rows * columns);
    for (Index position = 0; position < rows * columns; ++position) {
        for (Index step = 0; step < depth; ++step) {
            expected[position] += left[position / columns * depth + step] * right[step * columns + position % columns];
        }
    }
    const Array out = trial.blank(DType::Float32, {rows, columns});
    trial.run(Matmul{out, trial.array(DType::Float32, {rows, depth}, left, Order::Transposed),
                     trial.array(DType::Float32, {depth, columns}, right)});
    trial.expect(out, expected, 3e-6);
}

void multipliesInEveryDType(Trial& trial) {
    for (const DType dtype : {DType::Int8, DType::Int16, DType::Int32, DType::Int64, DType::Float16, DType::BFloat16}) {
        expectProduct(trial, dtype, {9, 20, 7}, Order::Transposed, Order::Reversed, true);
        expectProduct(trial, dtype, {2, 3, 2}, Order::Dense, Order::Dense, false);
    }
    for (const DType dtype : {DType::Complex64, DType::Complex128}) {
        Values left, right, expected;
        for (int element = 0; element < 64; ++element) {
            left.insert(left.end(), {1, 2});
            right.insert(right.end(), {3, 4});
            expected.insert(expected.end(), {8 * -5, 8 * 10});
        }
        const Array out = trial.blank(dtype, {8, 8});
        trial.run(Matmul{out, trial.array(dtype, {8, 8}, left), trial.array(dtype, {8, 8}, right)});
        trial.expect(out, expected);
    }
}

void broadcastsBatches(Trial& trial) {
    const Array left = trial.array(DType::Float32, {2, 1, 1, 2}, {1, 2, 3, 4});
    const Array right = trial.array(DType::Float32, {3, 2, 1}, {1, 0, 0, 1, nan, 1}),
                out = trial.blank(DType::Float32, {2, 3, 1, 1});
    trial.run(Matmul{out, left, right});
    trial.expect(out, {1, 2, nan, 3, 4, nan});
}

double normOf(const double* left, const double* right, Index depth, double p) {
    double total = 0;
    for (Index step = 0; step < depth; ++step) {
        const double size = std::abs(left[step] - right[step]);
        total = p == infinity ? std::max(total, size) : total + (p == 0 ? size != 0 : std::pow(size, p));
    }
    return p == 0 || p == infinity ? total : std::pow(total, 1 / p);
}

void measuresDistances(Trial& trial) {
    const ProductShape shapes[] = {{0, 3, 2},    {2, 0, 3},    {1, 1, 1},    {4, 9, 5},    {49, 17, 50},
                                   {65, 3, 63},  {64, 2, 65},  {16, 16, 16}, {17, 33, 15}, {2, 4100, 1},
                                   {258, 2, 33}, {3, 128, 70}, {5, 129, 33}};
    for (const auto [rows, depth, columns] : shapes) {
        for (const double p : {0.0, 1.0, 2.0, 3.0, infinity}) {
            const Values left = trial.reals(2 * rows * depth, -1, 1), right = trial.reals(columns * depth, -1, 1);
            Values expected;
            for (Index position = 0; position < 2 * rows * columns; ++position) {
                expected.push_back(normOf(left.data() + position / columns * depth,
                                          right.data() + position % columns * depth, depth, p));
            }
            for (const DType dtype : {DType::Float32, DType::Float64}) {
                const Array out = trial.blank(dtype, {2, rows, columns});
                trial.run(backend::Distance{out, trial.array(dtype, {2, rows, depth}, left, allOrders[rows % 4]),
                                            trial.array(dtype, {columns, depth}, right), p});
                trial.expect(out, expected, dtype == DType::Float32 ? 3e-6 : 1e-13);
            }
        }
    }
    const Array out = trial.blank(DType::Float16, {2, 1});
    trial.run(backend::Distance{out, trial.array(DType::Float16, {2, 2}, {3, 4, nan, 0}),
                                trial.array(DType::Float16, {1, 2}, {0, 0}), 2});
    trial.expect(out, {5, nan});
}

} // namespace

std::vector<Case> productCases() {
    return {SUITE_CASE(multipliesEveryShapeAndOrder),
            SUITE_CASE(multipliesAcrossBlocks),
            SUITE_CASE(multipliesInTilesOfEverySize),
            SUITE_CASE(multipliesWithinRounding),
            SUITE_CASE(multipliesInEveryDType),
            SUITE_CASE(broadcastsBatches),
            SUITE_CASE(measuresDistances)};
}

} // namespace td::suite
