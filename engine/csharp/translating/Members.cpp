#include "engine/csharp/translating/Translator.h"

#include <algorithm>

// Lists the program's types and their members, before any body is translated.
namespace td::csharp {
namespace {

const std::map<std::string, std::string, std::less<>> operatorNames{
    {"+", "add"},     {"-", "subtract"}, {"*", "multiply"}, {"/", "divide"},   {"%", "remainder"}, {"==", "equal"},
    {"!=", "differ"}, {"<", "less"},     {">", "greater"},  {"<=", "at_most"}, {">=", "at_least"}};

bool haveSameParameters(const Member& first, const Member& second) {
    return std::ranges::equal(first.parameters, second.parameters, [&](const Parameter& one, const Parameter& other) {
        return isSame(substituted(one.type, first.bindings), substituted(other.type, second.bindings)) ||
               !first.typeParameters.empty();
    });
}

bool isComputed(const Node& declaration) {
    const auto isWritten = [](const Node& accessor) { return accessor && accessor.kind != Kind::List; };
    return declaration.kind == Kind::Property && (isWritten(declaration[0]) || isWritten(declaration[1]));
}

// An automatic property is an attribute in Python, which cannot override a property or have two first values.
bool clashes(const Member& member, const Member& overridden) {
    return isStored(member) != isStored(overridden) ||
           (isStored(member) && (firstValueOf(*member.declaration) || firstValueOf(*overridden.declaration)));
}

} // namespace

const Node* firstValueOf(const Node& declaration) {
    const Node* value = declaration.kind == Kind::Property ? &declaration[2] : declaration.parts.data();
    return declaration.kind != Kind::Method && !declaration.parts.empty() && *value ? value : nullptr;
}

bool isStored(const Member& member) {
    return !member.isCall && member.declaration && !isComputed(*member.declaration);
}

void Translator::declareType(const Node& declaration, bool isEarlier) {
    if (classes_.contains(declaration.text)) {
        if (isEarlier) {
            return;
        }
        const Meanwhile here(place_, declaration.span);
        throw refusal(Text("A second type called {}", declaration.text));
    }
    ClassSymbol& symbol = classes_[declaration.text] = {&declaration, variableName(declaration.text)};
    symbol.isEarlier = symbol.isWritten = isEarlier;
    classOrder_.push_back(&symbol);
    globalNames_.insert(symbol.python);
    if (!isEarlier) {
        leaveDeclaration(symbol.python, std::string(source_.map.textOf(declaration.span)));
    }
    for (const Node& part : declaration.parts) {
        if (part.kind >= Kind::Class && part.kind <= Kind::Delegate) {
            declareType(part, isEarlier);
        } else if (startsProgram(part)) {
            symbol.isProgram = true;
            symbol.isForm = symbol.isForm || !part.has(Static);
        }
    }
}

void Translator::inClass(ClassSymbol* symbol, const Action& action) {
    const Meanwhile inside(class_, symbol);
    const Meanwhile parameters(typeParameters_, {});
    const Meanwhile unknown(defaults_, {});
    for (const Type& parameter : symbol ? symbol->declaration->typeArguments : std::vector<Type>()) {
        typeParameters_.push_back(parameter.name);
    }
    action();
}

Member Translator::memberOf(const Node& declaration) {
    const Meanwhile here(place_, declaration.span.end > 0 ? declaration.span : place_);
    const Meanwhile parameters(typeParameters_, typeParameters_);
    Member member{declaration.text, memberName(declaration.text)};
    for (const Type& parameter : declaration.typeArguments) {
        member.typeParameters.push_back(typeParameters_.emplace_back(parameter.name));
    }
    member.result = resolved(declaration.type);
    member.isStatic = declaration.has(Static);
    member.isCall = declaration.kind == Kind::Method || declaration.text == "this";
    member.declaration = &declaration;
    if (member.isCall) {
        for (const Node& parameter : declaration[declaration.kind == Kind::Method ? 0 : 3].parts) {
            member.parameters.push_back({parameter.text, variableName(parameter.text), resolved(parameter.type),
                                         parameter.modifiers, !parameter.parts.empty(), &parameter});
            if (parameter.has(Params) && !member.parameters.back().type.isArray()) {
                throw refusal(Text("C#'s {}", "params " + spelled(parameter.type)));
            }
        }
    }
    return member;
}

// Python has one member of each name, so overloads, and members that only hide their base's, get a number.
void Translator::addMember(ClassSymbol& symbol, Member member) {
    constexpr std::size_t mostMembers = 1000;
    if (symbol.members.size() >= mostMembers) {
        throw mistake("SyntaxError", Text("a C# type may have at most {} members.", mostMembers));
    }
    member.owner = &symbol;
    member.isStatic = member.isStatic || symbol.isForm || member.name == "new";
    if (member.name.starts_with("operator ")) {
        const auto named = operatorNames.find(member.name.substr(member.name.find(' ') + 1));
        if (named == operatorNames.end()) {
            throw refusal(Text("C#'s {}", member.name));
        }
        member.python = "op_" + named->second;
    } else if (member.name.ends_with(" operator") || member.name == "this" || member.name == "new") {
        member.python = member.name == "this" ? "item" : member.name == "new" ? "__init__" : "convert";
    }
    const bool isGlobal = symbol.isProgram && member.isStatic && member.name != "new";
    member.python = isGlobal ? variableName(member.python) : member.python;
    std::set<std::string> taken = isGlobal ? globalNames_ : std::set<std::string>();
    for (const Member& other : symbol.members) {
        taken.insert(other.python);
    }
    for (const Type& base : symbol.bases) {
        for (const Member& other : membersOf(base, member.name, false)) {
            const bool isImplemented = other.owner && other.owner->declaration->has(Interface);
            if (other.owner && haveSameParameters(member, other) &&
                (isImplemented || member.declaration->has(Override))) {
                if (!isImplemented && !other.declaration->has(Abstract) && clashes(member, other)) {
                    throw refusal(Text("This override of a property"))
                        .withHint("Write both properties with =>, or make the first abstract.");
                }
                member.python = other.python;
                symbol.members.push_back(std::move(member));
                return;
            }
            if (other.owner) {
                taken.insert(other.python);
            }
        }
    }
    const std::string stem = member.name == "new" ? "init" : member.python;
    for (int number = 2; taken.contains(member.python); ++number) {
        member.python = fmt::format("{}_{}", stem, number);
    }
    if (isGlobal) {
        globalNames_.insert(member.python);
    }
    if (!symbol.isEarlier && !member.parameters.empty() && (member.parameters[0].modifiers & Extends) != 0) {
        if (const std::string line = "using extensions = " + symbol.declaration->text + ";";
            std::ranges::count(result_.usings, line) == 0) {
            result_.usings.push_back(line);
        }
    }
    symbol.members.push_back(std::move(member));
}

void Translator::listMembers(ClassSymbol& symbol) {
    const Node& declaration = *symbol.declaration;
    if (std::exchange(symbol.hasMembers, true) || declaration.kind == Kind::Delegate) {
        return;
    }
    const Meanwhile deeper(lookupDepth_, lookupDepth_ + 1);
    const Meanwhile here(place_, declaration.span.end > 0 ? declaration.span : place_);
    if (declaration.kind == Kind::Enum) {
        for (const Node& constant : declaration.parts) {
            addMember(symbol,
                      {constant.text, memberName(constant.text), {declaration.text}, true, false, {}, {}, &constant});
        }
        return;
    }
    inClass(&symbol, [&] {
        for (const Node& base : declaration[0].parts) {
            if (!symbol.isForm) {
                Type type = resolved(base.type);
                if (asAncestor(type, declaration.text)) {
                    throw mistake("TypeError", Text("the type {} is defined in terms of itself.", declaration.text));
                }
                symbol.bases.push_back(std::move(type));
            }
        }
        const std::span<const Node> parts = std::span(declaration.parts).subspan(2);
        Member primary{"new", "", {"void"}, true, true, {}, {}, &declaration};
        for (const Node& parameter : declaration[1].parts) {
            primary.parameters.push_back({parameter.text, variableName(parameter.text), resolved(parameter.type), 0,
                                          !parameter.parts.empty(), &parameter});
            const auto isInherited = [&](const Type& base) { return !membersOf(base, parameter.text, false).empty(); };
            if (std::ranges::count(parts, parameter.text, &Node::text) == 0 &&
                !(declaration.has(Record) && std::ranges::any_of(symbol.bases, isInherited))) {
                addMember(symbol, memberOf(parameter));
            }
        }
        const auto isConstructor = [](const Node& part) {
            return part.kind == Kind::Method && part.text == "new" && !part.has(Static);
        };
        if (declaration[1] || std::ranges::none_of(parts, isConstructor)) {
            addMember(symbol, std::move(primary));
        }
        // The constructor with the fewest parameters comes first, and is Python's own.
        std::vector<const Node*> ordered;
        for (const Node& part : parts) {
            ordered.push_back(&part);
        }
        std::ranges::stable_sort(ordered, {}, [&](const Node* part) {
            return isConstructor(*part) ? (*part)[0].parts.size() : std::string::npos;
        });
        for (const Node* part : ordered) {
            const Meanwhile there(place_, part->span.end > 0 ? part->span : place_);
            if (part->kind == Kind::Variables) {
                const bool isControl = symbol.isForm && !findPlace("", part->type.name) && part->type.arguments.empty();
                for (const Node& field : isControl ? std::span<const Node>() : part->parts) {
                    Member member = memberOf(field);
                    member.isStatic = part->has(Static);
                    member.isConstant = part->has(Const);
                    member.isPublic = part->has(Public);
                    addMember(symbol, std::move(member));
                }
            } else if (part->text == "new" && part->has(Static)) {
                throw refusal(Text("A static constructor"));
            } else if ((part->kind == Kind::Method || part->kind == Kind::Property) && !startsProgram(*part) &&
                       !(symbol.isForm && isOneOf(part->text, "new InitializeComponent Dispose"))) {
                Member member = memberOf(*part);
                member.isPublic = part->has(Public);
                addMember(symbol, std::move(member));
            }
        }
    });
}

} // namespace td::csharp
