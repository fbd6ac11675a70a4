#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

// Writes the Python of a row of the table of names.
namespace td::csharp {
namespace {

constexpr Bounds ofLengths{0, 0x1p29}; // of what fits in memory
constexpr Bounds ofSizes{0, 0x1p31};

constexpr std::string_view namesThatResize =
    "Add AddRange Insert Remove RemoveAt RemoveAll RemoveRange Clear Push Pop Enqueue Dequeue "
    "TryAdd TryPop TryDequeue Append AppendLine UnionWith ExceptWith IntersectWith append extend squeeze_ unsqueeze_ "
    "transpose_";
constexpr std::string_view namesThatOnlyRead =
    "size numel dim GetLength GetUpperBound GetTensorDimension this ContainsKey Contains Range";

const Type& innermostItem(const Type& type) {
    return type.arguments.size() == 1 ? innermostItem(type.arguments[0]) : type;
}

// A tuple's is that of each part, with spaces between them.
std::string kindOf(const Type& type) {
    std::vector<std::string> parts;
    for (const Type& part : type.arguments) {
        parts.push_back(part.name);
    }
    return type == "()" ? joined(parts, " ") : type.name;
}

// How tightly a pattern's Python binds: anything with a space outside its brackets is taken to be loose.
Precedence precedenceOf(std::string_view python) {
    int depth = 0;
    for (const char character : python) {
        depth += character == '(' || character == '[' || character == '{'   ? 1
                 : character == ')' || character == ']' || character == '}' ? -1
                                                                            : 0;
        if (character == ' ' && depth == 0) {
            return Precedence::Choice;
        }
    }
    return python.starts_with('-') ? Precedence::Sign : Precedence::Atom;
}

struct RowPlace {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string_view name;
    std::string_view filter;
};

std::vector<RowPlace> placesIn(std::string_view python) {
    std::vector<RowPlace> places;
    for (std::size_t at = python.find('{'); at != std::string_view::npos; at = python.find('{', at + 1)) {
        if (python.substr(at).starts_with("{{")) {
            ++at;
            continue;
        }
        const std::string_view inside = python.substr(at + 1, python.find('}', at) - at - 1);
        const std::size_t colon = std::min(inside.find(':'), inside.size());
        places.push_back(
            {at, at + inside.size() + 2, inside.substr(0, colon), inside.substr(std::min(colon + 1, inside.size()))});
    }
    return places;
}

bool names(const RowPlace& place, std::string_view name) {
    return place.name.substr(place.name.starts_with('*') ? 1 : 0) == name;
}

// Whether the place uses the value, and not only its type.
bool takesValue(const RowPlace& place) {
    return !isOneOf(place.filter, "kind dtype tf rank default class runtime");
}

} // namespace

Code Translator::filtered(const Code& value, std::string_view filter, const Code* receiver) {
    if (filter == "text" || filter == "printed") {
        return textOf(value, "", filter == "printed");
    }
    if (filter == "listed") {
        return value.isListed ? value : filtered(value, "list", nullptr);
    }
    if (filter == "list" || filter == "items") {
        const Code items = sequence(value);
        const std::string all = items.inlined.empty() ? "list(" + items.text + ")" : "[" + items.inlined + "]";
        return filter == "list" ? Code{all} : items.inlined.empty() ? items : Code{"(" + items.inlined + ")"};
    }
    if (filter == "mapped" || filter == "kept") { // `value` is a function of the receiver's items
        const Code items = filtered(*receiver, "items", nullptr);
        const std::string& each = value.inlinedParameter;
        if (value.inlined.empty() || each.empty()) {
            return called(filter == "mapped" ? "map" : "filter", {value, items}, {});
        }
        const std::string source = " for " + each + " in " + items.at(Precedence::Or);
        const bool isLoose = value.inlined.find(" else ") != std::string::npos;
        const std::string inside = filter == "mapped"
                                       ? value.inlined + source
                                       : each + source + " if " + (isLoose ? "(" + value.inlined + ")" : value.inlined);
        Code code{"(" + inside + ")"};
        code.inlined = inside;
        return code;
    }
    if (filter == "dtype" || filter == "tf") {
        static const std::map<std::string, std::string, std::less<>> dtypes{
            {"float", "float32"}, {"double", "float64"}, {"int", "int32"},  {"long", "int64"},
            {"short", "int16"},   {"sbyte", "int8"},     {"byte", "uint8"}, {"bool", "bool"}};
        const Type& item = innermostItem(value.type);
        if (!dtypes.contains(item.name) && item != "dynamic") {
            throw refusal(Text("A tensor of {}", item.name));
        }
        return {item == "dynamic" ? "None" : (filter == "tf" ? "tf." : "torch.") + dtypes.at(item.name)};
    }
    if (filter == "class") {
        const ClassSymbol* symbol = findClass(value.type.name);
        return symbol ? Code{symbol->python} : throw refusal(Text("The type {}", spelled(value.type)));
    }
    if (const Type& item = innermostItem(value.type); filter == "kind" && defaults_.contains(item.name)) {
        return called("cs.kind_with_default", {defaultOf(item)}, {"string"});
    }
    return filter == "texts"     ? textsOf(value)
           : filter == "index"   ? nonNegative(value)
           : filter == "kind"    ? Code{stringLiteral(kindOf(innermostItem(value.type)))}
           : filter == "rank"    ? Code{std::to_string(value.type.rank)}
           : filter == "default" ? defaultOf(value.type)
           : filter == "runtime" ? Code{stringLiteral(runtimeName(value.type))}
           : filter == "exact" && value.exact && !isInteger(value.type) ? *value.exact
                                                                        : value;
}

// What a parameter stands for in Python: its argument, all those of `params`, or its default.
Code Translator::argumentOf(const Choice& choice, std::size_t index, std::span<const Argument> arguments,
                            bool isSpread) {
    const Parameter& parameter = choice.member.parameters[index];
    const std::vector<std::size_t>& given = choice.given[index];
    if ((parameter.modifiers & Params) != 0 && choice.isExpanded) {
        std::vector<std::string> values;
        for (const std::size_t each : given) {
            values.push_back(arguments[each].code.text);
        }
        return {isSpread ? joined(values, ", ") : "[" + joined(values, ", ") + "]",
                substituted(parameter.type, choice.member.bindings)};
    }
    if (!given.empty()) {
        const Code& value = arguments[given[0]].code;
        return isSpread ? Code{"*" + value.atom()} : value;
    }
    const std::string& text = parameter.row->defaultText;
    if (const std::size_t dot = text.find('.'); dot != std::string::npos && text[0] >= 'A' && text[0] <= 'Z') {
        return read(membersOf({text.substr(0, dot)}, text.substr(dot + 1), true).at(0), nullptr);
    }
    return {text == "null" ? "None" : text == "true" ? "True" : text == "false" ? "False" : text, parameter.type};
}

std::string Translator::otherArguments(const Choice& choice, std::span<const Argument> arguments) {
    const std::vector<RowPlace> places = placesIn(choice.member.python);
    std::vector<std::string> list;
    for (std::size_t index = 0; index < choice.given.size(); ++index) {
        const Parameter& parameter = choice.member.parameters[index];
        const bool isParams = (parameter.modifiers & Params) != 0;
        if (std::ranges::any_of(
                places, [&](const RowPlace& place) { return names(place, parameter.name) && takesValue(place); }) ||
            (parameter.modifiers & Out) != 0 || (choice.given[index].empty() && !parameter.row->passesDefault)) {
            continue;
        }
        const bool isSpread =
            isParams && !parameter.row->isKeyword && (choice.isExpanded || parameter.type.arguments[0] != "long");
        const std::string value = argumentOf(choice, index, arguments, isSpread).text;
        if (!parameter.isOptional || unmarked(value) != "None") {
            list.push_back((parameter.row->isKeyword ? parameter.python + "=" : "") + value);
        }
    }
    return joined(list, ", ");
}

// C# works out each argument once, in the order in which they are written. Where the Python would not, they are stored.
void Translator::keepOrder(const Choice& choice, Code& receiver, std::vector<Argument>& arguments) {
    const Member& member = choice.member;
    const std::vector<RowPlace> places = placesIn(member.python);
    std::vector<Code*> written{&receiver};
    for (Argument& argument : arguments) {
        written.push_back(&argument.code);
    }
    std::vector<std::size_t> uses(member.result == "chain" && unused_ != current_ ? 1 : 0, 0);
    for (const RowPlace& place : places) {
        if ((place.name == "this" && takesValue(place)) || isOneOf(place.filter, "mapped kept")) {
            uses.push_back(0);
        }
        for (std::size_t index = 0; index < choice.given.size() && takesValue(place); ++index) {
            const auto isPlaced = [&](const RowPlace& other) {
                return names(other, member.parameters[index].name) && takesValue(other);
            };
            if (isPlaced(place) || (place.name == "..." && std::ranges::none_of(places, isPlaced))) {
                std::ranges::transform(choice.given[index], std::back_inserter(uses),
                                       [](std::size_t each) { return each + 1; });
            }
        }
    }
    constexpr std::size_t longestRepeated = 200;
    const auto isMovable = [&](std::size_t each) {
        return written[each]->effect < Effect::Acts && written[each]->text.size() < longestRepeated;
    };
    std::erase_if(uses, isMovable);
    std::vector<std::size_t> expected;
    for (std::size_t each = 0; each < written.size(); ++each) {
        if (!isMovable(each)) {
            expected.push_back(each);
        }
    }
    for (const std::size_t each : uses == expected ? std::vector<std::size_t>() : expected) {
        *written[each] = stored(*written[each]);
    }
}

Code Translator::expand(const Choice& choice, const Code* given, std::vector<Argument>& arguments) {
    const Member& member = choice.member;
    const std::string_view python = member.python;
    const std::string& owner = member.row->owner;
    Code receiver = given && !member.isStatic ? *given : Code();
    receiver = owner == "IEnumerable" && !member.isStatic ? sequence(receiver) : receiver;
    keepOrder(choice, receiver, arguments);
    const auto fill = [&](std::string_view pattern) {
        std::string text;
        std::size_t done = 0;
        const auto addWords = [&](std::size_t end) {
            text += replacedAll(replacedAll(pattern.substr(done, end - done), "{{", "{"), "}}", "}");
        };
        for (const RowPlace& place : placesIn(pattern)) {
            addWords(place.begin);
            done = place.end;
            const auto parameter =
                std::ranges::find_if(member.parameters, [&](const Parameter& each) { return names(place, each.name); });
            const auto bound = member.bindings.find(place.name);
            Code value = place.name == "..."    ? Code{otherArguments(choice, arguments)}
                         : place.name == "this" ? receiver
                         : parameter != member.parameters.end()
                             ? argumentOf(choice, static_cast<std::size_t>(parameter - member.parameters.begin()),
                                          arguments, place.name[0] == '*')
                         : bound != member.bindings.end() ? Code{"", bound->second}
                                                          : Code{valuePlace};
            value = filtered(value, place.filter, &receiver);
            if (value.text.empty() && text.ends_with(", ")) {
                text.resize(text.size() - 2);
            }
            const bool isOpened = text.ends_with('(') || text.ends_with('[') || text.ends_with(", ") ||
                                  text.ends_with('=') || text.ends_with(" = ");
            const bool isClosed =
                done == pattern.size() || std::string_view("),]").find(pattern[done]) != std::string_view::npos;
            const bool isOnlyArgument =
                text.ends_with('(') && pattern.substr(done).starts_with(')') && isOneOf(place.filter, "mapped kept");
            text += isOnlyArgument && !value.inlined.empty() ? value.inlined
                    : isOpened && isClosed                   ? value.text
                                                             : value.atom();
        }
        addWords(pattern.size());
        return text;
    };
    Code code{fill(python), member.result == "self" ? receiver.type : substituted(member.result, member.bindings),
              precedenceOf(python)};
    describe(code, choice, receiver, arguments);
    if (member.name == "this" || !member.isCall) {
        const std::vector<Member> setters = membersOf({owner}, "set_" + member.name, member.isStatic);
        const bool isAttribute =
            member.name != "this" && python == "{this}." + member.name && !isOneOf(owner, "Tensor Device");
        code.setter = !setters.empty() ? fill(setters[0].python) : isAttribute ? code.text + " = " + valuePlace : "";
        code.mayResize = owner == "Dictionary";
    }
    if (member.result == "chain") {
        if (unused_ == current_) {
            return {code.text, {"void"}, code.precedence, Effect::Acts};
        }
        emit(code.text);
        return receiver;
    }
    // A mode of autograd begins as it is made, and not only in a `using`.
    return code.type == "GradMode" && resource_ != current_ ? called("cs.Entered", {code}, {"IDisposable"}) : code;
}

// Adds what the table does not say: the effect, the bounds, and a comprehension for Select and Where.
void Translator::describe(Code& code, const Choice& choice, const Code& receiver, std::span<const Argument> arguments) {
    const Member& member = choice.member;
    const std::string& name = member.name;
    const std::string& owner = member.row->owner;
    const bool isFixed = isOneOf(owner, "Math MathF ArrayOf GridOf string") &&
                         isOneOf(name, "Length GetLength Min Max Abs Sqrt Floor Ceiling");
    const bool isConstant = member.isStatic && !member.isCall &&
                            (isNumeric(code.type) || isEnum(code.type) || name == "Colon") &&
                            !member.python.ends_with(')');
    code.effect = isFixed || isConstant                                ? Effect::Constant
                  : !member.isCall || isOneOf(name, namesThatOnlyRead) ? Effect::Reads
                                                                       : Effect::Acts;
    for (const Argument& argument : arguments) {
        code.effect = std::max(code.effect, argument.code.effect);
    }
    code.effect = std::max(code.effect, receiver.effect);
    if (isOneOf(name, namesThatResize) ||
        std::ranges::any_of(arguments, [](const Argument& argument) { return isDelegate(argument.code.type); })) {
        noteChange();
    }
    if (isOneOf(name, "Length Count GetLength NumDims") && isInteger(code.type)) {
        code.bounds = ofLengths;
    } else if (isOneOf(name, "shape size numel dim ndim")) {
        code.bounds = ofSizes;
    } else if (name == "Next" && code.type == "int") {
        code.bounds = {arguments.size() == 2 ? boundsOf(arguments[0].code).low : 0,
                       arguments.empty() ? 0x1p31 : boundsOf(arguments.back().code).high};
    } else if (name == "Range" && arguments.size() == 2) {
        code.bounds = {boundsOf(arguments[0].code).low,
                       std::min(boundsOf(arguments[0].code).high + boundsOf(arguments[1].code).high - 1, 0x1p31 - 2)};
    } else if (name == "PI" || name == "E") {
        code.bounds = {2, 4};
    }
    learned.hasHugeNumber = learned.hasHugeNumber || (owner == "long" && isOneOf(name, "MaxValue MinValue"));
    learned.hasNullText =
        learned.hasNullText ||
        (code.type == "string" && (code.type.isNullable || name.ends_with("OrDefault") || name == "Find"));
    if (owner == "IEnumerable" && isOneOf(name, "Select Where") && !arguments[0].code.inlinedParameter.empty()) {
        code.inlined = filtered(arguments[0].code, name == "Select" ? "mapped" : "kept", &receiver).inlined;
    }
    const bool isCapitalised =
        name.size() > 2 && name[0] >= 'A' && name[0] <= 'Z' && name[1] >= 'a' && !owner.starts_with("torch");
    result_.usesOwnNames = result_.usesOwnNames || isCapitalised || name.starts_with("print") ||
                           isOneOf(name, "from_array call str to_type npstr cstr jlstr CPU CUDA");
}

} // namespace td::csharp
