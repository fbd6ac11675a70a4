#include "engine/io/table/StrictRecords.h"

#include <algorithm>

namespace td::io {

TextEncoding statedEncoding(const ByteSource& source, const CuttingRules& rules) {
    const std::optional<TextEncoding> named = findEncoding(rules.encoding.empty() ? "utf-8" : rules.encoding);
    if (!named) {
        throw notSupported(Text("the encoding {}", rules.encoding));
    }
    if (!named->starts_with("UTF-")) {
        return *named;
    }
    TextEncoding found = detectEncoding(source);
    const auto family = [](const TextEncoding& encoding) { return encoding.substr(0, 6); };
    if (family(found) != family(*named)) {
        Error error =
            damagedFile(source.path(), Text("its text is not in {}.", family(*named)))
                .withHint(Text("Add encoding=\"{}\", or use File > Import.", family(found) == "Window" ? "cp1252"
                                                                             : found == "GB18030"      ? "gb18030"
                                                                                                  : family(found)));
        error.className = "UnicodeDecodeError";
        throw error;
    }
    return found;
}

StrictRecords::StrictRecords(const ByteSource& source, const CuttingRules& rules)
    : rules_(rules), lines_(source, statedEncoding(source, rules)) {
    lines_.skip(rules.skippedLines);
}

bool StrictRecords::next() {
    for (std::string_view text; lines_.next(text);) {
        line_ = lines_.number();
        const std::int64_t row = rowsRead_++;
        if (constexpr std::size_t longLine = 1 << 16; text.size() > longLine) [[unlikely]] {
            requireRoomToRead(lines_.path(), static_cast<double>(text.size() * sizeof(std::string_view)));
        }
        cells_.clear();
        ends_.clear();
        const std::string_view content = beforeComment(text);
        if (rules_.quote && content.find(*rules_.quote) != std::string_view::npos) {
            splitQuoted(text);
        } else if (!content.empty()) {
            split(content);
        }
        if (!cells_.empty() && row >= rules_.skippedRows && !rules_.leftOutRows.contains(row)) {
            return true;
        }
    }
    return false;
}

std::string_view StrictRecords::beforeComment(std::string_view text) const {
    for (const std::string& comment : rules_.comments) {
        text = text.substr(0, text.find(comment));
    }
    return text;
}

std::size_t StrictRecords::cellEnd(std::string_view text) const {
    const char separator = rules_.delimiter.value_or(' ');
    const char other = rules_.delimiter.value_or('\t');
    std::size_t end = 0;
    while (end < text.size() && text[end] != separator && text[end] != other) {
        ++end;
    }
    return end;
}

std::string_view StrictRecords::fromCellStart(std::string_view text) const {
    if (!rules_.delimiter || rules_.skipsInitialSpace) {
        text.remove_prefix(std::min(text.find_first_not_of(rules_.delimiter ? " " : " \t"), text.size()));
    }
    return text;
}

void StrictRecords::split(std::string_view text) {
    for (text = fromCellStart(text); !text.empty() || rules_.delimiter;) {
        const std::size_t end = cellEnd(text);
        cells_.emplace_back(text.data(), end);
        if (end == text.size()) {
            return;
        }
        text.remove_prefix(end + 1);
        text = fromCellStart(text);
    }
}

void StrictRecords::splitQuoted(std::string_view text) {
    unquoted_.clear();
    for (text = fromCellStart(text); !text.empty() || rules_.delimiter;) {
        if (text.starts_with(*rules_.quote)) {
            takeQuoted(text);
        }
        const std::string_view cell = beforeComment(text.substr(0, cellEnd(text)));
        ends_.push_back(unquoted_.append(cell).size());
        text.remove_prefix(cell.size());
        if (text.empty() || cellEnd(text) > 0) { // the line ends, or a comment starts
            break;
        }
        text = fromCellStart(text.substr(1));
    }
    std::size_t start = 0;
    for (const std::size_t end : ends_) {
        cells_.emplace_back(unquoted_.data() + start, end - start);
        start = end;
    }
}

// Leaves `text` after the closing quote, which may be on a later line. A doubled quote stands for itself.
void StrictRecords::takeQuoted(std::string_view& text) {
    text.remove_prefix(1);
    while (true) {
        const std::size_t quote = text.find(*rules_.quote);
        unquoted_ += text.substr(0, quote);
        if (quote == std::string_view::npos) {
            requireRoomToRead(lines_.path(), 2 * static_cast<double>(unquoted_.size()));
            if (!lines_.next(text)) {
                throw damagedFile(lines_.path(), Text("the quotation mark on line {} is never closed.", line_))
                    .withHint(Text("Close it or remove it. If the file was cut short, copy it again."));
            }
            unquoted_ += '\n';
            continue;
        }
        text.remove_prefix(quote + 1);
        if (!text.starts_with(*rules_.quote)) {
            return;
        }
        unquoted_ += *rules_.quote;
        text.remove_prefix(1);
    }
}

} // namespace td::io
