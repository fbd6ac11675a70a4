#include "engine/views/trace/Tracer.h"

#include "engine/base/Memory.h"
#include "engine/dialects/common/TensorValue.h"
#include "engine/ops/core/Term.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/host/Probe.h"
#include "engine/script/values/Protocols.h"
#include "engine/session/Workspace.h"
#include "engine/session/cells/CellDebugger.h"

#include <algorithm>
#include <set>

namespace td::trace {
namespace {

using PieceKind = script::LinePiece::Kind;

constexpr std::size_t mostTracedLines = 1000;
constexpr std::size_t mostStepsOfALine = 100;

Scalar scalarOfNumber(const script::Value& number) {
    return number.isBool() ? Scalar(number.asBool()) : number.isInt() ? Scalar(number.asInt()) : number.asDouble();
}

// What the step reads that none of its rules wrote and none of its operands holds.
std::vector<const cells::Seen*> unexplainedReadsOf(const TracedStep& step) {
    std::set<const cells::Place*> explained;
    for (const TracedTensor& operand : step.operands) {
        explained.insert(operand.seen.place.get());
    }
    std::vector<const cells::Seen*> reads;
    for (const cells::Rule* rule : step.rules) {
        for (const cells::Walk& input : rule->inputs) {
            const Ref<Storage>& storage = input.tensor.place->storage;
            if (explained.insert(input.tensor.place.get()).second && storage && storage->referenceCount() > 1) {
                reads.push_back(&input.tensor);
            }
        }
        explained.insert(rule->result.tensor.place.get());
    }
    return reads;
}

const NamedTensor* holderAmong(const std::vector<NamedTensor>& candidates, const cells::Seen& read) {
    const auto found = std::ranges::find_if(candidates, [&](const NamedTensor& candidate) {
        return &candidate.tensor.storage() == read.place->storage.get() && candidate.tensor.dtype() == read.dtype;
    });
    return found == candidates.end() ? nullptr : &*found;
}

std::size_t smallBytesOf(const TracedLine& line) {
    return line.recorded.copiedBytes + 3 * sizeof(cells::Rule) * line.recorded.rules.size();
}

} // namespace

void Tracer::follow(Workspace& workspace) {
    workspace.setObserver([](script::Interpreter& interpreter, script::Program& program) {
        interpreter.state<Tracer>().observe(program);
        interpreter.state<CellDebugger>().tracer = &interpreter.state<Tracer>();
    });
}

const std::deque<TracedLine>& Tracer::linesOf(const Workspace& workspace) {
    const Tracer* tracer = nullptr;
    workspace.tryOut("", [&](script::Interpreter& interpreter) { tracer = &interpreter.state<Tracer>(); });
    return tracer->lines_;
}

void Tracer::beginLine(std::string_view code) {
    keepWithinMemory(); // undo may have let go of tensors since the last line
    recording_.emplace();
    collectedRules_ = 0;
    missesRules_ = false;
    line_ = {++lineCount_, std::string(code)};
}

void Tracer::abandonLine() noexcept {
    open_.clear();
    line_.steps.clear();
    recording_.reset();
}

TracedTensor Tracer::tracedTensorOf(const NamedTensor& tensor) {
    return {tensor.name, recording_->see(tensor.tensor, cells::Recording::Values::Wanted), tensor.value.object()};
}

// The rules declared since the last call belong to the innermost open piece.
void Tracer::collectRules() {
    for (; collectedRules_ < recording_->rules().size(); ++collectedRules_) {
        if (!open_.empty()) {
            open_.back().step.rules.push_back(&recording_->rules()[collectedRules_]);
        }
    }
}

void Tracer::enter(const script::LinePiece& piece) {
    collectRules();
    open_.push_back({piece, {std::string(piece.text), piece.begin, piece.begin + piece.text.size()}});
}

// Names, and parts such as pair[0] or w.grad, only fetch a tensor that was there already.
bool Tracer::isStep(const OpenPiece& open, const script::Value& value) const {
    const TracedStep& step = open.step;
    if (step.results.empty() || open.piece.kind == PieceKind::Plain) {
        return false;
    }
    if (open.piece.kind == PieceKind::Change) {
        return value.as<dialects::TensorValue>() &&
               (!open.piece.symbol.empty() || step.changesInPlace(step.results[0]));
    }
    const auto sharesPlace = [&](const TracedTensor& operand) {
        return operand.seen.place == step.results[0].seen.place;
    };
    return open.piece.kind != PieceKind::Part || !step.rules.empty() ||
           (!step.earlierSelfOf(step.results[0]) && std::ranges::any_of(step.operands, sharesPlace));
}

void Tracer::leave(const script::Value& value) {
    collectRules();
    OpenPiece open = std::move(open_.back());
    open_.pop_back();
    TracedStep& step = open.step;
    for (const NamedTensor& tensor : tensorsIn(step.text, value)) {
        step.results.push_back(tracedTensorOf(tensor));
    }
    if (!open_.empty()) {
        OpenPiece& outer = open_.back();
        std::ranges::copy(step.results, std::back_inserter(outer.step.operands));
        if (value.isNumber() && !outer.piece.symbol.empty()) {
            outer.step.operands.push_back(tracedTensorOf({step.text, {}, ops::number(scalarOfNumber(value))}));
            outer.step.operands.back().isNumber = true;
        }
        outer.parts.emplace_back(step.text, value);
    }
    if (open.piece.kind == PieceKind::Call) {
        addChangedOperands(open);
    }
    step.dropIdleRules();
    if (!isStep(open, value)) {
        return;
    }
    step.symbol = step.operands.size() == 2 ? open.piece.symbol : "";
    step.ranLoop = recording_->hasStopped();
    if (step.ranLoop) {
        step.rules.clear();
    }
    addHiddenOperands(step, open);
    for (TracedTensor& result : step.results) {
        if (step.changesInPlace(result)) {
            result.name = step.earlierSelfOf(result)->name;
            std::ranges::stable_partition(step.operands,
                                          [&](const TracedTensor& each) { return each.object == result.object; });
        }
    }
    if (line_.steps.size() == mostStepsOfALine) {
        line_.steps.erase(line_.steps.begin());
    }
    line_.steps.push_back(std::move(step));
}

// v.assign(...) and NumPy's a.sort() change an operand without returning it. It replaces any alias that they do return.
void Tracer::addChangedOperands(OpenPiece& open) {
    TracedStep& step = open.step;
    for (const auto& [name, value] : open.parts) {
        for (const NamedTensor& operand : tensorsIn(name, value)) {
            const TracedTensor now = tracedTensorOf(operand);
            if (step.changesInPlace(now)) {
                std::erase_if(step.results,
                              [&](const TracedTensor& result) { return result.seen.place == now.seen.place; });
                step.results.push_back(now);
            }
        }
    }
}

// A layer reads its weights, and a function its globals, without their standing in the line.
void Tracer::addHiddenOperands(TracedStep& step, const OpenPiece& open) {
    const std::vector<const cells::Seen*> reads = unexplainedReadsOf(step);
    if (reads.empty()) {
        return;
    }
    const std::vector<NamedTensor> candidates = namesakesOf(reads, open);
    for (const cells::Seen* read : reads) {
        if (const NamedTensor* found = holderAmong(candidates, *read)) {
            cells::Seen seen = *read;
            seen.layout = found->tensor.layout();
            step.operands.push_back({found->name, std::move(seen), found->value.object()});
        }
    }
}

// All the globals are searched only if the line's own parts and the latest holders do not have what was read.
std::vector<NamedTensor> Tracer::namesakesOf(const std::vector<const cells::Seen*>& reads, const OpenPiece& open) {
    const script::Interpreter& interpreter = script::Interpreter::current();
    std::vector<NamedTensor> candidates;
    for (const auto& [name, value] : open.parts) {
        addTensorsWithin(name, value, candidates);
    }
    for (const std::string& name : recentHolders_) {
        addTensorsWithin(name, interpreter.global(script::Name(name)), candidates);
    }
    std::vector<const cells::Seen*> missing = reads;
    std::erase_if(missing, [&](const cells::Seen* read) { return holderAmong(candidates, *read); });
    if (missing.empty()) {
        return candidates;
    }
    for (const auto& [name, value] : interpreter.globals()) {
        std::vector<NamedTensor> within;
        addTensorsWithin(name, value, within);
        if (std::erase_if(missing, [&](const cells::Seen* read) { return holderAmong(within, *read); }) > 0) {
            std::ranges::move(within, std::back_inserter(candidates));
            recentHolders_.push_back(name);
        }
    }
    constexpr std::ptrdiff_t mostRecentHolders = 16;
    recentHolders_.erase(recentHolders_.begin(),
                         recentHolders_.end() - std::min(std::ssize(recentHolders_), mostRecentHolders));
    return candidates;
}

// Each innermost layer is a step of its own, unless the line calls it directly.
script::Value Tracer::observeLayer(const script::Value& layer, const script::Arguments& arguments,
                                   const std::function<script::Value()>& run) {
    if (!recording_ || cells::Recording::current() != &*recording_ || open_.empty()) {
        return run();
    }
    const auto nameOf = [&](const script::Value& value) {
        const OpenPiece& open = open_.back();
        const auto part = std::ranges::find_if(open.parts, [&](const auto& each) { return each.second.is(value); });
        const auto earlier =
            std::ranges::find_if(open.layerResults, [&](const auto& each) { return each.value.is(value); });
        return part != open.parts.end() ? part->first : earlier != open.layerResults.end() ? earlier->name : "";
    };
    const std::size_t call = ++layerCalls_;
    const std::size_t firstRule = recording_->rules().size();
    TracedStep step{{}, open_.back().step.begin, open_.back().step.end};
    for (const script::Value& argument : arguments.values) {
        const std::string name = nameOf(argument);
        for (const NamedTensor& tensor : tensorsIn(name.empty() ? "input" : name, argument)) {
            step.operands.push_back(tracedTensorOf(tensor));
        }
    }
    script::Value result = run();
    OpenPiece& open = open_.back();
    const std::string name = fmt::format("out{}", open.layerResults.size() + 1);
    const std::vector<NamedTensor> tensors = tensorsIn(name, result);
    if (call != layerCalls_ || !nameOf(layer).empty() || recording_->hasStopped() || step.operands.empty() ||
        tensors.size() != 1 || line_.steps.size() >= mostStepsOfALine) {
        return result;
    }
    step.text = fmt::format("{} = {}({})", name, script::typeName(layer), step.operands[0].name);
    step.results = {tracedTensorOf(tensors[0])};
    for (std::size_t rule = firstRule; rule < recording_->rules().size(); ++rule) {
        step.rules.push_back(&recording_->rules()[rule]);
    }
    step.dropIdleRules();
    addHiddenOperands(step, open);
    open.layerResults.push_back(tensors[0]);
    line_.steps.push_back(std::move(step));
    return result;
}

void Tracer::nameResults() {
    std::vector<NamedTensor> assigned;
    const script::Interpreter& interpreter = script::Interpreter::current();
    const script::NamedValues locals = script::localsOf(*interpreter.runtime().frame);
    for (const std::string& name : line_.assignedNames) {
        const auto local = std::ranges::find(locals, name, &script::NamedValues::value_type::first);
        std::ranges::move(
            tensorsIn(name, local != locals.end() ? local->second : interpreter.global(script::Name(name))),
            std::back_inserter(assigned));
    }
    for (auto step = line_.steps.rbegin(); step != line_.steps.rend(); ++step) {
        for (TracedTensor& result : step->results) {
            const auto found = std::ranges::find_if(assigned, [&](const NamedTensor& tensor) {
                return tensor.value.object() == result.object &&
                       &tensor.tensor.storage() == result.seen.place->storage.get();
            });
            if (found != assigned.end()) {
                result.name = found->name;
                assigned.erase(found);
                line_.isNameless = line_.isNameless && std::ranges::count(line_.assignedNames, result.name) == 0;
            }
            line_.isNameless = line_.isNameless && !step->changesInPlace(result);
        }
    }
}

void Tracer::endLine(const std::vector<std::string>& assignedNames) {
    line_.assignedNames = assignedNames;
    nameResults();
    if (!line_.steps.empty() && !missesRules_) {
        line_.recorded = recording_->finish();
        keep(std::move(line_));
    }
    abandonLine();
    keepWithinMemory();
}

void Tracer::keep(TracedLine line) {
    smallBytes_ += smallBytesOf(line);
    largePlaceCount_ += line.recorded.largePlaces.size();
    lines_.push_back(std::move(line));
}

void Tracer::observeApart(const std::function<void(LineObserver&)>& run) {
    if (auto* outer = dynamic_cast<Tracer*>(current())) {
        outer->missesRules_ = true;
    }
    const Ref<Tracer> inner = makeRef<Tracer>();
    run(*inner);
    for (TracedLine& line : inner->lines_) {
        line.number = ++lineCount_;
        keep(std::move(line));
    }
    keepWithinMemory();
}

// Large tensors that nothing else holds are let go, oldest first. Their lines keep shapes and rules.
void Tracer::keepWithinMemory() {
    const std::size_t allowance = std::min<std::size_t>(memory::limit() / 8, 500'000'000);
    while (lines_.size() > mostTracedLines ||
           (lines_.size() > 1 && smallBytes_ - smallBytesOf(lines_.front()) >= allowance / 4)) {
        smallBytes_ -= smallBytesOf(lines_.front());
        largePlaceCount_ -= lines_.front().recorded.largePlaces.size();
        lines_.pop_front();
    }
    if (largePlaceCount_ == 0) {
        return;
    }
    std::map<const Storage*, std::uint32_t> ownReferences;
    for (const TracedLine& line : lines_) {
        for (const auto& place : line.recorded.largePlaces) {
            ++ownReferences[place->storage.get()];
        }
    }
    std::set<const Storage*> counted;
    std::size_t bytes = 0;
    for (auto line = lines_.rbegin(); line != lines_.rend(); ++line) {
        for (const auto& place : line->recorded.largePlaces) {
            const Storage* storage = place->storage.get();
            if (!storage || storage->referenceCount() > ownReferences[storage] || counted.contains(storage)) {
                continue;
            }
            if (bytes + storage->bytes() <= allowance) {
                bytes += storage->bytes();
                counted.insert(storage);
            } else {
                place->storage = nullptr;
            }
        }
    }
}

} // namespace td::trace
