#include "engine/forms/DeviceCode.h"

#include "engine/session/CodeBlocks.h"

namespace td::forms {

bool canMove(const VariableSummary& variable, Device device) {
    return variable.isTensor() && variable.kind != VariableKind::NumPyArray && !variable.device.empty() &&
           variable.device != nameOf(device);
}

std::string writeMoveCode(const VariableSummary& tensor, Device device) {
    if (tensor.kind == VariableKind::TorchTensor) {
        // Without detach the copy would be no leaf, and its .grad would stay empty.
        return tensor.trainable
                   ? fmt::format("{0} = {0}.detach().to(\"{1}\").requires_grad_()", tensor.name, nameOf(device))
                   : fmt::format("{0} = {0}.to(\"{1}\")", tensor.name, nameOf(device));
    }
    const std::string copy =
        tensor.typeName.ends_with("Variable")
            ? fmt::format("tf.Variable({}{})", tensor.name, tensor.trainable ? "" : ", trainable=False")
            : fmt::format("tf.identity({})", tensor.name);
    return withinDeviceScope(tensor.name + " = " + copy, device);
}

} // namespace td::forms
