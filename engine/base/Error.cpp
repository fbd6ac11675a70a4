#include "engine/base/Error.h"

#include "engine/base/ErrorWording.h"

#include <algorithm>

namespace td {

Error::Error(std::string className, Text message) : className(std::move(className)), message(std::move(message)) {}

Error&& Error::withHint(Text text) && {
    hint = std::move(text);
    return std::move(*this);
}

Error&& Error::withOperation(std::string name) && {
    operation = std::move(name);
    return std::move(*this);
}

Error&& Error::withOperands(std::vector<Operand> tensors) && {
    operands = std::move(tensors);
    return std::move(*this);
}

void Error::nameOperands(std::vector<Operand> inSource) {
    for (Operand& operand : operands) {
        const auto match = std::ranges::find(inSource, operand.shape, &Operand::shape);
        if (operand.name.empty() && match != inSource.end()) {
            operand = *match;
            inSource.erase(match);
        }
    }
    operands.insert(operands.end(), inSource.begin(), inSource.end());
}

const char* Error::what() const noexcept {
    english_ = wordMessage(*this);
    return english_.c_str();
}

Error notSupported(std::string_view what) {
    return notSupported(Text::verbatim(std::string(what)));
}

} // namespace td
