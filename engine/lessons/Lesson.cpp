#include "engine/lessons/Lesson.h"

#include "engine/base/TextPieces.h"

#include <algorithm>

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
    std::vector<std::string> texts = partsNamed("wrong", dialect);
    texts.push_back(part("prints", dialect));
    std::ranges::sort(texts, {}, [&](const std::string& text) { return std::hash<std::string>()(id() + text); });
    return texts;
}

bool LessonBlock::appliesTo(Dialect dialect) const {
    return onlyIn.value_or(dialect) == dialect &&
           (!isTask() || !task.part(kind == Kind::Question ? "code" : "solution", dialect).empty());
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

} // namespace td
