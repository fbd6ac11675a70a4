#pragma once

#include "engine/backend/common/Boundary.h"

namespace td::backend::cpu {

int threadCount();
// Without those that have left their cores to other programs. It may change at any time.
int threadsAtHand();
void setThreadCount(int threads);

using Task = void (*)(const void* context, std::int64_t task);
void runTasks(const Call& call, std::int64_t count, Task task, const void* context);

// Calls `body` for each task number, on any threads and in any order, and polls the stop flag in between.
// While the pool is taken, by another thread or by an enclosing loop, the caller does all the work itself.
template <class Body>
void parallelFor(const Call& call, std::int64_t count, const Body& body) {
    const Task task = [](const void* context, std::int64_t number) { (*static_cast<const Body*>(context))(number); };
    if (count == 1) {
        task(&body, 0);
    } else if (count > 1) {
        runTasks(call, count, task, &body);
    }
}

// Calls body(begin, end) for each stretch of `step` items.
template <class Body>
void parallelRanges(const Call& call, std::int64_t count, std::int64_t step, const Body& body) {
    const std::int64_t tasks = count <= step ? count > 0 : (count + step - 1) / step;
    parallelFor(call, tasks, [&](std::int64_t task) {
        const std::int64_t begin = task * step;
        body(begin, count - begin < step ? count : begin + step);
    });
}

// The number of simple elements that is worth handing to another thread.
inline constexpr std::int64_t taskElements = 16384;

// A kernel that may write to a tensor that outlives Stop ignores it up to this size: what ends in milliseconds is never
// left half done.
inline constexpr std::int64_t longWorkElements = 1 << 22;

// How many items make a task, if each has `elements` simple elements.
constexpr std::int64_t itemsPerTask(std::int64_t elements) {
    return elements >= taskElements ? 1 : taskElements / (elements > 0 ? elements : 1);
}

} // namespace td::backend::cpu
