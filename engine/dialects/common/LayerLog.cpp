#include "engine/dialects/common/LayerLog.h"

#include "engine/autograd/Autograd.h"
#include "engine/dialects/common/Surroundings.h"
#include "engine/ops/cells/Recording.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/creation/Host.h"
#include "engine/ops/mistakes/MistakeDetector.h"
#include "engine/ops/shape/Views.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/run/Node.h"
#include "engine/script/run/Runtime.h"
#include "engine/script/values/objects/Sequence.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace td::dialects {
namespace {

constexpr std::size_t mostLastInputs = 8;
constexpr std::size_t mostLoggedWeights = 2000;
constexpr std::size_t mostHeldInputBytes = 8'000'000;
constexpr std::size_t mostLoggedWeightBytes = 64'000'000;
constexpr int mostStrayBatches = 8;
constexpr std::uint8_t idleMomentsOfADeadUnit = 8;

struct LoggedWeight {
    Tensor weight; // held, so that no other comes to have its address
    std::optional<int> unitAxis;
    WeightHistory history = {};
    std::vector<std::uint8_t> idleMoments = {}; // for each unit, how many in a row gave it no gradient
    std::int64_t steps = 0;
    std::int64_t nextNotedStep = 1;
    double output = NAN;
    bool awaitsBackward = false;
};

struct LoggedModel {
    LastInput last;
    std::uint64_t calledIn = 0; // the transaction of that call, until a backward pass has followed it
    script::Value trainingInput = {};
    int smallerBatches = 0; // in a row, since that one
};

struct LayerLog final : Counted {
    std::vector<LoggedModel> models; // the latest called last
    std::unordered_map<const TensorBody*, LoggedWeight> weights;
};

// The log's own operations are in no graph, line or note.
struct Offstage {
    autograd::Unrecorded unrecorded;
    cells::Recording::Pause pause;
    ops::MistakeDetector::Scope unchecked{nullptr};
};

LayerLog& layerLog() {
    return script::Interpreter::current().state<LayerLog>();
}

bool areLayersWatched() {
    return Transaction::currentNumber() != 0 && surroundings().isWatched();
}

// A batch that is cut from a large data set must not keep all of that alive.
script::Value keptArgument(const script::Value& value, LayerCall::Wrap wrap, int& tensors, int depthLeft = 2) {
    if (const auto* holder = value.as<TensorValue>()) {
        ++tensors;
        const Tensor& tensor = holder->tensor();
        if (tensor.storage().bytes() <= mostHeldInputBytes) {
            return autograd::requiresGrad(tensor) ? wrap(autograd::detach(tensor)) : value;
        }
        const Offstage offstage;
        Tensor part = autograd::detach(tensor);
        if (const std::size_t bytes = part.count() * sizeOf(part.dtype()); bytes > mostHeldInputBytes) {
            const auto rows = static_cast<std::int64_t>(part.size(0) * mostHeldInputBytes / bytes);
            part = ops::narrow(part, 0, 0, std::clamp<std::int64_t>(rows, 1, 64));
        }
        return wrap(ops::clone(part));
    }
    tensors += value.type().name() == "EagerTensor"; // of strings
    const script::Values* items = script::sequenceItems(value);
    if (!items || depthLeft == 0 || items->size() > 16 ||
        (!value.as<script::List>() && value.type().name() != "tuple")) {
        return value;
    }
    script::Values kept;
    for (const script::Value& item : *items) {
        kept.push_back(keptArgument(item, wrap, tensors, depthLeft - 1));
    }
    return value.as<script::List>() ? script::makeList(std::move(kept)) : script::makeTuple(std::move(kept));
}

auto entryOfModel(const script::Value& model) {
    return std::ranges::find(layerLog().models, model.object(),
                             [](const LoggedModel& each) { return each.last.model; });
}

void noteInput(const script::Value& model, const script::Arguments& arguments, LayerCall::Wrap wrap) {
    LastInput input{model.object(), {}, {arguments.keywords.begin(), arguments.keywords.end()}};
    int tensors = 0;
    for (const script::Value& value : arguments.values) {
        input.values.push_back(keptArgument(value, wrap, tensors));
    }
    if (tensors == 0) {
        return;
    }
    std::vector<LoggedModel>& models = layerLog().models;
    if (const auto known = entryOfModel(model); known != models.end()) {
        std::rotate(known, known + 1, models.end());
    } else {
        if (models.size() == mostLastInputs) { // transforms and other single layers go before trained models
            models.erase(std::ranges::min_element(
                models, {}, [](const LoggedModel& each) { return !each.trainingInput.isNone(); }));
        }
        models.emplace_back();
    }
    models.back().last = std::move(input);
    models.back().calledIn = autograd::Mode::current().gradEnabled() ? Transaction::currentNumber() : 0;
}

// An epoch's short last batch, or a gradient taken of one picture, does not stand for the training data.
void noteTrainingInputs() {
    const auto cellsOf = [](const script::Value& value) {
        return value.as<TensorValue>() ? value.as<TensorValue>()->tensor().count() : 0;
    };
    for (LoggedModel& model : layerLog().models) {
        if (std::exchange(model.calledIn, 0) == Transaction::currentNumber() &&
            (cellsOf(model.last.values.front()) >= cellsOf(model.trainingInput) ||
             ++model.smallerBatches > mostStrayBatches)) {
            model.trainingInput = model.last.values.front();
            model.smallerBatches = 0;
        }
    }
}

const TensorValue* asLoggableWeight(const script::Value& value) {
    const auto* holder = value.as<TensorValue>();
    return holder && holder->isTrainable() && holder->tensor().rank() >= 2 && holder->tensor().count() > 0 &&
                   isFloating(holder->tensor().dtype()) && autograd::isLeaf(holder->tensor()) &&
                   holder->tensor().storage().bytes() <= mostLoggedWeightBytes
               ? holder
               : nullptr;
}

// Keras keeps a recurrent layer's weights in its cell.
const TensorValue* mainWeightOf(const script::Value& layer, int depthLeft = 2) {
    const script::Instance* instance = script::Instance::of(layer);
    if (!instance) {
        return nullptr;
    }
    for (const auto& [name, value] : instance->attributes()) {
        static const script::Name cell("cell");
        static const script::Name wrapped("forward_layer");
        const TensorValue* found = depthLeft > 0 && (name == cell || name == wrapped)
                                       ? mainWeightOf(value, depthLeft - 1)
                                       : asLoggableWeight(value);
        if (found) {
            return found;
        }
    }
    return nullptr;
}

// Null if the log is full.
LoggedWeight* entryOf(const Tensor& weight, std::optional<int> unitAxis) {
    auto& weights = layerLog().weights;
    if (const auto found = weights.find(weight.body()); found != weights.end()) {
        return &found->second;
    }
    std::erase_if(weights, [](const auto& entry) { return entry.first->referenceCount() == 1; });
    return weights.size() < mostLoggedWeights
               ? &weights.emplace(weight.body(), LoggedWeight{weight, unitAxis}).first->second
               : nullptr;
}

Tensor floatsOnHost(const Tensor& tensor) {
    return ops::onHost(ops::cast(autograd::detach(tensor), DType::Float32));
}

double sumOfSquares(const float* first, std::int64_t count) {
    double sum = 0;
    for (const float value : std::span(first, count)) {
        sum += static_cast<double>(value) * value;
    }
    return sum;
}

double rootMeanSquareOf(Tensor output) {
    constexpr std::int64_t mostCells = 32'768;
    const Offstage offstage;
    if (output.count() > mostCells) {
        output = ops::slice(autograd::detach(output), 0, {.step = output.count() / mostCells});
    }
    const Tensor host = floatsOnHost(output);
    return std::sqrt(sumOfSquares(reinterpret_cast<const float*>(host.data()), host.count()) /
                     static_cast<double>(host.count()));
}

std::int64_t countDeadUnits(LoggedWeight& entry, const Tensor& host) {
    const std::int64_t units = entry.history.units = host.size(*entry.unitAxis);
    const std::int64_t cellsOfAUnit = host.count() / units;
    const std::int64_t unitStride = *entry.unitAxis == 0 ? cellsOfAUnit : 1;
    const std::int64_t cellStride = *entry.unitAxis == 0 ? 1 : units;
    const auto* cells = reinterpret_cast<const float*>(host.data());
    entry.idleMoments.resize(units);
    for (std::int64_t unit = 0; unit < units; ++unit) {
        std::int64_t cell = 0;
        while (cell < cellsOfAUnit && cells[unit * unitStride + cell * cellStride] == 0) {
            ++cell;
        }
        std::uint8_t& idle = entry.idleMoments[unit];
        idle = cell < cellsOfAUnit ? 0 : std::min<std::uint8_t>(idle + 1, idleMomentsOfADeadUnit);
    }
    return std::ranges::count(entry.idleMoments, idleMomentsOfADeadUnit);
}

void noteStep(LoggedWeight& entry, const Tensor& gradient) {
    if (++entry.steps < entry.nextNotedStep) {
        return;
    }
    entry.nextNotedStep = entry.steps + 1 + entry.steps / 32;
    const Offstage offstage;
    const Tensor host = floatsOnHost(gradient);
    const double norm = std::sqrt(sumOfSquares(reinterpret_cast<const float*>(host.data()), host.count()));
    entry.history.moments.push_back({entry.steps, std::exchange(entry.output, NAN), norm,
                                     entry.unitAxis && host.count() > 0 ? countDeadUnits(entry, host) : 0});
}

} // namespace

