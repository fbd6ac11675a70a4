#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Subclassed.h"
#include "engine/script/values/objects/TextParts.h"
#include "engine/script/values/text/FormatSpec.h"
#include "engine/script/values/text/Spelling.h"
#include "engine/script/values/text/Templates.h"
#include "engine/script/values/text/Unicode.h"

namespace td::script {
namespace {

bool isCasedCharacter(char32_t character) {
    return upperCharacter(character) != lowerCharacter(character) || character == U'ß';
}

enum class Casing { Upper, Lower, Capitalize, Title, Swap };

std::string recased(std::string_view text, Casing casing) {
    std::string result;
    bool afterLetter = false;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t character = nextCharacter(text, at);
        const bool raises = casing == Casing::Upper || (casing == Casing::Capitalize && result.empty()) ||
                            (casing == Casing::Title && !afterLetter) ||
                            (casing == Casing::Swap && lowerCharacter(character) == character);
        result += raises && character == U'ß'
                      ? "SS"
                      : encodeCharacter(raises ? upperCharacter(character) : lowerCharacter(character));
        afterLetter = isCasedCharacter(character);
    }
    return result;
}

bool consistsOf(std::string_view text, bool (*test)(char32_t)) {
    for (std::size_t at = 0; at < text.size();) {
        if (!test(nextCharacter(text, at))) {
            return false;
        }
    }
    return !text.empty();
}

// Whether the text has cased letters, and all are as `casing` would make them.
bool hasCasing(const std::string& text, Casing casing) {
    return recased(text, casing) == text && recased(text, Casing::Swap) != text;
}

void defineCasing(TypeBuilder& type) {
    constexpr std::pair<const char*, Casing> changes[] = {{"upper", Casing::Upper},
                                                          {"lower", Casing::Lower},
                                                          {"capitalize", Casing::Capitalize},
                                                          {"title", Casing::Title},
                                                          {"swapcase", Casing::Swap}};
    for (const auto& change : changes) {
        type.method(change.first, "self", [casing = change.second](Call& c) { return recased(c.text(0), casing); });
    }
    type.method("isupper", "self", [](Call& c) -> Value { return hasCasing(c.text(0), Casing::Upper); });
    type.method("islower", "self", [](Call& c) -> Value { return hasCasing(c.text(0), Casing::Lower); });
    type.method("istitle", "self", [](Call& c) -> Value { return hasCasing(c.text(0), Casing::Title); });
    type.method("isalpha", "self", [](Call& c) -> Value { return consistsOf(c.text(0), isLetterCharacter); });
    type.method("isspace", "self", [](Call& c) -> Value { return consistsOf(c.text(0), isSpaceCharacter); });
    type.method("isdigit", "self", [](Call& c) -> Value { return consistsOf(c.text(0), isDigitCharacter); });
    type.alias("isdecimal", "isdigit");
    type.method("isalnum", "self", [](Call& c) -> Value {
        return consistsOf(c.text(0), [](char32_t one) { return isLetterCharacter(one) || isDigitCharacter(one); });
    });
    type.method("isascii", "self", [](Call& c) -> Value { return countCharacters(c.text(0)) == c.text(0).size(); });
}

Value justified(const Call& c, char align) {
    if (c.object<Str>(2).characterCount() != 1) {
        throw typeError("the fill character must be exactly one character long.");
    }
    FormatSpec spec;
    spec.fill = c.text(2);
    spec.width = std::max<std::int64_t>(c.integer(1), 0);
    // center() puts an odd space on the left when the width is odd.
    const std::size_t count = c.self<Str>().characterCount();
    const bool leansRight = align == '^' && spec.width > count && spec.width % 2 == 1 && count % 2 == 0;
    return spec.pad(leansRight ? spec.fill + c.text(0) : c.text(0), align);
}

Value zeroFilled(Call& c) {
    const std::string& text = c.text(0);
    const std::size_t signSize = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    FormatSpec spec;
    spec.zeroFill = true;
    spec.width = std::max<std::int64_t>(c.integer(1), 1) - signSize;
    return text.substr(0, signSize) + spec.pad(std::string_view(text).substr(signSize), '>');
}

Value joinTexts(Call& c) {
    std::string joined;
    const Values items = collect(c[1]);
    for (const Value& item : items) {
        const auto* piece = item.as<Str>();
        if (!piece) {
            throw typeError(
                Text("join() needs strings, but item {} is of type '{}'.", &item - items.data(), typeName(item)))
                .withHint("Convert the items first: \", \".join(str(x) for x in items)");
        }
        appendText(joined, &item == items.data() ? std::string_view() : c.text(0));
        appendText(joined, piece->text());
    }
    return joined;
}

// Text is kept as UTF-8, so encoding and decoding only have to check it.
const std::string& checkedEncoding(const std::string& bytes, const std::string& encoding, const char* errorClass) {
    const std::string name = recased(encoding, Casing::Lower);
    if (!isAmong(name, "utf-8 utf8 utf_8 ascii")) {
        throw notSupported(fmt::format("encoding='{}'", encoding));
    }
    if (firstInvalidByte(bytes) != std::string::npos || (name == "ascii" && countCharacters(bytes) != bytes.size())) {
        throw Error(errorClass, Text("this is not valid {} text.", encoding));
    }
    return bytes;
}

Value decodeBytes(Call& c) {
    return checkedEncoding(c.self<Bytes>().bytes(), c.text(1), "UnicodeDecodeError");
}

Value encodeText(Call& c) {
    return makeBytes(checkedEncoding(c.text(0), c.text(1), "UnicodeEncodeError"));
}

Value constructBytes(Call& c) {
    if (c[0].as<Str>() || c.has(1)) {
        return encodeText(c);
    }
    if (c[0].isIntegral()) {
        if (c[0].asInt() < 0) {
            throw valueError("negative count.");
        }
        return binary(BinaryOperator::Multiply, makeBytes({'\0'}), c[0]);
    }
    std::string bytes;
    for (const Value& item : collect(c[0])) {
        const std::int64_t code = toIndex(item);
        if (code < 0 || code > 255) {
            throw valueError("bytes must be from 0 to 255.");
        }
        bytes += static_cast<char>(code);
    }
    return makeBytes(std::move(bytes));
}

} // namespace

