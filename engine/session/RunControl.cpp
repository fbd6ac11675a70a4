#include "engine/session/RunControl.h"

#include <algorithm>
#include <utility>

namespace td {

void RunControl::postChange(Job job) {
    const std::lock_guard lock(mutex_);
    jobs_.push_back({std::move(job), false});
    changed_.notify_all();
}

void RunControl::postQuestion(Job job) {
    const std::lock_guard lock(mutex_);
    jobs_.push_back({std::move(job), true});
    changed_.notify_all();
}

void RunControl::nudge() {
    const std::lock_guard lock(mutex_);
    if (std::ranges::any_of(jobs_, &Posted::isQuestion)) {
        wake();
    }
}

void RunControl::pause() {
    const std::lock_guard lock(mutex_);
    paused_ = true;
    stepping_ = false;
    wake();
}

void RunControl::resume() {
    const std::lock_guard lock(mutex_);
    paused_ = stepping_ = resting_ = false;
    wake();
}

void RunControl::step() {
    const std::lock_guard lock(mutex_);
    paused_ = stepping_ = true;
    resting_ = false;
    wake();
}

void RunControl::stop() {
    const std::lock_guard lock(mutex_);
    stoppingAgain_ = stopping_.exchange(true);
    paused_ = stepping_ = resting_ = false;
    ++stopsPending_;
    jobs_.push_back({[this] {
                         const std::lock_guard again(mutex_);
                         stopping_ = --stopsPending_ > 0 || closed_;
                         stoppingAgain_ = stopsPending_ > 1 || closed_;
                     },
                     false});
    wake();
}

void RunControl::setSecondsPerStep(double seconds) {
    const std::lock_guard lock(mutex_);
    stepLength_ = std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
    changed_.notify_all();
}

void RunControl::close() {
    const std::lock_guard lock(mutex_);
    closed_ = stopping_ = stoppingAgain_ = true;
    wake();
}

void RunControl::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return closed_ || !jobs_.empty(); });
        if (closed_) {
            return;
        }
        const Job job = std::move(jobs_.front().job);
        jobs_.pop_front();
        lock.unlock();
        job();
        lock.lock();
    }
}

void RunControl::attach(Job interrupt) {
    const std::lock_guard lock(mutex_);
    interrupt_ = std::move(interrupt);
}

bool RunControl::isPaused() {
    const std::lock_guard lock(mutex_);
    return paused_;
}

void RunControl::stepTaken() {
    const std::lock_guard lock(mutex_);
    stepping_ = false;
    if (paused_ || stepLength_ > Clock::duration::zero()) {
        stepJustEnded_ = true;
        wake();
    }
}

void RunControl::attend(const Job& onPaused) {
    std::unique_lock lock(mutex_);
    const auto questionWaits = [this] { return std::ranges::any_of(jobs_, &Posted::isQuestion); };
    while (!stopping_) {
        answerQuestions(lock);
        const bool holding = paused_ && !stepping_;
        const bool early = !paused_ && stepJustEnded_ && Clock::now() < stepBegan_ + stepLength_;
        if (stopping_ || (!holding && !early)) {
            break;
        }
        if (holding && !std::exchange(resting_, true)) {
            lock.unlock();
            onPaused();
            lock.lock();
        } else if (questionWaits()) {
            continue;
        } else if (holding) {
            changed_.wait(lock);
        } else {
            changed_.wait_until(lock, stepBegan_ + stepLength_);
        }
    }
    if (std::exchange(stepJustEnded_, false)) {
        stepBegan_ = Clock::now();
    }
}

void RunControl::wake() {
    if (interrupt_) {
        interrupt_();
    }
    changed_.notify_all();
}

// Only those already posted, so that a stream of questions cannot starve the run.
void RunControl::answerQuestions(std::unique_lock<std::mutex>& lock) {
    for (auto left = std::ranges::count_if(jobs_, &Posted::isQuestion); left > 0; --left) {
        const auto question = std::ranges::find_if(jobs_, &Posted::isQuestion);
        const Job job = std::move(question->job);
        jobs_.erase(question);
        lock.unlock();
        job();
        lock.lock();
    }
}

} // namespace td
