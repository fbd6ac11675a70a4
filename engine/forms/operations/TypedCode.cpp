#include "engine/forms/operations/TypedCode.h"

#include "engine/base/TextPieces.h"
#include "engine/forms/TypedValues.h"
#include "engine/script/syntax/Lexer.h"
#include "engine/script/values/text/Spelling.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>

namespace td::forms {
namespace {

// Whether it has only the characters of names and `others`, with its square brackets in pairs.
bool isMadeOf(std::string_view text, std::string_view others) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size() && depth >= 0;) {
        const char first = text[at];
        if (!script::isNameCharacter(script::nextCharacter(text, at)) && others.find(first) == std::string_view::npos) {
            return false;
        }
        depth += (first == '[') - (first == ']');
    }
    return depth == 0;
}

std::string subscriptCode(const std::string& text) {
    const std::string code(trimmed(text));
    if (code.empty() || !isMadeOf(code, " ,:.-[]<>=!~&|") || code.find(":=") != std::string::npos) {
        throw Error("ValueError", Text("Give positions, ranges, lists or a mask, such as 0, 1:3 or a > 0."));
    }
    return code;
}

std::string numbersCode(const FormField& field, const std::string& text, const Setting& setting) {
    const bool isSizes = field.kind == FieldKind::Sizes;
    if (!isSizes && text.find_first_of(",，[( ", text.find_first_not_of(' ')) == std::string::npos) {
        return readNumber(text).code;
    }
    if (isSizes && wordsOf(text, "()[] ").empty()) {
        return setting.listOf(std::vector<std::string>());
    }
    const TypedValues values = readValues(isSizes ? replacedAll(replacedAll(text, "x", ","), "×", ",") : text);
    if (values.shape.size() > 1) {
        return std::string(trimmed(listCode(values)));
    }
    return values.shape.empty() && !isSizes ? values.cells.front() : setting.listOf(values.cells);
}

} // namespace

bool isReference(std::string_view typed) {
    const std::string_view text = trimmed(typed);
    std::size_t at = 0;
    return !text.empty() && script::isLetterCharacter(script::nextCharacter(text, at)) &&
           !script::isAmong(text, "nan inf true false TRUE FALSE NaN") &&
           !script::isAmong(text, script::pythonKeywords) && isMadeOf(text, ".[]-:,'\" ") &&
           text.substr(0, text.find('[')).find_first_of("-:,'\" ") == std::string_view::npos;
}

std::vector<std::string> itemsOf(std::string_view text) {
    std::vector<std::string> items(1);
    int depth = 0;
    for (const char letter : text) {
        depth += (letter == '[') - (letter == ']');
        if (letter == ',' && depth == 0) {
            items.emplace_back();
        } else {
            items.back() += letter;
        }
    }
    for (std::string& item : items) {
        item = std::string(trimmed(item));
    }
    return items;
}

std::string plainFieldCode(const FormField& field, const std::string& text, const Setting& setting) {
    switch (field.kind) {
    case FieldKind::Flag: return text == "True" ? "True" : "False";
    case FieldKind::Subscript: return subscriptCode(text);
    case FieldKind::Choice:
    case FieldKind::Equation:
        if (!isMadeOf(text, " ,.->")) {
            throw Error("ValueError", Text("Give each axis a letter, as in ij,jk->ik."));
        }
        return '"' + text + '"';
    default: return numbersCode(field, text, setting);
    }
}

std::string typedTensorCode(const std::string& text, const Setting& setting, bool mayStayNumber, bool holdsData) {
    TypedValues values = readValues(text);
    TypedNumber::Kind widest = TypedNumber::Kind::Bool;
    for (const std::string& cell : values.cells) {
        widest = std::max(widest, cell.starts_with("float") ? TypedNumber::Kind::Real : readNumber(cell).kind);
    }
    if (values.shape.empty() && mayStayNumber) {
        return values.cells.front();
    }
    const bool isWhole = widest == TypedNumber::Kind::Integer;
    std::string_view usual;
    if (holdsData && setting.hasFractions() && (isWhole || widest == TypedNumber::Kind::Real)) {
        usual = "float32";
        for (std::string& cell : values.cells) {
            cell += cell.find_first_not_of("-0123456789") == std::string::npos ? ".0" : "";
        }
    } else if (holdsData && isWhole && !setting.isTorch() && setting.subject.dtype.find("int") != std::string::npos) {
        usual = "int32";
    }
    return (setting.isTorch() ? "torch.tensor(" : "tf.constant(") + listCode(values) + setting.likeSubject(usual) + ")";
}

} // namespace td::forms
