#pragma once

#include "engine/lessons/classwork/HandIn.h"

#include <functional>

// Strangers' answers run in processes of their own, which are ended when one takes too long or too much.
namespace td {

// The hidden subcommand of tensordesk-cli that calls serveAnswerJob.
constexpr const char* answerWorkerCommand = "run-answers";

struct MarkingSetup {
    FilePath lessons;
    FilePath data = {};
    double seconds = 3; // of processor time for an answer, besides five times what the solution takes
    std::size_t megabytes = 1000;
};

enum class MarkState { Missing, Right, Wrong, OverLimit, Unmarkable, Unscored, Scored };

struct AnswerOutcome {
    MarkState state = MarkState::Missing;
    std::string feedback; // see StoredText.h
};

// The answers to one exercise in one dialect.
struct AnswerJob {
    std::string language; // of the lesson
    std::vector<HandedAnswer> answers;
    std::vector<AnswerOutcome> outcomes = {};
};

using MarkingProgress = std::function<void(std::size_t done, std::size_t all)>;

// Fills in the outcomes, on several processors. The answers can read only the files that a student copy of the lessons
// with these `ids` has. It heeds Stop.
void runAnswerJobs(std::vector<AnswerJob>& jobs, const MarkingSetup& setup, const std::vector<std::string>& ids,
                   const MarkingProgress& progress);

// The other process's side. It appends a line for each outcome to the job's file with ".out" added, and may end the
// process before the last.
void serveAnswerJob(const FilePath& job);

} // namespace td
