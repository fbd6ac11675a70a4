#pragma once

#include "engine/lessons/Lesson.h"

namespace td {

class DataSource;

struct Proof {
    int codeBlocks = 0;
    int questions = 0;
    int exercises = 0;
    int written = 0;
    std::vector<Text> faults; // each names the file and the line
};

// Runs each step from an empty workspace. Shows that each question prints what it says, that each solution passes, and
// that an empty answer, the starting code, each recorded wrong answer and the lazy answers fail.
Proof proveLesson(const Lesson& lesson, Dialect dialect, const DataSource& data,
                  CodeLanguage language = CodeLanguage::Python);

// Whether the two would run just the same code, as a lesson and its translation usually do.
bool haveTheSameCode(const Lesson& one, const Lesson& other, Dialect dialect);

// Each block of code, question and solution with all that it needs, as a script for the real framework, by file name.
std::map<std::string, std::string> scriptsOf(const Lesson& lesson, Dialect dialect);

} // namespace td