void defineStr(TypeBuilder& type) {
    type.constructor(
        "object='', encoding=None, !errors='strict'",
        [](Call& c) -> Value { return c.has(1) ? decodeBytes(c) : str(c[0]); }, "The value as text.");
    type.function("__new__", "cls, object='', /",
                  [](Call& c) { return makeAs<Str>(c[0], Str::scriptType, str(c[1])); });
    defineCasing(type);
    defineStrSearching(type);
    type.method("ljust", "self, width, fillchar=' ', /", [](Call& c) -> Value { return justified(c, '<'); });
    type.method("rjust", "self, width, fillchar=' ', /", [](Call& c) -> Value { return justified(c, '>'); });
    type.method("center", "self, width, fillchar=' ', /", [](Call& c) -> Value { return justified(c, '^'); });
    type.method("zfill", "self, width, /", zeroFilled);
    type.method("join", "self, iterable, /", joinTexts, "The strings, with this one between them.");
    type.method("format", "self, /, *args, **kwargs", [](Call& c) -> Value {
        return fillBraces(c.text(0), {c.arguments().values.subspan(1), c.arguments().keywords});
    });
    type.method("encode", "self, encoding='utf-8', !errors='strict'", encodeText);
    type.lacks("casefold expandtabs format_map isidentifier isnumeric isprintable maketrans translate");
}

void defineBytes(TypeBuilder& type) {
    type.constructor("source=(), encoding=None", constructBytes);
    type.method("decode", "self, encoding='utf-8', !errors='strict'", decodeBytes);
    type.lacks("count endswith find fromhex hex index join lower replace split startswith strip upper");
}

} // namespace td::script
