#include "engine/training/experiments/Catalogue.h"

namespace td {
namespace {

constexpr double mostPoints = 100'000;

RunPlan planRegression(const ExperimentSettings& settings, const DataSummary&) {
    if (numbersInSetting(settings.at("own_x")).size() != numbersInSetting(settings.at("own_y")).size()) {
        throw Error("ValueError", Text("own_x and own_y must hold as many numbers as each other."))
            .withOperation("own_y");
    }
    if (const std::size_t count = numbersInSetting(settings.at("start")).size(); count != 0 && count != 2) {
        throw Error("ValueError", Text("start must be two numbers, w and b, such as 1,0.")).withOperation("start");
    }
    Watch loss{"loss", {"w", "b", "rate", "dw", "db", "move_w", "move_b"}};
    if (settings.at("optimizer") == "adam") {
        loss.companions.insert(loss.companions.end(), {"mean_w", "mean_b", "square_w", "square_b"});
    }
    return {{loss}, 0, wholeSetting(settings, "steps"), true};
}

std::string afterRegressionChange(Dialect, const ExperimentSettings& changed) {
    return changed.contains("own_x") || changed.contains("own_y") ? "x, y = own_points()" : "";
}

ExperimentParameter randomPointsParameter(ExperimentParameter parameter) {
    parameter.usedOnlyWith = {{"own_x", {""}}};
    return parameter;
}

ExperimentParameter listParameter(const char* key, bool isLive) {
    ExperimentParameter parameter{key, {}, ParameterKind::Numbers, "", -1e30, 1e30};
    parameter.isLive = isLive;
    return parameter;
}

ExperimentParameter regressionChoice(const char* key, Text label, std::vector<ParameterChoice> choices) {
    const std::string first = choices.front().value;
    return {key, std::move(label), ParameterKind::Choice, first, 0, 0, std::move(choices)};
}

} // namespace

Experiment regressionExperiment() {
    Experiment experiment{
        "regression",
        Text("Linear regression"),
        Text("Fits a line by gradient descent. Click to add points, drag them, or right click to remove them. Click "
             "the loss surface to choose the start."),
        false,
        {rateParameter("0.01"),
         {"steps", Text("Steps"), ParameterKind::Integer, "1000", 0, mostRunSteps},
         regressionChoice(
             "criterion", Text("Loss"),
             {{"l1", Text("L1, summed")}, {"mean-l1", Text("L1, averaged")}, {"squared", Text("Squared, averaged")}}),
         regressionChoice("optimizer", Text("Optimiser"),
                          {{"sgd", Text("SGD")}, {"momentum", Text("Momentum")}, {"adam", Text("Adam")}}),
         randomPointsParameter({"slope", Text("True slope"), ParameterKind::Number, "3", -1e6, 1e6}),
         randomPointsParameter({"intercept", Text("True intercept"), ParameterKind::Number, "4", -1e6, 1e6}),
         randomPointsParameter({"noise", Text("Noise"), ParameterKind::Number, "1", 0, 1e6}),
         randomPointsParameter({"points", Text("Points"), ParameterKind::Integer, "10", 1, mostPoints}),
         regressionChoice("scaling", Text("Train on x and y"),
                          {{"none", Text("As they are")}, {"standard", Text("Standardised")}}),
         seedParameter(),
         listParameter("start", false),
         listParameter("own_x", true),
         listParameter("own_y", true)},
        planRegression,
        "steps",
        afterRegressionChange};
    experiment.variables = {{VariableRole::StepCounter, "step"},   {VariableRole::PointsX, "original_x"},
                            {VariableRole::PointsY, "original_y"}, {VariableRole::XMean, "x_mean"},
                            {VariableRole::XScale, "x_scale"},     {VariableRole::YMean, "y_mean"},
                            {VariableRole::YScale, "y_scale"},     {VariableRole::Slope, "w"},
                            {VariableRole::Intercept, "b"}};
    return experiment;
}

} // namespace td
