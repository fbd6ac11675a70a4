#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Subclassed.h"
#include "engine/script/values/objects/TextParts.h"
#include "engine/script/values/text/Codec.h"
#include "engine/script/values/text/FormatSpec.h"
#include "engine/script/values/text/Templates.h"
#include "engine/script/values/text/Unicode.h"

#include <cstring>

namespace td::script {
namespace {

bool isCasedCharacter(char32_t character) {
    return upperCharacter(character) != lowerCharacter(character);
}

enum class Casing { Upper, Lower, Capitalize, Title, Swap };

// For ASCII text, eight letters at a time: flips the case of those from `first` to 25 further on.
std::string withFlippedLetters(std::string text, char first) {
    constexpr std::uint64_t each = 0x0101010101010101;
    std::size_t at = 0;
    for (std::uint64_t bytes = 0; at + sizeof bytes <= text.size(); at += sizeof bytes) {
        std::memcpy(&bytes, text.data() + at, sizeof bytes);
        bytes ^= ((bytes + each * (0x80 - first)) & ~(bytes + each * (0x80 - first - 26)) & each * 0x80) >> 2;
        std::memcpy(text.data() + at, &bytes, sizeof bytes);
    }
    for (char& letter : std::span(text).subspan(at)) {
        letter = static_cast<char>(letter >= first && letter < first + 26 ? letter ^ 0x20 : letter);
    }
    return text;
}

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

template <bool (*test)(char32_t)>
Value plainlyConsistsOf(ValueSpan given) {
    const Str* text = given.size() == 1 ? given[0].exactly<Str>() : nullptr;
    return text ? consistsOf(text->text(), test) : Value::absent();
}

template <char first>
Value asciiRecased(ValueSpan given) {
    const Str* text = given.size() == 1 ? given[0].exactly<Str>() : nullptr;
    return text && text->isAscii() ? withFlippedLetters(text->text(), first) : Value::absent();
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
    type.shortcut("upper", asciiRecased<'a'>);
    type.shortcut("lower", asciiRecased<'A'>);
    type.shortcut("isalpha", plainlyConsistsOf<isLetterCharacter>);
    type.shortcut("isspace", plainlyConsistsOf<isSpaceCharacter>);
    type.shortcut("isdigit", plainlyConsistsOf<isDigitCharacter>);
    type.alias("isdecimal", "isdigit");
    type.method("isalnum", "self", [](Call& c) -> Value {
        return consistsOf(c.text(0), [](char32_t one) { return isLetterCharacter(one) || isNumeralCharacter(one); });
    });
    type.method("isprintable", "self",
                [](Call& c) -> Value { return c.text(0).empty() || consistsOf(c.text(0), isPrintableCharacter); });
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
    const std::string& joint = c.text(0);
    const List* list = c[1].exactly<List>();
    const Values collected = list ? Values() : collect(c[1]);
    const Values& items = list ? list->items() : collected;
    std::size_t size = 0;
    for (const Value& item : items) {
        const auto* piece = item.as<Str>();
        if (!piece) {
            throw typeError(
                Text("join() needs strings, but item {} is of type '{}'.", &item - items.data(), typeName(item)))
                .withHint("Convert the items first: \", \".join(str(x) for x in items)");
        }
        size += piece->text().size() + (&item == items.data() ? 0 : joint.size());
    }
    requireRoom(size);
    std::string joined(size, joint.empty() ? ' ' : joint[0]);
    char* next = joined.data();
    for (const Value& item : items) {
        throwIfStopped();
        if (&item != items.data()) {
            next = joint.size() <= 1 ? next + joint.size() : std::ranges::copy(joint, next).out;
        }
        const std::string& piece = static_cast<const Str*>(item.object())->text();
        next += piece.copy(next, piece.size());
    }
    return joined;
}

Value translationTable(Call& c) {
    const auto table = makeRef<Dict>();
    const auto codeOf = [&](const Value& key) {
        return key.as<Str>() ? callMethod(c.interpreter().builtins(), "ord", {key}) : key;
    };
    if (!c.has(1)) {
        for (const auto& [key, value] : c.object<Dict>(0).items()) {
            table->set(codeOf(key), value);
        }
        return table;
    }
    const Values from = collect(c.object<Str>(0)), to = collect(c.object<Str>(1));
    if (from.size() != to.size()) {
        throw valueError("the two strings must be equally long.");
    }
    for (std::size_t i = 0; i < from.size(); ++i) {
        table->set(codeOf(from[i]), codeOf(to[i]));
    }
    for (const Value& dropped : c.has(2) ? collect(c.object<Str>(2)) : Values()) {
        table->set(codeOf(dropped), {});
    }
    return table;
}

Value translatedText(Call& c) {
    const std::string& text = c.text(0);
    const Dict& table = c.object<Dict>(1);
    std::string result;
    for (std::size_t at = 0, start = 0; at < text.size(); start = at) {
        const Value* entry = table.find(nextCharacter(text, at));
        if (!entry) {
            result.append(text, start, at - start);
        } else if (!entry->isNone()) {
            appendText(result, entry->as<Str>() ? entry->as<Str>()->text() : format(toIndex(Value(*entry)), "c"));
        }
    }
    return result;
}

} // namespace

void defineStr(TypeBuilder& type) {
    type.constructor(
        "object='', encoding=None, errors='strict'",
        [](Call& c) -> Value { return c.has(1) ? decodeBytes(c) : str(c[0]); }, "The value as text.");
    type.constructorShortcut([](ValueSpan given) {
        return given.size() != 1         ? Value::absent()
               : !given[0].isObject()    ? repr(given[0])
               : given[0].exactly<Str>() ? given[0]
                                         : Value::absent();
    });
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
    type.method("encode", "self, encoding='utf-8', errors='strict'",
                [](Call& c) { return makeBytes(Codec(c.text(1), c.text(2)).encode(c.text(0))); });
    type.function("maketrans", "x, y=None, z=None, /", translationTable);
    type.method("translate", "self, table, /", translatedText);
    type.lacks("casefold expandtabs format_map isidentifier isnumeric");
}

} // namespace td::script
