#include "engine/csharp/syntax/Grammar.h"

#include "engine/base/TextPieces.h"

#include <algorithm>

// Tokens and types.
namespace td::csharp {
namespace {

constexpr std::string_view keywordsOfTypes =
    "bool byte char decimal double float int long object sbyte short string uint ulong ushort void";
constexpr std::string_view otherKeywords =
    "abstract as base break case catch checked class const continue default delegate do else enum event explicit "
    "extern "
    "false finally fixed for foreach goto if implicit in interface internal is lock namespace new null operator out "
    "override params private protected public readonly ref return sealed sizeof stackalloc static struct switch this "
    "throw true try typeof unchecked unsafe using virtual volatile while";

} // namespace

Grammar::Deeper::Deeper(Grammar& grammar, int steps) : grammar_(grammar), before_(grammar.depth_) {
    add(steps);
}

void Grammar::Deeper::add(int steps) {
    if ((grammar_.depth_ += steps) > deepestNesting * stepsOfLevel) {
        throw grammar_.source_.at(
            grammar_.here().span,
            Error("SyntaxError", Text("C# may nest at most {} deep, and chain at most {} operations.", deepestNesting,
                                      deepestNesting * stepsOfLevel)));
    }
}

const Token& Grammar::here(std::size_t ahead) const {
    return tokens_.list[std::min(at_ + ahead, tokens_.list.size() - 1)];
}

bool Grammar::sees(std::string_view words, std::size_t ahead) const {
    const Token& token = here(ahead);
    return (token.kind == Token::Kind::Word || token.kind == Token::Kind::Symbol) && isOneOf(token.text, words);
}

bool Grammar::seesName(std::size_t ahead) const {
    const Token::Kind kind = here(ahead).kind;
    return kind == Token::Kind::Verbatim ||
           (kind == Token::Kind::Word && !sees(otherKeywords, ahead) && !sees(keywordsOfTypes, ahead));
}

bool Grammar::takes(std::string_view word) {
    if (!sees(word)) {
        return false;
    }
    if (firstEnd_ == 0 && word == ";") {
        firstEnd_ = here().span.end;
    }
    ++at_;
    return true;
}

void Grammar::expect(std::string_view word) {
    if (!takes(word)) {
        throw unexpected(word);
    }
}

std::string Grammar::name() {
    if (!seesName()) {
        throw unexpected();
    }
    return tokens_.list[at_++].text;
}

Node Grammar::begun(Kind kind) const {
    return {kind, here().span};
}

Node Grammar::ended(Node node) const {
    node.span.end = std::max(node.span.begin, tokens_.list[std::max<std::size_t>(at_, 1) - 1].span.end);
    return node;
}

Node Grammar::around(Kind kind, Node first) const {
    Node node{kind, first.span};
    node.parts.push_back(std::move(first));
    return node;
}

Error Grammar::unexpected(std::string_view wanted) const {
    const bool isAtEnd = here().kind == Token::Kind::End;
    if (isAtEnd && tokens_.mistake) {
        return *tokens_.mistake;
    }
    const Span last = tokens_.list[std::max<std::size_t>(at_, 1) - 1].span;
    if (!wanted.empty()) {
        const bool belongsBefore = isAtEnd || wanted == ";";
        return source_.at(belongsBefore ? last : here().span,
                          Error("SyntaxError", Text("C# expects {} here.", wanted)));
    }
    if (isAtEnd) {
        return source_.at(last, Error("SyntaxError", Text("this C# ends too early.")));
    }
    return source_.at(here().span, Error("SyntaxError", Text("C# does not expect {} here.",
                                                             shortened(source_.map.textOf(here().span), 30))));
}

Error Grammar::refused(const Text& what) const {
    return source_.at(here().span, notSupported(what));
}

std::optional<std::vector<Type>> Grammar::tryTypeArguments() {
    const std::size_t start = at_;
    if (takes("<")) {
        std::vector<Type> arguments;
        while (std::optional<Type> argument = tryType()) {
            arguments.push_back(std::move(*argument));
            if (takes(">")) {
                return arguments;
            }
            if (!takes(",")) {
                break;
            }
        }
    }
    at_ = start;
    return std::nullopt;
}

std::optional<Type> Grammar::tryPlainType() {
    Type type;
    if (takes("(")) {
        type.name = "()";
        do {
            std::optional<Type> part = tryType();
            if (!part) {
                return std::nullopt;
            }
            type.arguments.push_back(std::move(*part));
            type.labels.push_back(seesName() ? name() : "");
        } while (takes(","));
        return type.arguments.size() > 1 && takes(")") ? std::optional(type) : std::nullopt;
    }
    if (!seesName() && !sees(keywordsOfTypes)) {
        return std::nullopt;
    }
    for (;; ++at_) {
        type.name = tokens_.list[at_++].text;
        type.arguments = tryTypeArguments().value_or(std::vector<Type>());
        if (!sees(". ::") || !seesName(1)) {
            return type;
        }
    }
}

Type Grammar::withRanks(Type item) {
    Deeper deeper(*this, 0);
    std::vector<int> ranks;
    while (sees("[") && sees(", ]", 1)) {
        ++at_;
        for (ranks.push_back(1); deeper.add(), takes(",");) {
            ++ranks.back();
        }
        expect("]");
    }
    for (; !ranks.empty(); ranks.pop_back()) {
        item = {"[]", {item}, {}, ranks.back()};
    }
    return item;
}

std::optional<Type> Grammar::tryType(bool mayBeNullable) {
    const Deeper deeper(*this);
    const std::size_t start = at_;
    std::optional<Type> type = tryPlainType();
    if (!type) {
        at_ = start;
        return type;
    }
    type->isNullable = mayBeNullable && takes("?");
    type = withRanks(std::move(*type));
    if (type->isArray()) {
        type->isNullable = mayBeNullable && takes("?");
    }
    return type;
}

Type Grammar::type() {
    std::optional<Type> found = tryType();
    if (!found) {
        throw unexpected();
    }
    return std::move(*found);
}

Type Grammar::wholeType() {
    Type whole = type();
    if (here().kind != Token::Kind::End) {
        throw unexpected();
    }
    return whole;
}

bool Grammar::seesDeclaration(std::string_view followers) {
    const std::size_t start = at_;
    const bool isOne =
        !sees("await") && tryType() && seesName() && (sees(followers, 1) || here(1).kind == Token::Kind::End);
    at_ = start;
    return isOne;
}

} // namespace td::csharp
