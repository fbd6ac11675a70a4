#include "engine/dialects/numpy/Array.h"
#include "engine/io/DigitData.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/creation/Host.h"
#include "engine/script/values/Protocols.h"
#include "engine/session/Workspace.h"
#include "engine/views/model/StepRecorder.h"
#include "engine/views/trace/Provenance.h"

#include <algorithm>

// The questions that run a model: on one input, and on labelled data.
namespace td::models {
namespace {

using script::Value;

// They are not copied, and the library does not change them.
Value testImagesAndLabels(const Workspace& workspace) {
    const io::DigitData& data = workspace.data();
    return script::makeTuple({numpy::makeArray(data.testImages.alias()), numpy::makeArray(data.testLabels.alias())});
}

Value arrayOfPixels(const std::vector<std::uint8_t>& pixels, const Shape& shape) {
    return pixels.empty() ? Value() : numpy::makeArray(ops::fromBytes(pixels.data(), shape, DType::UInt8));
}

// The forms in which the model might take the input, the likeliest first.
Ref<script::Iterator> samplesFor(const Workspace& workspace, const OpenModel& model, const InputChoice& input) {
    using Source = InputChoice::Source;
    if (input.source == Source::Picture) {
        const std::int64_t height = input.colours.empty() ? 0 : std::ssize(input.colours) / 3 / input.width;
        return script::iterate(
            model.callWithLastInput("of_picture", {arrayOfPixels(input.digit, {28, 28}),
                                                   arrayOfPixels(input.colours, {height, input.width, 3})}));
    }
    if (input.source == Source::Last) {
        return script::iterate(model.callWithLastInput("of_last", {input.item, testImagesAndLabels(workspace)}));
    }
    const Value data = input.source == Source::TestImages ? testImagesAndLabels(workspace)
                                                          : model.interpreter.run(input.expression, "<input>");
    return script::iterate(model.callWithLastInput("of_data", {data, input.item}));
}

// A less likely form that the input cannot take must not hide how the model failed on a likelier one.
Value nextIfAny(script::Iterator& samples) {
    try {
        return samples.next();
    } catch (const Error&) {
        return Value::absent();
    }
}

void describeSample(const Value& sample, const OpenModel& model, Pass& pass) {
    pass.isMadeUp = script::truth(script::getAttribute(sample, "is_made_up"));
    pass.itemCount = script::toIndex(script::getAttribute(sample, "count"));
    if (const Value label = script::getAttribute(sample, "label"); !label.isNone()) {
        pass.label = script::toIndex(label);
    }
    if (const Value range = script::getAttribute(sample, "pixel_range"); !range.isNone()) {
        pass.pixelRange = {script::toDouble(script::getItem(range, 0)), script::toDouble(script::getItem(range, 1))};
        pass.isPixelRangeGuessed = script::truth(script::getItem(range, 2));
    }
    if (const auto inputs = leavesOf(script::getAttribute(sample, "args")); !inputs.empty()) {
        pass.input = planesOfOutput({}, inputs[0].tensor, {model.isTensorFlow, Planes::Kind::Colours}, {1, 256});
    }
}

void addOutputs(const OpenModel& model, const StepRecorder::Chosen& chosen, Pass& pass) {
    OutputReading reading = chosen.reading;
    for (const trace::NamedTensor& output : chosen.outputs) {
        pass.details.push_back(planesOfOutput(output.name, output.tensor, reading));
        if (reading.hint == Planes::Kind::Sequence) { // what follows are its last states, whose rows are no times
            reading.hint = Planes::Kind::Maps;
        }
    }
    if (!chosen.weights.empty() && chosen.weights[0].tensor.rank() == 4) {
        pass.filters = planesOfWeight({}, chosen.weights[0].tensor, model.isTensorFlow);
    }
    if (chosen.layer.isNone()) {
        return;
    }
    const Value hidden =
        script::callMethod(model.adapter, "hidden_output", {chosen.layer, chosen.arguments, chosen.keywords});
    for (const trace::NamedTensor& output : leavesOf(hidden)) {
        const bool isInTime = chosen.reading.hint == Planes::Kind::Sequence;
        pass.details.insert(pass.details.begin(),
                            planesOfOutput(isInTime ? "states" : "attention", output.tensor,
                                           {false, isInTime ? Planes::Kind::Sequence : Planes::Kind::Attention}));
    }
}

void addGradients(const OpenModel& model, const StepRecorder::Chosen& chosen, Pass& pass) {
    script::Values weights;
    for (const trace::NamedTensor& weight : chosen.weights) {
        weights.push_back(weight.value);
    }
    const script::Values gradients =
        script::collect(script::callMethod(model.adapter, "gradients", {script::makeList(std::move(weights))}));
    for (std::size_t index = 0; index < gradients.size(); ++index) {
        for (const trace::NamedTensor& gradient : leavesOf(gradients[index])) {
            const OutputReading reading = chosen.reading;
            pass.details.push_back(
                index > 0 ? planesOfWeight(chosen.weights[index - 1].name, gradient.tensor, model.isTensorFlow)
                          : planesOfOutput(reading.hint == Planes::Kind::Colours ? "input" : "output", gradient.tensor,
                                           reading));
        }
    }
}

void addDetail(const OpenModel& model, StepRecorder::Chosen& chosen, Detail detail, Pass& pass) {
    if (!chosen.layer.isNone()) {
        pass.settings = script::str(script::callMethod(model.adapter, "settings_of", {chosen.layer}));
    }
    if (detail == Detail::Output) {
        addOutputs(model, chosen, pass);
    } else if (detail == Detail::Gradients && !pass.error) {
        addGradients(model, chosen, pass);
    } else if (detail == Detail::Weights) {
        for (const trace::NamedTensor& weight : chosen.weights) {
            pass.details.push_back(planesOfWeight(weight.name, weight.tensor, model.isTensorFlow));
        }
    }
}

Pass passOfSample(const OpenModel& model, const Value& sample, const PassQuery& query) {
    constexpr std::int64_t mostScores = 100'000;
    Pass pass;
    describeSample(sample, model, pass);
    StepRecorder recorder(model, query.step, query.detail == Detail::Made ? Detail::None : query.detail);
    recorder.record(sample, pass);
    if (const auto outputs = leavesOf(script::getAttribute(model.adapter, "output")); !outputs.empty()) {
        const Tensor& output = outputs[0].tensor;
        if ((output.rank() == 0 || output.size(-1) == output.count()) && output.count() <= mostScores &&
            isFloating(output.dtype())) {
            pass.scores = ops::toDoubles(output);
        }
    }
    try {
        if (recorder.chosen) {
            addDetail(model, *recorder.chosen, query.detail, pass);
        }
    } catch (const Error& error) {
        pass.detailError = error;
    }
    return pass;
}

// A pass of its own, which ends before any later step can change what this one read or made.
bool explainStep(const OpenModel& model, const Value& sample, int step) {
    Pass partial;
    StepRecorder recorder(model, step, Detail::Made);
    recorder.record(sample, partial);
    if (!recorder.chosen || recorder.chosen->line.steps.empty()) {
        return false;
    }
    trace::pinLine(model.interpreter, std::move(recorder.chosen->line));
    return true;
}

} // namespace

Pass passThrough(const Workspace& workspace, const PassQuery& query) {
    Pass pass;
    workspace.tryOut("", [&](script::Interpreter& interpreter) {
        const OpenModel model(interpreter, query.model);
        Value used;
        // If every form fails, the one that came farthest says the most.
        const Ref<script::Iterator> samples = samplesFor(workspace, model, query.input);
        for (Value sample = samples->next(); !sample.isAbsent(); sample = nextIfAny(*samples)) {
            Pass tried = passOfSample(model, sample, query);
            if (used.isNone() || !tried.error || tried.steps.size() > pass.steps.size() ||
                (tried.steps.size() == pass.steps.size() && script::truth(script::getAttribute(sample, "is_whole")))) {
                pass = std::move(tried);
                used = sample;
            }
            if (!pass.error) {
                break;
            }
        }
        pass.isExplained = query.detail == Detail::Made && explainStep(model, used, query.step);
        for (const trace::NamedTensor& weight : model.weightsOf(model.value)) {
            pass.parameters += weight.tensor.count();
        }
    });
    return pass;
}

Evaluation evaluate(const Workspace& workspace, const EvaluationQuery& query) {
    Evaluation evaluation{query, fingerprintOf(workspace, query.model)};
    workspace.tryOut("", [&](script::Interpreter& interpreter) {
        const OpenModel model(interpreter, query.model);
        const Value data = query.data.empty() ? testImagesAndLabels(workspace) : interpreter.run(query.data, "<data>");
        const Value labels = query.labels.empty() ? Value() : interpreter.run(query.labels, "<labels>");
        const script::Values answer = script::collect(model.callWithLastInput("evaluate", {data, labels}));
        evaluation.actual = ops::toIntegers(numpy::toArray(answer[0]));
        evaluation.predicted = ops::toIntegers(numpy::toArray(answer[1]));
        evaluation.classes = static_cast<int>(script::toIndex(answer[2]));
        for (const trace::NamedTensor& input : leavesOf(answer[3])) {
            evaluation.mistakes.push_back(
                planesOfOutput({}, input.tensor, {model.isTensorFlow, Planes::Kind::Colours}, {1, 64}));
        }
        evaluation.isCut = script::truth(answer[4]);
    });
    return evaluation;
}

} // namespace td::models
