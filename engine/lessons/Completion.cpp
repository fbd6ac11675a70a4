#include "engine/lessons/Completion.h"

#include "engine/base/TextPieces.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

namespace td {
namespace {

[[noreturn]] void refuseBlock(const Lesson& lesson, const LessonBlock& block, const Text& why) {
    throw Error("ValueError", Text("{}, line {}: {}", lesson.fileName, block.line, why));
}

std::vector<TaskPart> partsCalled(const LessonTask& task, std::string_view name) {
    std::vector<TaskPart> parts = task.parts;
    std::erase_if(parts, [&](const TaskPart& part) { return part.name != name; });
    return parts;
}

// A translation's reasons that follow no choice of its own go with the same choices as the English ones do.
void matchReasons(const Lesson& translation, LessonBlock& block, const LessonTask& original) {
    const std::vector<TaskPart> own = partsCalled(block.task, "because");
    const std::vector<TaskPart> reasons = partsCalled(original, "because");
    const std::vector<TaskPart> ownChoices = partsCalled(block.task, "wrong");
    const std::vector<TaskPart> choices = partsCalled(original, "wrong");
    if (!own.empty() && ownChoices.empty() && own.size() != reasons.size()) {
        refuseBlock(
            translation, block,
            Text("this has {} parts called “because”, and the English lesson has {}.", own.size(), reasons.size()));
    }
    if (own.size() != reasons.size() || (!ownChoices.empty() && ownChoices.size() != choices.size())) {
        return;
    }
    auto reason = reasons.begin();
    for (TaskPart& part : block.task.parts) {
        if (part.name == "because") {
            const auto choice = std::ranges::find_if(choices, [&](const TaskPart& one) {
                return one.text == reason->about && (!one.onlyIn || one.onlyIn == reason->onlyIn);
            });
            part.about = ownChoices.empty() || choice == choices.end() ? reason->about
                                                                       : ownChoices[choice - choices.begin()].text;
            part.onlyIn = reason++->onlyIn;
        }
    }
}

void inheritTask(const Lesson& translation, LessonBlock& block, const LessonBlock& original) {
    matchReasons(translation, block, original.task);
    const std::vector<TaskPart> own = block.task.parts;
    for (const TaskPart& part : original.task.parts) {
        const auto replacesIt = [&](const TaskPart& one) {
            return one.name == part.name && (!one.onlyIn || !part.onlyIn || one.onlyIn == part.onlyIn);
        };
        if (std::ranges::none_of(own, replacesIt)) {
            block.task.parts.push_back(part);
        }
    }
    block.task.settings.insert(original.task.settings.begin(), original.task.settings.end());
    block.onlyIn = original.onlyIn;
}

void completeStep(const Lesson& translation, LessonStep& step, const LessonStep& original) {
    step = {step.title,        std::move(step.blocks), original.page,       original.view,
            original.variable, original.needs,         original.staysPython};
    const auto isFenced = [](const LessonBlock& block) { return block.kind != LessonBlock::Kind::Prose; };
    auto source = std::ranges::find_if(original.blocks, isFenced);
    for (LessonBlock& block : step.blocks) {
        if (!isFenced(block)) {
            continue;
        }
        if (source == original.blocks.end() || source->kind != block.kind || source->task.id() != block.task.id()) {
            refuseBlock(translation, block, Text("the English lesson has no such block in this place."));
        }
        if (block.isTask()) {
            inheritTask(translation, block, *source);
        } else if (trimmed(block.text).empty()) {
            block = *source;
        }
        source = std::find_if(source + 1, original.blocks.end(), isFenced);
    }
    if (source != original.blocks.end()) {
        throw Error("ValueError", Text("{}: the step “{}” lacks the block at line {} of the English lesson.",
                                       translation.fileName, step.title, source->line));
    }
}

struct TaskRules {
    std::vector<std::string_view> neededParts;
    std::vector<std::string_view> otherParts;
};

TaskRules rulesFor(const LessonBlock& block) {
    const bool isWithheld = block.task.isWithheld();
    if (block.kind == LessonBlock::Kind::Written) {
        return {{"ask"}, {"model"}};
    }
    if (block.kind == LessonBlock::Kind::Exercise) {
        return {{"task", isWithheld ? "expected" : "solution"}, {"given", "start", "hint", "calls", "check", "wrong"}};
    }
    if (isWithheld) {
        return {{"choice"}, {"ask", "code"}};
    }
    return block.isPrediction() || block.task.has("prints")
               ? TaskRules{{"code", "prints", "wrong"}, {"ask", "why", "because"}}
               : TaskRules{{"ask", "right", "wrong"}, {"why", "because"}};
}

void requireParts(const Lesson& lesson, const LessonBlock& block) {
    const TaskRules rules = rulesFor(block);
    for (const TaskPart& part : block.task.parts) {
        if (std::ranges::count(rules.neededParts, part.name) + std::ranges::count(rules.otherParts, part.name) == 0) {
            refuseBlock(lesson, block, Text("this block cannot have a part called “{}”.", part.name));
        }
        if (part.name == "because" && part.about.empty()) {
            refuseBlock(lesson, block, Text("“--- because” must follow the wrong choice that it explains."));
        }
    }
    std::vector<Dialect> dialects = lesson.dialects();
    std::erase_if(dialects, [&](Dialect dialect) { return !block.appliesTo(dialect); });
    if (dialects.empty()) {
        dialects.push_back(block.onlyIn.value_or(lesson.dialects().front()));
    }
    for (const Dialect dialect : dialects) {
        for (const std::string_view name : rules.neededParts) {
            if (block.task.part(name, dialect).empty()) {
                refuseBlock(lesson, block, Text("the part “--- {}” is missing.", name));
            }
        }
    }
}

bool isNumberUpTo(const std::string& text, double most) {
    double number = 0;
    const char* end = text.data() + text.size();
    return std::from_chars(text.data(), end, number).ptr == end && number >= 0 && number <= most;
}

void requireTaskSettings(const Lesson& lesson, const LessonBlock& block) {
    if (const std::string points = block.task.setting("points"); !isNumberUpTo(points, 1000)) {
        refuseBlock(lesson, block, Text("“points:” takes a number from 0 to 1000, not {}.", points));
    }
    if (block.kind != LessonBlock::Kind::Exercise) {
        return;
    }
    if (block.task.answerNames().empty()) {
        refuseBlock(lesson, block, Text("“answer:” must name the variables that are checked."));
    }
    const std::string tolerance = block.task.setting("tolerance");
    if (!isNumberUpTo(tolerance, HUGE_VAL)) {
        refuseBlock(lesson, block, Text("“tolerance:” takes a number such as 0.01, not {}.", tolerance));
    }
}

} // namespace

void completeTranslation(Lesson& translation, const Lesson& original) {
    if (translation.steps.size() != original.steps.size()) {
        throw Error("ValueError", Text("{} has {} steps, and the English lesson has {}.", translation.fileName,
                                       translation.steps.size(), original.steps.size()));
    }
    translation.onlyIn = original.onlyIn;
    translation.isPuzzles = original.isPuzzles;
    translation.isWithheld = original.isWithheld;
    if (original.part.empty() || translation.part.empty()) {
        translation.part = original.part;
    }
    translation.hasCSharp = original.hasCSharp;
    for (std::size_t step = 0; step < original.steps.size(); ++step) {
        completeStep(translation, translation.steps[step], original.steps[step]);
    }
}

void requireWholeTasks(const Lesson& lesson) {
    std::set<std::string> ids;
    for (const LessonStep& step : lesson.steps) {
        for (const LessonBlock& block : step.blocks) {
            if (!block.isTask()) {
                continue;
            }
            if (!isLessonId(block.task.id()) || !ids.insert(block.task.id()).second) {
                refuseBlock(lesson, block, Text("this needs an id of its own, in small letters, digits and hyphens."));
            }
            requireParts(lesson, block);
            requireTaskSettings(lesson, block);
        }
    }
}

bool isLessonId(std::string_view id) {
    return !id.empty() && id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

} // namespace td
