#include "engine/backend/Backend.h"

#include "engine/base/Error.h"
#include "engine/base/Memory.h"

namespace td::backend {

void* Backend::allocate(std::size_t bytes) const {
    void* data = table_.allocate(bytes);
    if (!data) {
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

void Backend::raise(Status status, const Call& outcome) {
    switch (status) {
    case Status::Stopped: throw Stopped{};
    case Status::OutOfMemory:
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
