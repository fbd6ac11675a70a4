#include "engine/backend/BandRotations.h"
#include "engine/base/Error.h"

#include <algorithm>
#include <limits>
#include <utility>

// Demmel and Kahan's QR iteration for the singular values of an upper bidiagonal matrix.
namespace td::backend {
namespace {

struct SingularPair {
    double larger;
    Rotation left;
    Rotation right;
};

// Of [[first, beside], [0, second]], where `beside` is not 0.
SingularPair singularPair(double first, double beside, double second) {
    if (std::abs(second) > std::abs(first)) {
        const SingularPair mirrored = singularPair(second, beside, first);
        return {
            mirrored.larger, {mirrored.right.sine, mirrored.right.cosine}, {mirrored.left.sine, mirrored.left.cosine}};
    }
    if (std::abs(first) < 0x1p-53 * std::abs(beside)) {
        return {beside, {1, second / beside}, {first / beside, 1}};
    }
    const double gap = (std::abs(first) - std::abs(second)) / std::abs(first);
    const double slope = beside / first;
    const double sum = lengthOfPair(2 - gap, slope);
    const double difference = lengthOfPair(gap, slope);
    const double growth = (sum + difference) / 2;
    const Rotation right = Rotation::clearing(2, (slope / (sum + 2 - gap) + slope / (difference + gap)) * (1 + growth));
    return {
        first * growth, {(right.cosine + right.sine * slope) / growth, second / first * right.sine / growth}, right};
}

class SingularIteration {
public:
    SingularIteration(Band band, double epsilon, bool withVectors)
        : band_(std::move(band)), left_(withVectors ? band_.diagonal.size() : 0),
          right_(withVectors ? band_.diagonal.size() : 0), epsilon_(epsilon),
          tolerance_(std::clamp(std::pow(epsilon, -0.125), 10.0, 100.0) * epsilon) {}

    BandSpectrum solve() && {
        const int size = static_cast<int>(band_.diagonal.size());
        if (size > 1) {
            threshold_ = std::max(tolerance_ * leastValueOf({band_, 0, size - 1}, 0) / std::sqrt(size),
                                  6.0 * size * size * std::numeric_limits<double>::min());
        }
        for (int end = size - 1, sweepsLeft = mostSweepsPerValue * size; end > 0; --sweepsLeft) {
            if (sweepsLeft == 0) {
                throw Error("LinAlgError", "the decomposition did not converge.");
            }
            int start = end;
            while (start > 0 && std::abs(band_.beside[start - 1]) > threshold_) {
                --start;
            }
            if (start > 0) {
                band_.beside[start - 1] = 0;
            }
            if (end - start > 1) {
                throwIfStopped();
                improve(start, end);
                continue;
            }
            if (end > start) {
                solvePair(start);
            }
            end = start - 1;
        }
        BandSpectrum spectrum{std::move(band_.diagonal), std::move(left_).finish(), std::move(right_).finish()};
        for (int each = 0; each < size; ++each) {
            if (spectrum.values[each] < 0 && spectrum.right.count() > 0) {
                negate(spectrum.right[each]);
            }
            spectrum.values[each] = std::abs(spectrum.values[each]);
        }
        return spectrum;
    }

private:
    // An estimate of the least singular value. With a tolerance, it stops at an entry that is negligible beside the
    // estimate so far, clears that, and is negative.
    static double leastValueOf(const Stretch& stretch, double tolerance) {
        double estimate = std::abs(stretch.diagonal(0));
        double least = estimate;
        for (int step = 0; step < stretch.last() && (tolerance > 0 || least > 0); ++step) {
            const double beside = std::abs(stretch.beside(step));
            if (tolerance > 0 && beside <= tolerance * estimate) {
                stretch.beside(step) = 0;
                return -1;
            }
            estimate = std::abs(stretch.diagonal(step + 1)) * (estimate / (estimate + beside));
            least = std::min(least, estimate);
        }
        return least;
    }

    void solvePair(int first) {
        const SingularPair pair = singularPair(band_.diagonal[first], band_.beside[first], band_.diagonal[first + 1]);
        band_.diagonal[first + 1] *= band_.diagonal[first] / pair.larger;
        band_.diagonal[first] = pair.larger;
        band_.beside[first] = 0;
        left_.turn(first, first + 1, pair.left);
        right_.turn(first, first + 1, pair.right);
    }

