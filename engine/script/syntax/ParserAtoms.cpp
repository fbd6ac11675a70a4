#include "engine/script/binding/Native.h"
#include "engine/script/syntax/Parser.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/text/NumberText.h"
#include "engine/script/values/text/Spelling.h"

namespace td::script {
namespace {

// Absent if it is no number.
Value numberFromLiteral(std::string_view text) {
    if (const auto integer = parseInteger(text, 0)) {
        return *integer;
    }
    const bool imaginary = text.ends_with('j') || text.ends_with('J');
    const auto real = parseFloat(text.substr(0, text.size() - (imaginary ? 1 : 0)));
    if (!real || (!imaginary && text.find_first_of(".eE") == std::string_view::npos)) {
        return Value::absent();
    }
    return imaginary ? makeComplex(0, *real) : Value(*real);
}

} // namespace

Expression* Parser::parsePostfix() {
    const std::uint32_t begin = here();
    Expression* value = parseAtom();
    while (true) {
        if (accept("(")) {
            value = parseCall(begin, value);
        } else if (accept("[")) {
            Expression* key = parseList(&Parser::parseSliceOrExpression);
            expect("]");
            auto* subscript = make<Subscript>(begin);
            subscript->container = std::exchange(value, subscript);
            subscript->key = key;
        } else if (accept(".")) {
            const Name name = mangled(expectName());
            auto* access = make<AttributeAccess>(begin);
            access->owner = std::exchange(value, access);
            access->name = name;
        } else {
            return value;
        }
    }
}

Expression* Parser::parseSliceOrExpression() {
    const std::uint32_t begin = here();
    Expression* start = at(":") ? nullptr : parseStarredOrExpression();
    if (dynamic_cast<Starred*>(start) || !accept(":")) {
        return start;
    }
    Expression* stop = atExpression() ? parseExpression() : nullptr;
    Expression* step = accept(":") && atExpression() ? parseExpression() : nullptr;
    auto* slice = make<SliceDisplay>(begin);
    slice->start = start;
    slice->stop = stop;
    slice->step = step;
    return slice;
}

Expression* Parser::parseAtom() {
    const std::uint32_t begin = here();
    switch (token().kind) {
    case Token::Kind::Name: return makeVariable(begin, take().text);
    case Token::Kind::Number: return parseNumber();
    case Token::Kind::Text:
    case Token::Kind::Bytes:
    case Token::Kind::FormatStart: return parseStrings();
    default: break;
    }
    if (at("(") || at("[") || at("{")) {
        return at("(")   ? parseBracketed(")", SequenceDisplay::Kind::Tuple)
               : at("[") ? parseBracketed("]", SequenceDisplay::Kind::List)
                         : parseBracketed("}", SequenceDisplay::Kind::Set);
    }
    if (!at("None") && !at("True") && !at("False") && !at("...")) {
        refuseToken(token().text.empty() ? Text("the line ends where a value is expected.")
                                         : Text("expected a value here, not {}.", token().text));
    }
    const std::string_view word = take().text;
    return makeConstant(begin, word == "None" ? Value() : word == "..." ? ellipsis() : Value(word == "True"));
}

Expression* Parser::parseNumber() {
    const Token& written = take();
    Value number;
    try {
        number = numberFromLiteral(written.text);
    } catch (const Error& error) {
        refuse(error, written.span);
    }
    if (number.isAbsent()) {
        refuse(syntaxError(Text("{} is not a valid number.", written.text))
                   .withHint(written.text.find_first_not_of("0123456789") == std::string_view::npos
                                 ? Text("Leave out the leading zeros.")
                                 : Text("A name cannot start with a digit, and a product needs a *.")),
               written.span);
    }
    return makeConstant(written.span.begin, std::move(number));
}

// Neighbouring literals are one string.
Expression* Parser::parseStrings() {
    const std::uint32_t begin = here();
    const bool isBytes = at(Token::Kind::Bytes);
    std::vector<FormattedText::Piece> pieces(1);
    while (at(Token::Kind::Text) || at(Token::Kind::Bytes) || at(Token::Kind::FormatStart)) {
        if (at(Token::Kind::Bytes) != isBytes) {
            refuseToken("text and bytes cannot be joined.");
        }
        if (accept(Token::Kind::FormatStart)) {
            parseFormatPieces(pieces);
            take();
        } else {
            pieces.back().text += take().value;
        }
    }
    if (pieces.size() == 1) {
        return makeConstant(begin, isBytes ? makeBytes(pieces[0].text) : Value(pieces[0].text));
    }
    auto* text = make<FormattedText>(begin);
    text->pieces = std::move(pieces);
    return text;
}

void Parser::parseFormatPieces(std::vector<FormattedText::Piece>& pieces) {
    for (pieces.back().text += take().value; at("{"); pieces.push_back({take().value})) {
        parseFormatField(pieces.back());
    }
}

void Parser::parseFormatField(FormattedText::Piece& piece) {
    const Deeper deeper(*this);
    const std::uint32_t inside = take().span.end;
    piece.value = parseExpressions();
    const bool showsSource = accept("=");
    if (showsSource) {
        piece.text += textOf(program_, {inside, here()});
    }
    if (accept("!")) {
        if (!at(Token::Kind::Name) || !isAmong(token().text, "r s a")) {
            refuseToken("in a format, ! must be followed by r, s or a.");
        }
        piece.conversion = take().text[0];
    }
    if (accept(":")) {
        const std::uint32_t begin = here();
        std::vector<FormattedText::Piece> pieces(1);
        parseFormatPieces(pieces);
        auto* spec = make<FormattedText>(begin);
        spec->pieces = std::move(pieces);
        piece.spec = spec;
    } else if (showsSource && piece.conversion == 0) {
        piece.conversion = 'r';
    }
    expect("}");
}

} // namespace td::script
