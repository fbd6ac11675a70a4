#include "engine/csharp/syntax/Grammar.h"

namespace td::csharp {

Node Grammar::statement() {
    const Deeper deeper(*this);
    const Token& first = here();
    std::optional<Node> declaration = tryDeclaration("");
    Node node = declaration ? std::move(*declaration) : plainStatement();
    node.span.begin = first.span.begin;
    node.comments = first.comments;
    if (const Token& last = tokens_.list[at_ - 1];
        last.text == ";" && node.kind >= Kind::Variables && node.kind <= Kind::Show) {
        node.remark = last.remark;
    }
    return ended(std::move(node));
}

Node Grammar::plainStatement() {
    Node node = begun(Kind::Block);
    if (sees("{") || (sees("unchecked") && sees("{", 1))) {
        takes("unchecked");
        return block();
    }
    if (takes(";")) {
        return node;
    }
    if (sees("goto lock fixed checked") || (sees("await") && here(1).kind == Token::Kind::Word)) {
        throw refused(Text("C#'s {}", here().text));
    }
    if (sees("if while")) {
        node.kind = tokens_.list[at_++].text == "if" ? Kind::If : Kind::While;
        node.parts.push_back(condition());
        node.parts.push_back(statement());
        node.parts.push_back(node.kind == Kind::If && takes("else") ? statement() : Node());
        return node;
    }
    if (sees("for foreach switch try using")) {
        const std::string& word = tokens_.list[at_++].text;
        return word == "for"       ? forLoop()
               : word == "foreach" ? foreachLoop()
               : word == "switch"  ? switchStatement()
               : word == "try"     ? tryStatement()
                                   : usingStatement();
    }
    if (takes("do")) {
        node.kind = Kind::Do;
        node.parts.resize(2);
        node.parts[1] = statement();
        expect("while");
        node.parts[0] = condition();
    } else if (sees("break continue")) {
        node.kind = tokens_.list[at_++].text == "break" ? Kind::Break : Kind::Continue;
    } else if (sees("return throw") || (sees("yield") && sees("return break", 1))) {
        node.kind = takes("yield") ? Kind::Yield : sees("throw") ? Kind::Throw : Kind::Return;
        ++at_;
        node.parts.push_back(sees(";") ? Node() : expression());
    } else if (sees("var") && sees("(", 1) && here(1).partner != 0 && sees("=", here(1).partner - at_ + 1)) {
        ++at_;
        Node assignment = around(Kind::Assign, designation());
        expect("=");
        assignment.parts.push_back(expression());
        node = around(Kind::Evaluate, ended(std::move(assignment)));
    } else {
        node = around(Kind::Evaluate, expression());
        if (here().kind == Token::Kind::End && !tokens_.mistake) {
            node.kind = Kind::Show;
            return node;
        }
    }
    expect(";");
    return node;
}

Node Grammar::block() {
    Node node = begun(Kind::Block);
    expect("{");
    while (!sees("}") && here().kind != Token::Kind::End) {
        node.parts.push_back(statement());
    }
    expect("}");
    firstEnd_ = firstEnd_ == 0 ? tokens_.list[at_ - 1].span.end : firstEnd_;
    return ended(std::move(node));
}

Node Grammar::condition() {
    expect("(");
    Node node = expression();
    expect(")");
    return node;
}

Node Grammar::variables() {
    Node node = begun(Kind::Variables);
    node.type = type();
    do {
        Node variable = begun(Kind::Declared);
        variable.type = node.type;
        variable.text = name();
        if (takes("=")) {
            variable.parts.push_back(sees("{") ? braces() : expression());
        }
        node.parts.push_back(ended(std::move(variable)));
    } while (takes(","));
    return ended(std::move(node));
}

Node Grammar::forLoop() {
    const auto evaluations = [&](std::string_view closer) {
        Node list = begun(Kind::List);
        if (!sees(closer)) {
            do {
                list.parts.push_back(around(Kind::Evaluate, expression()));
            } while (takes(","));
        }
        return list;
    };
    Node node = begun(Kind::For);
    expect("(");
    node.parts.push_back(seesDeclaration("= , ;") ? around(Kind::List, variables()) : evaluations(";"));
    expect(";");
    node.parts.push_back(sees(";") ? Node() : expression());
    expect(";");
    node.parts.push_back(evaluations(")"));
    expect(")");
    node.parts.push_back(statement());
    return node;
}

Node Grammar::foreachLoop() {
    Node node = begun(Kind::Foreach);
    expect("(");
    if (seesDeclaration("in")) {
        Node variable = begun(Kind::Declared);
        variable.type = type();
        variable.text = name();
        node.parts.push_back(ended(std::move(variable)));
    } else {
        node.parts.push_back(takes("var") ? designation() : bracketed());
    }
    expect("in");
    node.parts.push_back(expression());
    expect(")");
    node.parts.push_back(statement());
    return node;
}

Node Grammar::switchStatement() {
    Node node = around(Kind::Switch, bracketed());
    expect("{");
    const auto seesLabel = [&] { return sees("case") || (sees("default") && sees(":", 1)); };
    while (seesLabel()) {
        Node labels = begun(Kind::List);
        while (seesLabel()) {
            labels.parts.push_back(tokens_.list[at_++].text == "case" ? arm() : Node());
            expect(":");
        }
        Node statements = begun(Kind::Block);
        while (!seesLabel() && !sees("}")) {
            statements.parts.push_back(statement());
        }
        node.parts.push_back(around(Kind::Section, std::move(labels)));
        node.parts.back().parts.push_back(ended(std::move(statements)));
    }
    expect("}");
    return node;
}

Node Grammar::tryStatement() {
    Node node = around(Kind::Try, block());
    node.parts.emplace_back();
    while (sees("catch")) {
        Node handler = begun(Kind::Catch);
        Node caught = begun(Kind::Declared);
        ++at_;
        caught.type.name = "Exception";
        if (takes("(")) {
            caught.type = type();
            caught.text = seesName() ? name() : "";
            expect(")");
        }
        handler.parts.push_back(ended(std::move(caught)));
        handler.parts.push_back(takes("when") ? condition() : Node());
        handler.parts.push_back(block());
        node.parts.push_back(std::move(handler));
    }
    if (node.parts.size() == 2 || sees("finally")) {
        expect("finally");
        node.parts[1] = block();
    }
    return node;
}

Node Grammar::usingStatement() {
    if (!takes("(")) {
        Node node = variables();
        node.modifiers = Disposed;
        expect(";");
        return node;
    }
    Node node = around(Kind::Using, seesDeclaration("=") ? variables() : expression());
    expect(")");
    node.parts.push_back(statement());
    return node;
}

} // namespace td::csharp
