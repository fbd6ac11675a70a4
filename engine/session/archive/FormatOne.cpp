#include "engine/session/archive/FormatOne.h"

#include "engine/script/binding/Native.h"
#include "engine/session/archive/Placeholder.h"
#include "engine/session/archive/PublicNames.h"

#include <algorithm>

namespace td::archive {
namespace {

using script::Instance;
using script::Value;
using NamedSettings = std::initializer_list<std::pair<const char*, Value>>;

bool derivesFromNamed(const Value& object, std::string_view dottedName) {
    return std::ranges::any_of(object.type().lookupOrder(),
                               [&](const script::Type* type) { return type->qualifiedName() == dottedName; });
}

// Format 1 left out an attribute that it could not store, such as a function or an MNIST data set.
Value storedSetting(const Instance& object, const char* name) {
    const Value* value = object.findAttribute(name);
    return value ? *value : Value(makeRef<Placeholder>(name));
}

void storeSettings(Instance& object, NamedSettings settings) {
    for (const auto& [name, value] : settings) {
        object.Instance::setAttribute(name, value);
    }
}

Value samplerWith(const std::string& className, NamedSettings settings) {
    const Ref<Instance> sampler = valueCalled("torch.utils.data." + className).as<script::Type>()->allocate();
    storeSettings(*sampler, settings);
    return sampler;
}

void upgradeLoader(Instance& loader) {
    const auto stored = [&](const char* name) { return storedSetting(loader, name); };
    Value sampler = stored("_positions");
    if (sampler.isNone() && stored("_shuffle").is(true)) {
        sampler = samplerWith("RandomSampler", {{"data_source", stored("dataset")},
                                                {"replacement", false},
                                                {"_num_samples", {}},
                                                {"generator", stored("generator")}});
    } else if (sampler.isNone()) {
        sampler = samplerWith("SequentialSampler", {{"data_source", stored("dataset")}});
    }
    const Value batches =
        samplerWith("BatchSampler",
                    {{"sampler", sampler}, {"batch_size", stored("batch_size")}, {"drop_last", stored("drop_last")}});
    const Value collate = stored("collate_fn");
    storeSettings(loader, {{"dataset", stored("dataset")},
                           {"sampler", sampler},
                           {"batch_sampler", batches},
                           {"collate_fn", collate.isNone() ? valueCalled("torch.utils.data.default_collate") : collate},
                           {"_is_made", true}});
    loader.deleteAttribute("_positions");
    loader.deleteAttribute("_shuffle");
}

script::Values firstRatesOf(const Value& optimizer) {
    const Instance* holder = Instance::of(optimizer);
    const Value* groups = holder ? holder->findAttribute("param_groups") : nullptr;
    script::Values rates;
    if (const script::Values* items = groups ? script::sequenceItems(*groups) : nullptr) {
        for (const Value& group : *items) {
            const Value* rate = group.as<script::Dict>() ? group.as<script::Dict>()->find("initial_lr") : nullptr;
            rates.push_back(rate ? *rate : Value());
        }
    }
    return rates;
}

void upgradeSchedule(Instance& schedule) {
    const script::Values rates = firstRatesOf(storedSetting(schedule, "optimizer"));
    const Value steps = script::binary(script::BinaryOperator::Add, storedSetting(schedule, "last_epoch"), 1);
    storeSettings(schedule, {{"base_lrs", script::makeList(rates)}, {"_step_count", steps}});
    if (derivesFromNamed(&schedule, "torch.optim.lr_scheduler.LambdaLR")) {
        const script::Values functions(rates.size(), storedSetting(schedule, "lr_lambda"));
        storeSettings(schedule, {{"lr_lambdas", script::makeList(functions)}});
        schedule.deleteAttribute("lr_lambda");
    }
    const Value* milestones = schedule.findAttribute("milestones");
    if (milestones && derivesFromNamed(&schedule, "torch.optim.lr_scheduler.MultiStepLR")) {
        script::Values numbers = script::collect(*milestones);
        for (Value& number : numbers) {
            number = number.isObject() ? Value(script::toDouble(number)) : number;
        }
        const Value counted = script::call(valueCalled("collections.Counter"), {script::makeList(numbers)});
        storeSettings(schedule, {{"milestones", counted}});
    }
}

} // namespace

void upgradeFromFormatOne(const Value& object) {
    Instance& instance = *Instance::of(object);
    if (instance.findAttribute("_shuffle") && derivesFromNamed(object, "torch.utils.data.dataloader.DataLoader")) {
        upgradeLoader(instance);
    } else if (instance.findAttribute("last_epoch") &&
               derivesFromNamed(object, "torch.optim.lr_scheduler.LRScheduler")) {
        upgradeSchedule(instance);
    }
}

} // namespace td::archive
