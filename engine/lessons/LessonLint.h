#pragma once

#include "engine/lessons/Lesson.h"

namespace td {

// Misspellings that a lesson opens and runs with, though not as its author meant: a page, a view, a fence or a key.
std::vector<Text> lintStep(const LessonStep& step);

} // namespace td
