#pragma once

#include "engine/base/Error.h"
#include "engine/views/model/Planes.h"

#include <optional>

namespace td {
class Workspace;
namespace script {
class Value;
}
} // namespace td

// What the Model page asks. Each question runs the model in a transaction that is thrown away, and throws an Error if
// the workspace has no model of that name.
namespace td::models {

struct ListedModel {
    std::string name;
    std::string kind; // its class

    friend bool operator==(const ListedModel&, const ListedModel&) = default;
};

struct Listing {
    // nn.Modules and Keras models, and functions of one argument that read trainable tensors; oldest first.
    std::vector<ListedModel> models;
    std::vector<std::string> data; // the variables that may serve as inputs or labels
};

Listing listModels(const Workspace& workspace);

struct InputChoice {
    enum class Source { Last, TestImages, Expression, Picture };

    Source source = Source::Last;
    std::string expression; // a tensor, an array, a data set, a loader, or a pair of inputs and labels
    std::int64_t item = 0;
    // A Picture has either or both. A model that takes 28 x 28 grey pixels gets the digit.
    std::vector<std::uint8_t> digit;
    std::vector<std::uint8_t> colours; // row by row: red, green, blue
    int width = 0;
};

struct Step {
    std::string name;                              // "conv1", "F.relu", "+"
    std::string kind;                              // a layer's class, or the text of an operator's expression
    std::vector<int> inputs;                       // earlier steps
    std::vector<std::vector<std::int64_t>> shapes; // of its outputs; for a step that failed, of its inputs
    std::int64_t parameters = 0;
    bool isInput = false;
    bool isReused = false; // an earlier step called the same layer
    bool hasFailed = false;
    SourcePlace source; // its line is 0 if the learner wrote none
    Planes thumbnail;
};

enum class Detail { None, Output, Made, Weights, Gradients };

struct PassQuery {
    std::string model;
    InputChoice input;
    int step = 0; // the one to tell the detail of
    Detail detail = Detail::None;
};

struct Pass {
    std::vector<Step> steps; // the inputs first
    bool isCut = false;      // there were more than mostSteps
    std::optional<Error> error;
    std::int64_t parameters = 0;

    Planes input;
    bool isMadeUp = false; // the model has seen no input yet
    std::int64_t itemCount = 0;
    std::optional<std::int64_t> label;
    std::optional<std::pair<double, double>> pixelRange; // what pixels of 0 and 255 became
    bool isPixelRangeGuessed = false;                    // the model has seen no pictures
    std::vector<double> scores;                          // the output, if that is one row

    std::string settings; // of the step's layer
    std::vector<Planes> details;
    std::optional<Planes> filters; // beside an Output
    std::optional<Error> detailError;
    bool isExplained = false; // trace::pinnedSubject now stands for the step
};

constexpr int mostSteps = 500;

// A failure of the model's own is part of the answer.
Pass passThrough(const Workspace& workspace, const PassQuery& query);

// A layer's main weight, through the backward passes that it has had.
struct LayerHistory {
    enum class Trouble { None, Vanishing, Exploding };

    std::string name;
    std::vector<double> steps;
    std::vector<double> outputs;    // root mean squares
    std::vector<double> gradients;  // norms
    std::vector<double> deadShares; // empty if its units are not told apart
    std::int64_t units = 0;
    std::int64_t deadUnits = 0; // at the last step
    Trouble trouble = Trouble::None;
};

std::vector<LayerHistory> historyOfLayers(const Workspace& workspace, const std::string& model);

// Differs once a weight or a buffer does, and is 0 if there is no such model.
std::uint64_t fingerprintOf(const Workspace& workspace, const std::string& model);
// The same for a model or a tensor that need not be in any variable.
std::uint64_t fingerprintOfObject(const Workspace& workspace, const script::Value& object);

struct EvaluationQuery {
    std::string model;
    std::string data;   // as InputChoice::expression; empty for the test images of the data in use
    std::string labels; // empty if the data holds them
};

struct Evaluation {
    EvaluationQuery query;
    std::uint64_t fingerprint = 0;
    int classes = 0;
    std::vector<std::int64_t> actual;
    std::vector<std::int64_t> predicted;
    std::vector<Planes> mistakes; // the inputs of the first ones
    bool isCut = false;           // the data has more items
};

Evaluation evaluate(const Workspace& workspace, const EvaluationQuery& query);

} // namespace td::models
