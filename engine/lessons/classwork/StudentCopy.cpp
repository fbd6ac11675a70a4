#include "engine/lessons/classwork/StudentCopy.h"

#include "engine/base/Platform.h"
#include "engine/base/TextPieces.h"
#include "engine/io/Files.h"
#include "engine/lessons/Expected.h"
#include "engine/lessons/LessonCheck.h"
#include "engine/lessons/LessonLint.h"
#include "engine/lessons/Marker.h"
#include "engine/lessons/classwork/WrittenScores.h"

#include <algorithm>
#include <cctype>

namespace td {
namespace {

// By a list of what may stay, so that no new kind of part slips through.
LessonTask withoutAnswers(const Lesson& lesson, const LessonBlock& block) {
    LessonTask task = block.task;
    std::erase_if(task.parts, [](const TaskPart& part) {
        return std::ranges::count(wordsOf("ask code task given start hint calls", " "), part.name) == 0;
    });
    for (const Dialect dialect : lesson.dialects()) {
        if (block.kind == LessonBlock::Kind::Question && block.appliesTo(dialect)) {
            for (const std::string& choice : block.task.choices(dialect)) {
                task.parts.push_back({"choice", dialect, choice});
            }
        }
    }
    return task;
}

std::string expectedOf(const Lesson& lesson, BlockPlace place, Dialect dialect) {
    const LessonBlock& block = lesson.at(place);
    try {
        Marker marker(lesson, place, dialect, seedOfStudentCopies, {});
        const bool hasCheck = !block.task.part("check", dialect).empty();
        if (const Verdict verdict = hasCheck ? marker.mark(block.task.part("solution", dialect)) : Verdict();
            verdict.error) {
            throw Error(*verdict.error);
        }
        return writeExpected(marker, hasCheck);
    } catch (const Error& error) {
        if (error.className == "FileNotFoundError" || error.className == "ModuleNotFoundError") {
            throw Error(error.className, Text("{}, line {}: {} Exercises are checked and marked with only the files "
                                              "that the students' text names.",
                                              lesson.fileName, block.line, error.message));
        }
        throw Error(error.className, Text("{}, line {}: {}", lesson.fileName, block.line, error.message));
    }
}

// `original` is the English lesson, if this is its translation, which then inherits what it would only repeat.
std::string studentFence(const Lesson& lesson, BlockPlace place, const Lesson* original) {
    const LessonBlock& block = lesson.at(place);
    const bool isExercise = block.kind == LessonBlock::Kind::Exercise;
    LessonTask task = withoutAnswers(lesson, block);
    for (const Dialect dialect : lesson.dialects()) {
        if (isExercise && block.appliesTo(dialect) && !(original && haveTheSameCode(lesson, *original, dialect))) {
            task.parts.push_back({"expected", dialect, expectedOf(lesson, place, dialect)});
        }
    }
    std::string fence = isExercise                                  ? "exercise\n"
                        : block.kind == LessonBlock::Kind::Question ? "question\n"
                                                                    : "written\n";
    for (const auto& [key, value] : task.settings) {
        fence += fmt::format("{}: {}\n", key, value);
    }
    for (const TaskPart& part : task.parts) {
        fence += fmt::format("--- {} {}\n{}\n", part.name, part.onlyIn ? keyOf(*part.onlyIn) : "", part.text);
    }
    return "``````" + fence + "``````";
}

std::string studentSource(const Lesson& lesson, const Lesson* original) {
    const std::vector<std::string_view> written = splitAt(lesson.source, "\n");
    std::vector<std::string> lines(written.begin(), written.end());
    for (std::size_t step = lesson.steps.size(); step-- > 0;) {
        if (const std::vector<Text> slips = lintFences(lesson.steps[step]); !slips.empty()) {
            throw Error("ValueError", Text("{}, step {}: {}", lesson.fileName, step + 1, slips.front()));
        }
        for (std::size_t number = lesson.steps[step].blocks.size(); number-- > 0;) {
            if (const LessonBlock& block = lesson.at({step, number}); block.isTask()) {
                lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(block.line),
                            lines.begin() + static_cast<std::ptrdiff_t>(block.lastLine));
                lines[block.line - 1] = studentFence(lesson, {step, number}, original);
            }
        }
    }
    std::string& format = *std::ranges::find_if(
        lines, [](const std::string& line) { return trimmed(splitAt(line, ":")[0]) == "format"; });
    const bool hasTasks = !lesson.tasks(Dialect::Torch).empty() || !lesson.tasks(Dialect::TensorFlow).empty();
    format = (hasTasks ? fmt::format("format: {}", lessonFormat) : format) + "\nwithheld: yes";
    return joined(lines, "\n");
}

// By path. The solutions run on the files in `target`, which are all that checking and marking will have.
std::map<std::string, std::string> studentSources(const FilePath& folder, const std::vector<std::string>& ids,
                                                  const FilePath& target) {
    const std::vector<std::string> languages = languagesIn(folder);
    const Course originals = readCourse(folder, languages.front());
    std::map<std::string, std::string> sources;
    for (const std::string& language : languages) {
        std::vector<Lesson> lessons = chosenLessons(readCourse(folder, language), ids);
        requireTeachersCopy(lessons);
        for (Lesson& lesson : lessons) {
            const FilePath file =
                (lesson.pictureFolders.front() / lesson.fileName).lexically_relative(absolute(folder));
            lesson.folder = absolute(target);
            if (!sources.contains(file.string())) {
                sources[file.string()] =
                    studentSource(lesson, language == languages.front() ? nullptr : originals.find(lesson.id));
            }
        }
    }
    return sources;
}

std::string textForStudents(const Lesson& lesson) {
    std::string text;
    for (const LessonStep& step : lesson.steps) {
        for (const LessonBlock& block : step.blocks) {
            text += block.text + '\n';
            for (const TaskPart& part : withoutAnswers(lesson, block).parts) {
                text += part.text + '\n';
            }
        }
    }
    return replacedAll(text, "%20", " ");
}

bool hasWholeName(const std::string& text, const std::string& name) {
    const auto continuesIt = [&](std::size_t at) {
        return at < text.size() &&
               (std::isalnum(static_cast<unsigned char>(text[at])) || text[at] == '_' || text[at] == '-');
    };
    for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
        if (!continuesIt(at - 1) && !continuesIt(at + name.size())) {
            return true;
        }
    }
    return false;
}

