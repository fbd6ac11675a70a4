#include "app/cli/Commands.h"
#include "app/cli/Interrupts.h"
#include "app/cli/Terminal.h"
#include "engine/base/Stop.h"
#include "engine/base/TextPieces.h"
#include "engine/io/Files.h"
#include "engine/lessons/StoredText.h"
#include "engine/lessons/classwork/ClassMarks.h"
#include "engine/lessons/classwork/StudentCopy.h"
#include "engine/session/DataSource.h"

#include <algorithm>

namespace td::cli {
namespace {

FilePath teachersLessons(const ClassOptions& options) {
    return options.lessons == "built-in" ? builtInLessonsFolder() : FilePath(options.lessons);
}

// A student's words must not steer the terminal.
std::string onOneLine(std::string text, std::size_t bytes = 300) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, ' ');
    return shortened(text, bytes);
}

void printTasks(const ClassMarks& marks) {
    constexpr std::size_t commonest = 3;
    for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
        const auto count = [&](MarkState state) {
            return std::ranges::count(marks.students, state,
                                      [&](const MarkedStudent& one) { return one.marks[task].state; });
        };
        const bool isWritten = marks.block(task).kind == LessonBlock::Kind::Written;
        fmt::print("{}: {} of {} {}\n", marks.nameOfTask(task), count(isWritten ? MarkState::Scored : MarkState::Right),
                   std::ssize(marks.students) - count(MarkState::Missing), isWritten ? "scored" : "right");
        std::vector<WrongAnswer> wrong = marks.wrongAnswersTo(task);
        wrong.resize(std::min(wrong.size(), commonest));
        for (const WrongAnswer& answer : wrong) {
            fmt::print("  {:>3} x {}\n", answer.count, onOneLine(answer.example, 100));
            if (!answer.feedback.empty()) {
                fmt::print("        {}\n", onOneLine(wordStored(answer.feedback)));
            }
        }
    }
}

} // namespace

void makeStudentCopy(const ClassOptions& options) {
    const StopScope stoppable(controlStoppedByInterrupt().stopFlag());
    const StudentFiles files = writeStudentCopy(teachersLessons(options), options.output, options.only);
    fmt::print("Wrote the student copy to {}, with {} besides the lessons.\n", options.output,
               counted(files.given.size(), "file"));
    for (const std::string& file : files.leftOut) {
        fmt::print("Left out, as the students' text does not name it: {}\n", file);
    }
}

void markHandIns(const ClassOptions& options) {
    if (!options.output.ends_with(".csv")) {
        throw Error("ValueError", Text("The table's name must end in .csv, and {} does not.", options.output));
    }
    DataSource().useFolder(options.data); // to refuse it once, and not for each exercise
    io::AtomicFile table(options.output);
    const StopScope stoppable(controlStoppedByInterrupt().stopFlag());
    const ClassMarks marks = markClass({teachersLessons(options), options.data, options.seconds, options.megabytes},
                                       options.only, options.handIns);
    for (const HandInProblem& problem : marks.problems) {
        fmt::print(stderr, "{}: {}\n", onOneLine(problem.file), onOneLine(wordStored(problem.what), 600));
    }
    if (marks.students.empty()) {
        throw Error("ValueError", Text("{} holds no hand-in for these lessons.", options.handIns));
    }
    table.write(marks.asCsv());
    table.commit();
    printTasks(marks);
    fmt::print("Marked {}, with {} listed. The scores are in {}.\n", counted(marks.students.size(), "hand-in"),
               counted(marks.problems.size(), "problem"), options.output);
}

} // namespace td::cli
