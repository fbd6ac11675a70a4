#include "engine/script/syntax/Parser.h"

#include "engine/script/host/Limits.h"
#include "engine/script/values/Errors.h"

namespace td::script {

Parser::Deeper::Deeper(Parser& parser) : parser_(parser) {
    if (parser.depth_ >= deepestSyntax) {
        parser.refuse(syntaxError(Text("this is nested more than {} levels deep.", deepestSyntax)),
                      parser.token().span);
    }
    requireStack();
    ++parser.depth_;
}

Parser::Parser(const Program& program)
    : program_(program), code_(program.code()), tokens_(tokenize(program)),
      scope_(&code_.scopes.emplace_back(Scope::Kind::TopLevel, nullptr, program)) {}

void Parser::run() {
    while (!at(Token::Kind::End)) {
        parseLine(code_.statements);
        throwIfStopped();
    }
    scope_->resolve();
}

const Token& Parser::take() {
    const Token& taken = token();
    lastEnd_ = taken.text.empty() ? lastEnd_ : taken.span.end;
    ++next_;
    return taken;
}

bool Parser::at(std::string_view text, std::size_t ahead) const {
    const Token& next = token(ahead);
    return (next.kind == Token::Kind::Symbol || next.kind == Token::Kind::Keyword) && next.text == text;
}

bool Parser::accept(std::string_view text) {
    return at(text) && accept(token().kind);
}

bool Parser::accept(Token::Kind kind) {
    const bool found = at(kind);
    if (found) {
        take();
    }
    return found;
}

void Parser::expect(std::string_view text) {
    if (!accept(text)) {
        const bool closesBracket = text == ")" || text == "]" || text == "}";
        refuseToken(closesBracket ? Text("expected a comma or {} here.", text) : Text("expected '{}' here.", text));
    }
}

Name Parser::expectName() {
    if (!at(Token::Kind::Name)) {
        refuseToken(at(Token::Kind::Keyword) ? Text("{} is a keyword, so it cannot be used as a name.", token().text)
                                             : Text("expected a name here."));
    }
    return take().text;
}

// Inside `class Net`, __secret stands for _Net__secret.
Name Parser::mangled(Name name) const {
    const std::string& text = name.text();
    const std::size_t start = className_.find_first_not_of('_');
    const bool isPrivate = start != std::string::npos && text.starts_with("__") && !text.ends_with("__");
    return isPrivate ? Name("_" + className_.substr(start) + text) : name;
}

void Parser::refuse(Error error, Span span) const {
    error.trace.push_back(placeOf(program_, span));
    throw error;
}

void Parser::refuseToken(Text message) const {
    if (at("yield") || at("async") || at("await")) {
        refuse(notSupported(token().text)
                   .withHint(at("yield") ? "Give it a line of its own, as in: received = yield value" : Text()),
               token().span);
    }
    refuse(syntaxError(std::move(message)).withHint(hintForToken()),
           token().text.empty() ? Span{lastEnd_, lastEnd_} : token().span);
}

// Habits from other languages.
Text Parser::hintForToken() const {
    const std::string_view previous = next_ > 0 ? tokens_[next_ - 1].text : "";
    if (previous == "print") {
        return "Put what is to be printed in parentheses: print(...)";
    }
    if (previous == "pip" || previous == "conda" || token(1).text == "pip") {
        return "TensorDesk needs no packages installed, so leave this line out.";
    }
    if (at("=")) {
        return "To compare two values, write == instead of =.";
    }
    if (at("!") || ((at("&") || at("|")) && previous == token().text)) {
        return "Python writes and, or and not instead of &&, || and !.";
    }
    if (previous == "else" && at("if")) {
        return "Write elif instead of else if.";
    }
    if (at("//")) {
        return "A comment starts with # in Python.";
    }
    return next_ > 1 && previous == "+" && tokens_[next_ - 2].text == "+" ? "Python has no ++. Write += 1." : Text();
}

Node* Parser::adopt(std::unique_ptr<Node> node, std::uint32_t begin) {
    node->span = {begin, std::max(begin, lastEnd_)};
    int height = 1;
    for (; !heights_.empty() && heights_.back().first >= begin; heights_.pop_back()) {
        height = std::max(height, heights_.back().second + 1);
    }
    if (height > tallestExpression) {
        refuse(syntaxError(Text("this expression chains more than {} operations.", tallestExpression))
                   .withHint("Split it into several statements."),
               node->span);
    }
    heights_.emplace_back(begin, height);
    return code_.nodes.emplace_back(std::move(node)).get();
}

Expression* Parser::makeConstant(std::uint32_t begin, Value value) {
    auto* constant = make<Constant>(begin);
    constant->value = std::move(value);
    return constant;
}

Variable* Parser::makeVariable(std::uint32_t begin, Name name) {
    auto* variable = make<Variable>(begin);
    variable->name = mangled(name);
    scope_->variables.push_back(variable);
    return variable;
}

Variable* Parser::parseBoundName() {
    const std::uint32_t begin = here();
    Variable* variable = makeVariable(begin, expectName());
    variable->becomeTarget();
    return variable;
}

Expression* Parser::asTarget(Expression* expression) {
    if (!expression->becomeTarget()) {
        refuse(
            syntaxError("cannot assign to this.")
                .withHint(
                    "Left of = goes a name, an item such as a[0], or an attribute such as a.b. To compare, write ==."),
            expression->span);
    }
    return expression;
}

Scope& Parser::openScope(Scope::Kind kind, const std::string& name) {
    Scope& scope = code_.scopes.emplace_back(kind, scope_, program_);
    const Scope& outer = scope_->owner();
    const char* separator = outer.kind == Scope::Kind::Function ? ".<locals>."
                            : outer.kind == Scope::Kind::Class  ? "."
                                                                : "";
    scope.qualifiedName = outer.qualifiedName + separator + name;
    scope_->children.push_back(&scope);
    return scope;
}

} // namespace td::script
