#pragma once

#include "engine/backend/KernelTable.h"

#include <exception>
#include <new>

// Inside a module a failure is an exception. Here it becomes the status that crosses the boundary.
namespace td::backend {

struct Failure {
    Status status;
    Call particulars = {};
};

inline void pollStop(const Call& call) {
    if (call.stop && call.stop->load(std::memory_order_relaxed)) {
        throw Failure{Status::Stopped};
    }
}

inline void requireDType(bool supported, DType dtype) {
    if (!supported) {
        throw Failure{Status::UnsupportedDType, {.dtype = dtype}};
    }
}

template <class Action>
Status statusOf(Call& call, Action action) noexcept {
    try {
        action();
        return Status::Done;
    } catch (const Failure& failure) {
        call = failure.particulars;
        return failure.status;
    } catch (const std::bad_alloc&) {
        return Status::OutOfMemory;
    } catch (const std::exception&) {
        call.detail = "a library that the backend calls has failed";
        return Status::DeviceFailure;
    }
}

} // namespace td::backend
