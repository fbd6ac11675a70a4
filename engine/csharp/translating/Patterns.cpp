#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

// `is`, and both kinds of switch.
namespace td::csharp {
namespace {

// Whether a `break` in it leaves the switch round it.
bool breaksOut(const Node& node) {
    const bool isOwnTarget = node.kind >= Kind::While && node.kind <= Kind::Switch;
    return node.kind == Kind::Break ||
           (!isOwnTarget && node.kind != Kind::Lambda && std::ranges::any_of(node.parts, breaksOut));
}

// The statements of a section, without the `break` that ends it.
std::span<const Node> withoutLastBreak(const Node& block) {
    const std::span<const Node> nodes(block.parts);
    if (nodes.size() == 1 && nodes[0].kind == Kind::Block) {
        return withoutLastBreak(nodes[0]);
    }
    return !nodes.empty() && nodes.back().kind == Kind::Break ? nodes.first(nodes.size() - 1) : nodes;
}

bool matchesAll(const Node& arm) {
    return !arm || (arm[0].isName("_") && !arm[1]);
}

} // namespace

Code Translator::isInstance(const Code& subject, const Type& type) {
    if (cost(subject, type, false) >= 0 && !isNumeric(type) && subject.type != "dynamic") {
        return infix(subject, "is not", {"None"}, Precedence::Compare, {"bool"});
    }
    if (isNumeric(type) || isOneOf(type.name, "bool string")) {
        return subject.type == type.name ? infix(subject, "is not", {"None"}, Precedence::Compare, {"bool"})
                                         : called("cs.holds", {subject, {stringLiteral(type.name)}}, {"bool"});
    }
    const ClassSymbol* symbol = findClass(type.name);
    const NameOwner* owner = findOwner(type.name);
    if (!symbol && (!owner || owner->python.empty())) {
        throw refusal(Text("A test for the type {}", spelled(type)));
    }
    return called("isinstance", {subject, {symbol ? symbol->python : owner->python}}, {"bool"});
}

// `subject` can be worked out any number of times.
Code Translator::matches(const Code& subject, const Node& pattern) {
    const Meanwhile here(place_, pattern.span);
    if (pattern.kind == Kind::Group) {
        return matches(subject, pattern[0]);
    }
    if (pattern.isName("_")) {
        return {"True", {"bool"}};
    }
    if (pattern.kind == Kind::Unary && pattern.text == "not") {
        return pattern[0].isName("null") ? infix(subject, "is not", {"None"}, Precedence::Compare, {"bool"})
                                         : negated(matches(subject, pattern[0]));
    }
    if (pattern.kind == Kind::Unary && isOneOf(pattern.text, "< <= > >=")) {
        return operate(pattern.text, subject, expression(pattern[0]));
    }
    if (pattern.kind == Kind::Binary && isOneOf(pattern.text, "and or")) {
        return logical(
            matches(subject, pattern[0]), [&] { return matches(subject, pattern[1]); }, pattern.text == "and");
    }
    if (pattern.kind == Kind::Tuple) {
        if (subject.type != "()" || subject.type.arguments.size() != pattern.parts.size()) {
            throw refusal(Text("A positional pattern on {}", spelled(subject.type)));
        }
        Code test{"True", {"bool"}};
        for (std::size_t index = 0; index < pattern.parts.size(); ++index) {
            const Code part{fmt::format("{}[{}]", subject.atom(), index), subject.type.arguments[index]};
            test = logical(test, [&] { return matches(part, pattern[index]); }, true);
        }
        return test;
    }
    if (pattern.kind == Kind::Declared) {
        Type type = resolved(pattern.type);
        const bool isAny = type == "var";
        if (pattern.text != "_") {
            const bool isBoxed = subject.type == "object" && isNumeric(type);
            const Meanwhile unordered(actions_, actions_);
            define(pattern, isAny ? subject.type : type, isBoxed ? called("cs.content", {subject}, type) : subject);
        }
        return isAny ? Code{"True", {"bool"}} : isInstance(subject, type);
    }
    const Code value = pathOrValue(pattern);
    if (value.type == "static") {
        return isInstance(subject, {value.text});
    }
    return subject.type == "object" && value.type != "null"
               ? called("cs.equal", {subject, converted(value, subject.type)}, {"bool"})
               : compare("==", subject, value);
}

Code Translator::armTest(const Code& subject, const Node& arm) {
    const Code test = matches(subject, arm[0]);
    return arm[1] ? logical(test, [&] { return condition(arm[1]); }, true) : test;
}

// if, elif and else. A branch without a test is the last, and one whose test needs statements nests the rest.
void Translator::writeBranches(std::size_t count, const std::function<std::optional<Code>(std::size_t)>& test,
                               const std::function<void(std::size_t)>& body) {
    const Meanwhile depth(depth_, depth_);
    for (std::size_t index = 0; index < count; ++index) {
        std::optional<Code> code;
        Lines before = captured([&] { code = test(index); });
        const bool isNested = index > 0 && !before.empty();
        if (isNested) {
            emit("else:");
            ++depth_;
        }
        append(std::move(before));
        if (!code && (index == 0 || isNested)) {
            return body(index);
        }
        emitUnder(!code ? "else" : (index == 0 || isNested ? "if " : "elif ") + code->text, [&] { body(index); });
        if (!code) {
            return;
        }
    }
}

void Translator::switchStatement(const Node& node) {
    Code subject = expression(node[0].kind == Kind::Group ? node[0][0] : node[0]);
    subject = isPlainName(subject.text) ? subject : stored(subject);
    std::vector<const Node*> sections;
    bool needsLoop = false;
    for (const Node& section : std::span(node.parts).subspan(1)) {
        sections.push_back(&section);
        needsLoop = needsLoop || std::ranges::any_of(withoutLastBreak(section[1]), breaksOut);
    }
    const auto isDefault = [](const Node* section) { return std::ranges::any_of((*section)[0].parts, matchesAll); };
    std::ranges::stable_sort(sections, {}, isDefault);
    const auto test = [&](std::size_t index) -> std::optional<Code> {
        std::optional<Code> any;
        for (const Node& arm : isDefault(sections[index]) ? std::span<const Node>() : (*sections[index])[0].parts) {
            any = any ? logical(*any, [&] { return armTest(subject, arm); }, false) : armTest(subject, arm);
        }
        return any;
    };
    const std::string goesOn = needsLoop ? temporary() : "";
    function_->jumps.push_back({.goesOn = goesOn});
    Lines branches = captured([&] {
        inScope([&] {
            writeBranches(sections.size(), test,
                          [&](std::size_t index) { statements(withoutLastBreak((*sections[index])[1])); });
        });
    });
    const bool isContinued = function_->jumps.back().isContinued;
    function_->jumps.pop_back();
    if (isContinued) {
        emit(goesOn + " = False");
    }
    if (needsLoop) {
        emitUnder("while True", [&] {
            append(std::move(branches));
            emit("break");
        });
    } else {
        append(std::move(branches));
    }
    if (isContinued) {
        emitUnder("if " + goesOn, [&] { continueStatement(); });
    }
}

Code Translator::match(const Node& node, const Type* wanted) {
    Code subject = expression(node[0]);
    subject = isPlainName(subject.text) ? subject : stored(subject);
    const std::span<const Node> arms = std::span(node.parts).subspan(1);
    // The arms' common type is known only after the last, so their assignments are completed then.
    std::vector<Code> values;
    std::vector<std::size_t> places;
    const std::string result = temporary();
    Lines branches = captured([&] {
        inScope([&] {
            const auto test = [&](std::size_t index) {
                return index == arms.size() || matchesAll(arms[index]) ? std::nullopt
                                                                       : std::optional(armTest(subject, arms[index]));
            };
            writeBranches(arms.size() + 1, test, [&](std::size_t index) {
                if (index == arms.size()) {
                    emit("raise cs.InvalidOperationException(\"Non-exhaustive switch expression failed to match its "
                         "input.\")");
                } else if (Code value = expression(arms[index][2], wanted); value.type != "never") {
                    values.push_back(std::move(value));
                    places.push_back(lines_.size());
                    emit(result);
                }
            });
        });
    });
    const Type type = wanted && *wanted != "object" && *wanted != "any" ? *wanted : common(values);
    for (std::size_t index = 0; index < values.size(); ++index) {
        branches[places[index]].text += " = " + converted(values[index], type).text;
    }
    append(std::move(branches));
    ++actions_;
    return {result, type};
}

} // namespace td::csharp
