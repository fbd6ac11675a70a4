#pragma once

#include "engine/base/FilePath.h"
#include "engine/session/Snapshots.h"

#include <string_view>

// Lessons as they are read from Markdown files. docs/lessons.md describes the format.
namespace td {

constexpr int lessonFormat = 3;

// A piece of a question or an exercise, such as one hint.
struct TaskPart {
    std::string name;
    std::optional<Dialect> onlyIn;
    std::string text;
    std::string about = {}; // of a `because`: the wrong choice that it explains
};

// A question, an exercise or a written answer.
struct LessonTask {
    std::map<std::string, std::string> settings;
    std::vector<TaskPart> parts;

    // These two give an empty text for what is absent.
    std::string setting(const std::string& key) const;
    std::string part(std::string_view name, Dialect dialect) const;
    std::vector<std::string> partsNamed(std::string_view name, Dialect dialect) const;

    std::string id() const { return setting("id"); }
    // A question's choices, in an order that does not give the right one away and is the same each time.
    std::vector<std::string> choices(Dialect dialect) const;
    // Empty in a student copy.
    std::string rightChoice(Dialect dialect) const;
    // Why a choice is wrong: its `because`, or else the question's `why`.
    std::string reasonAgainst(const std::string& choice, Dialect dialect) const;

    bool has(std::string_view name) const;
    // Whether it is from a student copy, and so cannot tell the right answer.
    bool isWithheld() const { return has("choice") || has("expected"); }
    double points() const;
    std::vector<std::string> answerNames() const;
    // The lines of `calls`.
    std::vector<std::string> calls(Dialect dialect) const;
};

struct LessonBlock {
    enum class Kind { Prose, Code, Question, Exercise, Written };
    Kind kind = Kind::Prose;
    std::optional<Dialect> onlyIn;
    std::string text;   // Markdown, or code
    bool fails = false; // the code is meant to end in an error
    LessonTask task;
    std::size_t line = 0;                         // where a fenced block begins
    CodeLanguage language = CodeLanguage::Python; // prose that is C#'s is for its readers alone
    Text whyPython = {};                          // in a lesson that is shown in C#
    std::size_t lastLine = 0;                     // of a task

    bool isTask() const { return kind != Kind::Prose && kind != Kind::Code; }
    // A question about what its code prints. The choices of any other are Markdown.
    bool isPrediction() const { return kind == Kind::Question && task.has("code"); }
    bool appliesTo(Dialect dialect) const;
};

struct LessonStep {
    std::string title;
    std::vector<LessonBlock> blocks;
    std::string page; // to open with the step; each of these three may be empty
    std::string view;
    std::string variable;           // to select once the step's code has run
    std::vector<std::size_t> needs; // the earlier steps, from 0, whose code must have run; indirect ones included
    bool staysPython = false;       // it is about Python, even for those who read C#
};

struct BlockPlace {
    std::size_t step = 0;
    std::size_t block = 0;

    friend auto operator<=>(const BlockPlace&, const BlockPlace&) = default;
};

struct Lesson {
    std::string id;
    std::string title;
    std::string summary;
    std::vector<LessonStep> steps;
    std::optional<Dialect> onlyIn;
    bool isPuzzles = false;
    int number = 0;         // in its course, from 1; 0 for puzzles
    std::string fileName;   // for messages
    FilePath folder;        // whose files its code may read; empty for a built-in lesson
    bool hasCSharp = false; // its PyTorch may be shown as TorchSharp
    CodeLanguage language = CodeLanguage::Python;
    std::string part = {};   // the title of the part of the course that begins here, if one does
    bool isWithheld = false; // it is from a student copy
    std::string source = {}; // its file, in UTF-8
    // Where its pictures are looked for: beside its file, beside the English one, and in the course's folder.
    std::vector<FilePath> pictureFolders = {};

    const LessonBlock& at(BlockPlace place) const { return steps[place.step].blocks[place.block]; }
    std::vector<Dialect> dialects() const;
    // The code blocks that the one at `place` relies on, in order.
    std::vector<BlockPlace> groundwork(BlockPlace place, Dialect dialect) const;
    std::string codeOf(const std::vector<BlockPlace>& places) const;
    // Its questions, exercises and written answers.
    std::vector<BlockPlace> tasks(Dialect dialect) const;
    std::optional<BlockPlace> placeOfTask(std::string_view taskId) const;
    // The file of a picture. Empty unless there is one within the course's folder.
    FilePath pictureFile(const std::string& address) const;
};

struct Course {
    std::vector<Lesson> lessons;
    std::vector<Error> problems; // one for each file that could not be read

    const Lesson* find(std::string_view id) const;
};

// A lesson with the id of one of the `originals` is its translation, and takes from it what it leaves out.
// Throws an Error that names the file and the line.
Lesson parseLesson(std::string_view markdown, const std::string& fileName, const Course& originals = {});

// The .md files of `folder`, or of its language folders, in the order of their names. A lesson that has no
// translation into `language` comes in English.
Course readCourse(const FilePath& folder, const std::string& language = "en");

// The lessons with these ids, or all if none is given. Throws the course's first problem, or that an id is unknown.
std::vector<Lesson> chosenLessons(const Course& course, const std::vector<std::string>& ids);

Course builtInCourse(const std::string& language = "en");

// The names of the language folders that `folder` has, or just "en".
std::vector<std::string> languagesIn(const FilePath& folder);
FilePath builtInLessonsFolder();

} // namespace td
