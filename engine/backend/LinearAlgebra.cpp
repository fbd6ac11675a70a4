#include "engine/backend/LinearAlgebra.h"

#include "engine/backend/BandSpectrum.h"
#include "engine/backend/EigenSigns.h"
#include "engine/backend/Loader.h"
#include "engine/base/Error.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace td::backend {
namespace {

double scaleOfFinite(VectorTable& table) {
    const double scale = table.normalise();
    if (!std::isfinite(scale)) {
        throw Error("RuntimeError", "cannot decompose a matrix that contains NaN or infinity.");
    }
    return scale;
}

double epsilonFor(VectorSigns signs) {
    return signs == VectorSigns::LapackSingle ? 0x1p-24 : 0x1p-53;
}

// A selection sort, which leaves equal values where LAPACK does.
std::vector<std::size_t> sortValues(std::vector<double>& values, bool falling) {
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    for (auto first = values.begin(); first != values.end(); ++first) {
        const auto next = falling ? std::max_element(first, values.end()) : std::min_element(first, values.end());
        std::swap(order[first - values.begin()], order[next - values.begin()]);
        std::iter_swap(first, next);
    }
    return order;
}

std::vector<double> scaled(std::vector<double> values, double scale) {
    std::ranges::for_each(values, [scale](double& value) { value *= scale; });
    return values;
}

// Owns the mirrors that a condensation makes.
class Reflections {
public:
    Reflections(VectorTable normals, std::int64_t count, std::int64_t skipped)
        : normals_(std::move(normals)), factors_(count), skipped_(skipped) {}

    Mirrors mirrors() { return {normals_.vectors(), factors_.data(), std::ssize(factors_), skipped_}; }

    // Makes one mirror for each of the triangle's rows.
    Matrix triangle() {
        const std::int64_t rows = std::ssize(factors_), columns = normals_.count();
        Matrix upper{rows, columns, std::vector<double>(rows * columns)};
        cpuBackend().run(Condensation{Condensation::Form::Triangle, mirrors(), {}, upper.values.data()});
        return upper;
    }

    VectorTable basis(std::int64_t count) {
        VectorTable result = VectorTable::units(count, normals_.length());
        cpuBackend().run(Reflection{result.vectors(), mirrors(), true});
        return result;
    }

    // Vectors of the simpler form, in this order if there is one, as those of the matrix. Further ones complete them to
    // a basis.
    VectorTable restore(const VectorTable& vectors, std::span<const std::size_t> order, std::int64_t count) {
        VectorTable result = VectorTable::units(count, normals_.length());
        for (std::int64_t each = 0; each < vectors.count(); ++each) {
            std::ranges::copy(vectors[order.empty() ? each : order[each]], result[each].begin());
        }
        cpuBackend().run(Reflection{result.vectors(), mirrors()});
        return result;
    }

private:
    VectorTable normals_;
    std::vector<double> factors_;
    std::int64_t skipped_;
};

Band emptyBand(std::int64_t size) {
    return {std::vector<double>(size), std::vector<double>(size - 1)};
}

// Of a matrix that is no wider than tall, and not empty.
struct Bidiagonal {
    explicit Bidiagonal(VectorTable columns)
        : size(columns.count()), left(std::move(columns), size, 0), right(VectorTable(size - 1, size), size - 1, 1),
          band(emptyBand(size)) {
        cpuBackend().run(Condensation{Condensation::Form::Bidiagonal, left.mirrors(), right.mirrors(),
                                      band.diagonal.data(), band.beside.data()});
    }

    std::int64_t size;
    Reflections left;
    Reflections right;
    Band band;
};

// Of a symmetric matrix that is not empty.
struct Tridiagonal {
    explicit Tridiagonal(VectorTable columns)
        : band(emptyBand(columns.count())), reflections(std::move(columns), std::ssize(band.beside), 1) {
        cpuBackend().run(Condensation{
            Condensation::Form::Tridiagonal, reflections.mirrors(), {}, band.diagonal.data(), band.beside.data()});
    }

