#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>
#include <charconv>

// Values as text, and the formats that hold them.
namespace td::csharp {

std::string Translator::runtimeName(const Type& type) {
    static const std::map<std::string, std::string, std::less<>> names{
        {"int", "Int32"},   {"long", "Int64"},    {"float", "Single"}, {"double", "Double"}, {"bool", "Boolean"},
        {"char", "Char"},   {"byte", "Byte"},     {"sbyte", "SByte"},  {"short", "Int16"},   {"ushort", "UInt16"},
        {"uint", "UInt32"}, {"string", "String"}, {"object", "Object"}};
    if (type.isArray()) {
        return runtimeName(type.arguments[0]) + "[" + std::string(static_cast<std::size_t>(type.rank) - 1, ',') + "]";
    }
    std::vector<std::string> arguments;
    for (const Type& argument : type.arguments) {
        arguments.push_back(runtimeName(argument));
    }
    if (!arguments.empty()) {
        return fmt::format("{}{}`{}[{}]", findClass(type.name) ? "" : "System.Collections.Generic.", type.name,
                           arguments.size(), joined(arguments, ","));
    }
    return names.contains(type.name) ? "System." + names.at(type.name)
           : type == "Tensor"        ? "TorchSharp.torch+Tensor"
                                     : type.name;
}

// What cs.text_as needs to print a value whose Python does not show its type, and otherwise "None".
std::string Translator::formOf(const Type& type) {
    if (type.isArray() || isOneOf(type.name, "List Dictionary HashSet Queue Stack")) {
        return stringLiteral(runtimeName(type));
    }
    if (!isOneOf(type.name, "() KeyValuePair anonymous")) {
        return type == "float" ? "\"float\"" : "None";
    }
    std::vector<std::string> places, forms;
    for (const Type& part : type.arguments) {
        const std::size_t index = places.size();
        places.push_back(fmt::format("{}{{{}}}", type == "anonymous" ? type.labels[index] + " = " : "", index));
        forms.push_back(formOf(part));
    }
    if (type == "()" && std::ranges::count(forms, "None") == std::ssize(forms)) {
        return "None";
    }
    const std::string inside = joined(places, ", ");
    const std::string pattern = type == "()"          ? "(" + inside + ")"
                                : type == "anonymous" ? "{{ " + inside + " }}"
                                                      : "[" + inside + "]";
    return "[" + stringLiteral(pattern) + ", " + joined(forms, ", ") + "]";
}

Code Translator::textOf(const Code& value, const std::string& format, bool isPrinted) {
    const Type& type = value.type;
    const Type text{"string"};
    if (type == "void") {
        throw mistake("TypeError", Text("C# cannot convert {} to {}.", "void", "string"));
    }
    if (std::ranges::count(typeParameters_, type.name) > 0) {
        learned.printsItsTypes.insert(generic_ ? generic_ : class_ ? class_->declaration : nullptr);
    }
    const std::string plain = unmarked(value.text);
    const bool mayBeNull = known_.hasNullText || !isGlobalLevel(); // later code may call a method with null
    const bool isSurelyText = (plain.ends_with('"') && value.precedence == Precedence::Atom) ||
                              value.precedence == Precedence::Sum || !mayBeNull;
    if (!type.isNullable && (type == "char" || (type == "string" && isSurelyText))) {
        return {value.text, text, value.precedence, value.effect};
    }
    if (!type.isNullable && (type == "bool" || (isInteger(type) && format.empty()))) {
        return isPrinted ? value : called("str", {value}, text);
    }
    if (type.isArray() || isOneOf(type.name, "List Dictionary HashSet Queue Stack")) {
        storedIf(value, Effect::Acts);
        return {stringLiteral(runtimeName(type)), text};
    }
    if (isOneOf(type.name, "() KeyValuePair anonymous") && !type.isNullable) {
        const Code whole = value.effect == Effect::Acts || value.text.size() > 100 ? stored(value) : value;
        std::vector<Piece> pieces{{type == "()" ? "(" : type == "anonymous" ? "{ " : "["}};
        for (std::size_t index = 0; index < type.arguments.size(); ++index) {
            pieces.push_back({(index == 0 ? "" : ", ") + (type == "anonymous" ? type.labels[index] + " = " : "")});
            pieces.push_back({"", Code{fmt::format("{}[{}]", whole.atom(), index), type.arguments[index],
                                       Precedence::Atom, whole.effect}});
        }
        pieces.push_back({type == "()" ? ")" : type == "anonymous" ? " }" : "]"});
        return joinedPieces(pieces);
    }
    if (const std::vector<Member> own = membersOf(type, "ToString", false);
        !own.empty() && own[0].row && own[0].parameters.empty() && type != "object") {
        if (!format.empty() && isOneOf(type.name, "DateTime TimeSpan")) {
            return invoke(own, &value, {{nullptr, {stringLiteral(format), text}}});
        }
        return invoke({own[0]}, &value, {});
    }
    const char* helper = type == "float"                                             ? "cs.float_text"
                         : type.isNullable || (type != "double" && !isInteger(type)) ? "cs.text"
                         : format.empty()                                            ? "cs.double_text"
                                                                                     : "cs.number_text";
    if (isInteger(type) && !format.empty() &&
        (format[0] == 'X' || format[0] == 'x' || format[0] == 'B' || format[0] == 'b')) {
        return called(
            helper, {called("cs.unsigned", {value, {stringLiteral(type.name)}}, type), {stringLiteral(format)}}, text);
    }
    if (format.empty()) {
        return called(helper, {value}, text);
    }
    return called(helper, {value, {stringLiteral(format)}}, text);
}

Code Translator::textsOf(const Code& values) {
    const Code items = sequence(values);
    const Code all = items.inlined.empty() ? items : Code{"(" + items.inlined + ")"};
    Code text;
    // An item's text is made inside the comprehension, where no statement can be.
    const Lines before = captured([&] { text = textOf({"each", items.type.arguments[0]}); });
    text = before.empty() ? text : Code{"cs.text(each)"};
    if (text.text == "each") {
        return all;
    }
    if (const std::size_t open = text.text.find('('); open != std::string::npos && text.text.substr(open) == "(each)") {
        return called("map", {{text.text.substr(0, open)}, all}, {});
    }
    return {"[" + text.text + " for each in " + all.at(Precedence::Or) + "]"};
}

// An f-string where Python before 3.12 could read one, and otherwise a sum.
Code Translator::joinedPieces(const std::vector<Piece>& given) {
    std::vector<Piece> pieces = given;
    std::vector<Code> texts;
    for (Piece& piece : pieces) {
        texts.push_back(after(texts, [&] {
            return piece.value ? textOf(*piece.value, piece.words, true) : Code{stringLiteral(piece.words), {"string"}};
        }));
        // Python would count an emoji as one.
        if (piece.width != 0 && !isNumeric(piece.value->type) && piece.value->type != "bool") {
            const Effect effect = texts.back().effect;
            texts.back() =
                called("cs.padded", {texts.back(), {std::to_string(std::exchange(piece.width, 0))}}, {"string"});
            texts.back().effect = effect;
        }
    }
    std::string formatted;
    std::vector<std::string> terms;
    Code code{"", {"string"}};
    bool isReadable = true;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Piece& piece = pieces[index];
        Code text = texts[index];
        code.effect = std::max(code.effect, text.effect);
        const Code whole = text.type == "string" ? text : called("str", {text}, {"string"});
        if (!piece.value) {
            formatted += replacedAll(replacedAll(text.text.substr(1, text.text.size() - 2), "{", "{{"), "}", "}}");
        } else {
            const std::string alignment = piece.width == 0
                                              ? ""
                                              : fmt::format("{}:{}{}", text.type == "bool" ? "!s" : "",
                                                            piece.width < 0 ? '<' : '>', std::abs(piece.width));
            isReadable = isReadable && text.text.find_first_of("'\\#{}") == std::string::npos &&
                         text.text.find("lambda") == std::string::npos;
            formatted += "{" + replacedAll(text.at(Precedence::Or), "\"", "'") + alignment + "}";
        }
        if (piece.value || !piece.words.empty()) {
            terms.push_back(piece.width == 0 ? whole.at(Precedence::Sum)
                                             : fmt::format("{}.{}just({})", whole.atom(), piece.width < 0 ? 'l' : 'r',
                                                           std::abs(piece.width)));
        }
    }
    if (terms.size() == 1 || !isReadable) {
        code.text = joined(terms, " + ");
        code.precedence = Precedence::Sum;
    } else {
        code.text = (terms.empty() ? "\"" : "f\"") + formatted + "\"";
    }
    return code;
}

