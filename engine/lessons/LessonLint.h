#pragma once

#include "engine/lessons/Lesson.h"

namespace td {

// Misspellings that a lesson opens and runs with, though not as its author meant: a page, a view, a fence or a key.
std::vector<Text> lintStep(const LessonStep& step);
// Only those of a fence, which leave a task's solution in the text.
std::vector<Text> lintFences(const LessonStep& step);

// Each piece of Markdown that the step shows.
std::vector<std::string> markdownOf(const LessonStep& step);

} // namespace td
