#include "engine/script/run/Function.h"

#include "engine/script/binding/Native.h"
#include "engine/script/run/Evaluation.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/RootTypes.h"

#include <algorithm>

namespace td::script {
namespace {

// An annotation is its text, unless it plainly names a class.
Value annotationsOf(Frame& classBody) {
    const auto annotations = makeRef<Dict>();
    for (const auto& [name, expression] : classBody.scope.annotations) {
        Value meaning;
        try {
            const bool isName =
                dynamic_cast<const Variable*>(expression) || dynamic_cast<const AttributeAccess*>(expression);
            meaning = isName ? expression->evaluate(classBody) : Value();
        } catch (const Error&) {
            // It may be defined later, or be something that only a type checker knows.
        }
        annotations->set(name.text(), Type::of(meaning) ? meaning : textOf(classBody.scope.program, expression->span));
    }
    return annotations;
}

// A call that does not fit a function of the library may fit the real one, whose other parameters `_parameters` knows.
// That refuses them by name, or gives a call without those that change nothing. None if the call is simply wrong.
Value refittedCall(Interpreter& interpreter, const Value& function, const Arguments& arguments) {
    const auto keywords = makeRef<Dict>();
    for (std::size_t i = 0; i < arguments.keywords.size(); ++i) {
        keywords->set(arguments.keywords[i].text(), arguments.keywordValues()[i]);
    }
    const ValueSpan given = arguments.positional();
    return callMethod(interpreter.importModule("_parameters"), "refitted",
                      {function, makeTuple(Values(given.begin(), given.end())), keywords});
}

Function::Entry entryOf(const FunctionDefinition& definition, const Values& defaults) {
    const Scope& scope = *definition.scope;
    Function::Entry entry{.hasCells = !scope.sharedSlots.empty() || !scope.captures.empty(),
                          .isLibrary = scope.program.isLibrary()};
    if (definition.takesRest || definition.takesExtraKeywords || scope.slotCount > Function::mostPlainSlots) {
        return entry;
    }
    entry.parameterCount = static_cast<std::uint8_t>(defaults.size());
    entry.slotCount = static_cast<std::uint8_t>(scope.slotCount);
    std::size_t count = defaults.size();
    while (count > 0 && !defaults[count - 1].isAbsent()) {
        --count;
    }
    for (; count <= definition.positionalCount; ++count) {
        entry.plainCounts |= 1U << count;
    }
    return entry;
}

[[gnu::noinline]] void prepareAllCells(const Function& function, Value* slots) {
    function.definition().scope->prepare(slots, function.captured());
}

[[gnu::noinline]] Value runStaged(const Function& function, Value* slots) {
    Frame frame(function.runtime(), *function.definition().scope, slots);
    executeBody(function.definition().body, frame);
    return std::move(frame.result);
}

[[gnu::always_inline]] inline Value runFunction(const Function& function, Value* slots) {
    Runtime& runtime = function.runtime();
    const Interpreter::Scope current(runtime.interpreter);
    return runtime.stager ? runStaged(function, slots) : runBody(function.definition(), runtime, slots);
}

} // namespace

void blameStatement(std::exception& failure, const Frame& frame) {
    if (const auto* error = dynamic_cast<const Error*>(&failure); error && !error->trace.empty()) {
        throw;
    }
    frame.statement->fail(failure, frame);
}

void prepareCells(const Function& function, Value* slots) {
    const Scope& scope = *function.definition().scope;
    if (!scope.sharedSlots.empty()) {
        return prepareAllCells(function, slots);
    }
    Value* slot = slots + scope.locals.size();
    for (const Value& cell : function.captured()) {
        new (slot++) Value(cell); // over an absent one
    }
}

void executeBody(const Block& body, Frame& frame) {
    try {
        executeBlock(body, frame);
    } catch (std::exception& failure) {
        blameStatement(failure, frame);
    }
}

Value FunctionDefinition::evaluate(Frame& frame) const {
    Values values;
    values.reserve(defaults.size());
    for (const Expression* expression : defaults) {
        values.push_back(expression ? expression->evaluate(frame) : Value::absent());
    }
    return makeRef<Function>(*this, frame.runtime, std::move(values), scope->capture(frame.slots));
}

const Type Function::scriptType{"function", [](TypeBuilder& type) {
                                    // Its presence makes a function in a class a method.
                                    type.method("__get__", "self, *args",
                                                [](Call&) -> Value { throw notSupported("__get__"); });
                                    type.lacks("__code__ __defaults__ __annotations__ __closure__");
                                }};

Function::Function(const FunctionDefinition& definition, Runtime& runtime, Values defaults, Values captured)
    : Instance(scriptType), definition_(definition), program_(&definition.scope->program), runtime_(runtime),
      defaults_(std::move(defaults)), captured_(std::move(captured)), entry_(entryOf(definition, defaults_)) {}

Value Function::getAttribute(Name name) {
    if (const Value* assigned = findAttribute(name)) {
        return *assigned;
    }
    return name == "__name__"       ? Value(definition_.name)
           : name == "__qualname__" ? Value(definition_.scope->qualifiedName)
           : name == "__doc__"      ? definition_.documentation
           : name == "__module__"   ? Value(program_->module().name())
                                    : Value::absent();
}

void Function::bindPositional(const Arguments& arguments, Value* slots) const {
    const ValueSpan given = arguments.positional();
    const std::size_t count = std::min(given.size(), definition_.positionalCount);
    for (std::size_t i = 0; i < count; ++i) {
        slots[i] = given[i];
    }
    if (definition_.takesRest) {
        slots[defaults_.size()] = makeTuple(Values(given.begin() + static_cast<std::ptrdiff_t>(count), given.end()));
    } else if (count < given.size()) {
        const Scope& scope = *definition_.scope;
        const bool lacksSelf = scope.parent->kind == Scope::Kind::Class && (count == 0 || scope.locals[0] != "self");
        throw tooManyArguments(scope.qualifiedName, count, given.size())
            .withHint(lacksSelf ? "A method needs self as its first parameter." : Text());
    }
}

void Function::bindKeywords(const Arguments& arguments, Value* slots) const {
    const Scope& scope = *definition_.scope;
    const Ref<Dict> extra = definition_.takesExtraKeywords ? makeRef<Dict>() : nullptr;
    const auto named = std::span(scope.locals).first(defaults_.size()).subspan(definition_.positionalOnlyCount);
    for (std::size_t i = 0; i < arguments.keywords.size(); ++i) {
        const Name keyword = arguments.keywords[i];
        if (const auto found = std::ranges::find(named, keyword); found != named.end()) {
            Value& slot = slots[&*found - scope.locals.data()];
            if (!slot.isAbsent()) {
                throw repeatedArgument(scope.qualifiedName, keyword.text());
            }
            slot = arguments.keywordValues()[i];
        } else if (extra) {
            extra->set(keyword.text(), arguments.keywordValues()[i]);
        } else {
            std::vector<std::string> known(named.size());
            std::ranges::transform(named, known.begin(), &Name::text);
            throw unknownKeyword(scope.qualifiedName, keyword.text(), known);
        }
    }
    if (extra) {
        slots[defaults_.size() + (definition_.takesRest ? 1 : 0)] = extra;
    }
}

Value Function::call(const Arguments& arguments) {
    if (!arguments.keywords.empty() || !takesPlainly(arguments.values.size())) {
        return callBinding(arguments);
    }
    PlainSlots::Room room;
    PlainSlots slots(room);
    for (const Value& value : arguments.values) {
        slots.append(value);
    }
    return runFunction(*this, slots.complete(*this));
}

Value Function::callWithFirst(const Value& first, const Arguments& arguments) {
    if (!arguments.keywords.empty() || !takesPlainly(arguments.values.size() + 1)) [[unlikely]] {
        ValueBuffer values(ValueBuffer::Room{arguments.values.size() + 1});
        values.append(first);
        for (const Value& value : arguments.values) {
            values.append(value);
        }
        return callBinding({values.from(0), arguments.keywords});
    }
    PlainSlots::Room room;
    PlainSlots slots(room);
    slots.append(first);
    for (const Value& value : arguments.values) {
        slots.append(value);
    }
    return runFunction(*this, slots.complete(*this));
}

Value Function::callBinding(const Arguments& arguments) {
    const Scope& scope = *definition_.scope;
    const Interpreter::Scope current(runtime_.interpreter);
    ValueBuffer slots(scope.slotCount);
    try {
        bindPositional(arguments, slots.data());
        if (!arguments.keywords.empty() || definition_.takesExtraKeywords) {
            bindKeywords(arguments, slots.data());
        }
    } catch (const Error&) {
        const Value refitted = program_->isLibrary() ? refittedCall(runtime_.interpreter, this, arguments) : Value();
        if (refitted.isNone()) {
            throw;
        }
        return script::call(refitted);
    }
    for (std::size_t i = 0; i < defaults_.size(); ++i) {
        if (slots[i].isAbsent() && (slots[i] = defaults_[i]).isAbsent()) {
            throw missingArgument(scope.qualifiedName, scope.locals[i].text());
        }
    }
    if (entry_.hasCells) {
        prepareCells(*this, slots.data());
    }
    return runFunction(*this, slots.data());
}

std::string Function::repr() {
    return fmt::format("<function {} at {}>", definition_.scope->qualifiedName, static_cast<const void*>(this));
}

void Function::visitReferences(References& references) const {
    Instance::visitReferences(references);
    references.add(program_);
    for (const Value& value : defaults_) {
        references.add(value);
    }
    for (const Value& value : captured_) {
        references.add(value);
    }
}

Value ClassDefinition::evaluate(Frame& frame) const {
    const auto valuesOf = [&](const Expressions& expressions) {
        Values values;
        for (const Expression* expression : expressions) {
            values.push_back(expression->evaluate(frame));
        }
        return values;
    };
    const Values baseValues = valuesOf(bases);
    const Values options = valuesOf(keywordValues);
    const auto members = makeRef<Dict>();
    members->set("__module__", scope->program.module().name());
    members->set("__qualname__", scope->qualifiedName);
    members->set("__doc__", documentation);
    ValueBuffer slots(scope->slotCount);
    scope->prepare(slots.data(), scope->capture(frame.slots));
    {
        Frame inner(frame.runtime, *scope, slots.data());
        executeBody(body, inner);
        if (!scope->annotations.empty()) {
            members->set("__annotations__", annotationsOf(inner));
        }
    }
    for (std::size_t slot = 0; slot < scope->locals.size(); ++slot) {
        if (!slots[slot].isAbsent()) { // the first is the cell for __class__, if a method needs it
            members->set(slot == 0 ? "__classcell__" : scope->locals[slot].text(), slots[slot]);
        }
    }
    return blamed(frame, [&] { return buildClass(name, baseValues, members, {options, keywords}); });
}

} // namespace td::script
