#include "engine/base/Processes.h"

#include "engine/base/Error.h"
#include "engine/base/Platform.h"
#include "engine/base/windows/Wide.h"

#include <psapi.h>

#include <bit>
#include <cstdlib>

namespace td::platform {

FilePath programFile(const std::string& name) {
    return installFolder() / "bin" / (name + ".exe");
}

ChildProcess::ChildProcess(const FilePath& program, const std::vector<std::string>& arguments) {
    const std::wstring file = FilePath(program).make_preferred().c_str();
    std::wstring line = L'"' + file + L'"';
    for (const std::string& argument : arguments) {
        line += L" \"" + widened(argument) + L'"';
    }
    STARTUPINFOW startup{.cb = sizeof startup};
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(file.c_str(), line.data(), nullptr, nullptr, FALSE, CREATE_NO_WINDOW, nullptr, nullptr,
                        &startup, &started)) {
        const std::string cause = "Windows error " + std::to_string(GetLastError());
        throw Error("OSError", Text("{} cannot be started: {}.", program.string(), cause));
    }
    CloseHandle(started.hThread);
    process_ = std::bit_cast<std::intptr_t>(started.hProcess);
}

ChildProcess::~ChildProcess() {
    if (!hasEnded()) {
        const auto process = std::bit_cast<HANDLE>(process_);
        TerminateProcess(process, 1);
        WaitForSingleObject(process, INFINITE);
        CloseHandle(process);
    }
}

bool ChildProcess::hasEnded() {
    if (process_ != 0 && WaitForSingleObject(std::bit_cast<HANDLE>(process_), 0) != WAIT_TIMEOUT) {
        CloseHandle(std::bit_cast<HANDLE>(process_));
        process_ = 0;
    }
    return process_ == 0;
}

std::size_t residentBytes() {
    PROCESS_MEMORY_COUNTERS counters{.cb = sizeof counters};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.WorkingSetSize;
}

void endAtOnce() {
    TerminateProcess(GetCurrentProcess(), 0);
    std::abort();
}

} // namespace td::platform
