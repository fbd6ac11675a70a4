#include "engine/session/CodeRights.h"

#include "engine/script/binding/CallSite.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/host/Program.h"
#include "engine/session/LessonFolder.h"

#include <algorithm>

namespace td {
namespace {

constexpr std::string_view lessonMark = "lesson"; // followed by its folder
constexpr std::string_view experimentMark = "experiment";
constexpr std::string_view openedFileMark = "file";

Error lackOfTrust() {
    return Error("PermissionError", Text("code from an opened workspace may not use files until you trust it."))
        .withHint(Text("If you know this code, choose File > Trust the stored code."));
}

} // namespace

CodeRights& CodeRights::of(script::Interpreter& interpreter) {
    return interpreter.state<CodeRights>();
}

std::string CodeRights::markFor(Origin origin, const FilePath& lessonFolder) {
    hasMetLesson |= origin == Origin::Lesson;
    hasMetOpenedCode |= origin == Origin::OpenedFile;
    return origin == Origin::Lesson ? std::string(lessonMark) + lessonFolder.string()
                                    : std::string(origin == Origin::OpenedFile   ? openedFileMark
                                                  : origin == Origin::Experiment ? experimentMark
                                                                                 : "");
}

Origin CodeRights::originOf(const std::string& mark) const {
    return mark.starts_with(lessonMark)                  ? Origin::Lesson
           : mark == experimentMark                      ? Origin::Experiment
           : mark == openedFileMark && !trustsOpenedCode ? Origin::OpenedFile
                                                         : Origin::Console;
}

std::string CodeRights::lessonFolderOf(const std::string& mark) {
    return mark.starts_with(lessonMark) ? mark.substr(lessonMark.size()) : "";
}

bool CodeRights::isRunning(Origin origin) const {
    return std::ranges::any_of(script::Interpreter::current().runningPrograms(),
                               [&](const script::Program* program) { return originOf(program->origin) == origin; });
}

std::string CodeRights::markOfImports() const {
    std::string mark;
    for (const script::Program* program : script::Interpreter::current().runningPrograms()) {
        if (originOf(program->origin) == Origin::Lesson) {
            return program->origin;
        }
        mark = program->origin == openedFileMark ? program->origin : mark;
    }
    return mark;
}

bool CodeRights::runsOnlyOwnCode() const {
    return !isRunning(Origin::Lesson) && !isRunning(Origin::Experiment) && !isRunning(Origin::OpenedFile);
}

// Restricted code can leave a call behind in which none of it takes part, such as partial(np.save, path, array). A
// file can do the same with a function of the library.
void CodeRights::requireOwnCall(bool isToWrite) const {
    if (isRunning(Origin::Lesson)) {
        return;
    }
    if (hasMetLesson && !(script::isCalledByName() && (!isToWrite || script::isLibraryCalledByName()))) {
        throw Error("PermissionError",
                    Text("once a lesson's code has run, a function that uses files must be called by its own name."))
            .withHint(Text("Write the call out, as in np.load(path)."));
    }
    if (hasMetOpenedCode && !trustsOpenedCode && !(script::isCalledByName() && script::isLibraryCalledByName())) {
        throw lackOfTrust();
    }
}

FilePath CodeRights::fileToRead(const std::string& path) const {
    requireOwnCall(false);
    return moduleToRead(path);
}

FilePath CodeRights::moduleToRead(const std::string& path) const {
    if (isRunning(Origin::OpenedFile)) {
        throw lackOfTrust();
    }
    FilePath file = path;
    for (const script::Program* program : script::Interpreter::current().runningPrograms()) {
        if (originOf(program->origin) == Origin::Lesson) {
            file = fileInLessonFolder(lessonFolderOf(program->origin), file);
        }
    }
    return file;
}

void CodeRights::requireMayWrite() const {
    if (isRunning(Origin::Lesson)) {
        throw Error("PermissionError", Text("a lesson's code may not write files."));
    }
    if (isRunning(Origin::OpenedFile)) {
        throw lackOfTrust();
    }
    if (openedCodeChangedLibrary && hasMetOpenedCode && !trustsOpenedCode) {
        throw Error("PermissionError", Text("the opened workspace has changed TensorDesk's library, so no code may "
                                            "write files until you trust it."))
            .withHint(lackOfTrust().hint);
    }
    requireOwnCall(true);
}

} // namespace td
