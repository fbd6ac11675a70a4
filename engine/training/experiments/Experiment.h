#pragma once

#include "engine/base/FilePath.h"
#include "engine/session/Snapshots.h"

namespace td {

class Workspace;

struct ParameterChoice {
    std::string value;
    Text label;
};

// Holds while the setting `key` has one of the values, or if `isNegated` none of them.
struct SettingCondition {
    std::string key;
    std::vector<std::string> values;
    bool isNegated = false;

    bool holdsFor(const std::string& value) const;
};

// A `key = value` line at the head of an experiment's script.
struct ExperimentParameter {
    // Numbers is a list, typed with commas, that has no field. Choices is any of the choices, typed likewise.
    // Words is any text, with neither a field nor a line of its own.
    enum class Kind { Integer, Number, Choice, Numbers, Choices, Words };
    std::string key;
    Text label;
    Kind kind = Kind::Integer;
    std::string defaultValue;
    double minimum = 0;
    double maximum = 0;
    std::vector<ParameterChoice> choices;
    std::vector<SettingCondition> usedOnlyWith; // the script ignores it unless all hold
    bool isLive = false;                        // it can be changed during a run
};

// What a variable of an experiment's script is to the views. They get the object that the run left in it.
enum class VariableRole {
    StepCounter, // its loop advances this in one line; a script with live settings has one
    // A classifier's test, a row or an entry for each image.
    TestImages,
    TestLabels,
    Predictions,
    NearestRows,
    // Nearest neighbours.
    KnownImages,
    KnownLabels,
    NeighbourCount,
    DistanceName,
    // An nn.Module or a Keras model.
    Network,
    // A line through points, which are shifted and scaled for training.
    PointsX,
    PointsY,
    XMean,
    XScale,
    YMean,
    YScale,
    Slope,
    Intercept,
    // A table: what answers for any rows, and the rows that it was not trained on.
    Predictor,
    HeldOutRows,
};

// A script with named parameters, and the variables to watch while it runs.
struct Experiment {
    std::string name;
    Text title;
    Text summary;
    bool usesDigits = false;
    std::vector<ExperimentParameter> parameters;
    // Checks the complete settings against the data, and says what to watch.
    RunPlan (*plan)(const ExperimentSettings& settings, const DataSummary& data) = nullptr;
    // The setting that Continue raises, such as "epochs"; empty if a finished run cannot go on.
    std::string lengthKey;
    // The lines that must follow `key = value` for live settings to take effect.
    std::string (*afterChange)(Dialect dialect, const ExperimentSettings& changed) = nullptr;
    // Whether Continue may run just the script's end, from `for ... in range(<lengthKey>):`, on what the run left.
    // Otherwise it runs the whole script again, and shows only what is new.
    bool resumesAtItsLoop = false;
    std::map<VariableRole, std::string> variables;
    // Writes the learner's files into the script. With `exportFolder` it copies them there, and names the copies.
    std::string (*withItsFiles)(const std::string& script, const ExperimentSettings& settings,
                                const FilePath* exportFolder) = nullptr;

    // Empty if no variable has that role.
    std::string variableFor(VariableRole role) const;
};

// regression          watches loss from step 0, with w, b and the numbers of the step that led there.
// playground          watches loss from step 0, with val_loss, accuracy, and then every cell of the weights.
// nearest-neighbour   watches accuracy with (i, nearest, predicted, actual), one step for each tested image.
// digits-network      watches loss, one step for each batch, and as its second watch the test accuracy (0 to 1)
//                     with (train_accuracy, validation_accuracy, validation_loss).
// table               watches loss, and as its second watch the held-out score with (test_loss, baseline, classifies).
const std::vector<Experiment>& experiments();
const Experiment& findExperiment(std::string_view name);

// The value in its one spelling, so that nothing typed becomes code. Throws an Error if it does not suit.
std::string checkedSetting(const ExperimentParameter& parameter, std::string_view typed);
// A checked value as Python.
std::string settingAsCode(const ExperimentParameter& parameter, const std::string& value);
// To and from the checked value of a list.
std::vector<double> numbersInSetting(std::string_view value);
std::string settingOfNumbers(const std::vector<double>& numbers);

// The script with the settings written into it. Safe on any thread. Throws an Error that names a bad setting,
// whose `operation` is the setting's key.
Submission prepareExperiment(const Experiment& experiment, Dialect dialect, const ExperimentSettings& settings,
                             const DataSummary& data);

// The script as a program for TorchSharp, with the choices of its settings made. Safe on any thread. Throws an Error
// that names what has no C# form.
Submission inCSharp(Submission prepared);

// Writes the script under its title, and the data that it loads, so that the real framework can run it in `folder`.
// C# gets a project file too.
void exportExperiment(const Experiment& experiment, const Submission& prepared, const Workspace& workspace,
                      const FilePath& folder);

} // namespace td
