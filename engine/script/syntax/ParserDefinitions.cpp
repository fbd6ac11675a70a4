#include "engine/script/run/CallExpression.h"
#include "engine/script/run/Statements.h"
#include "engine/script/run/Yielding.h"
#include "engine/script/syntax/Parser.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Str.h"

#include <algorithm>

namespace td::script {
namespace {

Value documentationOf(const Block& body) {
    const auto* first = dynamic_cast<const ExpressionStatement*>(body.front());
    const auto* constant = first ? dynamic_cast<const Constant*>(first->value) : nullptr;
    return constant && constant->value.as<Str>() ? constant->value : Value();
}

} // namespace

// It becomes `name = decorator(definition)`.
Statement* Parser::parseDefinition() {
    const std::uint32_t begin = here();
    Expressions decorators;
    while (accept("@")) {
        decorators.push_back(parseExpression());
        if (!accept(Token::Kind::NewLine)) {
            refuseToken(Text("the statement should end before {}.", token().text));
        }
    }
    const std::uint32_t definitionBegin = here();
    const bool isClass = accept("class");
    if (!isClass) {
        expect("def");
    }
    const std::string name(token().text);
    Variable* target = parseBoundName();
    if (at("[")) {
        refuse(notSupported(name + "[T]"), token().span);
    }
    Expression* value = isClass ? parseClass(definitionBegin, name) : parseFunction(definitionBegin, name, false);
    for (auto decorator = decorators.rbegin(); decorator != decorators.rend(); ++decorator) {
        auto* call = make<CallExpression>((*decorator)->span.begin);
        call->function = *decorator;
        call->arguments = {std::exchange(value, call)};
    }
    auto* assignment = make<Assignment>(begin);
    assignment->targets = {target};
    assignment->value = value;
    return assignment;
}

Expression* Parser::parseFunction(std::uint32_t begin, const std::string& name, bool isLambda) {
    auto function = std::make_unique<FunctionDefinition>();
    function->name = name;
    if (!isLambda) {
        expect("(");
    }
    std::vector<Name> parameters = parseParameters(*function, isLambda ? ":" : ")");
    expect(isLambda ? ":" : ")");
    if (!isLambda && accept("->")) {
        parseExpression();
    }
    function->scope = &openScope(Scope::Kind::Function, name);
    function->scope->locals = std::move(parameters);
    const Temporarily inside(scope_, function->scope);
    const Temporarily outsideLoops(inLoop_, false);
    const Temporarily unguarded(inGuardedBlock_, false);
    if (isLambda) {
        Expression* result = parseExpression();
        auto* jump = make<Jump>(result->span.begin);
        jump->flow = Flow::Return;
        jump->result = result;
        function->body = {jump};
    } else {
        function->body = parseBlock();
        function->documentation = documentationOf(function->body);
        if (function->scope->yields) {
            auto* start = make<GeneratorStart>(begin);
            start->body = std::exchange(function->body, Block{start});
        }
    }
    return static_cast<Expression*>(adopt(std::move(function), begin));
}

// The names, in the order of their slots.
std::vector<Name> Parser::parseParameters(FunctionDefinition& function, std::string_view closing) {
    std::vector<Name> named;
    std::vector<Name> collecting;
    bool keywordOnly = false;
    const auto parseParameter = [&](std::vector<Name>& names) {
        const Span span = token().span;
        const Name name = mangled(expectName());
        if (std::ranges::count(named, name) + std::ranges::count(collecting, name) > 0) {
            refuse(syntaxError(Text("there are two parameters named {}.", name.text())), span);
        }
        names.push_back(name);
        function.signature += textOf(program_, span);
        if (closing == ")" && accept(":")) {
            parseExpression();
        }
    };
    while (!at(closing) && !function.takesExtraKeywords) {
        function.signature += function.signature.empty() ? "" : ", ";
        function.signature += at("**") || at("*") || at("/") ? token().text : "";
        if (accept("**")) {
            function.takesExtraKeywords = true;
            parseParameter(collecting);
        } else if (!keywordOnly && accept("*")) {
            keywordOnly = true;
            function.takesRest = !at(",");
            if (function.takesRest) {
                parseParameter(collecting);
            }
        } else if (!keywordOnly && !named.empty() && accept("/")) {
            function.positionalOnlyCount = named.size();
        } else {
            parseParameter(named);
            if (!keywordOnly && !at("=") && !function.defaults.empty() && function.defaults.back()) {
                refuseToken("a parameter without a default cannot follow one with a default.");
            }
            function.defaults.push_back(accept("=") ? parseExpression() : nullptr);
            if (const Expression* written = function.defaults.back()) {
                function.signature += "=" + std::string(textOf(program_, written->span));
            }
            function.positionalCount += keywordOnly ? 0 : 1;
        }
        if (!accept(",")) {
            break;
        }
    }
    named.insert(named.end(), collecting.begin(), collecting.end());
    return named;
}

Expression* Parser::parseClass(std::uint32_t begin, const std::string& name) {
    auto definition = std::make_unique<ClassDefinition>();
    definition->name = name;
    if (accept("(")) {
        while (!at(")")) {
            if (at("=", 1)) {
                definition->keywords.push_back(expectName());
                take();
                definition->keywordValues.push_back(parseExpression());
            } else {
                definition->bases.push_back(parseExpression());
            }
            if (!accept(",")) {
                break;
            }
        }
        expect(")");
    }
    definition->scope = &openScope(Scope::Kind::Class, name);
    definition->scope->locals = {"__class__"};
    const Temporarily inside(scope_, definition->scope);
    const Temporarily outsideLoops(inLoop_, false);
    const Temporarily named(className_, name);
    definition->body = parseBlock();
    definition->documentation = documentationOf(definition->body);
    return static_cast<Expression*>(adopt(std::move(definition), begin));
}

} // namespace td::script
