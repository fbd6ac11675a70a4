#include "engine/dialects/tf/tracing/Trace.h"

#include "engine/autograd/Tape.h"
#include "engine/dialects/tf/Devices.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/functions/Random.h"
#include "engine/dialects/tf/tensors/Eager.h"
#include "engine/script/host/Limits.h"
#include "engine/script/run/Stager.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/ValueBuffer.h"

#include <algorithm>

namespace td::tf {
namespace {

std::vector<std::size_t> slotsReadBy(const Values& arguments) {
    std::vector<std::size_t> read;
    for (const Value& leaf : leavesOf(makeTuple(arguments))) {
        if (const Slot* slot = leaf.as<Slot>()) {
            read.push_back(slot->index);
        }
    }
    return read;
}

void markSlots(std::vector<bool>& marks, const Values& arguments) {
    for (const std::size_t slot : slotsReadBy(arguments)) {
        script::RecipeParts::require(slot < marks.size());
        marks[slot] = true;
    }
}

bool givesAnyOf(const Trace::Step& step, const std::vector<bool>& marks) {
    const auto first = marks.begin() + static_cast<std::ptrdiff_t>(step.slot);
    return std::any_of(first, first + static_cast<std::ptrdiff_t>(step.partCount) + 1, std::identity());
}

// To a tape, two parameters are two tensors even if one was passed for both.
Value distinctTensor(const Value& value) {
    const Eager* eager = eagerIn(value);
    return eager && !eager->variable && isInexact(eager->dense.tensor.dtype())
               ? wrap(ops::view(eager->dense.tensor, eager->dense.tensor.shape()))
               : value;
}

} // namespace

const Type Slot::scriptType{"tensorflow.python.framework.ops.Output"};
const Type Trace::scriptType{"tensorflow.python.framework.func_graph.FuncGraph"};

Trace::StepPlan Trace::planOf(const Step& step) {
    StepPlan plan;
    for (const Value& argument : step.arguments) {
        plan.arguments.push_back(argument.as<Slot>()               ? StepPlan::Argument::Slot
                                 : slotsReadBy({argument}).empty() ? StepPlan::Argument::Constant
                                                                   : StepPlan::Argument::Nested);
    }
    return plan;
}

// As in TensorFlow, a step without effects whose result nothing uses is not run.
void Trace::plan() const {
    std::vector<StepPlan> plans(steps.size());
    std::vector<bool> isNeeded(slotCount);
    markSlots(isNeeded, results);
    std::vector<bool> isReadLater = isNeeded;
    for (std::size_t index = steps.size(); index-- > 0;) {
        const Step& step = steps[index];
        StepPlan& plan = plans[index] = planOf(step);
        watchesTensors_ = watchesTensors_ || step.operation->path == "internal.tape_watch";
        if (step.operation->path == "internal.report") {
            const script::Name name(script::str(step.arguments.at(1)));
            if (std::ranges::count(reportedNames_, name) == 0) {
                reportedNames_.push_back(name);
            }
        } else if (step.operation->has(Operation::Action) || step.operation->has(Operation::Effect) ||
                   givesAnyOf(step, isNeeded)) {
            plan.isNeeded = true;
            markSlots(isNeeded, step.arguments);
        }
        const std::vector<std::size_t> read = slotsReadBy(step.arguments);
        for (const std::size_t slot : read) {
            if (!isReadLater.at(slot)) {
                isReadLater[slot] = true;
                plan.spent.push_back(slot);
            }
        }
        // An operation may write its result over a first operand that nothing else holds.
        const Slot* first = step.arguments.empty() ? nullptr : step.arguments[0].as<Slot>();
        if (first && std::ranges::count(plan.spent, first->index) > 0 && std::ranges::count(read, first->index) == 1) {
            plan.arguments[0] = StepPlan::Argument::LastUse;
        }
    }
    plans_ = std::move(plans);
}

void Trace::runStep(std::size_t index, const StepPlan& plan, Values& slots, std::uint64_t site) const {
    const Step& step = steps[index];
    const Operation& operation = *step.operation;
    const auto slotOf = [&](const Value& argument) -> Value& {
        Value& value = slots.at(static_cast<const Slot*>(argument.object())->index);
        if (value.isNone() && !operation.has(Operation::Control)) [[unlikely]] {
            throw invalidArgument("a variable has no value, because the loop that sets it took no turn.")
                .withHint("Give it a value before the loop.");
        }
        return value;
    };
    try {
        script::ValueBuffer arguments(step.arguments.size());
        for (std::size_t position = 0; position < step.arguments.size(); ++position) {
            const Value& argument = step.arguments[position];
            switch (plan.arguments[position]) {
            case StepPlan::Argument::Constant: arguments[position] = argument; break;
            case StepPlan::Argument::Slot: arguments[position] = slotOf(argument); break;
            case StepPlan::Argument::LastUse: arguments[position] = std::move(slotOf(argument)); break;
            case StepPlan::Argument::Nested:
                arguments[position] =
                    mapStructure(argument, [&](const Value& leaf) { return leaf.as<Slot>() ? slotOf(leaf) : leaf; });
            }
        }
        std::optional<DrawSite> draws;
        if (operation.has(Operation::Random) || operation.has(Operation::Control)) {
            draws.emplace(DrawSite::within(site, index), operation.has(Operation::Random), step.seeds);
        }
        std::optional<DeviceScope> device;
        if (!step.device.empty()) {
            device.emplace(step.device);
        }
        const script::Arguments given{arguments.from(0), step.keywords};
        Call call(operation.function, given);
        Value result = runEagerly(operation, call);
        if (step.partCount > 0) {
            const Values* parts = sequenceItems(result);
            if (!parts || parts->size() != step.partCount) {
                throw invalidArgument("the number of results depends on a size that is not known yet.");
            }
            std::ranges::copy(*parts, slots.begin() + static_cast<std::ptrdiff_t>(step.slot) + 1);
        } else {
            slots[step.slot] = std::move(result);
        }
    } catch (Error& error) {
        if (error.trace.empty()) {
            error.nameOperands({});
        }
        if (step.place.line > 0 && (error.trace.empty() || error.trace.back().function != step.place.function)) {
            error.trace.push_back(step.place);
        }
        throw;
    }
}

Values Trace::run(script::ValueSpan feeds, std::uint64_t site) const {
    script::requireStack();
    script::RecipeParts::require(feeds.size() == parameters.size());
    if (plans_.size() != steps.size()) {
        plan();
    }
    const script::Interpreter& interpreter = script::Interpreter::current();
    const bool isWatched =
        std::ranges::any_of(reportedNames_, [&](script::Name name) { return script::isWatched(interpreter, name); });
    Values slots(slotCount);
    for (std::size_t position = 0; position < feeds.size(); ++position) {
        slots[parameters[position]] = watchesTensors_ ? distinctTensor(feeds[position]) : feeds[position];
    }
    const std::vector<Ref<autograd::Tape>>& tapes = autograd::Mode::current().tapes();
    const std::size_t outerTapes = tapes.size();
    try {
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const StepPlan& plan = plans_[index];
            if (plan.isNeeded || isWatched) {
                throwIfStopped();
                runStep(index, plan, slots, site);
            }
            for (const std::size_t slot : plan.spent) {
                slots[slot] = {};
            }
        }
    } catch (...) {
        while (tapes.size() > outerTapes) {
            Ref<autograd::Tape>(tapes.back())->stop();
        }
        throw;
    }
    Values values = results;
    for (Value& value : values) {
        value = value.as<Slot>() ? slots.at(value.as<Slot>()->index) : value;
        if (const Eager* eager = eagerIn(value); eager && eager->variable) {
            value = wrap(toDense(value));
        }
    }
    return values;
}

