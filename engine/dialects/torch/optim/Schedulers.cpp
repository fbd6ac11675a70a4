#include "engine/dialects/torch/advice/GradientAdvice.h"
#include "engine/dialects/torch/optim/Optimizer.h"
#include "engine/script/binding/Signature.h"

#include <cmath>
#include <deque>
#include <numbers>

namespace td::torch {
namespace {

// What a schedule needs to work out one group's next learning rate.
struct RateQuestion {
    const Value& scheduler;
    std::int64_t epoch;
    Value rate;
    double initialRate;

    Value setting(const char* name) const { return script::getAttribute(scheduler, name); }
    double number(const char* name) const { return script::toDouble(setting(name)); }
    Value decayed(std::int64_t times) const {
        return times == 0 ? rate : Value(script::toDouble(rate) * std::pow(number("gamma"), times));
    }
};

Value rateByStep(const RateQuestion& question) {
    const Value rest = script::binary(BinaryOperator::Modulo, question.epoch, question.setting("step_size"));
    return question.decayed(question.epoch > 0 && !script::truth(rest));
}

Value rateByMilestones(const RateQuestion& question) {
    std::int64_t reached = 0;
    for (const Value& milestone : script::collect(question.setting("milestones"))) {
        reached += script::equal(milestone, question.epoch);
    }
    return question.decayed(reached);
}

// It scales the current rate, and so follows a change made to that.
Value rateByCosine(const RateQuestion& question) {
    if (question.epoch == 0) {
        return question.rate;
    }
    const double period = question.number("T_max");
    const double lowest = question.number("eta_min");
    const double rate = script::toDouble(question.rate);
    const auto epoch = static_cast<double>(question.epoch);
    const auto cosineAt = [&](double step) { return std::cos(std::numbers::pi * step / period); };
    if (period == 0) {
        throw Error("ZeroDivisionError", "T_max cannot be 0.");
    }
    if (std::fmod(epoch - 1 - period, 2 * period) == 0) {
        return rate + (question.initialRate - lowest) * (1 - cosineAt(1)) / 2;
    }
    return (1 + cosineAt(epoch)) / (1 + cosineAt(epoch - 1)) * (rate - lowest) + lowest;
}

Value rateByFunction(const RateQuestion& question) {
    return question.initialRate * script::toDouble(script::call(question.setting("lr_lambda"), {question.epoch}));
}

struct Schedule {
    const char* name;
    const char* settings;
    Value (*nextRate)(const RateQuestion& question);
    const char* help;
};

constexpr Schedule schedules[] = {
    {"StepLR", "step_size, gamma=0.1", rateByStep, "Multiplies the learning rate by gamma every step_size steps."},
    {"MultiStepLR", "milestones, gamma=0.1", rateByMilestones,
     "Multiplies the learning rate by gamma at each milestone."},
    {"ExponentialLR", "gamma", [](const RateQuestion& question) { return question.decayed(question.epoch > 0); },
     "Multiplies the learning rate by gamma at every step."},
    {"CosineAnnealingLR", "T_max, eta_min=0.0", rateByCosine, "Lowers the learning rate along half a cosine wave."},
    {"LambdaLR", "lr_lambda", rateByFunction, "Multiplies the first learning rate by a function of the step."},
};

Value nextRates(const Schedule& schedule, const Value& scheduler) {
    const std::int64_t epoch = script::toIndex(script::getAttribute(scheduler, "last_epoch"));
    Values rates;
    for (const Value& group : groupsOf(script::getAttribute(scheduler, "optimizer"))) {
        rates.push_back(schedule.nextRate(
            {scheduler, epoch, script::getItem(group, "lr"), script::toDouble(script::getItem(group, "initial_lr"))}));
    }
    return makeList(std::move(rates));
}

// A script's class may have a get_lr of its own.
Value advanceSchedule(const Value& scheduler) {
    const Value epoch = script::binary(BinaryOperator::Add, script::getAttribute(scheduler, "last_epoch"), 1);
    script::setAttribute(scheduler, "last_epoch", epoch);
    if (script::toIndex(epoch) == 1) {
        checkScheduleOrder(script::getAttribute(scheduler, "optimizer"));
    }
    const Value rates = makeList(script::collect(script::callMethod(scheduler, "get_lr")));
    std::int64_t position = 0;
    for (const Value& group : groupsOf(script::getAttribute(scheduler, "optimizer"))) {
        script::setItem(group, "lr", script::getItem(rates, position++));
    }
    script::setAttribute(scheduler, "_last_lr", rates);
    return {};
}

Value startSchedule(const script::Signature& signature, Call& c) {
    if (!script::isInstance(c["optimizer"], optimizerType)) {
        throw c.wrongType("optimizer", "an optimiser");
    }
    for (std::size_t position = 1; position < signature.parameters.size(); ++position) {
        script::setAttribute(c[0], signature.parameters[position].name, c[position]);
    }
    Values firstRates;
    for (const Value& group : groupsOf(c["optimizer"])) {
        firstRates.push_back(script::callMethod(group, "setdefault", {"initial_lr", script::getItem(group, "lr")}));
    }
    script::setAttribute(c[0], "base_lrs", makeList(std::move(firstRates)));
    return advanceSchedule(c[0]);
}

void defineSchedule(TypeBuilder& type, const Schedule& schedule) {
    const std::string settings = fmt::format("self, optimizer, {}, !last_epoch=-1", schedule.settings);
    const script::Signature* signature = &script::Signature::of(settings);
    type.subclassable<Instance>();
    type.method("__init__", settings, [signature](Call& c) { return startSchedule(*signature, c); }, schedule.help);
    type.method(
        "step", "self, !epoch=None", [](Call& c) { return advanceSchedule(c[0]); },
        "Moves on by one step, usually after each epoch.");
    type.method(
        "get_last_lr", "self", [](Call& c) { return script::getAttribute(c[0], "_last_lr"); },
        "The learning rate of each group.");
    type.method(
        "get_lr", "self", [&schedule](Call& c) { return nextRates(schedule, c[0]); },
        "The learning rates that step() moves on to.");
    defineScheduleState(type);
}

} // namespace

void defineSchedulers(ModuleBuilder& module) {
    static const std::deque<Type> types = [] {
        std::deque<Type> all;
        for (const Schedule& schedule : schedules) {
            all.emplace_back(std::string("torch.optim.lr_scheduler.") + schedule.name,
                             [&schedule](TypeBuilder& type) { defineSchedule(type, schedule); });
        }
        return all;
    }();
    for (const Type& type : types) {
        module.type(type);
    }
    module.lacks("ChainedScheduler ConstantLR CosineAnnealingWarmRestarts CyclicLR LinearLR LRScheduler "
                 "MultiplicativeLR OneCycleLR PolynomialLR ReduceLROnPlateau SequentialLR");
}

} // namespace td::torch
