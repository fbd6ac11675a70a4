#pragma once

#include "engine/lessons/Lesson.h"

#include <functional>

class QString;
class QWidget;

namespace td {

class CodeView;
class LessonRunner;

// A block of a lesson's code, which the learner may edit and run.
QWidget* runnableCode(LessonRunner& runner, BlockPlace place);

// Unlike textChanged, it passes over a change of colours alone.
void onEdit(CodeView* editor, const std::function<void(const QString& code)>& edited);

// Code that is as high as its lines, and read-only until told otherwise.
CodeView* lessonCode(const std::string& code, const char* objectName);

} // namespace td
