#include "engine/csharp/syntax/Tokens.h"

#include "engine/base/TextPieces.h"

#include <algorithm>
#include <cctype>
#include <utility>

namespace td::csharp {
namespace {

void appendCharacter(std::string& text, char32_t code) {
    const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(following == 0 ? code : (0xFF80U >> following) | (code >> (6 * following)));
    for (int index = following - 1; index >= 0; --index) {
        text += static_cast<char>(0x80U | ((code >> (6 * index)) & 0x3FU));
    }
}

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool isBlank(char32_t code) {
    return code == ' ' || (code >= '\t' && code <= '\r') || code == 0xA0 || code == 0x3000 || code == 0x200B ||
           code == 0xFEFF;
}

bool isLetter(char32_t code) {
    if (code < 0x80) {
        return std::isalnum(static_cast<int>(code)) || code == '_';
    }
    return code >= 0xC0 && code != 0xD7 && code != 0xF7 && (code < 0x2000 || code > 0x303F) &&
           (code < 0xFE00 || code > 0xFFFF);
}

class TokenReader {
public:
    explicit TokenReader(const Source& source) : source_(source), text_(source.map.written) {}

    Tokens read() {
        try {
            while (passBlanks(), at_ < text_.size()) {
                readToken();
            }
        } catch (const Error& error) {
            out_.mistake = error;
        }
        at_ = std::min(at_, text_.size());
        add(Token::Kind::End, at_, "");
        return std::move(out_);
    }

private:
    char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
    bool sees(std::string_view what) const { return text_.substr(std::min(at_, text_.size())).starts_with(what); }
    Span from(std::size_t begin) const {
        return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(std::min(at_, text_.size()))};
    }
    Error mistake(std::size_t begin, Text message) const {
        return source_.at(from(begin), Error("SyntaxError", std::move(message)));
    }

    void add(Token::Kind kind, std::size_t begin, std::string text) {
        out_.list.push_back({kind, from(begin), std::move(text), 0, std::exchange(comments_, {})});
    }

    // The character at at_, and its length.
    std::pair<char32_t, std::size_t> character() const {
        const auto first = static_cast<unsigned char>(peek());
        const std::size_t length = first < 0x80 ? 1 : first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
        char32_t code = length == 1 ? first : first & (0x7FU >> length);
        bool isValid = first < 0x80 || (first >= 0xC2 && first <= 0xF4);
        for (std::size_t index = 1; index < length; ++index) {
            isValid = isValid && continuesCharacter(peek(index));
            code = code << 6U | (static_cast<unsigned char>(peek(index)) & 0x3FU);
        }
        if (!isValid) {
            throw mistake(at_, Text("this C# is not UTF-8 text.")).withHint("Save the file as UTF-8.");
        }
        return {code, length};
    }

    std::string_view restOfLine() {
        const std::size_t begin = at_;
        at_ = std::min(text_.find('\n', at_), text_.size());
        return text_.substr(begin, at_ - begin);
    }

    void keepComment(std::string_view line, bool followsCode) {
        std::string words(trimmed(line.substr(std::min(line.find_first_not_of('/'), line.size()))));
        std::erase_if(words, [](char each) { return static_cast<unsigned char>(each) < ' '; });
        if (words.empty() || (line.starts_with("///") && words.starts_with('<'))) {
            return;
        }
        (followsCode ? out_.list.back().remark : comments_.emplace_back()) = std::move(words);
    }

