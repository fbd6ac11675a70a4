#pragma once

#include "engine/backend/BandSpectrum.h"
#include "engine/backend/Loader.h"

#include <cmath>

// What the iterations on a band share.
namespace td::backend {

// hypot, which is slow, is needed only where the squares leave the range.
inline double lengthOfPair(double first, double second) {
    const double squares = first * first + second * second;
    return squares > 1e-290 && squares < 1e290 ? std::sqrt(squares) : std::hypot(first, second);
}

struct Rotation {
    double cosine = 1;
    double sine = 0;
    double length = 0; // what it leaves of the pair that it was made for

    // Turns (kept, cleared) into (length, 0), with a cosine that is not negative.
    static Rotation clearing(double kept, double cleared) {
        if (cleared == 0) {
            return {1, 0, kept};
        }
        const double length = std::copysign(lengthOfPair(kept, cleared), kept + 0.0); // -0 counts as 0
        return {kept / length, cleared / length, length};
    }

    void turn(double& first, double& second) const {
        const double turned = cosine * first + sine * second;
        second = cosine * second - sine * first;
        first = turned;
    }
};

// Unit vectors that a band's rotations turn. Those are collected, since many at once take far less time each.
class TurnedVectors {
public:
    // With no vectors it ignores the rotations.
    explicit TurnedVectors(std::size_t count)
        : table_(VectorTable::units(static_cast<std::int64_t>(count), static_cast<std::int64_t>(count))) {
        turns_.reserve(std::min(mostTurns, 2 * count * count));
    }

    void turn(std::size_t first, std::size_t second, const Rotation& rotation) {
        if (table_.count() == 0) {
            return;
        }
        turns_.push_back(
            {static_cast<std::int32_t>(first), static_cast<std::int32_t>(second), rotation.cosine, rotation.sine});
        if (turns_.size() == mostTurns) {
            catchUp();
        }
    }

    VectorTable finish() && {
        catchUp();
        return std::move(table_);
    }

private:
    static constexpr std::size_t mostTurns = 32768;

    void catchUp() {
        if (!turns_.empty()) {
            cpuBackend().run(Turning{table_.vectors(), turns_.data(), std::ssize(turns_)});
            turns_.clear();
        }
    }

    VectorTable table_;
    std::vector<Turn> turns_;
};

// A stretch of a band, seen from either end, so that one sweep serves both directions.
struct Stretch {
    Band& band;
    int start;
    int end;

    int last() const { return std::abs(end - start); }
    std::size_t at(int step) const { return static_cast<std::size_t>(end < start ? start - step : start + step); }
    double& diagonal(int step) const { return band.diagonal[at(step)]; }
    // Between this step and the next.
    double& beside(int step) const { return band.beside[end < start ? at(step + 1) : at(step)]; }
    void turn(TurnedVectors& vectors, int step, const Rotation& rotation) const {
        vectors.turn(at(step), at(step + 1), rotation);
    }
};

inline void negate(std::span<double> vector) {
    for (double& cell : vector) {
        cell = -cell;
    }
}

// Moves what lies beside the diagonal to its other side, and returns the rotation of each neighbouring pair.
inline std::vector<Rotation> switchSides(Band& band) {
    std::vector<Rotation> rotations;
    for (std::size_t step = 0; step < band.beside.size(); ++step) {
        const Rotation rotation = Rotation::clearing(band.diagonal[step], band.beside[step]);
        band.diagonal[step] = rotation.length;
        band.beside[step] = 0;
        rotation.turn(band.beside[step], band.diagonal[step + 1]);
        rotations.push_back(rotation);
    }
    return rotations;
}

// Takes the left vectors of a band whose sides were switched back to those of the lower band.
inline void undoSwitch(const VectorTable& left, const std::vector<Rotation>& rotations) {
    for (std::int64_t each = 0; each < left.count(); ++each) {
        for (std::size_t step = rotations.size(); step-- > 0;) {
            Rotation{rotations[step].cosine, -rotations[step].sine}.turn(left[each][step], left[each][step + 1]);
        }
    }
}

// Convergence takes two or three sweeps for each value.
inline constexpr int mostSweepsPerValue = 60;

} // namespace td::backend
