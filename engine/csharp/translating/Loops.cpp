#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>
#include <cmath>

namespace td::csharp {
namespace {

bool liesIn(std::uint32_t place, Span span) {
    return place >= span.begin && place < span.end;
}

Code plus(const Code& number, int amount) {
    if (number.isLiteral && number.bounds.low == number.bounds.high && std::abs(number.bounds.low) < 1e9) {
        return {fmt::format("{:.0f}", number.bounds.low + amount + 0.0), number.type};
    }
    return infix(number, amount < 0 ? "-" : "+", {"1"}, Precedence::Sum, number.type);
}

// "a[][]" for `a[i][j]`.
std::string itemPath(const Node& node) {
    return node.kind == Kind::Index ? itemPath(node[0]) + "[]" : node.text;
}

// Whether the bound reads an item, as `left[0]` does, of an array whose items the body assigns.
bool assignsItemOf(const Node& body, const Node& bound) {
    return holds(bound, [&](const Node& item) {
        const auto isItem = [&](const Node& target) { return itemPath(target) == itemPath(item); };
        const auto assigns = [&](const Node& node) {
            const bool isStep = (node.kind == Kind::Unary || node.kind == Kind::Postfix) && isOneOf(node.text, "++ --");
            return (isStep || node.kind == Kind::Assign) &&
                   (node[0].kind == Kind::Tuple ? std::ranges::any_of(node[0].parts, isItem) : isItem(node[0]));
        };
        return item.kind == Kind::Index && holds(body, assigns);
    });
}

bool continuesThroughFinally(const Node& node) {
    return node.kind == Kind::Try && node[1] &&
           holds(node, [](const Node& inner) { return inner.kind == Kind::Continue; });
}

// How many loops lie each in the header of another, by way of lambdas. A header may be translated more than once.
int loopsInHeaders(const Node& node) {
    int most = 0;
    for (const Node& part : node.parts) {
        const bool isHeader = node.kind == Kind::For && &part != &node.parts.back();
        most = std::max(most, loopsInHeaders(part) + (isHeader ? 1 : 0));
    }
    return most;
}

} // namespace

void Translator::loopBody(const Node& body, Jump jump, const Action& prologue) {
    const Meanwhile deeper(function_->loopDepth, function_->loopDepth + 1);
    function_->jumps.push_back(std::move(jump));
    inScope([&] {
        if (prologue) {
            prologue();
        }
        scoped(body);
    });
    function_->jumps.pop_back();
}

void Translator::leaveUnless(const Node& test) {
    emitUnder("if " + negated(condition(test)).text, [&] { emit("break"); });
}

void Translator::continueStatement() {
    if (std::ranges::none_of(function_->jumps, &Jump::isLoop)) {
        throw mistake("SyntaxError", Text("C# does not expect {} here.", "continue"));
    }
    Jump& innermost = function_->jumps.back();
    if (!innermost.isLoop && !innermost.goesOn.empty()) {
        innermost.isContinued = true;
        emit(innermost.goesOn + " = True");
        return emit("break");
    }
    const Jump jump = innermost;
    if (!jump.isLoop) { // a switch that is no loop in Python
        function_->jumps.pop_back();
        continueStatement();
        return function_->jumps.push_back(jump);
    }
    for (const Node* step : jump.steps) {
        statement(*step);
    }
    if (jump.test) {
        leaveUnless(*jump.test);
    }
    emit("continue");
}

void Translator::whileLoop(const Node& test, const Node& body, std::vector<const Node*> steps) {
    const Meanwhile inside(loopTest_, &test);
    const Meanwhile depth(loopTestDepth_, function_->loopDepth);
    Code goesOn{"True"};
    // The steps come after a `finally` block, so there they begin the next turn.
    const std::string hasBegun = !steps.empty() && holds(body, continuesThroughFinally) ? stored({"False"}).text : "";
    Lines before = captured([&] {
        if (!hasBegun.empty()) {
            emitUnder("if " + hasBegun, [&] {
                for (const Node* step : std::exchange(steps, {})) {
                    statement(*step);
                }
            });
            emit(hasBegun + " = True");
        }
        goesOn = test ? condition(test) : goesOn;
    });
    const bool isPlain = before.empty();
    emitUnder("while " + (isPlain ? goesOn.text : "True"), [&] {
        if (!isPlain) {
            append(std::move(before));
            emitUnder("if " + negated(goesOn).text, [&] { emit("break"); });
        }
        loopBody(body, {true, steps});
        for (const Node* step : steps) {
            statement(*step);
        }
    });
}

// `for (int i = a; i < b; i += c)` is a range if nothing in the loop can change i, b or c.
bool Translator::tryRangeLoop(const Node& node) {
    const Node& test = node[1];
    if (node[0].parts.size() != 1 || node[0][0].kind != Kind::Variables || node[0][0].parts.size() != 1 ||
        node[0][0][0].parts.empty() || node[2].parts.size() != 1 || test.kind != Kind::Binary ||
        !isOneOf(test.text, "< <= > >=")) {
        return false;
    }
    const Node& counter = node[0][0][0];
    const Node& step = node[2][0][0];
    const bool rises = test.text[0] == '<';
    const bool isStep = step.kind == Kind::Assign ? step.text == (rises ? "+" : "-")
                                                  : (step.kind == Kind::Unary || step.kind == Kind::Postfix) &&
                                                        step.text == (rises ? "++" : "--");
    const Facts::OfVariable& facts = factsOf(&counter);
    const auto isUnsettled = [&](const Node& part) {
        return part.isName(counter.text) || part.kind == Kind::Assign || part.kind == Kind::Postfix;
    };
    // The first pass, which knows nothing, writes a while loop, and so learns of every write.
    if (!isStep || !test[0].isName(counter.text) || !step[0].isName(counter.text) || facts.writes.empty() ||
        facts.isCaptured ||
        std::ranges::any_of(facts.writes, [&](std::uint32_t place) { return !liesIn(place, step.span); }) ||
        holds(test[1], isUnsettled) || assignsItemOf(node[3], test[1]) ||
        (step.kind == Kind::Assign && holds(step[1], isUnsettled))) {
        return false;
    }
    Code start, bound, stride{"1", {"int"}, Precedence::Atom, Effect::Constant, {1, 1}};
    std::size_t firstRead = 0;
    const Lines before = captured([&] {
        start = counter.type == "var" ? expression(counter[0]) : valueAs(counter[0], resolved(counter.type));
        firstRead = reads_.size();
        bound = expression(test[1]);
        stride = step.kind == Kind::Assign ? expression(step[1]) : stride;
    });
    const auto isWrittenInLoop = [&](const Node* variable) {
        return std::ranges::any_of(factsOf(variable).writes,
                                   [&](std::uint32_t place) { return liesIn(place, node.span); });
    };
    const auto change = std::ranges::lower_bound(known_.changes, node[3].span.begin);
    const Effect most = change != known_.changes.end() && *change < node.span.end ? Effect::Local : Effect::Reads;
    const Bounds ends = boundsOf(bound);
    if (!before.empty() || !isOneOf(start.type.name, "int long") || !isOneOf(bound.type.name, "int long") ||
        !isInteger(stride.type) || stride.bounds.low < 1 || std::max(bound.effect, stride.effect) > most ||
        (start.effect == Effect::Acts && bound.effect > Effect::Local) ||
        std::any_of(reads_.begin() + static_cast<std::ptrdiff_t>(firstRead), reads_.end(), isWrittenInLoop)) {
        return false;
    }
    const bool isInclusive = test.text.size() == 2;
    const std::string end = isInclusive ? plus(bound, rises ? 1 : -1).text : bound.text;
    const bool isPlain = rises && unmarked(stride.text) == "1";
    std::string arguments = isPlain && unmarked(start.text) == "0" ? end : start.text + ", " + end;
    arguments += isPlain ? "" : ", " + (rises ? stride.text : "-" + stride.atom());
    Variable& variable = declare(counter, start.type);
    const double gap = isInclusive ? 0 : 1;
    variable.bounds =
        rises ? Bounds{boundsOf(start).low, ends.high - gap} : Bounds{ends.low + gap, boundsOf(start).high};
    variable.bounds.high = std::max(variable.bounds.low, variable.bounds.high);
    const Jump jump{.isLoop = true, .turns = variable.bounds.high - variable.bounds.low + 1};
    emitUnder("for " + variable.python + " in range(" + arguments + ")", [&] { loopBody(node[3], jump); });
    return true;
}

void Translator::forLoop(const Node& node) {
    statement_.end = std::max(node[3].span.begin, statement_.begin + 1);
    if (constexpr int most = 3; loopsInHeaders(node) > most) {
        throw mistake("SyntaxError", Text("at most {} loops may lie in one another's headers.", most));
    }
    if (tryRangeLoop(node)) {
        return;
    }
    statements(node[0].parts);
    std::vector<const Node*> steps;
    for (const Node& step : node[2].parts) {
        steps.push_back(&step);
    }
    whileLoop(node[1], node[3], std::move(steps));
}

void Translator::foreachLoop(const Node& node) {
    statement_.end = node[1].span.end + 1;
    const Code collection = expression(node[1]);
    Code values = sequence(collection);
    // C# refuses to go on with a list that has changed, but lets a dictionary or a set lose entries.
    const auto change = std::ranges::lower_bound(known_.changes, node[2].span.begin);
    const auto resizes = [](const Node& part) {
        return part.kind == Kind::Member && isOneOf(part.text, "Add AddRange Insert Remove RemoveAt RemoveAll Clear");
    };
    const auto resizesIt = [&](const Node& part) {
        return resizes(part) && part[0].kind == node[1].kind && part[0].text == node[1].text;
    };
    const bool isKeyed = isOneOf(collection.type.name, "Dictionary HashSet") ||
                         (collection.type == "KeyCollection" && node[1].text == "Keys");
    if (isKeyed &&
        holds(node[2], [](const Node& part) { return part.kind == Kind::Member && part.text == "Remove"; })) {
        values.text = "cs.remaining(" + collection.text + ")";
    } else if (change != known_.changes.end() && holds(node[2], resizesIt)) {
        values.text = "cs.unchanged(" + values.text + ")";
    }
    const Type item = values.type.arguments[0];
    const Node& target = node[0];
    std::optional<std::string> names;
    {
        const Meanwhile deeper(function_->loopDepth, function_->loopDepth + 1);
        names = plainPattern(target, item);
    }
    if (Variable* variable = names && target.kind == Kind::Declared ? findVariable(target.text) : nullptr) {
        variable->bounds = values.bounds;
    }
    Jump jump{true};
    jump.turns = values.isListed ? 0x1p29 : jump.turns; // what fits in memory
    const Code each{names ? *names : temporary(), item};
    emitUnder("for " + each.text + " in " + values.at(Precedence::Or), [&] {
        loopBody(node[2], jump, [&] {
            if (!names && target.kind == Kind::Declared) {
                define(target, resolved(target.type), cast(each, resolved(target.type)));
            } else if (!names) {
                deconstruct(target, each);
            }
        });
    });
}

} // namespace td::csharp