LayerCall::LayerCall(const script::Value& layer, const script::Arguments& arguments, Wrap wrap)
    : layer_(layer), isNoted_(areLayersWatched()) {
    if (isNoted_ && depth_ == 0 && !layer.type().name().ends_with("Loss")) {
        noteInput(layer, arguments, wrap);
    }
    ++depth_;
}

script::Value LayerCall::gave(script::Value output) const {
    if (!isNoted_) {
        return output;
    }
    const script::Values* items = script::sequenceItems(output);
    const auto* first = (items && !items->empty() ? items->front() : output).as<TensorValue>();
    const bool learns =
        first && (autograd::requiresGrad(first->tensor()) || !autograd::Mode::current().tapes().empty());
    const TensorValue* weight = learns ? mainWeightOf(layer_) : nullptr;
    if (!weight) {
        return output;
    }
    // Only the layout of PyTorch's own layers is known, and most rows of an embedding are idle by design.
    const bool isTorch = weight->framework() == Framework::Torch;
    const bool hasUnits = !layer_.type().isScriptClass() && !layer_.type().name().starts_with("Embedding");
    if (LoggedWeight* entry = entryOf(weight->tensor(), !isTorch   ? std::optional(-1)
                                                        : hasUnits ? std::optional(0)
                                                                   : std::nullopt)) {
        entry->awaitsBackward = isTorch;
        if (entry->steps + 1 >= entry->nextNotedStep && std::isnan(entry->output) &&
            isFloating(first->tensor().dtype()) && first->tensor().count() > 0) {
            entry->output = rootMeanSquareOf(first->tensor());
        }
    }
    return output;
}

