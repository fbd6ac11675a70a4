#include "engine/csharp/translating/Translator.h"

#include "engine/csharp/syntax/Grammar.h"

#include <algorithm>
#include <cmath>

// Variables. C# has a scope for each block, and Python one for each function.
namespace td::csharp {
namespace {

// A variable that starts within the first, and only ever takes steps of at most the second, is a counter. An int stays
// within the third, which cs.counted sees to, and a long would need days to leave the fourth.
constexpr double smallStart = 0x1p29, smallStep = 4, counterReach = 2'146'000'000, longCounterReach = 0x1p45;

void forgetSpans(Node& node) {
    node.span = {};
    std::ranges::for_each(node.parts, forgetSpans);
}

bool isSmallNumber(const Node& node, double most) {
    return node.kind == Kind::Number && node.text.size() < 9 &&
           node.text.find_first_not_of("0123456789") == std::string::npos && std::stoi(node.text) <= most;
}

// C# cannot spell an anonymous type, so it is kept for later code as anonymous<(its parts, object)>.
Type withTuplesInside(Type type) {
    std::ranges::transform(type.arguments, type.arguments.begin(), withTuplesInside);
    if (type != "anonymous") {
        return type;
    }
    type.name = "()";
    type.arguments.push_back({"object"});
    return {"anonymous", {std::move(type)}};
}

Type withoutTuplesInside(Type type) {
    std::ranges::transform(type.arguments, type.arguments.begin(), withoutTuplesInside);
    if (type != "anonymous" || type.arguments.size() != 1 || type.arguments[0].arguments.empty()) {
        return type;
    }
    Type parts = std::move(type.arguments[0]);
    parts.name = "anonymous";
    parts.arguments.pop_back();
    parts.labels.resize(parts.arguments.size());
    return parts;
}

// The closure round `function` that stands directly in `home`, or else `home` itself.
FunctionState* outermostWithin(const FunctionState* home, FunctionState* function) {
    while (function != home && function->outer && function->outer != home) {
        function = function->outer;
    }
    return function;
}

} // namespace

const std::optional<Declaration>& EarlierTrees::declaration(const std::string& pythonName) {
    const auto [place, isNew] = found.try_emplace(pythonName);
    if (isNew && earlier.find) {
        place->second = earlier.find(pythonName);
    }
    return place->second;
}

const Node& EarlierTrees::tree(const std::string& text) {
    const auto [place, isNew] = trees.try_emplace(text);
    if (isNew) {
        try {
            const Source source(text, "");
            place->second = Grammar(source).program();
            forgetSpans(place->second);
        } catch (const Error&) {
            place->second = {Kind::Block}; // a script has written into the hidden variable
        }
    }
    return place->second;
}

const Facts::OfVariable& Translator::factsOf(const Node* declaration) const {
    static const Facts::OfVariable unused;
    const auto found = known_.variables.find(declaration);
    return found == known_.variables.end() ? unused : found->second;
}

void Translator::inScope(const Action& action, bool isOutermost) {
    scopes_.push_back({.isOutermost = isOutermost});
    action();
    scopes_.pop_back();
}

void Translator::leaveDeclaration(const std::string& python, std::string text, bool isLocal) {
    result_.declarations.push_back({python, std::move(text), isLocal});
}

// A block's variable must not replace another that is still needed: an outer one, or one that a closure holds.
std::string Translator::freshName(const std::string& name, bool isCaptured) {
    const bool isOutermost = scopes_.back().isOutermost;
    const auto isTaken = [&](const std::string& python, bool isOwnName) {
        const auto sibling = function_->names.find(python);
        const bool isSibling = sibling != function_->names.end();
        if (globalNames_.contains(python) || (isSibling && (isCaptured || sibling->second))) {
            return true;
        }
        if (isOwnName && isOutermost) {
            return false;
        }
        const auto& earlier = earlier_.declaration(python);
        return (earlier && !earlier->isLocal) || std::ranges::any_of(scopes_, [&](const Scope& scope) {
                   return scope.functions.contains(python) ||
                          std::ranges::any_of(scope.variables,
                                              [&](const auto& each) { return each.second.python == python; });
               });
    };
    std::string python = variableName(name);
    for (int number = 2; isTaken(python, number == 2); ++number) {
        python = fmt::format("{}_{}", name, number);
    }
    function_->names[python] = isCaptured;
    return python;
}

Variable& Translator::declare(const Node& declaration, Type type, const Code* first) {
    constexpr std::size_t mostVariables = 2000;
    if (function_->names.size() > mostVariables) {
        throw mistake("SyntaxError", Text("C# may declare at most {} variables in one method.", mostVariables));
    }
    const Facts::OfVariable& facts = factsOf(&declaration);
    Variable variable{"", std::move(type), &declaration, isGlobalLevel() ? nullptr : function_, function_->loopDepth};
    // A notebook may declare a name again; closures then see the new variable, as they do in Python.
    const auto earlier = scopes_.back().variables.find(declaration.text);
    variable.python = declaration.text == "_"                     ? "_"
                      : earlier != scopes_.back().variables.end() ? earlier->second.python
                                                                  : freshName(declaration.text, facts.isCaptured);
    variable.isBoxed = first && variable.loopDepth > 0 && facts.isCaptured && !facts.writes.empty();
    variable.isShared = facts.isWrittenElsewhere;
    if (first && facts.writes.empty()) {
        variable.bounds = first->bounds;
    } else if (first && facts.isCounter && isOneOf(variable.type.name, "int long") &&
               first->bounds.isWithin({-smallStart, smallStart})) {
        const double reach = variable.type == "int" ? counterReach : longCounterReach;
        variable.bounds = {facts.goesDown ? -reach : std::min(first->bounds.low, 0.0), reach};
        variable.isCounter = true;
    }
    if (isGlobalLevel() && !variable.isBoxed && declaration.text != "_") {
        leaveDeclaration(variable.python, spelled(withTuplesInside(variable.type)) + " @" + declaration.text + ";",
                         !scopes_.back().isOutermost && !facts.isCaptured);
    }
    return scopes_.back().variables[declaration.text] = std::move(variable);
}

void Translator::define(const Node& declaration, Type type, const Code& value) {
    const Variable& variable = declare(declaration, std::move(type), &value);
    emit(variable.python + " = " + (variable.isBoxed ? "[" + value.text + "]" : value.text));
}

// The Python that a call assigns for `out var name`.
std::string Translator::declareOut(const Node& declaration, const Type& type) {
    const Facts::OfVariable& facts = factsOf(&declaration);
    if (!facts.isCaptured || facts.writes.empty()) {
        return declare(declaration, type).python;
    }
    define(declaration, type, {"None", type});
    return use(*findVariable(declaration.text)).text;
}

Variable* Translator::findVariable(const std::string& name) {
    for (auto scope = scopes_.rbegin(); scope != scopes_.rend(); ++scope) {
        // A class's members hide the top level's names.
        if (class_ && &*scope == &scopes_.front() &&
            (!membersOf({class_->declaration->text}, name, false).empty() ||
             !membersOf({class_->declaration->text}, name, true).empty())) {
            return nullptr;
        }
        if (const auto found = scope->variables.find(name); found != scope->variables.end()) {
            return &found->second;
        }
    }
    return nullptr;
}

Variable* Translator::findEarlierVariable(const std::string& name) {
    if (const auto found = earlierVariables_.find(name); found != earlierVariables_.end()) {
        return &found->second;
    }
    for (const std::string& python : {variableName(name), memberName(name)}) {
        const auto& earlier = earlier_.declaration(python);
        const Node* tree = earlier ? &earlier_.tree(earlier->text) : nullptr;
        if (tree && !tree->parts.empty() && (*tree)[0].kind == Kind::Variables) {
            Variable variable{python, {"dynamic"}, &(*tree)[0][0]};
            variable.isShared = true;
            try {
                variable.type = withoutTuplesInside(resolved((*tree)[0].type));
            } catch (const Error&) {
                variable.type = {"dynamic"}; // its class has been deleted
            }
            learned.hasNullText = learned.hasNullText || variable.type == "string";
            return &(earlierVariables_[name] = std::move(variable));
        }
    }
    return nullptr;
}

std::vector<Member> Translator::findFunctions(const std::string& name) {
    std::vector<Member> found;
    for (auto scope = scopes_.rbegin(); scope != scopes_.rend() && found.empty(); ++scope) {
        for (auto [each, end] = scope->functions.equal_range(name); each != end; ++each) {
            found.push_back(each->second);
            if (const FunctionState* home = each->second.loopHome; home && home != function_) {
                if (FunctionState* closure = outermostWithin(home, function_); closure->takesAlong) {
                    closure->bound.insert(each->second.python);
                }
            }
            if (place_.begin < each->second.declaration->span.begin) {
                learned.usedEarly.insert(each->second.declaration);
            }
        }
    }
    for (int number = 1; found.size() + 1 == static_cast<std::size_t>(number); ++number) {
        const std::string python = number == 1 ? variableName(name) : fmt::format("{}_{}", name, number);
        const auto& earlier = earlier_.declaration(python);
        const Node* tree = earlier ? &earlier_.tree(earlier->text) : nullptr;
        if (tree && !tree->parts.empty() && (*tree)[0].kind == Kind::Method && (*tree)[0].text == name &&
            !scopes_.front().functions.contains(name)) {
            found.push_back(memberOf((*tree)[0]));
            found.back().python = python;
            found.back().isStatic = true;
        }
    }
    return found;
}

Code Translator::use(const Variable& variable) {
    Facts::OfVariable& facts = learned.variables[variable.declaration];
    facts.lastUse = std::max(facts.lastUse, place_.begin);
    const FunctionState* home = variable.function ? variable.function : &top_;
    FunctionState* closure = outermostWithin(home, function_);
    if (closure != home) {
        facts.isCaptured = true;
        if (closure->takesAlong && variable.loopDepth > 0) {
            closure->bound.insert(variable.python);
        }
    }
    reads_.push_back(variable.declaration);
    Code code{variable.python + (variable.isBoxed ? "[0]" : ""),
              variable.type,
              Precedence::Atom,
              variable.isLiteral  ? Effect::Constant
              : variable.isShared ? Effect::Reads
                                  : Effect::Local,
              variable.bounds,
              variable.isLiteral};
    if (closure != home && !variable.function && !variable.isLiteral && variable.loopDepth == 0) {
        code.bounds = {}; // later code may assign it
    }
    code.setter = code.text + " = " + valuePlace;
    note(code.effect);
    return code;
}

// Whether this step might take an int counter out of its bounds.
bool Translator::mayCountTooFar(const Node& target, const Node& step) {
    const Variable* variable = target.kind == Kind::Name ? findVariable(target.text) : nullptr;
    if (!variable || !variable->isCounter || variable->type != "int") {
        return false;
    }
    if (variable->function != (isGlobalLevel() ? nullptr : function_)) {
        return true;
    }
    const auto writes = static_cast<double>(factsOf(variable->declaration).writes.size());
    if (loopTest_ && (!*loopTest_ || loopTest_->span.end > variable->declaration->span.begin)) {
        // Only the like of `while (i < n) i++;` stops in time.
        return step.kind == Kind::Assign || writes > 1 || function_->loopDepth > loopTestDepth_ + 1 ||
               loopTest_->kind != Kind::Binary || loopTest_->text != (step.text == "++" ? "<" : ">") ||
               !(*loopTest_)[0].isName(target.text);
    }
    double distance = writes * (step.kind == Kind::Assign ? smallStep : 1);
    int depth = 0;
    for (const Jump& jump : function_->jumps) {
        distance *= jump.isLoop && ++depth > variable->loopDepth ? jump.turns : 1;
    }
    return smallStart + distance > counterReach;
}

// `assignment` is null for an `out` argument or a deconstruction.
void Translator::noteWrite(const Node& target, const Node* assignment) {
    const Variable* variable = target.kind == Kind::Name ? findVariable(target.text) : nullptr;
    if (!variable && target.kind == Kind::Name &&
        (!class_ || (membersOf({class_->declaration->text}, target.text, false).empty() &&
                     membersOf({class_->declaration->text}, target.text, true).empty()))) {
        variable = findEarlierVariable(target.text);
    }
    if (!variable) {
        return;
    }
    Facts::OfVariable& facts = learned.variables[variable->declaration];
    facts.writes.push_back(target.span.begin);
    const bool isStep =
        assignment && (assignment->kind != Kind::Assign ||
                       (isOneOf(assignment->text, "+ -") && isSmallNumber((*assignment)[1], smallStep)));
    const bool goesDown = isStep && assignment->text.starts_with('-');
    facts.goesDown = facts.goesDown || goesDown;
    // `while (i > 0) i++;` is meant to overflow.
    const bool runsAway = isStep && loopTest_ && loopTest_->kind == Kind::Binary &&
                          (*loopTest_)[0].isName(target.text) && loopTest_->text.starts_with(goesDown ? '<' : '>');
    facts.isCounter =
        facts.isCounter && !runsAway &&
        (isStep || (assignment && assignment->text.empty() && isSmallNumber((*assignment)[1], smallStart)));
    if (variable->function != (isGlobalLevel() ? nullptr : function_)) {
        facts.isWrittenElsewhere = true;
        if (!variable->isBoxed) {
            (variable->function ? function_->nonlocals : function_->globals).insert(variable->python);
        }
    }
}

} // namespace td::csharp
