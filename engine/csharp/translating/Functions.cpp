#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

// Methods, local functions and lambdas.
namespace td::csharp {
namespace {

bool mayAskForDefault(const Node& node) {
    return node.kind == Kind::Default || node.kind == Kind::New || node.kind == Kind::NewArray ||
           (node.kind == Kind::Call && !isOneOf(node[0].text, "WriteLine Write ToString Add")) ||
           std::ranges::any_of(node.parts, mayAskForDefault);
}

} // namespace

// Only the declaration decides, since later code calls it too. An override must take what its base takes.
std::vector<std::string> defaultsTakenBy(const Member& function) {
    std::vector<std::string> names;
    if (function.name == "new") {
        std::ranges::transform(function.owner->declaration->typeArguments, std::back_inserter(names), &Type::name);
    } else if (!function.typeParameters.empty() &&
               ((function.owner && !function.isStatic) || mayAskForDefault(*function.declaration))) {
        names = function.typeParameters;
    }
    return names;
}

bool isPlainDefault(const Node& node) {
    return node.kind == Kind::Number || node.kind == Kind::String || node.kind == Kind::Character ||
           (node.kind == Kind::Name && isOneOf(node.text, "true false null")) ||
           (node.kind == Kind::Unary && node[0].kind == Kind::Number);
}

Translator::Lines Translator::functionBody(FunctionState& state, const Action& action) {
    state.outer = function_;
    const Meanwhile inside(function_, &state);
    const Meanwhile apart(effect_, Effect::Constant);
    const Meanwhile noLoop(loopTest_, nullptr);
    Lines body = captured([&] { inScope(action, true); });
    for (const auto& [word, names] : {std::pair("nonlocal ", &state.nonlocals), std::pair("global ", &state.globals)}) {
        if (!names->empty()) {
            body.insert(body.begin(), {0, word + joined({names->begin(), names->end()}, ", "), statement_});
        }
    }
    return body;
}

void Translator::writeBody(const Node& body) {
    if (body.kind == Kind::Block) {
        statements(body.parts);
    } else if (body) {
        const Meanwhile whole(statement_, body.span);
        function_->result == "void" || body.kind == Kind::Throw ? evaluate(body) : returnStatement(body);
    }
    if (!function_->handedBack.empty() && function_->result == "void" &&
        (body.kind != Kind::Block || body.parts.empty() || body.parts.back().kind != Kind::Return)) {
        returnStatement({});
    }
}

// A method hands its `out` and `ref` parameters back, after its result.
void Translator::returnStatement(const Node& value) {
    if (isGlobalLevel()) {
        if (value) {
            evaluate(value);
        }
        emit("raise cs.Return");
        return;
    }
    std::vector<std::string> results = function_->handedBack;
    if (value && function_->result == "var") {
        const Code code = expression(value);
        if (code.type == "void") {
            function_->result = code.type;
            return emit(code.text);
        }
        function_->result = code.type == "null" ? function_->result : code.type;
        results.insert(results.begin(), code.text);
    } else if (value) {
        Type& result = function_->result;
        Code code = expression(value, &result);
        const Meanwhile here(place_, value.span.end > 0 ? value.span : place_);
        if (result == "IEnumerable" && result.arguments[0] == "var") { // as SelectMany asks for
            result = sequence(code).type;
        } else if (function_->isInferred && widens(result, code.type)) {
            result.name = code.type.name;
        }
        results.insert(results.begin(), converted(std::move(code), result).text);
    }
    emit(results.empty() ? "return" : "return " + joined(results, ", "));
}

void Translator::writeFunction(const Member& function, const Node& body, const Action& prologue) {
    FunctionState state;
    state.result = function.result;
    state.takesAlong = !function.owner && !function.isHoisted;
    const Meanwhile inside(method_, function.owner ? &function : method_);
    const Meanwhile generic(typeParameters_, typeParameters_);
    const Meanwhile owner(generic_, function.typeParameters.empty() ? generic_ : function.declaration);
    typeParameters_.insert(typeParameters_.end(), function.typeParameters.begin(), function.typeParameters.end());
    std::vector<std::string> parameters;
    const Meanwhile known(defaults_, defaults_);
    if (function.owner && !function.isStatic) {
        parameters.emplace_back("self");
        for (const Type& type : function.owner->declaration->typeArguments) {
            defaults_[type.name] = fmt::format("self._default_{}_{}", function.owner->python, type.name);
        }
    }
    for (const std::string& name : function.typeParameters) {
        defaults_.erase(name);
    }
    const std::vector<std::string> taken = defaultsTakenBy(function);
    Lines lines = functionBody(state, [&] {
        for (const std::string& name : taken) {
            if (function.name == "new") {
                emit(defaults_[name] + " = _default_" + name);
            }
            defaults_[name] = "_default_" + name;
        }
        bool hasDefaults = false;
        for (const Parameter& parameter : function.parameters) {
            std::string value = hasDefaults || parameter.isOptional ? "=None" : "";
            if (parameter.isOptional && isPlainDefault((*parameter.declaration)[0])) {
                value = "=" + valueAs((*parameter.declaration)[0], parameter.type).text;
            }
            hasDefaults = !value.empty();
            const std::string python = declare(*parameter.declaration, parameter.type).python;
            if ((parameter.modifiers & Out) == 0) {
                parameters.push_back(python + value);
            }
            if ((parameter.modifiers & (Out | Ref)) != 0) {
                state.handedBack.push_back(python);
            }
        }
        if (prologue) {
            prologue();
        }
        writeBody(body);
    });
    for (const std::string& name : taken) {
        parameters.push_back("_default_" + name + "=None");
    }
    state.bound.erase(function.python);
    for (const std::string& name : state.bound) {
        parameters.push_back(name + "=" + name);
    }
    if (state.yields) {
        emit("@cs.iterator");
    }
    emitUnder("def " + function.python + "(" + joined(parameters, ", ") + ")", [&] { append(std::move(lines)); });
}

Code Translator::lambda(const Node& node, const Type& wanted, const std::string& extraParameter) {
    const std::vector<Node>& declared = node[0].parts;
    const bool isKnown = isDelegate(wanted) && wanted.arguments.size() == declared.size() + 1;
    FunctionState state;
    state.takesAlong = true;
    state.result = isKnown ? wanted.arguments.back() : Type{"var"};
    state.isInferred = state.result == "var";
    if (const auto widest = known_.results.find(&node); state.isInferred && widest != known_.results.end()) {
        state.result = widest->second;
    }
    Code code{"", {"Func"}, Precedence::Lambda};
    std::vector<std::string> parameters;
    Lines lines = functionBody(state, [&] {
        for (const Node& parameter : declared) {
            if (parameter.has(Out | Ref)) {
                throw refusal(Text("A lambda with an out or ref parameter"));
            }
            Type type = resolved(parameter.type);
            type = type != "var" ? type : isKnown ? wanted.arguments[parameters.size()] : Type{"dynamic"};
            const std::string python = declare(parameter, type).python;
            parameters.push_back(std::ranges::count(parameters, python) > 0 ? temporary() : python);
            code.type.arguments.push_back(std::move(type));
        }
        const bool isAssignment = node[1].kind == Kind::Assign && state.result == "var" && !isKnown;
        state.result = isAssignment ? Type{"void"} : state.result;
        writeBody(node[1]);
    });
    if (state.isInferred && isNumeric(state.result)) {
        learned.results[&node] = state.result;
    }
    code.type.arguments.push_back(state.result == "var" ? Type{"void"} : state.result);
    code.inlinedParameter = parameters.size() == 1 && extraParameter.empty() ? parameters[0] : "";
    if (!extraParameter.empty()) {
        parameters.push_back(extraParameter);
    }
    for (const std::string& name : state.bound) {
        parameters.push_back(name + "=" + name);
    }
    const std::string list = joined(parameters, ", ");
    constexpr std::string_view giving = "return ";
    if (lines.size() == 1 && lines[0].text.starts_with(giving)) {
        code.inlined = lines[0].text.substr(giving.size());
        // All turns of a comprehension share one variable, which a lambda inside it must not hold.
        if (!declared.empty() && factsOf(declared.data()).isCaptured &&
            code.inlined.find("lambda") != std::string::npos) {
            code.inlinedParameter.clear();
        }
        code.text = "lambda" + std::string(list.empty() ? "" : " ") + list + ": " + code.inlined;
        return code;
    }
    const Meanwhile unordered(actions_, actions_); // a definition changes nothing, so it may come early
    code.text = fmt::format("_lambda{}", ++temporaries_);
    code.precedence = Precedence::Atom;
    emitUnder("def " + code.text + "(" + list + ")", [&] { append(std::move(lines)); });
    return code;
}

// A method that is named without being called stands for a lambda that calls it.
Code Translator::methodGroup(const Node& node, const Type& wanted) {
    std::size_t count = wanted.arguments.size() - 1;
    if (!isDelegate(wanted)) {
        const std::vector<Member> functions = findFunctions(node.text);
        if (functions.size() != 1) {
            throw mistake("TypeError", Text("{} is a method.", node.text))
                .withHint(Text("Call it with brackets: {}().", node.text));
        }
        Type own{"Func"};
        for (const Parameter& parameter : functions[0].parameters) {
            own.arguments.push_back(parameter.type);
        }
        own.arguments.push_back(functions[0].result);
        return methodGroup(node, own);
    }
    Code receiver{"", {"static"}};
    if (node.kind == Kind::Member && !node[0].isName("this") && !node[0].isName("base") &&
        !captured([&] { receiver = pathOrValue(node[0]); }).empty()) {
        throw refusal(Text("Naming a method of this expression")).withHint("Put the object in a variable first.");
    }
    const bool isBound = receiver.type != "static"; // to the object as it is now
    Node& wrapper = earlier_.made[&node];
    if (!wrapper) {
        wrapper = {Kind::Lambda, node.span, "", {{Kind::List}, {Kind::Call, node.span, "", {node}}}};
        if (isBound) {
            wrapper.parts[1].parts[0].parts[0] = {Kind::Receiver};
        }
        for (std::size_t index = 1; index <= count; ++index) {
            wrapper.parts[0].parts.push_back({Kind::Declared, {}, fmt::format("_{}", index), {}, {"var"}});
            wrapper.parts[1].parts.push_back({Kind::Name, {}, fmt::format("_{}", index)});
        }
    }
    receivers_.push_back({"_receiver", receiver.type});
    Code code = lambda(wrapper, wanted, isBound ? "_receiver=" + receiver.at(Precedence::Or) : "");
    receivers_.pop_back();
    code.effect = std::max(code.effect, receiver.effect);
    return code;
}

} // namespace td::csharp
