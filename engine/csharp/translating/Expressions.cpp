#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include "engine/base/Stop.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace td::csharp {
namespace {

constexpr std::size_t mostPartsOfType = 200;
constexpr std::size_t mostBytesOfExpression = 20'000'000;

std::size_t partsOf(const Type& type) {
    std::size_t count = 1;
    for (const Type& argument : type.arguments) {
        count += partsOf(argument);
    }
    return count;
}

} // namespace

bool needsType(const Node& node) {
    return node.kind == Kind::Lambda || node.kind == Kind::Collection ||
           (node.kind == Kind::New && node.type == "var") || (node.kind == Kind::Default && node.type.name.empty());
}

Code realLiteral(double value, const Type& type) {
    const auto digits = [](auto number) {
        const std::string text = fmt::format("{}", number);
        return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
    };
    const double rounded = type == "float" ? static_cast<float>(value) : value;
    Code code{type == "float" ? digits(static_cast<float>(value)) : digits(value),
              type,
              std::signbit(value) ? Precedence::Sign : Precedence::Atom,
              Effect::Constant,
              {rounded, rounded},
              true};
    if (code.text != digits(rounded)) {
        code.exact = std::make_shared<Code>(code);
        code.text = "cs.float32(" + code.text + ")";
        code.precedence = Precedence::Atom;
    }
    return code;
}

Code Translator::pathOrValue(const Node& node, const Type* wanted) {
    throwIfStopped();
    const Meanwhile here(place_, node.span.end > 0 ? node.span : place_);
    const Meanwhile inside(current_, &node);
    const Effect outer = std::exchange(effect_, Effect::Constant);
    Code code = dispatch(node, wanted);
    code.effect = std::max(code.effect, effect_);
    effect_ = std::max(outer, code.effect);
    if (partsOf(code.type) > mostPartsOfType || code.text.size() > mostBytesOfExpression) {
        throw mistake("SyntaxError", Text("this C# is too large to translate."));
    }
    if (code.type != "static" && node.kind != Kind::Group) {
        code.text = marked(code.text, node.span);
    }
    return code;
}

Code Translator::expression(const Node& node, const Type* wanted) {
    Code code = pathOrValue(node, wanted);
    const Meanwhile here(place_, node.span.end > 0 ? node.span : place_);
    if (code.type == "static") {
        throw mistake("TypeError", Text("{} is a type or a namespace, not a value.", node.text));
    }
    return code.type == "method" ? methodGroup(node, wanted ? *wanted : Type{"var"}) : code;
}

Code Translator::valueAs(const Node& node, const Type& type) {
    Code code = expression(node, &type);
    const Meanwhile here(place_, node.span.end > 0 ? node.span : place_);
    return converted(std::move(code), type);
}

