#pragma once

#include "engine/script/run/Node.h"

namespace td::script {

struct Token {
    enum class Kind : std::uint8_t {
        Name,
        Keyword,
        Symbol,
        Number,
        Text,
        Bytes,
        FormatStart, // f" is followed by FormatText and by the tokens of each {field}, up to FormatEnd
        FormatText,
        FormatEnd,
        NewLine,
        Indent,
        Dedent,
        End,
    };

    Kind kind;
    Span span;
    std::string_view text;
    std::string value; // of a string, with its escapes read
};

// The SyntaxError for source that more lines could complete.
struct UnfinishedSource final : Error {
    explicit UnfinishedSource(Error error) : Error(std::move(error)) {}
};

// The keywords, separated by spaces.
extern const std::string_view pythonKeywords;

// The last token is End.
std::vector<Token> tokenize(const Program& program);

class Lexer {
public:
    explicit Lexer(const Program& program) : program_(program), source_(program.source()) {}

    std::vector<Token> run();

private:
    struct Quoting {
        std::string_view quote;
        std::size_t start;
        bool raw;
        bool bytes;
    };

    void checkEncoding();
    void scanIndentation();
    void skipSpaces();
    void scanToken();
    void scanWord();
    void scanNumber();
    void scanSymbol();
    void matchBracket(std::size_t start);
    [[noreturn]] void refuseCharacter();

    // In LexerStrings.cpp.
    void scanString(std::size_t start, std::string_view prefix);
    void scanStringCharacter(const Quoting& quoting, std::string& value);
    void scanEscape(const Quoting& quoting, std::string& value);
    void scanFormatPieces(const Quoting& quoting, bool inSpec);
    void scanFormatField(const Quoting& quoting);

    char peek(std::size_t ahead = 0) const { return at_ + ahead < source_.size() ? source_[at_ + ahead] : '\0'; }
    bool startsWith(std::string_view text) const { return source_.substr(at_).starts_with(text); }
    void emit(Token::Kind kind, std::size_t start, std::string value = {});
    Error located(Error error, std::size_t start, std::size_t end) const;

    const Program& program_;
    std::string_view source_;
    std::size_t at_ = 0;
    std::vector<Token> tokens_;
    std::vector<std::string_view> indents_{""};
    std::vector<std::size_t> openBrackets_;
};

} // namespace td::script
