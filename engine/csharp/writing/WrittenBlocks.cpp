#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Writer.h"

#include <algorithm>

namespace td::csharp::writing {
namespace {

// The call, if the node is one of the function of that name.
const script::CallExpression* callOf(const script::Expression& node, const char* function) {
    const auto* call = nodeAs<script::CallExpression>(&node);
    const auto* name = call ? nodeAs<script::Variable>(call->function) : nullptr;
    return name && name->name == function && call->keywords.empty() && !call->hasStars ? call : nullptr;
}

bool liesWithin(const script::Node& inner, const script::Span& outer) {
    return inner.span.begin >= outer.begin && inner.span.end <= outer.end;
}

} // namespace

void Writer::writeBlock(const std::string& heading, const script::Block& body) {
    std::string before = std::exchange(frame().code, {});
    frame().blocks.push_back(++blockCount_);
    const std::string comment = commentOfHeading(body);
    writeStatements(body);
    frame().blocks.pop_back();
    const std::string inside(trimmed(std::exchange(frame().code, {})));
    if (!inside.empty() || !options_.isWholeProgram || !heading.starts_with("foreach")) {
        before += heading + comment + "\n{" + indentedFurther(inside.empty() ? "" : "\n" + inside) + "\n}\n";
    }
    frame().code = std::move(before);
}

void Writer::writeIf(const script::IfStatement& statement) {
    std::string word = "if";
    const script::Block* last = &statement.otherwise;
    for (const script::IfStatement::Branch& branch : statement.branches) {
        const Phrase test = condition(*branch.condition);
        if (!test.truth) {
            writeBlock(std::exchange(word, "else if") + " (" + test.code + ")", branch.body);
        } else if (*test.truth) {
            last = &branch.body;
            break;
        }
    }
    if (word == "if") {
        writeStatements(*last);
    } else if (!last->empty()) {
        writeBlock("else", *last);
    }
}

void Writer::writeFor(const script::ForLoop& loop) {
    const auto outer = frame().names;
    const auto* pair = nodeAs<script::SequenceDisplay>(loop.target);
    const auto* counted = pair && pair->items.size() == 2 ? callOf(*loop.iterable, "enumerate") : nullptr;
    if (const auto* range = callOf(*loop.iterable, "range")) {
        writeCountingLoop(loop, argumentsOf(*range));
    } else {
        Phrase items = sequenceOf(counted && !counted->arguments.empty() ? *counted->arguments[0] : *loop.iterable);
        if (counted) {
            const Phrase index{unusedName("index"), wholeNumber(0).type};
            const std::string item = unusedName("item");
            const Phrase number = counted->arguments.size() > 1
                                      ? binary(script::BinaryOperator::Add, value(*counted->arguments[1]), index)
                                      : index;
            items = items.then(fmt::format(".Select(({0}, {1}) => ({2}, {0}))", item, index.code, number.code),
                               ValueType::arrayOf({ValueType::tuple, {number.type, items.type.items[0]}}));
        }
        const std::string names = bindCounter(*loop.target, items.type.items[0]);
        writeBlock("foreach (var " + names + " in " + items.code + ")", loop.body);
    }
    for (auto& [name, binding] : frame().names) {
        if (binding.isCounter && binding.site && liesWithin(*binding.site, loop.target->span)) {
            const auto hidden = outer.find(name);
            binding = hidden == outer.end() ? binding : hidden->second;
            binding.isStale = true;
        }
    }
}

void Writer::writeCountingLoop(const script::ForLoop& loop, const Arguments& range) {
    const auto isWhole = [](const Argument& bound) { return bound.value.type.isWhole(); };
    if (range.empty() || range.size() > 3 || !std::ranges::all_of(range, isWhole)) {
        refuseCode(*loop.iterable);
    }
    const std::size_t stopAt = range.size() > 1 ? 1 : 0;
    const Phrase start = range.size() > 1 ? range[0].value : wholeNumber(0);
    Phrase stop = range[stopAt].value;
    Phrase step = range.size() > 2 ? range[2].value : wholeNumber(1);
    if (!step.number && !step.type.isNatural) {
        refuseCode(*loop.iterable);
    }
    const bool falls = step.number.value_or(1) < 0;
    const double most = std::max(largestOf(start), largestOf(stop));
    const bool oversteps = largestOf(step) > 1 && most + largestOf(step) >= 0x1p31;
    const bool isLong = start.type.name == "long" || stop.type.name == "long" || step.type.name == "long" || oversteps;
    ValueType type{isLong ? "long" : "int"};
    type.isNatural = start.type.isNatural && !falls;
    // Python reads the bounds once, and C# at every turn.
    std::string kept;
    const auto keep = [&](Phrase& bound, std::size_t position, const char* stem) {
        if (position < range.size() && !staysDuring(*callOf(*loop.iterable, "range")->arguments[position], loop)) {
            const std::string name = unusedName(stem);
            kept += ", " + name + " = " + bound.code;
            bound = {name, type};
        }
    };
    keep(stop, stopAt, "stop");
    keep(step, 2, "stride");
    const std::string name = bindCounter(*loop.target, type);
    find(nodeAs<Variable>(loop.target)->name.text())->value.most = most;
    const std::string advance = step.number == 1 ? "++" : step.number == -1 ? "--" : " += " + step.code;
    writeBlock(fmt::format("for ({0} {1} = {2}{3}; {1} {4} {5}; {1}{6})", type.name, name, start.code, kept,
                           falls ? '>' : '<', stop.within(Grip::Shift), advance),
               loop.body);
}

// Whether it is made only of numbers, and of lengths, that neither the loop nor a function can change.
bool Writer::staysDuring(const Expression& bound, const script::ForLoop& loop) {
    if (const auto* operation = nodeAs<script::BinaryOperation>(&bound)) {
        return staysDuring(*operation->left, loop) && staysDuring(*operation->right, loop);
    }
    if (const auto* operation = nodeAs<script::UnaryOperation>(&bound)) {
        return staysDuring(*operation->operand, loop);
    }
    const auto* length = callOf(bound, "len");
    const auto* variable = nodeAs<Variable>(length && !length->arguments.empty() ? length->arguments[0] : &bound);
    if (!variable) {
        return nodeAs<script::Constant>(&bound) != nullptr;
    }
    const auto assignsIt = [&](const script::Scope& scope) {
        const bool isHere = &scope == (frame().scope ? frame().scope : &program_.code().scopes.front());
        const bool isElsewhere = !isHere && scope.parent && std::ranges::count(scope.locals, variable->name) == 0;
        return std::ranges::any_of(scope.variables, [&](const Variable* other) {
            return other->isTarget && other->name == variable->name && (isElsewhere || liesWithin(*other, loop.span));
        });
    };
    const Binding* binding = find(variable->name.text());
    return binding && binding->value.type.name != ValueType::list &&
           std::ranges::none_of(program_.code().scopes, assignsIt);
}

void Writer::writeWith(const script::WithStatement& statement) {
    const auto* call = nodeAs<script::CallExpression>(statement.manager);
    if (!statement.target && call && call->method && call->method->name == "as_default") {
        if (const Phrase graph = value(*call->method->owner); graph.type.name == "TFGraph") {
            const script::Temporarily inside(graph_, graph.code);
            writeStatements(statement.body);
            return;
        }
    }
    const Phrase manager = value(*statement.manager);
    if (statement.target || manager.type.name != "GradMode") {
        refuseCode(statement);
    }
    writeBlock("using (" + manager.code + ")", statement.body);
}

Phrase Writer::sequenceOf(const Expression& iterable) {
    if (const auto* zip = callOf(iterable, "zip"); zip && zip->arguments.size() == 2) {
        const Phrase first = sequenceOf(*zip->arguments[0]);
        const Phrase second = sequenceOf(*zip->arguments[1]);
        return first.then(".Zip(" + second.code + ")",
                          {ValueType::sequence, {{ValueType::tuple, {first.type.items[0], second.type.items[0]}}}});
    }
    if (const auto* range = callOf(iterable, "range"); range && range->arguments.size() == 1) {
        return {"Enumerable.Range(0, " + as(value(*range->arguments[0]), {"int"}) + ")",
                {ValueType::sequence, {wholeNumber(0).type}}};
    }
    Phrase items = value(iterable);
    if (items.type.isTensor() && !items.type.isNumPy) {
        return items.then(".unbind()",
                          ValueType::arrayOf(ValueType::tensor(items.type.dtype, std::max(items.type.rank - 1, -1))));
    }
    if (items.type.isNumPy && items.type.rank == 1) {
        return listOf(items);
    }
    if (items.type.name == "string") {
        items.type = {ValueType::sequence, {{"char"}}};
    } else if (items.isDisplay && items.type.name == ValueType::tuple) {
        items = displayOf(items.items, false, items.spansLines);
    }
    if (!items.type.isCollection() || items.code.empty()) {
        refuse(Text("a loop over {}", shortened(script::textOf(program_, iterable.span), 60)));
    }
    return items;
}

Phrase Writer::comprehension(const script::Comprehension& node) {
    using Kind = script::Comprehension::Kind;
    const auto* variable = nodeAs<Variable>(node.clauses[0].target);
    if (node.clauses.size() > 1 || !variable || node.kind == Kind::Set || node.kind == Kind::Dict) {
        refuseCode(node);
    }
    Phrase items = sequenceOf(*node.clauses[0].iterable);
    const std::string& name = variable->name.text();
    auto hidden = frame().names.extract(name);
    frame().names[name] = {{identifier(name), items.type.items[0]}, nullptr, 0, true};
    const std::string arrow = identifier(name) + " => ";
    for (const Expression* test : node.clauses[0].conditions) {
        items = items.then(".Where(" + arrow + condition(*test).code + ")", items.type);
    }
    const Phrase element = value(*node.element);
    frame().names.erase(name);
    frame().names.insert(std::move(hidden));
    return items.then(".Select(" + arrow + element.code + ").ToArray()", ValueType::arrayOf(element.type));
}

} // namespace td::csharp::writing
