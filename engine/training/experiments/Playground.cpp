#include "engine/training/experiments/Catalogue.h"
#include "engine/training/playground/PlaneNetwork.h"
#include "engine/training/playground/PlanePoints.h"

#include <algorithm>
#include <cmath>

namespace td {
namespace {

Error playgroundFault(const char* key, Text message) {
    return Error("ValueError", std::move(message)).withOperation(key);
}

bool areWholeAndBelow(const std::vector<double>& numbers, double limit) {
    return std::ranges::all_of(numbers, [=](double each) { return each == std::floor(each) && each < limit; });
}

void checkOwnPoints(const ExperimentSettings& settings) {
    const std::size_t count = numbersInSetting(settings.at("own_x")).size();
    const std::vector<double> labels = numbersInSetting(settings.at("own_class"));
    if (numbersInSetting(settings.at("own_y")).size() != count || (!labels.empty() && labels.size() != count)) {
        throw playgroundFault("points", Text("own_x, own_y and own_class must hold as many numbers as each other."));
    }
    if (count == 0 && settings.at("points") == "table") {
        throw playgroundFault("points", Text("choose a table and its columns."));
    }
    if (count > 0 && (count < fewestPlanePoints || count > mostPlanePoints)) {
        throw playgroundFault("points", Text("the playground takes from {} to {} points, not {}.", fewestPlanePoints,
                                             mostPlanePoints, count));
    }
    if (const std::int64_t classes = wholeSetting(settings, "classes");
        !areWholeAndBelow(labels, static_cast<double>(classes))) {
        throw playgroundFault(
            "classes",
            Text("with {} classes, each point's class must be a whole number from 0 to {}.", classes, classes - 1));
    }
}

// The script's held_out decides by the same formula.
void checkRemovedPoints(const ExperimentSettings& settings) {
    const std::vector<double> removed = numbersInSetting(settings.at("own_removed"));
    const std::size_t count = numbersInSetting(settings.at("own_x")).size();
    if (removed.empty()) {
        return;
    }
    if (count == 0 || !areWholeAndBelow(removed, static_cast<double>(count + removed.size())) ||
        std::ranges::adjacent_find(removed, std::greater_equal()) != removed.end()) {
        throw playgroundFault("points", Text("own_removed must hold rising places in the list of own points."));
    }
    const double split = numbersInSetting(settings.at("split")).front();
    std::size_t heldOut = 0;
    for (std::size_t index = 0; index < count + removed.size(); ++index) {
        const auto place = static_cast<double>(index);
        heldOut += !std::ranges::binary_search(removed, place) && std::fmod(place * 0.618034, 1) < split ? 1 : 0;
    }
    if (heldOut == 0 || heldOut == count) {
        throw playgroundFault("split", Text("that share holds out all of your points or none."))
            .withHint(Text("Choose another, or add points."));
    }
}

RunPlan planPlayground(const ExperimentSettings& settings, const DataSummary&) {
    checkOwnPoints(settings);
    checkRemovedPoints(settings);
    const std::vector<double> hidden = numbersInSetting(settings.at("hidden"));
    if (std::ssize(hidden) > mostHiddenLayers || !areWholeAndBelow(hidden, mostNeurons + 1)) {
        throw playgroundFault("hidden",
                              Text("hidden must be up to {} whole numbers of neurons, such as 6,4.", mostHiddenLayers));
    }
    if (PlaneNetwork({"playground", Dialect::Torch, settings}).features().empty()) {
        throw playgroundFault("features", regressesInPlane(settings)
                                              ? Text("a curve needs a feature that is made of x1 alone.")
                                              : Text("choose at least one feature."));
    }
    return {{{"loss", {"val_loss", "accuracy", "weights"}}}, 0, wholeSetting(settings, "steps"), true};
}

std::string afterPlaygroundChange(Dialect dialect, const ExperimentSettings& changed) {
    std::string code;
    if (changed.contains("rate")) {
        code = dialect == Dialect::Torch ? R"(trainer.param_groups[0]["lr"] = rate)" : "trainer.learning_rate = rate";
    }
    if (changed.contains("own_x") || changed.contains("own_y") || changed.contains("own_class")) {
        code += std::string(code.empty() ? "" : "\n") + "places, labels = own_points()\nprepare()";
    }
    return code;
}

ExperimentParameter planePointsList(const char* key, double minimum) {
    ExperimentParameter list{key, {}, ParameterKind::Numbers, "", minimum, 1e30};
    list.isLive = true;
    return list;
}

std::vector<ExperimentParameter> playgroundParameters() {
    const std::vector<ParameterChoice> shapes{{"moons", Text("Moons")},         {"circles", Text("Circles")},
                                              {"spiral", Text("Spiral")},       {"xor", Text("XOR")},
                                              {"blobs", Text("Blobs")},         {"curve", Text("A curve to regress")},
                                              {"own", Text("Placed by mouse")}, {"table", Text("Columns of a table")}};
    std::vector<ParameterChoice> features;
    for (const PlaneFeature& feature : planeFeatures()) {
        features.push_back({feature.key, Text::verbatim(feature.formula)});
    }
    const std::vector<ParameterChoice> activations{
        {"tanh", Text("Tanh")}, {"relu", Text("ReLU")}, {"sigmoid", Text("Sigmoid")}, {"linear", Text("Linear")}};
    const std::vector<ParameterChoice> optimisers{
        {"adam", Text("Adam")}, {"sgd", Text("SGD")}, {"momentum", Text("SGD with momentum")}};
    const std::vector<SettingCondition> madeUp{{"own_x", {""}}, {"points", {"own"}, true}};
    const std::vector<SettingCondition> withClasses{{"points", {"curve"}, true}};
    return {{"points", Text("Points"), ParameterKind::Choice, "moons", 0, 0, shapes},
            {"count", Text("How many"), ParameterKind::Integer, "400", 10, mostPlanePoints, {}, madeUp},
            {"noise", Text("Noise"), ParameterKind::Number, "0.15", 0, 10, {}, madeUp},
            {"classes", Text("Classes"), ParameterKind::Integer, "2", 2, mostPlaneClasses, {}, withClasses},
            {"split", Text("Share held out"), ParameterKind::Number, "0.3", 0.05, 0.8},
            {"features", Text("Features"), ParameterKind::Choices, "x1,x2", 0, 0, features},
            {"hidden", {}, ParameterKind::Numbers, "6,4", 1, mostNeurons},
            {"activation", Text("Activation"), ParameterKind::Choice, "tanh", 0, 0, activations},
            {"optimizer", Text("Optimiser"), ParameterKind::Choice, "adam", 0, 0, optimisers},
            rateParameter("0.03"),
            {"steps", Text("Steps"), ParameterKind::Integer, "500", 0, mostRunSteps},
            {"decay", Text("Weight decay"), ParameterKind::Number, "0", 0, 1000},
            {"dropout", Text("Dropout"), ParameterKind::Number, "0", 0, 0.95},
            {"batch", Text("Batch size"), ParameterKind::Integer, "64", 1, mostPlanePoints},
            seedParameter(),
            planePointsList("own_x", -1e30),
            planePointsList("own_y", -1e30),
            planePointsList("own_class", 0),
            planePointsList("own_removed", 0)};
}

} // namespace

Experiment playgroundExperiment() {
    return {.name = "playground",
            .title = Text("Playground"),
            .summary =
                Text("A small network learns points in a plane. Add neurons and layers, and click to add points."),
            .parameters = playgroundParameters(),
            .plan = planPlayground,
            .lengthKey = "steps",
            .afterChange = afterPlaygroundChange,
            .resumesAtItsLoop = true,
            .variables = {{VariableRole::StepCounter, "step"}, {VariableRole::Network, "network"}}};
}

} // namespace td
