#include "engine/views/model/StepRecorder.h"

#include "engine/autograd/Autograd.h"
#include "engine/dialects/torch/nn/ModuleObject.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/script/binding/NativeFunction.h"
#include "engine/script/values/Protocols.h"

#include <algorithm>

namespace td::models {
namespace {

using script::Value;
using trace::NamedTensor;
using HeardKind = script::LinePiece::Kind;

// Ends the pass. It is no Error, so the model cannot catch it.
struct StepExplained {};

// PyTorch's transformer layers are opened, and their skip connections are expressions of the library.
bool isFollowed(const script::Program& program) {
    return !program.isLibrary() || program.module().name() == "torch.nn.modules._blocks";
}

// "F.relu" for F.relu(x), and ".relu" for self.fc(x).relu().
std::string calleeOf(std::string_view call) {
    int depth = 0;
    for (std::size_t at = call.ends_with(')') ? call.size() : 0; at-- > 1;) {
        depth += (call[at] == ')') - (call[at] == '(');
        if (depth == 0) {
            call = call.substr(0, at);
            const bool isChained =
                call.find_first_of(")]") != std::string::npos && call.rfind('.') != std::string::npos;
            return std::string(isChained ? call.substr(call.rfind('.'))
                                         : call.substr(call.starts_with("self.") ? 5 : 0));
        }
    }
    return std::string(call);
}

std::vector<std::vector<std::int64_t>> shapesOf(const std::vector<NamedTensor>& tensors) {
    std::vector<std::vector<std::int64_t>> shapes;
    for (const NamedTensor& each : tensors) {
        shapes.emplace_back(each.tensor.shape().begin(), each.tensor.shape().end());
    }
    return shapes;
}

SourcePlace placeThatMade(const Value& layer) {
    if (const auto* module = layer.as<torch::ModuleObject>()) {
        return module->madeAt;
    }
    const Value written = script::findAttribute(layer, "_keras_written");
    const script::Values* parts = script::sequenceItems(written);
    if (!parts || parts->size() != 4) {
        return {};
    }
    return {.line = static_cast<int>(script::toIndex((*parts)[0])),
            .lineText = script::str((*parts)[1]),
            .begin = static_cast<std::size_t>(script::toIndex((*parts)[2])),
            .end = static_cast<std::size_t>(script::toIndex((*parts)[3]))};
}

bool runsThroughTime(const std::string& kind) {
    return kind == "LSTM" || kind == "GRU" || kind.ends_with("RNN") || kind == "Bidirectional" || kind == "Embedding";
}

} // namespace

StepRecorder::StepRecorder(const OpenModel& model, int chosenStep, Detail detail)
    : model_(model), chosenStep_(chosenStep), detail_(detail) {
    for (const OpenModel::Layer& layer : model.layers()) {
        layerNames_.emplace(layer.value.object(), layer.name);
    }
    for (const NamedTensor& weight : model.weightsOf(model.value)) {
        weights_.emplace(&weight.tensor.storage(), weight);
    }
}

void StepRecorder::record(const Value& sample, Pass& pass) {
    script::Interpreter& interpreter = model_.interpreter;
    const auto begin = [this](script::Call& call) {
        for (const NamedTensor& input : leavesOf(call[0])) {
            add({.name = steps_.empty() ? "input" : fmt::format("input {}", steps_.size() + 1), .isInput = true},
                {{"input", input.value, input.tensor}}, {}, {});
        }
        return Value();
    };
    const auto hear = [this](script::Call& call) {
        return hearLayer(call[0], call[1], call[2], [&] { return script::call(call[3]); });
    };
    interpreter.setGlobal("_run", script::callMethod(model_.adapter, "prepare",
                                                     {sample, detail_ == Detail::Gradients,
                                                      script::makeFunction("begin", "inputs", begin),
                                                      script::makeFunction("hear", "layer, args, kwargs, run", hear)}));
    const Ref<script::Program> program = interpreter.parse("_run()", "<model>");
    observe(*program); // which makes this the observer that layers report to
    const script::Temporarily<script::Probe*> stepping(interpreter.runtime().stepper, this);
    const script::Temporarily<script::Probe*> unprobed(interpreter.runtime().probe, nullptr);
    const autograd::Unrecorded recorded(false);
    pass.error.reset();
    try {
        interpreter.run(*program);
    } catch (const StepExplained&) {
        failure_.reset();
    } catch (Error& error) {
        std::erase_if(error.trace, [](const SourcePlace& place) { return place.file == "<model>"; });
        pass.error = std::move(error);
        if (failure_) {
            steps_.push_back(std::move(*failure_));
        }
    }
    rules_.reset();
    pass.steps = std::move(steps_);
    pass.isCut = isCut_;
}

script::Flow StepRecorder::execute(const script::Statement& statement, script::Frame& frame) {
    if (isMuted_ || isCut_ || frame.scope.yields || !isFollowed(frame.scope.program)) {
        return statement.execute(frame);
    }
    return executeObserved(const_cast<script::Program&>(frame.scope.program), statement, frame);
}

void StepRecorder::enter(const script::LinePiece& piece) {
    open_.push_back({piece, &model_.interpreter.runtime().frame->scope.program, steps_.size(), {}, {}, {}});
    startRules({});
}

void StepRecorder::leave(const Value& value) {
    failure_.reset();
    const Tensors results = leavesOf(value, trace::indexableName(std::string(open_.back().piece.text)));
    const Piece& open = open_.back();
    const HeardKind kind = open.piece.kind;
    const bool computes = kind != HeardKind::Plain && lineStarts_.size() > 1; // the first line is `_run()`
    bool isStep = false;
    if (computes && std::ranges::any_of(results, [this](const NamedTensor& result) { return isNew(result); })) {
        Step step = stepOfPiece(open);
        isStep = !step.inputs.empty();
        if (isStep) {
            add(std::move(step), results, {.weights = open.weights}, open.seen);
        }
    }
    Tensors weights =
        isStep || kind == HeardKind::Part || results.empty() ? Tensors() : std::move(open_.back().weights);
    open_.pop_back();
    if (open_.size() > lineStarts_.back()) {
        Piece& outer = open_.back();
        for (const NamedTensor& result : results) {
            outer.operands.push_back(result);
            if (const auto found = weights_.find(&result.tensor.storage()); found != weights_.end()) {
                weights = results.size() == 1 ? Tensors() : weights;
                weights.push_back(found->second);
            }
        }
        const bool isStepsOwn = results.size() == 1 && origins_.contains(results[0].tensor.body());
        outer.weights.insert(outer.weights.end(), isStepsOwn ? weights.end() : weights.begin(), weights.end());
        outer.seen = startRules(outer.operands);
    }
}

void StepRecorder::abandonLine() noexcept {
    if (open_.size() > lineStarts_.back() && lineStarts_.size() > 1 && !failure_) {
        noteFailure(stepOfPiece(open_.back()), open_.back().operands);
    }
    open_.erase(open_.begin() + static_cast<std::ptrdiff_t>(lineStarts_.back()), open_.end());
    lineStarts_.pop_back();
}

Value StepRecorder::observeLayer(const Value& layer, const script::Arguments& arguments,
                                 const std::function<Value()>& run) {
    const auto [positional, keywords] = asArgsAndKwargs(arguments);
    return hearLayer(layer, positional, keywords, run);
}

Value StepRecorder::hearLayer(const Value& layer, const Value& arguments, const Value& keywords,
                              const std::function<Value()>& run) {
    if (isMuted_ || isCut_ || model_.interpreter.runtime().stager) { // Keras traces a layer to build it
        return run();
    }
    Tensors operands;
    for (NamedTensor& operand : leavesOf(script::makeTuple({arguments, keywords}))) {
        if (std::ranges::none_of(operands, [&](const NamedTensor& other) { return other.value.is(operand.value); })) {
            operand.name = operands.empty() ? "input" : fmt::format("input{}", operands.size() + 1);
            operands.push_back(std::move(operand));
        }
    }
    Step step = stepOfLayer(layer, operands);
    const bool opens = model_.opens(layer);
    const std::size_t stepsBefore = steps_.size();
    std::vector<trace::TracedTensor> seen = startRules(operands);
    Value result;
    try {
        const script::Temporarily muted(isMuted_, !opens);
        const script::Temporarily enclosing(enclosingPlace_, step.source);
        const script::Temporarily outside(piecesOutside_, open_.size());
        result = run();
    } catch (const Error&) {
        if (!failure_) {
            noteFailure(std::move(step), operands);
        }
        throw;
    }
    const Tensors results = leavesOf(result, "output");
    const bool hidItsSteps = steps_.size() == stepsBefore &&
                             std::ranges::any_of(results, [this](const NamedTensor& each) { return isNew(each); });
    if (!opens || hidItsSteps) {
        const script::Temporarily muted(isMuted_, true);
        step.isReused = !calledLayers_.insert(layer.object()).second;
        const Tensors weights = model_.weightsOf(layer);
        if (rules_ && std::ssize(steps_) == chosenStep_) {
            seen.resize(opens ? 0 : seen.size()); // the rules have been started again since
            for (const NamedTensor& weight : weights) {
                seen.push_back(
                    {weight.name, rules_->see(weight.tensor, cells::Recording::Values::Wanted), weight.value.object()});
            }
        }
        add(std::move(step), results, {layer, arguments, keywords, weights}, std::move(seen));
    }
    return result;
}

Step StepRecorder::stepOfLayer(const Value& layer, const Tensors& operands) const {
    const auto name = layerNames_.find(layer.object());
    Step step{name != layerNames_.end() ? name->second : std::string(), script::typeName(layer),
              stepsThatMade(operands)};
    if (step.name.empty() || step.kind == "FunctionOperation") {
        const Value function = script::findAttribute(layer, "function_name");
        step.name = function.isAbsent() ? step.kind : script::str(function);
        step.kind.clear();
    }
    // Keras may convert what it hands from one layer to the next.
    if (step.inputs.empty() && !operands.empty() && lineStarts_.size() == 1 && !steps_.empty()) {
        step.inputs = {static_cast<int>(steps_.size()) - 1};
    }
    // A container such as Sequential calls its layers in no line of the learner's.
    const SourcePlace called = open_.size() > piecesOutside_ ? innermostPlace() : SourcePlace();
    const SourcePlace made = placeThatMade(layer);
    step.source = called.line > 0 ? called : made.line > 0 ? made : enclosingPlace_;
    return step;
}

Step StepRecorder::stepOfPiece(const Piece& open) const {
    const std::string text(open.piece.text);
    Step step{!open.piece.symbol.empty()           ? std::string(open.piece.symbol)
              : open.piece.kind == HeardKind::Call ? calleeOf(text)
                                                   : text,
              open.piece.symbol.empty() || open.program->isLibrary() ? std::string() : text,
              stepsThatMade(open.operands)};
    // What a comprehension works on is not heard, but the layers that it calls are.
    if (step.inputs.empty() && open.piece.kind == HeardKind::Call && !text.ends_with(')')) {
        for (std::size_t inner = std::min(open.firstInnerStep, steps_.size() - 1); inner < steps_.size(); ++inner) {
            step.inputs.push_back(static_cast<int>(inner));
        }
    }
    const SourcePlace written = innermostPlace();
    step.source = written.line > 0 ? written : enclosingPlace_;
    return step;
}

SourcePlace StepRecorder::innermostPlace() const {
    for (std::size_t index = open_.size(); lineStarts_.size() > 1 && index-- > lineStarts_[1];) {
        const Piece& open = open_[index];
        if (!open.program->isLibrary()) {
            const SourceMap* map = open.program->code().translatedFrom.get();
            const std::string& written = map ? map->written : open.program->source();
            const auto begin = static_cast<std::uint32_t>(open.piece.text.data() - written.data());
            const auto end = begin + static_cast<std::uint32_t>(open.piece.text.size());
            return map ? map->placeOf({begin, end}, open.program->fileName())
                       : script::placeOf(*open.program, {begin, end});
        }
    }
    return {};
}

std::vector<int> StepRecorder::stepsThatMade(const Tensors& tensors) const {
    std::set<int> steps;
    for (const NamedTensor& each : tensors) {
        if (const auto origin = origins_.find(each.tensor.body()); origin != origins_.end()) {
            steps.insert(origin->second.step);
        } else if (const auto writer = latestWriters_.find(&each.tensor.storage()); writer != latestWriters_.end()) {
            steps.insert(writer->second);
        }
    }
    return {steps.begin(), steps.end()};
}

bool StepRecorder::isNew(const NamedTensor& result) const {
    const auto origin = origins_.find(result.tensor.body());
    return origin == origins_.end() || origin->second.version != result.tensor.storage().version();
}

void StepRecorder::noteFailure(Step step, const Tensors& operands) {
    step.hasFailed = true;
    step.shapes = shapesOf(operands);
    failure_ = std::move(step);
}

std::vector<trace::TracedTensor> StepRecorder::startRules(const Tensors& operands) {
    std::vector<trace::TracedTensor> seen;
    if (detail_ == Detail::Made && std::ssize(steps_) == chosenStep_) {
        rules_.emplace();
        for (const NamedTensor& operand : operands) {
            seen.push_back(
                {operand.name, rules_->see(operand.tensor, cells::Recording::Values::Wanted), operand.value.object()});
        }
    }
    return seen;
}

void StepRecorder::add(Step step, const Tensors& results, Chosen facts, std::vector<trace::TracedTensor> seen) {
    const int number = static_cast<int>(steps_.size());
    isCut_ = isCut_ || number == mostSteps;
    if (isCut_) {
        return;
    }
    facts.reading = {model_.isTensorFlow, step.isInput                 ? Planes::Kind::Colours
                                          : runsThroughTime(step.kind) ? Planes::Kind::Sequence
                                                                       : Planes::Kind::Maps};
    step.shapes = shapesOf(results);
    for (const NamedTensor& weight : facts.weights) {
        step.parameters += weight.tensor.count();
    }
    for (const NamedTensor& result : results) {
        origins_.insert_or_assign(result.tensor.body(),
                                  Origin{result.tensor, number, result.tensor.storage().version()});
        latestWriters_[&result.tensor.storage()] = number;
    }
    if (!results.empty()) {
        step.thumbnail = planesOfOutput({}, results[0].tensor, facts.reading, thumbnailLimits);
    }
    const std::string text = step.name;
    steps_.push_back(std::move(step));
    if (number != chosenStep_) {
        return;
    }
    chosen = std::move(facts);
    if (detail_ == Detail::Made && rules_ && !steps_.back().isInput) {
        trace::TracedStep traced{text, 0, text.size()};
        traced.operands = std::move(seen);
        for (const NamedTensor& result : results) {
            traced.results.push_back(
                {result.name, rules_->see(result.tensor, cells::Recording::Values::Wanted), result.value.object()});
        }
        traced.ranLoop = rules_->hasStopped();
        for (const cells::Rule& rule : rules_->rules()) {
            traced.rules.push_back(&rule);
        }
        traced.rules.resize(traced.ranLoop ? 0 : traced.rules.size());
        traced.dropIdleRules();
        chosen->line = {.code = text, .steps = {std::move(traced)}, .recorded = rules_->finish()};
        throw StepExplained{};
    }
    for (const NamedTensor& result : std::span(results).first(std::min<std::size_t>(results.size(), 8))) {
        const autograd::Unrecorded unrecorded;
        chosen->outputs.push_back({result.name, result.value, ops::clone(autograd::detach(result.tensor))});
    }
    if (detail_ == Detail::Gradients && !results.empty()) {
        script::callMethod(model_.adapter, "watch", {results[0].value});
    }
}

} // namespace td::models
