#include "engine/session/runs/Watcher.h"

#include "engine/autograd/Mode.h"
#include "engine/dialects/common/TensorValue.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/creation/Host.h"
#include "engine/ops/shape/Joining.h"
#include "engine/ops/shape/Views.h"
#include "engine/script/modules/PlottedPoint.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/objects/Sequence.h"
#include "engine/session/runs/OwnSettings.h"
#include "engine/session/runs/WatchedNames.h"

#include <algorithm>
#include <cmath>

namespace td {
namespace {

constexpr std::size_t mostWaitingRows = 64;
constexpr std::size_t mostOwnWatches = 12;
constexpr std::int64_t largestStep = std::int64_t{1} << 53;

// Null unless the value is a tensor of one real number.
const Tensor* scalarTensorIn(const script::Value& value) {
    const auto* holder = value.as<dialects::TensorValue>();
    return holder && holder->tensor().count() == 1 && !isComplex(holder->tensor().dtype()) ? &holder->tensor()
                                                                                           : nullptr;
}

Text whyNoPoint(const std::string& name, const script::Value& value) {
    const auto* holder = value.as<dialects::TensorValue>();
    if (holder && holder->tensor().count() != 1) {
        return Text("{} cannot be plotted: it holds {} numbers, and a curve takes one at each step. Assign their mean "
                    "to a variable, and watch that.",
                    name, holder->tensor().count());
    }
    return Text("{} cannot be plotted: it is a {}, and a curve takes one real number at each step.", name,
                holder ? std::string(nameOf(holder->tensor().dtype())) : script::typeName(value));
}

} // namespace

Watcher::Watcher(RunPlan plan, bool isOwnCode, WorkspaceListener& listener, RunLog& log,
                 script::Interpreter& interpreter)
    : plan_(std::move(plan)), isOwnCode_(isOwnCode && plan_.watches.empty()), listener_(listener), log_(log),
      interpreter_(interpreter), keeper_(log, plan_, listener), step_(plan_.firstStep - 1) {
    std::vector<std::string> names;
    for (const Watch& watch : plan_.watches) {
        names.push_back(watch.name);
        auto& companions = companions_.emplace_back();
        for (const std::string& companion : watch.companions) {
            companions.emplace_back(companion);
        }
    }
    if (keeper_.isLogging() && !plan_.counter.empty()) {
        names.push_back(plan_.counter);
    }
    isOwnCode_ ? watchOwnNames() : interpreter.watch(names);
    if (const std::optional<double> first = keeper_.firstValue()) {
        divergence_.look(*first, 0);
    }
}

bool Watcher::beginsStep(const script::WatchedAssignment& assignment) const {
    return !isOwnCode_ && keeper_.isLogging() && assignment.name == plan_.counter && assignment.function.empty() &&
           assignment.value.isInt() && step_ >= plan_.firstStep;
}

bool Watcher::record(const script::WatchedAssignment& assignment) {
    const bool isStep = isOwnCode_ ? recordOwn(assignment) : recordPlanned(assignment);
    if (unreadCells_.empty() || waitingRows_.size() >= mostWaitingRows) {
        flush();
    }
    return isStep;
}

bool Watcher::recordPlanned(const script::WatchedAssignment& assignment) {
    const auto watch = std::ranges::find(plan_.watches, assignment.name, &Watch::name);
    // None only declares the name, as C# must do above its loop.
    if (watch == plan_.watches.end() || assignment.value.as<script::PlottedPoint>() || assignment.value.isNone()) {
        return false;
    }
    const auto index = static_cast<std::size_t>(watch - plan_.watches.begin());
    step_ += index == 0 ? 1 : 0;
    if (keeper_.hadBefore(index, step_)) {
        return false;
    }
    waitingRows_.push_back({static_cast<int>(index), step_});
    waitingRows_.back().values.reserve(1 + companions_[index].size());
    addValue(assignment.value);
    for (const script::Name companion : companions_[index]) {
        addCompanion(interpreter_.global(companion));
    }
    return index == 0;
}

bool Watcher::recordOwn(const script::WatchedAssignment& assignment) {
    const auto* point = assignment.value.as<script::PlottedPoint>();
    const script::Value& value = point ? point->value : assignment.value;
    const std::string name(assignment.name);
    const bool isPlottable = value.isNumber() || scalarTensorIn(value);
    if (const auto held = heldOut_.find(name); held != heldOut_.end() && !point) {
        if (const std::int64_t step = latestStepOf(held->second.measure); step > 0) {
            if (isPlottable && !(value.isNumber() && value.asDouble() == 0)) { // a 0 only begins the next sum
                held->second.value = value;
                held->second.step = step;
                holdsValuesBack_ = true;
            }
            return false;
        }
        if (std::ranges::count(namesInEntries(entries_), name) == 0) {
            return false;
        }
    }
    if (!isPlottable) {
        if (!point && latestStepOf(name) == 0 && unplotted_.insert(name).second) {
            noteUnplotted(name, whyNoPoint(name, value));
        }
        return false;
    }
    OwnWatch* watch = ownWatchOf({name, std::string(assignment.function), assignment.line});
    if (!watch) {
        return false;
    }
    const bool isFirst = watch->step < 0;
    if (!isFirst && paceName_.empty()) {
        paceName_ = name;
    }
    // A curve never turns back: a step that is not beyond the last counts as the next.
    const std::int64_t next = std::max<std::int64_t>(watch->step, 0) + 1;
    watch->step = point               ? (point->step > watch->step ? std::min(point->step, largestStep) : next)
                  : name == paceName_ ? next
                                      : std::max(next, latestStepOf(paceName_));
    ++watch->count;
    step_ = std::max(step_, watch->step);
    if (!isFirst && !keeper_.isLogging()) {
        std::vector<RunCurve> curves;
        std::ranges::transform(ownWatches_, std::back_inserter(curves), &OwnWatch::curve);
        keeper_.beginOwnRun(std::move(curves), settingsOfRunningCode(interpreter_, namesInEntries(entries_)));
    }
    releaseHeldOut(false);
    addOwnPoint(*watch, value);
    return true;
}

void Watcher::watchOwnNames() {
    entries_ = log_.watchedNames;
    ownWatches_.reserve(mostOwnWatches); // so that none moves
    std::vector<std::string> names = namesInEntries(entries_);
    heldOut_.clear();
    for (const std::string& measure : namesInEntries(entries_)) {
        for (const std::string& name : heldOutNamesOf(measure)) {
            heldOut_[name].measure = measure;
            names.push_back(name);
        }
    }
    interpreter_.watch(names);
}

Watcher::OwnWatch* Watcher::ownWatchOf(const RunCurve& curve) {
    const auto known = std::ranges::find_if(ownWatches_, [&](const OwnWatch& each) {
        return each.curve.line == curve.line && each.curve.name == curve.name && each.curve.place == curve.place;
    });
    if (known != ownWatches_.end()) {
        return &*known;
    }
    if (ownWatches_.size() == mostOwnWatches) {
        if (latestStepOf(curve.name) == 0 && unplotted_.insert(curve.name).second) {
            noteUnplotted(curve.name, Text("{} cannot be plotted: this run has {} curves already, which is the most.",
                                           curve.name, mostOwnWatches));
        }
        return nullptr;
    }
    unplotted_.erase(curve.name);
    if (log_.unplotted.erase(curve.name) > 0) {
        listener_.runsChanged(log_);
    }
    keeper_.addCurve(curve);
    return &ownWatches_.emplace_back(OwnWatch{curve, -1});
}

void Watcher::addOwnPoint(const OwnWatch& watch, const script::Value& value) {
    waitingRows_.push_back({static_cast<int>(&watch - ownWatches_.data()), watch.step});
    addValue(value);
}

std::int64_t Watcher::latestStepOf(const std::string& name) const {
    std::int64_t latest = 0;
    for (const OwnWatch& watch : ownWatches_) {
        latest = watch.curve.name == name ? std::max(latest, watch.step) : latest;
    }
    return latest;
}

void Watcher::releaseHeldOut(bool isAtTheEnd) {
    if (!std::exchange(holdsValuesBack_, false)) {
        return;
    }
    for (auto& [name, held] : heldOut_) {
        if (held.value.isAbsent()) {
            continue;
        }
        if (!isAtTheEnd && latestStepOf(held.measure) == held.step) {
            holdsValuesBack_ = true;
            continue;
        }
        const script::Value value = std::exchange(held.value, script::Value::absent());
        if (OwnWatch* watch = ownWatchOf({name})) {
            watch->step = std::max(watch->step, held.step);
            addOwnPoint(*watch, value);
        }
    }
}

void Watcher::noteUnplotted(const std::string& name, const Text& why) {
    log_.unplotted[name] = why;
    listener_.runsChanged(log_);
}

void Watcher::addValue(const script::Value& value) {
    std::vector<double>& values = waitingRows_.back().values;
    values.push_back(value.isNumber() ? value.asDouble() : NAN);
    const Tensor* scalar = scalarTensorIn(value);
    if (!scalar) {
        return;
    }
    if (scalar->device().isCpu()) {
        values.back() = scalar->item().toDouble();
        return;
    }
    const autograd::Unrecorded unrecorded;
    unreadCells_.push_back(ops::clone(ops::reshape(*scalar, {})));
    unreadPlaces_.push_back({waitingRows_.size() - 1, values.size() - 1});
}

void Watcher::addCompanion(const script::Value& value) {
    const auto* list = value.as<script::List>();
    if (!list) {
        addValue(value);
        return;
    }
    std::vector<double>& values = waitingRows_.back().values;
    for (const script::Value& item : list->items()) {
        if (const auto* holder = item.as<dialects::TensorValue>()) {
            const std::vector<double> cells = ops::toDoubles(holder->tensor());
            values.insert(values.end(), cells.begin(), cells.end());
        }
    }
}

void Watcher::flush() {
    if (isOwnCode_ && !keeper_.isLogging()) {
        return;
    }
    if (!unreadCells_.empty()) {
        const autograd::Unrecorded unrecorded;
        const std::vector<double> numbers = ops::toDoubles(ops::stack(unreadCells_));
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            waitingRows_[unreadPlaces_[i].row].values[unreadPlaces_[i].column] = numbers[i];
        }
        unreadCells_.clear();
        unreadPlaces_.clear();
    }
    for (WatchRow& row : std::exchange(waitingRows_, {})) {
        report(std::move(row));
    }
}

