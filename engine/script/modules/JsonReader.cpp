#include "engine/script/modules/JsonReader.h"

#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Exception.h"
#include "engine/script/values/text/Codec.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace td::script {
namespace {

// A JSON library would refuse NaN and Infinity, which Python writes for a loss that has run away.
class JsonReader {
public:
    JsonReader(std::string_view text, const Call& c)
        : text_(text), objectHook_(c["object_hook"]), pairsHook_(c["object_pairs_hook"]) {}

    Value readAll() {
        accept("\uFEFF");
        Value value = read();
        skipSpace();
        if (at_ < text_.size()) {
            refuse("more follows the first value", "If each line is one value, read them line by line.");
        }
        return value;
    }

private:
    [[noreturn]] void refuse(const Text& cause, Text hint = {}) const {
        const std::string_view before = text_.substr(0, at_);
        const std::int64_t line = std::ranges::count(before, '\n') + 1;
        const std::size_t column = countCharacters(before.substr(before.rfind('\n') + 1)) + 1;
        const Ref<Exception> exception = Exception::from(
            Error("JSONDecodeError", Text("this is not JSON: {} at line {}, column {}.", cause, line, column))
                .withHint(text_.substr(at_).starts_with('\'') ? Text("JSON puts text in double quotes.")
                                                              : std::move(hint)));
        exception->setAttribute("msg", cause.worded());
        exception->setAttribute("lineno", line);
        exception->setAttribute("colno", column);
        exception->setAttribute("pos", countCharacters(before));
        exception->raise();
    }

    char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }
    void skipSpace() {
        while (peek() == ' ' || peek() == '\n' || peek() == '\r' || peek() == '\t') {
            ++at_;
        }
    }
    bool accept(std::string_view word) {
        const bool isThere = text_.substr(at_).starts_with(word);
        at_ += isThere ? word.size() : 0;
        return isThere;
    }
    bool acceptSign(char sign) {
        skipSpace();
        return peek() == sign && ++at_;
    }
    void expect(char sign) {
        if (!acceptSign(sign)) {
            refuse(Text("{} is missing", sign));
        }
    }
    bool acceptDigits() {
        const std::size_t start = at_;
        while (peek() >= '0' && peek() <= '9') {
            ++at_;
        }
        return at_ > start;
    }

    Value read() {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        skipSpace();
        switch (peek()) {
        case '"': return readString();
        case '[': return readArray();
        case '{': return readObject();
        default: break;
        }
        return peek() >= '0' && peek() <= '9' ? readNumber()
               : accept("true")               ? Value(true)
               : accept("false")              ? Value(false)
               : accept("null")               ? Value()
               : accept("NaN")                ? Value(std::numeric_limits<double>::quiet_NaN())
               : accept("Infinity")           ? Value(infinity)
               : accept("-Infinity")          ? Value(-infinity)
                                              : readNumber();
    }

    Value readNumber() {
        const std::size_t start = at_;
        accept("-");
        if (!accept("0") && !acceptDigits()) {
            at_ = start;
            refuse("a value is missing");
        }
        const std::size_t wholeEnd = at_;
        if (accept(".") && !acceptDigits()) {
            at_ = wholeEnd;
        }
        if (const std::size_t mantissaEnd = at_; accept("e") || accept("E")) {
            at_ += peek() == '+' || peek() == '-' ? 1 : 0;
            at_ = acceptDigits() ? at_ : mantissaEnd;
        }
        const std::string_view digits = text_.substr(start, at_ - start);
        return at_ == wholeEnd ? numberFrom<std::int64_t>(digits, intType) : numberFrom<double>(digits, floatType);
    }
    template <class Number>
    static Value numberFrom(std::string_view digits, const Type& type) {
        Number number = 0;
        const bool fits = std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc();
        return fits ? Value(number) : call(type, {digits});
    }

    char32_t readHexadecimal() {
        std::uint32_t code = 0;
        const std::string_view digits = text_.substr(at_, 4);
        if (std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr != digits.data() + 4) {
            refuse("an escape is not valid");
        }
        at_ += 4;
        return code;
    }
    std::string readEscape() {
        constexpr std::string_view letters = "\"\\/bfnrt", meanings = "\"\\/\b\f\n\r\t";
        if (accept("u")) {
            const char32_t code = readHexadecimal();
            const bool isPair = code >= 0xD800 && code < 0xDC00 && accept("\\u");
            return encodeCharacter(isPair ? 0x10000 + ((code - 0xD800) << 10) + (readHexadecimal() & 0x3FF) : code);
        }
        if (letters.find(peek()) == std::string::npos) {
            refuse("an escape is not valid", "Write each backslash twice.");
        }
        return {meanings[letters.find(text_[at_++])]};
    }
    std::string readString() {
        expect('"');
        std::string string;
        while (true) {
            const std::size_t start = at_;
            while (peek() != '"' && peek() != '\\' && static_cast<unsigned char>(peek()) >= ' ') {
                ++at_;
            }
            string += text_.substr(start, at_ - start);
            if (accept("\"")) {
                return string;
            }
            if (!accept("\\")) {
                refuse("a string does not end");
            }
            string += readEscape();
        }
    }

    Value readArray() {
        const NestingLevel level;
        Values items;
        ++at_;
        if (!acceptSign(']')) {
            do {
                items.push_back(read());
            } while (acceptSign(','));
            expect(']');
        }
        return makeList(std::move(items));
    }
    Value readObject() {
        const NestingLevel level;
        const auto dict = makeRef<Dict>();
        Values pairs;
        ++at_;
        if (!acceptSign('}')) {
            do {
                const Value key = readString();
                expect(':');
                pairsHook_.isNone() ? dict->set(key, read()) : pairs.push_back(makeTuple({key, read()}));
            } while (acceptSign(','));
            expect('}');
        }
        return !pairsHook_.isNone()    ? call(pairsHook_, {makeList(std::move(pairs))})
               : !objectHook_.isNone() ? call(objectHook_, {dict})
                                       : Value(dict);
    }

    std::string_view text_;
    std::size_t at_ = 0;
    Value objectHook_;
    Value pairsHook_;
};

} // namespace

const Type jsonErrorType{"json.decoder.JSONDecodeError", {}, &builtinException("ValueError")};

Value readJson(const Value& text, const Call& c) {
    const Value decoded = text.as<Bytes>() ? callMethod(text, "decode") : text;
    if (!decoded.as<Str>()) {
        throw typeError(Text("JSON is read from a str, not from a '{}'.", typeName(text)))
            .withHint(findAttribute(text, "read").isAbsent() ? Text() : Text("For a file, use json.load."));
    }
    return JsonReader(decoded.as<Str>()->text(), c).readAll();
}

} // namespace td::script