Code Translator::dispatch(const Node& node, const Type* wanted) {
    const bool isGuided = wanted && !isOneOf(wanted->name, "var any dynamic object");
    switch (node.kind) {
    case Kind::Number: return number(node);
    case Kind::String: return {stringLiteral(node.text), {"string"}, Precedence::Atom, Effect::Constant, {}, true};
    case Kind::Character: return {stringLiteral(node.text), {"char"}, Precedence::Atom, Effect::Constant, {}, true};
    case Kind::Interpolated: return interpolated(node);
    case Kind::Name: return name(node, wanted && isDelegate(*wanted));
    case Kind::Member: return member(node);
    case Kind::Call: return call(node);
    case Kind::Index: return index(node);
    case Kind::NullGuard: return nullGuard(node);
    case Kind::Receiver: return receivers_.back();
    case Kind::Group: return expression(node[0], wanted);
    case Kind::Unary:
    case Kind::Postfix: return unary(node);
    case Kind::Binary: return binary(node, wanted);
    case Kind::Assign: return assignment(node, unused_ != &node);
    case Kind::Choice: return choice(node, wanted);
    case Kind::Cast: {
        const Type type = resolved(node.type);
        return cast(expression(node[0], isNumeric(type) && !needsType(node[0]) ? nullptr : &type), type);
    }
    case Kind::As: {
        const Code value = simple(expression(node[0]));
        Type type = resolved(node.type);
        type.isNullable = true;
        return {value.text + " if " + isInstance(value, type).text + " else None", type, Precedence::Choice};
    }
    case Kind::Is: {
        const Code value = expression(node[0]);
        const bool isUsedOnce =
            node[1].kind == Kind::Name || (node[1].kind == Kind::Unary && node[1][0].kind == Kind::Name);
        return matches(isUsedOnce ? value : simple(value), node[1]);
    }
    case Kind::Match: return match(node, isGuided ? wanted : nullptr);
    case Kind::Range: {
        const auto end = [&](const Node& part) { return part ? position(part, true) : Code{"None"}; };
        return called("slice", {end(node[0]), end(node[1])}, {"TensorIndex"});
    }
    case Kind::Lambda: return lambda(node, wanted ? *wanted : Type{"var"});
    case Kind::New: return creation(node, isGuided ? wanted : nullptr);
    case Kind::NewArray: return array(node);
    case Kind::Anonymous:
    case Kind::Tuple: return tuple(node, wanted);
    case Kind::Braces:
    case Kind::Collection: return collection(node, isGuided ? *wanted : Type{"var"});
    case Kind::Default:
        if (node.text == "typeof") {
            return {stringLiteral(runtimeName(resolved(node.type))), {"Type"}};
        }
        return defaultOf(!node.type.name.empty() ? resolved(node.type) : wanted ? *wanted : Type{"object"});
    case Kind::Throw: emit("raise " + expression(node[0]).text); return {"None", {"never"}};
    default:
        throw mistake("SyntaxError", Text("C# does not expect {} here.", shortened(source_.map.textOf(place_), 30)));
    }
}

// In a form that can be worked out more than once.
Code Translator::simple(Code code) {
    return isPlainName(code.text) ? code : stored(std::move(code));
}

Code Translator::number(const Node& node) {
    const std::string& text = node.text;
    const int base = text.starts_with("0x") ? 16 : text.starts_with("0b") ? 2 : 10;
    const std::size_t length = text.find_last_not_of(base == 10 ? "ulfdm" : "ul") + 1;
    const std::string suffix = text.substr(length);
    const char* end = text.data() + length;
    if (suffix == "m") {
        throw refusal(Text("The type {}", "decimal")).withHint("Use double.");
    }
    if (base == 10 &&
        (suffix == "f" || suffix == "d" || (suffix.empty() && text.find_first_of(".e") != std::string::npos))) {
        double value = 0;
        const auto read = std::from_chars(text.data(), end, value);
        if (read.ptr == end && read.ec == std::errc() && (suffix != "f" || value < 0x1.ffffffp127)) {
            return realLiteral(value, {suffix == "f" ? "float" : "double"});
        }
    } else if (std::uint64_t value = 0; suffix.empty() || isOneOf(suffix, "u l ul lu")) {
        const auto read = std::from_chars(text.data() + (base == 10 ? 0 : 2), end, value, base);
        if (read.ptr == end && read.ec == std::errc()) {
            if (suffix.size() == 2 || value >> 63U != 0 || (suffix == "u" && value >> 32U != 0)) {
                throw refusal(Text("The type {}", "ulong")).withHint("Use long.");
            }
            const char* type = suffix == "l" || value >> 32U != 0   ? "long"
                               : suffix == "u" || value >> 31U != 0 ? "uint"
                                                                    : "int";
            const auto real = static_cast<double>(value);
            learned.hasHugeNumber = learned.hasHugeNumber || real > 0x1p53;
            return {base == 10 ? std::to_string(value) : text.substr(0, length),
                    {type},
                    Precedence::Atom,
                    Effect::Constant,
                    {real, real},
                    true};
        }
    }
    throw mistake("SyntaxError", Text("{} is not a number in C#.", shortened(text, 30)));
}