    void passBlanks() {
        bool followsCode = !out_.list.empty();
        while (at_ < text_.size()) {
            const std::size_t begin = at_;
            if (sees("//")) {
                keepComment(restOfLine(), followsCode);
            } else if (sees("/*")) {
                const std::size_t end = text_.find("*/", at_ + 2);
                at_ += 2;
                if (end == std::string_view::npos) {
                    out_.isUnfinished = true;
                    throw mistake(begin, Text("this comment is never closed."));
                }
                at_ = end + 2;
            } else if (peek() == '#' && !followsCode) {
                const std::string_view line = restOfLine().substr(1);
                const std::string_view word = line.substr(0, line.find_first_of(" \t\""));
                if (!isOneOf(word, "region endregion pragma nullable r i") && !word.starts_with(':') &&
                    !word.starts_with('!')) {
                    throw source_.at(from(begin), notSupported("#" + std::string(shortened(word, 20))));
                }
            } else if (const auto [code, length] = character(); isBlank(code)) {
                followsCode = followsCode && code != '\n';
                at_ += length;
            } else {
                return;
            }
        }
    }

    void readToken() {
        const std::size_t begin = at_;
        if (sees("\"") || sees("@\"") || sees("$\"") || sees("$@\"") || sees("@$\"")) {
            readString();
        } else if (peek() == '\'') {
            readCharacter();
        } else if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1)))) {
            readNumber();
        } else if (peek() == '@' || isLetter(character().first)) {
            const bool isVerbatim = peek() == '@';
            const std::size_t start = at_ += isVerbatim ? 1 : 0;
            while (isLetter(character().first)) {
                at_ += character().second;
            }
            if (at_ == start || isDigit(text_[start])) {
                throw mistake(begin, Text("C# does not expect {} here.", "@"));
            }
            add(isVerbatim ? Token::Kind::Verbatim : Token::Kind::Word, begin,
                std::string(text_.substr(start, at_ - start)));
        } else {
            readSymbol();
        }
    }

    // `>` always stands alone or in `>=`, since two of them may close type arguments.
    void readSymbol() {
        const std::size_t begin = at_;
        const auto [code, length] = character();
        if (code >= 0x80 || code < ' ' || std::string_view("\\`$#\x7F").find(peek()) != std::string_view::npos) {
            at_ += length;
            Error error = mistake(begin, Text("C# does not expect {} here.", text_.substr(begin, length)));
            if (code > 0xFF00 && code < 0xFF5F) {
                error.hint = Text("It is a full-width character. Type {} instead.", static_cast<char>(code - 0xFEE0));
            }
            throw error;
        }
        if (isOneOf(text_.substr(at_, 3), "<<= ?\?=")) {
            at_ += 3;
        } else {
            const bool isPair =
                isOneOf(text_.substr(at_, 2), "=> == != <= >= && || ++ -- += -= *= /= %= &= |= ^= << ?? .. ::");
            at_ += isPair || (sees("?.") && !isDigit(peek(2))) ? 2 : 1;
        }
        add(Token::Kind::Symbol, begin, std::string(text_.substr(begin, at_ - begin)));
        if (code == '(') {
            open_.push_back(out_.list.size() - 1);
        } else if (code == ')' && !open_.empty()) {
            out_.list[open_.back()].partner = out_.list.size() - 1;
            open_.pop_back();
        }
    }

    void readNumber() {
        const std::size_t begin = at_;
        const bool isHexadecimal = sees("0x") || sees("0X");
        std::string digits;
        for (;; ++at_) {
            const char next = static_cast<char>(std::tolower(static_cast<unsigned char>(peek())));
            const bool isSign = (next == '-' || next == '+') && digits.ends_with('e') && !isHexadecimal;
            if (isDigit(next) || (next >= 'a' && next <= 'z') || isSign || (next == '.' && isDigit(peek(1)))) {
                digits += next;
            } else if (next != '_') {
                break;
            }
        }
        add(Token::Kind::Number, begin, std::move(digits));
    }

    char32_t readEscape() {
        const std::size_t begin = at_;
        const char letter = peek(1);
        at_ += 2;
        constexpr std::string_view letters = "0abfnrtve\\'\"", meanings("\0\a\b\f\n\r\t\v\x1B\\'\"", 12);
        if (const std::size_t found = letters.find(letter); found != std::string_view::npos) {
            return static_cast<char32_t>(meanings[found]);
        }
        const std::size_t most = letter == 'U' ? 8 : letter == 'u' || letter == 'x' ? 4 : 0;
        std::string digits;
        for (; digits.size() < most && std::isxdigit(static_cast<unsigned char>(peek())); ++at_) {
            digits += peek();
        }
        const unsigned long code = digits.empty() ? 0 : std::stoul(digits, nullptr, 16);
        if (digits.empty() || (letter != 'x' && digits.size() < most) || code > 0x10FFFF ||
            (code >= 0xD800 && code < 0xE000)) {
            at_ = begin + 1;
            throw mistake(begin, Text("C# has no such escape sequence."))
                .withHint("Write a backslash twice, or put @ before the string.");
        }
        return static_cast<char32_t>(code);
    }

    void readInto(std::string& value, bool hasEscapes) {
        if (hasEscapes && peek() == '\\') {
            appendCharacter(value, readEscape());
        } else {
            const std::size_t length = character().second;
            value += text_.substr(at_, length);
            at_ += length;
        }
    }

    void readCharacter() {
        const std::size_t begin = at_++;
        std::string value;
        readInto(value, true);
        if (peek() != '\'') {
            throw mistake(begin, Text("single quotes hold one character in C#."))
                .withHint("Put text in double quotes.");
        }
        ++at_;
        add(Token::Kind::Character, begin, std::move(value));
    }

    void readString() {
        const std::size_t begin = at_;
        const std::string_view prefix = text_.substr(at_, text_.find('"', at_) - at_);
        const bool isVerbatim = prefix.find('@') != std::string_view::npos;
        const bool hasHoles = prefix.find('$') != std::string_view::npos;
        at_ += prefix.size() + 1;
        if (!isVerbatim && sees("\"\"")) {
            throw source_.at(from(begin), notSupported(Text("A raw string literal")));
        }
        if (hasHoles) {
            add(Token::Kind::Opening, begin, "");
        }
        std::string value;
        while (peek() != '"' || (isVerbatim && peek(1) == '"')) {
            if (at_ >= text_.size() || (peek() == '\n' && !isVerbatim)) {
                out_.isUnfinished = isVerbatim;
                throw mistake(begin, Text("this string is never closed."));
            }
            if (peek() == '"' || (hasHoles && (sees("{{") || sees("}}")))) {
                value += peek();
                at_ += 2;
            } else if (hasHoles && peek() == '{') {
                add(Token::Kind::String, at_, std::exchange(value, {}));
                readHole(!isVerbatim);
            } else {
                readInto(value, !isVerbatim);
            }
        }
        ++at_;
        add(Token::Kind::String, begin, std::move(value));
        if (hasHoles) {
            add(Token::Kind::Closing, at_ - 1, "");
        }
    }

    void readHole(bool hasEscapes) {
        const std::size_t begin = at_++;
        if (++holes_ > deepestNesting) {
            throw mistake(begin, Text("C# may nest at most {} deep.", deepestNesting));
        }
        add(Token::Kind::Hole, begin, "");
        for (int depth = 0; passBlanks(), at_ < text_.size() && (depth > 0 || (peek() != '}' && peek() != ':'));) {
            depth += peek() == '(' || peek() == '[' || peek() == '{' ? 1 : 0;
            depth -= peek() == ')' || peek() == ']' || peek() == '}' ? 1 : 0;
            readToken();
        }
        std::string format;
        for (at_ += peek() == ':' ? 1 : 0; peek() != '}'; readInto(format, hasEscapes)) {
            if (at_ >= text_.size() || peek() == '"') {
                throw mistake(begin, Text("this string is never closed."));
            }
        }
        add(Token::Kind::Format, at_++, std::move(format));
        --holes_;
    }

    const Source& source_;
    std::string_view text_;
    std::size_t at_ = 0;
    int holes_ = 0;
    std::vector<std::size_t> open_;
    std::vector<std::string> comments_;
    Tokens out_;
};

} // namespace

Tokens tokensOf(const Source& source) {
    return TokenReader(source).read();
}

} // namespace td::csharp
