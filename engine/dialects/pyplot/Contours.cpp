#include "engine/dialects/pyplot/Contours.h"

#include "engine/base/Stop.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace td::pyplot {
namespace {

// An edge of the grid is twice the position of its first point, plus one if it runs to the next row.
using GridEdge = std::int64_t;
constexpr GridEdge noEdge = -1;
// For each edge that the contour crosses, the edges where it goes on.
using Crossings = std::map<GridEdge, std::array<GridEdge, 2>>;

void joinEdges(Crossings& crossings, GridEdge one, GridEdge other) {
    for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
        const auto [entry, isNew] = crossings.try_emplace(from, std::array{noEdge, noEdge});
        entry->second[isNew ? 0 : 1] = to;
    }
}

Crossings crossingsOf(const Image& grid, double level) {
    Crossings crossings;
    const std::int64_t across = grid.columns;
    for (std::int64_t row = 0; row + 1 < grid.rows; ++row) {
        throwIfStopped();
        for (std::int64_t at = row * across; at + 1 < (row + 1) * across; ++at) {
            const double corners[] = {grid.values[at], grid.values[at + 1], grid.values[at + across + 1],
                                      grid.values[at + across]};
            const GridEdge sides[] = {2 * at, 2 * (at + 1) + 1, 2 * (at + across), 2 * at + 1};
            const double middle = (corners[0] + corners[1] + corners[2] + corners[3]) / 4;
            std::array<GridEdge, 4> crossed{};
            std::size_t count = 0;
            for (std::size_t side = 0; side < 4 && std::isfinite(middle); ++side) {
                if ((corners[side] > level) != (corners[(side + 1) % 4] > level)) {
                    crossed[count++] = sides[side];
                }
            }
            // At a saddle, the two corners that agree with the middle stay joined.
            const std::size_t turn = count == 4 && (middle > level) != (corners[0] > level) ? 1 : 0;
            for (std::size_t first = turn; first < count; first += 2) {
                joinEdges(crossings, crossed[first], crossed[(first + 1) % 4]);
            }
        }
    }
    return crossings;
}

} // namespace

std::vector<double> roundLevels(double low, double high, std::int64_t count) {
    const double size = std::max(std::abs(low), std::abs(high));
    if (high - low <= std::max(size * 1e-13, 1e-280)) {
        return {low - std::max(size, 1.0) * 1e-13, low, low + std::max(size, 1.0) * 1e-13};
    }
    const double least = (high / 2 - low / 2) / static_cast<double>(count + 1) * 2;
    const double power = std::pow(10, std::floor(std::log10(least)));
    constexpr double factors[] = {1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10};
    const double step =
        power * *std::find_if(factors, std::end(factors) - 1, [&](double factor) { return factor * power >= least; });
    const double start = std::floor(low / step + 1e-10) * step;
    std::vector<double> levels{start};
    while (levels.back() < high - step * 1e-10 && std::ssize(levels) < count + 4) {
        levels.push_back(start + static_cast<double>(levels.size()) * step);
    }
    return levels;
}

void traceContour(const Image& grid, double level, Line& line) {
    Crossings crossings = crossingsOf(grid, level);
    const auto addPoint = [&](GridEdge edge) {
        const std::int64_t at = edge / 2;
        const std::int64_t row = at / grid.columns;
        const bool downward = edge % 2 == 1;
        const double share =
            (level - grid.values[at]) / (grid.values[at + (downward ? grid.columns : 1)] - grid.values[at]);
        line.x.push_back(grid.xOf(static_cast<double>(at % grid.columns) + (downward ? 0 : share)));
        line.y.push_back(grid.yOf(static_cast<double>(row) + (downward ? share : 0)));
    };
    for (const bool loops : {false, true}) { // open pieces first, so that each is followed from an end
        for (const auto& [start, onward] : crossings) {
            if (std::ranges::count(onward, noEdge) != (loops ? 0 : 1)) {
                continue;
            }
            for (GridEdge edge = start, previous = noEdge; edge != noEdge;) {
                addPoint(edge);
                std::array<GridEdge, 2>& ways = crossings[edge];
                const GridEdge next = ways[0] == previous ? ways[1] : ways[0];
                ways = {noEdge, noEdge};
                previous = std::exchange(edge, next);
            }
            line.x.push_back(NAN);
            line.y.push_back(NAN);
        }
    }
}

} // namespace td::pyplot
