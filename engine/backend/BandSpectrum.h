#pragma once

#include "engine/backend/VectorTable.h"

// The last stage of svd and eigh, on a bidiagonal or a symmetric tridiagonal matrix. A vector's sign is arbitrary, but
// learners compare it with their book's, so each choice that decides one is made as gesdd and syevd make it in
// Intel's build of LAPACK, which PyTorch uses.
namespace td::backend {

struct Band {
    std::vector<double> diagonal;
    std::vector<double> beside; // one shorter
};

// In no order.
struct BandSpectrum {
    std::vector<double> values;
    VectorTable left;  // the eigenvectors, or the left singular vectors
    VectorTable right; // empty for eigenvectors
};

// `epsilon` is the rounding error at which to stop. Each further sweep may turn signs, so it decides them too.
BandSpectrum symmetricSpectrum(Band band, double epsilon);
BandSpectrum singularSpectrum(Band band, bool isLower, double epsilon);
// The values alone.
std::vector<double> symmetricValuesOf(Band band);
std::vector<double> singularValuesOf(Band band);

// LAPACK solves a longer band in parts, by divide and conquer, which gives other signs.
inline constexpr std::size_t longestUndividedBand = 25;
// The same for a band of any length.
BandSpectrum dividedSymmetricSpectrum(Band band, double epsilon);
BandSpectrum dividedSingularSpectrum(Band band, bool isLower, double epsilon);

} // namespace td::backend
