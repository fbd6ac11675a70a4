#include "engine/training/playground/PlanePoints.h"

#include "engine/autograd/Mode.h"
#include "engine/ops/creation/Host.h"
#include "engine/ops/shape/Views.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/values/objects/Sequence.h"
#include "engine/script/values/objects/Str.h"
#include "engine/session/Annotations.h"
#include "engine/session/Workspace.h"
#include "engine/training/RunQueries.h"
#include "engine/training/experiments/RunScript.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace td {
namespace {

// NaN stands for an empty cell. In a column of words, a number is a place in `words`.
struct PlaneColumn {
    std::vector<double> numbers;
    std::vector<std::string> words;
};

std::vector<std::string> wordsInGlobal(const script::Interpreter& interpreter, const char* name) {
    std::vector<std::string> words;
    const script::Value list = interpreter.global(script::Name(name));
    for (const script::Value& word : list.as<script::List>()->items()) {
        words.emplace_back(word.as<script::Str>()->text());
    }
    return words;
}

PlaneColumn planeColumnOf(const Workspace& workspace, const std::string& table, int index) {
    if (workspace.variable(table).isTensor()) {
        const autograd::Unrecorded unrecorded;
        return {ops::toDoubles(ops::select(workspace.tensor(table), 1, index))};
    }
    PlaneColumn column;
    workspace.tryOut(
        fmt::format("import _table_columns\n_numbers, _words = _table_columns.sorted_codes({}.iloc[:, {}])", table,
                    index),
        [&](script::Interpreter& interpreter) {
            column = {numbersOf(workspace, "_numbers"), wordsInGlobal(interpreter, "_words")};
        });
    return column;
}

} // namespace

void PlaneProblem::removePoint(std::size_t index) {
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
    auto place = static_cast<double>(index);
    auto later = removed.begin();
    for (; later != removed.end() && *later <= place; ++later) {
        ++place;
    }
    removed.insert(later, place);
}

bool regressesInPlane(const ExperimentSettings& settings) {
    return settings.at("own_x").empty() ? settings.at("points") == "curve" : settings.at("own_class").empty();
}

ExperimentSettings settingsOfPoints(const std::vector<PlanePoint>& points, bool haveClasses,
                                    const std::vector<double>& removed) {
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> labels;
    for (const PlanePoint& point : points) {
        x.push_back(point.x);
        y.push_back(point.y);
        labels.push_back(point.label);
    }
    return {{"own_x", settingOfNumbers(x)},
            {"own_y", settingOfNumbers(y)},
            {"own_class", haveClasses ? settingOfNumbers(labels) : ""},
            {"own_removed", settingOfNumbers(removed)}};
}

PlaneProblem previewPlayground(const Workspace& workspace, const RunRecipe& recipe) {
    const Experiment& experiment = findExperiment("playground");
    ExperimentSettings settings = recipe.settings;
    settings["steps"] = "0";
    settings["device"] = "cpu";
    std::string code = prepareExperiment(experiment, recipe.dialect, settings, {}).code;
    if (ExperimentSettings latest = settingsInEffect(recipe); !recipe.changes.empty() && !latest["own_x"].empty()) {
        for (const ExperimentParameter& parameter : experiment.parameters) {
            if (parameter.key.starts_with("own_")) {
                const std::string numbers = checkedSetting(parameter, latest[parameter.key]);
                code += fmt::format("{} = {}\n", parameter.key, settingAsCode(parameter, numbers));
            }
        }
        code += "places, labels = own_points()\n";
    }
    PlaneProblem problem{.removed = numbersInSetting(settingsInEffect(recipe)["own_removed"])};
    workspace.tryOut(code + "is_held_out = held_out(len(places))", [&](script::Interpreter& interpreter) {
        const std::vector<double> places = numbersOf(workspace, "places");
        const std::vector<double> labels = numbersOf(workspace, "labels");
        const std::vector<double> heldOut = numbersOf(workspace, "is_held_out");
        for (std::size_t i = 0; i < labels.size(); ++i) {
            problem.points.push_back({places[2 * i], places[2 * i + 1], static_cast<int>(labels[i]), heldOut[i] != 0});
        }
        std::copy_n(numbersOf(workspace, "mean").begin(), 2, problem.scaling.mean.begin());
        std::copy_n(numbersOf(workspace, "scale").begin(), 2, problem.scaling.scale.begin());
        const script::Value weights = interpreter.global(script::Name("weights"));
        for (std::size_t i = 0; i < weights.as<script::List>()->items().size(); ++i) {
            const std::vector<double> cells = numbersOf(workspace, fmt::format("weights[{}]", i));
            problem.weights.insert(problem.weights.end(), cells.begin(), cells.end());
        }
    });
    return problem;
}