    Band band;
    Reflections reflections;
};

VectorTable symmetricColumnsOf(const Matrix& matrix) {
    VectorTable columns = VectorTable::columnsOf(matrix);
    for (std::int64_t each = 0; each < matrix.rows; ++each) {
        std::copy_n(&matrix.values[each * matrix.columns], each, columns[each].begin());
    }
    return columns;
}

// The columns of the matrix, or of its transpose if that is the taller.
VectorTable longVectorsOf(const Matrix& matrix) {
    return matrix.rows < matrix.columns ? VectorTable::rowsOf(matrix) : VectorTable::columnsOf(matrix);
}

// With `transposed`, the matrix stands for its transpose.
BandSpectrum partsThroughBand(VectorTable columns, std::int64_t leftCount, bool transposed, double epsilon) {
    Bidiagonal form(std::move(columns));
    BandSpectrum parts = dividedSingularSpectrum(std::move(form.band), transposed, epsilon);
    if (transposed) {
        std::swap(parts.left, parts.right);
    }
    const std::vector<std::size_t> order = sortValues(parts.values, true);
    parts.left = form.left.restore(parts.left, order, leftCount);
    parts.right = form.right.restore(parts.right, order, form.size);
    return parts;
}

// LAPACK takes a matrix that is far from square through its triangular factor, and Jacobi's method always does.
BandSpectrum partsOfTall(VectorTable columns, std::int64_t leftCount, bool isWide, VectorSigns signs) {
    const std::int64_t size = columns.count();
    const bool byJacobi = signs == VectorSigns::Eigen && size < smallestDividedSvd;
    if (size > 0 && !byJacobi && columns.length() < (isWide ? size * 20 : size * 3 / 2)) {
        return partsThroughBand(std::move(columns), leftCount, isWide, epsilonFor(signs));
    }
    Reflections reflections(std::move(columns), size, 0);
    const Matrix upper = reflections.triangle();
    BandSpectrum parts;
    if (size > 0 && byJacobi) {
        const Svd square = jacobiSvd(upper);
        parts = {square.values, VectorTable::columnsOf(square.u), VectorTable::rowsOf(square.vTransposed)};
    } else if (size > 0) {
        parts = partsThroughBand(isWide ? VectorTable::rowsOf(upper) : VectorTable::columnsOf(upper), size, false,
                                 epsilonFor(signs));
        if (isWide) {
            std::swap(parts.left, parts.right);
        }
    }
    parts.left = reflections.restore(parts.left, {}, leftCount);
    return parts;
}

double sumOfSquares(const double* cells, std::int64_t count) {
    return std::transform_reduce(cells, cells + count, cells, 0.0);
}

// Divides the cells by a power of two if their squares would be out of range, and returns it.
double keepSquaresInRange(std::span<double> cells) {
    const double squares = sumOfSquares(cells.data(), std::ssize(cells));
    if (cells.empty() || (squares > 1e-200 && squares < 1e200)) {
        return 1;
    }
    const double largest = std::abs(std::ranges::max(cells, {}, [](double cell) { return std::abs(cell); }));
    const double scale = largest > 0 && std::isfinite(largest) ? std::scalbn(1.0, std::ilogb(largest)) : 1;
    std::ranges::for_each(cells, [scale](double& cell) { cell /= scale; });
    return scale;
}

} // namespace

Qr qr(const Matrix& matrix, bool complete) {
    const std::int64_t shorter = std::min(matrix.rows, matrix.columns), inner = complete ? matrix.rows : shorter;
    VectorTable columns = VectorTable::columnsOf(matrix);
    std::vector<double> scales(matrix.columns);
    for (std::int64_t column = 0; column < matrix.columns && shorter > 0; ++column) {
        scales[column] = keepSquaresInRange(columns[column]);
    }
    Reflections reflections(std::move(columns), shorter, 0);
    Matrix upper = reflections.triangle();
    for (auto row = upper.values.begin(); row != upper.values.end(); row += matrix.columns) {
        std::transform(row, row + matrix.columns, scales.begin(), row, std::multiplies());
    }
    upper.rows = inner;
    upper.values.resize(inner * matrix.columns);
    return {reflections.basis(inner).asColumns(), std::move(upper)};
}

