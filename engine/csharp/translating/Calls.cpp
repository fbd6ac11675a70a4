#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

namespace td::csharp {

// The calls that are translated by what is written in them.
std::optional<Code> Translator::specialCall(const Node& node) {
    const Node& callee = node[0];
    const std::span<const Node> arguments = std::span(node.parts).subspan(1);
    const Code nothing{"", {"void"}};
    const auto isOn = [&](std::string_view owners) {
        return callee.kind == Kind::Member
                   ? isOneOf(callee[0].text, owners) && !findVariable(callee[0].text) && !findClass(callee[0].text)
                   : std::ranges::any_of(staticUsings_,
                                         [&](const std::string& place) { return isOneOf(place, owners); });
    };
    if (callee.isName("nameof") && arguments.size() == 1) {
        return Code{stringLiteral(arguments[0].text), {"string"}, Precedence::Atom, Effect::Constant, {}, true};
    }
    if (callee.text == "RegisterComponents" && class_ && arguments.empty()) {
        registerComponents();
        return nothing;
    }
    if (hasTextBox(callee) && arguments.size() == 1) {
        showInTextBox(arguments[0]);
        return nothing;
    }
    if (callee.text == "Format" && isOn("string String") && !arguments.empty()) {
        result_.usesOwnNames = true;
        return composite(arguments);
    }
    if (isOneOf(callee.text, "WriteLine Write") && isOn("Console Debug Trace") && arguments.size() > 1) {
        result_.usesOwnNames = true;
        note(Effect::Acts);
        return Code{"print(" + composite(arguments).text + (callee.text == "Write" ? ", end=\"\")" : ")"), {"void"}};
    }
    if (isOneOf(callee.text, "Register SetPreferredMimeTypesFor") &&
        isOn("Formatter")) { // a notebook shows tensors anyway
        return nothing;
    }
    return callee.text == "from_array" ? sharedArray(node) : std::nullopt;
}

Code Translator::call(const Node& node) {
    if (std::optional<Code> special = specialCall(node)) {
        return std::move(*special);
    }
    const Node& callee = withoutThis(node[0]);
    const std::span<const Node> nodes = std::span(node.parts).subspan(1);
    const std::string& name = callee.text;
    std::vector<Type> typeArguments;
    for (const Type& type : callee.typeArguments) {
        typeArguments.push_back(resolved(type));
    }
    const auto calls = [](std::vector<Member> members) {
        std::erase_if(members, [](const Member& member) { return !member.isCall; });
        return members;
    };
    const auto isCallable = [](const Variable* variable) {
        return variable && (isDelegate(variable->type) || variable->type == "dynamic");
    };
    if (callee.kind == Kind::Name && !isCallable(findVariable(name))) {
        Code self{"self", {class_ ? class_->declaration->text : ""}};
        std::vector<Member> found = findFunctions(name);
        if (class_ &&
            (found.empty() || found[0].declaration->span.end == 0 || scopes_.front().functions.contains(name))) {
            std::vector<Member> own =
                method_ && !method_->isStatic ? membersOf(self.type, name, false) : std::vector<Member>();
            std::ranges::move(membersOf(self.type, name, true), std::back_inserter(own));
            if (!own.empty() && !own[0].isCall && isDelegate(own[0].result)) {
                return invokeValue(expression(callee), nodes);
            }
            found = calls(own).empty() ? found : calls(own);
        }
        found = found.empty() && !isCallable(findEarlierVariable(name)) ? importedMembers(name, true) : found;
        if (!found.empty()) {
            return invoke(found, &self, argumentsOf(nodes, nullptr), typeArguments);
        }
    }
    if (callee.kind != Kind::Member) {
        return invokeValue(expression(callee), nodes);
    }

    Code owner = pathOrValue(callee[0]);
    const bool isStatic = owner.type == "static";
    const Type type = isStatic ? Type{owner.text} : owner.type;
    if (name == "Invoke" && isDelegate(type)) {
        return invokeValue(owner, nodes);
    }
    const std::vector<Member> members = membersOf(type, name, isStatic);
    std::vector<Member> found = calls(members);
    if (found.empty() && !members.empty() && isDelegate(substituted(members[0].result, members[0].bindings))) {
        return invokeValue(read(members[0], &owner), nodes);
    }
    if (!isStatic && type != "void" && type != "method") {
        std::ranges::move(membersOf({"object"}, name, false), std::back_inserter(found));
    }
    if (found.empty() && std::ranges::count(typeParameters_, type.name) > 0) {
        found = membersOf({"IComparable"}, name, false);
    }
    if (found.empty() && type == "dynamic") {
        return invokeValue({owner.atom() + (name == "call" ? "" : "." + memberName(name)), type}, nodes);
    }
    if (name == "GetValueOrDefault" && type.isNullable && isValueType(type) && nodes.size() < 2) {
        owner = simple(owner);
        owner.type.isNullable = false;
        return chosen(
            {owner.text + " is not None", {}, Precedence::Compare}, [&] { return owner; },
            [&] { return nodes.empty() ? defaultOf(owner.type) : valueAs(nodes[0], owner.type); }, nullptr);
    }
    const std::vector<Member> extensions = isStatic ? std::vector<Member>() : extensionsCalled(name);
    if (found.empty() && extensions.empty()) {
        const Meanwhile here(place_, callee.span.end > 0 ? callee.span : place_);
        throw missingMember(type, name);
    }
    std::vector<Argument> arguments = argumentsOf(nodes, &owner);
    if (!extensions.empty() && std::ranges::none_of(found, [&](const Member& member) {
            return fit(member, arguments, typeArguments).has_value();
        })) {
        arguments.insert(arguments.begin(), {nullptr, owner});
        return invoke(extensions, nullptr, std::move(arguments), typeArguments);
    }
    return invoke(found, &owner, std::move(arguments), typeArguments);
}

std::vector<Translator::Argument> Translator::argumentsOf(std::span<const Node> nodes, Code* receiver) {
    std::vector<Code> codes{receiver ? *receiver : Code()};
    std::vector<Argument> arguments;
    for (const Node& node : nodes) {
        const bool isNew = node.kind == Kind::Declared || (node.isName("_") && node.has(Out) && !findVariable("_"));
        arguments.push_back({&node, {}, needsType(node) || (isNew && node.has(Out))});
        if (arguments.back().waits) {
            codes.emplace_back();
        } else if (node.has(Out | Ref)) {
            codes.push_back(target(node, Effect::Reads));
            codes.back().effect = Effect::Constant; // it is a place, and must not be stored
            noteWrite(withoutThis(node), nullptr);
        } else {
            try {
                codes.push_back(after(codes, [&] { return pathOrValue(node); }));
            } catch (Error& error) {
                if (node.kind == Kind::Assign && node.text.empty() && node[0].kind == Kind::Name &&
                    error.className == "NameError" && !findVariable(node[0].text)) {
                    error.hint = Text("C# names an argument with a colon, as in {}: value.", node[0].text);
                }
                throw;
            }
            arguments.back().waits = codes.back().type == "method";
            codes.back() = codes.back().type == "static" ? expression(node) : codes.back();
        }
    }
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        arguments[index].code = std::move(codes[index + 1]);
    }
    if (receiver) {
        *receiver = std::move(codes[0]);
    }
    return arguments;
}

