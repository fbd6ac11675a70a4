#include "engine/script/run/CallExpression.h"

#include "engine/script/binding/CallSite.h"
#include "engine/script/binding/Native.h"
#include "engine/script/run/Evaluation.h"
#include "engine/script/run/Reviewed.h"
#include "engine/script/run/Stager.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/Errors.h"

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

// `values` holds the receiver or a spare place, and then the arguments.
Value callSpread(const CallExpression& node, const Value& callee, ValueSpan values, bool passesReceiver) {
    const Expressions& arguments = node.arguments;
    const std::vector<Name>& keywords = node.keywords;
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

[[noreturn, gnu::noinline]] void failCall(const CallExpression& node, std::exception& failure, const Frame& frame,
                                          const Value& callee, ValueSpan values) {
    std::vector<Participant> participants{
        {node.method ? node.method->owner : node.function, node.method ? values[0] : callee}};
    for (std::size_t i = 0; i < node.arguments.size(); ++i) {
        const auto* starred = dynamic_cast<const Starred*>(node.arguments[i]);
        participants.push_back({starred ? starred->operand : node.arguments[i], values[i + 1]});
    }
    if (node.method) {
        participants.push_back({node.function, callee});
    }
    node.fail(failure, frame, participants);
}

[[gnu::always_inline]] inline CallSite siteOf(const CallExpression& node, const Frame& frame, const Value& callee) {
    const Span span = node.function->span;
    return {callee.object(), {frame.scope.program.source().data() + span.begin, span.end - span.begin}};
}

[[gnu::always_inline]] inline void appendArguments(const CallExpression& node, Frame& frame, ValueBuffer& values) {
    for (const Expression* argument : node.arguments) {
        values.append([&]() __attribute__((always_inline)) { return evaluated(*argument, frame); });
    }
}

// A built-in name lies beside the global that could hide it.
[[gnu::always_inline]] inline Value evaluatedFunction(const Expression& function, Frame& frame) {
    const Value* ready = &peek(function, frame);
    if (ready->isAbsent() && function.form == Expression::Form::Variable) {
        const auto& variable = static_cast<const Variable&>(function);
        ready = variable.place == Variable::Place::Global ? &variable.global->builtin : ready;
    }
    return ready->isAbsent() ? function.evaluate(frame) : *ready;
}

// The function that target.name(...) calls, and whether the target is to be its first argument.
[[gnu::always_inline]] inline Value methodOf(const AttributeAccess& access, Frame& frame, const Value& target,
                                             bool& passesReceiver) {
    const AttributeAccess::Known& known = knownAbout(access, target.type());
    if (const Member* member = known.member; member && member->kind == Member::Kind::Method) {
        const bool hasOwn = Instance::of(target) || isScripted(target) || Type::of(target);
        passesReceiver =
            known.isPlain ? !ownAttributeOf(target, access) : !hasOwn || isPlainMethod(member, target, access.name);
        if (passesReceiver) {
            return member->value;
        }
    }
    const Value* stored = storedAttribute(access, target);
    return stored ? *stored : access.read(frame, target);
}

// `values` holds the receiver or a spare place, and then the arguments.
[[gnu::noinline]] Value callWithValues(const CallExpression& node, Frame& frame, const Value& callee, ValueSpan values,
                                       bool passesReceiver) {
    if (Stager* stager = frame.runtime.stager; stager && !node.method && !node.hasStars) [[unlikely]] {
        Value result =
            node.blamed(frame, [&] { return stager->callInstead(callee, {values.subspan(1), node.keywords}); });
        if (!result.isAbsent()) {
            return result;
        }
    }
    const CallSite site = siteOf(node, frame, callee);
    const Temporarily announced(CallSite::coming, &site);
    try {
        return reviewed(frame, node,
                        node.hasStars ? callSpread(node, callee, values, passesReceiver)
                                      : call(callee, Arguments{values.subspan(passesReceiver ? 0 : 1), node.keywords}));
    } catch (std::exception& failure) {
        failCall(node, failure, frame, callee, values);
    }
}

} // namespace

Value CallExpression::evaluate(Frame& frame) const {
    Value receiver = method ? evaluated(*method->owner, frame) : Value();
    bool passesReceiver = false;
    const Value callee =
        method ? methodOf(*method, frame, receiver, passesReceiver) : evaluatedFunction(*function, frame);
    const bool isPlain = keywords.empty() && !hasStars && !frame.runtime.stager;

    // The arguments go straight into the variables of a learner's function, which answers for its own errors. Those
    // of the library are blamed on this call, which must then still have its arguments.
    if (const Function* written = callee.exactly<Function>(); written && isPlain) {
        const Scope& scope = *written->definition().scope;
        if (written->takesPlainly(arguments.size() + (passesReceiver ? 1 : 0)) && !scope.program.isLibrary()) {
            ValueBuffer slots(ValueBuffer::Room{scope.slotCount});
            if (passesReceiver) {
                slots.append(std::move(receiver));
            }
            appendArguments(*this, frame, slots);
            const CallSite site = siteOf(*this, frame, callee);
            const Temporarily announced(CallSite::coming, &site);
            try {
                return reviewed(frame, *this, runPlainly(*written, slots));
            } catch (std::exception& failure) {
                fail(failure, frame);
            }
        }
    }

    ValueBuffer values(ValueBuffer::Room{arguments.size() + 1});
    values.append(std::move(receiver));
    appendArguments(*this, frame, values);
    if (const NativeFunction* native = callee.exactly<NativeFunction>(); native && native->shortcut && isPlain) {
        try {
            if (Value result = native->shortcut(values.from(passesReceiver ? 0 : 1)); !result.isAbsent()) {
                return reviewed(frame, *this, std::move(result));
            }
        } catch (std::exception& failure) {
            failCall(*this, failure, frame, callee, values.from(0));
        }
    }
    return callWithValues(*this, frame, callee, values.from(0), passesReceiver);
}

} // namespace td::script
