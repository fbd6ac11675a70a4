#include "engine/training/LineFit.h"

#include "engine/autograd/Mode.h"
#include "engine/ops/creation/Host.h"
#include "engine/ops/shape/Views.h"
#include "engine/script/host/Interpreter.h"
#include "engine/session/Workspace.h"
#include "engine/training/RunQueries.h"
#include "engine/training/experiments/Experiment.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace td {

FitPoints FitPoints::thinnedTo(std::size_t count) const {
    count = std::min(count, size());
    FitPoints kept;
    for (std::size_t i = 0; i < count; ++i) {
        kept.x.push_back(x[i * size() / count]);
        kept.y.push_back(y[i * size() / count]);
    }
    return kept;
}

FitPoints FitScaling::scaled(FitPoints points) const {
    for (std::size_t i = 0; i < points.size(); ++i) {
        points.x[i] = (points.x[i] - xMean) / xScale;
        points.y[i] = (points.y[i] - yMean) / yScale;
    }
    return points;
}

FittedLine FitScaling::inOriginalUnits(FittedLine line) const {
    const double slope = line.w * yScale / xScale;
    return {slope, line.b * yScale + yMean - slope * xMean};
}

FitProblem previewRegression(const Workspace& workspace, RunRecipe recipe) {
    recipe.settings["steps"] = "0";
    recipe.settings["device"] = "cpu";
    const Experiment& experiment = findExperiment("regression");
    FitProblem problem;
    workspace.tryOut(
        prepareExperiment(experiment, recipe.dialect, recipe.settings, {}).code, [&](script::Interpreter& interpreter) {
            using enum VariableRole;
            const auto numbers = [&](VariableRole role) { return numbersOf(workspace, experiment.variableFor(role)); };
            const auto number = [&](VariableRole role) {
                return interpreter.global(script::Name(experiment.variableFor(role))).asDouble();
            };
            problem = {{numbers(PointsX), numbers(PointsY)},
                       {number(XMean), number(XScale), number(YMean), number(YScale)},
                       {numbers(Slope).at(0), numbers(Intercept).at(0)}};
        });
    return problem;
}

std::optional<FittedLine> leastSquares(const FitPoints& points) {
    if (std::ranges::adjacent_find(points.x, std::not_equal_to()) == points.x.end()) {
        return std::nullopt;
    }
    const auto count = static_cast<double>(points.size());
    const double xMean = std::accumulate(points.x.begin(), points.x.end(), 0.0) / count;
    const double yMean = std::accumulate(points.y.begin(), points.y.end(), 0.0) / count;
    double covariation = 0;
    double variation = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        covariation += (points.x[i] - xMean) * (points.y[i] - yMean);
        variation += (points.x[i] - xMean) * (points.x[i] - xMean);
    }
    const double slope = covariation / variation;
    return std::isfinite(slope) ? std::optional(FittedLine{slope, yMean - slope * xMean}) : std::nullopt;
}

double meanError(const FitPoints& points, FittedLine line, bool squared) {
    double sum = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double error = line.at(points.x[i]) - points.y[i];
        sum += squared ? error * error : std::abs(error);
    }
    return sum / static_cast<double>(points.size());
}

TablePoints pointsOfTable(const Workspace& workspace, const std::string& name, std::int64_t xColumn,
                          std::int64_t yColumn) {
    constexpr std::size_t mostRows = 25'000;
    const Tensor table = workspace.tensor(name);
    if (table.rank() != 2) {
        throw Error("ValueError", Text("{} is not a table: it must have two axes.", name));
    }
    const autograd::Unrecorded unrecorded;
    const std::vector<double> x = ops::toDoubles(ops::select(table, 1, xColumn));
    const std::vector<double> y = ops::toDoubles(ops::select(table, 1, yColumn));
    FitPoints usable;
    for (std::size_t row = 0; row < x.size(); ++row) {
        if (std::isfinite(x[row]) && std::isfinite(y[row])) {
            usable.x.push_back(x[row]);
            usable.y.push_back(y[row]);
        }
    }
    if (usable.size() == 0) {
        throw Error("ValueError", Text("no row of {} has a number in both columns.", name));
    }
    return {usable.thinnedTo(mostRows), std::ssize(usable.x), std::ssize(x)};
}

} // namespace td
