#include "engine/views/console/SourceSpans.h"

#include "engine/script/syntax/Lexer.h"
#include "engine/script/values/text/Spelling.h"
#include "engine/script/values/text/Unicode.h"

namespace td::console {
namespace {

// In the order of OpenQuote.
constexpr std::string_view quoteMarks[] = {"", "'", "\"", "'''", "\"\"\""};

bool isDecimalDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

std::size_t wordLength(std::string_view text) {
    std::size_t length = 0;
    for (std::size_t next = 0; next < text.size() && script::isNameCharacter(script::nextCharacter(text, next));) {
        length = next;
    }
    return length;
}

std::size_t numberLength(std::string_view text) {
    std::size_t length = wordLength(text);
    const auto goesOn = [&] {
        const bool isExponentSign = (text[length] == '-' || text[length] == '+') && (text[length - 1] | 0x20) == 'e';
        return text[length] == '.' || isExponentSign;
    };
    while (length < text.size() && goesOn()) {
        length += 1 + wordLength(text.substr(length + 1));
    }
    return length;
}

// The length of the string whose content begins at `from`. If it ends within the text, `quote` is closed.
std::size_t stringLength(std::string_view text, std::size_t from, OpenQuote& quote) {
    const std::string_view marks = quoteMarks[static_cast<int>(quote)];
    for (std::size_t at = from; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        const bool isCutOff = text[at] == '\n' && marks.size() == 1;
        if (isCutOff || text.substr(at).starts_with(marks)) {
            quote = OpenQuote::None;
            return isCutOff ? at : at + marks.size();
        }
    }
    return text.size();
}

OpenQuote quoteOpenedBy(std::string_view text) {
    for (int index = std::size(quoteMarks) - 1; index > 0; --index) {
        if (text.starts_with(quoteMarks[index])) {
            return static_cast<OpenQuote>(index);
        }
    }
    return OpenQuote::None;
}

Span firstSpan(std::string_view text, OpenQuote& quote) {
    if (quote != OpenQuote::None) {
        return {Span::Kind::String, text.substr(0, stringLength(text, 0, quote))};
    }
    if (text[0] == '#') {
        return {Span::Kind::Comment, text.substr(0, text.find('\n'))};
    }
    if (isDecimalDigit(text[0])) {
        return {Span::Kind::Number, text.substr(0, numberLength(text))};
    }
    const std::string_view word = text.substr(0, wordLength(text));
    if (word.size() <= 2 && word.find_first_not_of("rRbBfFuU") == std::string_view::npos) {
        quote = quoteOpenedBy(text.substr(word.size()));
        if (quote != OpenQuote::None) {
            const std::size_t content = word.size() + quoteMarks[static_cast<int>(quote)].size();
            return {Span::Kind::String, text.substr(0, stringLength(text, content, quote))};
        }
    }
    if (word.empty()) {
        return {Span::Kind::Sign, text.substr(0, script::bytesOfCharacters(text, 1))};
    }
    if (script::isAmong(word, script::pythonKeywords)) {
        return {Span::Kind::Keyword, word};
    }
    return {text.substr(word.size()).starts_with('(') ? Span::Kind::Call : Span::Kind::Name, word};
}

} // namespace

std::vector<Span> spansOf(std::string_view source, OpenQuote& quote) {
    std::vector<Span> spans;
    while (!source.empty()) {
        if (quote == OpenQuote::None && (source[0] == ' ' || source[0] == '\t')) {
            source.remove_prefix(1);
        } else {
            source.remove_prefix(spans.emplace_back(firstSpan(source, quote)).text.size());
        }
    }
    return spans;
}

std::vector<Span> spansOf(std::string_view source) {
    OpenQuote quote = OpenQuote::None;
    return spansOf(source, quote);
}

} // namespace td::console
