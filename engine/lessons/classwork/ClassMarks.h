#pragma once

#include "engine/lessons/classwork/AnswerJobs.h"

namespace td {

struct MarkedTask {
    std::size_t lesson; // among the class's
    BlockPlace place;
};

struct Mark {
    MarkState state = MarkState::Missing;
    double points = 0;
    HandedAnswer answer = {};
    std::string shownAnswer = {}; // a choice is in the teacher's language
    std::string feedback = {};    // see StoredText.h
};

struct MarkedStudent {
    FilePath file;
    HandIn handIn;
    std::vector<Mark> marks = {}; // by task
    bool sharesNumber = false;    // with another hand-in, which differs
};

struct HandInProblem {
    std::string file; // from the folder of hand-ins, or a lesson's
    std::string what; // see StoredText.h
};

struct Score {
    double points = 0;
    double outOf = 0;
    int unscored = 0;
};

struct WrongAnswer {
    int count = 0;
    std::string example;
    std::string feedback; // see StoredText.h
};

struct ClassMarks {
    std::vector<Lesson> lessons;
    std::vector<MarkedTask> tasks;
    std::vector<MarkedStudent> students; // by class and number
    std::vector<HandInProblem> problems;

    const LessonBlock& block(std::size_t task) const { return lessons[tasks[task].lesson].at(tasks[task].place); }
    // "lesson/task"
    std::string nameOfTask(std::size_t task) const;
    // Where a lesson's tasks differ between the dialects, those of the student's better one count.
    Score scoreOf(const MarkedStudent& student) const;
    // Commonest first. Code that goes wrong in the same way on the same inputs counts as one answer.
    std::vector<WrongAnswer> wrongAnswersTo(std::size_t task) const;
    // For Excel: UTF-8 with a byte-order mark, in which what a student typed stays text.
    std::string asCsv(const Translator& translator = {}) const;
};

// Marks every file in the folder and its subfolders against the lessons with these `ids`, or all. `language` is the
// teacher's. It runs no code in this process, so any thread may call it, and it heeds Stop.
ClassMarks markClass(const MarkingSetup& setup, const std::vector<std::string>& ids, const FilePath& handIns,
                     const std::string& language = "en", const MarkingProgress& progress = {});

} // namespace td
