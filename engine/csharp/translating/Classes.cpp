#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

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
                    addMember(symbol, std::move(member));
                }
            } else if (part->text == "new" && part->has(Static)) {
                throw refusal(Text("A static constructor"));
            } else if ((part->kind == Kind::Method || part->kind == Kind::Property) && !startsProgram(*part) &&
                       !(symbol.isForm && isOneOf(part->text, "new InitializeComponent Dispose"))) {
                addMember(symbol, memberOf(*part));
            }
        }
    });
}

// Each is written before the first that reads it.
Bounds Translator::writeStaticValue(ClassSymbol& symbol, const Node* declaration) {
    Member& field = *std::ranges::find(symbol.members, declaration, &Member::declaration);
    if (symbol.isEarlier || symbol.declaration->kind != Kind::Class || !field.isStatic || !isStored(field) ||
        std::exchange(field.isSet, true)) {
        return field.bounds;
    }
    const Meanwhile deeper(lookupDepth_, lookupDepth_ + 1);
    requireShallow();
    const Meanwhile whole(statement_, declaration->span);
    inClass(&symbol, [&] {
        Code value;
        Lines lines = captured([&] {
            const Node* first = firstValueOf(*declaration);
            value = first ? valueAs(*first, field.result) : defaultOf(field.result);
            emit((symbol.isProgram ? "" : symbol.python + ".") + field.python + " = " + value.text);
        });
        staticValues_.insert(staticValues_.end(), lines.begin(), lines.end());
        field.bounds = field.isConstant ? value.bounds : Bounds();
    });
    if (symbol.isProgram) {
        leaveDeclaration(field.python, spelled(field.result) + " @" + field.name + ";");
    }
    return field.bounds;
}

void Translator::writeEnum(const ClassSymbol& symbol) {
    emitUnder("class " + symbol.python + "(IntEnum)", [&] {
        double next = 0;
        for (const Member& constant : symbol.members) {
            if (const Node* given = firstValueOf(*constant.declaration)) {
                const Bounds value = valueAs(*given, {"int"}).bounds;
                if (next = value.low; value.low != value.high) {
                    throw refusal(Text("An enum value that is not a plain number"));
                }
            }
            emit(fmt::format("{} = {:.0f}", constant.python, next++));
        }
    });
}

void Translator::writeProperty(const Member& property) {
    const Node& declaration = *property.declaration;
    static const Node value{Kind::Declared, {}, "value"};
    Member accessor = property;
    if (property.isStatic && declaration[1]) {
        throw refusal(Text("A static property with a setter of its own"));
    }
    if (!property.isStatic && !property.isCall) {
        emit("@property");
    }
    writeFunction(accessor, declaration[0].kind == Kind::List ? Node() : declaration[0]);
    if (declaration[1] && declaration[1].kind != Kind::List) {
        emitBlank();
        if (property.isCall) {
            accessor.python = "set_" + accessor.python;
        } else {
            emit("@" + property.python + ".setter");
        }
        accessor.parameters.push_back({"value", "value", std::exchange(accessor.result, {"void"}), 0, false, &value});
        writeFunction(accessor, declaration[1]);
    }
}

void Translator::writeRecordMethods(const ClassSymbol& symbol) {
    std::vector<Piece> pieces{{symbol.declaration->text + " {"}};
    std::string values;
    std::vector<Type> line = ancestry({symbol.declaration->text});
    for (auto type = line.rbegin(); type != line.rend(); ++type) {
        for (const Member& field : findClass(type->name) ? findClass(type->name)->members : std::vector<Member>()) {
            if (!field.isCall && !field.isStatic) {
                pieces.push_back({(values.empty() ? " " : ", ") + field.name + " = "});
                pieces.push_back({"", Code{"self." + field.python, field.result}});
                values += isStored(field) ? "self." + field.python + ", " : "None, ";
            }
        }
    }
    pieces.push_back({" }"});
    if (std::ranges::count(symbol.members, "ToString", &Member::name) == 0) {
        emitBlank();
        emitUnder("def ToString(self)", [&] { emit("return " + joinedPieces(pieces).text); });
    }
    emitBlank();
    emitUnder("def _values(self)", [&] { emit("return (" + std::string(trimmed(values)) + ")"); });
}

void Translator::writeType(ClassSymbol& symbol) {
    if (std::exchange(symbol.isWritten, true)) {
        return;
    }
    const Node& declaration = *symbol.declaration;
    std::vector<std::string> bases;
    for (const Type& base : symbol.bases) {
        const NameOwner* owner = findOwner(base.name);
        if (ClassSymbol* own = findClass(base.name)) {
            const Meanwhile deeper(lookupDepth_, lookupDepth_ + 1);
            requireShallow();
            writeType(*own);
            bases.push_back(own->python);
        } else if (owner && !owner->python.empty()) {
            bases.push_back(owner->python);
        } else if (!isOneOf(base.name, "IDisposable IComparable object")) {
            throw source_.at(declaration[0].parts[0].span,
                             notSupported(Text("A class that derives from {}", base.name)));
        }
    }
    if (declaration.has(Record) && bases.empty()) {
        bases.emplace_back("cs.Record");
    }
    const Meanwhile whole(statement_, declaration.span);
    const Meanwhile here(place_, declaration.span);
    const auto writeMembers = [&](bool areGlobal) {
        for (const Member& member : symbol.members) {
            if (isStored(member) || areGlobal != (symbol.isProgram && member.isStatic && member.name != "new")) {
                continue;
            }
            const Meanwhile part(statement_, member.declaration->span);
            emitBlank();
            if (member.name == "new") {
                writeConstructor(symbol, member);
                continue;
            }
            emitComments(*member.declaration);
            if (areGlobal) {
                leaveDeclaration(member.python, std::string(source_.map.textOf(member.declaration->span)));
            } else if (member.isStatic) {
                emit("@staticmethod");
            }
            member.declaration->kind == Kind::Property ? writeProperty(member)
                                                       : writeFunction(member, (*member.declaration)[1]);
        }
    };
    emitBlank();
    emitComments(declaration);
    inClass(&symbol, [&] {
        const auto needsClass = [](const Member& member) { return !member.isStatic; };
        if (declaration.kind == Kind::Enum) {
            writeEnum(symbol);
        } else if (!symbol.isProgram || std::ranges::any_of(symbol.members, needsClass)) {
            requireRegistration(symbol);
            emitUnder("class " + symbol.python + (bases.empty() ? "" : "(" + joined(bases, ", ") + ")"), [&] {
                writeMembers(false);
                if (declaration.has(Record)) {
                    writeRecordMethods(symbol);
                }
                for (const Member& member : symbol.members) { // which dictionaries and sets ask
                    if (isOneOf(member.name, "Equals GetHashCode") && member.declaration->has(Override)) {
                        emit((member.name == "Equals" ? "__eq__ = " : "__hash__ = ") + member.python);
                    }
                }
            });
        }
        writeMembers(true);
    });
    emitBlank();
}

} // namespace td::csharp
