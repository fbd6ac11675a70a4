#include "engine/script/host/Advice.h"

#include "engine/script/host/Interpreter.h"
#include "engine/script/values/objects/Sequence.h"

#include <algorithm>

namespace td::script {
namespace {

Text reasonForNoneIn(const Involved& involved) {
    constexpr std::size_t mostItemsSeen = 1000;
    if (const Value::NoneReason reason = involved.value.noneReason()) {
        return reason(involved.source);
    }
    const Values* items = sequenceItems(involved.value);
    for (std::size_t index = 0; items && index < std::min(items->size(), mostItemsSeen); ++index) {
        if (const Value::NoneReason reason = (*items)[index].noneReason()) {
            return reason(fmt::format("{}[{}]", involved.source, index));
        }
    }
    return {};
}

} // namespace

void advise(Error& error, std::span<const Involved> involved) {
    for (const Involved& each : involved) {
        if (Text reason = reasonForNoneIn(each);
            !reason.empty() && error.message.worded().find("None") != std::string::npos) {
            error.hint = std::move(reason);
            return;
        }
    }
    if (Interpreter::hasCurrent() && error.className == "AssertionError" && error.hint.empty()) {
        error.hint = Interpreter::current().state<Advice>().hintForAssertions;
    }
    if (Interpreter::hasCurrent() && !involved.empty()) {
        for (const auto adviser : Interpreter::current().state<Advice>().advisers) {
            adviser(error, involved);
        }
    }
}

} // namespace td::script
