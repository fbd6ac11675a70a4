#include "engine/backend/BandRotations.h"
#include "engine/base/Error.h"

#include <algorithm>
#include <limits>

// The QL iteration with implicit shifts.
namespace td::backend {
namespace {

// Solves a 2 x 2 block outright. The value of the larger size comes first.
void solveSymmetricPair(Band& band, TurnedVectors& vectors, std::size_t first) {
    double& upper = band.diagonal[first];
    double& lower = band.diagonal[first + 1];
    const double both = band.beside[first];
    const double gap = upper - lower;
    const double spread = std::hypot(gap, 2 * both);
    const bool isNegative = upper + lower < 0;
    const double larger = (upper + lower + (isNegative ? -spread : spread)) / 2;

    // First a vector of the value that lies further from `upper`, with its longer part positive.
    const double along = gap >= 0 ? gap + spread : gap - spread;
    const double length =
        std::copysign(std::hypot(along, 2 * both), std::abs(along) > 2 * std::abs(both) ? along : -both);
    Rotation rotation{-2 * both / length, along / length};
    if (isNegative == (gap < 0)) {
        rotation = {-rotation.sine, rotation.cosine};
    }
    vectors.turn(first, first + 1, rotation);
    lower = upper / larger * lower - both / larger * both;
    upper = larger;
    band.beside[first] = 0;
}

// Chases a bulge from the stretch's end to its start, where the next value settles.
void sweepSymmetric(const Stretch& stretch, TurnedVectors& vectors) {
    const double slope = (stretch.diagonal(1) - stretch.diagonal(0)) / (2 * stretch.beside(0));
    double lead = stretch.diagonal(stretch.last()) - stretch.diagonal(0) +
                  stretch.beside(0) / (slope + std::copysign(std::hypot(slope, 1.0), slope));
    Rotation rotation{1, 1};
    double moved = 0;
    for (int step = stretch.last() - 1; step >= 0; --step) {
        const double kept = rotation.cosine * stretch.beside(step);
        const double bulge = rotation.sine * stretch.beside(step);
        rotation = Rotation::clearing(lead, bulge);
        // Here the length takes the sign of the lead only if that is the larger of the two.
        const double side = 1 - 2 * ((lead < 0) & (-lead <= std::abs(bulge)));
        rotation = {side * rotation.cosine, side * rotation.sine, side * rotation.length};
        if (step + 1 < stretch.last()) {
            stretch.beside(step + 1) = rotation.length;
        }
        const double next = stretch.diagonal(step + 1) - moved;
        const double mixed = (stretch.diagonal(step) - next) * rotation.sine + 2 * rotation.cosine * kept;
        moved = rotation.sine * mixed;
        stretch.diagonal(step + 1) = next + moved;
        lead = rotation.cosine * mixed - kept;
        vectors.turn(stretch.at(step + 1), stretch.at(step), rotation);
    }
    stretch.diagonal(0) -= moved;
    stretch.beside(0) = lead;
}

// The part at the start of a stretch that nothing negligible divides.
Stretch leadingBlock(const Stretch& stretch, double epsilon) {
    int step = 0;
    for (; step < stretch.last(); ++step) {
        const double limit = epsilon * epsilon * std::abs(stretch.diagonal(step) * stretch.diagonal(step + 1));
        if (stretch.beside(step) * stretch.beside(step) <= limit + std::numeric_limits<double>::min()) {
            stretch.beside(step) = 0;
            break;
        }
    }
    return {stretch.band, stretch.start, static_cast<int>(stretch.at(step))};
}

void solveSymmetricBlock(Stretch block, TurnedVectors& vectors, double epsilon) {
    if (std::abs(block.diagonal(block.last())) < std::abs(block.diagonal(0))) {
        std::swap(block.start, block.end);
    }
    for (int sweepsLeft = mostSweepsPerValue * block.last(); block.last() > 0;) {
        const Stretch part = leadingBlock(block, epsilon);
        if (part.last() == 0) {
            block.start = static_cast<int>(block.at(1));
        } else if (part.last() == 1) {
            solveSymmetricPair(block.band, vectors, std::min(part.at(0), part.at(1)));
        } else if (--sweepsLeft > 0) {
            throwIfStopped();
            sweepSymmetric(part, vectors);
        } else {
            throw Error("LinAlgError", "the decomposition did not converge.");
        }
    }
}

void solveSymmetric(Band& band, TurnedVectors& vectors, double epsilon) {
    const int size = static_cast<int>(band.diagonal.size());
    for (int start = 0; start < size;) {
        const Stretch block = leadingBlock({band, start, size - 1}, epsilon);
        solveSymmetricBlock(block, vectors, epsilon);
        start = block.end + 1;
    }
}

} // namespace

BandSpectrum symmetricSpectrum(Band band, double epsilon) {
    TurnedVectors vectors(band.diagonal.size());
    solveSymmetric(band, vectors, epsilon);
    return {std::move(band.diagonal), std::move(vectors).finish(), {}};
}

std::vector<double> symmetricValuesOf(Band band) {
    TurnedVectors none(0);
    solveSymmetric(band, none, 0x1p-53);
    return std::move(band.diagonal);
}

} // namespace td::backend