bool isNamedIn(const std::string& text, const FilePath& file) {
    const std::string path = file.string();
    std::vector<std::string> names{path};
    if (path.starts_with("en/") || path.starts_with("zh_CN/")) {
        names.push_back(path.substr(path.find('/') + 1));
    }
    if (file.extension() == ".py") {
        const std::string module = replacedAll(path.substr(0, path.size() - 3), "/", ".");
        names.insert(names.end(), {"import " + module, "from " + module + " import"});
    }
    const auto isQuoted = [&](const std::string& folder) {
        return text.find('"' + folder + '"') != std::string::npos ||
               text.find('\'' + folder + '\'') != std::string::npos;
    };
    for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
        if (isQuoted(path.substr(0, slash)) || isQuoted(path.substr(0, slash + 1))) {
            return true;
        }
    }
    return std::ranges::any_of(names, [&](const std::string& name) { return hasWholeName(text, name); });
}

} // namespace

void requireTeachersCopy(const std::vector<Lesson>& lessons) {
    if (const auto copy = std::ranges::find_if(lessons, &Lesson::isWithheld); copy != lessons.end()) {
        throw Error("ValueError",
                    Text("{} is from a student copy. This takes the teacher's own lessons.", copy->fileName));
    }
}

StudentFiles studentFilesOf(const FilePath& folder, const std::vector<std::string>& ids) {
    std::string text;
    for (const std::string& language : languagesIn(folder)) {
        for (const Lesson& lesson : chosenLessons(readCourse(folder, language), ids)) {
            text += textForStudents(lesson);
        }
    }
    StudentFiles files;
    std::error_code failure;
    const FilePath root = resolved(folder, failure);
    for (std::filesystem::recursive_directory_iterator entry(root, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        throwIfStopped();
        const FilePath file = FilePath(entry->path()).lexically_relative(root);
        const std::string name = file.filename().string();
        std::error_code ignored;
        if (name.starts_with('.') || platform::isLink(entry->path())) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(ignored) && !name.ends_with(".md") && name != writtenScoresName) {
            (isNamedIn(text, file) ? files.given : files.leftOut).push_back(file.string());
        }
    }
    if (failure) {
        throw Error("OSError", Text("The lessons in {} cannot be read: {}.", folder.string(), failure.message()));
    }
    std::ranges::sort(files.given);
    std::ranges::sort(files.leftOut);
    return files;
}

void copyStudentFiles(const StudentFiles& files, const FilePath& from, const FilePath& to) {
    io::createFolder(to);
    for (const std::string& file : files.given) {
        throwIfStopped();
        io::createFolder((to / file).parent_path());
        std::error_code failure;
        if (!std::filesystem::copy_file(from / file, to / file, failure)) {
            throw Error("OSError", Text("{} cannot be copied: {}.", file, failure.message()));
        }
    }
}

StudentFiles writeStudentCopy(const FilePath& folder, const FilePath& target, const std::vector<std::string>& ids) {
    std::error_code ignored;
    if (exists(target, ignored) && !(is_directory(target, ignored) && is_empty(target, ignored))) {
        throw Error("FileExistsError",
                    Text("{} is there already. A student copy goes into a new folder.", target.string()));
    }
    const StudentFiles files = studentFilesOf(folder, ids);
    try {
        copyStudentFiles(files, folder, target);
        for (const auto& [file, source] : studentSources(folder, ids, target)) {
            io::createFolder((target / file).parent_path());
            io::writeFileAtomically(target / file, source);
        }
        for (const std::string& language : languagesIn(folder)) {
            chosenLessons(readCourse(target, language), {}); // throws if the students could not open it
        }
    } catch (...) {
        std::filesystem::remove_all(target, ignored);
        throw;
    }
    return files;
}

} // namespace td
