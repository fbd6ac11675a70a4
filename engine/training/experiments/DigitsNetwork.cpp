#include "engine/training/digits/NetworkScript.h"
#include "engine/training/experiments/Catalogue.h"

namespace td {
namespace {

RunPlan planDigitsNetwork(const ExperimentSettings& settings, const DataSummary& data) {
    const std::int64_t trained = data.trainCount - wholeSetting(settings, "validation");
    if (trained < 1) {
        throw Error("ValueError", Text("validation must leave some of the {} training images.", data.trainCount))
            .withOperation("validation");
    }
    const std::int64_t batch = wholeSetting(settings, "batch");
    const std::int64_t steps = (trained + batch - 1) / batch * wholeSetting(settings, "epochs");
    if (steps > mostRunSteps) {
        throw Error("ValueError", Text("that makes {} steps, and a run may have {}.", steps, mostRunSteps))
            .withHint(Text("Choose fewer epochs or a larger batch."))
            .withOperation("epochs");
    }
    const std::string& model = settings.at("model");
    if (model == "mlp" && settings.at("norm") == "batch" && (batch == 1 || trained % batch == 1)) {
        throw Error("ValueError", Text("that makes a batch of one image, in which batch norm has nothing to compare."))
            .withHint(Text("Choose another batch size."))
            .withOperation("batch");
    }
    return {{{"loss", {}}, {"accuracy", {"train_accuracy", "validation_accuracy", "validation_loss"}}}, 1, steps, true};
}

std::vector<ExperimentParameter> digitsNetworkParameters() {
    const std::vector<SettingCondition> withMlp{{"model", {"mlp"}}};
    const std::vector<SettingCondition> withInnerLayers{{"model", {"mlp", "cnn"}}};
    const std::vector<SettingCondition> withBuiltIn{{"model", {"own"}, true}};
    const std::vector<ParameterChoice> models{{"linear", Text("Linear")},
                                              {"mlp", Text("Hidden layers (mlp)")},
                                              {"cnn", Text("Convolutional (cnn)")},
                                              {"own", Text("One of your own")}};
    const std::vector<ParameterChoice> norms{{"none", Text("None")}, {"batch", Text("Batch norm")}};
    const std::vector<ParameterChoice> starts{{"uniform", Text("Small and uniform")},
                                              {"xavier", Text("Xavier (Glorot)")},
                                              {"he", Text("He (Kaiming)")},
                                              {"normal", Text("Standard normal")},
                                              {"zeros", Text("All zeros")}};
    const std::vector<ParameterChoice> activations{
        {"relu", Text("ReLU")}, {"tanh", Text("Tanh")}, {"sigmoid", Text("Sigmoid")}};
    const std::vector<ParameterChoice> optimisers{
        {"sgd", Text("SGD")}, {"momentum", Text("SGD with momentum")}, {"adam", Text("Adam")}};
    return {rateParameter("0.001"),
            {"epochs", Text("Epochs"), ParameterKind::Integer, "5", 1, 10'000},
            {"model", Text("Model"), ParameterKind::Choice, "mlp", 0, 0, models},
            {"own", {}, ParameterKind::Words},
            {"definition", {}, ParameterKind::Words},
            {"weights", {}, ParameterKind::Words},
            {"layers", Text("Hidden layers"), ParameterKind::Integer, "1", 1, 16, {}, withMlp},
            {"hidden", Text("Hidden units"), ParameterKind::Integer, "128", 1, 4096, {}, withMlp},
            {"activation", Text("Activation"), ParameterKind::Choice, "relu", 0, 0, activations, withMlp},
            {"norm", Text("Normalisation"), ParameterKind::Choice, "none", 0, 0, norms, withInnerLayers},
            {"init", Text("First weights"), ParameterKind::Choice, "uniform", 0, 0, starts, withBuiltIn},
            {"dropout", Text("Dropout"), ParameterKind::Number, "0", 0, 0.95, {}, withInnerLayers},
            {"decay", Text("Weight decay"), ParameterKind::Number, "0", 0, 1000},
            {"optimizer", Text("Optimiser"), ParameterKind::Choice, "adam", 0, 0, optimisers},
            {"batch", Text("Batch size"), ParameterKind::Integer, "64", 1, mostImages},
            {"validation", Text("Validation images"), ParameterKind::Integer, "0", 0, mostImages},
            seedParameter()};
}

} // namespace

Experiment digitsNetworkExperiment() {
    return {.name = "digits-network",
            .title = Text("Digits: neural network"),
            .summary = Text("Trains a network to read digits, and tests it on images that it has never seen."),
            .usesDigits = true,
            .parameters = digitsNetworkParameters(),
            .plan = planDigitsNetwork,
            .lengthKey = "epochs",
            .afterChange = passRateToOptimizer,
            .resumesAtItsLoop = true,
            .variables = {{VariableRole::StepCounter, "step"},
                          {VariableRole::TestImages, "test_images"},
                          {VariableRole::TestLabels, "test_labels"},
                          {VariableRole::Predictions, "guesses"},
                          {VariableRole::Network, "network"}},
            .withItsFiles = withOwnModelOrWeights};
}

} // namespace td
