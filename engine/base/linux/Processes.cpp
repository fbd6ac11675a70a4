#include "engine/base/Processes.h"

#include "engine/base/Error.h"
#include "engine/base/Platform.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <fstream>

namespace td::platform {

FilePath programFile(const std::string& name) {
    return installFolder() / "bin" / name;
}

ChildProcess::ChildProcess(const FilePath& program, const std::vector<std::string>& arguments) {
    std::vector<std::string> words = arguments;
    words.insert(words.begin(), program.string());
    std::vector<char*> pointers;
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
    }
    pid_t child = 0;
    const int failure = posix_spawn(&child, pointers[0], &streams, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (failure != 0) {
        throw Error("OSError", Text("{} cannot be started: {}.", program.string(), std::strerror(failure)));
    }
    process_ = child;
}

ChildProcess::~ChildProcess() {
    if (!hasEnded()) {
        kill(static_cast<pid_t>(process_), SIGKILL);
        while (waitpid(static_cast<pid_t>(process_), nullptr, 0) < 0 && errno == EINTR) {
        }
    }
}

bool ChildProcess::hasEnded() {
    if (process_ != 0 && waitpid(static_cast<pid_t>(process_), nullptr, WNOHANG) != 0) {
        process_ = 0;
    }
    return process_ == 0;
}

std::size_t residentBytes() {
    std::size_t mapped = 0;
    std::size_t resident = 0;
    std::ifstream("/proc/self/statm") >> mapped >> resident;
    return resident * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

void endAtOnce() {
    _exit(0);
}

} // namespace td::platform
