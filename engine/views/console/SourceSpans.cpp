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

// A comment or a verbatim string, in which a backslash is only a backslash.
Span unescapedSpan(std::string_view text, std::size_t from, OpenQuote& quote) {
    const bool isComment = quote == OpenQuote::Comment;
    std::size_t end = text.find(isComment ? "*/" : "\"", from);
    while (!isComment && end != std::string_view::npos && text.substr(end).starts_with("\"\"")) {
        end = text.find('"', end + 2);
    }
    quote = end == std::string_view::npos ? quote : OpenQuote::None;
    return {isComment ? Span::Kind::Comment : Span::Kind::String,
            text.substr(0, end == std::string_view::npos ? end : end + (isComment ? 2 : 1))};
}

// Its holes may have strings of their own.
std::size_t interpolatedLength(std::string_view text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    bool isInHole = false;
    for (std::size_t at = 2; at < line.size(); ++at) {
        if (!isInHole && line[at] == '"') {
            return at + 1;
        }
        const bool isEscape = !isInHole && (line[at] == '\\' || line.substr(at).starts_with("{{"));
        isInHole = !isEscape && (line[at] == '{' || (isInHole && line[at] != '}'));
        at += isEscape ? 1 : 0;
    }
    return line.size();
}

Span firstCSharpSpan(std::string_view text, OpenQuote& quote) {
    if (quote == OpenQuote::Comment || quote == OpenQuote::Verbatim) {
        return unescapedSpan(text, 0, quote);
    }
    if (quote != OpenQuote::None) {
        return firstSpan(text, quote);
    }
    if (text.starts_with("//")) {
        return {Span::Kind::Comment, text.substr(0, text.find('\n'))};
    }
    const std::size_t prefix = std::min(text.substr(0, 2).find_first_not_of("$@"), std::size_t{2});
    if (text.starts_with("/*") || (prefix > 0 && prefix < text.size() && text[prefix] == '"')) {
        if (text.starts_with("$\"")) {
            return {Span::Kind::String, text.substr(0, interpolatedLength(text))};
        }
        quote = text[0] == '/' ? OpenQuote::Comment : OpenQuote::Verbatim;
        return unescapedSpan(text, text[0] == '/' ? 2 : prefix + 1, quote);
    }
    const std::size_t mark = text[0] == '@' ? 1 : 0; // as in @out
    const std::string_view word = text.substr(0, mark + wordLength(text.substr(mark)));
    if (word.empty() || isDecimalDigit(word[0])) {
        const Span span = firstSpan(text, quote);
        return span.kind == Span::Kind::Number ? Span{span.kind, span.text.substr(0, span.text.find(".."))} : span;
    }
    return {script::isAmong(word, csharpKeywords)       ? Span::Kind::Keyword
            : text.substr(word.size()).starts_with('(') ? Span::Kind::Call
                                                        : Span::Kind::Name,
            word};
}

} // namespace

const std::string_view csharpKeywords =
    "abstract as base bool break byte case catch char class const continue decimal default do double else enum false "
    "finally float for foreach if in int interface internal is long nameof namespace new not null object out override "
    "params private protected public readonly record ref return sbyte sealed short static string struct switch this "
    "throw true try typeof uint ulong ushort using var virtual void while yield";

std::vector<Span> spansOf(std::string_view source, OpenQuote& quote, CodeLanguage language) {
    const auto first = language == CodeLanguage::CSharp ? firstCSharpSpan : firstSpan;
    std::vector<Span> spans;
    while (!source.empty()) {
        if (quote == OpenQuote::None && (source[0] == ' ' || source[0] == '\t')) {
            source.remove_prefix(1);
        } else {
            source.remove_prefix(spans.emplace_back(first(source, quote)).text.size());
        }
    }
    return spans;
}

std::vector<Span> spansOf(std::string_view source, CodeLanguage language) {
    OpenQuote quote = OpenQuote::None;
    return spansOf(source, quote, language);
}

} // namespace td::console
