#include "app/cli/Commands.h"
#include "app/cli/Interrupts.h"
#include "app/cli/Terminal.h"
#include "engine/backend/Loader.h"
#include "engine/base/Stop.h"
#include "engine/session/Workspace.h"
#include "engine/training/digits/NetworkWeights.h"
#include "engine/training/experiments/Experiment.h"
#include "engine/training/table/TableCode.h"

namespace td::cli {

void runExperiment(const ExperimentOptions& options) {
    const Experiment& experiment = findExperiment(options.name);
    ExperimentSettings settings;
    for (const std::string& setting : options.settings) {
        const std::size_t equals = setting.find('=');
        settings[setting.substr(0, equals)] = setting.substr(equals + 1);
    }
    Terminal terminal;
    RunControl& control = controlStoppedByInterrupt();
    const StopScope stopScope(control.stopFlag());
    Workspace workspace(terminal, control);
    workspace.useDataFolder(options.data);
    const DataSummary data = workspace.dataSummary();
    const Dialect dialect = options.dialect == "tf" ? Dialect::TensorFlow : Dialect::Torch;
    if (experiment.name == "digits-network" && settings.contains("weights")) {
        const std::string file = settings.extract("weights").mapped();
        settings.merge(settingsForWeights(workspace, file));
    }
    Submission submission = prepareExperiment(experiment, dialect, settings, data);
    if (options.dialect == "csharp") {
        submission = inCSharp(std::move(submission));
    }
    if (settings["device"] == "cuda") {
        backend::backendFor(Device::cuda()); // TensorFlow would fall back to the CPU without a word
    }
    if (!options.exportFolder.empty()) {
        exportExperiment(experiment, submission, workspace, options.exportFolder);
    }
    if (experiment.usesDigits) {
        terminal.printed("Data: " + describeData(data) + '\n', true);
    }
    if (experiment.name == "table") {
        for (const Text& warning : warningsAbout(chooseColumns(submission.plan.recipe.settings))) {
            terminal.printed(warning.worded() + '\n', true);
        }
    }
    if (const Outcome outcome = workspace.run(submission); outcome.error) {
        throw Error(*outcome.error);
    }
    throwIfStopped();
    if (!options.exportFolder.empty() && experiment.name == "digits-network") {
        saveNetworkWeights(workspace, FilePath(options.exportFolder) / (experiment.name + ".safetensors"));
    }
}

std::string describeExperiments() {
    std::string description = "Experiments, with their settings and defaults:";
    for (const Experiment& experiment : experiments()) {
        description += fmt::format("\n  {:<18}", experiment.name);
        for (const ExperimentParameter& parameter : experiment.parameters) {
            description += ' ' + parameter.key + '=' + parameter.defaultValue;
        }
    }
    return description + "\nEach also takes device=cpu or device=cuda.";
}

} // namespace td::cli