std::vector<std::string> planeColumnNames(const Workspace& workspace, const std::string& table) {
    constexpr std::size_t mostListed = 1000;
    std::vector<std::string> names;
    if (const VariableSummary variable = workspace.variable(table); variable.isTensor()) {
        const auto count = static_cast<std::size_t>(variable.shape.size() == 2 ? variable.shape[1] : 0);
        names = workspace.annotations().columnNames.of(table, count);
        names.resize(std::min(count, mostListed));
    } else {
        workspace.tryOut(fmt::format("_words = [f'{{name}}' for name in {}.columns[:{}]]", table, mostListed),
                         [&](script::Interpreter& interpreter) { names = wordsInGlobal(interpreter, "_words"); });
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        names[i] = names[i].empty() ? std::to_string(i) : names[i];
    }
    return names;
}

PlaneTable planePointsOfTable(const Workspace& workspace, const std::string& table, int xColumn, int yColumn,
                              int classColumn) {
    const PlaneColumn x = planeColumnOf(workspace, table, xColumn);
    const PlaneColumn y = planeColumnOf(workspace, table, yColumn);
    if (!x.words.empty() || !y.words.empty()) {
        throw Error("ValueError",
                    Text("the {} column holds words. Only the class column may.", x.words.empty() ? "y" : "x"));
    }
    const PlaneColumn kind = classColumn < 0 ? PlaneColumn{std::vector<double>(x.numbers.size())}
                                             : planeColumnOf(workspace, table, classColumn);
    std::vector<std::size_t> usable;
    std::set<double> kinds;
    for (std::size_t row = 0; row < x.numbers.size(); ++row) {
        if (std::isfinite(x.numbers[row] + y.numbers[row] + kind.numbers[row])) {
            usable.push_back(row);
            kinds.insert(kind.numbers[row]);
        }
    }
    if (usable.size() < fewestPlanePoints) {
        throw Error("ValueError", Text("fewer than {} rows of {} have these cells filled.", fewestPlanePoints, table));
    }
    if (classColumn >= 0 && (kinds.size() < 2 || std::ssize(kinds) > mostPlaneClasses)) {
        throw Error("ValueError", Text("a class column must hold from 2 to {} different values, and this one has {}.",
                                       mostPlaneClasses, kinds.size()));
    }
    PlaneTable read{{}, {}, std::ssize(usable), std::ssize(x.numbers)};
    // A float32 cell of 5.1 is written so, and not as 5.099999904632568.
    const auto shortened = [](double value) {
        return static_cast<float>(value) == value ? numbersInSetting(fmt::format("{}", static_cast<float>(value)))[0]
                                                  : value;
    };
    for (std::size_t i = 0, count = std::min(usable.size(), mostPlanePoints); i < count; ++i) {
        const std::size_t row = usable[i * usable.size() / count];
        read.points.push_back({shortened(x.numbers[row]), shortened(y.numbers[row]),
                               static_cast<int>(std::distance(kinds.begin(), kinds.find(kind.numbers[row])))});
    }
    for (const double each : classColumn < 0 ? std::set<double>() : kinds) {
        read.classNames.push_back(kind.words.empty() ? fmt::format("{:g}", each)
                                                     : kind.words[static_cast<std::size_t>(each)]);
    }
    return read;
}

} // namespace td
