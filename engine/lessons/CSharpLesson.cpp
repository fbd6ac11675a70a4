#include "engine/lessons/CSharpLesson.h"

#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Writing.h"

#include <algorithm>

namespace td {
namespace {

using csharp::KnownNames;

constexpr std::size_t lessonCodeWidth = 38;

csharp::WrittenCode writtenForLesson(const std::string& python, const KnownNames& known, bool drawsMayDiffer = false) {
    return csharp::writeCSharp(python, {.known = known, .drawsMayDiffer = drawsMayDiffer, .width = lessonCodeWidth});
}

// Names, numbers and lists read well enough as they are.
std::string quotedInCSharp(std::string_view quoted, const KnownNames& known) {
    const bool isSlice =
        quoted.find(':') != std::string::npos && quoted.find_first_not_of(":-0123456789") == std::string::npos;
    try {
        if (isSlice) {
            const std::string code =
                csharp::writePhrase(fmt::format("t[{}]", quoted), {{"t", csharp::ValueType::tensor()}});
            return code.substr(2, code.size() - 3);
        }
        if (quoted.find_first_of("([*@=") != std::string::npos && !quoted.starts_with('[')) {
            const std::string code = csharp::writePhrase(quoted, known);
            return code.find('\n') == std::string::npos && !code.empty() ? code : std::string(quoted);
        }
    } catch (const Error&) {
        // It is only a fragment, or is about Python itself.
    }
    return std::string(quoted);
}

std::string proseInCSharp(const std::string& prose, const KnownNames& known) {
    std::string written;
    bool isQuoted = false;
    for (const std::string_view piece : splitAt(prose, "`")) {
        const bool isInline = isQuoted && !piece.empty() && piece.find('\n') == std::string::npos;
        written += (isInline ? quotedInCSharp(piece, known) : std::string(piece)) + '`';
        isQuoted = !isQuoted;
    }
    written.pop_back();
    return written;
}

// Numbers, or one list of them, as C# prints them. An error's name stays.
std::string choiceInCSharp(const std::string& choice, bool isRight) {
    const bool isList = choice.starts_with('[') && choice.ends_with(']');
    const std::string inside = isList ? choice.substr(1, choice.size() - 2) : choice;
    if (inside.find_first_not_of("0123456789.-, ") != std::string::npos) {
        if (isRight || !choice.ends_with("Error")) {
            throw Error("NotImplementedError", Text("C# would print this in another way."));
        }
        return choice;
    }
    std::vector<std::string> numbers;
    for (std::string_view number : wordsOf(inside, ", ")) {
        number.remove_suffix(number.ends_with(".0") ? 2 : number.ends_with('.') ? 1 : 0);
        numbers.emplace_back(number);
    }
    return isList ? "[" + joined(numbers, ", ") + "]" : joined(numbers, " ");
}

LessonTask taskInCSharp(const LessonBlock& block, KnownNames known) {
    const auto python = [&](const char* name) { return block.task.part(name, Dialect::Torch); };
    const bool isQuestion = block.isPrediction();
    const csharp::WrittenCode given = writtenForLesson(python("given"), known, true);
    known = given.known;
    // An answer is marked on the inputs that Python makes.
    std::erase_if(known, [](const auto& name) { return name.second.isNumPy; });
    const csharp::WrittenCode code = writtenForLesson(python(isQuestion ? "code" : "solution"), known);
    LessonTask task{block.task.settings, {}};
    for (TaskPart part : block.task.parts) {
        if (part.onlyIn == Dialect::TensorFlow) {
            continue;
        }
        if (!part.about.empty()) {
            part.about = isQuestion ? choiceInCSharp(part.about, false) : proseInCSharp(part.about, code.known);
        }
        if (part.name == "given" || part.name == "code" || part.name == "solution") {
            part.text = (part.name == "given" ? given : code).text();
        } else if (isQuestion && (part.name == "prints" || part.name == "wrong" || part.name == "choice")) {
            part.text = choiceInCSharp(part.text, part.name == "prints");
        } else if (part.name == "start" || (part.name == "wrong" && block.kind == LessonBlock::Kind::Exercise)) {
            try {
                part.text = writtenForLesson(part.text, known).text();
            } catch (const Error&) {
                if (part.name == "start") {
                    throw;
                }
                continue; // a mistake that cannot be made in C#
            }
        } else if (part.name != "check" && part.name != "calls" && part.name != "expected") {
            part.text = proseInCSharp(part.text, code.known);
        }
        task.parts.push_back(std::move(part));
    }
    return task;
}

// `known` gains what the step's code leaves.
void rewriteStep(LessonStep& step, KnownNames& known) {
    bool isAllCSharp = true;
    for (LessonBlock& block : step.blocks) {
        if (block.kind == LessonBlock::Kind::Prose || !block.appliesTo(Dialect::Torch)) {
            continue;
        }
        try {
            if (block.isTask()) {
                block.task = taskInCSharp(block, known);
            } else {
                csharp::WrittenCode written = writtenForLesson(block.text, known);
                block.text = written.text();
                known = block.fails ? known : written.known;
            }
            block.language = CodeLanguage::CSharp;
        } catch (const Error& error) {
            block.whyPython = error.message;
            isAllCSharp = isAllCSharp && block.isTask();
        }
    }
    for (LessonBlock& block : step.blocks) {
        if (block.kind == LessonBlock::Kind::Prose && block.language == CodeLanguage::Python && isAllCSharp) {
            block.text = proseInCSharp(block.text, known);
        }
    }
}

} // namespace

Lesson inCSharp(Lesson lesson) {
    std::vector<KnownNames> left;
    for (LessonStep& step : lesson.steps) {
        KnownNames known;
        for (const std::size_t needed : step.needs) {
            for (const auto& [name, type] : left[needed]) {
                known[name] = type;
            }
        }
        if (!step.staysPython) {
            rewriteStep(step, known);
        }
        left.push_back(std::move(known));
    }
    lesson.language = CodeLanguage::CSharp;
    return lesson;
}

} // namespace td
