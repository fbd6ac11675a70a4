#include "engine/script/run/Operations.h"
#include "engine/script/syntax/Parser.h"
#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>

namespace td::script {
namespace {

// How tightly the operators from | to * bind; -1 for the others, which are parsed apart.
int tightnessOf(BinaryOperator operation) {
    switch (operation) {
    case BinaryOperator::Or: return 0;
    case BinaryOperator::Xor: return 1;
    case BinaryOperator::And: return 2;
    case BinaryOperator::ShiftLeft:
    case BinaryOperator::ShiftRight: return 3;
    case BinaryOperator::Add:
    case BinaryOperator::Subtract: return 4;
    case BinaryOperator::Power: return -1;
    default: return isComparison(operation) ? -1 : 5;
    }
}

Expression* filledBinary(BinaryOperation* node, BinaryOperator operation, Expression* left, Expression* right) {
    node->operation = operation;
    node->left = left;
    node->right = right;
    left->isOperand = right->isOperand = true;
    return node;
}

} // namespace

// One item, or a tuple without parentheses.
Expression* Parser::parseList(Expression* (Parser::*parseItem)()) {
    const std::uint32_t begin = here();
    Expressions items{(this->*parseItem)()};
    if (!at(",")) {
        if (dynamic_cast<Starred*>(items[0])) {
            refuse(syntaxError("a starred value must be in a list, a tuple or a call."), items[0]->span);
        }
        return items[0];
    }
    while (accept(",") && (atExpression() || (at(":") && parseItem == &Parser::parseSliceOrExpression))) {
        items.push_back((this->*parseItem)());
    }
    return makeSequence(begin, SequenceDisplay::Kind::Tuple, std::move(items));
}

Expression* Parser::makeSequence(std::uint32_t begin, SequenceDisplay::Kind kind, Expressions items) {
    auto* display = make<SequenceDisplay>(begin);
    display->kind = kind;
    display->hasStars = std::ranges::any_of(items, [](Expression* item) { return dynamic_cast<Starred*>(item); });
    display->isConstant = kind != SequenceDisplay::Kind::List && std::ranges::all_of(items, [](Expression* item) {
                              const auto* inner = dynamic_cast<SequenceDisplay*>(item);
                              return inner ? inner->isConstant : dynamic_cast<Constant*>(item) != nullptr;
                          });
    display->items = std::move(items);
    return display;
}

bool Parser::atExpression() const {
    if (at(Token::Kind::Symbol) || at(Token::Kind::Keyword)) {
        return isAmong(token().text, "( [ { - + ~ * ... not lambda None True False yield await");
    }
    return token().kind < Token::Kind::FormatText;
}

Expression* Parser::parseStarredOrExpression() {
    return at("*") ? parseStarredOrOperand() : parseExpression();
}

Expression* Parser::parseStarredOrOperand() {
    const std::uint32_t begin = here();
    if (!accept("*")) {
        return parseBinary();
    }
    Expression* operand = parseBinary();
    auto* starred = make<Starred>(begin);
    starred->operand = operand;
    return starred;
}

Expression* Parser::parseExpression() {
    const Deeper deeper(*this);
    const std::uint32_t begin = here();
    if (accept("lambda")) {
        return parseFunction(begin, "<lambda>", true);
    }
    if (at(Token::Kind::Name) && at(":=", 1)) {
        Variable* target = parseBoundName();
        target->escapesComprehensions = true;
        take();
        Expression* value = parseExpression();
        auto* named = make<NamedValue>(begin);
        named->target = target;
        named->value = value;
        return named;
    }
    Expression* value = parseLogical(true);
    if (!accept("if")) {
        return value;
    }
    Expression* condition = parseLogical(true);
    expect("else");
    Expression* alternative = parseExpression();
    auto* conditional = make<Conditional>(begin);
    conditional->condition = condition;
    conditional->whenTrue = value;
    conditional->whenFalse = alternative;
    return conditional;
}

Expression* Parser::parseLogical(bool isOr) {
    const std::uint32_t begin = here();
    const auto parseSide = [&] { return isOr ? parseLogical(false) : parseNegation(); };
    Expression* left = parseSide();
    while (accept(isOr ? "or" : "and")) {
        Expression* right = parseSide();
        auto* logical = make<Logical>(begin);
        logical->isOr = isOr;
        logical->left = std::exchange(left, logical);
        logical->right = right;
    }
    return left;
}

Expression* Parser::parseNegation() {
    const std::uint32_t begin = here();
    if (!accept("not")) {
        return parseComparison();
    }
    const Deeper deeper(*this);
    Expression* operand = parseNegation();
    auto* negation = make<Negation>(begin);
    negation->operand = operand;
    return negation;
}

Expression* Parser::parseComparison() {
    using Kind = ComparisonChain::Kind;
    const std::uint32_t begin = here();
    Expression* first = parseBinary();
    std::vector<ComparisonChain::Link> links;
    while (true) {
        if (const auto operation = operatorAt(""); operation && isComparison(*operation)) {
            take();
            links.push_back({Kind::Operator, *operation});
        } else if (accept("is")) {
            links.push_back({accept("not") ? Kind::IsNot : Kind::Is});
        } else if (at("in") || (at("not") && at("in", 1))) {
            links.push_back({accept("not") ? Kind::NotIn : Kind::In});
            take();
        } else {
            break;
        }
        links.back().right = parseBinary();
    }
    if (links.empty()) {
        return first;
    }
    if (links.size() == 1 && links[0].kind == Kind::Operator) {
        return makeBinary(begin, links[0].operation, first, links[0].right);
    }
    auto* chain = make<ComparisonChain>(begin);
    chain->first = first;
    chain->links = std::move(links);
    return chain;
}

Expression* Parser::makeBinary(std::uint32_t begin, BinaryOperator operation, Expression* left, Expression* right) {
    auto* node = static_cast<BinaryOperation*>(adopt(BinaryOperation::make(operation, *left, *right), begin));
    return filledBinary(node, operation, left, right);
}

Expression* Parser::parseBinary(int loosest) {
    const std::uint32_t begin = here();
    Expression* left = parseUnary();
    for (auto operation = operatorAt(""); operation && tightnessOf(*operation) >= loosest; operation = operatorAt("")) {
        take();
        Expression* right = parseBinary(tightnessOf(*operation) + 1);
        left = makeBinary(begin, *operation, left, right);
    }
    return left;
}

// Also **, which binds tighter than a sign on its left and looser than one on its right.
Expression* Parser::parseUnary() {
    const std::uint32_t begin = here();
    if (!at("-") && !at("+") && !at("~")) {
        Expression* base = parsePostfix();
        if (!accept("**")) {
            return base;
        }
        const Deeper deeper(*this);
        Expression* exponent = parseUnary();
        return makeBinary(begin, BinaryOperator::Power, base, exponent);
    }
    if (at("-") && token(1).text == "9223372036854775808" && !at("**", 2)) { // fits only with its sign
        take();
        take();
        return makeConstant(begin, INT64_MIN);
    }
    const UnaryOperator operation = at("-")   ? UnaryOperator::Negate
                                    : at("+") ? UnaryOperator::Plus
                                              : UnaryOperator::Invert;
    take();
    const Deeper deeper(*this);
    Expression* operand = parseUnary();
    const auto* constant = dynamic_cast<Constant*>(operand);
    if (constant && operation == UnaryOperator::Negate && constant->value.isNumber() &&
        !constant->value.is(INT64_MIN)) {
        return makeConstant(begin, numberUnary(operation, constant->value));
    }
    auto* node = make<UnaryOperation>(begin);
    node->operation = operation;
    node->operand = operand;
    operand->isOperand = true;
    return node;
}

// The operator that the next token is, once `suffix` is taken off it.
std::optional<BinaryOperator> Parser::operatorAt(std::string_view suffix) const {
    std::string_view text = token().text;
    if (!at(Token::Kind::Symbol) || !text.ends_with(suffix) || text == "," || text == ")" || text == "]") {
        return std::nullopt;
    }
    text.remove_suffix(suffix.size());
    for (int code = 0; code <= static_cast<int>(BinaryOperator::GreaterEqual); ++code) {
        if (symbolOf(static_cast<BinaryOperator>(code)) == text) {
            return static_cast<BinaryOperator>(code);
        }
    }
    return std::nullopt;
}

} // namespace td::script
