#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/cli/UnshownText.h"
#include "engine/io/Files.h"
#include "engine/lessons/LessonCheck.h"
#include "engine/session/DataSource.h"

#include <algorithm>

namespace td::cli {
namespace {

std::size_t reportProof(const Lesson& lesson, const std::string& language, const char* dialect, const Proof& proof) {
    fmt::print("{:<6} {} ({}, {}): {}, {} of code, {}, {}{}\n", proof.faults.empty() ? "ok" : "FAILED", lesson.id,
               language, dialect, counted(lesson.steps.size(), "step"), counted(proof.codeBlocks, "block"),
               counted(proof.questions, "question"), counted(proof.exercises, "exercise"),
               proof.written > 0 ? ", " + counted(proof.written, "written answer") : "");
    std::fflush(stdout);
    for (const Text& fault : proof.faults) {
        fmt::print(stderr, "{}\n", fault);
    }
    return proof.faults.size();
}

void writeLessonScripts(const Course& course, const FilePath& folder) {
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    for (const Lesson& lesson : course.lessons) {
        for (const Dialect dialect : lesson.dialects()) {
            for (const auto& [name, script] : scriptsOf(lesson, dialect)) {
                io::writeFileAtomically(folder / name, script);
            }
        }
    }
}

std::size_t proveCourse(const Course& course, const std::string& language, const Course& proven,
                        const DataSource& data) {
    std::size_t faults = 0;
    for (const Error& problem : course.problems) {
        const auto isIt = [&](const Error& earlier) { return std::string_view(earlier.what()) == problem.what(); };
        if (std::none_of(proven.problems.begin(), proven.problems.end(), isIt)) {
            fmt::print(stderr, "{}\n", problem.what());
            ++faults;
        }
    }
    for (const Lesson& lesson : course.lessons) {
        const Lesson* original = proven.find(lesson.id);
        if (!original || original->source != lesson.source) {
            for (const Text& fault : unshownTextOf(lesson)) {
                fmt::print(stderr, "{} ({}), {}\n", lesson.fileName, language, fault);
                ++faults;
            }
        }
        for (const Dialect dialect : lesson.dialects()) {
            if (!original || !haveTheSameCode(lesson, *original, dialect)) {
                faults += reportProof(lesson, language, keyOf(dialect), proveLesson(lesson, dialect, data));
                if (dialect == Dialect::Torch && lesson.hasCSharp) {
                    faults += reportProof(lesson, language, "csharp",
                                          proveLesson(lesson, dialect, data, CodeLanguage::CSharp));
                }
            }
        }
    }
    return faults;
}

} // namespace

void checkLessons(const LessonOptions& options) {
    const FilePath folder = options.folder.empty() ? builtInLessonsFolder() : FilePath(options.folder);
    DataSource data;
    data.useFolder(options.data);
    data.digits(); // read once, for all the copies
    const std::vector<std::string> languages = languagesIn(folder);
    const Course first = readCourse(folder, languages.front());
    if (!options.scriptsFolder.empty() && first.problems.empty()) {
        writeLessonScripts(first, options.scriptsFolder);
        exportDigitArrays(data.digits(), options.scriptsFolder);
        return;
    }
    std::size_t faults = proveCourse(first, languages.front(), {}, data);
    for (std::size_t other = 1; other < languages.size(); ++other) {
        faults += proveCourse(readCourse(folder, languages[other]), languages[other], first, data);
    }
    if (faults > 0) {
        throw Error("ValueError", Text("Faults found in the lessons: {}.", faults));
    }
    fmt::print("Every lesson is in order ({} in all).\n", first.lessons.size());
}

} // namespace td::cli
