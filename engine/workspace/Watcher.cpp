#include "engine/workspace/Watcher.h"

#include "engine/autograd/Mode.h"
#include "engine/dialects/common/TensorValue.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/creation/Host.h"
#include "engine/ops/shape/Joining.h"
#include "engine/ops/shape/Views.h"

#include <algorithm>
#include <cmath>

namespace td {
namespace {

constexpr std::size_t mostWaitingRows = 64;

} // namespace

Watcher::Watcher(RunPlan plan, WorkspaceListener& listener)
    : plan_(std::move(plan)), listener_(listener), step_(plan_.firstStep - 1) {}

bool Watcher::record(const script::WatchedAssignment& assignment, const script::Interpreter& interpreter) {
    const auto watch = std::ranges::find(plan_.watches, assignment.name, &Watch::name);
    const bool isStep = watch == plan_.watches.begin();
    step_ += isStep ? 1 : 0;
    waitingRows_.push_back({static_cast<int>(watch - plan_.watches.begin()), step_});
    addValue(assignment.value);
    for (const std::string& companion : watch->companions) {
        addValue(interpreter.global(script::Name(companion)));
    }
    if (unreadCells_.empty() || waitingRows_.size() >= mostWaitingRows) {
        flush();
    }
    return isStep;
}

void Watcher::addValue(const script::Value& value) {
    std::vector<double>& values = waitingRows_.back().values;
    values.push_back(value.isNumber() ? value.asDouble() : NAN);
    const auto* holder = value.as<dialects::TensorValue>();
    if (!holder || holder->tensor().count() != 1) {
        return;
    }
    if (holder->tensor().device().isCpu()) {
        values.back() = holder->tensor().item().toDouble();
        return;
    }
    const autograd::Unrecorded unrecorded;
    unreadCells_.push_back(ops::clone(ops::reshape(holder->tensor(), {})));
    unreadPlaces_.push_back({waitingRows_.size() - 1, values.size() - 1});
}

void Watcher::flush() {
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
        const double value = row.values.front();
        const bool isLoss = plan_.pausesOnDivergence && row.watch == 0;
        const std::optional<Text> why = isLoss ? divergence_.look(value, row.step) : std::nullopt;
        listener_.rowRecorded(std::move(row));
        if (why) {
            listener_.diverged(*why, !std::isfinite(value));
        }
    }
}

} // namespace td
