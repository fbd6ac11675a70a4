#include "engine/script/syntax/Lexer.h"

#include "engine/script/host/Limits.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/text/NumberText.h"
#include "engine/script/values/text/Spelling.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>

namespace td::script {

const std::string_view pythonKeywords =
    "False None True and as assert async await break class continue def del elif else "
    "except finally for from global if import in is lambda nonlocal not or pass "
    "raise return try while with yield";

std::vector<Token> tokenize(const Program& program) {
    return Lexer(program).run();
}

std::vector<Token> Lexer::run() {
    checkEncoding();
    for (scanIndentation(); at_ < source_.size(); scanIndentation()) {
        for (skipSpaces(); at_ < source_.size() && peek() != '\n'; skipSpaces()) {
            scanToken();
        }
        if (!openBrackets_.empty()) {
            const std::size_t open = openBrackets_.back();
            throw UnfinishedSource(
                located(syntaxError(Text("this {} is never closed.", source_[open])), open, open + 1));
        }
        emit(Token::Kind::NewLine, at_);
    }
    for (; indents_.size() > 1; indents_.pop_back()) {
        emit(Token::Kind::Dedent, at_);
    }
    emit(Token::Kind::End, at_);
    return std::move(tokens_);
}

void Lexer::checkEncoding() {
    const std::size_t bad = std::min(firstInvalidByte(source_), source_.find('\0'));
    if (bad == std::string_view::npos) {
        return;
    }
    Error error = located(source_[bad] == '\0' ? syntaxError("the source has a NUL byte in it.")
                                               : syntaxError("the source is not valid UTF-8."),
                          bad, bad);
    error.trace.front().lineText.clear();
    throw std::move(error).withHint("Save the file as plain text in the UTF-8 encoding.");
}

// Passes over empty lines, to the first token of the next one.
void Lexer::scanIndentation() {
    std::size_t lineStart = at_;
    for (; at_ < source_.size() && std::string_view(" \t\f\n#").find(peek()) != std::string::npos; ++at_) {
        if (peek() == '#') {
            at_ = std::min(source_.find('\n', at_), source_.size() - 1);
        }
        lineStart = peek() == '\n' || peek() == '\f' ? at_ + 1 : lineStart;
    }
    if (at_ >= source_.size()) {
        return;
    }
    const std::string_view indent = source_.substr(lineStart, at_ - lineStart);
    if (!indent.starts_with(indents_.back()) && !indents_.back().starts_with(indent)) {
        throw located(Error("TabError", "this line mixes tabs and spaces differently from the lines above.")
                          .withHint("Indent with spaces only."),
                      at_, at_ + 1);
    }
    if (indent.size() > indents_.back().size()) {
        indents_.push_back(indent);
        emit(Token::Kind::Indent, at_);
    }
    for (; indent.size() < indents_.back().size(); indents_.pop_back()) {
        emit(Token::Kind::Dedent, at_);
    }
    if (indent != indents_.back()) {
        throw located(Error("IndentationError", "this line's indentation matches none of the lines above."), at_,
                      at_ + 1);
    }
}

void Lexer::skipSpaces() {
    while (true) {
        if (peek() == ' ' || peek() == '\t' || peek() == '\f' || (peek() == '\n' && !openBrackets_.empty())) {
            ++at_;
        } else if (peek() == '#') {
            at_ = std::min(source_.find('\n', at_), source_.size());
        } else if (peek() == '\\' && (peek(1) == '\n' || peek(1) == '\0')) {
            if (at_ + 2 >= source_.size()) {
                throw UnfinishedSource(
                    located(syntaxError("the source ends after a line-joining backslash."), at_, at_ + 1));
            }
            at_ += 2;
        } else {
            return;
        }
    }
}

void Lexer::scanToken() {
    std::size_t next = at_;
    if (digitValue(peek()) < 10 || (peek() == '.' && digitValue(peek(1)) < 10)) {
        scanNumber();
    } else if (peek() == '"' || peek() == '\'') {
        scanString(at_, "");
    } else if (isNameCharacter(nextCharacter(source_, next))) {
        scanWord();
    } else {
        scanSymbol();
    }
}

void Lexer::scanWord() {
    const std::size_t start = at_;
    for (std::size_t next = at_; next < source_.size() && isNameCharacter(nextCharacter(source_, next));) {
        at_ = next;
    }
    const std::string_view word = source_.substr(start, at_ - start);
    if (peek() == '"' || peek() == '\'') {
        std::string prefix(word);
        std::ranges::transform(prefix, prefix.begin(), [](char letter) { return static_cast<char>(letter | 0x20); });
        if (isAmong(prefix, "r u b f br rb fr rf")) {
            scanString(start, prefix);
            return;
        }
    }
    emit(isAmong(word, pythonKeywords) ? Token::Kind::Keyword : Token::Kind::Name, start);
}

// Takes in all that looks like a number, and leaves it to the parser to read.
void Lexer::scanNumber() {
    const std::size_t start = at_;
    const auto skipDigits = [&](int base) {
        while (digitValue(peek()) < base || peek() == '_') {
            ++at_;
        }
    };
    const bool hasBase = peek() == '0' && std::string_view("xXoObB").find(peek(1)) != std::string::npos;
    skipDigits(hasBase ? 36 : 10);
    if (!hasBase && peek() == '.') {
        ++at_;
        skipDigits(10);
    }
    const std::size_t signSize = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
    if ((peek() == 'e' || peek() == 'E') && digitValue(peek(1 + signSize)) < 10) {
        at_ += 1 + signSize;
        skipDigits(10);
    }
    if (std::ranges::none_of(std::array{"and", "else", "for", "if", "in", "is", "not", "or"},
                             [&](const char* keyword) { return startsWith(keyword); })) {
        skipDigits(36);
    }
    emit(Token::Kind::Number, start);
}

void Lexer::scanSymbol() {
    constexpr std::string_view symbols = "**= //= >>= <<= ... ** // >> << <= >= == != -> := += -= *= /= %= &= |= ^= @= "
                                         "+ - * / % @ & | ^ ~ < > ( ) [ ] { } , : . ; = !";
    const std::size_t start = at_;
    for (std::size_t size = std::min<std::size_t>(3, source_.size() - at_); size > 0; --size) {
        const std::string_view candidate = source_.substr(at_, size);
        if (candidate.find(' ') == std::string_view::npos && isAmong(candidate, symbols)) {
            at_ += size;
            emit(Token::Kind::Symbol, start);
            matchBracket(start);
            return;
        }
    }
    refuseCharacter();
}

void Lexer::matchBracket(std::size_t start) {
    constexpr std::string_view opening = "([{";
    const char bracket = source_[start];
    if (opening.find(bracket) != std::string_view::npos) {
        openBrackets_.push_back(start);
        if (openBrackets_.size() > deepestSyntax) {
            throw located(syntaxError(Text("this is nested more than {} levels deep.", deepestSyntax)), start, at_);
        }
    } else if (const std::size_t kind = std::string_view(")]}").find(bracket); kind != std::string_view::npos) {
        if (openBrackets_.empty()) {
            throw located(syntaxError(Text("this {} closes nothing.", bracket)), start, at_);
        }
        if (source_[openBrackets_.back()] != opening[kind]) {
            throw located(
                syntaxError(Text("this {} does not match the open {}.", bracket, source_[openBrackets_.back()])), start,
                at_);
        }
        openBrackets_.pop_back();
    }
}

void Lexer::refuseCharacter() {
    const std::size_t start = at_;
    const char32_t character = nextCharacter(source_, at_);
    const std::string_view written = source_.substr(start, at_ - start);
    const std::string code = fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
    const std::string plain = plainFormOf(character);
    if (!isPrintableCharacter(character)) {
        throw located(syntaxError(Text("there is an invisible character ({}) here.", code))
                          .withHint(plain.empty() ? Text("Delete it.") : Text("Replace it with an ordinary space.")),
                      start, at_);
    }
    throw located(
        syntaxError(Text("invalid character {} ({}).", written, code))
            .withHint(plain.empty()
                          ? Text()
                          : Text("Replace {} with {} and type code with the keyboard set to English.", written, plain)),
        start, at_);
}

void Lexer::emit(Token::Kind kind, std::size_t start, std::string value) {
    const Span span{static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(at_)};
    tokens_.push_back({kind, span, source_.substr(start, at_ - start), std::move(value)});
}

Error Lexer::located(Error error, std::size_t start, std::size_t end) const {
    error.trace.push_back(placeOf(program_, {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(end)}));
    return error;
}

} // namespace td::script
