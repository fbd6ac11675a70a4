#include "engine/script/syntax/Lexer.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/text/NumberText.h"
#include "engine/script/values/text/Unicode.h"

namespace td::script {

void Lexer::scanString(std::size_t start, std::string_view prefix) {
    const auto has = [&](char letter) { return prefix.find(letter) != std::string_view::npos; };
    const bool triple = peek(1) == peek() && peek(2) == peek();
    const Quoting quoting{source_.substr(at_, triple ? 3 : 1), start, has('r'), has('b')};
    at_ += quoting.quote.size();
    if (has('f')) {
        emit(Token::Kind::FormatStart, start);
        scanFormatPieces(quoting, false);
        at_ += quoting.quote.size();
        emit(Token::Kind::FormatEnd, at_ - quoting.quote.size());
        return;
    }
    std::string value;
    while (!startsWith(quoting.quote)) {
        scanStringCharacter(quoting, value);
    }
    at_ += quoting.quote.size();
    emit(quoting.bytes ? Token::Kind::Bytes : Token::Kind::Text, start, std::move(value));
}

void Lexer::scanStringCharacter(const Quoting& quoting, std::string& value) {
    if (at_ >= source_.size() || (peek() == '\n' && quoting.quote.size() == 1)) {
        Error error = located(syntaxError(Text("this string has no closing {}.", quoting.quote)), quoting.start, at_);
        if (quoting.quote.size() == 3) {
            throw UnfinishedSource(std::move(error));
        }
        throw error;
    }
    if (quoting.bytes && static_cast<unsigned char>(peek()) >= 0x80) {
        throw located(syntaxError("bytes can only be written with ASCII characters."), quoting.start, at_);
    }
    if (peek() == '\\') {
        scanEscape(quoting, value);
    } else {
        value += source_[at_++];
    }
}

void Lexer::scanEscape(const Quoting& quoting, std::string& value) {
    constexpr std::string_view letters = "\\'\"abfnrtv\n";
    constexpr std::string_view meanings = "\\'\"\a\b\f\n\r\t\v";
    const std::size_t start = at_++;
    const char letter = peek();
    const std::size_t simple = letters.find(letter);
    const bool octal = digitValue(letter) < 8;
    const std::size_t digits = octal           ? 3
                               : letter == 'x' ? 2
                               : quoting.bytes ? 0
                               : letter == 'u' ? 4
                               : letter == 'U' ? 8
                                               : 0;
    if (simple != std::string_view::npos) {
        ++at_;
        value += quoting.raw ? source_.substr(start, 2) : meanings.substr(simple, 1);
        return;
    }
    if (letter == 'N' && !quoting.raw && !quoting.bytes) {
        throw located(notSupported("\\N"), start, at_ + 1);
    }
    if (quoting.raw || digits == 0) {
        value += '\\';
        return;
    }
    at_ += octal ? 0 : 1;
    const int base = octal ? 8 : 16;
    char32_t code = 0;
    std::size_t read = 0;
    for (; read < digits && digitValue(peek()) < base; ++read) {
        code = code * base + digitValue(source_[at_++]);
    }
    if ((!octal && read < digits) || code > lastCodePoint) {
        throw located(
            syntaxError(Text("\\{} must be followed by the {} hexadecimal digits of a character.", letter, digits))
                .withHint("For a Windows path, put r before the string or use / instead of \\."),
            start, at_);
    }
    try {
        value += quoting.bytes ? std::string(1, static_cast<char>(code)) : encodeCharacter(code);
    } catch (const Error& error) {
        throw located(error, start, at_);
    }
}

// Up to the closing quote, or in the spec after a colon, up to the field's closing brace.
void Lexer::scanFormatPieces(const Quoting& quoting, bool inSpec) {
    std::size_t start = at_;
    std::string value;
    while (!startsWith(quoting.quote) && !(inSpec && peek() == '}')) {
        if (peek() != '{' && peek() != '}') {
            scanStringCharacter(quoting, value);
        } else if (!inSpec && peek(1) == peek()) {
            value += peek();
            at_ += 2;
        } else if (peek() == '}') {
            throw located(
                syntaxError("this closing brace has no partner.").withHint("Double a brace to show the brace itself."),
                at_, at_ + 1);
        } else {
            emit(Token::Kind::FormatText, start, std::exchange(value, {}));
            scanFormatField(quoting);
            start = at_;
        }
    }
    emit(Token::Kind::FormatText, start, std::move(value));
}

void Lexer::scanFormatField(const Quoting& quoting) {
    const std::size_t open = at_;
    scanSymbol();
    const std::size_t depth = openBrackets_.size();
    const auto isAtField = [&](char letter) { return openBrackets_.size() == depth && peek() == letter; };
    for (skipSpaces(); at_ < source_.size() && !isAtField('}') && !isAtField(':'); skipSpaces()) {
        scanToken();
    }
    if (peek() == ':') {
        emit(Token::Kind::Symbol, at_++);
        scanFormatPieces(quoting, true);
    }
    if (peek() != '}') {
        throw located(syntaxError(Text("this {} is never closed.", '{')), open, open + 1);
    }
    scanSymbol();
}

} // namespace td::script
