#pragma once

#include "engine/backend/BandSpectrum.h"

#include <cmath>

// What the iterations on a band share.
namespace td::backend {

struct Rotation {
    double cosine = 1;
    double sine = 0;
    double length = 0; // what it leaves of the pair that it was made for

    // Turns (kept, cleared) into (length, 0), with a cosine that is not negative.
    static Rotation clearing(double kept, double cleared) {
        if (cleared == 0) {
            return {1, 0, kept};
        }
        const double length = (kept < 0 ? -1 : 1) * std::hypot(kept, cleared);
        return {kept / length, cleared / length, length};
    }

    void turn(double& first, double& second) const {
        const double turned = cosine * first + sine * second;
        second = cosine * second - sine * first;
        first = turned;
    }
    void turn(std::vector<double>& first, std::vector<double>& second) const {
        for (std::size_t cell = 0; cell < first.size(); ++cell) {
            turn(first[cell], second[cell]);
        }
    }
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
    void turn(BandVectors& vectors, int step, const Rotation& rotation) const {
        rotation.turn(vectors[at(step)], vectors[at(step + 1)]);
    }
};

inline BandVectors unitVectors(std::size_t count) {
    BandVectors vectors(count, std::vector<double>(count));
    for (std::size_t each = 0; each < count; ++each) {
        vectors[each][each] = 1;
    }
    return vectors;
}

inline void negate(std::vector<double>& vector) {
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
inline void undoSwitch(BandVectors& left, const std::vector<Rotation>& rotations) {
    for (std::vector<double>& vector : left) {
        for (std::size_t step = rotations.size(); step-- > 0;) {
            Rotation{rotations[step].cosine, -rotations[step].sine}.turn(vector[step], vector[step + 1]);
        }
    }
}

// Convergence takes two or three sweeps for each value.
inline constexpr int mostSweepsPerValue = 60;

} // namespace td::backend
