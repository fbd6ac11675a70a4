#pragma once

#include "engine/training/digits/Classifying.h"

// Questions about what the nearest-neighbour experiment has made.
namespace td {

constexpr int mostNeighbours = 100;

struct Neighbour {
    std::int64_t row = 0; // of the known images
    int label = 0;
    double distance = 0;
    DigitPixels pixels{};
};

struct Neighbourhood {
    bool usesL2 = false;
    std::vector<Neighbour> neighbours; // nearest first
    DigitReading reading;
};

Neighbourhood neighbourhoodOf(const Workspace& workspace, const DigitPixels& image);

} // namespace td
