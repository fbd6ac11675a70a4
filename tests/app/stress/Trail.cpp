#include "tests/app/stress/Trail.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <unistd.h>

namespace td::test::trail {
namespace {

// Of fixed size, because a signal handler may not allocate.
std::array<std::array<char, 240>, 40> trailLines;
std::size_t trailLength = 0;

void writeToTerminal(const char* text) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, text, std::strlen(text));
}

void printAndDie(int signal) {
    print();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

void start() {
    trailLength = 0;
    for (const int signal : {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL}) {
        // A sanitizer's handler says more, and then aborts.
        if (struct sigaction present{}; sigaction(signal, nullptr, &present) == 0 && present.sa_handler == SIG_DFL) {
            std::signal(signal, printAndDie);
        }
    }
}

void note(const QString& action) {
    auto& line = trailLines[trailLength++ % trailLines.size()];
    std::snprintf(line.data(), line.size(), "%s", qUtf8Printable(action.simplified()));
    if (qEnvironmentVariableIsSet("TENSORDESK_STRESS_LOG")) {
        std::fprintf(stderr, "%s\n", line.data());
    }
}

void print() {
    writeToTerminal("The last actions were:\n");
    for (std::size_t line = trailLength - std::min(trailLength, trailLines.size()); line < trailLength; ++line) {
        writeToTerminal(trailLines[line % trailLines.size()].data());
        writeToTerminal("\n");
    }
}

} // namespace td::test::trail
