#include "engine/session/Variables.h"

#include "engine/dialects/common/TensorValue.h"
#include "engine/script/binding/Native.h"
#include "engine/session/Thumbnails.h"
#include "engine/views/inspect/SpecialTensors.h"

#include <algorithm>
#include <set>

namespace td {
namespace {

constexpr std::size_t longestBrief = 40;

const Tensor* tensorIn(const script::Value& value) {
    const auto* holder = value.as<dialects::TensorValue>();
    return holder ? &holder->tensor() : nullptr;
}

bool isCodeOrModule(const script::Value& value) {
    const std::string& type = script::typeName(value);
    return value.as<script::Module>() || value.as<script::Type>() || value.as<script::NativeFunction>() ||
           type == "function";
}

VariableKind variableKindOf(dialects::Framework framework) {
    switch (framework) {
    case dialects::Framework::Torch: return VariableKind::TorchTensor;
    case dialects::Framework::TensorFlow: return VariableKind::TensorFlowTensor;
    case dialects::Framework::NumPy: break;
    }
    return VariableKind::NumPyArray;
}

// Runs none of the learner's code, so it is safe between any two statements.
std::string briefOf(const script::Value& value) {
    if (!value.isObject()) {
        return script::repr(value);
    }
    const bool isText = value.as<script::Str>() != nullptr;
    if (!isText && !value.as<script::List>() && !value.as<script::Tuple>() && !value.as<script::Dict>()) {
        return "";
    }
    const std::int64_t length = value.object()->length().value_or(0);
    return isText && length <= static_cast<std::int64_t>(longestBrief) ? value.object()->repr()
                                                                       : fmt::format("len {}", length);
}

std::set<const Storage*> storagesOf(const Bindings& variables) {
    std::set<const Storage*> storages;
    for (const auto& [name, value] : variables) {
        if (const Tensor* tensor = tensorIn(value)) {
            storages.insert(&tensor->storage());
        }
    }
    return storages;
}

} // namespace

Bindings variablesOf(const script::Interpreter& interpreter) {
    Bindings variables = interpreter.globals();
    std::erase_if(variables,
                  [](const auto& binding) { return binding.first.starts_with('_') || isCodeOrModule(binding.second); });
    return variables;
}

std::size_t bytesLetGo(const Bindings& before, const Bindings& after) {
    const std::set<const Storage*> kept = storagesOf(after);
    std::size_t bytes = 0;
    for (const Storage* storage : storagesOf(before)) {
        bytes += kept.contains(storage) ? 0 : storage->bytes();
    }
    return bytes;
}

VariableSummary summarise(const std::string& name, const script::Value& value) {
    VariableSummary summary;
    summary.name = name;
    summary.typeName = script::typeName(value);
    if (const auto* holder = value.as<dialects::TensorValue>()) {
        const Tensor& tensor = holder->tensor();
        summary.kind = variableKindOf(holder->framework());
        summary.shape.assign(tensor.shape().begin(), tensor.shape().end());
        summary.dtype = nameOf(tensor.dtype());
        summary.device = nameOf(tensor.device());
        summary.trainable = holder->isTrainable();
        summary.thumbnail = thumbnailOf(tensor);
    } else {
        summary.kind = value.isNumber() ? VariableKind::Number : VariableKind::Other;
        summary.brief = briefOf(value);
        inspect::describeSpecial(value, summary);
    }
    return summary;
}

const std::vector<VariableSummary>& VariableTracker::update(const Bindings& variables) {
    std::map<std::string, Seen> now;
    summaries_.clear();
    for (const auto& [name, value] : variables) {
        Seen current{value};
        const auto* holder = value.as<dialects::TensorValue>();
        if (holder) {
            current.storage = &holder->tensor().storage();
            current.version = holder->tensor().storage().version();
            current.stridesAndOffset.assign(holder->tensor().strides().begin(), holder->tensor().strides().end());
            current.stridesAndOffset.push_back(holder->tensor().offset());
        }
        const auto earlier = seen_.find(name);
        const bool sameValue = earlier != seen_.end() && earlier->second.value.is(value);
        const bool sameTensor = sameValue && holder && earlier->second.storage == current.storage &&
                                earlier->second.version == current.version &&
                                earlier->second.stridesAndOffset == current.stridesAndOffset &&
                                earlier->second.summary.trainable == holder->isTrainable() &&
                                std::ranges::equal(earlier->second.summary.shape, holder->tensor().shape());
        // What lies inside any other object cannot be told cheaply, so it always counts as changed.
        if (sameTensor || (sameValue && !value.isObject())) {
            current.summary = std::move(earlier->second.summary);
        } else {
            current.summary = summarise(name, value);
            current.summary.revision = ++latestRevision_;
        }
        current.changedAt = sameValue && (sameTensor || !holder) ? earlier->second.changedAt : latestRevision_;
        summaries_.push_back(current.summary);
        now.emplace(name, std::move(current));
    }
    seen_ = std::move(now);
    return summaries_;
}

std::vector<std::string> VariableTracker::changedSince(std::uint64_t revision) const {
    std::vector<std::string> names;
    for (const VariableSummary& summary : summaries_) {
        if (seen_.at(summary.name).changedAt > revision) {
            names.push_back(summary.name);
        }
    }
    return names;
}

} // namespace td
