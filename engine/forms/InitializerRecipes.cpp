#include "engine/forms/InitializerRecipes.h"

#include "engine/forms/RecipeReader.h"
#include "engine/script/values/text/NumberText.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>

namespace td::forms {
namespace {

struct ScaledInitializer {
    const char* label;
    const char* torchName;
    const char* kerasName;
};

constexpr ScaledInitializer scaledInitializers[] = {
    {"Xavier uniform", "xavier_uniform_", "GlorotUniform"},
    {"Xavier normal", "xavier_normal_", "GlorotNormal"},
    {"He uniform", "kaiming_uniform_", "HeUniform"},
    {"He normal", "kaiming_normal_", "HeNormal"},
    {"Orthogonal", "orthogonal_", "Orthogonal"},
};

std::string drawnFrom(RecipeReader& form, const std::string& initializer) {
    return initializer + "(" + form.shape() + form.dtypeArgument() + ")";
}

std::string filledBy(RecipeReader& form, const std::string& function, const std::string& settings) {
    return fmt::format("torch.nn.init.{}({}{})", function, form.call("empty", form.looseShape()), settings);
}

std::string writeNormalInitializer(RecipeReader& form) {
    const std::string mean = script::floatRepr(form.finite("mean").value);
    const double deviation = form.finite("spread").value;
    form.require(deviation >= 0, "spread", Text("A standard deviation cannot be negative."));
    const std::string spread = script::floatRepr(deviation);
    return form.isTorch()
               ? filledBy(form, "normal_", fmt::format(", mean={}, std={}", mean, spread))
               : drawnFrom(form,
                           form.prepare("initializer",
                                        fmt::format("tf.random_normal_initializer(mean={}, stddev={})", mean, spread)));
}

std::string writeUniformInitializer(RecipeReader& form) {
    const double least = form.finite("least").value;
    const double bound = form.finite("bound").value;
    const std::string low = script::floatRepr(least);
    const std::string high = script::floatRepr(bound);
    form.require(least < bound, "bound", Text("The upper bound is never drawn, so it must be above {}.", low));
    return form.isTorch()
               ? filledBy(form, "uniform_", fmt::format(", {}, {}", low, high))
               : drawnFrom(form,
                           form.prepare("initializer",
                                        fmt::format("tf.random_uniform_initializer(minval={}, maxval={})", low, high)));
}

std::string writeScaledInitializer(RecipeReader& form) {
    const std::string rule = form.choice("rule");
    const ScaledInitializer& chosen = *std::ranges::find(scaledInitializers, rule, &ScaledInitializer::label);
    form.require(readShape(form.typed("shape")).size() >= 2, "shape",
                 Text("This rule is for weights with at least two axes."));
    if (form.isTorch()) {
        return filledBy(form, chosen.torchName, "");
    }
    // Keras's initializers take no notice of tf.random.set_seed.
    const std::string& seed = form.order().seed;
    const bool isSeeded = seed.find_first_not_of(' ') != std::string::npos;
    form.require(!isSeeded || seed.find_first_not_of(" 0123456789") == std::string::npos, "seed",
                 Text("One whole number is needed here."));
    const std::string seeding = isSeeded ? fmt::format("seed={}", readWholeNumber(seed)) : "";
    return drawnFrom(
        form, form.prepare("initializer", fmt::format("tf.keras.initializers.{}({})", chosen.kerasName, seeding)));
}

bool isInitializer(const VariableSummary& variable) {
    return script::isAmong(variable.typeName,
                           "Constant GlorotNormal GlorotUniform HeNormal HeUniform LecunNormal LecunUniform Ones "
                           "Orthogonal RandomNormal RandomUniform TruncatedNormal VarianceScaling Zeros");
}

std::string writeDraw(RecipeReader& form) {
    form.useTensorFlow();
    const Text lacking(
        "Make an initializer first, with one of the three choices above this one and TensorFlow's code.");
    return drawnFrom(form, form.variable("initializer", lacking).name);
}

} // namespace

std::vector<Recipe> initializerRecipes() {
    const RecipeField shape{"shape", Text("Shape"), "2, 3"};
    RecipeField rule{"rule", Text("Rule"), scaledInitializers[0].label};
    for (const ScaledInitializer& initializer : scaledInitializers) {
        rule.choices.emplace_back(initializer.label);
    }
    return {
        {"normal_",
         Text("initializer · normal"),
         Text("An initializer is a recipe for a model's first weights. This one draws them from a bell curve."),
         {shape, {"mean", Text("Mean"), "0"}, {"spread", Text("Std. deviation"), "0.05"}},
         true,
         writeNormalInitializer},
        {"uniform_",
         Text("initializer · uniform"),
         Text("An initializer is a recipe for a model's first weights. This one draws them evenly between two bounds."),
         {shape, {"least", Text("From"), "-0.05"}, {"bound", Text("Below"), "0.05"}},
         true,
         writeUniformInitializer},
        {"xavier_uniform_",
         Text("initializer · scaled to the layer"),
         Text("The wider the layer, the smaller the weights. Xavier (or Glorot) suits tanh, and He (or Kaiming) suits "
              "ReLU."),
         {shape, rule},
         true,
         writeScaledInitializer},
        {"draw",
         Text("draw from an initializer (TensorFlow)"),
         Text("An initializer that you have made gives a tensor of any shape, each time that it is called."),
         {shape, {"initializer", Text("Initializer"), "", {}, isInitializer}},
         true,
         writeDraw},
    };
}

} // namespace td::forms