Code Translator::invokeValue(Code function, std::span<const Node> nodes) {
    if (function.type != "dynamic" && !isDelegate(function.type)) {
        throw mistake("TypeError", Text("C# cannot call a value of type {}.", spelled(function.type)))
            .withHint(asAncestor(function.type, "Module") ? Text("Run a module with its call method.") : Text());
    }
    const std::vector<Type> types = function.type.arguments;
    if (!types.empty() && nodes.size() + 1 != types.size()) {
        throw mistake("TypeError",
                      Text("C# cannot call a {} with {} arguments.", spelled(function.type), nodes.size()));
    }
    std::vector<Code> codes{std::move(function)};
    for (const Node& node : nodes) {
        if (node.has(Out | Ref)) {
            throw refusal(Text("A lambda with an out or ref parameter"));
        }
        codes.push_back(
            after(codes, [&] { return types.empty() ? expression(node) : valueAs(node, types[codes.size() - 1]); }));
    }
    std::vector<std::string> arguments;
    for (const Node& node : nodes) {
        arguments.push_back((node.label.empty() || !types.empty() ? "" : memberName(node.label) + "=") +
                            codes[arguments.size() + 1].text);
    }
    noteChange();
    return {codes[0].atom() + "(" + joined(arguments, ", ") + ")", types.empty() ? Type{"dynamic"} : types.back(),
            Precedence::Atom, Effect::Acts};
}

