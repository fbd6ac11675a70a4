#include "engine/script/binding/Native.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/TextParts.h"
#include "engine/script/values/text/Codec.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>

namespace td::script {
namespace {

// Most methods are those of str, run on a text in which a byte that str would take for a letter, a space or a line's
// end, and bytes would not, is a private character.
constexpr char32_t privateBytes = 0xF000;

Value asTexts(const Value& value) {
    if (const auto* bytes = value.as<Bytes>()) {
        std::string text;
        for (const char byte : bytes->bytes()) {
            const auto code = static_cast<unsigned char>(byte);
            text += encodeCharacter(code >= 0x80 || (code >= 0x1C && code < ' ') ? privateBytes + code : code);
        }
        return text;
    }
    if (value.as<Str>()) {
        throw typeError("bytes are needed here, not a str.").withHint("Write b'...', or decode the bytes first.");
    }
    Values items = value.isObject() ? collect(value) : Values();
    std::ranges::transform(items, items.begin(), asTexts);
    return value.isObject() ? makeTuple(std::move(items)) : value;
}

Value asBytes(const Value& value) {
    if (const auto* text = value.as<Str>()) {
        std::string bytes;
        for (std::size_t at = 0; at < text->text().size();) {
            bytes += static_cast<char>(nextCharacter(text->text(), at) & 0xFF);
        }
        return makeBytes(std::move(bytes));
    }
    Values items = value.isObject() ? collect(value) : Values();
    std::ranges::transform(items, items.begin(), asBytes);
    return !value.isObject() ? value : value.as<List>() ? makeList(std::move(items)) : makeTuple(std::move(items));
}

Value throughText(Call& c) {
    Values values(c.arguments().values.begin(), c.arguments().values.end());
    std::ranges::transform(values, values.begin(), asTexts);
    return asBytes(callMethod(values[0], c.functionName(), {ValueSpan(values).subspan(1), c.arguments().keywords}));
}

// Directly, since a loop may search a large file again and again.
Value findBytes(Call& c) {
    const std::string& bytes = c.self<Bytes>().bytes();
    const Progression part = makeRef<Slice>(c[2], c[3], Value())->positions(std::ssize(bytes));
    const std::string wanted =
        c[1].isInt() ? std::string(1, static_cast<char>(c[1].asInt())) : c.object<Bytes>(1).bytes();
    const std::size_t at = std::string_view(bytes).substr(part.start, part.count).find(wanted);
    if (at == std::string::npos && c.functionName() == "index") {
        throw valueError("substring not found.");
    }
    return at == std::string::npos ? -1 : part.start + static_cast<std::int64_t>(at);
}

Value constructBytes(Call& c) {
    if (c[0].as<Str>() || c.has(1)) {
        return makeBytes(Codec(c.text(1), c.text(2)).encode(c.text(0)));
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

Value hexadecimalOf(Call& c) {
    std::string digits;
    for (const char byte : c.self<Bytes>().bytes()) {
        digits += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    }
    return digits;
}

} // namespace

Value decodeBytes(Call& c) {
    std::string bytes = c.self<Bytes>().bytes();
    return Codec(c.text(1), c.text(2)).decode(bytes, true);
}

void defineBytes(TypeBuilder& type) {
    type.constructor("source=(), encoding=None, errors='strict'", constructBytes);
    type.method("decode", "self, encoding='utf-8', errors='strict'", decodeBytes);
    type.method("hex", "self", hexadecimalOf);
    type.method("find", "self, sub, start=None, end=None, /", findBytes);
    type.method("index", "self, sub, start=None, end=None, /", findBytes);
    for (const std::string_view name :
         wordsOf("count endswith isdigit join lower lstrip partition replace rsplit rstrip "
                 "split splitlines startswith strip upper",
                 " ")) {
        type.method(name, "self, /, *args, **kwargs", throughText);
    }
    type.lacks("fromhex rfind rindex translate");
}

} // namespace td::script
