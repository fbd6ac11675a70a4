#pragma once

#include "engine/base/FilePath.h"

#include <cstdint>
#include <string>
#include <vector>

// Other processes, and the end of this one. linux/ and windows/ each define all of it.
namespace td::platform {

// One of TensorDesk's own programs, by its name.
FilePath programFile(const std::string& name);

// A program that runs without input, output or a window. It is killed if it has not ended when this does.
class ChildProcess {
public:
    // Throws an OSError if it cannot be started. No argument may hold a quotation mark or end in a backslash.
    ChildProcess(const FilePath& program, const std::vector<std::string>& arguments);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    bool hasEnded();

private:
    std::intptr_t process_ = 0; // 0 once it has ended
};

// The memory that this process holds, as the system counts it.
std::size_t residentBytes();

// From any thread, without tidying up.
[[noreturn]] void endAtOnce();

} // namespace td::platform
