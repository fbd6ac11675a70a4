#pragma once

#include "engine/session/Snapshots.h"

#include <array>

// The playground's points: those that its script makes, and those of a table.
namespace td {

class Workspace;

constexpr std::size_t fewestPlanePoints = 4; // then some are held out and some are not, unless any were removed
constexpr std::size_t mostPlanePoints = 5000;
constexpr int mostPlaneClasses = 6;

struct PlanePoint {
    double x = 0;
    double y = 0;
    int label = 0;
    bool isHeldOut = false;
};

// The network gets (coordinate - mean) / scale.
struct PlaneScaling {
    std::array<double, 2> mean{0, 0};
    std::array<double, 2> scale{1, 1};
};

// A playground before its first step.
struct PlaneProblem {
    std::vector<PlanePoint> points;
    PlaneScaling scaling;
    std::vector<double> weights;
    // The places that removed points had in the list, rising. They still count, as a place decides on holding out.
    std::vector<double> removed;

    void removePoint(std::size_t index);
};

// Whether these complete settings fit y to x, rather than classes to both.
bool regressesInPlane(const ExperimentSettings& settings);

// The settings own_x, own_y, own_class and own_removed.
ExperimentSettings settingsOfPoints(const std::vector<PlanePoint>& points, bool haveClasses,
                                    const std::vector<double>& removed = {});

// Tries the script out with no steps, and with the last of its changes to the points.
PlaneProblem previewPlayground(const Workspace& workspace, const RunRecipe& recipe);

// Of a DataFrame, or of a tensor with two axes. A column with no name has its number.
std::vector<std::string> planeColumnNames(const Workspace& workspace, const std::string& table);

struct PlaneTable {
    std::vector<PlanePoint> points;      // of a long table, evenly spread rows
    std::vector<std::string> classNames; // by label
    std::int64_t usableRows = 0;         // those with no empty cell
    std::int64_t rows = 0;
};

// `classColumn` is negative for none. Throws an Error that says why, if the columns do not suit.
PlaneTable planePointsOfTable(const Workspace& workspace, const std::string& table, int xColumn, int yColumn,
                              int classColumn);

} // namespace td