Code Translator::interpolated(const Node& node) {
    std::vector<Code> values;
    std::vector<Piece> pieces;
    for (const Node& part : node.parts) {
        pieces.push_back({part.text});
        values.push_back(part.kind == Kind::Hole ? after(values, [&] { return expression(part[0]); }) : Code());
        if (part.kind == Kind::Hole && part[1]) {
            const Bounds width = valueAs(part[1], {"int"}).bounds;
            if (width.low != width.high || !width.isWithin({-1e6, 1e6})) {
                throw mistake("TypeError", Text("the width in a format must be a constant."));
            }
            pieces.back().width = static_cast<int>(width.low);
        }
    }
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        pieces[index].value = node[index].kind == Kind::Hole ? std::optional(values[index]) : std::nullopt;
    }
    return joinedPieces(pieces);
}

// string.Format. A literal that uses each argument once, in order, is read now, and any other as the program runs.
Code Translator::composite(std::span<const Node> arguments) {
    std::vector<Code> values;
    for (const Node& argument : arguments) {
        values.push_back(after(values, [&] { return expression(argument); }));
    }
    std::vector<Piece> pieces(1);
    std::size_t next = 1;
    const bool isSpread = values.size() == 2 && values[1].type.rank == 1 && !isValueType(values[1].type.arguments[0]);
    bool isPlain = arguments[0].kind == Kind::String && !isSpread;
    const std::string_view format = isPlain ? std::string_view(arguments[0].text) : "";
    for (std::size_t at = 0; isPlain && at < format.size(); ++at) {
        if (format[at] != '{' && format[at] != '}') {
            pieces.back().words += format[at];
        } else if (format.substr(at + 1).starts_with(format[at])) {
            pieces.back().words += format[at++];
        } else {
            const std::size_t end = format.find('}', at);
            const std::string_view inside = format.substr(at + 1, end - at - 1);
            const std::size_t colon = std::min(inside.find(':'), inside.size());
            const std::vector<std::string_view> numbers = splitAt(inside.substr(0, colon), ",");
            isPlain = format[at] == '{' && end != std::string_view::npos && next < values.size() &&
                      numbers.size() <= 2 && numbers[0] == std::to_string(next - 1);
            if (isPlain) {
                Piece piece{std::string(inside.substr(std::min(colon + 1, inside.size()))), values[next++]};
                const std::string_view width = numbers.size() == 2 ? trimmed(numbers[1]) : "0";
                isPlain =
                    width.size() < 7 && std::from_chars(width.data(), width.data() + width.size(), piece.width).ptr ==
                                            width.data() + width.size();
                pieces.insert(pieces.end(), {piece, {}});
                at = end;
            }
        }
    }
    if (isPlain && next == values.size()) {
        return joinedPieces(pieces);
    }
    Code code{"cs.composite(" + converted(values[0], {"string"}).text, {"string"}, Precedence::Atom, Effect::Reads};
    for (const Code& value : std::span(values).subspan(1)) {
        const bool isOwnText = isNumeric(value.type) || isOneOf(value.type.name, "object dynamic string null");
        code.text += ", " + (isSpread    ? "*" + value.atom()
                             : isOwnText ? converted(value, {"object"}).text
                                         : textOf(value).text);
    }
    code.text += ")";
    return code;
}

} // namespace td::csharp
