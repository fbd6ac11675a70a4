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
[[gnu::always_inline]] inline Value callWithValues(const CallExpression& node, Frame& frame, const Value& callee,
                                                   ValueSpan values, bool passesReceiver) {
    const CallSite site = siteOf(node, frame, callee);
    const Temporarily announced(CallSite::coming, &site);
    const Arguments given{values.subspan(passesReceiver ? 0 : 1), node.keywords};
    try {
        NativeFunction* native = callee.exactly<NativeFunction>();
        Function* written = callee.exactly<Function>();
        return reviewed(frame, node,
                        node.hasStars ? callSpread(node, callee, values, passesReceiver)
                        : native      ? native->call(given)
                        : written     ? written->call(given)
                                      : call(callee, given));
    } catch (std::exception& failure) {
        failCall(node, failure, frame, callee, values);
    }
}

// The learner's __init__, if calling `callee` comes down to making a plain object and running that. Otherwise null.
[[gnu::always_inline]] inline const Function* plainInitialiserOf(const Value& callee, std::size_t argumentCount) {
    const Type* type = callee.exactly<Type>();
    if (!type || !type->isScriptClass() || type->base() != &Type::root) {
        return nullptr;
    }
    const auto& written = static_cast<const ScriptClass&>(*type);
    const Member* member = written.findScripted("__new__"_name) ? nullptr : written.findScripted("__init__"_name);
    const Function* function =
        member && member->kind == Member::Kind::Method ? member->value.exactly<Function>() : nullptr;
    return function && function->takesPlainly(argumentCount + 1) && !function->entry().isLibrary ? function : nullptr;
}

template <bool isMethod, class Positions>
struct PlainCall;

template <bool isMethod, std::size_t... positions>
struct PlainCall<isMethod, std::index_sequence<positions...>> final : CallExpression {
    Value evaluate(Frame& frame) const override {
        Runtime& runtime = frame.runtime;
        if (runtime.stager) [[unlikely]] {
            return CallExpression::evaluate(frame);
        }
        Value receiver = isMethod ? evaluated(*method->owner, frame) : Value();
        bool passesReceiver = false;
        const Value callee =
            isMethod ? methodOf(*method, frame, receiver, passesReceiver) : evaluatedFunction(*function, frame);

        // An error in the library is blamed on the learner's call, which must then still have its arguments. In other
        // calls they go straight into the function's variables.
        const Function* written = callee.exactly<Function>();
        if (written && written->takesPlainly(sizeof...(positions) + (passesReceiver ? 1 : 0)) &&
            (!written->entry().isLibrary || frame.scope.program.isLibrary()) && &written->runtime() == &runtime) {
            PlainSlots::Room room;
            PlainSlots slots(room);
            if (passesReceiver) {
                slots.append(std::move(receiver));
            }
            (slots.append(*arguments[positions], frame), ...);
            const bool needsSite = written->entry().isLibrary;
            const CallSite site = needsSite ? siteOf(*this, frame, callee) : CallSite();
            const Temporarily announced(CallSite::coming, needsSite ? &site : nullptr);
            try {
                return reviewed(frame, *this, runBody(written->definition(), runtime, slots.complete(*written)));
            } catch (std::exception& failure) {
                fail(failure, frame);
            }
        }

        if (const Function* initialiser = passesReceiver ? nullptr : plainInitialiserOf(callee, sizeof...(positions));
            initialiser && &initialiser->runtime() == &runtime) {
            return construct(frame, static_cast<const ScriptClass&>(*callee.object()), *initialiser);
        }

        const Value values[] = {std::move(receiver), evaluated(*arguments[positions], frame)...};
        if (const NativeFunction* native = callee.exactly<NativeFunction>(); native && native->shortcut) {
            try {
                if (Value result = native->shortcut(ValueSpan(values).subspan(passesReceiver ? 0 : 1));
                    !result.isAbsent()) {
                    return reviewed(frame, *this, std::move(result));
                }
            } catch (std::exception& failure) {
                failCall(*this, failure, frame, callee, values);
            }
        }
        return callWithValues(*this, frame, callee, values, passesReceiver);
    }

private:
    // Type::call, for a class that has a plainInitialiserOf.
    [[gnu::noinline]] Value construct(Frame& frame, const ScriptClass& type, const Function& initialiser) const {
        const Value held = initialiser; // the class may yet lose it
        PlainSlots::Room room;
        PlainSlots slots(room);
        slots.append({});
        (slots.append(*arguments[positions], frame), ...);
        const Temporarily<const CallSite*> announced(CallSite::coming, nullptr);
        try {
            Ref<Instance> instance = type.allocate();
            instance->editAttributesFor({}).reserve(type.usualAttributeCount);
            *slots.data() = instance;
            if (!runBody(initialiser.definition(), frame.runtime, slots.complete(initialiser)).isNone()) {
                throw typeError("__init__() should return None.");
            }
            type.usualAttributeCount = instance->attributes().size();
            return reviewed(frame, *this, std::move(instance));
        } catch (std::exception& failure) {
            fail(failure, frame);
        }
    }
};

template <std::size_t count>
std::unique_ptr<CallExpression> makePlainCall(bool isMethod) {
    if (isMethod) {
        return std::make_unique<PlainCall<true, std::make_index_sequence<count>>>();
    }
    return std::make_unique<PlainCall<false, std::make_index_sequence<count>>>();
}

} // namespace

std::unique_ptr<CallExpression> CallExpression::make(bool isMethod, std::size_t argumentCount, bool isPlain) {
    constexpr std::array makers{makePlainCall<0>, makePlainCall<1>, makePlainCall<2>, makePlainCall<3>};
    return isPlain && argumentCount < makers.size() ? makers[argumentCount](isMethod)
                                                    : std::make_unique<CallExpression>();
}

Value CallExpression::evaluate(Frame& frame) const {
    ValueBuffer values(ValueBuffer::Room{arguments.size() + 1});
    values.append(method ? evaluated(*method->owner, frame) : Value());
    bool passesReceiver = false;
    const Value callee =
        method ? methodOf(*method, frame, values[0], passesReceiver) : evaluatedFunction(*function, frame);
    for (const Expression* argument : arguments) {
        values.append(evaluated(*argument, frame));
    }
    if (Stager* stager = frame.runtime.stager; stager && !method && !hasStars) [[unlikely]] {
        Value result = blamed(frame, [&] { return stager->callInstead(callee, {values.from(1), keywords}); });
        if (!result.isAbsent()) {
            return result;
        }
    }
    return callWithValues(*this, frame, callee, values.from(0), passesReceiver);
}

} // namespace td::script
