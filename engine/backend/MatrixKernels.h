#pragma once

#include <cstdint>

// The steps of the decompositions that take their time. They are for the CPU only, and work in place in float64.
namespace td::backend {

// Gaussian elimination on `count` square matrices, which lie one after another, row-major without gaps.
struct Elimination {
    enum class Form : std::uint8_t {
        General,  // with the largest pivot of each column
        Lower,    // of that triangle alone
        Upper,    //
        Cholesky, // reads the lower triangle, and leaves the L of L @ L.T
    };

    Form form;
    std::int64_t count;
    std::int64_t size;
    double* matrices; // spoilt, except by Cholesky
    // (count, size). For General, numbers whose product is the determinant; a 0 means that the matrix is singular.
    // For Cholesky, numbers that are all above 0 only if it is positive definite.
    double* pivots;
    double* right = nullptr; // (count, size, width); becomes X in matrix @ X = right
    std::int64_t width = 0;
};

inline constexpr std::int64_t vectorPadding = 8;

// Vectors that lie one after another, each filled up with zeros to a multiple of vectorPadding.
struct Vectors {
    double* at(std::int64_t vector) const { return data + vector * stride; }

    double* data = nullptr;
    std::int64_t count = 0;
    std::int64_t length = 0;
    std::int64_t stride = 0;
};

// Householder's reflections. Number k is I - factors[k] n n^T, where normal n begins with k + skipped zeros and a 1.
struct Mirrors {
    Vectors normals; // at least `count`
    double* factors = nullptr;
    std::int64_t count = 0;
    std::int64_t skipped = 0;
};

// Reflects a matrix into a simpler form, with LAPACK's signs.
struct Condensation {
    enum class Form : std::uint8_t {
        Triangle,    // as far as there are mirrors
        Bidiagonal,  // of a matrix that is no wider than tall
        Tridiagonal, // of a symmetric matrix
    };

    Form form;
    Mirrors left;     // its normals hold the columns of the matrix at first
    Mirrors right;    // for Bidiagonal; its normals hold zeros at first
    double* cells;    // the diagonal; for Triangle, a row of the matrix for each mirror, which hold zeros at first
    double* beside{}; // the cells above the diagonal
};

// Multiplies each vector by the product of the mirrors, so that the last acts first.
struct Reflection {
    Vectors vectors;
    Mirrors mirrors;
    bool ofUnitVectors = false; // a promise that vector k is 0 after its cell k
};

// (first, second) becomes (cosine first + sine second, cosine second - sine first).
struct Turn {
    std::int32_t first;
    std::int32_t second;
    double cosine;
    double sine;
};

// Turns pairs of vectors, in order. It is quickest where each turn's second is the next one's first.
struct Turning {
    Vectors vectors;
    const Turn* turns;
    std::int64_t count;
};

} // namespace td::backend
