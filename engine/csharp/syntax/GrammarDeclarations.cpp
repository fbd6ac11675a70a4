#include "engine/csharp/syntax/Grammar.h"

namespace td::csharp {

Node Grammar::program() {
    Node node = begun(Kind::Block);
    addTopLevel(node, "");
    if (tokens_.mistake) {
        throw Error(*tokens_.mistake);
    }
    return node;
}

void Grammar::addTopLevel(Node& program, std::string_view closer) {
    const Deeper deeper(*this);
    while (here().kind != Token::Kind::End && !sees(closer)) {
        if (takes("namespace")) {
            type();
            if (!takes(";")) {
                expect("{");
                addTopLevel(program, "}");
                expect("}");
            }
        } else {
            std::optional<Node> directive = tryDirective();
            program.parts.push_back(directive ? std::move(*directive) : statement());
        }
    }
}

std::optional<Node> Grammar::tryDirective() {
    const std::size_t start = at_;
    Node node = begun(Kind::Directive);
    takes("global");
    if (takes("using")) {
        if (takes("static")) {
            node.label = "static";
        } else if (seesName() && sees("=", 1)) {
            node.label = name();
            ++at_;
        }
        const std::size_t path = at_;
        if (std::optional<Type> named = sees("(") && node.label.empty() ? std::nullopt : tryType();
            named && sees(";")) {
            node.type = std::move(*named);
            for (std::size_t index = path; index < at_; ++index) {
                node.text += tokens_.list[index].text;
            }
            expect(";");
            return ended(std::move(node));
        }
    }
    at_ = start;
    return std::nullopt;
}

unsigned Grammar::modifiers() {
    unsigned found = 0;
    for (;; ++at_) {
        if (sees("[") && seesName(1)) { // an attribute, unless it begins a collection
            std::size_t end = 1;
            while (!sees("] [", end) && here(end).kind != Token::Kind::End) {
                ++end;
            }
            if (!sees("]", end) || (here(end + 1).kind != Token::Kind::Word && !sees("[", end + 1))) {
                return found;
            }
            at_ += end;
        } else if (sees("extern unsafe event volatile") || (sees("async") && here(1).kind == Token::Kind::Word)) {
            throw refused(Text("C#'s {}", here().text));
        } else if (sees("public private protected internal static const override virtual abstract sealed readonly") ||
                   (sees("partial required file") && here(1).kind == Token::Kind::Word && !sees("= ; is as", 1) &&
                    !sees("= ;", 2)) ||
                   (sees("new") && at_ > 0 &&
                    isOneOf(tokens_.list[at_ - 1].text, "public private protected internal"))) {
            found |= sees("static")     ? Static
                     : sees("const")    ? Const | Static
                     : sees("override") ? Override
                     : sees("abstract") ? Abstract
                     : sees("public")   ? Public
                                        : 0;
        } else {
            return found;
        }
    }
}

// Outside a class, `className` is empty, and what is no declaration is left for a statement.
std::optional<Node> Grammar::tryDeclaration(const std::string& className) {
    const std::size_t start = at_;
    const unsigned found = modifiers();
    Node node = begun(Kind::Method);
    if (sees("class interface struct enum delegate") ||
        (sees("record") && here(1).kind == Token::Kind::Word && !sees("= ;", 2))) {
        node = typeDeclaration();
    } else if (sees(className) && sees("(", 1)) {
        ++at_;
        node.text = "new";
        node.type.name = "void";
        node = method(std::move(node));
    } else if (sees("implicit explicit")) {
        node.text = tokens_.list[at_++].text + " operator";
        expect("operator");
        node.type = type();
        node = method(std::move(node));
    } else if (seesDeclaration("= , ;")) {
        node = variables();
        expect(";");
    } else if (!className.empty() || at_ > start || (seesDeclaration("( <") && !sees("?", 1)) ||
               (sees("?", 1) && seesDeclaration("(") && sees("{ =>", here(3).partner - at_ + 1))) {
        node.type = type();
        if (takes("operator")) {
            const std::string symbol = operatorHere();
            node.text = "operator " + symbol;
            at_ += symbol.starts_with(">>") ? symbol.size() : 1;
        } else {
            node.text = takes("this") ? "this" : name();
        }
        node = sees("{ =>") ? property(std::move(node)) : method(std::move(node));
    } else {
        return std::nullopt;
    }
    node.modifiers |= found;
    return ended(std::move(node));
}

Node Grammar::typeDeclaration() {
    if (sees("struct") || sees("struct", 1)) {
        throw refused(Text("C#'s {}", "struct")).withHint("Use a class, a record or a tuple.");
    }
    if (takes("enum")) {
        return enumeration();
    }
    Node node = begun(Kind::Class);
    if (takes("delegate")) {
        node.kind = Kind::Delegate;
        node.type = type();
        node.text = name();
        expect("(");
        node.parts.push_back(parameters(")"));
        expect(";");
        return node;
    }
    node.modifiers = sees("record") ? Record : sees("interface") ? Interface : 0;
    ++at_;
    takes("class");
    node.text = name();
    node.typeArguments = tryTypeArguments().value_or(std::vector<Type>());
    node.parts.resize(2);
    if (takes("(")) {
        node.parts[1] = parameters(")");
    }
    if (takes(":")) {
        do {
            Node base = begun(Kind::Call);
            base.type = type();
            base.parts.push_back({Kind::Name, base.span, "base"});
            if (takes("(")) {
                addArguments(base, ")");
            }
            node.parts[0].parts.push_back(ended(std::move(base)));
        } while (takes(","));
    }
    passConstraints();
    if (!takes(";")) {
        const Deeper deeper(*this);
        expect("{");
        while (!sees("}") && here().kind != Token::Kind::End) {
            if (const Token& first = here(); !takes(";")) {
                node.parts.push_back(tryDeclaration(node.text).value_or(Node()));
                node.parts.back().comments = first.comments;
            }
        }
        expect("}");
    }
    return node;
}

Node Grammar::enumeration() {
    Node node = begun(Kind::Enum);
    node.text = name();
    if (takes(":")) {
        type();
    }
    expect("{");
    while (!sees("}")) {
        Node constant = begun(Kind::Declared);
        constant.text = name();
        if (takes("=")) {
            constant.parts.push_back(expression());
        }
        node.parts.push_back(std::move(constant));
        if (!takes(",")) {
            break;
        }
    }
    expect("}");
    return node;
}

void Grammar::passConstraints() {
    if (sees("where")) {
        while (!sees("{ => ;") && here().kind != Token::Kind::End) {
            ++at_;
        }
    }
}

Node Grammar::method(Node node) {
    node.typeArguments = tryTypeArguments().value_or(std::vector<Type>());
    if (node.text == "this") {
        expect("[");
        Node indices = parameters("]");
        node = property(std::move(node));
        node.parts.push_back(std::move(indices));
        return node;
    }
    expect("(");
    node.parts.push_back(parameters(")"));
    Node chained;
    if (node.text == "new" && takes(":")) {
        if (!sees("base this")) {
            throw unexpected("base");
        }
        chained = around(Kind::Call, primary());
        expect("(");
        addArguments(chained, ")");
        chained = ended(std::move(chained));
    }
    passConstraints();
    node.parts.push_back(takes(";") ? Node() : body());
    node.parts.push_back(std::move(chained));
    return node;
}

// A Block, or the expression after =>.
Node Grammar::body() {
    if (!takes("=>")) {
        return block();
    }
    Node value = expression();
    expect(";");
    return value;
}

Node Grammar::property(Node node) {
    node.kind = Kind::Property;
    node.parts.resize(3);
    if (sees("=>")) {
        node.parts[0] = body();
        return node;
    }
    expect("{");
    while (modifiers(), sees("get set init")) {
        const std::size_t accessor = tokens_.list[at_++].text == "get" ? 0 : 1;
        node.parts[accessor] = takes(";") ? begun(Kind::List) : body();
    }
    expect("}");
    if (takes("=")) {
        node.parts[2] = sees("{") ? braces() : expression();
        expect(";");
    }
    return node;
}

Node Grammar::parameters(std::string_view closer) {
    Node list = begun(Kind::List);
    if (!sees(closer)) {
        do {
            Node parameter = begun(Kind::Declared);
            takes("in");
            parameter.modifiers = takes("out")      ? Out
                                  : takes("ref")    ? Ref
                                  : takes("params") ? Params
                                  : takes("this")   ? Extends
                                                    : 0;
            parameter.type = seesName() && sees(", )", 1) ? Type{"var"} : type();
            parameter.text = name();
            if (takes("=")) {
                parameter.parts.push_back(expression());
            }
            list.parts.push_back(ended(std::move(parameter)));
        } while (takes(","));
    }
    expect(closer);
    return ended(std::move(list));
}

} // namespace td::csharp
