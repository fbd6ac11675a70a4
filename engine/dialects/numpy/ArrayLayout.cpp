#include "engine/dialects/numpy/ArrayLayout.h"

#include "engine/base/Memory.h"
#include "engine/base/Stop.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace td::numpy {
namespace {

std::size_t charactersIn(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

} // namespace

struct ArrayLayout::Pen {
    Words::const_iterator nextWord;
    std::string_view separator; // between the words of a line, less the space
    std::size_t margin;         // the columns before the first bracket
    std::int64_t width;
    std::string text = {};
    std::size_t column = 0;

    void write(std::string_view piece) {
        text += piece;
        column += charactersIn(piece);
    }

    void breakLine(std::size_t lines, std::size_t indent) {
        text.erase(text.find_last_not_of(' ') + 1);
        text.append(lines, '\n').append(indent, ' ');
        column = indent;
    }

    // Each open bracket keeps one column free for its closing one. A word of several lines is set as a block.
    void writeWrapped(std::string_view word, std::size_t depth) {
        std::vector<std::string_view> lines;
        std::size_t widest = 0;
        for (std::size_t start = 0; start <= word.size(); start += lines.back().size() + 1) {
            widest =
                std::max(widest, charactersIn(lines.emplace_back(word.substr(start, word.find('\n', start) - start))));
        }
        if (column > margin + depth && static_cast<std::int64_t>(column + widest + depth) > width) {
            breakLine(1, margin + depth);
        }
        const std::size_t indent = column;
        for (const std::string_view& line : lines) {
            if (&line != &lines.front()) {
                breakLine(1, indent);
            }
            write(line);
        }
        write(std::string(widest - charactersIn(lines.back()), ' '));
    }
};

ArrayLayout::ArrayLayout(std::span<const std::int64_t> shape, const PrintOptions& options)
    : shape_(shape.begin(), shape.end()), options_(options) {
    for (const std::int64_t length : shape_) {
        size_ *= length;
    }
}

bool ArrayLayout::skipsMiddleOf(std::size_t axis) const {
    return size_ > options_.threshold && shape_[axis] - options_.edgeItems > options_.edgeItems;
}

std::int64_t ArrayLayout::shownAlong(std::size_t axis) const {
    return skipsMiddleOf(axis) ? 2 * options_.edgeItems : shape_[axis];
}

std::vector<std::int64_t> ArrayLayout::shownPositions() const {
    constexpr std::size_t bytesPerWord = 128;
    std::vector<std::int64_t> positions(size_ == 0 ? 0 : 1);
    for (std::size_t axis = 0; axis < shape_.size() && !positions.empty(); ++axis) {
        const std::int64_t shown = shownAlong(axis);
        memory::require(positions.size() * shown, bytesPerWord);
        std::vector<std::int64_t> deeper;
        for (const std::int64_t outer : positions) {
            for (std::int64_t item = 0; item < shown; ++item) {
                deeper.push_back(outer * shape_[axis] + item + (item < shown / 2 ? 0 : shape_[axis] - shown));
            }
        }
        positions = std::move(deeper);
    }
    return positions;
}

void ArrayLayout::writeBlock(Pen& pen, std::size_t axis) const {
    const std::size_t depth = axis + 1;
    const std::size_t axesBelow = shape_.size() - depth;
    const std::int64_t gap = skipsMiddleOf(axis) ? options_.edgeItems : -1;
    pen.write("[");
    for (std::int64_t item = 0; item < shownAlong(axis) + (gap >= 0); ++item) {
        throwIfStopped();
        if (item > 0) {
            pen.write(pen.separator);
            axesBelow == 0 ? pen.write(" ") : pen.breakLine(axesBelow, pen.margin + depth);
        }
        if (axesBelow == 0) {
            pen.writeWrapped(item == gap ? "..." : *pen.nextWord++, depth);
        } else if (item == gap) {
            pen.write("...");
        } else {
            writeBlock(pen, axis + 1);
        }
    }
    pen.write("]");
}

std::string ArrayLayout::bracketed(const Words& words, std::string_view separator, std::size_t margin,
                                   std::int64_t width) const {
    if (size_ == 0) {
        return "[]";
    }
    if (shape_.empty()) {
        return words.front();
    }
    Pen pen{.nextWord = words.begin(), .separator = separator, .margin = margin, .width = width, .column = margin};
    writeBlock(pen, 0);
    return std::move(pen.text);
}

std::string ArrayLayout::str(const Words& words, std::string_view separator) const {
    return bracketed(words, separator, 0, options_.lineWidth);
}

std::string ArrayLayout::repr(const Words& words, const std::string& dtype, bool dtypeIsImplied) const {
    const std::string opening = "array(";
    const std::string text = opening + bracketed(words, ",", opening.size(), options_.lineWidth - 1);
    Words extras;
    if ((size_ == 0 && shape_.size() != 1) || size_ > options_.threshold) {
        extras.push_back(fmt::format("shape=({}{})", fmt::join(shape_, ", "), shape_.size() == 1 ? "," : ""));
    }
    if (!dtypeIsImplied || size_ == 0) {
        extras.push_back("dtype=" + dtype);
    }
    if (extras.empty()) {
        return text + ")";
    }
    const std::string ending = fmt::format("{})", fmt::join(extras, ", "));
    const std::size_t lastLine = charactersIn(std::string_view(text).substr(text.rfind('\n') + 1));
    const bool fits = static_cast<std::int64_t>(lastLine + ending.size() + 2) <= options_.lineWidth;
    return text + (fits ? ", " : ",\n" + std::string(opening.size(), ' ')) + ending;
}

} // namespace td::numpy