void Watcher::report(WatchRow row) {
    const double value = row.values.front();
    const bool isLoss = plan_.pausesOnDivergence && row.watch == 0;
    const std::optional<Text> why = isLoss ? divergence_.look(value, row.step) : std::nullopt;
    row.run = keeper_.number();
    keeper_.addPoint(row);
    listener_.rowRecorded(std::move(row));
    if (why) {
        listener_.diverged(*why, !std::isfinite(value));
    }
}

void Watcher::finish() {
    releaseHeldOut(true);
    for (const std::string& name : unplotted_) {
        // Nobody has asked for `loss`, which may well be a function, or have a number for each sample.
        if (name != "loss" && log_.unplotted.contains(name)) {
            listener_.noticed(log_.unplotted.at(name));
        }
    }
}

void Watcher::heedRequests() {
    if (isOwnCode_ && entries_ != log_.watchedNames) {
        releaseHeldOut(true);
        watchOwnNames();
        hasMissedSteps_ = true;
    }
}

void Watcher::makeOwnChange(const script::WatchedAssignment& assignment) {
    if (!log_.wantedChange) {
        return;
    }
    const std::string name(assignment.name);
    const OwnWatch* watch = ownWatchOf({name, std::string(assignment.function), assignment.line});
    const bool isPoint = assignment.value.as<script::PlottedPoint>() != nullptr;
    if (!watch || (isPoint && name != paceName_)) {
        return;
    }
    const std::vector<const script::Program*> running = interpreter_.runningPrograms();
    CountingPlace place;
    if (isPoint) {
        place.kind = CountingPlace::Kind::Fit;
    } else if (!running.empty() && !hasMissedSteps_) {
        place = countingPlaceAt(*running.front(), assignment.line, name);
    }
    keeper_.changeOwnRun(step_, std::move(place), watch->count, interpreter_);
}

std::string Watcher::conclude(std::string_view code, bool endedEarly) {
    hasMissedSteps_ = false;
    for (OwnWatch& watch : ownWatches_) {
        watch.count = 0;
    }
    return keeper_.conclude(code, endedEarly);
}

} // namespace td
