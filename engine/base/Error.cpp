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
    const auto nameWhere = [&](const auto& matches) {
        for (Operand& operand : operands) {
            const auto match =
                std::ranges::find_if(inSource, [&](const Operand& each) { return matches(operand, each); });
            if (operand.name.empty() && match != inSource.end()) {
                operand = *match;
                inSource.erase(match);
            }
        }
    };
    const auto mayBeCopy = [](const Operand& a, const Operand& b) { return a.role.empty() && a.shape == b.shape; };
    nameWhere([](const Operand& a, const Operand& b) { return a.identity && a.identity == b.identity; });
    nameWhere([&](const Operand& a, const Operand& b) { return mayBeCopy(a, b) && a.dtype == b.dtype; });
    nameWhere(mayBeCopy);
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
