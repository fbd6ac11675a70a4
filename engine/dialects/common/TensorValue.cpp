#include "engine/dialects/common/TensorValue.h"

#include "engine/ops/creation/Host.h"

namespace td::dialects {

const script::Type TensorValue::scriptType{"tensordesk.TensorValue"};

void TensorValue::makeTensor() const {
    tensor_ = lateTensor();
}

Tensor TensorValue::asArray() const {
    return tensor().device().isCpu() ? tensor().alias() : ops::onHost(tensor());
}

script::Value TensorValue::fromArray(const Tensor& /*array*/) const {
    return script::Value::absent();
}

std::optional<Operand> TensorValue::operand() const {
    return operandsOf({tensor()}).front();
}

void refuseMixing(const script::Value& value, Framework own) {
    const auto* other = value.as<TensorValue>();
    if (!other || other->framework() == own || other->framework() == Framework::NumPy || own == Framework::NumPy) {
        return;
    }
    if (own == Framework::Torch) {
        throw Error("TypeError", "PyTorch cannot work with a TensorFlow tensor.")
            .withOperands(operandsOf({other->tensor()}))
            .withHint("Convert it through NumPy: torch.from_numpy($1.numpy())");
    }
    throw Error("TypeError", "TensorFlow cannot work with a PyTorch tensor.")
        .withOperands(operandsOf({other->tensor()}))
        .withHint("Convert it through NumPy: tf.constant($1.detach().numpy())");
}

} // namespace td::dialects
