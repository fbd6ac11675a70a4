#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/modules/JsonReader.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/script/values/objects/SequenceParts.h"
#include "engine/script/values/text/Unicode.h"

#include <cmath>

namespace td::script {
namespace {

// Python's own layout, floats and NaN, which a JSON library would write differently.
class JsonWriter {
public:
    explicit JsonWriter(const Call& c)
        : onlyAscii_(c.boolean("ensure_ascii")), sortsKeys_(c.boolean("sort_keys")), fallback_(c["default"]) {
        if (c.has("indent")) {
            indent_ = c["indent"].as<Str>() ? c.text("indent")
                                            : str(binary(BinaryOperator::Multiply, " ", c.integer("indent")));
            itemSeparator_ = ",";
        }
        if (c.has("separators")) {
            itemSeparator_ = str(getItem(c["separators"], 0));
            keySeparator_ = str(getItem(c["separators"], 1));
        }
    }

    void write(const Value& value, int depth) {
        if (const Value plain = asPlainNumber(value); !plain.isObject()) {
            appendText(text, scalarText(plain));
            return;
        }
        if (const auto* string = value.as<Str>()) {
            writeString(string->text());
            return;
        }
        const NestingLevel level(value.object());
        if (level.repeats()) {
            throw valueError("Circular reference detected");
        }
        if (value.as<Dict>() || sequenceItems(value)) {
            writeContainer(value, depth);
        } else if (!fallback_.isNone()) {
            write(call(fallback_, {value}), depth);
        } else {
            throw typeError(Text("Object of type {} is not JSON serializable", typeName(value)))
                .withHint(value.object()->operand() ? "Take the numbers out first, with .item() or .tolist()."
                                                    : Text());
        }
    }

    std::string text;

private:
    // np.float64 is a float, and an IntEnum's member an int. Other values stay as they are.
    static Value asPlainNumber(const Value& value) {
        return !value.isObject()                         ? value
               : isInstance(value, floatType)            ? Value(toDouble(value))
               : findOverride(value, "_counts_as_"_name) ? Value(toIndex(value))
                                                         : value;
    }

    static std::string scalarText(const Value& value) {
        if (value.isFloat() && !std::isfinite(value.asDouble())) {
            return std::isnan(value.asDouble()) ? "NaN" : value.asDouble() > 0 ? "Infinity" : "-Infinity";
        }
        return value.isNone() ? "null" : !value.isBool() ? repr(value) : value.asBool() ? "true" : "false";
    }

    void writeString(std::string_view string) {
        constexpr std::u32string_view special = U"\"\\\n\r\t\b\f";
        constexpr std::string_view letters = "\"\\nrtbf";
        text += '"';
        for (std::size_t at = 0; at < string.size();) {
            const char32_t character = nextCharacter(string, at);
            const auto code = static_cast<std::uint32_t>(character);
            if (const std::size_t position = special.find(character); position != std::string::npos) {
                text += {'\\', letters[position]};
            } else if (code >= ' ' && (code < 0x7F || !onlyAscii_)) {
                appendText(text, encodeCharacter(character));
            } else {
                appendText(text, code < 0x10000 ? fmt::format("\\u{:04x}", code)
                                                : fmt::format("\\u{:04x}\\u{:04x}", 0xD7C0 + (code >> 10),
                                                              0xDC00 + (code & 0x3FF)));
            }
        }
        text += '"';
    }

    void writeContainer(const Value& container, int depth) {
        const bool isDict = container.as<Dict>() != nullptr;
        const Values items = isDict && sortsKeys_ ? sortedValues(collect(container), {}, false) : collect(container);
        text += isDict ? '{' : '[';
        for (const Value& item : items) {
            appendText(text, &item == items.data() ? std::string_view() : itemSeparator_);
            breakLine(depth + 1);
            if (isDict) {
                const Value key = asPlainNumber(item);
                if (key.isObject() && !key.as<Str>()) {
                    throw typeError(Text("keys must be str, int, float, bool or None, not {}", typeName(item)));
                }
                writeString(key.isObject() ? key.as<Str>()->text() : scalarText(key));
                appendText(text, keySeparator_);
            }
            write(isDict ? getItem(container, item) : item, depth + 1);
        }
        if (!items.empty()) {
            breakLine(depth);
        }
        text += isDict ? '}' : ']';
    }

    void breakLine(int depth) {
        for (int level = 0; indent_ && level <= depth; ++level) {
            appendText(text, level == 0 ? "\n" : *indent_);
        }
    }

    bool onlyAscii_;
    bool sortsKeys_;
    Value fallback_;
    std::optional<std::string> indent_;
    std::string itemSeparator_ = ", ";
    std::string keySeparator_ = ": ";
};

Value dumpJson(Call& c) {
    if (c.has("cls")) {
        std::vector<Name> names{"indent", "sort_keys", "ensure_ascii", "separators", "default"};
        const Values options{c["indent"], c["sort_keys"], c["ensure_ascii"], c["separators"], c["default"]};
        return callMethod(call(c["cls"], Arguments{options, names}), "encode", {c[0]});
    }
    JsonWriter writer(c);
    writer.write(c[0], 0);
    return std::move(writer.text);
}

} // namespace

void defineJsonModule(ModuleBuilder& m) {
    const std::string layout = "*, indent=None, sort_keys=False, ensure_ascii=True, separators=None, default=None, "
                               "!skipkeys=False, !check_circular=True, !allow_nan=True, cls=None";
    const std::string hooks = "*, object_hook=None, object_pairs_hook=None, !parse_float=None, !parse_int=None, "
                              "!parse_constant=None, !cls=None";
    m.function("dumps", "obj, " + layout, dumpJson, "The value as JSON text.");
    m.function(
        "dump", "obj, fp, " + layout,
        [](Call& c) -> Value {
            callMethod(c[1], "write", {dumpJson(c)});
            return {};
        },
        "Writes the value to an open file as JSON.");
    m.function(
        "loads", "s, " + hooks, [](Call& c) { return readJson(c[0], c); }, "The value that a JSON text describes.");
    m.function(
        "load", "fp, " + hooks,
        [](Call& c) {
            if (c[0].as<Str>()) {
                throw Error("AttributeError", Text("json.load takes an open file, not a str."))
                    .withHint("For a path, write json.load(open(path)). For JSON text, use json.loads.");
            }
            return readJson(callMethod(c[0], "read"), c);
        },
        "The value that an open JSON file describes.");
    Interpreter::current().addException(jsonErrorType);
    m.type(jsonErrorType);
    m.submodule("decoder", [](ModuleBuilder& decoder) { decoder.type(jsonErrorType); });
    m.fromLibrary("_json_encoder", "JSONEncoder");
    m.lacks("JSONDecoder");
}

} // namespace td::script
