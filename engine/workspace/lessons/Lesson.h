#pragma once

#include "engine/workspace/Snapshots.h"

#include <filesystem>
#include <string_view>

// Lessons as they are read from Markdown files. docs/lessons.md describes the format.
namespace td {

constexpr int lessonFormat = 1;

struct LessonBlock {
    enum class Kind { Prose, Code };
    Kind kind = Kind::Prose;
    std::optional<Dialect> onlyIn;
    std::string text; // Markdown, or Python

    bool appliesTo(Dialect dialect) const { return !onlyIn || *onlyIn == dialect; }
};

struct LessonStep {
    std::string title;
    std::vector<LessonBlock> blocks;
    std::string page; // to open with the step; each of these three may be empty
    std::string view;
    std::string variable;           // to select once the step's code has run
    std::vector<std::size_t> needs; // the earlier steps, from 0, whose code must have run; indirect ones included

    // All of its runnable blocks.
    std::string code(Dialect dialect) const;
};

struct Lesson {
    std::string id;
    std::string title;
    std::string summary;
    std::vector<LessonStep> steps;
};

struct Course {
    std::vector<Lesson> lessons;
    std::vector<Error> problems; // one for each file that could not be read

    const Lesson* find(std::string_view id) const;
};

// Throws an Error that names the file and the line.
Lesson parseLesson(std::string_view markdown, const std::string& fileName);

// The .md files of `folder`, in the order of their names.
Course readCourse(const std::filesystem::path& folder);

Course builtInCourse();

} // namespace td
