#include "engine/backend/Backend.h"

#include "engine/base/Error.h"
#include "engine/base/Memory.h"

namespace td::backend {
namespace {

Error lostDevice(const char* cause) {
    return Error("RuntimeError",
                 Text("the GPU has failed, and cannot be used until TensorDesk is restarted: {}.", cause))
        .withHint("The tensors on it are lost. Those on the CPU still work, so save the workspace before you restart.");
}

} // namespace

void* Backend::allocate(std::size_t bytes) const {
    void* data = table_.allocate(bytes);
    if (!data) {
        throwIfLost();
        const std::string amount = memory::describeBytes(static_cast<double>(bytes));
        throw Error("MemoryError", Text("out of memory: {} more do not fit on {}.", amount, describe()))
            .withHint("Use smaller tensors, or delete some with del.");
    }
    return data;
}

void Backend::synchronize() const {
    Call outcome;
    const Status status = table_.synchronize(outcome);
    if (status != Status::Done) {
        raise(status, outcome);
    }
}

bool Backend::isLost() const {
    Call outcome;
    return table_.synchronize(outcome) == Status::DeviceLost;
}

// A lost device refuses memory too, and that is not for lack of it.
void Backend::throwIfLost() const {
    if (Call outcome; table_.synchronize(outcome) == Status::DeviceLost) {
        throw lostDevice(outcome.detail);
    }
}

void Backend::raise(Status status, const Call& outcome) const {
    switch (status) {
    case Status::Stopped: throw Stopped{};
    case Status::DeviceLost: throw lostDevice(outcome.detail);
    case Status::OutOfMemory:
        throwIfLost();
        throw Error("MemoryError", "out of memory: there is no room for this operation's working space.")
            .withHint("Use smaller tensors, or delete some with del.");
    case Status::DivisionByZero:
        throw Error("ZeroDivisionError", "integer division by zero.")
            .withHint("Integers have no infinity. Divide floats instead, or leave out the zeros.");
    case Status::IndexOutOfRange:
        throw Error("IndexError",
                    Text("index {} is out of bounds for an axis of size {}.", outcome.position, outcome.size));
    case Status::UnsupportedDType:
        throw Error("RuntimeError", Text("this operation is not implemented for {}.", nameOf(outcome.dtype)));
    default: throw Error("RuntimeError", Text("the device reported a failure: {}.", outcome.detail));
    }
}

} // namespace td::backend
