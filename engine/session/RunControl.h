#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace td {

// Where other threads meet the workspace's: a queue of jobs, and Pause, Step and Stop for the code that is running.
class RunControl {
public:
    using Job = std::function<void()>;

    // From any thread.

    // Runs after every earlier job has ended.
    void postChange(Job job);
    // The same, or else between the statements of running code: at once while it waits, otherwise after nudge().
    void postQuestion(Job job);
    void nudge();

    void pause();
    void resume();
    // Lets paused code run to its next step.
    void step();
    // Ends the running code, and all that was posted before this call. A second call also ends its `finally` blocks.
    void stop();
    // Ends the running code and all later code, unless it is paused. It takes no lock, so a signal handler may call it.
    void stopForGood() noexcept { stopping_ = true; }
    void setSecondsPerStep(double seconds);
    // Stops, and makes serve() return.
    void close();

    // From the workspace's thread.

    // Runs jobs until closed.
    void serve();
    // `interrupt` makes running code call attend() soon. It is called from any thread; an empty one detaches.
    void attach(Job interrupt);
    const std::atomic<bool>& stopFlag() const { return stopping_; }
    const std::atomic<bool>& secondStopFlag() const { return stoppingAgain_; }
    bool isPaused();
    void stepTaken();
    // Answers questions, and waits while the run is paused or ahead of its pace. Calls `onPaused` when it comes to
    // rest.
    void attend(const Job& onPaused);

private:
    using Clock = std::chrono::steady_clock;
    struct Posted {
        Job job;
        bool isQuestion;
    };

    void wake();
    void answerQuestions(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Posted> jobs_;
    Job interrupt_;
    std::atomic<bool> stopping_ = false;
    std::atomic<bool> stoppingAgain_ = false;
    int stopsPending_ = 0;
    bool closed_ = false;
    bool paused_ = false;
    bool stepping_ = false;
    bool resting_ = false;
    Clock::duration stepLength_{};
    Clock::time_point stepBegan_{};
    bool stepJustEnded_ = false;
};

} // namespace td
