#pragma once

#include "engine/views/inspect/Tile.h"

#include <optional>

class QScrollBar;

namespace td {

// Rows or columns as they are drawn.
struct GridSpan {
    std::int64_t first = 0;
    std::int64_t end = 0;
    int origin = 0; // the pixel at which the first begins
    int cellPixels = 1;

    int pixelOf(std::int64_t index) const { return origin + static_cast<int>(index - first) * cellPixels; }
};

// One direction of a scrolling grid, in cells and in pixels.
struct GridRun {
    QScrollBar* bar;
    std::int64_t length = 0;
    bool isLabelled = false;
    int cellPixels = 1;
    int origin = 0;
    std::int64_t fitting = 1;

    void fit(int labelPixels, int roomPixels);
    std::int64_t first() const;
    std::int64_t end() const;
    std::int64_t cellsPerNotch() const;
    GridSpan onScreen() const { return {first(), end(), origin, cellPixels}; }
    std::optional<std::int64_t> indexAt(int pixel) const;
    // For a drag, which may leave the grid.
    std::int64_t nearestIndex(int pixel) const;
    void reveal(std::int64_t index) const;
    inspect::Stretch withMargin() const;
};

} // namespace td
