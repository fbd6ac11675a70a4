#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Writer.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>

namespace td::csharp::writing {
namespace {

std::string betweenHoles(std::string_view text) {
    return replacedAll(replacedAll(escaped(text), "{", "{{"), "}", "}}");
}

Phrase interpolated(const std::string& inside) {
    return {"$\"" + inside + '"', {"string"}};
}

// Python's ">8.2f" as C#'s ",8:F2". Nothing for what C# has no form of.
std::optional<std::string> formatFor(std::string_view spec, bool isText) {
    const auto take = [&](std::string_view letters, std::size_t most = SIZE_MAX) {
        const std::string taken(spec.substr(0, std::min(most, spec.find_first_not_of(letters))));
        spec.remove_prefix(taken.size());
        return taken;
    };
    const std::string side = take("<>", 1);
    const std::string width = take("0123456789");
    const bool groups = !take(",", 1).empty();
    const std::string places = take(".", 1).empty() ? "" : take("0123456789", 2);
    if (width.starts_with('0')) {
        return spec == "d" && !groups && width.size() > 1 ? std::optional(":D" + width.substr(1)) : std::nullopt;
    }
    const std::string room = width.empty() ? "" : (side == "<" || (side.empty() && isText) ? ",-" : ",") + width;
    const std::string digits = places.empty() ? "6" : places;
    const std::string zeros = digits == "0" ? "0" : "0." + std::string(std::stoul(digits), '0');
    if (spec == "f") {
        return room + (groups ? ":N" : ":F") + digits;
    }
    if (spec == "%" || spec == "e") {
        return groups ? std::nullopt : std::optional(room + ":" + zeros + (spec == "%" ? "%" : "e+00"));
    }
    return places.empty() && (spec.empty() || spec == "d" || spec == "s") ? std::optional(room + (groups ? ":N0" : ""))
                                                                          : std::nullopt;
}

} // namespace

// What stands for the value inside an interpolated string.
std::string Writer::hole(const Phrase& given, std::string_view spec) const {
    const ValueType& type = given.type;
    if (spec.empty() && given.text && given.code.starts_with('"')) {
        return betweenHoles(*given.text);
    }
    const bool groupsFraction = !type.isWhole() && spec.ends_with(','); // N0 would round it
    const auto format = groupsFraction ? std::nullopt : formatFor(spec, type.name == "string");
    if (!format || given.code.empty() || (!spec.empty() && type.isCollection())) {
        format ? refuseCode(*statement_) : refuse(Text("the format {}", spec));
    }
    const auto braced = [&](const Phrase& shown) {
        std::vector<std::string> lines;
        for (const std::string_view each : splitAt(shown.code, "\n")) {
            lines.emplace_back(trimmed(each));
        }
        return "{" + Phrase{joined(lines, " "), {}, shown.grip}.within(Grip::Or) + *format + "}";
    };
    if (type.isTensor()) {
        return braced(spec.empty() ? given.then(".npstr()", {}) : numberIn(given));
    }
    if (type.isCollection() &&
        (type.items[0].isTensor() || (!type.items[0].isCollection() && type.items[0].items.empty()))) {
        std::string items = given.code;
        items.resize(items.size() - (items.ends_with(".ToArray()") ? std::string_view(".ToArray()").size() : 0));
        const std::string each = type.items[0].isTensor() ? ".Select(each => each.npstr())" : "";
        return "[" + braced({"string.Join(\", \", " + items + each + ")", {}}) + "]";
    }
    if (!type.isNumber() && !script::isAmong(type.name, "string char bool ScalarType Device")) {
        refuse(Text("printing {}", shortened(given.code, 60)));
    }
    return braced(given);
}

Phrase Writer::formatted(const script::FormattedText& node) {
    std::string inside;
    for (const script::FormattedText::Piece& piece : node.pieces) {
        inside += betweenHoles(piece.text);
        const auto* spec = nodeAs<script::FormattedText>(piece.spec);
        if (piece.conversion != 0 || (spec && spec->pieces.size() > 1)) {
            refuseCode(node);
        }
        if (piece.value) {
            inside += hole(phrase(*piece.value), spec ? spec->pieces[0].text : "");
        }
    }
    return interpolated(inside);
}

Phrase Writer::asJson(const script::DictDisplay& node) {
    std::vector<std::string> members;
    for (const script::DictDisplay::Entry& entry : node.entries) {
        const Phrase key = entry.key ? value(*entry.key) : Phrase();
        const Phrase number = value(*entry.value);
        const auto* choice = nodeAs<script::Conditional>(entry.key);
        const auto isPlain = [](const Phrase& words) { return words.text && escaped(*words.text) == *words.text; };
        if (!(isPlain(key) || (choice && isPlain(value(*choice->whenTrue)) && isPlain(value(*choice->whenFalse)))) ||
            !number.type.isNumber()) {
            refuseCode(node);
        }
        members.push_back(
            betweenHoles("\"") + hole(key) + betweenHoles("\": ") +
            hole(number.type.name == "float" ? Phrase{"(double)" + number.within(Grip::Sign), {"double"}} : number));
    }
    return interpolated("{{" + joined(members, ", ") + "}}");
}

Phrase Writer::print(const script::CallExpression& node) {
    node.keywords.empty() ? void() : refuseCode(node);
    Arguments arguments = argumentsOf(node);
    std::vector<std::string> pieces;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        Phrase& given = arguments[index].value;
        given = given.type.isNumPy && given.type.rank == 1 && !given.type.dtype.empty() ? listOf(given) : given;
        if (arguments.size() == 1 && given.type.isTensor()) {
            return given.then(".print()", {"void"});
        }
        const bool isInterpolated = nodeAs<script::FormattedText>(node.arguments[index]);
        pieces.push_back(isInterpolated ? given.code.substr(2, given.code.size() - 3) : hole(given));
    }
    const bool standsAlone = arguments.size() == 1 && !arguments[0].value.type.isCollection();
    const std::string text = arguments.empty() ? ""
                             : standsAlone     ? arguments[0].value.code
                                               : interpolated(joined(pieces, " ")).code;
    constexpr std::size_t roomBefore = 20;
    return {listed("Console.WriteLine(", {text}, ")",
                   text.size() + roomBefore > options_.width && text.size() < options_.width + roomBefore),
            {"void"}};
}

} // namespace td::csharp::writing
