#include "engine/script/run/CallExpression.h"

#include "engine/script/binding/CallSite.h"
#include "engine/script/binding/Native.h"
#include "engine/script/run/Reviewed.h"
#include "engine/script/run/Stager.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/ValueBuffer.h"

#include <algorithm>

namespace td::script {
namespace {

void spreadKeywords(const Value& mapping, Values& values, std::vector<Name>& names) {
    const auto* dict = mapping.as<Dict>();
    if (!dict) {
        throw typeError(Text("** needs a dict, not '{}'.", typeName(mapping)));
    }
    for (const auto& [key, value] : dict->items()) {
        if (!key.as<Str>()) {
            throw typeError("keywords must be strings.");
        }
        names.emplace_back(key.as<Str>()->text());
        values.push_back(value);
    }
}

} // namespace

Value CallExpression::evaluate(Frame& frame) const {
    ValueBuffer values(arguments.size() + 1);
    Value callee;
    bool passesReceiver = false;
    if (method) {
        values[0] = method->owner->evaluate(frame);
        const Member* member = method->memberOf(values[0].type());
        passesReceiver = isPlainMethod(member, values[0], method->name);
        callee = passesReceiver ? member->value : method->read(frame, values[0]);
    } else {
        callee = function->evaluate(frame);
    }
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        values[i + 1] = arguments[i]->evaluate(frame);
    }
    if (Stager* stager = frame.runtime.stager; stager && !method && !hasStars) [[unlikely]] {
        Value result = blamed(frame, [&] { return stager->callInstead(callee, {values.from(1), keywords}); });
        if (!result.isAbsent()) {
            return result;
        }
    }
    const CallSite site{
        callee.isObject() ? callee.object() : nullptr,
        {frame.scope.program.source().data() + function->span.begin, function->span.end - function->span.begin}};
    const Temporarily announced(CallSite::coming, &site);
    try {
        return reviewed(frame, *this,
                        hasStars ? callSpread(callee, values.from(0), passesReceiver)
                                 : call(callee, Arguments{values.from(passesReceiver ? 0 : 1), keywords}));
    } catch (std::exception& failure) {
        std::vector<Participant> participants{{method ? method->owner : function, method ? values[0] : callee}};
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            const auto* starred = dynamic_cast<const Starred*>(arguments[i]);
            participants.push_back({starred ? starred->operand : arguments[i], values[i + 1]});
        }
        if (method) {
            participants.push_back({function, callee});
        }
        fail(failure, frame, participants);
    }
}

Value CallExpression::callSpread(const Value& callee, ValueSpan values, bool passesReceiver) const {
    Values spread(passesReceiver ? 1 : 0, values[0]);
    std::vector<Name> names;
    const std::size_t positionalCount = arguments.size() - keywords.size();
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const Value& value = values[i + 1];
        if (i >= positionalCount && !keywords[i - positionalCount]) {
            spreadKeywords(value, spread, names);
        } else if (i >= positionalCount) {
            names.push_back(keywords[i - positionalCount]);
            spread.push_back(value);
        } else if (dynamic_cast<const Starred*>(arguments[i])) {
            spread.insert(spread.end(), sequenceItems(value)->begin(), sequenceItems(value)->end());
        } else {
            spread.push_back(value);
        }
    }
    for (auto name = names.begin(); keywords.size() > 1 && name != names.end(); ++name) {
        if (std::find(names.begin(), name, *name) != name) {
            throw typeError(Text("the keyword argument '{}' is given twice.", name->text()));
        }
    }
    return call(callee, Arguments{spread, names});
}

} // namespace td::script
