#include "engine/csharp/syntax/Grammar.h"

// Operators and patterns.
namespace td::csharp {
namespace {

// The loosest first.
constexpr std::string_view operatorLevels[] = {"??",        "||",  "&&",   "|", "^", "&", "== !=", "< > <= >= is as",
                                               "<< >> >>>", "+ -", "* / %"};
constexpr int shiftLevel = 8;

} // namespace

// With the `>` tokens that touch each other joined.
std::string Grammar::operatorHere() const {
    if (here().kind != Token::Kind::Symbol && here().kind != Token::Kind::Word) {
        return "";
    }
    std::string symbol = here().text;
    for (std::size_t ahead = 1;
         ahead < 3 && sees(">", ahead - 1) && sees("> >=", ahead) && here(ahead).span.begin == here(ahead - 1).span.end;
         ++ahead) {
        symbol += here(ahead).text;
    }
    return symbol;
}

Node Grammar::expression() {
    const Deeper deeper(*this);
    if (seesLambda()) {
        return lambda();
    }
    Node node = binary(0);
    if (takes("?")) {
        node = around(Kind::Choice, std::move(node));
        node.parts.push_back(expression());
        expect(":");
        node.parts.push_back(expression());
    } else if (const std::string symbol = operatorHere();
               isOneOf(symbol, "= += -= *= /= %= &= |= ^= <<= >>= >>>= ?\?=")) {
        at_ += symbol[0] == '>' ? symbol.size() - 1 : 1;
        node = around(Kind::Assign, std::move(node));
        node.text = symbol.substr(0, symbol.size() - 1);
        node.parts.push_back(expression());
    }
    return ended(std::move(node));
}

Node Grammar::binary(int lowest) {
    Deeper deeper(*this, 0);
    Node node = range();
    for (;;) {
        const std::string symbol = operatorHere();
        int level = lowest;
        while (level < std::ssize(operatorLevels) && !isOneOf(symbol, operatorLevels[level])) {
            ++level;
        }
        if (level == std::ssize(operatorLevels)) {
            return node;
        }
        deeper.add();
        at_ += symbol.starts_with(">>") ? symbol.size() : 1;
        node = around(symbol == "is" ? Kind::Is : symbol == "as" ? Kind::As : Kind::Binary, std::move(node));
        node.text = symbol;
        if (symbol == "as") {
            node.type = type();
        } else {
            node.parts.push_back(symbol == "is" ? pattern() : binary(symbol == "??" ? level : level + 1));
        }
        node = ended(std::move(node));
    }
}

Node Grammar::range() {
    Node node = sees("..") ? begun(Kind::Absent) : unary();
    if (takes("..")) {
        node = around(Kind::Range, std::move(node));
        node.parts.push_back(sees("] , ) ;") ? Node() : unary());
    }
    if (sees("with") && sees("{", 1)) {
        throw refused(Text("C#'s {}", "with"));
    }
    return sees("switch") ? match(ended(std::move(node))) : ended(std::move(node));
}

Node Grammar::unary() {
    if (sees("+ - ! ~ ++ -- ^ throw")) {
        const Deeper deeper(*this);
        Node node = begun(sees("throw") ? Kind::Throw : Kind::Unary);
        node.text = tokens_.list[at_++].text;
        node.parts.push_back(node.kind == Kind::Throw ? expression() : unary());
        return ended(std::move(node));
    }
    if (sees("& *")) {
        throw refused(Text("A pointer"));
    }
    if (std::optional<Node> cast = tryCast()) {
        return std::move(*cast);
    }
    return postfixes(primary());
}

std::optional<Node> Grammar::tryCast() {
    const std::size_t start = at_;
    Node node = begun(Kind::Cast);
    if (takes("(")) {
        const bool isKeyword = here().kind == Token::Kind::Word && !seesName();
        if (std::optional<Type> wanted = tryType(); wanted && takes(")")) {
            const Token::Kind next = here().kind;
            const bool startsOperand =
                next == Token::Kind::Symbol
                    ? sees("( ~") || (sees("!") && !sees(". ; )", 1)) || (isKeyword && sees("+ - ++ -- ["))
                    : next != Token::Kind::End && next != Token::Kind::Format &&
                          !sees("is as switch in and or when with");
            if (startsOperand) {
                const Deeper deeper(*this);
                node.type = std::move(*wanted);
                node.parts.push_back(unary());
                return ended(std::move(node));
            }
        }
    }
    at_ = start;
    return std::nullopt;
}

Node Grammar::postfixes(Node node) {
    for (Deeper deeper(*this, 0);; deeper.add(), node = ended(std::move(node))) {
        if (takes(".") || takes("::")) {
            node = named(around(Kind::Member, std::move(node)));
        } else if (takes("(")) {
            node = around(Kind::Call, std::move(node));
            addArguments(node, ")");
        } else if (takes("[")) {
            node = around(Kind::Index, std::move(node));
            addArguments(node, "]");
        } else if (sees("++ --")) {
            node = around(Kind::Postfix, std::move(node));
            node.text = tokens_.list[at_++].text;
        } else if (sees("?.") || (sees("?") && sees("[", 1) && here().span.begin == node.span.end)) {
            deeper.add();
            Node receiver{Kind::Receiver, node.span};
            if (tokens_.list[at_++].text == "?.") {
                receiver = ended(named(around(Kind::Member, std::move(receiver))));
            }
            node = around(Kind::NullGuard, std::move(node));
            node.parts.push_back(postfixes(std::move(receiver)));
        } else if (!takes("!")) {
            return node;
        }
    }
}

bool Grammar::seesLambda() const {
    const std::size_t skipped = sees("static") ? 1 : 0;
    if (sees("(", skipped)) {
        return here(skipped).partner != 0 && sees("=>", here(skipped).partner - at_ + 1);
    }
    return seesName(skipped) && sees("=>", skipped + 1);
}

Node Grammar::lambda() {
    Node node = begun(Kind::Lambda);
    takes("static");
    if (takes("(")) {
        node.parts.push_back(parameters(")"));
    } else {
        Node parameter = begun(Kind::Declared);
        parameter.type.name = "var";
        parameter.text = name();
        node.parts.push_back(around(Kind::List, std::move(parameter)));
    }
    expect("=>");
    node.parts.push_back(sees("{") ? block() : expression());
    return ended(std::move(node));
}

Node Grammar::match(Node subject) {
    Node node = around(Kind::Match, std::move(subject));
    expect("switch");
    expect("{");
    do {
        node.parts.push_back(arm());
        expect("=>");
        node.parts.back().parts.push_back(expression());
    } while (takes(",") && !sees("}"));
    expect("}");
    return ended(std::move(node));
}

Node Grammar::arm() {
    Node node = around(Kind::Arm, pattern());
    node.parts.push_back(takes("when") ? binary(0) : Node());
    return ended(std::move(node));
}

Node Grammar::pattern(int level) {
    Deeper deeper(*this, 1);
    const char* word = level == 0 ? "or" : "and";
    Node node = level == 0 ? pattern(1) : simplePattern();
    while (takes(word)) {
        deeper.add();
        node = around(Kind::Binary, std::move(node));
        node.text = word;
        node.parts.push_back(level == 0 ? pattern(1) : simplePattern());
        node = ended(std::move(node));
    }
    return node;
}

Node Grammar::simplePattern() {
    const Deeper deeper(*this, 1);
    Node node = begun(Kind::Unary);
    if (sees("not < <= > >=")) {
        node.text = tokens_.list[at_++].text;
        node.parts.push_back(node.text == "not" ? simplePattern() : binary(shiftLevel));
        return ended(std::move(node));
    }
    if (takes("(")) {
        do {
            node.parts.push_back(pattern());
        } while (takes(","));
        expect(")");
        node.kind = node.parts.size() == 1 ? Kind::Group : Kind::Tuple;
        return ended(std::move(node));
    }
    if (sees("{ [")) {
        throw refused(Text("A property or list pattern"));
    }
    const std::size_t start = at_;
    if (std::optional<Type> wanted = tryType(false)) {
        const bool isNamed = seesName() && !sees("and or when");
        if (isNamed || (!sees(".") && !wanted->arguments.empty())) {
            node.kind = Kind::Declared;
            node.type = std::move(*wanted);
            node.text = isNamed ? name() : "_";
            return ended(std::move(node));
        }
    }
    at_ = start;
    return binary(shiftLevel);
}

} // namespace td::csharp
