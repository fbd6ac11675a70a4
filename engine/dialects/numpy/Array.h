#pragma once

#include "engine/dialects/common/TensorValue.h"

namespace td::numpy {

// numpy.ndarray. Scalars such as np.float32(1.5) are 0-d objects of this C++ class too, with script types of their
// own, so `value.as<Array>()` finds only true arrays.
class Array final : public dialects::TensorValue {
public:
    static const script::Type scriptType;

    Array(const script::Type& type, Tensor tensor) : TensorValue(type, dialects::Framework::NumPy, std::move(tensor)) {}
    // A scalar that gets a tensor only if one is asked for. `number` is a bool, an int or a float that `dtype` holds.
    Array(const script::Type& type, script::Value number, DType dtype)
        : TensorValue(type, dialects::Framework::NumPy, {}), numberDType_(dtype), number_(std::move(number)) {}

    bool isScalar() const { return &type() != &scriptType; }
    // Of a scalar that was made from one; otherwise absent.
    const script::Value& number() const { return number_; }
    DType numberDType() const { return numberDType_; }

    script::Value getItem(const script::Value& key) override;
    bool setItem(const script::Value& key, const script::Value& value) override;
    std::optional<std::int64_t> length() override;
    Ref<script::Iterator> iterate() override;
    std::optional<bool> contains(const script::Value& item) override;
    bool truth() override;
    std::string repr() override;
    std::string str() override;
    std::optional<std::string> format(std::string_view spec) override;
    std::optional<std::size_t> hash() override;
    // Leaves it to the other operand if that is a PyTorch or TensorFlow tensor.
    script::Value binary(script::BinaryOperator operation, const script::Value& other, bool reflected) override;
    script::Value inPlace(script::BinaryOperator operation, const script::Value& other) override;
    script::Value unary(script::UnaryOperator operation) override;
    script::Value convert(script::Conversion conversion) override;

    bool isUnsigned64 = false; // see Unsigned64.h

private:
    Tensor lateTensor() const override;

    DType numberDType_ = DType::Float64;
    script::Value number_ = script::Value::absent();
};

// An array or a NumPy scalar; null for anything else.
Array* arrayOrScalarIn(const script::Value& value);

// An ndarray over the tensor's memory if that is the host's, outside autograd. For a copy, pass ops::clone(tensor).
script::Value makeArray(const Tensor& tensor);
script::Value makeReadOnlyArray(const Tensor& view);
script::Value makeScalar(const Scalar& number, DType dtype);
// A scalar for a 0-d tensor, as NumPy's functions return; otherwise as makeArray.
script::Value makeArrayOrScalar(const Tensor& tensor);

// np.asarray: shares memory with an array or tensor that needs no cast.
Tensor toArray(const script::Value& data, std::optional<DType> dtype = {});

} // namespace td::numpy