// The sizes of the triangular factor and of its inverse bound the singular values from above and from below.
std::optional<Matrix> fullRankSolution(const Matrix& matrix, const Matrix& right, double tolerance) {
    const std::int64_t size = matrix.columns, width = size + right.columns;
    VectorTable columns = VectorTable::columnsOf(matrix, right.columns);
    columns.takeColumns(right, size);
    Matrix both = Reflections(std::move(columns), size, 0).triangle();
    std::vector<double> upper(size * size), pivots(size);
    for (std::int64_t row = 0; row < size; ++row) {
        std::swap_ranges(&upper[row * size], &upper[row * size] + size, &both.values[row * width]);
        both.values[row * width + row] = 1;
    }
    const double highest = sumOfSquares(upper.data(), size * size);
    cpuBackend().run(
        Elimination{Elimination::Form::Upper, 1, size, upper.data(), pivots.data(), both.values.data(), width});
    Matrix solution{size, right.columns, std::vector<double>(size * right.columns)};
    double ofInverse = 0;
    for (std::int64_t row = 0; row < size; ++row) {
        const double* cells = &both.values[row * width];
        ofInverse += sumOfSquares(cells, size);
        std::copy_n(cells + size, right.columns, solution.values.begin() + row * right.columns);
    }
    const bool isPlain = highest > 1e-200 && std::sqrt(highest * ofInverse) * std::max(tolerance, 1e-14) < 1;
    return isPlain ? std::optional(std::move(solution)) : std::nullopt;
}

Svd svd(const Matrix& matrix, bool complete, VectorSigns signs) {
    const bool isWide = matrix.rows < matrix.columns;
    VectorTable columns = longVectorsOf(matrix);
    const double scale = scaleOfFinite(columns);
    const std::int64_t leftCount = complete ? columns.length() : columns.count();
    BandSpectrum parts = partsOfTall(std::move(columns), leftCount, isWide, signs);
    if (isWide) {
        std::swap(parts.left, parts.right);
    }
    return {parts.left.asColumns(), scaled(std::move(parts.values), scale), parts.right.asRows()};
}

std::vector<double> singularValues(const Matrix& matrix) {
    if (matrix.values.empty()) {
        return {};
    }
    VectorTable columns = longVectorsOf(matrix);
    const double scale = scaleOfFinite(columns);
    const std::int64_t size = columns.count();
    if (columns.length() >= size * 3 / 2) {
        columns = VectorTable::columnsOf(Reflections(std::move(columns), size, 0).triangle());
    }
    std::vector<double> values = singularValuesOf(Bidiagonal(std::move(columns)).band);
    sortValues(values, true);
    return scaled(std::move(values), scale);
}

Eigenpairs symmetricEigenpairs(const Matrix& matrix, VectorSigns signs) {
    if (matrix.rows == 0) {
        return {};
    }
    VectorTable columns = symmetricColumnsOf(matrix);
    const double scale = scaleOfFinite(columns);
    if (signs == VectorSigns::Eigen) {
        return eigenpairsAsInEigen(matrix);
    }
    Tridiagonal form(std::move(columns));
    BandSpectrum spectrum = dividedSymmetricSpectrum(std::move(form.band), epsilonFor(signs));
    const std::vector<std::size_t> order = sortValues(spectrum.values, false);
    return {scaled(std::move(spectrum.values), scale),
            form.reflections.restore(spectrum.left, order, matrix.rows).asColumns()};
}

std::vector<double> symmetricEigenvalues(const Matrix& matrix) {
    if (matrix.rows == 0) {
        return {};
    }
    VectorTable columns = symmetricColumnsOf(matrix);
    const double scale = scaleOfFinite(columns);
    std::vector<double> values = symmetricValuesOf(Tridiagonal(std::move(columns)).band);
    sortValues(values, false);
    return scaled(std::move(values), scale);
}

} // namespace td::backend
