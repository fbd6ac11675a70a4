#include "engine/backend/VectorTable.h"

#include "engine/backend/Loader.h"
#include "engine/base/Memory.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace td::backend {
namespace {

using Pair = std::array<std::int64_t, 2>;

void copyCells(double* to, Pair toStrides, const double* from, Pair fromStrides, Pair sizes) {
    if (sizes[0] * sizes[1] > 256) {
        cpuBackend().run(Copy{{to, DType::Float64, 2, sizes.data(), toStrides.data()},
                              {const_cast<double*>(from), DType::Float64, 2, sizes.data(), fromStrides.data()}});
        return;
    }
    for (std::int64_t row = 0; row < sizes[0] && sizes[1] > 0; ++row) {
        for (std::int64_t column = 0; column < sizes[1]; ++column) {
            to[row * toStrides[0] + column * toStrides[1]] = from[row * fromStrides[0] + column * fromStrides[1]];
        }
    }
}

} // namespace

VectorTable::VectorTable(std::int64_t count, std::int64_t length)
    : vectors_{nullptr, count, length, (length + vectorPadding - 1) / vectorPadding * vectorPadding} {
    if (count == 0 || length == 0) {
        return;
    }
    // A decomposition holds a few such tables, and then its results.
    memory::require(count, 3 * vectors_.stride * sizeof(double));
    const std::size_t bytes = count * vectors_.stride * sizeof(double);
    memory_ = {static_cast<double*>(cpuBackend().allocate(bytes)), Release{bytes}};
    vectors_.data = memory_.get();
    std::fill_n(vectors_.data, count * vectors_.stride, 0.0);
}

void VectorTable::Release::operator()(double* data) const {
    cpuBackend().release(data, bytes);
}

VectorTable VectorTable::units(std::int64_t count, std::int64_t length) {
    VectorTable table(count, length);
    for (std::int64_t each = 0; each < count; ++each) {
        table[each][each] = 1;
    }
    return table;
}

VectorTable VectorTable::rowsOf(const Matrix& matrix) {
    VectorTable table(matrix.rows, matrix.columns);
    copyCells(table.vectors_.data, {table.vectors_.stride, 1}, matrix.values.data(), {matrix.columns, 1},
              {matrix.rows, matrix.columns});
    return table;
}

VectorTable VectorTable::columnsOf(const Matrix& matrix, std::int64_t spare) {
    VectorTable table(matrix.columns + spare, matrix.rows);
    table.takeColumns(matrix, 0);
    return table;
}

void VectorTable::takeColumns(const Matrix& matrix, std::int64_t first) {
    copyCells(vectors_.at(first), {1, vectors_.stride}, matrix.values.data(), {matrix.columns, 1},
              {matrix.rows, matrix.columns});
}

double VectorTable::normalise() {
    const std::span cells(vectors_.data, vectors_.count * vectors_.stride);
    // Without its sign, a double orders as its bits do, and NaN comes last.
    std::uint64_t highest = 0;
    for (const double cell : cells) {
        highest = std::max(highest, std::bit_cast<std::uint64_t>(cell) << 1);
    }
    const auto largest = std::bit_cast<double>(highest >> 1);
    if (largest == 0 || !std::isfinite(largest)) {
        return largest == 0 ? 1 : largest;
    }
    const double scale = std::scalbn(1.0, std::max(std::ilogb(largest), -1022)), factor = 1 / scale;
    for (double& cell : cells) {
        cell *= factor;
    }
    return scale;
}

Matrix VectorTable::asRows() const {
    Matrix matrix{count(), length(), std::vector<double>(count() * length())};
    copyCells(matrix.values.data(), {length(), 1}, vectors_.data, {vectors_.stride, 1}, {count(), length()});
    return matrix;
}

Matrix VectorTable::asColumns() const {
    Matrix matrix{length(), count(), std::vector<double>(count() * length())};
    copyCells(matrix.values.data(), {1, count()}, vectors_.data, {vectors_.stride, 1}, {count(), length()});
    return matrix;
}

} // namespace td::backend
