#include "engine/lessons/Lesson.h"

#include "engine/base/TextPieces.h"
#include "engine/session/Failures.h"
#include "engine/session/LessonFolder.h"

#include <algorithm>
#include <charconv>

namespace td {

std::string LessonTask::setting(const std::string& key) const {
    const auto found = settings.find(key);
    return found == settings.end() ? "" : found->second;
}

std::string LessonTask::part(std::string_view name, Dialect dialect) const {
    return joined(partsNamed(name, dialect), "\n");
}

std::vector<std::string> LessonTask::partsNamed(std::string_view name, Dialect dialect) const {
    std::vector<std::string> texts;
    for (const TaskPart& one : parts) {
        if (one.name == name && one.onlyIn.value_or(dialect) == dialect) {
            texts.push_back(one.text);
        }
    }
    return texts;
}

std::vector<std::string> LessonTask::choices(Dialect dialect) const {
    std::vector<std::string> texts = partsNamed(isWithheld() ? "choice" : "wrong", dialect);
    if (!isWithheld()) {
        texts.push_back(rightChoice(dialect));
    }
    std::ranges::sort(texts, {}, [&](const std::string& text) { return std::hash<std::string>()(id() + text); });
    return texts;
}

std::string LessonTask::rightChoice(Dialect dialect) const {
    return part(has("code") ? "prints" : "right", dialect);
}

std::string LessonTask::reasonAgainst(const std::string& choice, Dialect dialect) const {
    const auto found = std::ranges::find_if(parts, [&](const TaskPart& one) {
        return one.name == "because" && one.about == choice && one.onlyIn.value_or(dialect) == dialect;
    });
    return found == parts.end() ? part("why", dialect) : found->text;
}

bool LessonTask::has(std::string_view name) const {
    return std::ranges::count(parts, name, &TaskPart::name) > 0;
}

double LessonTask::points() const {
    const std::string text = setting("points");
    double number = 1;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

std::vector<std::string> LessonTask::answerNames() const {
    const std::string text = setting("answer");
    const std::vector<std::string_view> names = wordsOf(text, ", ");
    return {names.begin(), names.end()};
}

std::vector<std::string> LessonTask::calls(Dialect dialect) const {
    const std::string text = part("calls", dialect);
    std::vector<std::string> lines;
    for (const std::string_view line : splitAt(text, "\n")) {
        if (!trimmed(line).empty() && !trimmed(line).starts_with('#')) {
            lines.emplace_back(trimmed(line));
        }
    }
    return lines;
}

bool LessonBlock::appliesTo(Dialect dialect) const {
    const char* essential = kind == Kind::Exercise ? (task.isWithheld() ? "expected" : "solution")
                            : isPrediction()       ? "code"
                                                   : "ask";
    return onlyIn.value_or(dialect) == dialect && (!isTask() || !task.part(essential, dialect).empty());
}

std::vector<Dialect> Lesson::dialects() const {
    return onlyIn ? std::vector{*onlyIn} : std::vector{Dialect::Torch, Dialect::TensorFlow};
}

std::vector<BlockPlace> Lesson::groundwork(BlockPlace place, Dialect dialect) const {
    std::vector<std::size_t> from = steps[place.step].needs;
    from.push_back(place.step);
    std::vector<BlockPlace> places;
    for (const std::size_t step : from) {
        for (BlockPlace one{step, 0}; one.block < steps[step].blocks.size() && one < place; ++one.block) {
            if (at(one).kind == LessonBlock::Kind::Code && !at(one).fails && at(one).appliesTo(dialect)) {
                places.push_back(one);
            }
        }
    }
    return places;
}

std::string Lesson::codeOf(const std::vector<BlockPlace>& places) const {
    std::string code;
    for (const BlockPlace place : places) {
        code += at(place).text + '\n';
    }
    return code;
}

std::vector<BlockPlace> Lesson::tasks(Dialect dialect) const {
    std::vector<BlockPlace> places;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        for (BlockPlace one{step, 0}; one.block < steps[step].blocks.size(); ++one.block) {
            if (at(one).isTask() && at(one).appliesTo(onlyIn.value_or(dialect))) {
                places.push_back(one);
            }
        }
    }
    return places;
}

std::optional<BlockPlace> Lesson::placeOfTask(std::string_view taskId) const {
    for (std::size_t step = 0; step < steps.size(); ++step) {
        for (BlockPlace one{step, 0}; one.block < steps[step].blocks.size(); ++one.block) {
            if (at(one).isTask() && at(one).task.id() == taskId) {
                return one;
            }
        }
    }
    return std::nullopt;
}

FilePath Lesson::pictureFile(const std::string& address) const {
    if (address.starts_with('/') || address.find_first_of(":\\") != std::string::npos) {
        return {};
    }
    for (const FilePath& place : pictureFolders) {
        FilePath file;
        std::error_code ignored;
        if (!failureOf([&] { file = fileInLessonFolder(pictureFolders.back(), place / address); }) &&
            is_regular_file(file, ignored)) {
            return file;
        }
    }
    return {};
}

} // namespace td
