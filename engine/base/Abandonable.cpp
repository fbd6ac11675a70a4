#include "engine/base/Abandonable.h"

#include "engine/base/Stop.h"

#include <future>
#include <thread>

namespace td {
namespace {

constexpr auto betweenLooksAtStop = std::chrono::milliseconds(5);

// Starting and stopping again and again must not fill the machine with abandoned work.
constexpr int mostRunningAtOnce = 2;
constinit std::atomic<int> runningAbandonably = 0;

} // namespace

void runAbandonably(std::function<void()> work) {
    if (!StopScope::flag()) {
        return work();
    }
    for (throwIfStopped(); runningAbandonably >= mostRunningAtOnce; throwIfStopped()) {
        std::this_thread::sleep_for(betweenLooksAtStop);
    }
    std::packaged_task<void()> task(std::move(work));
    std::future<void> ending = task.get_future();
    std::thread([task = std::move(task)]() mutable {
        ++runningAbandonably;
        task();
        --runningAbandonably;
    }).detach();
    while (ending.wait_for(betweenLooksAtStop) != std::future_status::ready) {
        throwIfStopped();
    }
    ending.get();
}

} // namespace td
