#include "engine/forms/InitializerRecipes.h"
#include "engine/forms/RecipeReader.h"
#include "engine/forms/SpecialRecipes.h"
#include "engine/script/values/text/NumberText.h"

#include <algorithm>
#include <cmath>

namespace td::forms {
namespace {

std::string writeTypedValues(RecipeReader& form) {
    return form.call(form.isTorch() ? "tensor" : "constant", form.values());
}

// tf.fill has no dtype of its own: it takes that of its value.
std::string tensorFlowFill(RecipeReader& form, const std::string& shape, const std::string& defaultDType) {
    const std::string value = form.number("value").code;
    const std::string dtype = form.dtypeArgument(defaultDType);
    return fmt::format("tf.fill({}, {})", shape, dtype.empty() ? value : "tf.constant(" + value + dtype + ")");
}

std::string writeFull(RecipeReader& form) {
    const std::string shape = form.shape();
    return form.isTorch() ? form.call("full", shape + ", " + form.number("value").code)
                          : tensorFlowFill(form, shape, "");
}

std::string writeFullLike(RecipeReader& form) {
    const std::string like = form.like();
    return form.isTorch() ? form.call("full_like", like + ", " + form.number("value").code)
                          : tensorFlowFill(form, like + ".shape", like + ".dtype");
}

std::string writeEmptyLike(RecipeReader& form) {
    const std::string like = form.like();
    return form.call(form.isTorch() ? "empty_like" : "zeros_like", like);
}

std::string writeRandomLike(RecipeReader& form, std::string_view torchName, std::string_view tensorFlowName) {
    const std::string like = form.like();
    return form.isTorch()
               ? form.call(torchName, like)
               : fmt::format("tf.random.{}({}.shape{})", tensorFlowName, like, form.dtypeArgument(like + ".dtype"));
}

std::string writeEye(RecipeReader& form) {
    const std::int64_t rows = form.size("rows");
    const std::int64_t columns = form.size("columns");
    return form.call("eye", rows == columns ? std::to_string(rows) : fmt::format("{}, {}", rows, columns));
}

std::string writeArange(RecipeReader& form) {
    const TypedNumber start = form.finite("start");
    const TypedNumber stop = form.finite("stop");
    const TypedNumber step = form.finite("step");
    form.require(step.value != 0, "step", "The step cannot be 0.");
    const double count = std::ceil((stop.value - start.value) / step.value);
    form.require(count >= 0, "step",
                 Text("Steps of {} lead away from {}: change the step's sign.", step.code, stop.code));
    form.countElements(count);
    const std::string arguments = start.code + ", " + stop.code + (step.code == "1" ? "" : ", " + step.code);
    return form.call(form.isTorch() ? "arange" : "range", arguments);
}

std::string writeLinspace(RecipeReader& form) {
    const std::string first = script::floatRepr(form.finite("first").value);
    const std::string last = script::floatRepr(form.finite("last").value);
    const std::int64_t count = form.size("count");
    if (form.isTorch()) {
        return form.call("linspace", fmt::format("{}, {}, {}", first, last, count));
    }
    // tf.linspace has no dtype of its own: it takes that of its first number, which must be floating.
    const DType dtype = form.order().dtype.value_or(DType::Float32);
    const std::string start = dtype == DType::Float64 ? form.call("constant", first) : first;
    const std::string points = fmt::format("tf.linspace({}, {}, {})", start, last, count);
    return dtype == DType::Float32 || dtype == DType::Float64 ? points : form.call("cast", points);
}

std::string writeRandint(RecipeReader& form) {
    const std::string shape = form.shape();
    const std::int64_t low = form.whole("from");
    const std::int64_t high = form.whole("below");
    form.require(low < high, "below", Text("The upper bound is never drawn, so it must be above {}.", low));
    return form.isTorch() ? form.call("randint", fmt::format("{}, {}, {}", low, high, shape))
                          : fmt::format("tf.random.uniform({}, minval={}, maxval={}{})", shape, low, high,
                                        form.dtypeArgument("tf.int32"));
}

std::string writeUniform(RecipeReader& form) {
    const std::string shape = form.looseShape();
    const TypedNumber low = form.finite("low");
    const TypedNumber high = form.finite("high");
    form.require(low.value < high.value, "high",
                 Text("The upper bound is never drawn, so it must be above {}.", low.code));
    return form.isTorch()
               ? fmt::format("torch.empty({}{}).uniform_({}, {}){}", shape,
                             form.dtypeArgument() + form.deviceArgument(), low.code, high.code,
                             form.order().trainable ? ".requires_grad_()" : "")
               : form.call("random.uniform", fmt::format("{}, minval={}, maxval={}", shape, low.code, high.code));
}

std::string writeNormal(RecipeReader& form) {
    const std::string shape = form.shape();
    const std::string mean = script::floatRepr(form.finite("mean").value);
    const double deviation = form.finite("std").value;
    form.require(deviation >= 0, "std", "A standard deviation cannot be negative.");
    const std::string spread = script::floatRepr(deviation);
    return form.isTorch() ? form.call("normal", fmt::format("{}, {}, size={}", mean, spread, shape))
                          : form.call("random.normal", fmt::format("{}, mean={}, stddev={}", shape, mean, spread));
}

std::vector<Recipe> listRecipes() {
    const RecipeField shape{"shape", "Shape", "2, 3"};
    const RecipeField like{"like", "Like", "", {}, [](const VariableSummary& variable) {
                               return variable.isTensor() && variable.kind != VariableKind::NumPyArray;
                           }};
    const RecipeField value{"value", "Value", "7"};
    const Text sameShape = "It takes the shape and the dtype of another tensor.";
    const Text leftOver = "Memory as it was found: write to it before you read it. TensorFlow has no such tensors, "
                          "so its code makes zeros.";
    return {
        {"values",
         "Typed or pasted values",
         "A row to a line, or nested brackets. Cells from a spreadsheet paste as they are.",
         {{"values", "Values", "1 2 3\n4 5 6"}},
         false,
         writeTypedValues},
        {"zeros",
         "zeros · all 0",
         "Every cell is 0.",
         {shape},
         false,
         [](RecipeReader& form) { return form.call("zeros", form.looseShape()); }},
        {"ones",
         "ones · all 1",
         "Every cell is 1.",
         {shape},
         false,
         [](RecipeReader& form) { return form.call("ones", form.looseShape()); }},
        {"empty",
         "empty · not filled in",
         leftOver,
         {shape},
         false,
         [](RecipeReader& form) { return form.call(form.isTorch() ? "empty" : "zeros", form.looseShape()); }},
        {"full", "full · all one value", "Every cell holds the same value.", {shape, value}, false, writeFull},
        {"eye",
         "eye · 1 on the diagonal",
         "The identity matrix: 1 where row and column are equal, and 0 elsewhere.",
         {{"rows", "Rows", "3"}, {"columns", "Columns", "3"}},
         false,
         writeEye},
        {"arange",
         "arange · count in steps",
         "Counts from the start in equal steps, and ends before the stop.",
         {{"start", "Start", "0"}, {"stop", "Stop before", "10"}, {"step", "Step", "1"}},
         false,
         writeArange},
        {"linspace",
         "linspace · evenly spaced",
         "Evenly spaced numbers, with both ends included.",
         {{"count", "How many", "5"}, {"first", "First", "0"}, {"last", "Last", "1"}},
         false,
         writeLinspace},
        {"rand",
         "rand · uniform on [0, 1)",
         "Every number from 0 up to, but not including, 1 is equally likely.",
         {shape},
         true,
         [](RecipeReader& form) { return form.call(form.isTorch() ? "rand" : "random.uniform", form.looseShape()); }},
        {"randn",
         "randn · standard normal",
         "A bell curve with mean 0 and standard deviation 1. Half of the numbers are negative.",
         {shape},
         true,
         [](RecipeReader& form) { return form.call(form.isTorch() ? "randn" : "random.normal", form.looseShape()); }},
        {"randint",
         "randint · integers",
         "Equally likely whole numbers. The upper bound is never drawn.",
         {shape, {"from", "From", "0"}, {"below", "Below", "10"}},
         true,
         writeRandint},
        {"uniform",
         "uniform · between two bounds",
         "Equally likely numbers. The upper bound is never drawn.",
         {shape, {"low", "From", "-1"}, {"high", "Below", "1"}},
         true,
         writeUniform},
        {"normal",
         "normal · any mean and spread",
         "A bell curve. Its width is the standard deviation, which is not the variance.",
         {shape, {"mean", "Mean", "0"}, {"std", "Std. deviation", "1"}},
         true,
         writeNormal},
        {"zeros_like",
         "zeros_like",
         sameShape,
         {like},
         false,
         [](RecipeReader& form) { return form.call("zeros_like", form.like()); }},
        {"ones_like",
         "ones_like",
         sameShape,
         {like},
         false,
         [](RecipeReader& form) { return form.call("ones_like", form.like()); }},
        {"empty_like", "empty_like", leftOver, {like}, false, writeEmptyLike},
        {"full_like", "full_like", sameShape, {like, value}, false, writeFullLike},
        {"rand_like",
         "rand_like",
         sameShape,
         {like},
         true,
         [](RecipeReader& form) { return writeRandomLike(form, "rand_like", "uniform"); }},
        {"randn_like",
         "randn_like",
         sameShape,
         {like},
         true,
         [](RecipeReader& form) { return writeRandomLike(form, "randn_like", "normal"); }},
    };
}

} // namespace

const std::vector<Recipe>& recipes() {
    static const std::vector<Recipe> all = [] {
        std::vector<Recipe> listed = listRecipes();
        std::ranges::move(initializerRecipes(), std::back_inserter(listed));
        std::ranges::move(specialRecipes(), std::back_inserter(listed));
        return listed;
    }();
    return all;
}

} // namespace td::forms
