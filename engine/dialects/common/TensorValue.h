#pragma once

#include "engine/script/values/Type.h"
#include "engine/tensor/Tensor.h"

namespace td::dialects {

enum class Framework : std::uint8_t { NumPy, Torch, TensorFlow };

// A script's object that holds a numeric Tensor: a PyTorch or TensorFlow tensor, a NumPy array or a NumPy scalar.
class TensorValue : public script::Object {
public:
    static const script::Type scriptType;

    // `type` derives from scriptType.
    TensorValue(const script::Type& type, Framework framework, Tensor tensor)
        : Object(type), tensor_(std::move(tensor)), framework_(framework) {}

    Framework framework() const { return framework_; }
    const Tensor& tensor() const {
        if (!tensor_) [[unlikely]] {
            makeTensor();
        }
        return tensor_;
    }

    // requires_grad, or a trainable Variable.
    virtual bool isTrainable() const { return false; }

    // What np.asarray and pyplot receive. By default, the same memory if it is the host's, outside autograd.
    virtual Tensor asArray() const;
    // __array_wrap__: what an array that NumPy computed from this value is handed back as. By default, absent.
    virtual script::Value fromArray(const Tensor& array) const;

    std::optional<Operand> operand() const override;

protected:
    // For an object that was made without its tensor, when that is first needed.
    virtual Tensor lateTensor() const { return {}; }

private:
    void makeTensor() const;

    mutable Tensor tensor_;
    Framework framework_;
};

// Throws the TypeError that offers conversion through NumPy, if `value` is a tensor of the other framework than `own`.
void refuseMixing(const script::Value& value, Framework own);

} // namespace td::dialects