const LastInput* lastInputOf(const script::Value& model) {
    const auto found = entryOfModel(model);
    return found == layerLog().models.end() ? nullptr : &found->last;
}

void forgetLastInputOf(const script::Value& layer) {
    std::erase_if(layerLog().models, [&](const LoggedModel& each) { return each.last.model == layer.object(); });
}

script::Value trainingInputOf(const script::Value& model) {
    const auto found = entryOfModel(model);
    return found == layerLog().models.end() ? script::Value() : found->trainingInput;
}

SourcePlace placeOfLearnersCall() {
    const script::CallSite* site = script::CallSite::coming;
    const script::Frame* frame = script::Interpreter::current().runtime().frame;
    for (; frame; site = frame->site, frame = frame->caller) {
        const script::Program& program = frame->scope.program;
        if (program.isLibrary()) {
            continue;
        }
        // A lambda or a comprehension has no statement.
        const std::string_view code =
            frame->statement ? script::textOf(program, frame->statement->span) : std::string_view(program.source());
        if (const std::string_view callee = site ? site->spelling : std::string_view();
            !std::less()(callee.data(), code.data()) && std::less()(callee.data(), code.data() + code.size())) {
            const auto begin = static_cast<std::uint32_t>(callee.data() - program.source().data());
            return script::placeOf(program, {begin, begin + static_cast<std::uint32_t>(callee.size())});
        }
        if (frame->statement) {
            return script::placeOf(program, frame->statement->span);
        }
    }
    return {};
}

const WeightHistory* historyOf(const Tensor& weight) {
    const auto& weights = layerLog().weights;
    const auto found = weights.find(weight.body());
    return found == weights.end() || found->second.history.moments.empty() ? nullptr : &found->second.history;
}

void noteBackwardPass() {
    if (!areLayersWatched()) {
        return;
    }
    noteTrainingInputs();
    for (auto& [body, entry] : layerLog().weights) {
        if (const Tensor gradient = entry.awaitsBackward ? autograd::gradOf(entry.weight) : Tensor()) {
            entry.awaitsBackward = false;
            noteStep(entry, gradient);
        }
    }
}

void noteGradient(const script::Value& variable, const script::Value& gradient) {
    const TensorValue* weight = gradient.as<TensorValue>() && areLayersWatched() ? asLoggableWeight(variable) : nullptr;
    if (LoggedWeight* entry = weight ? entryOf(weight->tensor(), -1) : nullptr) {
        noteTrainingInputs();
        noteStep(*entry, gradient.as<TensorValue>()->tensor());
    }
}

} // namespace td::dialects
