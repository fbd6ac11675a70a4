#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

// Writes the program's types.
namespace td::csharp {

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
            if (field.isCall || field.isStatic) {
                continue;
            }
            if (field.isPublic) {
                pieces.push_back({(pieces.size() == 1 ? " " : ", ") + field.name + " = "});
                pieces.push_back({"", Code{"self." + field.python, field.result}});
            }
            values += isStored(field) ? "self." + field.python + ", " : "";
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
        const auto implies = [&](const Type& other) { return other != base.name && asAncestor(other, base.name); };
        if (std::ranges::any_of(symbol.bases, implies)) {
            continue;
        }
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
