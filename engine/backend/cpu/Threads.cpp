#include "engine/backend/cpu/Threads.h"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

namespace td::backend::cpu {
namespace {

constexpr int mostThreads = 64;

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

// Waking a sleeping thread takes longer than the gap between two operations of a training step.
constexpr auto spinBeforeSleep = 300us;

// Spins for a few microseconds.
template <class Condition>
bool becomesTrueSoon(Condition condition) {
    for (int spin = 0; spin < 200; ++spin) {
        if (condition()) {
            return true;
        }
#if defined(__x86_64__)
        __builtin_ia32_pause();
#endif
    }
    return false;
}

// Lets any other thread have this core, and tells whether one took it for more than a moment.
bool coreIsWanted() {
    const Clock::time_point offered = Clock::now();
    std::this_thread::yield();
    return Clock::now() - offered > 200us;
}

// Stays ready to run for a few ticks of the system's clock, in which the system may move this thread to an idle core.
bool findsFreeCore() {
    const Clock::time_point start = Clock::now();
    for (Clock::time_point heldSince = start; heldSince - start < 12ms;) {
        if (coreIsWanted()) {
            heldSince = Clock::now();
        } else if (Clock::now() - heldSince > 300us) {
            return true;
        }
    }
    return false;
}

// A worker that shares its core is worse than none: whenever it loses the core in the middle of a task, the caller
// waits for a whole time slice. So it takes no work until it has a core to itself, and looks for one ever more rarely.
class Retreat {
public:
    // Also ends once `isNeeded`, which is asked after each look, says no.
    template <class Condition>
    void awaitFreeCore(Condition isNeeded) {
        rest_ = Clock::now() - returned_ > 10ms ? Clock::duration() : rest_;
        do {
            std::this_thread::sleep_for(rest_);
            rest_ = std::clamp<Clock::duration>(2 * rest_, 1ms, 64ms);
        } while (!findsFreeCore() && isNeeded());
        returned_ = Clock::now();
    }

private:
    Clock::time_point returned_;
    Clock::duration rest_{};
};

// Each thread starts on a share of its own, so that repeated work finds its data in the same core's cache, and then
// helps with the others' shares.
class Job {
public:
    Job(const Call& call, std::int64_t count, Task task, const void* context, int threads)
        : call_(call), task_(task), context_(context), threads_(threads) {
        for (int thread = 0; thread < threads; ++thread) {
            shares_[thread].next = count * thread / threads;
            shares_[thread].end = count * (thread + 1) / threads;
        }
    }

    void work(int thread) noexcept {
        if (thread >= threads_) {
            return;
        }
        try {
            for (int turn = 0; turn < threads_; ++turn) {
                workThrough(shares_[(thread + turn) % threads_]);
            }
        } catch (...) {
            if (!failed_.exchange(true)) {
                failure_ = std::current_exception();
            }
        }
    }

    void rethrowFailure() const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    struct alignas(64) Share {
        std::int64_t next;
        std::int64_t end;
    };

    void workThrough(Share& share) {
        const std::atomic_ref next(share.next);
        for (std::int64_t number = next++; number < share.end && !failed_; number = next++) {
            pollStop(call_);
            task_(context_, number);
        }
    }

    const Call& call_;
    Task task_;
    const void* context_;
    int threads_;
    std::atomic<bool> failed_ = false;
    std::exception_ptr failure_;
    Share shares_[mostThreads];
};

// The workers start at the first large job and last as long as the process.
class Pool {
public:
    // False if the pool is taken.
    bool tryRun(Job& job, int threads) {
        if (taken_.exchange(true)) {
            return false;
        }
        startWorkers(threads - 1);
        job_ = &job;
        ++posted_;
        posted_.notify_all();
        job.work(0);
        // Only workers that have seen the job are waited for, never one that is still waking.
        job_ = nullptr;
        // Giving up the core helps only a worker that needs this one, and any other taker would keep it for long.
        for (int round = 0; !becomesTrueSoon([this] { return working_ == 0; }); ++round) {
            if (round >= 50) {
                std::this_thread::yield();
            }
        }
        taken_ = false;
        return true;
    }

    std::atomic<int> wantedThreads = 1;
    std::atomic<int> resting = 0;

private:
    // If the system refuses a thread, the others do its share.
    void startWorkers(int count) noexcept {
        try {
            for (; workers_ < count; ++workers_) {
                std::thread([this, thread = workers_ + 1] { serve(thread); }).detach();
            }
        } catch (const std::exception&) {
            wantedThreads = workers_ + 1;
        }
    }

    [[noreturn]] void serve(int thread) {
        for (Retreat retreat;;) {
            const int seen = posted_;
            ++working_;
            if (Job* job = job_) {
                job->work(thread);
            }
            --working_;
            awaitJobAfter(seen, retreat);
        }
    }

    void awaitJobAfter(int seen, Retreat& retreat) {
        const Clock::time_point bedtime = Clock::now() + spinBeforeSleep;
        while (!becomesTrueSoon([&] { return posted_ != seen; })) {
            if (coreIsWanted()) {
                ++resting;
                int latest = seen;
                retreat.awaitFreeCore([&] {
                    const int earlier = std::exchange(latest, posted_);
                    return latest != earlier;
                });
                --resting;
            }
            if (Clock::now() > bedtime) {
                posted_.wait(seen);
            }
        }
    }

    std::atomic<bool> taken_ = false;
    int workers_ = 0;
    alignas(64) std::atomic<int> posted_ = 0;
    std::atomic<Job*> job_ = nullptr;
    alignas(64) std::atomic<int> working_ = 0;
};

constinit Pool pool;

} // namespace

int threadCount() {
    return pool.wantedThreads;
}

int threadsAtHand() {
    return std::max(pool.wantedThreads - pool.resting, 1);
}

void setThreadCount(int threads) {
    pool.wantedThreads = std::clamp(threads, 1, mostThreads);
}

void runTasks(const Call& call, std::int64_t count, Task task, const void* context) {
    const auto threads = static_cast<int>(std::min<std::int64_t>(threadCount(), count));
    Job job(call, count, task, context, threads);
    if (threads == 1 || !pool.tryRun(job, threads)) {
        job.work(0);
    }
    job.rethrowFailure();
}

} // namespace td::backend::cpu
