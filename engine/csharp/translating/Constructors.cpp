#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

namespace td::csharp {
namespace {

// The name that a statement `name = ...;` or `this.name = ...;` assigns, or "".
std::string assignedBy(const Node& statement) {
    const Node& node = statement.kind == Kind::Evaluate ? statement[0] : statement;
    const bool isOne = node.kind == Kind::Assign && node.text.empty() &&
                       (node[0].kind == Kind::Name || (node[0].kind == Kind::Member && node[0][0].isName("this")));
    return isOne ? node[0].text : "";
}

// Whether the constructor assigns the field before anything could read its default.
bool assignsFirst(const Node& body, const std::string& field, bool isParameter,
                  const std::function<bool(const Node&)>& mayRead) {
    for (const Node& statement : body.kind == Kind::Block ? std::span(body.parts) : std::span(&body, 1)) {
        const auto mentions = [&](const Node& node) {
            return node.kind == Kind::Return || mayRead(node) ||
                   (node.text == field && (node.kind == Kind::Member || (node.kind == Kind::Name && !isParameter)));
        };
        if (assignedBy(statement) == field) {
            const Node& assignment = statement.kind == Kind::Evaluate ? statement[0] : statement;
            return mentions(assignment[0]) && !holds(assignment[1], mentions);
        }
        if (holds(statement, mentions)) {
            return false;
        }
    }
    return false;
}

} // namespace

void Translator::writeFieldValues(const ClassSymbol& symbol, const Node* body) {
    const std::vector<Node>& primary = (*symbol.declaration)[1].parts;
    std::set<std::string> running; // the methods and properties of the program that the object has
    for (const Type& type : ancestry({symbol.declaration->text})) {
        const ClassSymbol* owner = findClass(type.name);
        for (const Member& member : owner ? std::span(owner->members) : std::span<const Member>()) {
            if (!member.isStatic && !isStored(member)) {
                running.insert(member.name);
            }
        }
    }
    const auto mayRead = [&](const Node& node) {
        return (node.kind == Kind::Name || (node.kind == Kind::Member && node[0].isName("this"))) &&
               running.contains(node.text);
    };
    for (const Member& field : symbol.members) {
        if (field.isStatic || !isStored(field) ||
            (field.declaration->kind == Kind::Property && symbol.declaration->has(Interface))) {
            continue;
        }
        const Meanwhile whole(statement_, field.declaration->span);
        const auto isThis = [&](const Node& parameter) { return &parameter == field.declaration; };
        const bool isOverridden = field.declaration->has(Abstract);
        if (const Variable* given = findVariable(field.name); given && std::ranges::any_of(primary, isThis)) {
            emit("self." + field.python + " = " + given->python);
        } else if (const Node* first = firstValueOf(*field.declaration)) {
            emit("self." + field.python + " = " + valueAs(*first, field.result).text);
        } else if (!isOverridden && (!body || !assignsFirst(*body, field.name, given != nullptr, mayRead))) {
            emit("self." + field.python + " = " + defaultOf(field.result).text);
        }
    }
}

// `call` is `base(...)` or `this(...)`; without one, the base's constructor gets no arguments.
void Translator::chainConstructor(ClassSymbol& symbol, const Node* call) {
    const bool isOwn = call && (*call)[0].isName("this");
    const Type type = isOwn ? Type{symbol.declaration->text} : symbol.bases.empty() ? Type{"object"} : symbol.bases[0];
    const ClassSymbol* owner = findClass(type.name);
    const std::vector<Member> overloads = membersOf(type, owner ? "new" : "base", owner != nullptr);
    if (overloads.empty() || (owner && owner->declaration->has(Interface))) {
        return;
    }
    const Meanwhile here(place_, call ? call->span : place_);
    std::vector<Argument> arguments =
        argumentsOf(call ? std::span(call->parts).subspan(1) : std::span<const Node>(), nullptr);
    const Choice choice = choose(overloads, arguments);
    if (!owner) {
        const Code receiver{"super()", type};
        emit(expand(choice, &receiver, arguments).text);
        if (type == "Module" && !arguments.empty() &&
            unmarked(arguments[0].code.text) != stringLiteral(symbol.declaration->text)) {
            emit("self.module_name = " + arguments[0].code.text);
        }
    } else if (const std::string list = ownArguments(choice, arguments); isOwn) {
        emit(fmt::format("{}.{}(self{}{})", owner->python, choice.member.python, list.empty() ? "" : ", ", list));
    } else {
        emit(fmt::format("super().{}({})", choice.member.python, list));
    }
}

void Translator::writeConstructor(ClassSymbol& symbol, const Member& constructor) {
    const Node& declaration = *constructor.declaration;
    const bool isImplied = declaration.kind == Kind::Class;
    const auto isField = [](const Member& member) { return !member.isStatic && isStored(member); };
    const auto isGeneric = [&](const Type& base) { return findClass(base.name) && !base.arguments.empty(); };
    const bool hasDefaults = !declaration.typeArguments.empty() || std::ranges::any_of(symbol.bases, isGeneric);
    if (declaration.has(Interface) ||
        (isImplied && !hasDefaults && constructor.parameters.empty() && std::ranges::none_of(symbol.members, isField) &&
         (declaration[0].parts.empty() || declaration[0][0].parts.size() == 1))) {
        return;
    }
    const Node* call = isImplied        ? (declaration[0].parts.empty() ? nullptr : &declaration[0][0])
                       : declaration[2] ? &declaration[2]
                                        : nullptr;
    static const Node nothing{Kind::Block};
    const Node& body = isImplied ? nothing : declaration[1];
    Member function = constructor;
    function.isStatic = false;
    writeFunction(function, body, [&] {
        // C# sets the fields first, but a PyTorch module takes none before its base has been made.
        const bool isModule = asAncestor({symbol.declaration->text}, "Module").has_value();
        const bool isOwn = call && (*call)[0].isName("this");
        if (isModule || isOwn) {
            chainConstructor(symbol, call);
        }
        if (!isOwn) {
            // A field's first value cannot see a written constructor's parameters.
            const Meanwhile hidden(scopes_.back().variables, scopes_.back().variables);
            std::erase_if(scopes_.back().variables, [&](const auto& each) {
                return !isImplied && std::ranges::count_if(symbol.members, [&](const Member& member) {
                                         return member.isStatic && member.name == each.first;
                                     }) > 0;
            });
            writeFieldValues(symbol, &body);
        }
        if (!isModule && !isOwn) {
            chainConstructor(symbol, call);
        }
    });
}

// PyTorch registers layers as they are assigned, and TorchSharp in the order of the fields, with tensors as buffers.
void Translator::registerComponents() {
    std::vector<std::string> declared;
    std::vector<std::string> assigned;
    bool hasBuffers = false;
    for (const Member& field : class_->members) {
        if (!field.isStatic && isStored(field) &&
            (asAncestor(field.result, "Module") || asAncestor(field.result, "Tensor"))) {
            declared.push_back(field.name);
            hasBuffers = hasBuffers || field.result == "Tensor";
            if (firstValueOf(*field.declaration)) {
                assigned.push_back(field.name);
            }
        }
    }
    if (method_ && method_->declaration->kind == Kind::Method) {
        holds((*method_->declaration)[1], [&](const Node& node) {
            const std::string name = assignedBy(node);
            if (std::ranges::count(declared, name) > std::ranges::count(assigned, name)) {
                assigned.push_back(name);
            }
            return false;
        });
    }
    if (hasBuffers || assigned != declared) {
        for (std::string& name : declared) {
            name = stringLiteral(memberName(name));
        }
        emit("cs.register_components(self, " + joined(declared, ", ") + ")");
    }
}

// Unregistered layers would be trained here, and are not in TorchSharp.
void Translator::requireRegistration(const ClassSymbol& symbol) {
    if (symbol.declaration->kind != Kind::Class || !asAncestor({symbol.declaration->text}, "Module")) {
        return;
    }
    const auto isLayer = [&](const Member& field) {
        return !field.isStatic && isStored(field) &&
               (asAncestor(field.result, "Module") || field.result == "Parameter");
    };
    const auto registers = [](const Node& member) {
        return holds(member, [](const Node& node) {
            return isOneOf(node.text, "RegisterComponents register_module register_parameter add_module");
        });
    };
    const auto isRegisteredBy = [&](const ClassSymbol* other) {
        return asAncestor({other->declaration->text}, symbol.declaration->text) &&
               std::ranges::any_of(other->declaration->parts, registers);
    };
    if (std::ranges::any_of(symbol.members, isLayer) &&
        std::ranges::none_of(std::vector(classOrder_), isRegisteredBy)) {
        throw mistake("TypeError", Text("{} never registers its layers, so TorchSharp would not train or save them.",
                                        symbol.declaration->text))
            .withHint("Call RegisterComponents() at the end of its constructor.");
    }
}

} // namespace td::csharp