Code Translator::tuple(const Node& node, const Type* wanted) {
    const bool isAnonymous = node.kind == Kind::Anonymous;
    const bool isGuided = wanted && *wanted == "()" && wanted->arguments.size() == node.parts.size();
    Code code{"", {isAnonymous ? "anonymous" : "()"}};
    std::vector<Code> parts;
    for (const Node& part : node.parts) {
        const bool isNamed = isAnonymous && part.kind == Kind::Assign;
        const Node& value = isNamed ? part[1] : part;
        parts.push_back(after(
            parts, [&] { return isGuided ? valueAs(value, wanted->arguments[parts.size()]) : expression(value); }));
        const bool lendsName = part.kind == Kind::Name || part.kind == Kind::Member;
        code.type.labels.push_back(isNamed ? part[0].text
                                   : part.label.empty() && lendsName && !isOneOf(part.text, "null true false this")
                                       ? part.text
                                       : part.label);
        code.type.arguments.push_back(parts.back().type);
    }
    for (const Code& part : parts) {
        code.inlined += (code.inlined.empty() ? "" : ", ") + part.text;
    }
    code.text = "(" + std::exchange(code.inlined, "") + (parts.size() == 1 ? ",)" : ")");
    return code;
}

Code Translator::choice(const Node& node, const Type* wanted) {
    return chosen(
        condition(node[0]), [&] { return expression(node[1], wanted); }, [&] { return expression(node[2], wanted); },
        wanted);
}

Code Translator::chosen(const Code& test, const Producer& first, const Producer& second, const Type* wanted) {
    Code values[2];
    Lines before[] = {captured([&] { values[0] = first(); }), captured([&] { values[1] = second(); })};
    const auto fitsOther = [&](int one) { return cost(values[one], values[1 - one].type) >= 0; };
    const Type type = wanted && *wanted != "var" && !fitsOther(0) && !fitsOther(1) ? *wanted : common(values);
    for (int side = 0; side < 2; ++side) {
        Lines converting = captured([&] { values[side] = converted(values[side], type); });
        before[side].insert(before[side].end(), converting.begin(), converting.end());
    }
    const Bounds bounds{std::min(values[0].bounds.low, values[1].bounds.low),
                        std::max(values[0].bounds.high, values[1].bounds.high)};
    if (before[0].empty() && before[1].empty()) {
        return {values[0].at(Precedence::Or) + " if " + test.at(Precedence::Or) + " else " +
                    values[1].at(Precedence::Choice),
                type, Precedence::Choice, std::max({test.effect, values[0].effect, values[1].effect}), bounds};
    }
    Code result{temporary(), type, Precedence::Atom, Effect::Constant, bounds};
    for (int side = 0; side < 2; ++side) {
        emitUnder(side == 0 ? "if " + test.text : "else", [&] {
            append(std::move(before[side]));
            if (values[side].type != "never") {
                emit(result.text + " = " + values[side].text);
            }
        });
    }
    return result;
}

Code Translator::nullGuard(const Node& node) {
    const bool isStatement = unused_ == &node;
    Code owner = simple(expression(node[0]));
    owner.type.isNullable = false;
    const Code exists = infix(owner, "is not", {"None"}, Precedence::Compare, {"bool"});
    const auto rest = [&] {
        receivers_.push_back(owner);
        Code value = isStatement ? (evaluate(node[1]), Code()) : expression(node[1]);
        receivers_.pop_back();
        value.type.isNullable = true;
        return value;
    };
    if (isStatement) {
        emitUnder("if " + exists.text, [&] { rest(); });
        return {"", {"void"}};
    }
    return chosen(exists, rest, [] { return Code{"None", {"null"}}; }, nullptr);
}

} // namespace td::csharp
