#include "engine/lessons/LessonLint.h"

#include "engine/base/TextPieces.h"

#include <algorithm>

namespace td {
namespace {

// `choices` are separated by commas. An empty word has been left out, which is no slip.
void checkChoice(std::string_view word, std::string_view choices, std::vector<Text>& slips) {
    if (!word.empty() && std::ranges::count(wordsOf(choices, ", "), word) == 0) {
        slips.push_back(Text("“{}” is not one of these: {}.", word, choices));
    }
}

// Also if it is mistyped, as “---solution” or “ -- model” are.
bool beginsAnAnswer(std::string_view line) {
    const auto words = wordsOf(line, "->: \t");
    return !words.empty() && words.size() <= 2 && line.find("--") < line.find(words[0]) &&
           std::ranges::count(wordsOf("solution prints right model check why because wrong", " "), words[0]) > 0;
}

// A heading that the parser does not know stays in the part above, which may be one that students get.
void checkParts(const LessonTask& task, std::vector<Text>& slips) {
    for (const TaskPart& part : task.parts) {
        for (const std::string_view line : splitAt(part.text, "\n")) {
            if (beginsAnAnswer(line)) {
                slips.push_back(Text("“{}” begins no part. Write three hyphens and a space, not indented.", line));
            }
        }
    }
}

// What the parser does not know as a fence stays in the text, where pupils would read an exercise's solution.
void checkFences(std::string_view prose, std::vector<Text>& slips) {
    std::string_view fence;
    for (const std::string_view line : splitAt(prose, "\n")) {
        const bool isFence = trimmed(line).starts_with("```");
        if (isFence) {
            const auto words = wordsOf(line, "` \t");
            fence = words.empty() ? "" : words[0];
        }
        const bool isMeantToRun = isFence ? std::ranges::count(wordsOf("py Python python3 steps Step", " "), fence) > 0
                                          : beginsAnAnswer(line);
        if (isMeantToRun && fence != "text") {
            slips.push_back(
                Text("the fence “{}” is only shown. Those that run are python, step, question, "
                     "exercise and, from format 3, written, not indented. Call it text if it is meant to be shown.",
                     fence));
        }
    }
}

} // namespace

std::vector<Text> lintFences(const LessonStep& step) {
    std::vector<Text> slips;
    for (const LessonBlock& block : step.blocks) {
        if (block.kind == LessonBlock::Kind::Prose) {
            checkFences(block.text, slips);
        }
        checkParts(block.task, slips);
    }
    return slips;
}

std::vector<std::string> markdownOf(const LessonStep& step) {
    std::vector<std::string> texts;
    for (const LessonBlock& block : step.blocks) {
        if (block.kind == LessonBlock::Kind::Prose) {
            texts.push_back(block.text);
        }
        const bool hasWordsToChoose = block.kind == LessonBlock::Kind::Question && !block.isPrediction();
        for (const TaskPart& part : block.task.parts) {
            if (hasWordsToChoose ||
                std::ranges::count(wordsOf("task hint ask why because model", " "), part.name) > 0) {
                texts.push_back(part.text);
            }
        }
    }
    return texts;
}

std::vector<Text> lintStep(const LessonStep& step) {
    std::vector<Text> slips = lintFences(step);
    checkChoice(step.page, "lessons, notebook, tensors, distributions, model, train", slips);
    if (step.page == "tensors") {
        checkChoice(step.view, "made, values, table, picture, image, memory, gradients, print", slips);
    } else if (step.page == "distributions") {
        checkChoice(step.view, "histogram, scatter", slips);
    }
    for (const LessonBlock& block : step.blocks) {
        const bool isExercise = block.kind == LessonBlock::Kind::Exercise;
        for (const auto& [key, value] : block.task.settings) {
            checkChoice(key, isExercise ? "id, answer, compare, tolerance, lines, points" : "id, points", slips);
        }
        checkChoice(block.task.setting("compare"), "shape", slips);
        checkChoice(block.task.setting("lines"), "1", slips);
    }
    return slips;
}

} // namespace td
