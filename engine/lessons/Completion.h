#pragma once

#include "engine/lessons/Lesson.h"

// What is done to a lesson once its lines have been read. The first two throw an Error that names the file and the
// line.
namespace td {

// Fills in the code and settings that a translation leaves out.
void completeTranslation(Lesson& translation, const Lesson& original);

// Refuses a question or an exercise that lacks a part, or has one that means nothing.
void requireWholeTasks(const Lesson& lesson);

// Small letters, digits and hyphens.
bool isLessonId(std::string_view id);

} // namespace td
