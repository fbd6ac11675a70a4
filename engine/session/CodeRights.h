#pragma once

#include "engine/base/FilePath.h"
#include "engine/base/Ref.h"
#include "engine/session/Snapshots.h"

namespace td {

namespace script {
class Interpreter;

} // namespace script

// Which files the running code may touch, by where each of its programs came from. A lesson's code writes none and
// reads only its own folder. An opened workspace may be anybody's, so its code touches none until it is trusted.
class CodeRights final : public Counted {
public:
    static CodeRights& of(script::Interpreter& interpreter);

    // For Program::origin, which follows a program's functions into later calls.
    std::string markFor(Origin origin, const FilePath& lessonFolder);
    // A form counts as the console, and so does an opened file once it is trusted.
    Origin originOf(const std::string& mark) const;
    static std::string lessonFolderOf(const std::string& mark);

    // The rest is about the code that is running. These throw a PermissionError.
    FilePath fileToRead(const std::string& path) const;
    FilePath moduleToRead(const std::string& path) const;
    void requireMayWrite() const;

    bool runsOnlyOwnCode() const;
    // A module has no more rights than the code that imports it.
    std::string markOfImports() const;

    bool hasMetLesson = false;
    bool hasMetOpenedCode = false;         // also a native function, to which a file can give any name and arguments
    bool openedCodeChangedLibrary = false; // so that it may steer what the learner's own calls write
    bool trustsOpenedCode = false;

private:
    bool isRunning(Origin origin) const;
    void requireOwnCall(bool isToWrite) const;
};

} // namespace td
