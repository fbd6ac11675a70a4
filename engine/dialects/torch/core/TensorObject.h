#pragma once

#include "engine/dialects/common/TensorValue.h"
#include "engine/dialects/torch/core/Script.h"

namespace td::torch {

// torch.Tensor. Its methods are declared with the functions of the same name, in functions/.
class TensorObject final : public dialects::TensorValue {
public:
    static const Type scriptType;
    // nn.Parameter
    static const Type parameterType;

    explicit TensorObject(Tensor tensor, const Type& type = scriptType)
        : TensorValue(type, dialects::Framework::Torch, std::move(tensor)) {
        this->tensor().scriptObject() = this;
    }
    ~TensorObject() override {
        if (tensor().scriptObject() == this) {
            tensor().scriptObject() = nullptr;
        }
    }

    bool isTrainable() const override;
    Tensor asArray() const override;
    Value fromArray(const Tensor& array) const override;

    Value getItem(const Value& key) override;
    bool setItem(const Value& key, const Value& value) override;
    std::optional<std::int64_t> length() override;
    Ref<script::Iterator> iterate() override;
    std::optional<bool> contains(const Value& item) override;
    bool truth() override;
    std::string repr() override;
    std::optional<std::string> format(std::string_view spec) override;
    Value binary(BinaryOperator operation, const Value& other, bool reflected) override;
    Value inPlace(BinaryOperator operation, const Value& other) override;
    Value unary(script::UnaryOperator operation) override;
    Value convert(script::Conversion conversion) override;
    // The hooks and Functions of the part of the graph that only this tensor leads to.
    void visitReferences(script::References& references) const override;
};

// The tensor's one object, so that `w.grad is w.grad`. An absent tensor gives None.
inline Value wrap(Tensor tensor) {
    if (!tensor || tensor.scriptObject()) {
        return tensor ? static_cast<TensorObject*>(tensor.scriptObject()) : nullptr;
    }
    return new TensorObject(std::move(tensor));
}

// A new nn.Parameter over the same memory.
Value makeParameter(const Tensor& data, bool requiresGrad = true);

// Null unless it is a torch.Tensor.
inline const Tensor* tensorIn(const Value& value) {
    const auto* object = value.as<TensorObject>();
    return object ? &object->tensor() : nullptr;
}

} // namespace td::torch
