#include "engine/io/table/RecordReader.h"

#include "engine/io/table/Cells.h"

#include <algorithm>

namespace td::io {
namespace {

constexpr std::string_view wideComma = "，";

bool isBlankLetter(char letter) {
    return letter == ' ' || letter == '\t';
}

} // namespace

bool startsAsComment(std::string_view line) {
    return (line.starts_with('#') && !startsAsSheetError(line)) || line.starts_with("//") || line.starts_with("% ") ||
           line.starts_with("```");
}

bool couldStartRow(std::string_view cell) {
    return cell.starts_with("% ") || (cell.starts_with('#') && cell.size() > 1 && !isBlankLetter(cell[1])) ||
           (cell.starts_with("//") && cell.size() > 2 && !isBlankLetter(cell[2]));
}

bool isRowAfterAll(std::string_view firstCell, std::size_t cells, std::size_t width) {
    return cells == width && couldStartRow(firstCell) && (width > 1 || firstCell.find(' ') == std::string_view::npos);
}

bool RecordReader::next() {
    for (std::string_view text; lines_.next(text);) {
        line_ = lines_.number();
        cells_.clear();
        if (hasQuotes()) {
            quotedCells_.clear();
            unquoted_.clear();
        }
        isComment_ = startsAsComment(fromCellStart(text));
        if (isComment_) {
            const bool wasPlain = isPlain_;
            const bool hasHash = text.starts_with('#');
            const bool mayBeQuotedRow = couldStartRow(text) && text.find('"') != std::string_view::npos;
            mayBeQuotedRow ? splitWithCare(text) : split(text);
            isPlain_ = wasPlain && hasHash;
            return true;
        }
        if (text.find('"') != std::string_view::npos || text.find('#') != std::string_view::npos) {
            isPlain_ = false;
            splitWithCare(copy_.assign(text));
        } else {
            split(text);
        }
        const bool isMissingAlone = cells_.size() == 1 && width_ <= 1 && hasQuotes(); // as pandas writes it
        if (isMissingAlone || std::any_of(cells_.begin(), cells_.end(), [](auto cell) { return !cell.empty(); })) {
            return true;
        }
        isPlain_ &= text.empty();
    }
    return false;
}

void RecordReader::requireRoomForCells(std::string_view text) const {
    if (constexpr std::size_t longLine = 1 << 16; text.size() > longLine) [[unlikely]] {
        requireRoomToRead(lines_.path(), static_cast<double>(text.size() * sizeof(std::string_view)));
    }
}

void RecordReader::split(std::string_view text) {
    requireRoomForCells(text);
    const char separator = separator_;
    const char other = separator == blankSeparator ? '\t' : separator;
    const char* const end = text.data() + text.size();
    for (const char* start = text.data();;) {
        const char* stop = start;
        while (stop != end && *stop != separator && *stop != other) {
            ++stop;
        }
        if (stop != start || separator != blankSeparator) {
            const std::string_view cell = withoutBlanks({start, stop});
            cells_.emplace_back(cell.data(), cell.size());
            if (std::ssize(cell) != stop - start) [[unlikely]] {
                isPlain_ &= std::count(start, stop, ' ') == stop - start - std::ssize(cell);
            }
        }
        if (stop == end) {
            break;
        }
        start = stop + 1;
    }
    // Typed with a Chinese input method.
    if (separator_ == ',' && cells_.size() < std::max<std::size_t>(width_, 2) && width_ != 1 &&
        text.find(wideComma) != std::string_view::npos) {
        std::string narrow;
        for (std::size_t at = 0; (at = text.find(wideComma)) != std::string_view::npos;) {
            narrow.append(text.substr(0, at)).push_back(',');
            text.remove_prefix(at + wideComma.size());
        }
        copy_ = narrow.append(text);
        isPlain_ = false;
        cells_.clear();
        split(copy_);
    }
}

void RecordReader::splitWithCare(std::string_view text) {
    requireRoomForCells(text);
    for (text = fromCellStart(text); !text.empty() || separator_ != blankSeparator;) {
        text.remove_prefix(text.starts_with("=\"") ? 1 : 0); // which makes a spreadsheet keep leading zeros
        const bool isQuoted = text.starts_with('"');
        const std::string_view quoted = isQuoted ? takeQuoted(text) : std::string_view();
        std::string_view cell =
            text.substr(0, separator_ == blankSeparator ? text.find_first_of(" \t") : text.find(separator_));
        const std::size_t end = cell.size();
        const bool endsInRemark = cutOffRemark(cell, end == text.size());
        if (isQuoted || !endsInRemark || !cell.empty() || separator_ != blankSeparator) {
            cells_.push_back(withoutBlanks(isQuoted ? unquoted_.emplace_back(quoted).append(cell) : cell));
        }
        if (endsInRemark || end == text.size()) {
            return;
        }
        text = fromCellStart(text.substr(end + 1));
    }
}

// Leaves `text` after the closing quote, which may be on a later line.
std::string_view RecordReader::takeQuoted(std::string_view& text) {
    quotedCells_.push_back(cells_.size());
    std::string& content = unquoted_.emplace_back();
    text.remove_prefix(1);
    while (true) {
        const std::size_t quote = text.find('"');
        content += text.substr(0, quote);
        if (quote == std::string_view::npos && isComment_) {
            text = {};
            return content;
        }
        if (quote == std::string_view::npos) {
            requireRoomToRead(lines_.path(), 2 * static_cast<double>(content.size()));
            if (!lines_.next(text)) {
                throw damagedFile(lines_.path(), Text("the quotation mark on line {} is never closed.", line_))
                    .withHint(Text("Close it or remove it. If the file was cut short, copy it again."));
            }
            content += '\n';
            text = unquoted_.emplace_back(text);
            continue;
        }
        text.remove_prefix(quote + 1);
        if (!text.starts_with('"')) {
            return content;
        }
        content += '"';
        text.remove_prefix(1);
    }
}

// A # starts a remark after a number, or between blanks in the last column. So "Flat # 5" and "3#楼" stay whole.
bool RecordReader::cutOffRemark(std::string_view& cell, bool endsLine) const {
    const std::size_t hash = cell.find('#');
    if (hash == std::string_view::npos || isComment_ || startsAsSheetError(cell.substr(hash))) {
        return false;
    }
    const std::string_view before = withoutBlanks(cell.substr(0, hash));
    const std::string_view after = cell.substr(hash + 1);
    const bool followsBlank = hash == 0 || isBlankLetter(cell[hash - 1]);
    const bool followsNumber = (followsBlank || after.starts_with(' ')) && couldBeNumber(before);
    const bool standsApart = followsBlank && after.size() > 1 && after[0] == ' ' && !isDecimalDigit(after[1]) &&
                             (endsLine || (width_ > 0 && !before.empty()));
    const bool isInLastColumn = cells_.size() + 1 >= width_;
    if (!(isInLastColumn && (standsApart || followsNumber)) &&
        !(separator_ == blankSeparator && hash == 0 && cells_.size() >= width_)) {
        return false;
    }
    cell = before;
    return true;
}

std::string_view RecordReader::fromCellStart(std::string_view text) const {
    while (text.starts_with(' ') || (text.starts_with('\t') && separator_ != '\t')) {
        text.remove_prefix(1);
    }
    return text;
}

} // namespace td::io
