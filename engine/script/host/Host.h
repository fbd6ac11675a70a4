#pragma once

#include "engine/base/FilePath.h"
#include "engine/script/values/Value.h"

#include <atomic>

namespace td::script {

enum class Stream : std::uint8_t { Output, Errors };

struct WatchedAssignment {
    const std::string& name;
    const Value& value;
    const std::string& function; // "train" or "Net.forward"; empty at the top level
    int line;
};

// The program around an Interpreter. Its hooks run on the interpreter's thread, and may block, throw td::Stopped or
// run more code on the same Interpreter.
class Host {
public:
    virtual ~Host() = default;

    virtual void write(Stream stream, std::string_view text) = 0;
    // The script wants what it wrote to be seen now.
    virtual void flush() {}

    // Called once after each requestAttention(): before the next statement at any depth, or the next turn of a loop or
    // a comprehension. Code run from inside it does not call it again.
    virtual void attend() {}

    // Called just after each assignment to a name given to Interpreter::watch. Code run from inside a hook is not
    // watched.
    virtual void assigned(const WatchedAssignment& /*assignment*/) {}

    // A line that the user types after `prompt`, without its ending. Absent if none can be had.
    virtual std::optional<std::string> readLine(const std::string& /*prompt*/) { return std::nullopt; }

    // Where the running code may read or write what it calls `path`; otherwise they throw. Code that is only being
    // tried writes nowhere.
    virtual FilePath fileToRead(const std::string& /*path*/) { throw notSupported(Text("Using files here")); }
    virtual std::optional<FilePath> fileToWrite(const std::string& path) { return fileToRead(path); }
    // The real place of a file or folder that `import` looks for, or an empty path if the running code may not read it.
    virtual FilePath placeOfModule(const std::string& /*path*/) { return {}; }
    // The Program::origin for a module that the running code imports.
    virtual std::string originOfImports() { return {}; }

    // From any thread.
    void requestAttention() { attentionWanted_.store(true, std::memory_order_release); }

private:
    friend class Interpreter;
    std::atomic<bool> attentionWanted_ = false;
};

} // namespace td::script
