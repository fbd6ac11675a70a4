#include "engine/csharp/syntax/Grammar.h"

// Literals, names, brackets and `new`.
namespace td::csharp {

Node Grammar::primary() {
    const Token::Kind kind = here().kind;
    if (kind == Token::Kind::Number || kind == Token::Kind::String || kind == Token::Kind::Character) {
        Node node = begun(kind == Token::Kind::Number   ? Kind::Number
                          : kind == Token::Kind::String ? Kind::String
                                                        : Kind::Character);
        node.text = tokens_.list[at_++].text;
        return node;
    }
    if (kind == Token::Kind::Opening) {
        return interpolated();
    }
    if (sees("(") || (sees("unchecked") && sees("(", 1))) {
        takes("unchecked");
        return bracketed();
    }
    if (sees("new")) {
        return creation();
    }
    Node node = begun(Kind::Collection);
    if (takes("[")) {
        while (!sees("]")) {
            const Node spread = begun(Kind::Spread);
            if (takes("..")) {
                node.parts.emplace_back(spread).parts.push_back(expression());
            } else {
                node.parts.push_back(expression());
            }
            if (!takes(",")) {
                break;
            }
        }
        expect("]");
    } else if (sees("default typeof")) {
        node.kind = Kind::Default;
        node.text = tokens_.list[at_++].text;
        if (takes("(")) {
            node.type = type();
            expect(")");
        }
    } else if (sees("checked sizeof stackalloc delegate ref") ||
               (sees("await async") && here(1).kind == Token::Kind::Word)) {
        throw refused(Text("C#'s {}", here().text));
    } else if (sees("from") && seesName(1) && sees("in", 2)) {
        throw refused(Text("A LINQ query with from and select")).withHint("Use the methods Where and Select.");
    } else if (sees("this base true false null bool byte char decimal double float int long object sbyte short string "
                    "uint ulong ushort")) {
        node.kind = Kind::Name;
        node.text = tokens_.list[at_++].text;
    } else {
        node.kind = Kind::Name;
        node = named(std::move(node));
    }
    return ended(std::move(node));
}

Node Grammar::named(Node node) {
    node.text = name();
    const std::size_t start = at_;
    if (auto arguments = tryTypeArguments(); arguments && sees("( ) . , ;")) {
        node.typeArguments = std::move(*arguments);
    } else {
        at_ = start;
    }
    return node;
}

Node Grammar::interpolated() {
    Node node = begun(Kind::Interpolated);
    for (++at_; here().kind != Token::Kind::Closing; ++at_) {
        Node piece = begun(Kind::String);
        if (here().kind == Token::Kind::Hole) {
            ++at_;
            piece.kind = Kind::Hole;
            piece.parts.push_back(expression());
            piece.parts.push_back(takes(",") ? expression() : Node());
        }
        if (here().kind != (piece.kind == Kind::Hole ? Token::Kind::Format : Token::Kind::String)) {
            throw unexpected("}");
        }
        piece.text = here().text;
        node.parts.push_back(std::move(piece));
    }
    ++at_;
    return ended(std::move(node));
}

Node Grammar::bracketed() {
    Node node = begun(Kind::Tuple);
    expect("(");
    addArguments(node, ")");
    if (node.parts.empty()) {
        --at_;
        throw unexpected();
    }
    node.kind = node.parts.size() == 1 ? Kind::Group : Kind::Tuple;
    return ended(std::move(node));
}

// What follows `var` in a deconstruction.
Node Grammar::designation() {
    const Deeper deeper(*this);
    Node node = begun(Kind::Declared);
    if (takes("(")) {
        node.kind = Kind::Tuple;
        do {
            node.parts.push_back(designation());
        } while (takes(","));
        expect(")");
    } else {
        node.type.name = "var";
        node.text = name();
    }
    return ended(std::move(node));
}

Node Grammar::argument() {
    std::string label;
    if (seesName() && sees(":", 1)) {
        label = name();
        ++at_;
    }
    takes("in");
    const unsigned passing = takes("out") ? Out : takes("ref") ? Ref : 0;
    Node node = begun(Kind::Declared);
    const std::size_t start = at_;
    // `f(a < b, c > d)` compares, and `f(out List<int> d)` declares.
    if (seesDeclaration(", )") && (passing != 0 || !sees("<", 1) || !sees(",", 3))) {
        at_ = start;
        node.type = type();
        node.text = name();
        node = ended(std::move(node));
    } else {
        node = expression();
    }
    node.label = std::move(label);
    node.modifiers |= passing;
    return node;
}

void Grammar::addArguments(Node& node, std::string_view closer) {
    if (!sees(closer)) {
        do {
            node.parts.push_back(argument());
        } while (takes(","));
    }
    expect(closer);
}

Node Grammar::creation() {
    Node node = begun(Kind::New);
    expect("new");
    if (sees("{")) {
        node.kind = Kind::Anonymous;
        node.parts = braces().parts;
        return ended(std::move(node));
    }
    node.type.name = "var";
    const bool isTupleArray = sees("(") && here().partner != 0 && sees("[", here().partner - at_ + 1);
    if (isTupleArray || !sees("( [")) {
        std::optional<Type> made = tryPlainType();
        if (!made) {
            throw unexpected();
        }
        node.type = std::move(*made);
        node.type.isNullable = sees("[", 1) && takes("?");
    }
    Node arguments = begun(Kind::List);
    if (sees("[")) {
        node.kind = Kind::NewArray;
        if (!sees(", ]", 1)) {
            ++at_;
            addArguments(arguments, "]");
        }
        node.type = withRanks(node.type);
        if (!arguments.parts.empty()) {
            node.type = {"[]", {node.type}, {}, static_cast<int>(arguments.parts.size())};
        }
    } else if (!sees("{")) {
        expect("(");
        addArguments(arguments, ")");
    }
    node.parts.push_back(std::move(arguments));
    node.parts.push_back(sees("{") ? braces() : Node());
    return ended(std::move(node));
}

Node Grammar::braces() {
    const Deeper deeper(*this);
    Node node = begun(Kind::Braces);
    expect("{");
    while (!sees("}")) {
        if (here().kind == Token::Kind::Word && sees("=", 1) && sees("{", 2)) { // fills a member
            Node filling = around(Kind::Assign, primary());
            expect("=");
            filling.parts.push_back(braces());
            node.parts.push_back(ended(std::move(filling)));
        } else {
            node.parts.push_back(sees("{") ? braces() : expression());
        }
        if (!takes(",")) {
            break;
        }
    }
    expect("}");
    return ended(std::move(node));
}

} // namespace td::csharp
