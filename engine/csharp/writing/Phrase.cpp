#include "engine/csharp/writing/Phrase.h"

#include "engine/base/TextPieces.h"
#include "engine/csharp/NameTable.h"
#include "engine/script/values/text/NumberText.h"
#include "engine/script/values/text/Spelling.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>
#include <cmath>

namespace td::csharp::writing {
namespace {

constexpr std::string_view reservedWords =
    "abstract as await base bool break byte case catch char checked class const continue decimal default delegate do "
    "double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface "
    "internal is lock long namespace new null object operator out override params private protected public readonly "
    "ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong "
    "unchecked unsafe ushort using virtual void volatile while";

// "1.5f", if the number is written out.
std::optional<std::string> floatLiteral(const Phrase& value) {
    if (!value.number || (std::isfinite(*value.number) && std::abs(*value.number) > 3.4e38)) {
        return std::nullopt;
    }
    if (!std::isfinite(*value.number)) {
        return replacedAll(value.code, "double", "float");
    }
    return (value.code.ends_with(".0") ? value.code.substr(0, value.code.size() - 2) : value.code) + "f";
}

std::optional<std::string> asNumber(const Phrase& value, const std::string& wanted, int& cost) {
    const ValueType& type = value.type;
    if (!type.isNumber() || (!type.isWhole() && wanted != "float" && wanted != "double")) {
        return std::nullopt;
    }
    if (wanted == "float" && type.name == "double") {
        ++cost;
        return floatLiteral(value).value_or("(float)" + value.within(Grip::Sign));
    }
    cost += type.isWhole() && (wanted == "float" || wanted == "double") ? 1 : 0;
    const bool narrows = type.name != wanted && wanted != "long" && ValueType{wanted}.isWhole() &&
                         !(wanted == "int" && type.name != "long");
    return narrows && !value.number ? "(" + wanted + ")" + value.within(Grip::Sign) : value.code;
}

std::vector<std::string> inFullLines(const std::vector<std::string>& numbers) {
    constexpr std::size_t lineLength = 80;
    std::vector<std::string> lines;
    for (const std::string& number : numbers) {
        if (lines.empty() || lines.back().size() > lineLength) {
            lines.push_back(number);
        } else {
            lines.back() += ", " + number;
        }
    }
    return lines;
}

std::optional<std::string> asCollection(const Phrase& value, const ValueType& wanted, int& cost) {
    const ValueType& item = wanted.items[0];
    if (value.isDisplay) {
        std::vector<std::string> items;
        for (const Phrase& each : value.items) {
            const auto code = converted(each, item, cost);
            if (!code) {
                return std::nullopt;
            }
            items.push_back(*code);
        }
        const auto isExact = [&](const Phrase& each) { return each.type.spelled() == item.spelled(); };
        const std::string type = (wanted.name == ValueType::list ? wanted : ValueType::arrayOf(item)).spelled();
        if (items.empty()) {
            return wanted.name == ValueType::list ? "new " + type + "()" : "new " + type + " { }";
        }
        const bool isImplied = wanted.name != ValueType::list && std::ranges::all_of(value.items, isExact);
        items = value.spansLines && item.isNumber() ? inFullLines(items) : items;
        const bool breaks = value.spansLines && (!item.isNumber() || items.size() > 1);
        return (isImplied ? "new[]" : "new " + type) + listed(" {", items, "}", breaks);
    }
    if (!value.type.isCollection()) {
        const bool isOneSize = value.type.isWhole() && item.isWhole();
        cost += 3;
        return isOneSize ? asCollection(displayOf({value}, false, false), wanted, cost) : std::nullopt;
    }
    const ValueType& held = value.type.items[0];
    Phrase source = value;
    if (held.isNumber() && item.isNumber() && held.name != item.name && (held.isWhole() || !item.isWhole())) {
        cost += 2;
        source = value.then(".Select(each => (" + item.name + ")each)", {ValueType::sequence});
    } else if (!held.derivesFrom(item.name) && !held.name.empty()) {
        return std::nullopt;
    }
    return wanted.name == ValueType::sequence || wanted.name == source.type.name ? source.code
           : wanted.name == ValueType::array                                     ? source.then(".ToArray()", {}).code
                                                                                 : source.then(".ToList()", {}).code;
}

std::optional<std::string> asTuple(const Phrase& value, const ValueType& wanted, int& cost) {
    if (!value.isDisplay || value.items.size() != wanted.items.size()) {
        return value.type.name == ValueType::tuple && commonType(value.type, wanted) ? std::optional(value.code)
                                                                                     : std::nullopt;
    }
    std::vector<std::string> items;
    for (const Phrase& each : value.items) {
        const auto code = converted(each, wanted.items[items.size()], cost);
        if (!code) {
            return std::nullopt;
        }
        items.push_back(*code);
    }
    return "(" + joined(items, ", ") + ")";
}

std::optional<std::string> asChoice(const std::string& text, const std::string& choices) {
    const auto owner = nameTable().find(choices);
    if (owner != nameTable().end() && owner->second.isEnum) {
        for (const auto& [name, row] : owner->second.rows) {
            if (row.python == '"' + text + '"') {
                return (choices == "Reduction"                                   ? "nn."
                        : choices == "QRMode"                                    ? "torch.linalg."
                        : choices == "FanInOut" || choices == "NonlinearityType" ? "nn.init."
                                                                                 : "") +
                       choices + "." + name;
            }
        }
    }
    return std::nullopt;
}

} // namespace

double largestOf(const Phrase& whole) {
    return whole.number ? std::abs(*whole.number) : std::min(whole.most, whole.type.name == "long" ? 0x1p63 : 0x1p31);
}

Phrase wholeNumber(std::int64_t number) {
    ValueType type{number == static_cast<std::int32_t>(number) ? "int" : "long"};
    type.isNatural = number >= 0;
    return {std::to_string(number),      type, number < 0 ? Grip::Sign : Grip::Whole,
            static_cast<double>(number), {},   number != 0};
}

Phrase realNumber(double number) {
    const std::string code = std::isnan(number)      ? "double.NaN"
                             : std::isfinite(number) ? script::floatRepr(number)
                             : number > 0            ? "double.PositiveInfinity"
                                                     : "double.NegativeInfinity";
    return {code, {"double"}, code[0] == '-' ? Grip::Sign : Grip::Whole, number, {}, number != 0};
}

Phrase truthValue(bool truth) {
    return {.code = truth ? "true" : "false", .type = {"bool"}, .truth = truth};
}

std::string escaped(std::string_view text) {
    std::string code;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        const char32_t letter = script::nextCharacter(text, at);
        if (letter == '"' || letter == '\\') {
            code += {'\\', static_cast<char>(letter)};
        } else if (letter == '\n' || letter == '\t') {
            code += letter == '\n' ? "\\n" : "\\t";
        } else if (letter < ' ' || (letter >= 0x7f && letter < 0xa0) || letter == 0x2028 || letter == 0x2029) {
            code += fmt::format("\\u{:04x}", static_cast<unsigned>(letter));
        } else {
            code += text.substr(start, at - start);
        }
    }
    return code;
}

