#include "engine/csharp/translating/Code.h"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace td::csharp {
namespace {

constexpr char markOpens = '\x01', markEnds = '\x02', markCloses = '\x03';

constexpr std::string_view pythonKeywords =
    "False None True and as assert async await break class continue def del elif else except finally for from global "
    "if import in is lambda nonlocal not or pass raise return try while with yield";
constexpr std::string_view namesInTranslations =
    "cs torch nn F math np tf plt os time self super abs all any bool bytes chr dict enumerate filter float int "
    "isinstance "
    "len list map max min ord print property range reversed round set slice sorted staticmethod str sum tuple zip "
    "Exception IntEnum";

// `name_` is escaped like `name`, so that no two names meet.
bool isReserved(std::string_view name, std::string_view reserved) {
    return isOneOf(name.substr(0, name.find_last_not_of('_') + 1), reserved);
}

} // namespace

std::string marked(const std::string& text, Span span) {
    if (span.begin == span.end || text.empty()) {
        return text;
    }
    return fmt::format("{}{},{}{}{}{}", markOpens, span.begin, span.end, markEnds, text, markCloses);
}

void appendUnmarked(std::string& python, std::string_view text, std::vector<SourceMap::Link>& links) {
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto size = static_cast<std::uint32_t>(python.size());
        if (text[at] == markOpens) {
            Span written;
            const char* end = text.data() + text.size();
            const char* comma = std::from_chars(text.data() + at + 1, end, written.begin).ptr;
            at = static_cast<std::size_t>(std::from_chars(comma + 1, end, written.end).ptr - text.data());
            open.push_back(links.size());
            links.push_back({{size, size}, written});
        } else if (text[at] != markCloses) {
            python += text[at];
        } else if (!open.empty()) {
            links[open.back()].translated.end = size;
            open.pop_back();
        }
    }
}

std::string unmarked(std::string_view text) {
    std::string plain;
    std::vector<SourceMap::Link> links;
    appendUnmarked(plain, text, links);
    return plain;
}

std::string stringLiteral(std::string_view value) {
    std::string text = "\"";
    for (const char character : value) {
        if (const std::size_t named = std::string_view("\n\r\t\"\\").find(character); named != std::string_view::npos) {
            text += {'\\', "nrt\"\\"[named]};
        } else if (static_cast<unsigned char>(character) < ' ') {
            text += fmt::format("\\x{:02x}", static_cast<int>(character));
        } else {
            text += character;
        }
    }
    return text + "\"";
}

bool isPlainName(std::string_view python) {
    return std::ranges::all_of(unmarked(python),
                               [](unsigned char each) { return std::isalnum(each) || each == '_' || each >= 0x80; });
}

std::string memberName(const std::string& name) {
    return name.starts_with("__") ? "m" + name : isReserved(name, pythonKeywords) ? name + "_" : name;
}

std::string variableName(const std::string& name) {
    const std::string stem = name.substr(0, name.find_last_not_of("_0123456789") + 1);
    const bool isTemporary = isOneOf(stem, "_t _lambda") && stem != name;
    return isTemporary || isReserved(name, namesInTranslations) ? name + "_" : memberName(name);
}

Type arrayOf(Type item, int rank) {
    return {"[]", {std::move(item)}, {}, rank};
}

Type substituted(const Type& type, const Bindings& bindings) {
    const auto bound = bindings.find(type.name);
    Type result = bound == bindings.end() ? type : bound->second;
    result.isNullable = result.isNullable || type.isNullable;
    if (bound == bindings.end()) {
        for (Type& argument : result.arguments) {
            argument = substituted(argument, bindings);
        }
    }
    if (result == "Mean" && result.arguments.size() == 1) { // what Average gives
        return {result.arguments[0] == "float" ? "float" : "double"};
    }
    if (result == "Total" && result.arguments.size() == 1) { // what Sum gives
        const Type& item = result.arguments[0];
        return item == "uint" ? Type{"long"} : isNumeric(item) ? promoted(item, item) : item;
    }
    return result;
}

bool isSame(const Type& first, const Type& second) {
    return first.name == second.name && first.rank == second.rank &&
           std::ranges::equal(first.arguments, second.arguments, isSame);
}

bool isInteger(const Type& type) {
    return isOneOf(type.name, "int long char byte sbyte short ushort uint");
}

bool isReal(const Type& type) {
    return type == "double" || type == "float";
}

bool isNumeric(const Type& type) {
    return isInteger(type) || isReal(type);
}

bool isDelegate(const Type& type) {
    return type == "Func" && !type.arguments.empty();
}

bool widens(const Type& from, const Type& to) {
    if (!isNumeric(from) || !isNumeric(to) || to == "char") {
        return false;
    }
    return isReal(to) ? !(from == "double") || to == "double"
                      : isInteger(from) && boundsOf(from).isWithin(boundsOf(to));
}

Type promoted(const Type& left, const Type& right) {
    for (const char* name : {"double", "float", "long"}) {
        if (left == name || right == name) {
            return {name};
        }
    }
    if (left == "uint" || right == "uint") {
        return {boundsOf(left).low < 0 || boundsOf(right).low < 0 ? "long" : "uint"};
    }
    return {"int"};
}

Bounds boundsOf(const Type& type) {
    static const std::map<std::string, Bounds, std::less<>> ofIntegers{
        {"sbyte", {-128, 127}},    {"byte", {0, 255}},         {"short", {-32768, 32767}},
        {"ushort", {0, 65535}},    {"char", {0, 65535}},       {"int", {-0x1p31, 0x1p31 - 1}},
        {"uint", {0, 0x1p32 - 1}}, {"long", {-0x1p63, 0x1p63}}};
    const auto found = ofIntegers.find(type.name);
    return found == ofIntegers.end() ? Bounds() : found->second;
}

Bounds boundsOf(const Code& code) {
    const Bounds ofType = boundsOf(code.type);
    return {std::max(code.bounds.low, ofType.low), std::min(code.bounds.high, ofType.high)};
}

} // namespace td::csharp
