#pragma once

#include "engine/backend/LinearAlgebra.h"
#include "engine/backend/MatrixKernels.h"

#include <memory>
#include <span>

namespace td::backend {

// Vectors of one length, laid out as the CPU's kernels take them.
class VectorTable {
public:
    VectorTable() = default;
    // Of zeros.
    VectorTable(std::int64_t count, std::int64_t length);

    static VectorTable units(std::int64_t count, std::int64_t length);
    static VectorTable rowsOf(const Matrix& matrix);
    // Followed by `spare` vectors of zeros.
    static VectorTable columnsOf(const Matrix& matrix, std::int64_t spare = 0);

    std::int64_t count() const { return vectors_.count; }
    std::int64_t length() const { return vectors_.length; }
    const Vectors& vectors() const { return vectors_; }
    std::span<double> operator[](std::size_t index) const {
        return {vectors_.at(static_cast<std::int64_t>(index)), static_cast<std::size_t>(vectors_.length)};
    }

    // The matrix's columns replace the vectors from `first` on.
    void takeColumns(const Matrix& matrix, std::int64_t first);
    // Divides all by a power of two near the largest cell, which is exact and keeps squares in range, and returns it.
    // It is not finite if a cell is not.
    double normalise();

    Matrix asRows() const;
    Matrix asColumns() const;

private:
    struct Release {
        std::size_t bytes;
        void operator()(double* data) const;
    };

    std::unique_ptr<double, Release> memory_;
    Vectors vectors_;
};

} // namespace td::backend
