#include "engine/lessons/LessonCheck.h"

#include "engine/base/ErrorWording.h"
#include "engine/base/TextPieces.h"
#include "engine/lessons/CSharpLesson.h"
#include "engine/lessons/LazyAnswers.h"
#include "engine/lessons/LessonLint.h"
#include "engine/lessons/Marker.h"
#include "engine/session/CodeBlocks.h"

#include <algorithm>

namespace td {
namespace {

// Spaces at the end of a line cannot be seen, so they do not count.
std::string asSeen(std::string_view output) {
    std::vector<std::string> lines;
    for (const std::string_view line : splitAt(trimmed(output), "\n")) {
        lines.emplace_back(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    return joined(lines, "\n");
}

class Prover {
public:
    Prover(const Lesson& lesson, Dialect dialect, const DataSource& data, CodeLanguage language)
        : original_(lesson), lesson_(language == CodeLanguage::CSharp ? inCSharp(lesson) : lesson), dialect_(dialect),
          data_(data) {}

    Proof prove() {
        for (std::size_t step = 0; step < lesson_.steps.size(); ++step) {
            for (const Text& slip : lintStep(lesson_.steps[step])) {
                proof_.faults.push_back(Text("{}, step {}: {}", lesson_.fileName, step + 1, slip));
            }
            guarded([&] { runStep(step); });
        }
        for (const BlockPlace place : lesson_.tasks(dialect_)) {
            const LessonBlock& block = lesson_.at(place);
            const bool isQuestion = block.kind == LessonBlock::Kind::Question;
            const bool isWritten = block.kind == LessonBlock::Kind::Written;
            line_ = block.line;
            ++(isQuestion ? proof_.questions : isWritten ? proof_.written : proof_.exercises);
            if (!isWritten && !block.task.isWithheld()) {
                guarded([&] { isQuestion ? proveQuestion(place) : proveExercise(place); });
            }
        }
        return std::move(proof_);
    }

private:
    void note(const Text& fault) { proof_.faults.emplace_back("{}, line {}: {}", lesson_.fileName, line_, fault); }

    void guarded(const std::function<void()>& action) {
        try {
            action();
        } catch (const Error& error) {
            note(Text::verbatim(wordError(error)));
        }
    }

    void runStep(std::size_t number) {
        const LessonStep& step = lesson_.steps[number];
        std::optional<Sandbox> sandbox;
        for (const LessonBlock& block : step.blocks) {
            if (block.kind != LessonBlock::Kind::Code || !block.appliesTo(dialect_)) {
                continue;
            }
            line_ = block.line;
            ++proof_.codeBlocks;
            if (!sandbox) {
                sandbox.emplace(lesson_, data_).layGroundwork(lesson_, {number, 0}, dialect_);
            }
            runBlock(*sandbox, block);
        }
        const std::string selected = step.variable.substr(0, step.variable.find_first_of(".["));
        if (sandbox && !selected.empty() && sandbox->interpreter().global(script::Name(selected)).isAbsent()) {
            note(Text("the step selects {}, which its code does not make.", step.variable));
        }
    }

    void runBlock(Sandbox& sandbox, const LessonBlock& block) {
        try {
            sandbox.run(block.text, "", block.language);
        } catch (const Error& error) {
            // These are no mistakes that a lesson means to show.
            if (!block.fails || error.className == "NameError" ||
                (error.className == "SyntaxError" && block.language == CodeLanguage::Python)) {
                throw;
            }
            return;
        }
        if (block.fails) {
            note(Text("this code is marked “fails”, but it runs."));
        }
    }

    void proveQuestion(BlockPlace place) {
        const LessonTask& task = lesson_.at(place).task;
        if (!lesson_.at(place).isPrediction()) {
            if (std::ranges::count(task.partsNamed("wrong", dialect_), task.rightChoice(dialect_)) > 0) {
                note(Text("a wrong choice is the same as the right one."));
            }
            return;
        }
        const std::string output = asSeen(outputOfQuestion(lesson_, place, dialect_, data_));
        if (output != asSeen(task.part("prints", dialect_))) {
            note(Text("the question's code prints this instead:\n{}", output));
        }
        for (const std::string& wrong : task.partsNamed("wrong", dialect_)) {
            if (asSeen(wrong) == output) {
                note(Text("a wrong choice is what the code prints."));
            }
        }
    }

    void proveExercise(BlockPlace place) {
        const LessonTask& task = lesson_.at(place).task;
        Marker marker(original_, place, dialect_, 1, data_);
        const auto mark = [&](const std::string& code) { return marker.mark(code, lesson_.at(place).language); };
        if (const Verdict verdict = mark(task.part("solution", dialect_)); !verdict.passed()) {
            note(Text("the solution fails: {}",
                      verdict.error ? Text::verbatim(wordError(*verdict.error)) : verdict.difference));
        }
        std::vector<std::string> answers = task.partsNamed("wrong", dialect_);
        if (original_.at(place).task.partsNamed("wrong", dialect_).empty()) {
            note(Text("the exercise has no “--- wrong” answer to try."));
        }
        const std::size_t earlierFaults = proof_.faults.size();
        answers.insert(answers.end(), {"", "pass", task.part("start", dialect_)});
        for (const std::string& answer : answers) {
            if (mark(answer).passed()) {
                note(Text("this answer should fail, but it passes:\n{}", answer));
            }
        }
        if (lesson_.language == CodeLanguage::Python && proof_.faults.size() == earlierFaults) {
            for (const Text& weakness : weaknessesOf(marker, task, dialect_)) {
                note(weakness);
            }
        }
    }

    const Lesson& original_;
    const Lesson lesson_; // as it is shown
    Dialect dialect_;
    const DataSource& data_;
    Proof proof_;
    std::size_t line_ = 0; // of the block at hand
};

std::string printingItsError(const std::string& code) {
    return fmt::format("try:\n{}\nexcept Exception as error:\n    print(type(error).__name__)\n",
                       indented(trimmed(code)));
}

bool runsCode(const LessonBlock& block) {
    return block.kind == LessonBlock::Kind::Code || block.kind == LessonBlock::Kind::Exercise || block.isPrediction();
}

// A function is shown by its calls, since Python prints its address.
std::string printingItsResults(const LessonTask& task, Dialect dialect) {
    std::vector<std::string> names = task.answerNames();
    std::erase_if(names, [&](const std::string& name) { return mentionsVariable(task.part("calls", dialect), name); });
    std::string code = fmt::format("print({})\n", joined(names, ", "));
    for (const std::string& call : task.calls(dialect)) {
        code += fmt::format("print({})\n", call);
    }
    return code;
}

std::string allCodeOf(const Lesson& lesson, Dialect dialect) {
    std::string code;
    for (const auto& [name, script] : scriptsOf(lesson, dialect)) {
        code += script;
    }
    for (const BlockPlace place : lesson.tasks(dialect)) {
        const LessonBlock& block = lesson.at(place);
        for (const char* part : {"prints", "wrong", "start"}) {
            code += runsCode(block) ? block.task.part(part, dialect) : "";
        }
    }
    return code;
}

} // namespace

Proof proveLesson(const Lesson& lesson, Dialect dialect, const DataSource& data, CodeLanguage language) {
    return Prover(lesson, dialect, data, language).prove();
}

bool haveTheSameCode(const Lesson& one, const Lesson& other, Dialect dialect) {
    return allCodeOf(one, dialect) == allCodeOf(other, dialect);
}

std::map<std::string, std::string> scriptsOf(const Lesson& lesson, Dialect dialect) {
    const bool isTorch = dialect == Dialect::Torch;
    const std::string head = std::string("import random\nimport matplotlib.pyplot as plt\nimport numpy as np\n") +
                             (isTorch ? "import torch\n" : "import tensorflow as tf\n");
    const std::string seeds = std::string("random.seed(1)\nnp.random.seed(1)\n") +
                              (isTorch ? "torch.manual_seed(1)\n" : "tf.random.set_seed(1)\n");
    std::map<std::string, std::string> scripts;
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
        int count = 0;
        for (BlockPlace place{step, 0}; place.block < lesson.steps[step].blocks.size(); ++place.block) {
            const LessonBlock& block = lesson.at(place);
            if (!runsCode(block) || block.task.has("expected") || !block.appliesTo(dialect)) {
                continue;
            }
            const auto part = [&](const char* name) { return block.task.part(name, dialect) + '\n'; };
            std::string kind = "code";
            std::string code = block.fails ? printingItsError(block.text) : block.text + '\n';
            if (block.kind == LessonBlock::Kind::Question) {
                kind = "question";
                code = printingItsError(part("code"));
            } else if (block.kind == LessonBlock::Kind::Exercise) {
                kind = "solution";
                code =
                    seeds + part("given") + part("solution") + part("check") + printingItsResults(block.task, dialect);
            }
            scripts[fmt::format("{}-{:02}-{}-{}.{}.py", lesson.id, step + 1, ++count, kind, isTorch ? "torch" : "tf")] =
                head + seeds + lesson.codeOf(lesson.groundwork(place, dialect)) + code;
        }
    }
    return scripts;
}

} // namespace td
