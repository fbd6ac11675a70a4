#include "app/cli/Interrupts.h"

#include "engine/base/Platform.h"

#include <csignal>
#include <cstdlib>

namespace td::cli {
namespace {

using InterruptClock = std::chrono::steady_clock;

// `timeout` and the like signal both the program and its group, which is one interrupt and not two.
constexpr auto shortestGapBetweenInterrupts = std::chrono::milliseconds(100);

std::atomic<RunControl*> interruptedControl = nullptr;
std::atomic<InterruptClock::time_point> firstInterrupt{};

void heedInterrupt(int /*signal*/) {
    std::signal(SIGINT, heedInterrupt); // Windows forgets a handler that it has called
    if (!wasInterrupted()) {
        firstInterrupt = InterruptClock::now();
        interruptedControl.load()->stopForGood();
    } else if (InterruptClock::now() - firstInterrupt.load() > shortestGapBetweenInterrupts) {
        std::_Exit(platform::leave(exitInterrupted));
    }
}

} // namespace

RunControl& controlStoppedByInterrupt() {
    static RunControl control;
    interruptedControl = &control;
    if (std::signal(SIGINT, heedInterrupt) == SIG_IGN) { // as a shell has it for a background job
        std::signal(SIGINT, SIG_IGN);
    }
    return control;
}

bool wasInterrupted() {
    return firstInterrupt.load() != InterruptClock::time_point();
}

} // namespace td::cli
