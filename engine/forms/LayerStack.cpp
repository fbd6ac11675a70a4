#include "engine/forms/LayerStack.h"

#include "engine/base/TextPieces.h"
#include "engine/session/Names.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace td::forms {
namespace {

constexpr double mostStackParameters = 100'000'000;
constexpr double mostValuesOfASample = 100'000'000;

Error layerMisfit(Text message, Text hint) {
    return Error("ValueError", std::move(message)).withHint(std::move(hint));
}

double valuesInSample(const SampleShape& shape) {
    double count = 1;
    for (const std::int64_t size : shape) {
        count *= static_cast<double>(size);
    }
    return count;
}

SampleShape afterWindow(SampleShape shape, int size, int stride, int padding) {
    if (std::min(shape[1], shape[2]) + 2 * std::int64_t{padding} < size) {
        throw layerMisfit(
            Text("a window of {0} x {0} does not fit into a picture of {1} x {2}.", size, shape[1], shape[2]),
            Text("Choose a smaller size, or remove a pooling layer before it."));
    }
    for (const int axis : {1, 2}) {
        shape[axis] = (shape[axis] + 2 * std::int64_t{padding} - size) / stride + 1;
    }
    return shape;
}

int paddingOfLayer(const StackedLayer& layer) {
    return layer.settings.at("padded") != 0 ? layer.settings.at("size") / 2 : 0;
}

// Its output, and how many parameters it has.
std::pair<SampleShape, double> passThroughLayer(const StackedLayer& layer, const SampleShape& shape, Dialect dialect) {
    using enum LayerKind;
    const auto setting = [&](const char* key) { return layer.settings.at(key); };
    const bool takesPictures =
        layer.kind == Convolution || layer.kind == MaxPool || layer.kind == AveragePool || layer.kind == GlobalAverage;
    if (takesPictures && shape.size() == 1) {
        throw layerMisfit(Text("{} needs a picture, and gets a row of {} numbers.", layer.type().label, shape[0]),
                          Text("Move it before the layer that flattens, or make the input a picture."));
    }
    const auto inputs = static_cast<double>(shape[0]);
    switch (layer.kind) {
    case Linear:
        if (shape.size() > 1) {
            throw layerMisfit(Text("{} needs a row of numbers, and gets a picture.", layer.type().label),
                              Text("Put Flatten before it."));
        }
        return {SampleShape{setting("units")}, (inputs + 1) * setting("units")};
    case Convolution: {
        if (setting("padded") != 0 && setting("size") % 2 == 0) {
            throw layerMisfit(Text("a window of an even size cannot be padded alike on both sides."),
                              Text("Choose an odd size."));
        }
        SampleShape output = afterWindow(shape, setting("size"), setting("stride"), paddingOfLayer(layer));
        output[0] = setting("filters");
        return {output, (inputs * setting("size") * setting("size") + 1) * setting("filters")};
    }
    case MaxPool:
    case AveragePool: return {afterWindow(shape, setting("size"), setting("size"), 0), 0};
    case GlobalAverage: return {SampleShape{shape[0]}, 0};
    case Flatten: return {SampleShape{static_cast<std::int64_t>(valuesInSample(shape))}, 0};
    case BatchNorm: return {shape, (dialect == Dialect::Torch ? 2 : 4) * inputs};
    default: return {shape, 0};
    }
}

// `input` is what the layer gets.
std::string codeOfLayer(const StackedLayer& layer, const SampleShape& input, bool isTorch) {
    using enum LayerKind;
    const auto setting = [&](const char* key) { return layer.settings.at(key); };
    switch (layer.kind) {
    case Linear:
        return isTorch ? fmt::format("Linear({}, {})", input[0], setting("units"))
                       : fmt::format("Dense({})", setting("units"));
    case Convolution: {
        std::string code = isTorch ? fmt::format("Conv2d({}, ", input[0]) : "Conv2D(";
        code += fmt::format("{}, kernel_size={}", setting("filters"), setting("size"));
        if (setting("stride") > 1) {
            code += fmt::format(", stride{}={}", isTorch ? "" : "s", setting("stride"));
        }
        if (paddingOfLayer(layer) > 0) {
            code += ", padding=" + (isTorch ? std::to_string(paddingOfLayer(layer)) : "\"same\"");
        }
        return code + ')';
    }
    case MaxPool: return fmt::format("{}({})", isTorch ? "MaxPool2d" : "MaxPooling2D", setting("size"));
    case AveragePool: return fmt::format("{}({})", isTorch ? "AvgPool2d" : "AveragePooling2D", setting("size"));
    case GlobalAverage: return isTorch ? "AdaptiveAvgPool2d(1), nn.Flatten()" : "GlobalAveragePooling2D()";
    case Flatten: return "Flatten()";
    case ReLU: return "ReLU()";
    case Tanh: return isTorch ? "Tanh()" : "Activation(\"tanh\")";
    case Sigmoid: return isTorch ? "Sigmoid()" : "Activation(\"sigmoid\")";
    case Dropout: return fmt::format("Dropout({})", setting("percent") / 100.0);
    case BatchNorm: break;
    }
    // Keras's own momentum of 0.99 needs hundreds of steps before a test means anything.
    return isTorch ? fmt::format("BatchNorm{}d({})", input.size() == 1 ? 1 : 2, input[0])
                   : "BatchNormalization(momentum=0.9)";
}

} // namespace

