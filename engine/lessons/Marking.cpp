#include "engine/lessons/Marking.h"

#include "engine/base/TextPieces.h"
#include "engine/lessons/Answer.h"
#include "engine/lessons/Sandbox.h"
#include "engine/script/values/Protocols.h"
#include "engine/session/CSharpRun.h"
#include "engine/views/console/SourceSpans.h"

#include <algorithm>
#include <charconv>

namespace td {
namespace {

class Marker {
public:
    Marker(const Lesson& lesson, const Attempt& attempt, const DataSource& data)
        : lesson_(lesson), attempt_(attempt), task_(lesson.at(attempt.exercise).task), sandbox_(lesson, data) {
        const std::string names = task_.setting("answer");
        for (const std::string_view name : wordsOf(names, ", ")) {
            names_.emplace_back(name);
        }
        const std::string tolerance = task_.setting("tolerance");
        std::from_chars(tolerance.data(), tolerance.data() + tolerance.size(), strictness_.tolerance);
        strictness_.comparesValues = task_.setting("compare") != "shape";
    }

    Verdict mark() {
        constexpr std::uint32_t trials = 3;
        sandbox_.layGroundwork(lesson_, attempt_.exercise, attempt_.dialect);
        Verdict verdict = judgeForm();
        for (std::uint32_t trial = 0; trial < trials && verdict.passed(); ++trial) {
            const std::uint32_t seed = attempt_.seed + trial;
            verdict = tryAnswer(seed, wantedAnswers(seed));
        }
        return verdict;
    }

private:
    std::string part(std::string_view name) const { return task_.part(name, attempt_.dialect); }

    script::Value variable(const std::string& name) { return sandbox_.interpreter().global(script::Name(name)); }

    Verdict judgeForm() {
        std::string python = attempt_.code;
        std::size_t statements = 0;
        const Transaction takenBack;
        if (attempt_.language == CodeLanguage::CSharp) {
            makeInputs(attempt_.seed); // for their types
        }
        try {
            if (attempt_.language == CodeLanguage::CSharp) {
                python = translateIn(sandbox_.interpreter(), attempt_.code, "<answer>").python;
            }
            const Ref<script::Program> program = sandbox_.interpreter().parse(python, "<answer>");
            for (std::size_t index = 0; index < program->statementCount(); ++index) {
                const std::string_view text = program->statementText(index);
                const bool isAdded =
                    python != attempt_.code && (text.starts_with("import ") || text.starts_with("from "));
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
        if (task_.setting("lines") == "1" &&
            (statements > 1 || std::ranges::any_of(console::spansOf(python), isLoop))) {
            return {Text("this takes one statement, without a loop.")};
        }
        return {};
    }

    void makeInputs(std::uint32_t seed) { sandbox_.run(Sandbox::seeding(seed) + part("given"), lesson_.fileName); }

    std::vector<Answer> wantedAnswers(std::uint32_t seed) {
        const Transaction takenBack;
        makeInputs(seed);
        sandbox_.run(part("solution"), lesson_.fileName);
        std::vector<Answer> answers;
        for (const std::string& name : names_) {
            if (answers.emplace_back(answerOf(variable(name))).kind == Answer::Kind::Missing) {
                throw Error("NameError", Text("{}: the solution makes no variable called {}.", lesson_.fileName, name));
            }
        }
        return answers;
    }

    std::string printedInputs() {
        constexpr std::size_t mostBytes = 400;
        std::vector<std::string> lines;
        for (const std::string& name : sandbox_.interpreter().parse(part("given"), "")->assignedGlobals()) {
            if (const script::Value value = variable(name); !value.isAbsent() && !script::isCallable(value)) {
                lines.push_back(name + " = " + script::str(value));
            }
        }
        const std::string all = joined(lines, "\n");
        return all.size() > mostBytes ? "" : all;
    }

    Verdict tryAnswer(std::uint32_t seed, const std::vector<Answer>& wanted) {
        const Transaction takenBack;
        makeInputs(seed);
        Verdict verdict{.inputs = printedInputs()};
        try {
            sandbox_.run(attempt_.code, "<answer>", attempt_.language);
            for (std::size_t i = 0; i < names_.size() && verdict.passed(); ++i) {
                const Answer got = answerOf(variable(names_[i]), &wanted[i]);
                verdict.difference = differenceOf(names_[i], got, wanted[i], strictness_);
            }
            if (verdict.passed()) {
                verdict.difference = failedCheck();
            }
        } catch (const Error& error) {
            verdict.error = error;
        }
        return verdict;
    }

    Text failedCheck() {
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

    const Lesson& lesson_;
    const Attempt& attempt_;
    const LessonTask& task_;
    Sandbox sandbox_;
    std::vector<std::string> names_;
    Strictness strictness_;
};

} // namespace

Verdict markExercise(const Lesson& lesson, const Attempt& attempt, const DataSource& data) {
    return Marker(lesson, attempt, data).mark();
}

std::string outputOfQuestion(const Lesson& lesson, BlockPlace question, Dialect dialect, const DataSource& data) {
    Sandbox sandbox(lesson, data);
    sandbox.layGroundwork(lesson, question, dialect);
    sandbox.takeOutput();
    try {
        sandbox.run(lesson.at(question).task.part("code", dialect), lesson.fileName, lesson.at(question).language);
    } catch (const Error& error) {
        return error.className;
    }
    return sandbox.takeOutput();
}

} // namespace td
