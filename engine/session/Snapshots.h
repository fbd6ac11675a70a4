#pragma once

#include "engine/base/Error.h"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// Plain data that crosses between the workspace's thread and the window's.
namespace td {

namespace csharp {
struct Translation;
}

// Code that is said to be Python still runs as C# if it parses as that and is not Python.
enum class CodeLanguage { Python, CSharp };

enum class Dialect { Torch, TensorFlow };

// As in file names and stored files.
constexpr const char* keyOf(Dialect dialect) {
    return dialect == Dialect::Torch ? "torch" : "tf";
}
constexpr const char* frameworkNameOf(Dialect dialect) {
    return dialect == Dialect::Torch ? "PyTorch" : "TensorFlow";
}

// Who wrote a piece of code. The history of an opened file may be anybody's, so it has a lesson's restrictions.
enum class Origin { Console, Form, Lesson, Experiment, OpenedFile, Cell };

// Each assignment to `name` records a row: its value, then the values that the `companions` have at that moment.
struct Watch {
    std::string name;
    std::vector<std::string> companions;
};

struct WatchRow {
    int watch = 0;              // index into RunPlan::watches
    std::int64_t step = 0;      // of the latest assignment to the first watch
    std::vector<double> values; // NaN for what is not a single number
    int run = 0;                // its number in the log
};

// Values as typed, by key. A missing key takes its default. Every experiment also takes `device`: cpu or cuda.
using ExperimentSettings = std::map<std::string, std::string>;

// Settings that were changed during a run, when the script's counter became `step`.
struct RunChange {
    std::int64_t step = 0;
    ExperimentSettings settings;
};

// All that it takes to write a run's script again.
struct RunRecipe {
    std::string experiment; // empty for the learner's own code
    Dialect dialect = Dialect::Torch;
    ExperimentSettings settings; // as the run began
    std::vector<RunChange> changes;
};

// The first watch sets the pace: each assignment to it is one step, and Step runs to the next.
struct RunPlan {
    std::vector<Watch> watches;
    std::int64_t firstStep = 1;
    std::int64_t lastStep = 0;
    bool pausesOnDivergence = false; // the first watch is a loss
    RunRecipe recipe;
    int continuedRun = 0; // the number of the logged run that this goes on with; steps that it has are not reported
    std::string counter;  // the global that its loop advances; changes are made right after that
    std::string keptFor;  // the experiment whose views show what it makes, if any
    std::vector<std::string> kept; // the globals that hold those objects
};

// Tells one submission's output and end from another's. 0 is none.
using SubmissionId = std::uint64_t;

struct Submission {
    std::string code;
    // Code from the console or a lesson runs statement by statement, as at Python's prompt. A form's or an
    // experiment's code is one transaction, and so is a notebook's cell, which the history counts as the console's.
    Origin origin = Origin::Console;
    std::string title; // names the code in errors, such as "regression.py"; may be empty
    RunPlan plan;
    bool startsPaused = false;                    // pause at the first step
    std::optional<std::string> lessonFolder;      // whose files a lesson's code may read from now on
    std::string scriptFile;                       // the file that the code came from, beside which `import` looks
    std::string folder;                           // where a cell's relative paths start; empty leaves that as it is
    SubmissionId id = 0;                          // given when it is queued
    CodeLanguage language = CodeLanguage::Python; // C# is one transaction, whatever its origin
};

struct Outcome {
    enum class Ending { Done, Failed, Stopped };
    Ending ending = Ending::Done;
    std::optional<Error> error;
    std::vector<std::string> changed; // the variables that it made or changed, oldest first
    std::size_t stepsKept = 0;        // its statements that changed anything, and were not rolled back
    bool canBeUndone = true;          // all of them
    std::string value;                // of a cell's last statement, if it is to be shown
    std::shared_ptr<const csharp::Translation> translation; // if the code was C#, and could be translated
};

enum class RunState { Idle, Running, Paused };

enum class VariableKind { TorchTensor, TensorFlowTensor, NumPyArray, Number, Other };

// A small picture of a tensor: row-major values, NaN included.
struct Thumbnail {
    int rows = 0;
    int columns = 0;
    std::vector<float> values;
};

struct VariableSummary {
    std::string name;
    VariableKind kind = VariableKind::Other;
    std::string typeName; // "Tensor", "list", "Sequential"
    std::string brief;    // a number's or short text's value, or a container's length
    std::vector<std::int64_t> shape;
    std::string dtype;  // "float32"
    std::string device; // "cpu"
    bool trainable = false;
    bool isModel = false; // an nn.Module that is no loss
    Thumbnail thumbnail;
    std::uint64_t revision = 0; // differs whenever the value does

    bool isTensor() const { return kind != VariableKind::Number && kind != VariableKind::Other; }
};

// Which labelled images are in use.
struct DataSummary {
    std::string folder; // empty for the built-in sample
    std::int64_t trainCount = 0;
    std::int64_t testCount = 0;
    std::string name;                    // "MNIST", "Fashion-MNIST", or another set's folder
    std::vector<std::string> classNames; // one for each label
    bool cameWithFile = false;           // an opened workspace chose it, and it lasts only as long as that
};

} // namespace td
