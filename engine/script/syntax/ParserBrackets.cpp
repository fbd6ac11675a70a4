#include "engine/script/run/CallExpression.h"
#include "engine/script/run/Comprehension.h"
#include "engine/script/syntax/Parser.h"
#include "engine/script/values/Errors.h"

#include <algorithm>

namespace td::script {
namespace {

template <class T>
std::vector<T> takeTail(std::vector<T>& items, std::size_t first) {
    std::vector<T> tail(items.begin() + static_cast<std::ptrdiff_t>(first), items.end());
    items.resize(first);
    return tail;
}

} // namespace

Expression* Parser::parseBracketed(std::string_view closing, SequenceDisplay::Kind kind) {
    using Kind = SequenceDisplay::Kind;
    const std::uint32_t begin = take().span.begin;
    const Mark start = mark();
    if (kind == Kind::Set && (at("}") || at("**"))) {
        return parseDict(begin, start, nullptr);
    }
    Expressions items;
    if (!at(closing)) {
        items.push_back(parseStarredOrExpression());
    }
    const bool onePlainItem = items.size() == 1 && !dynamic_cast<Starred*>(items[0]);
    if (onePlainItem && kind == Kind::Set && at(":")) {
        return parseDict(begin, start, items[0]);
    }
    if (onePlainItem && at("for")) {
        Comprehension* comprehension = parseComprehension(start, nullptr, items[0]);
        comprehension->kind = kind == Kind::List  ? Comprehension::Kind::List
                              : kind == Kind::Set ? Comprehension::Kind::Set
                                                  : Comprehension::Kind::Generator;
        items[0] = comprehension;
    } else if (!onePlainItem || kind != Kind::Tuple || at(",")) {
        while (accept(",") && !at(closing)) {
            items.push_back(parseStarredOrExpression());
        }
        expect(closing);
        return makeSequence(begin, kind, std::move(items));
    }
    expect(closing);
    items[0]->span = {begin, lastEnd_};
    return items[0];
}

Expression* Parser::parseDict(std::uint32_t begin, const Mark& start, Expression* firstKey) {
    std::vector<DictDisplay::Entry> entries;
    for (Expression* key = firstKey; key || !at("}"); key = nullptr) {
        if (key || !accept("**")) {
            key = key ? key : parseExpression();
            expect(":");
        }
        entries.push_back({key, parseExpression()});
        if (key && entries.size() == 1 && at("for")) {
            Comprehension* comprehension = parseComprehension(start, key, entries[0].value);
            comprehension->kind = Comprehension::Kind::Dict;
            expect("}");
            comprehension->span = {begin, lastEnd_};
            return comprehension;
        }
        if (!accept(",")) {
            break;
        }
    }
    expect("}");
    auto* dict = make<DictDisplay>(begin);
    dict->entries = std::move(entries);
    return dict;
}

// The element was parsed before its `for` was seen, so its names are moved into the new scope.
Comprehension* Parser::parseComprehension(const Mark& start, Expression* key, Expression* element) {
    const Deeper deeper(*this);
    std::vector<Scope*> children = takeTail(scope_->children, start.children);
    Scope& scope = openScope(Scope::Kind::Comprehension, "");
    scope.variables = takeTail(scope_->variables, start.variables);
    scope.children = std::move(children);
    for (Scope* child : scope.children) {
        child->parent = &scope;
    }
    const Temporarily inside(scope_, &scope);
    std::vector<Comprehension::Clause> clauses;
    while (accept("for")) {
        Comprehension::Clause clause{parseTargets()};
        expect("in");
        {
            const Temporarily firstIsOutside(scope_, clauses.empty() ? scope.parent : &scope);
            clause.iterable = parseLogical(true);
        }
        while (accept("if")) {
            clause.conditions.push_back(parseLogical(true));
        }
        clauses.push_back(std::move(clause));
        scope.locals.emplace_back("");
    }
    auto* comprehension = make<Comprehension>(start.begin);
    comprehension->kind = Comprehension::Kind::Generator;
    comprehension->key = key;
    comprehension->element = element;
    comprehension->clauses = std::move(clauses);
    comprehension->scope = &scope;
    return comprehension;
}

Expression* Parser::parseCall(std::uint32_t begin, Expression* function) {
    const auto* variable = dynamic_cast<Variable*>(function);
    Expressions arguments =
        variable && variable->name == "super" && at(")") ? implicitSuperArguments(here()) : Expressions();
    Expressions keywordValues;
    std::vector<Name> keywords;
    while (!at(")")) {
        parseArgument(arguments, keywordValues, keywords);
        if (!accept(",")) {
            break;
        }
    }
    expect(")");
    const bool hasStars = std::ranges::count(keywords, Name()) > 0 ||
                          std::ranges::any_of(arguments, [](Expression* one) { return dynamic_cast<Starred*>(one); });
    const auto* method = dynamic_cast<AttributeAccess*>(function);
    auto* call = static_cast<CallExpression*>(
        adopt(CallExpression::make(method != nullptr, arguments.size(), keywords.empty() && !hasStars), begin));
    call->function = function;
    call->method = method;
    call->hasStars = hasStars;
    arguments.insert(arguments.end(), keywordValues.begin(), keywordValues.end());
    for (Expression* argument : arguments) {
        argument->isOperand = true;
    }
    if (call->method) {
        call->method->owner->isOperand = true;
    }
    call->arguments = std::move(arguments);
    call->keywords = std::move(keywords);
    return call;
}

void Parser::parseArgument(Expressions& positional, Expressions& keywordValues, std::vector<Name>& keywords) {
    const Mark start = mark();
    if (at("**") || at("=", 1)) {
        const Name keyword = at("**") ? Name() : expectName();
        if (keyword && std::ranges::count(keywords, keyword) > 0) {
            refuse(syntaxError(Text("the keyword argument '{}' is given twice.", keyword.text())),
                   {start.begin, lastEnd_});
        }
        take();
        keywords.push_back(keyword);
        keywordValues.push_back(parseExpression());
        return;
    }
    if (accept("*")) {
        Expression* operand = parseExpression();
        auto* starred = make<Starred>(start.begin);
        starred->operand = operand;
        positional.push_back(starred);
        return;
    }
    Expression* value = parseExpression();
    if (at("for")) {
        value = parseComprehension(start, nullptr, value);
        if (!positional.empty() || !at(")")) {
            refuse(syntaxError("a generator expression needs its own parentheses beside other arguments."),
                   value->span);
        }
    }
    if (!keywords.empty()) {
        refuse(syntaxError("a positional argument cannot follow a keyword argument."), value->span);
    }
    positional.push_back(value);
}

// In a method, super() means super(__class__, self).
Expressions Parser::implicitSuperArguments(std::uint32_t begin) {
    const Scope& function = scope_->owner();
    if (className_.empty() || function.kind != Scope::Kind::Function || function.locals.empty()) {
        return {};
    }
    return {makeVariable(begin, "__class__"), makeVariable(begin, function.locals[0])};
}

} // namespace td::script