Phrase quotedText(const std::string& text) {
    return {.code = '"' + escaped(text) + '"', .type = {"string"}, .truth = !text.empty(), .text = text};
}

Phrase placeNamed(const std::string& dotted) {
    return {"", {ValueType::place, {}, {dotted}}};
}

std::string identifier(const std::string& name) {
    return script::isAmong(name, reservedWords) ? "@" + name : name;
}

std::string indentedFurther(std::string_view code) {
    return replacedAll(replacedAll(code, "\n", "\n    "), "\n    \n", "\n\n");
}

std::string listed(const std::string& open, const std::vector<std::string>& items, const std::string& close,
                   bool breaks) {
    const std::string gap = close == "}" ? " " : "";
    return breaks ? open + indentedFurther("\n" + joined(items, ",\n")) + gap + close
                  : open + gap + joined(items, ", ") + gap + close;
}

Phrase displayOf(std::vector<Phrase> items, bool isTuple, bool spansLines) {
    Phrase display{.truth = !items.empty(), .isDisplay = true, .spansLines = spansLines, .items = std::move(items)};
    std::optional<ValueType> shared = ValueType();
    display.type.name = ValueType::tuple;
    for (const Phrase& item : display.items) {
        shared = shared ? commonType(*shared, item.type) : shared;
        if (isTuple) {
            display.type.items.push_back(item.type);
        }
    }
    if (!isTuple || display.items.size() < 2) {
        display.type = ValueType::arrayOf(shared.value_or(ValueType{"?"}));
    }
    display.code = converted(display, display.type).value_or("");
    return display;
}

std::optional<std::string> converted(const Phrase& value, const ValueType& wanted, int& cost) {
    const ValueType& type = value.type;
    if (wanted.isCollection() && type.name != "null") {
        return asCollection(value, wanted, cost);
    }
    if (wanted.name == ValueType::tuple) {
        return asTuple(value, wanted, cost);
    }
    if (value.code.empty() || type.isNumPy != wanted.isNumPy) {
        return std::nullopt;
    }
    if (wanted.isNumber()) {
        return asNumber(value, wanted.name, cost);
    }
    if (wanted.name == "Operand") {
        return type.isTensor() || type.isNumber() || type.name == "bool" ? std::optional(value.code) : std::nullopt;
    }
    if (wanted.name == "Scalar" || wanted.name == "Sizes") {
        const bool fits = wanted.name == "Scalar" ? type.isNumber() || type.name == "bool" : type.isWhole();
        return fits                     ? value.code
               : wanted.name == "Sizes" ? asCollection(value, ValueType::arrayOf({"long"}), cost)
                                        : std::nullopt;
    }
    if (wanted.name == "Tensor" && (type.isNumber() || type.name == "bool")) {
        cost += 5;
        const std::string literal = type.isWhole() && value.number ? value.code + "L"
                                    : wanted.dtype == "float64"    ? value.code
                                                                   : floatLiteral(value).value_or(value.code);
        return "torch.tensor(" + literal + ")";
    }
    if (wanted.name == "Device" && type.name == "string") {
        ++cost;
        return value.code == "\"cpu\""    ? "torch.CPU"
               : value.code == "\"cuda\"" ? "torch.CUDA"
                                          : "torch.device(" + value.code + ")";
    }
    if (type.derivesFrom(wanted.name) || (type.name == "null" && wanted.name != "bool")) {
        return value.code;
    }
    return value.text ? asChoice(*value.text, wanted.name) : std::nullopt;
}

std::optional<std::string> converted(const Phrase& value, const ValueType& wanted) {
    int cost = 0;
    return converted(value, wanted, cost);
}

const Phrase* argumentOf(const Arguments& arguments, std::string_view keyword, std::size_t position) {
    if (position < arguments.size() && arguments[position].keyword.empty()) {
        return &arguments[position].value;
    }
    const auto found = std::ranges::find(arguments, keyword, &Argument::keyword);
    return keyword.empty() || found == arguments.end() ? nullptr : &found->value;
}

} // namespace td::csharp::writing
