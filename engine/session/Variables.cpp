#include "engine/session/Variables.h"

#include "engine/dialects/common/TensorValue.h"
#include "engine/dialects/tf/graph/Node.h"
#include "engine/dialects/torch/library/Forwarding.h"
#include "engine/dialects/torch/nn/ModuleObject.h"
#include "engine/script/binding/Native.h"
#include "engine/script/host/AbsentImports.h"
#include "engine/script/values/objects/Instance.h"
#include "engine/session/Failures.h"
#include "engine/session/SpecialValues.h"
#include "engine/session/Thumbnails.h"

#include <algorithm>

namespace td {
namespace {

constexpr std::size_t longestBrief = 40;

bool isCodeOrModule(const script::Value& value) {
    const std::string& type = script::typeName(value);
    return value.as<script::Module>() || value.as<script::Type>() || value.as<script::NativeFunction>() ||
           script::isAbsentImport(value) || type == "function" || type == "_SpecialForm"; // such as typing.List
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
    if (const auto* node = value.as<tf::Node>(); node && node->kind == tf::Node::Kind::Tensor) {
        return std::string(node->elements.name());
    }
    const bool isText = value.as<script::Str>() != nullptr;
    if (!isText && !value.as<script::List>() && !value.as<script::Tuple>() && !value.as<script::Dict>()) {
        return "";
    }
    const std::int64_t length = value.object()->length().value_or(0);
    return isText && length <= static_cast<std::int64_t>(longestBrief) ? value.object()->repr()
                                                                       : fmt::format("len {}", length);
}

script::Value ownAttribute(const script::Value& value, const char* name) {
    const script::Instance* instance = script::Instance::of(value);
    const script::Value* found = instance ? instance->findAttribute(script::Name(name)) : nullptr;
    return found ? *found : script::Value();
}

// Of a DataFrame or a Series, from the list of its columns; empty for any other value. It runs no code either.
std::vector<std::int64_t> shapeOfPandasTable(const script::Value& value) {
    const std::string& type = script::typeName(value);
    const script::Value data = type == "DataFrame" || type == "Series" ? ownAttribute(value, "_data") : script::Value();
    const script::Values* columns = script::sequenceItems(data);
    if (!columns || ownAttribute(value, "_index").isNone()) {
        return {};
    }
    const script::Value first = columns->empty() ? script::Value() : (*columns)[0];
    const script::Value cells = first.as<dialects::TensorValue>() ? first : ownAttribute(first, "_codes");
    const auto* holder = cells.as<dialects::TensorValue>();
    const std::int64_t rows = holder ? holder->tensor().count() : 0;
    return type == "Series" ? std::vector{rows} : std::vector{rows, static_cast<std::int64_t>(columns->size())};
}

} // namespace

bool isVariable(const std::string& name, const script::Value& value) {
    return !value.isAbsent() && !name.starts_with('_') && !isCodeOrModule(value);
}

bool isModel(const script::Value& value) {
    static const script::Name ofKerasModels("_keras_graph");
    return value.as<torch::ModuleObject>() ? !script::typeName(value).ends_with("Loss")
                                           : value.type().isScriptClass() && value.type().find(ofKerasModels);
}

Bindings variablesOf(const script::Interpreter& interpreter) {
    Bindings variables = interpreter.globals();
    std::erase_if(variables, [](const auto& binding) { return !isVariable(binding.first, binding.second); });
    return variables;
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
        summary.isModel = isModel(value);
        summary.shape = shapeOfPandasTable(value);
        if (const tf::Dense stored = storedValuesOf(value); stored.tensor) {
            summary.shape = shapeOfSpecial(value, stored.tensor);
            summary.dtype = stored.type().name();
            summary.device = torch::isSparseTensor(value) ? nameOf(stored.tensor.device()) : "";
        }
    }
    return summary;
}

bool VariableTracker::Seen::isStill(const Tensor& tensor) const {
    return storage.get() == &tensor.storage() && version == tensor.storage().version() &&
           stridesAndOffset.back() == tensor.offset() &&
           std::equal(stridesAndOffset.begin(), stridesAndOffset.end() - 1, tensor.strides().begin(),
                      tensor.strides().end());
}

const std::vector<VariableSummary>& VariableTracker::update(const Bindings& variables) {
    std::vector<VariableSummary> earlier = std::exchange(summaries_, {});
    summaries_.reserve(variables.size());
    ++updates_;
    for (const auto& [name, value] : variables) {
        Seen& seen = seen_[name];
        const auto* holder = value.as<dialects::TensorValue>();
        const bool sameValue = seen.value.is(value);
        const bool sameTensor = sameValue && holder && seen.isStill(holder->tensor()) &&
                                earlier[seen.place].trainable == holder->isTrainable() &&
                                std::ranges::equal(earlier[seen.place].shape, holder->tensor().shape());
        // What lies inside any other object cannot be told cheaply, so it always gets a new revision.
        if (sameTensor || (sameValue && !value.isObject())) {
            summaries_.push_back(std::move(earlier[seen.place]));
        } else {
            VariableSummary& summary = summaries_.emplace_back(VariableSummary{.name = name});
            failureOf([&] { summary = summarise(name, value); }); // with no memory left, it is still listed
            summary.revision = ++latestRevision_;
            seen = {.value = value, .changedAt = sameValue && !holder ? seen.changedAt : latestRevision_};
            if (holder) {
                const Tensor& tensor = holder->tensor();
                seen.storage = &tensor.storage();
                seen.version = tensor.storage().version();
                seen.stridesAndOffset.assign(tensor.strides().begin(), tensor.strides().end());
                seen.stridesAndOffset.push_back(tensor.offset());
            }
        }
        seen.place = summaries_.size() - 1;
        seen.listedAt = updates_;
    }
    std::erase_if(seen_, [this](const auto& entry) { return entry.second.listedAt != updates_; });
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
