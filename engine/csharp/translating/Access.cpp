#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

// Names, members and indices.
namespace td::csharp {
namespace {

Code placeCalled(std::string key) {
    return {std::move(key), {"static"}};
}

std::optional<std::size_t> tuplePart(const Type& type, const std::string& name) {
    for (std::size_t index = 0; index < type.arguments.size() && (type == "()" || type == "anonymous"); ++index) {
        if ((index < type.labels.size() && type.labels[index] == name) || name == fmt::format("Item{}", index + 1)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace

Error Translator::missingMember(const Type& type, const std::string& name) {
    const std::string shown = (type.isArray() || !type.arguments.empty() ? spelled(type) : type.name) + "." + name;
    std::string other = name; // with the other case of its first letter
    other[0] = static_cast<char>(other[0] ^ ('a' - 'A'));
    const bool isMiscased = !membersOf(type, other, false).empty() || !membersOf(type, other, true).empty();
    if (findClass(type.name) || isMiscased) {
        return mistake("AttributeError", Text("{} has no member called {}.", spelled(type), name))
            .withHint(isMiscased ? Text("Did you mean {}?", other) : Text());
    }
    return refusal(Text("C#'s {}", type.name.empty() ? name : shown));
}

// A form's members are global names, and so are those of a handler that was pasted without its class.
const Node& Translator::withoutThis(const Node& node) {
    if (node.kind != Kind::Member || !node[0].isName("this") || (class_ && !class_->isForm)) {
        return node;
    }
    Node& plain = earlier_.made[&node[0]];
    return plain ? plain : plain = {Kind::Name, node.span, node.text, {}, {}, node.typeArguments};
}

Code Translator::name(const Node& node, bool wantsMethod) {
    const std::string& name = node.text;
    if (isOneOf(name, "true false null") && source_.map.textOf(node.span) != "@" + name) {
        result_.usesOwnNames = true;
        return {name == "null"   ? "None"
                : name == "true" ? "True"
                                 : "False",
                {name == "null" ? "null" : "bool"},
                Precedence::Atom,
                Effect::Constant,
                {},
                true};
    }
    if (isOneOf(name, "bool byte double float int long short") && !source_.map.textOf(node.span).starts_with('@')) {
        result_.usesOwnNames = true;
        return placeCalled(name); // and not torch's dtype
    }
    const bool hasSelf = class_ && method_ && !method_->isStatic;
    if (hasSelf && name == "base") {
        return {"super()", class_->bases.empty() ? Type{"object"} : class_->bases[0]};
    }
    const Code self{"self", class_ ? Type{class_->declaration->text, class_->declaration->typeArguments} : Type()};
    if (hasSelf && name == "this") {
        return self;
    }
    if (const Variable* variable = findVariable(name)) {
        return use(*variable);
    }
    for (const bool isStatic : {false, true}) {
        if (const auto found =
                class_ && (isStatic || hasSelf) ? membersOf(self.type, name, isStatic) : std::vector<Member>();
            !found.empty()) {
            return found[0].isCall ? Code{"", {"method"}} : read(found[0], &self);
        }
    }
    if (!findFunctions(name).empty()) {
        return {"", {"method"}};
    }
    const std::vector<Member> imported = importedMembers(name, false);
    if (!aliases_.contains(name) && (imported.empty() || !imported[0].owner)) {
        if (const Variable* variable = findEarlierVariable(name)) {
            return use(*variable);
        }
    }
    if (!imported.empty()) {
        return read(imported[0], nullptr);
    }
    if (const std::optional<std::string> place = findPlace("", name)) {
        result_.usesOwnNames = result_.usesOwnNames || name == "string" || (name[0] >= 'A' && name[0] <= 'Z');
        return placeCalled(*place);
    }
    // A missing `device` or `t` is a mistake, although torch has functions of those names.
    if (const std::vector<Member> methods = importedMembers(name, true);
        !methods.empty() && (wantsMethod || !methods[0].row || !methods[0].row->owner.starts_with("torch"))) {
        return {"", {"method"}};
    }
    if (isOneOf(name, "decimal ulong")) {
        throw refusal(Text("The type {}", name));
    }
    Error error = mistake("NameError", Text("the name {} does not exist here.", name));
    if (isOneOf(name, "True False None")) {
        error.hint = Text("Did you mean {}?", name == "None" ? "null" : name == "True" ? "true" : "false");
    } else if (name[0] >= 'A' && name[0] <= 'Z') {
        error.hint = Text("If it is a class of .NET or of a package, TensorDesk does not have it.");
    }
    throw error;
}

Code Translator::read(const Member& member, const Code* receiver) {
    if (member.row) {
        std::vector<Argument> none;
        return expand({member}, receiver, none);
    }
    const std::string owner = !member.isStatic          ? receiver->atom() + "."
                              : member.owner->isProgram ? ""
                                                        : member.owner->python + ".";
    Code code{owner + member.python, substituted(member.result, member.bindings)};
    code.isLiteral = member.isConstant;
    code.bounds = member.isStatic ? writeStaticValue(*member.owner, member.declaration) : Bounds();
    code.setter = code.text + " = " + valuePlace;
    if (!isStored(member)) {
        code.text += member.isStatic ? "()" : "";
        noteChange();
    }
    code.effect = member.isConstant ? Effect::Constant : Effect::Reads;
    if (member.owner->isEarlier && code.type == "string") {
        learned.hasNullText = true;
    }
    return code;
}

Code Translator::member(const Node& node, Effect pinned) {
    if (const Node& plain = withoutThis(node); &plain != &node) {
        return name(plain);
    }
    if (hasTextBox(node)) {
        throw refusal(Text("Reading a text box"))
            .withHint("Put its value in the code. What is written to one is printed.");
    }
    Code owner = pathOrValue(node[0]);
    const bool isStatic = owner.type == "static";
    const Type type = isStatic ? Type{owner.text} : owner.type;
    owner = storedIf(owner, pinned);
    if (const std::optional<std::size_t> part = tuplePart(type, node.text)) {
        return {fmt::format("{}[{}]", owner.atom(), *part), type.arguments[*part]};
    }
    if (type.isNullable && isValueType(type) && isOneOf(node.text, "Value HasValue")) {
        owner.type.isNullable = false;
        return node.text == "Value" ? called("cs.value_of", {owner}, owner.type)
                                    : infix(owner, "is not", {"None"}, Precedence::Compare, {"bool"});
    }
    if (type == "dynamic") {
        const bool isLength = isOneOf(node.text, "Length Count");
        Code code = isLength ? called("len", {owner}, {"int"}) : Code{owner.atom() + "." + memberName(node.text), type};
        code.effect = Effect::Reads;
        code.setter = code.text + " = " + valuePlace;
        return code;
    }
    std::vector<Member> found = membersOf(type, node.text, isStatic);
    if (found.empty() && isEnum(type)) { // a property that is named after its type
        found = membersOf(type, node.text, true);
    }
    if (const auto plain = std::ranges::find(found, false, &Member::isCall); plain != found.end()) {
        return read(*plain, &owner);
    }
    if (const auto place = isStatic && found.empty() ? findPlace(owner.text, node.text) : std::nullopt) {
        return placeCalled(*place);
    }
    if (!found.empty() || (!isStatic && !membersOf({"object"}, node.text, false).empty())) {
        return {"", {"method"}};
    }
    throw missingMember(type, node.text);
}

// An index that overflows is out of range whether or not it wraps.
Code Translator::nonNegative(const Code& position) {
    const Code& exact = position.exact && isInteger(position.type) ? *position.exact : position;
    return boundsOf(exact).low >= 0 ? exact : called("cs.index", {exact}, exact.type);
}

// In Python's terms: negative if it counts from the end.
Code Translator::position(const Node& node, bool isEnd) {
    if (node.kind != Kind::Unary || node.text != "^") {
        return valueAs(node, {"long"});
    }
    const Code count = valueAs(node[0], {"long"});
    Code back{"-" + count.at(Precedence::Sign), {"long"}, Precedence::Sign, count.effect};
    return isEnd && count.bounds.low < 1 ? infix(back, "or", {"None"}, Precedence::Or, back.type) : back;
}

Code Translator::tensorIndex(const Node& node) {
    if (node.kind == Kind::Range) {
        const std::string start = node[0] ? position(node[0], false).at(Precedence::Or) : "";
        return {start + ":" + (node[1] ? position(node[1], true).at(Precedence::Or) : ""), {"TensorIndex"}};
    }
    Code code = node.kind == Kind::Unary && node.text == "^" ? position(node, false) : expression(node);
    if (code.type == "()" && code.type.arguments.size() == 2) {
        code.text = "slice(*" + code.text + ")";
    } else if (code.type.isArray()) {
        code.text = "tuple(" + code.text + ")";
    } else if (unmarked(code.text) == "slice(None)") {
        code.text = ":";
        code.effect = Effect::Constant;
    }
    return code;
}

// C# refuses a position outside the array, where Python would count from the end or cut the range short.
Code Translator::arrayIndex(Code& owner, const Node& node) {
    const auto fromStart = [&](const Node& part) {
        const bool isFromEnd = part.kind == Kind::Unary && part.text == "^";
        const Code number = valueAs(isFromEnd ? part[0] : part, {"long"});
        return isFromEnd ? infix(called("len", {owner}, {"long"}), "-", number, Precedence::Sum, {"long"}) : number;
    };
    const auto isFromEnd = [](const Node& part) { return part.kind == Kind::Unary && part.text == "^"; };
    if (isFromEnd(node) && node[0].kind == Kind::Number && node[0].text != "0") {
        return position(node, false);
    }
    if (isFromEnd(node) || (node.kind == Kind::Range && std::ranges::any_of(node.parts, isFromEnd))) {
        owner = storedIf(owner, Effect::Acts);
    }
    if (node.kind != Kind::Range) {
        return nonNegative(fromStart(node));
    }
    const Code start = node[0] ? fromStart(node[0]) : Code{"0"};
    return {start.text + (node[1] ? ", " + fromStart(node[1]).text : ""), {"Range"}};
}

Code Translator::index(const Node& node, Effect pinned) {
    std::vector<Code> parts{storedIf(expression(node[0]), pinned)};
    const Type type = parts[0].type;
    const std::span<const Node> indices = std::span(node.parts).subspan(1);
    const bool isTensor = type == "dynamic" || asAncestor(type, "Tensor");
    const std::optional<Type> list =
        type == "string" ? Type{"IList", {{"char"}}} : asAncestor(type, type.rank > 1 ? "GridOf" : "IList");
    note(Effect::Reads);
    if (!isTensor && (!list || findClass(type.name))) {
        const std::vector<Member> indexers = membersOf(type, "this", false);
        if (indexers.empty()) {
            throw mistake("TypeError", Text("C# cannot index a value of type {}.", spelled(type)));
        }
        std::vector<Argument> arguments = argumentsOf(indices, parts.data());
        for (Argument& argument : arguments) {
            argument.code = storedIf(argument.code, pinned);
        }
        return invoke(indexers, parts.data(), std::move(arguments));
    }
    if (indices.empty() || (!isTensor && std::ssize(indices) != std::max(type.rank, 1))) {
        throw mistake("TypeError",
                      Text("a {} takes {} in its square brackets.", spelled(type), std::max(type.rank, 1)));
    }
    // A list's error is not an array's. The check takes time, so it is only made where a `catch` could tell.
    const bool isChecked = type == "List" && known_.tellsErrorsApart && indices[0].kind != Kind::Range;
    const bool countsBack = indices[0].kind == Kind::Unary && indices[0].text == "^";
    if (type == "string") {
        parts[0] = called("cs.chars", {parts[0]}, type);
    } else if (isChecked) {
        parts[0] = parts[0].text.size() > 200 ? stored(parts[0]) : storedIf(parts[0], Effect::Acts);
    }
    for (const Node& each : indices) {
        Code next = after(parts, [&] {
            return isTensor    ? tensorIndex(each)
                   : isChecked ? valueAs(countsBack ? each[0] : each, {"long"})
                               : arrayIndex(parts[0], each);
        });
        if (isChecked) {
            next =
                countsBack ? infix(called("len", {parts[0]}, next.type), "-", next, Precedence::Sum, next.type) : next;
            next = called("cs.list_index", {parts[0], next}, next.type);
        }
        parts.push_back(each.kind == Kind::Range ? next : storedIf(next, pinned));
    }
    if (!isTensor && parts.back().type == "Range") {
        return called(type == "IList" ? "cs.Span" : "cs.part", {parts[0], parts.back()}, type);
    }
    Code code{parts[0].atom() + "[", isTensor ? Type{type == "dynamic" ? "dynamic" : "Tensor"} : list->arguments[0]};
    for (std::size_t axis = 1; axis < parts.size(); ++axis) {
        code.text += (axis == 1 ? "" : isTensor ? ", " : "][") + parts[axis].text;
    }
    code.text += "]";
    code.bounds = isTensor ? Bounds() : parts[0].bounds;
    code.setter = type == "string" ? "" : code.text + " = " + valuePlace;
    code.takesNumbers = isTensor;
    return code;
}

} // namespace td::csharp
