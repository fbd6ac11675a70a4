#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

// Which overload a call means.
namespace td::csharp {
namespace {

// Type parameters that are not known yet suit anything.
Type withOpenParts(const Type& type, const Member& member) {
    Bindings bindings = member.bindings;
    for (const std::string& name : member.typeParameters) {
        bindings.try_emplace(name, Type{"var"});
    }
    return substituted(type, bindings);
}

// Of the numbers that an argument can be converted to, C# takes the first.
int priceOfNumber(const Type& type) {
    constexpr std::string_view order[] = {"sbyte", "byte", "short", "ushort", "int", "uint", "long", "float", "double"};
    return static_cast<int>(std::ranges::find(order, type.name) - std::begin(order)) + 1;
}

} // namespace

void Translator::infer(const Type& parameter, const Type& argument, Choice& choice) {
    Member& member = choice.member;
    if (std::ranges::count(member.typeParameters, parameter.name) > 0) {
        const auto [bound, isNew] =
            member.bindings.try_emplace(parameter.name, argument == "null" ? Type{"dynamic"} : argument);
        if (!isNew && !choice.isExplicit && widens(bound->second, argument)) {
            bound->second = argument;
        }
        return;
    }
    const std::optional<Type> match = parameter.arguments.empty()  ? std::nullopt
                                      : parameter == argument.name ? argument
                                                                   : asAncestor(argument, parameter.name);
    for (std::size_t index = 0; match && index < std::min(parameter.arguments.size(), match->arguments.size());
         ++index) {
        infer(parameter.arguments[index], match->arguments[index], choice);
    }
}

int Translator::costOf(const Argument& argument, const Type& type) {
    if (!argument.waits) {
        return cost(argument.code, type);
    }
    const Node& node = *argument.node;
    if (isOneOf(type.name, "any dynamic var object")) {
        return 40;
    }
    if (node.kind == Kind::Lambda || argument.code.type == "method") {
        return isDelegate(type) && (node.kind != Kind::Lambda || node[0].parts.size() + 1 == type.arguments.size())
                   ? 0
                   : -1;
    }
    if (node.kind == Kind::Collection) {
        return type.rank == 1 || isOneOf(type.name, "Sizes Numbers") ||
                       (type != "string" && asAncestor(type, "IEnumerable") && !type.arguments.empty())
                   ? 1
                   : -1;
    }
    return node.kind == Kind::Declared && node.type != "var" && !isSame(resolved(node.type), type) ? -1 : 1;
}

std::optional<Translator::Choice> Translator::fit(const Member& member, std::span<const Argument> arguments,
                                                  const std::vector<Type>& typeArguments) {
    const std::vector<Parameter>& parameters = member.parameters;
    Choice choice{member, std::vector<std::vector<std::size_t>>(parameters.size())};
    choice.isExplicit = !typeArguments.empty();
    for (std::size_t index = 0; index < std::min(typeArguments.size(), member.typeParameters.size()); ++index) {
        choice.member.bindings[member.typeParameters[index]] = typeArguments[index];
    }
    const auto isParams = [&](std::size_t index) {
        return index < parameters.size() && (parameters[index].modifiers & Params) != 0;
    };
    const auto costAs = [&](const Argument& argument, const Type& type) {
        return costOf(argument, withOpenParts(type, choice.member));
    };
    // TorchSharp takes sizes as tuples and as arrays of int too.
    const auto wholeType = [&](std::size_t index, const Argument& argument) {
        const Type& type = parameters[index].type;
        const bool isSizes =
            member.row && type.rank == 1 && type.arguments[0] == "long" && !argument.code.type.arguments.empty();
        return isSizes ? Type{"Sizes"} : type;
    };
    std::size_t next = 0;
    bool isWhole = false;
    for (std::size_t each = 0; each < arguments.size(); ++each) {
        const Argument& argument = arguments[each];
        const bool isNamed = argument.node && !argument.node->label.empty();
        if (isNamed) {
            next = static_cast<std::size_t>(std::ranges::find(parameters, argument.node->label, &Parameter::name) -
                                            parameters.begin());
        } else if (isParams(next) && !choice.given[next].empty() &&
                   costAs(argument, parameters[next].type.arguments[0]) < 0) {
            ++next;
        }
        if (next >= parameters.size() || (!choice.given[next].empty() && (isNamed || !isParams(next))) ||
            (argument.node ? argument.node->modifiers & (Out | Ref) : 0) !=
                (parameters[next].modifiers & (Out | Ref))) {
            return std::nullopt;
        }
        choice.given[next].push_back(each);
        const bool staysOpen = isParams(next) && !isNamed;
        if (isParams(next) && choice.given[next].size() == 1) {
            isWhole = costAs(argument, wholeType(next, argument)) >= 0 && argument.code.type != "dynamic" &&
                      parameters[next].type.arguments[0] != "any";
        }
        next += staysOpen && !isWhole ? 0 : 1;
    }
    for (const bool isPricing : {false, true}) {
        for (std::size_t index = 0; index < parameters.size(); ++index) {
            const bool isSpread = isParams(index) && !isWhole;
            choice.isExpanded = choice.isExpanded || isSpread;
            if (choice.given[index].empty() && !isSpread && !parameters[index].isOptional) {
                return std::nullopt;
            }
            choice.cost += !isPricing || !member.declaration ? 0 : isSpread ? 20 : choice.given[index].empty() ? 1 : 0;
            for (const std::size_t each : choice.given[index]) {
                const Type type = isSpread ? parameters[index].type.arguments[0] : wholeType(index, arguments[each]);
                if (!isPricing) {
                    arguments[each].waits ? void() : infer(type, arguments[each].code.type, choice);
                } else if (const int price = costAs(arguments[each], type); price >= 0) {
                    const bool isNumber = member.declaration && isNumeric(type) && isNumeric(arguments[each].code.type);
                    choice.cost += 100 * (isNumber && price > 0 ? priceOfNumber(type) : price);
                    choice.types.resize(arguments.size());
                    choice.types[each] = type;
                } else {
                    return std::nullopt;
                }
            }
        }
    }
    choice.cost += member.declaration && !member.typeParameters.empty() ? 50 : 0;
    return choice;
}

// It also translates the arguments that waited, and converts all to their parameters' types.
Translator::Choice Translator::choose(const std::vector<Member>& overloads, std::vector<Argument>& arguments,
                                      const std::vector<Type>& typeArguments) {
    std::optional<Choice> best;
    const auto converts = [&](const Type& from, const Type& to) { return cost({"", from}, to, false) >= 0; };
    const auto isNarrower = [&](const Choice& one, const Choice& other) {
        return one.member.declaration && std::ranges::equal(one.types, other.types, converts) &&
               !std::ranges::equal(other.types, one.types, converts);
    };
    for (const Member& member : overloads) {
        // A method that fits hides those of its base classes.
        if (const ClassSymbol* owner = best ? best->member.owner : nullptr;
            owner && member.owner && member.owner != owner && !best->member.declaration->has(Override) &&
            asAncestor({owner->declaration->text}, member.owner->declaration->text)) {
            continue;
        }
        if (std::optional<Choice> choice = fit(member, arguments, typeArguments);
            choice &&
            (!best || choice->cost < best->cost || (choice->cost == best->cost && isNarrower(*choice, *best)))) {
            best = std::move(choice);
        }
    }
    if (!best) {
        throw noOverload(overloads, arguments);
    }
    Member& member = best->member;
    for (std::size_t each = 0; each < arguments.size(); ++each) {
        Argument& argument = arguments[each];
        if (argument.node && argument.node->has(Out | Ref)) {
            continue;
        }
        if (argument.waits) {
            const Type wanted = withOpenParts(best->types[each], member);
            argument.code = expression(*argument.node, &wanted);
            infer(best->types[each], argument.code.type, *best);
        }
        const Meanwhile here(place_, argument.node && argument.node->span.end > 0 ? argument.node->span : place_);
        // A framework takes 1 where 1.0 is wanted, and rounds a float's literal itself.
        const Type& declared = best->types[each];
        if (member.row && isReal(declared) && isNumeric(argument.code.type) && !isNumeric(member.result) &&
            member.result != "string") {
            argument.code = declared == "float" && argument.code.exact && isReal(argument.code.type)
                                ? *argument.code.exact
                                : argument.code;
        } else if (!member.row || declared != "Scalar") {
            argument.code = converted(argument.code, withOpenParts(declared, member));
        }
    }
    for (const std::string& name : member.typeParameters) {
        member.bindings.try_emplace(name, Type{"dynamic"});
    }
    return std::move(*best);
}

Error Translator::noOverload(const std::vector<Member>& overloads, std::span<const Argument> arguments) {
    std::vector<std::string> given;
    for (const Argument& argument : arguments) {
        const bool isNamed = argument.node && !argument.node->label.empty();
        given.push_back((isNamed ? argument.node->label + ": " : "") +
                        (argument.waits ? "..." : spelled(argument.code.type)));
    }
    const Member& first = overloads.at(0);
    const std::string name = first.name != "new" ? first.name
                             : first.row         ? first.row->owner
                                                 : first.owner->declaration->text;
    std::vector<std::string> forms;
    for (const Member& member : std::span(overloads).first(std::min<std::size_t>(overloads.size(), 4))) {
        std::vector<std::string> parameters;
        for (const Parameter& parameter : member.parameters) {
            const std::string text = spelled(substituted(parameter.type, member.bindings)) + " " + parameter.name;
            parameters.push_back(parameter.isOptional ? "[" + text + "]"
                                                      : ((parameter.modifiers & Out) != 0 ? "out " : "") + text);
        }
        forms.push_back(name + "(" + joined(parameters, ", ") + ")");
    }
    return mistake("TypeError", Text("{} cannot be called with ({}).", name, joined(given, ", ")))
        .withHint(Text("It takes:\n{}", joined(forms, "\n")));
}

} // namespace td::csharp
