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
        : TensorValue(type, dialects::Framework::Torch, std::move(tensor)) {}

    bool isTrainable() const override;
    Tensor asArray() const override;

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
};

// An absent tensor gives None.
inline Value wrap(Tensor tensor) {
    return tensor ? Value(new TensorObject(std::move(tensor))) : Value();
}

// A new nn.Parameter over the same memory.
Value makeParameter(const Tensor& data, bool requiresGrad = true);

// Null unless it is a torch.Tensor.
inline const Tensor* tensorIn(const Value& value) {
    const auto* object = value.as<TensorObject>();
    return object ? &object->tensor() : nullptr;
}

} // namespace td::torch