Code Translator::invoke(const std::vector<Member>& overloads, const Code* receiver, std::vector<Argument> arguments,
                        const std::vector<Type>& typeArguments) {
    const Choice choice = choose(overloads, arguments, typeArguments);
    const Member& member = choice.member;
    if (member.row) {
        return handBack(expand(choice, receiver, arguments), choice, arguments);
    }
    const Node* generic =
        member.typeParameters.empty() && member.owner ? member.owner->declaration : member.declaration;
    for (const auto& [name, type] : member.bindings) {
        if (known_.printsItsTypes.contains(generic) && (type == "float" || formOf(type).starts_with('['))) {
            throw refusal(Text("Printing a {} through a type parameter", spelled(type)));
        }
    }
    const std::string list = ownArguments(choice, arguments);
    const bool isGlobal = !member.owner || (member.owner->isProgram && member.isStatic);
    const std::string owner = isGlobal ? "" : (member.isStatic ? member.owner->python : receiver->atom()) + ".";
    Code code{owner + member.python + "(" + list + ")", substituted(member.result, member.bindings), Precedence::Atom,
              Effect::Acts};
    if (member.name == "new") {
        code.type = {member.owner->declaration->text};
        code.text = member.python == "__init__"
                        ? member.owner->python + "(" + list + ")"
                        : fmt::format("cs.construct({0}, {0}.{1}, {2})", member.owner->python, member.python, list);
    } else if (member.name == "this") {
        code.setter = fmt::format("{}set_{}({}, {})", owner, member.python, list, valuePlace);
    } else if (member.python == "forward" && !member.isStatic && receiver->text != "self" &&
               unmarked(receiver->text) != "super()" && asAncestor(receiver->type, "Module")) {
        code.text = receiver->atom() + "(" + list + ")";
    }
    noteChange();
    return handBack(code, choice, arguments);
}

// The arguments of one of the program's own methods.
std::string Translator::ownArguments(const Choice& choice, std::vector<Argument>& arguments) {
    std::vector<std::size_t> order;
    for (const std::vector<std::size_t>& given : choice.given) {
        order.insert(order.end(), given.begin(), given.end());
    }
    for (Argument& argument : arguments) {
        argument.code = std::ranges::is_sorted(order) ? argument.code : storedIf(argument.code, Effect::Reads);
    }
    std::vector<std::string> list;
    bool hasSkipped = false;
    for (std::size_t index = 0; index < choice.given.size(); ++index) {
        const Parameter& parameter = choice.member.parameters[index];
        std::vector<std::string> values;
        for (const std::size_t each : choice.given[index]) {
            values.push_back(arguments[each].code.text);
        }
        if ((parameter.modifiers & Params) != 0 && choice.isExpanded) {
            values = {"[" + joined(values, ", ") + "]"};
        } else if (values.empty() && !isPlainDefault((*parameter.declaration)[0])) {
            std::optional<Meanwhile<std::deque<Scope>>> hidden; // a member cannot see its caller's variables
            if (choice.member.owner) {
                hidden.emplace(scopes_, std::deque<Scope>(1));
            }
            inClass(choice.member.owner, [&] { values = {valueAs((*parameter.declaration)[0], parameter.type).text}; });
        }
        hasSkipped = hasSkipped || values.empty();
        if (!values.empty() && (parameter.modifiers & Out) == 0) {
            list.push_back((hasSkipped ? parameter.python + "=" : "") + values[0]);
        }
    }
    for (const std::string& name : defaultsTakenBy(choice.member)) {
        if (const Code zero = defaultOf(substituted({name}, choice.member.bindings)); zero.text != "None") {
            list.push_back("_default_" + name + "=" + zero.text);
        }
    }
    return joined(list, ", ");
}

// Assigns what the call gives back for its `out` and `ref` arguments.
Code Translator::handBack(Code result, const Choice& choice, std::span<const Argument> arguments) {
    std::vector<std::string> targets;
    for (std::size_t index = 0; index < choice.given.size(); ++index) {
        const Parameter& parameter = choice.member.parameters[index];
        if ((parameter.modifiers & (Out | Ref)) == 0 || choice.given[index].empty()) {
            continue;
        }
        const Argument& argument = arguments[choice.given[index][0]];
        targets.push_back(argument.node->kind == Kind::Declared
                              ? declareOut(*argument.node, substituted(parameter.type, choice.member.bindings))
                          : argument.waits ? "_"
                                           : argument.code.text);
        // The method works on a copy, so it must not be able to reach the variable in another way.
        const bool isReached =
            !argument.waits && choice.member.declaration && choice.member.declaration->kind == Kind::Method &&
            argument.node->kind == Kind::Name &&
            std::ranges::count(choice.member.parameters, argument.node->text, &Parameter::name) == 0 &&
            holds((*choice.member.declaration)[1],
                  [&](const Node& node) { return node.isName(argument.node->text); }) &&
            !holds((*choice.member.declaration)[1],
                   [&](const Node& node) { return node.kind == Kind::Declared && node.text == argument.node->text; });
        const auto isSamePlace = [&](const std::string& other) { return unmarked(other) == unmarked(targets.back()); };
        if (isReached || (targets.back() != "_" && std::ranges::count_if(targets, isSamePlace) > 1)) {
            throw refusal(Text("Passing by reference a variable that the method also reaches in another way"));
        }
    }
    if (targets.empty()) {
        return result;
    }
    Code value{result.type == "void" ? "" : temporary(), result.type};
    emit((value.text.empty() ? "" : value.text + ", ") + joined(targets, ", ") + " = " + marked(result.text, place_));
    return value;
}

} // namespace td::csharp
