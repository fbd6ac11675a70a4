#pragma once

#include "engine/session/Snapshots.h"

// The arithmetic of the regression experiment's pictures. The training itself is the script's.
namespace td {

class Workspace;

// y = w x + b
struct FittedLine {
    double w = 0;
    double b = 0;

    double at(double x) const { return w * x + b; }
};

struct FitPoints {
    std::vector<double> x;
    std::vector<double> y;

    std::size_t size() const { return x.size(); }
    // At most `count` of them, evenly spread.
    FitPoints thinnedTo(std::size_t count) const;
};

// The script trains on (value - mean) / scale.
struct FitScaling {
    double xMean = 0;
    double xScale = 1;
    double yMean = 0;
    double yScale = 1;

    FitPoints scaled(FitPoints points) const;
    FittedLine inOriginalUnits(FittedLine line) const;
};

// A regression before its first step.
struct FitProblem {
    FitPoints points; // in their original units
    FitScaling scaling;
    FittedLine start; // in the scaled ones
};

// Tries the script out with no steps.
FitProblem previewRegression(const Workspace& workspace, RunRecipe recipe);

// None unless two of the points differ in x.
std::optional<FittedLine> leastSquares(const FitPoints& points);

// The mean of the errors' sizes, or of their squares.
double meanError(const FitPoints& points, FittedLine line, bool squared);

struct TablePoints {
    FitPoints points;
    std::int64_t usableRows = 0; // those with a finite number in both columns
    std::int64_t rows = 0;
};

// Two columns of a 2-D variable. Of a long table it takes evenly spread rows, since they are written into the script.
TablePoints pointsOfTable(const Workspace& workspace, const std::string& name, std::int64_t xColumn,
                          std::int64_t yColumn);

} // namespace td
