#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include "engine/csharp/syntax/Grammar.h"

#include <algorithm>

// Types, namespaces and their members, in the program and in the table of names.
namespace td::csharp {
namespace {

constexpr std::string_view namespaces =
    "global System Linq Collections Generic Text IO Diagnostics Threading Globalization Drawing "
    "TorchSharp Modules Utils TensorFlow Learn Maomi Torch ScottPlot Statistics";
// What tutorials take for granted, whose `using` lines a pasted piece often lacks.
constexpr const char* assumedUsings[] = {"torch",       "torch.nn", "torch.nn.functional", "torch.distributions",
                                         "torchvision", "Notebook"};

const std::map<std::string, std::string, std::less<>> otherTypeNames{{"String", "string"},
                                                                     {"Int32", "int"},
                                                                     {"Int64", "long"},
                                                                     {"Single", "float"},
                                                                     {"Double", "double"},
                                                                     {"Boolean", "bool"},
                                                                     {"Char", "char"},
                                                                     {"Byte", "byte"},
                                                                     {"Object", "object"},
                                                                     {"Int16", "short"},
                                                                     {"SByte", "sbyte"},
                                                                     {"UInt32", "uint"},
                                                                     {"IModule", "Module"},
                                                                     {"OptimizerHelper", "Optimizer"},
                                                                     {"IReadOnlyList", "IList"},
                                                                     {"ICollection", "IList"},
                                                                     {"IReadOnlyCollection", "IList"},
                                                                     {"IDictionary", "Dictionary"},
                                                                     {"IReadOnlyDictionary", "Dictionary"}};

std::string usualName(const std::string& name) {
    const auto other = otherTypeNames.find(name);
    return other == otherTypeNames.end() ? name : other->second;
}

} // namespace

ClassSymbol* Translator::findClass(const std::string& name) {
    if (!classes_.contains(name) && !name.empty() && isPlainName(name)) {
        const auto& earlier = earlier_.declaration(variableName(name));
        const Node* tree = earlier ? &earlier_.tree(earlier->text) : nullptr;
        if (tree && !tree->parts.empty() && (*tree)[0].kind >= Kind::Class && (*tree)[0].kind <= Kind::Delegate &&
            (*tree)[0].text == name) {
            declareType((*tree)[0], true);
        }
    }
    const auto found = classes_.find(name);
    return found == classes_.end() ? nullptr : &found->second;
}

const NameOwner* Translator::findOwner(const std::string& name) const {
    const auto found = nameTable().find(name);
    return found == nameTable().end() ? nullptr : &found->second;
}

// The key of a type, a static class or a namespace. Types are known by their last name alone, and "" is any namespace
// that holds only types.
std::optional<std::string> Translator::findPlace(const std::string& within, const std::string& name) {
    if (findOwner(within + "." + name)) {
        return within + "." + name;
    }
    if (const auto alias = aliases_.find(name); within.empty() && alias != aliases_.end()) {
        const Meanwhile plainly(aliases_, {});
        std::optional<std::string> place = "";
        for (const std::string_view part : wordsOf(alias->second->text, ".")) {
            place = place ? findPlace(*place, std::string(part)) : place;
        }
        return place;
    }
    if (findClass(name) || findOwner(usualName(name))) {
        return findClass(name) ? name : usualName(name);
    }
    if (within.empty()) {
        for (const std::string& outer : staticUsings_) {
            if (findOwner(outer + "." + name)) {
                return outer + "." + name;
            }
        }
        for (const std::string outer : assumedUsings) {
            if (findOwner(outer + "." + name)) {
                return outer + "." + name;
            }
        }
    }
    return within.empty() && isOneOf(name, namespaces) ? std::optional<std::string>("") : std::nullopt;
}

void Translator::requireShallow() const {
    if (lookupDepth_ > deepestNesting) {
        throw mistake("SyntaxError", Text("C# may nest at most {} deep.", deepestNesting));
    }
}

Type Translator::resolved(const Type& type) {
    const Meanwhile deeper(lookupDepth_, lookupDepth_ + 1);
    requireShallow();
    Type result = type;
    if (const auto alias = aliases_.find(type.name); alias != aliases_.end()) {
        const Type& meant = alias->second->type;
        const Meanwhile plainly(aliases_, {});
        result = type.arguments.empty() ? resolved(meant) : Type{meant.name, type.arguments};
    }
    for (Type& argument : result.arguments) {
        argument = resolved(argument);
    }
    if (result.isArray() || std::ranges::count(typeParameters_, result.name) > 0) {
        return result;
    }
    if (const ClassSymbol* symbol = findClass(result.name)) {
        if (const Node& declaration = *symbol->declaration; declaration.kind == Kind::Delegate) {
            result = {"Func"};
            for (const Node& parameter : declaration[0].parts) {
                result.arguments.push_back(resolved(parameter.type));
            }
            result.arguments.push_back(resolved(declaration.type));
        }
        return result;
    }
    result.name = usualName(result.name);
    if (isOneOf(result.name, "Action Predicate Comparison")) {
        if (result == "Comparison" && !result.arguments.empty()) {
            result.arguments.push_back(Type(result.arguments[0]));
        }
        result.arguments.push_back({result == "Action" ? "void" : result == "Predicate" ? "bool" : "int"});
        result.name = "Func";
    } else if (isOneOf(result.name, "Tuple ValueTuple") && !result.arguments.empty()) {
        result.name = "()";
    } else if (isOneOf(result.name, "Span ReadOnlySpan") && result.arguments.size() == 1) {
        result.name = "IList";
    }
    const NameOwner* owner = findOwner(result.name);
    if (!(owner && owner->isType) && !isOneOf(result.name, "() Func anonymous var void dynamic")) {
        throw refusal(Text("The type {}", result.name));
    }
    if (owner && !owner->typeParameters.empty() && owner->typeParameters.size() != result.arguments.size()) {
        result.arguments.assign(owner->typeParameters.size(), {"dynamic"});
    }
    return result;
}

Type Translator::rowType(const std::string& text) {
    const auto [place, isNew] = rowTypes_.try_emplace(text);
    if (isNew) {
        const Source source(text, "the table of names");
        place->second = Grammar(source).wholeType();
    }
    return place->second;
}

// The type, and then all that it derives from, the nearest first.
std::vector<Type> Translator::ancestry(const Type& type) {
    constexpr std::size_t mostAncestors = 60;
    std::vector<Type> found{type.isArray() ? Type{type.rank == 1 ? "ArrayOf" : "GridOf", type.arguments} : type};
    for (std::size_t index = 0; index < found.size() && found.size() < mostAncestors; ++index) {
        const Type each = found[index];
        std::vector<std::string> parameters;
        std::vector<Type> bases;
        if (ClassSymbol* symbol = findClass(each.name)) {
            listMembers(*symbol);
            bases = symbol->bases;
            for (const Type& parameter : symbol->declaration->typeArguments) {
                parameters.push_back(parameter.name);
            }
        } else if (const NameOwner* owner = findOwner(each.name)) {
            parameters = owner->typeParameters;
            for (const std::string& base : owner->bases) {
                bases.push_back(rowType(base));
            }
        }
        Bindings bindings;
        for (std::size_t place = 0; place < std::min(parameters.size(), each.arguments.size()); ++place) {
            bindings[parameters[place]] = each.arguments[place];
        }
        for (const Type& base : bases) {
            if (std::ranges::count(found, base.name, &Type::name) == 0) {
                found.push_back(substituted(base, bindings));
            }
        }
    }
    return found;
}

std::optional<Type> Translator::asAncestor(const Type& type, std::string_view name) {
    for (Type& ancestor : ancestry(type)) {
        if (ancestor == name) {
            return std::move(ancestor);
        }
    }
    return std::nullopt;
}

bool Translator::isEnum(const Type& type) {
    const ClassSymbol* symbol = findClass(type.name);
    const NameOwner* owner = findOwner(type.name);
    return symbol ? symbol->declaration->kind == Kind::Enum : owner && owner->isEnum;
}

bool Translator::isValueType(const Type& type) {
    return isNumeric(type) || isOneOf(type.name, "bool () KeyValuePair") || isEnum(type);
}

Member Translator::memberOf(const NameRow& row) {
    Member member{row.name, row.python, rowType(row.result), row.isStatic, row.isCall, row.typeParameters};
    member.row = &row;
    for (const NameParameter& each : row.parameters) {
        member.parameters.push_back({each.name, each.pythonName, rowType(each.type),
                                     each.isOut      ? Out
                                     : each.isParams ? Params
                                                     : 0U,
                                     !each.defaultText.empty(), nullptr, &each});
    }
    return member;
}

std::vector<Member> Translator::membersOf(const Type& type, const std::string& name, bool isStatic) {
    std::vector<Member> found;
    for (const Type& ancestor : ancestry(type)) {
        const std::size_t first = found.size();
        std::vector<std::string> parameters;
        if (const ClassSymbol* symbol = findClass(ancestor.name)) {
            for (const Type& parameter : symbol->declaration->typeArguments) {
                parameters.push_back(parameter.name);
            }
            std::ranges::copy_if(symbol->members, std::back_inserter(found),
                                 [&](const Member& each) { return each.name == name && each.isStatic == isStatic; });
        } else if (const NameOwner* owner = findOwner(ancestor.name)) {
            parameters = owner->typeParameters;
            for (auto [row, end] = owner->rows.equal_range(name); row != end; ++row) {
                if (row->second.isStatic == isStatic) {
                    found.push_back(memberOf(row->second));
                }
            }
        }
        for (Member& member : std::span(found).subspan(first)) {
            // Module<...> has any number of arguments, of which the last is its result.
            if (member.row) {
                member.bindings["TLast"] = ancestor.arguments.empty() ? Type{"Tensor"} : ancestor.arguments.back();
            }
            for (std::size_t place = 0; place < std::min(parameters.size(), ancestor.arguments.size()); ++place) {
                member.bindings[parameters[place]] = ancestor.arguments[place];
            }
        }
        if (name == "new") {
            break;
        }
    }
    return found;
}

// What a name without an owner may mean: static members of the classes round it, or those of `using static`.
std::vector<Member> Translator::importedMembers(const std::string& name, bool isCall) {
    std::vector<std::string> places = staticUsings_;
    for (const ClassSymbol* symbol : classOrder_) {
        const auto isCurrent = [&](const Node& part) { return class_ && &part == class_->declaration; };
        if (std::ranges::any_of(symbol->declaration->parts, isCurrent) || (symbol->isProgram && !class_)) {
            places.insert(places.begin(), symbol->declaration->text);
        }
    }
    places.insert(places.end(), std::begin(assumedUsings), std::end(assumedUsings));
    std::vector<Member> found;
    for (const std::string& place : places) {
        for (Member& member : membersOf({place}, name, true)) {
            if (member.isCall == isCall) {
                found.push_back(std::move(member));
            }
        }
    }
    return found;
}

std::vector<Member> Translator::extensionsCalled(const std::string& name) {
    for (const std::string& line : earlier_.earlier.usings) {
        if (line.starts_with("using extensions = ")) {
            findClass(line.substr(line.rfind(' ') + 1, line.size() - line.rfind(' ') - 2));
        }
    }
    std::vector<Member> found;
    for (ClassSymbol* symbol : std::vector(classOrder_)) {
        listMembers(*symbol);
        std::ranges::copy_if(symbol->members, std::back_inserter(found), [&](const Member& each) {
            return each.name == name && !each.parameters.empty() && (each.parameters[0].modifiers & Extends) != 0;
        });
    }
    return found;
}

} // namespace td::csharp