    // Splits the block, or sweeps it once from its larger end.
    void improve(int start, int end) {
        if (start > sweptEnd_ || end < sweptStart_) {
            upwards_ = std::abs(band_.diagonal[start]) < std::abs(band_.diagonal[end]);
        }
        const Stretch block{band_, upwards_ ? end : start, upwards_ ? start : end};
        const int last = block.last();
        if (std::abs(block.beside(last - 1)) <= tolerance_ * std::abs(block.diagonal(last))) {
            block.beside(last - 1) = 0;
            return;
        }
        const double least = leastValueOf(block, tolerance_);
        if (least < 0) {
            return;
        }
        sweptStart_ = start;
        sweptEnd_ = end;
        // Upwards, the block is its own transpose.
        TurnedVectors& left = upwards_ ? right_ : left_;
        TurnedVectors& right = upwards_ ? left_ : right_;
        const double shift = shiftFor(block, least);
        shift == 0 ? sweepUnshifted(block, left, right) : sweepShifted(block, shift, left, right);
    }

    // None where it would spoil the relative accuracy of the small values.
    double shiftFor(const Stretch& block, double least) const {
        const int last = block.last();
        double largest = std::abs(block.diagonal(last));
        for (int step = 0; step < last; ++step) {
            largest = std::max({largest, std::abs(block.diagonal(step)), std::abs(block.beside(step))});
        }
        const auto size = static_cast<double>(band_.diagonal.size());
        if (size * tolerance_ * (least / largest) <= std::max(epsilon_, tolerance_ / 100)) {
            return 0;
        }
        const double larger =
            singularPair(block.diagonal(last - 1), block.beside(last - 1), block.diagonal(last)).larger;
        const double shift = std::abs(block.diagonal(last - 1) / larger * block.diagonal(last));
        return std::pow(shift / block.diagonal(0), 2) < epsilon_ ? 0 : shift;
    }

    static void sweepUnshifted(const Stretch& block, TurnedVectors& left, TurnedVectors& right) {
        Rotation ofColumns;
        Rotation ofRows;
        for (int step = 0; step < block.last(); ++step) {
            ofColumns = Rotation::clearing(block.diagonal(step) * ofColumns.cosine, block.beside(step));
            if (step > 0) {
                block.beside(step - 1) = ofRows.sine * ofColumns.length;
            }
            ofRows = Rotation::clearing(ofRows.cosine * ofColumns.length, block.diagonal(step + 1) * ofColumns.sine);
            block.diagonal(step) = ofRows.length;
            block.turn(right, step, ofColumns);
            block.turn(left, step, ofRows);
        }
        const double rest = block.diagonal(block.last()) * ofColumns.cosine;
        block.diagonal(block.last()) = rest * ofRows.cosine;
        block.beside(block.last() - 1) = rest * ofRows.sine;
    }

    static void sweepShifted(const Stretch& block, double shift, TurnedVectors& left, TurnedVectors& right) {
        const double first = block.diagonal(0);
        double lead = (std::abs(first) - shift) * (std::copysign(1.0, first) + shift / first);
        double bulge = block.beside(0);
        for (int step = 0; step < block.last(); ++step) {
            const Rotation ofColumns = Rotation::clearing(lead, bulge);
            if (step > 0) {
                block.beside(step - 1) = ofColumns.length;
            }
            double below = 0;
            ofColumns.turn(block.diagonal(step), block.beside(step));
            ofColumns.turn(below, block.diagonal(step + 1));
            const Rotation ofRows = Rotation::clearing(block.diagonal(step), below);
            block.diagonal(step) = ofRows.length;
            ofRows.turn(block.beside(step), block.diagonal(step + 1));
            lead = block.beside(step);
            bulge = 0;
            if (step + 1 < block.last()) {
                ofRows.turn(bulge, block.beside(step + 1));
            }
            block.turn(right, step, ofColumns);
            block.turn(left, step, ofRows);
        }
    }

    Band band_;
    TurnedVectors left_;
    TurnedVectors right_;
    double epsilon_;
    double tolerance_;
    double threshold_ = 0;
    int sweptStart_ = -1;
    int sweptEnd_ = -1;
    bool upwards_ = false;
};

} // namespace

BandSpectrum singularSpectrum(Band band, bool isLower, double epsilon) {
    const std::vector<Rotation> rotations = isLower ? switchSides(band) : std::vector<Rotation>();
    BandSpectrum spectrum = SingularIteration(std::move(band), epsilon, true).solve();
    undoSwitch(spectrum.left, rotations);
    return spectrum;
}

std::vector<double> singularValuesOf(Band band) {
    return SingularIteration(std::move(band), 0x1p-53, false).solve().values;
}

} // namespace td::backend
