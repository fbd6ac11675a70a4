#include "engine/lessons/Marker.h"

#include "engine/base/TextPieces.h"
#include "engine/lessons/Expected.h"
#include "engine/lessons/GuessedCalls.h"
#include "engine/script/values/Protocols.h"
#include "engine/session/CSharpRun.h"
#include "engine/views/console/SourceSpans.h"

#include <algorithm>
#include <charconv>

namespace td {
namespace {

// A learner's `sum = 0` must not break the lesson's `sum(...)`.
void uncoverBuiltins(script::Interpreter& interpreter, const std::string& code) {
    const auto isCalled = [&](const std::string& name) { // and not as a method
        return std::ranges::count(wordsOf(replacedAll(code, "(", "( "), " \t\n)[]{},:;+-*/@%<>=!&|^~"), name + '(') > 0;
    };
    for (const auto& [name, value] : interpreter.globals()) {
        if (!script::isCallable(value) && isCalled(name) &&
            !script::findAttribute(interpreter.importModule("builtins"), script::Name(name)).isAbsent()) {
            interpreter.setGlobal(script::Name(name), script::Value::absent());
        }
    }
}

} // namespace

bool mentionsVariable(std::string_view code, std::string_view name) {
    return std::ranges::count(wordsOf(code, " \t\n()[]{},.:;+-*/@%<>=!&|^~"), name) > 0;
}

// What a student copy expects was found on the built-in digits.
Marker::Marker(const Lesson& lesson, BlockPlace exercise, Dialect dialect, std::uint32_t seed, const DataSource& data)
    : lesson_(lesson), task_(lesson.at(exercise).task), dialect_(dialect),
      seed_(task_.isWithheld() ? seedOfStudentCopies : seed), names_(task_.answerNames()),
      sandbox_(lesson, task_.isWithheld() ? DataSource() : data) {
    const std::string tolerance = task_.setting("tolerance");
    std::from_chars(tolerance.data(), tolerance.data() + tolerance.size(), strictness_.tolerance);
    strictness_.comparesValues = task_.setting("compare") != "shape";
    if (task_.isWithheld()) {
        Expected expected = readExpected(part("expected"), lesson.fileName);
        isPartial_ = expected.isPartial;
        wanted_.assign(expected.trials.begin(), expected.trials.end());
    }
    sandbox_.seed(0);
    sandbox_.layGroundwork(lesson, exercise, dialect);
    givenNames_ = sandbox_.interpreter().parse(part("given"), lesson.fileName)->assignedGlobals();
}

Verdict Marker::mark(const std::string& code, CodeLanguage language) {
    Verdict verdict = judgeForm(code, language);
    for (std::size_t trial = 0; trial < trials && verdict.passed(); ++trial) {
        verdict = tryAnswer(code, language, trial);
    }
    verdict.isPartial = isPartial_;
    return verdict;
}

const WantedResults& Marker::wanted(std::size_t trial) {
    while (wanted_.size() <= trial) {
        wanted_.push_back(runSolution(wanted_.size()));
    }
    return wanted_[trial];
}

std::vector<std::string> Marker::inputNames() {
    const Transaction takenBack;
    makeInputs(0);
    std::vector<std::string> names;
    for (const auto& [name, value] : sandbox_.interpreter().globals()) {
        if (!name.starts_with('_') && script::typeName(value) != "module") {
            names.push_back(name);
        }
    }
    return names;
}

std::vector<std::string> Marker::expressionsThatGive(const std::string& name, std::vector<std::string> expressions) {
    for (std::size_t trial = 0; trial < trials && !expressions.empty(); ++trial) {
        WantedResults results = wanted(trial);
        std::erase_if(results, [&](const WantedResult& one) { return !mentionsVariable(one.expression, name); });
        const Transaction takenBack;
        const Inputs inputs = makeInputs(trial);
        std::erase_if(expressions, [&](const std::string& expression) {
            const Transaction eachTakenBack;
            try {
                sandbox_.run(name + " = " + expression, "<answer>");
                return !differenceFrom(results, inputs, trial).empty();
            } catch (const Error&) {
                return true;
            }
        });
    }
    return expressions;
}

script::Value Marker::variable(const std::string& name) {
    return sandbox_.interpreter().global(script::Name(name));
}

Verdict Marker::judgeForm(const std::string& code, CodeLanguage language) {
    std::string python = code;
    std::size_t statements = 0;
    const Transaction takenBack;
    if (language == CodeLanguage::CSharp) {
        makeInputs(0); // for their types
    }
    try {
        if (language == CodeLanguage::CSharp) {
            python = translateIn(sandbox_.interpreter(), code, "<answer>").python;
        }
        const Ref<script::Program> program = sandbox_.interpreter().parse(python, "<answer>");
        for (std::size_t index = 0; index < program->statementCount(); ++index) {
            const std::string_view text = program->statementText(index);
            const bool isAdded = python != code && (text.starts_with("import ") || text.starts_with("from "));
            statements += isAdded ? 0 : 1;
        }
    } catch (const Error& error) {
        return {.error = error};
    }
    if (statements == 0) {
        return {Text("write code that makes {}.", joined(names_, ", "))};
    }
    const auto isLoop = [](const console::Span& span) {
        return span.kind == console::Span::Kind::Keyword && (span.text == "for" || span.text == "while");
    };
    if (task_.setting("lines") == "1" && (statements > 1 || std::ranges::any_of(console::spansOf(python), isLoop))) {
        return {Text("this takes one statement, without a loop.")};
    }
    return {};
}

Marker::Inputs Marker::makeInputs(std::size_t trial) {
    sandbox_.seed(seed_ + static_cast<std::uint32_t>(trial));
    sandbox_.run(part("given"), lesson_.fileName);
    Inputs inputs;
    for (const std::string& name : givenNames_) {
        if (std::ranges::count(names_, name) == 0) {
            inputs.emplace_back(name, variable(name));
        }
    }
    return inputs;
}

// A learner may have tried their function on an `x` of their own, and drawn random numbers for it.
void Marker::prepareCalls(const Inputs& inputs, std::size_t trial) {
    constexpr std::uint32_t apartFromTheInputs = 1 << 30;
    for (const auto& [name, value] : inputs) {
        sandbox_.interpreter().setGlobal(script::Name(name), value);
    }
    uncoverBuiltins(sandbox_.interpreter(), part("calls"));
    sandbox_.seed(seed_ + static_cast<std::uint32_t>(trial) + apartFromTheInputs);
}

WantedResults Marker::runSolution(std::size_t trial) {
    const Transaction takenBack;
    const Inputs inputs = makeInputs(trial);
    sandbox_.run(part("solution"), lesson_.fileName);
    WantedResults results;
    std::vector<std::string> uncalled;
    for (const std::string& name : names_) {
        Answer answer = answerOf(variable(name));
        if (answer.kind == Answer::Kind::Missing) {
            throw Error("NameError", Text("{}: the solution makes no variable called {}.", lesson_.fileName, name));
        }
        const bool isCalled = mentionsVariable(part("calls"), name);
        const bool printsOnlyItsName = answer.kind == Answer::Kind::Function && answer.printed.starts_with('<');
        if (printsOnlyItsName && !isCalled && part("check").find(name + '(') == std::string::npos) {
            uncalled.push_back(name);
        }
        if (isCalled || printsOnlyItsName) {
            answer.printed.clear();
        }
        results.push_back({name, std::move(answer)});
    }
    prepareCalls(inputs, trial);
    for (const std::string& call : task_.calls(dialect_)) {
        results.push_back({call, answerOf(sandbox_.evaluate(call, lesson_.fileName))});
    }
    for (const std::string& name : uncalled) {
        const WantedResults guessed = guessCalls(sandbox_, name, givenNames_, dialect_);
        if (guessed.empty()) {
            throw Error("ValueError", Text("{}: the function {} cannot be marked without a part “--- calls”.",
                                           lesson_.fileName, name));
        }
        results.insert(results.end(), guessed.begin(), guessed.end());
    }
    return results;
}

std::string Marker::printedInputs() {
    constexpr std::size_t mostBytes = 400;
    std::vector<std::string> lines;
    for (const std::string& name : givenNames_) {
        if (const script::Value value = variable(name); !value.isAbsent() && !script::isCallable(value)) {
            lines.push_back(name + " = " + script::str(value));
        }
    }
    const std::string all = joined(lines, "\n");
    return all.size() > mostBytes ? "" : all;
}

Verdict Marker::tryAnswer(const std::string& code, CodeLanguage language, std::size_t trial) {
    const WantedResults& results = wanted(trial);
    const Transaction takenBack;
    const Inputs inputs = makeInputs(trial);
    Verdict verdict{.inputs = printedInputs()};
    try {
        sandbox_.run(code, "<answer>", language);
        verdict.difference = differenceFrom(results, inputs, trial);
        if (verdict.passed()) {
            verdict.difference = failedCheck();
        }
    } catch (const Error& error) {
        verdict.error = error;
    }
    return verdict;
}

// The variables come first in `results`, then the lesson's calls, then the guessed ones.
Text Marker::differenceFrom(const WantedResults& results, const Inputs& inputs, std::size_t trial) {
    const Transaction takenBack;
    bool isCalling = false;
    std::map<std::string, std::optional<Error>> refusals; // of the functions that have taken no guessed call
    for (const WantedResult& result : results) {
        const bool isVariable = std::ranges::count(names_, result.expression) > 0;
        if (!isVariable && !std::exchange(isCalling, true)) {
            prepareCalls(inputs, trial);
        }
        const std::string function = result.expression.substr(0, result.expression.find('('));
        std::optional<Transaction> guessTakenBack;
        if (result.isGuess) {
            guessTakenBack.emplace();
        }
        try {
            const script::Value value =
                isVariable ? variable(result.expression) : sandbox_.evaluate(result.expression, "<answer>");
            Text difference =
                differenceOf(result.expression, answerOf(value, &result.answer), result.answer, strictness_);
            if (!difference.empty()) {
                return difference;
            }
            if (result.isGuess) {
                refusals[function].reset();
            }
        } catch (const Error& error) {
            if (!result.isGuess) {
                throw;
            }
            refusals.try_emplace(function, error);
        }
    }
    for (const auto& [function, refusal] : refusals) {
        if (refusal) {
            throw Error(*refusal);
        }
    }
    return {};
}

Text Marker::failedCheck() {
    uncoverBuiltins(sandbox_.interpreter(), part("check"));
    try {
        sandbox_.run(part("check"), lesson_.fileName);
    } catch (const Error& error) {
        if (error.className != "AssertionError") {
            throw;
        }
        return *error.what() == '\0' ? Text("the answer fails one of the exercise's checks.") : error.message;
    }
    return {};
}

} // namespace td
