#pragma once

#include "engine/session/Snapshots.h"

// The model builder without its widgets: layers in a row, the sizes that follow from them, and their code.
namespace td::forms {

enum class LayerKind {
    Linear,
    Convolution,
    MaxPool,
    AveragePool,
    GlobalAverage,
    Flatten,
    ReLU,
    Tanh,
    Sigmoid,
    Dropout,
    BatchNorm,
};

// A whole number that is chosen for a layer.
struct LayerSetting {
    std::string key;
    Text label;
    int usual = 0;
    int least = 0;
    int most = 0; // 1 makes it a switch
};

struct LayerType {
    LayerKind kind;
    std::string key;
    Text label;
    Text help;
    std::vector<LayerSetting> settings;
};

// In the order of LayerKind.
const std::vector<LayerType>& layerTypes();

struct StackedLayer {
    // With its usual settings.
    explicit StackedLayer(LayerKind kind);

    const LayerType& type() const { return layerTypes()[static_cast<std::size_t>(kind)]; }

    LayerKind kind;
    std::map<std::string, int> settings;
};

// Of one sample: a row's length, or a picture's channels, height and width.
using SampleShape = std::vector<std::int64_t>;

struct LayerStack {
    SampleShape input;
    std::vector<StackedLayer> layers;

    // Puts a Flatten first if the layer needs one there. Returns the layer's place.
    std::size_t insert(std::size_t place, LayerKind kind);
};

// A small convolutional network for digits.
LayerStack startingStack();

struct StackSizes {
    std::vector<SampleShape> outputs; // of the layers before the first that does not fit
    std::vector<std::int64_t> parameters;
    std::optional<Error> misfit; // of layer number outputs.size(), or of all if there is no such layer
};

// Keras counts a batch norm's running mean and variance among its parameters, and PyTorch does not.
StackSizes sizesOf(const LayerStack& stack, Dialect dialect = Dialect::Torch);

// As that framework orders it: Keras has a picture's channels last.
SampleShape shapeInDialect(SampleShape shape, Dialect dialect);

// Throws the misfit, or an Error whose `operation` is "name".
std::string writeStackCode(const LayerStack& stack, const std::string& name, Dialect dialect, bool onGpu = false);

} // namespace td::forms