Value Trace::runFor(const Value& wanted, const std::function<Value(std::size_t)>& feed) const {
    std::vector<bool> isNeeded(slotCount);
    markSlots(isNeeded, {wanted});
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        if (givesAnyOf(*step, isNeeded)) {
            markSlots(isNeeded, step->arguments);
        }
    }
    Values slots(slotCount);
    for (std::size_t position = 0; position < parameters.size(); ++position) {
        slots[parameters[position]] = isNeeded[parameters[position]] ? feed(position) : Value();
    }
    const std::uint64_t site = newDrawSite();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (givesAnyOf(steps[index], isNeeded)) {
            runStep(index, planOf(steps[index]), slots, site);
        }
    }
    return mapStructure(wanted,
                        [&](const Value& leaf) { return leaf.as<Slot>() ? slots[leaf.as<Slot>()->index] : leaf; });
}

Values leavesWithHeldTensors(const Value& arguments) {
    script::requireStack();
    Values leaves;
    for (const Value& leaf : leavesOf(arguments)) {
        const Trace* trace = leaf.as<Trace>();
        if (!trace) {
            leaves.push_back(leaf);
            continue;
        }
        std::ranges::copy_if(trace->gradientSourcesOf(trace->results, false), std::back_inserter(leaves), eagerIn);
    }
    return leaves;
}

Values Trace::gradientSourcesOf(Values wanted, bool onlyCertain) const {
    std::vector<bool> isReached(slotCount);
    markSlots(isReached, wanted);
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        if (!givesAnyOf(*step, isReached) || step->operation->has(Operation::NoGradient) ||
            (onlyCertain && step->operation->has(Operation::Control))) {
            continue;
        }
        markSlots(isReached, step->arguments);
        std::ranges::copy(leavesWithHeldTensors(makeTuple(step->arguments)), std::back_inserter(wanted));
    }
    return wanted;
}

void Trace::visitReferences(script::References& references) const {
    for (const Step& step : steps) {
        for (const Value& argument : step.arguments) {
            references.add(argument);
        }
    }
}

} // namespace td::tf