const std::vector<LayerType>& layerTypes() {
    using enum LayerKind;
    static const LayerSetting poolSize{"size", Text("Window size"), 2, 1, 64};
    static const std::vector<LayerType> all{
        {Linear,
         "linear",
         Text("Linear"),
         Text("Each unit is a weighted sum of all the inputs. Keras calls it Dense."),
         {{"units", Text("Units"), 64, 1, 65'536}}},
        {Convolution,
         "convolution",
         Text("Convolution"),
         Text("Slides small filters over the picture. Each filter makes one channel."),
         {{"filters", Text("Filters"), 16, 1, 2048},
          {"size", Text("Window size"), 3, 1, 63},
          {"stride", Text("Stride"), 1, 1, 16},
          {"padded", Text("Pad the edges"), 0, 0, 1}}},
        {MaxPool,
         "max-pool",
         Text("Max pooling"),
         Text("Shrinks the picture: keeps the largest value of each window."),
         {poolSize}},
        {AveragePool,
         "average-pool",
         Text("Average pooling"),
         Text("Shrinks the picture: keeps the mean of each window."),
         {poolSize}},
        {GlobalAverage, "global-average", Text("Global average"), Text("Keeps one number for each channel: its mean.")},
        {Flatten, "flatten", Text("Flatten"), Text("Lays all the values out in one row.")},
        {ReLU, "relu", Text("ReLU"), Text("Turns negative values into 0.")},
        {Tanh, "tanh", Text("Tanh"), Text("Squeezes each value between -1 and 1.")},
        {Sigmoid, "sigmoid", Text("Sigmoid"), Text("Squeezes each value between 0 and 1.")},
        {Dropout,
         "dropout",
         Text("Dropout"),
         Text("In training, sets a random share of the values to 0."),
         {{"percent", Text("Percent dropped"), 20, 0, 95}}},
        {BatchNorm, "batch-norm", Text("Batch norm"),
         Text("Brings each channel or unit to mean 0 and deviation 1, then learns a scale and a shift.")}};
    return all;
}

StackedLayer::StackedLayer(LayerKind kind) : kind(kind) {
    for (const LayerSetting& setting : type().settings) {
        settings[setting.key] = setting.usual;
    }
}

std::size_t LayerStack::insert(std::size_t place, LayerKind kind) {
    const std::vector<SampleShape> outputs = sizesOf(*this).outputs;
    const bool getsPicture = place <= outputs.size() && (place == 0 ? input : outputs[place - 1]).size() > 1;
    const auto at = [&](std::size_t index) { return layers.begin() + static_cast<std::ptrdiff_t>(index); };
    if (kind == LayerKind::Linear && getsPicture) {
        if (place == layers.size() || layers[place].kind != LayerKind::Flatten) {
            layers.emplace(at(place), LayerKind::Flatten);
        }
        ++place;
    }
    layers.emplace(at(place), kind);
    return place;
}

LayerStack startingStack() {
    using enum LayerKind;
    LayerStack stack{{1, 28, 28}};
    for (const LayerKind kind : {Convolution, ReLU, MaxPool, Linear}) {
        stack.insert(stack.layers.size(), kind);
    }
    stack.layers.back().settings["units"] = 10;
    return stack;
}

StackSizes sizesOf(const LayerStack& stack, Dialect dialect) {
    StackSizes sizes;
    double total = 0;
    try {
        for (const StackedLayer& layer : stack.layers) {
            auto [output, parameters] =
                passThroughLayer(layer, sizes.outputs.empty() ? stack.input : sizes.outputs.back(), dialect);
            total += parameters;
            if (total > mostStackParameters || valuesInSample(output) > mostValuesOfASample) {
                throw layerMisfit(Text("this makes more than 100 million parameters, or values for one input."),
                                  Text("Choose fewer units or filters, or pool before it."));
            }
            sizes.outputs.push_back(std::move(output));
            sizes.parameters.push_back(static_cast<std::int64_t>(parameters));
        }
        if (stack.layers.empty()) {
            throw layerMisfit(Text("the model has no layers yet."), Text("Add one."));
        }
    } catch (const Error& error) {
        sizes.misfit = error;
    }
    return sizes;
}

SampleShape shapeInDialect(SampleShape shape, Dialect dialect) {
    if (dialect != Dialect::Torch) {
        std::ranges::rotate(shape, shape.begin() + 1);
    }
    return shape;
}

std::string writeStackCode(const LayerStack& stack, const std::string& name, Dialect dialect, bool onGpu) {
    const StackSizes sizes = sizesOf(stack, dialect);
    if (sizes.misfit) {
        throw Error(*sizes.misfit);
    }
    std::string variable;
    try {
        if (const std::string_view typed = trimmed(name); typed.empty() || typed == "nn" || typed == "keras") {
            throw Error("ValueError", Text("Give the model a name of its own."));
        }
        variable = readName(name);
    } catch (Error& error) {
        throw std::move(error).withOperation("name");
    }
    const bool isTorch = dialect == Dialect::Torch;
    const SampleShape input = shapeInDialect(stack.input, dialect);
    std::string code = isTorch ? fmt::format("from torch import nn\n{} = nn.Sequential(  # takes {}\n", variable,
                                             fmt::join(input, " x "))
                               : fmt::format("import keras\n{} = keras.Sequential([\n    keras.Input(({}{})),\n",
                                             variable, fmt::join(input, ", "), input.size() == 1 ? "," : "");
    for (std::size_t i = 0; i < stack.layers.size(); ++i) {
        const SampleShape& gets = i == 0 ? stack.input : sizes.outputs[i - 1];
        code += fmt::format("    {}.{},", isTorch ? "nn" : "keras.layers", codeOfLayer(stack.layers[i], gets, isTorch));
        if (sizes.outputs[i] != gets) {
            code += fmt::format("  # {}", fmt::join(shapeInDialect(sizes.outputs[i], dialect), " x "));
        }
        code += '\n';
    }
    return code + (!isTorch ? "])" : onGpu ? ").to(\"cuda\")" : ")");
}

} // namespace td::forms
