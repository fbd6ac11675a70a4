#include "engine/forms/TypedValues.h"

#include "engine/base/TextPieces.h"
#include "engine/script/syntax/Lexer.h"
#include "engine/script/values/text/NumberText.h"
#include "engine/script/values/text/Spelling.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace td::forms {
namespace {

constexpr std::size_t mostTypedCells = 100'000;
constexpr std::size_t deepestTypedNesting = 16;
constexpr std::size_t widestOneLineList = 72;

Error typingError(Text message) {
    return {"ValueError", std::move(message)};
}

// Web pages, spreadsheets and Chinese keyboards have their own spellings of these characters.
std::string withPlainPunctuation(std::string_view typed) {
    std::string text;
    for (std::size_t at = 0; at < typed.size();) {
        const std::size_t start = at;
        const std::string plain = script::plainFormOf(script::nextCharacter(typed, at));
        text += plain.empty() ? typed.substr(start, at - start) : plain;
    }
    return replacedAll(text, "\r", "\n");
}

std::string realCode(double value) {
    const std::string digits = script::floatRepr(value);
    return std::isfinite(value) ? digits : "float('" + digits + "')";
}

std::optional<TypedNumber> readComplex(std::string_view text) {
    if (!text.ends_with('j')) {
        return std::nullopt;
    }
    text.remove_suffix(1);
    std::size_t sign = text.find_last_of("+-");
    while (sign != std::string_view::npos && sign > 0 && (text[sign - 1] == 'e' || text[sign - 1] == 'E')) {
        sign = text.find_last_of("+-", sign - 1);
    }
    const bool hasRealPart = sign != std::string_view::npos && sign > 0;
    const auto real = hasRealPart ? script::parseFloat(text.substr(0, sign)) : 0.0;
    const auto imaginary = script::parseFloat(text.substr(hasRealPart ? sign : 0));
    if (!real || !imaginary || !std::isfinite(*real) || !std::isfinite(*imaginary)) {
        return std::nullopt;
    }
    const char* joint = std::signbit(*imaginary) ? "" : "+";
    return TypedNumber{TypedNumber::Kind::Complex, *real, realCode(*real) + joint + realCode(*imaginary) + "j"};
}

void addTypedCell(TypedValues& values, std::string_view cell) {
    if (values.cells.size() == mostTypedCells) {
        throw typingError(Text("That is over {} values, more than one line of code should hold.", mostTypedCells));
    }
    values.cells.push_back(readNumber(cell).code);
}

// Reads nested lists from left to right. The first list to close at each depth sets that axis's size.
class BracketReader {
public:
    TypedValues read(std::string_view text) {
        for (std::size_t at = 0; at < text.size();) {
            const std::size_t end = std::min(text.find_first_of("[](){}, \t\n", at), text.size());
            if (end > at) {
                addCell(text.substr(at, end - at));
            } else if (std::string_view("[({").find(text[at]) != std::string_view::npos) {
                open();
            } else if (std::string_view("])}").find(text[at]) != std::string_view::npos) {
                close();
            }
            at = std::max(end, at + 1);
        }
        if (!counts_.empty()) {
            throw typingError("A closing bracket is missing.");
        }
        return std::move(values_);
    }

private:
    void countItem() {
        if (counts_.empty()) {
            throw typingError("Put one pair of brackets around all the values.");
        }
        ++counts_.back();
    }

    void addCell(std::string_view cell) {
        countItem();
        if (counts_.size() != values_.shape.size()) {
            throw unevenDepth();
        }
        addTypedCell(values_, cell);
    }

    void open() {
        if (!values_.shape.empty()) {
            countItem();
        }
        if (counts_.size() == deepestTypedNesting) {
            throw typingError(Text("The brackets are nested more than {} deep.", deepestTypedNesting));
        }
        counts_.push_back(0);
        if (counts_.size() > values_.shape.size()) {
            if (!values_.cells.empty() || (!values_.shape.empty() && values_.shape.back() >= 0)) {
                throw unevenDepth();
            }
            values_.shape.push_back(-1);
        }
    }

    void close() {
        if (counts_.empty()) {
            throw typingError("There is one closing bracket too many.");
        }
        std::int64_t& size = values_.shape[counts_.size() - 1];
        if (size >= 0 && size != counts_.back()) {
            throw typingError(Text("Lists side by side must be equally long, but one has {} items and the next {}.",
                                   size, counts_.back()));
        }
        size = counts_.back();
        counts_.pop_back();
    }

    static Error unevenDepth() { return typingError("Every number must be inside the same number of brackets."); }

    TypedValues values_;
    std::vector<std::int64_t> counts_; // the items so far in each open list
};

std::vector<std::string_view> cellsOfRow(std::string_view row) {
    // Between tabs a comma belongs to its cell, and "1,5" is refused rather than read as two numbers.
    if (row.find('\t') != std::string_view::npos) {
        return splitAt(row, "\t");
    }
    row = trimmed(row);
    if (row.ends_with(',')) {
        row.remove_suffix(1);
    }
    return row.find(',') != std::string_view::npos ? splitAt(row, ",") : wordsOf(row, " ");
}

TypedValues readTable(std::string_view text) {
    TypedValues values;
    std::size_t rows = 0;
    std::size_t columns = 0;
    const bool isOneLine = trimmed(text).find('\n') == std::string_view::npos;
    for (const std::string_view row : splitAt(text, isOneLine ? ";\n" : "\n")) {
        if (trimmed(row).empty()) {
            continue;
        }
        const auto cells = cellsOfRow(row);
        if (++rows > 1 && cells.size() != columns) {
            throw typingError(Text("Row {} has {} values, but row 1 has {}.", rows, cells.size(), columns));
        }
        columns = cells.size();
        for (const std::string_view cell : cells) {
            if (trimmed(cell).empty()) {
                throw typingError(Text("Row {} has an empty cell.", rows));
            }
            addTypedCell(values, cell);
        }
    }
    if (rows == 0) {
        throw typingError("Type some numbers, or paste cells from a spreadsheet.");
    }
    if (rows > 1) {
        values.shape.push_back(static_cast<std::int64_t>(rows));
    }
    if (rows > 1 || columns > 1) {
        values.shape.push_back(static_cast<std::int64_t>(columns));
    }
    return values;
}

std::string sublistCode(const TypedValues& values, std::size_t axis, std::size_t& next, bool breaksLines) {
    if (axis == values.shape.size()) {
        return values.cells[next++];
    }
    constexpr std::int64_t cellsPerLine = 20;
    const bool isLastAxis = axis + 1 == values.shape.size();
    std::string code = "[";
    for (std::int64_t index = 0; index < values.shape[axis]; ++index) {
        if (index > 0) {
            const bool startsLine = breaksLines && (!isLastAxis || index % cellsPerLine == 0);
            code += startsLine ? ",\n" + std::string(axis + 4, ' ') : ", ";
        }
        code += sublistCode(values, axis + 1, next, breaksLines);
    }
    return code + "]";
}

} // namespace

TypedNumber readNumber(std::string_view typed) {
    const std::string text(trimmed(withPlainPunctuation(typed)));
    if (text.empty()) {
        throw typingError("A number is needed here.");
    }
    if (const bool isTrue = script::isAmong(text, "True true TRUE");
        isTrue || script::isAmong(text, "False false FALSE")) {
        return {TypedNumber::Kind::Bool, isTrue ? 1.0 : 0.0, isTrue ? "True" : "False"};
    }
    if (const auto whole = script::parseInteger(text, 10)) {
        return {TypedNumber::Kind::Integer, static_cast<double>(*whole), std::to_string(*whole)};
    }
    if (const auto real = script::parseFloat(text)) {
        return {TypedNumber::Kind::Real, *real, realCode(*real)};
    }
    if (auto complex = readComplex(text)) {
        return std::move(*complex);
    }
    throw typingError(Text("“{}” is not a number.", shortened(text, 40)));
}

std::int64_t readWholeNumber(std::string_view text) {
    const TypedNumber number = readNumber(text);
    if (number.kind != TypedNumber::Kind::Integer) {
        throw typingError(Text("{} is not a whole number.", number.code));
    }
    return std::stoll(number.code);
}

std::vector<std::int64_t> readShape(std::string_view typed) {
    const std::string text = withPlainPunctuation(typed);
    if (trimmed(text).empty()) {
        throw typingError("Give the size of each axis, such as 2, 3. A single number has the shape ().");
    }
    std::vector<std::int64_t> shape;
    for (const std::string_view size : wordsOf(text, "()[], \txX*")) {
        shape.push_back(readWholeNumber(size));
        if (shape.back() < 0) {
            throw typingError(Text("An axis cannot have the negative size {}.", shape.back()));
        }
    }
    return shape;
}

TypedValues readValues(std::string_view typed) {
    const std::string text = withPlainPunctuation(typed);
    return trimmed(text).find_first_of("[({") == 0 ? BracketReader().read(text) : readTable(text);
}

std::string listCode(const TypedValues& values) {
    std::size_t next = 0;
    std::string code = sublistCode(values, 0, next, false);
    if (code.size() <= widestOneLineList) {
        return code;
    }
    next = 0;
    return "\n   " + sublistCode(values, 0, next, true);
}

} // namespace td::forms
