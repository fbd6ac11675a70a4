#include "engine/session/Failures.h"

#include "engine/base/Stop.h"

namespace td {

std::optional<Error> failureOf(const std::function<void()>& action) {
    try {
        action();
        return std::nullopt;
    } catch (const Error& error) {
        return error;
    } catch (const Stopped&) {
        return Error("KeyboardInterrupt", "stopped.");
    } catch (const std::bad_alloc&) {
        return Error("MemoryError", "the computer has no memory left for this.");
    } catch (const std::exception& fault) {
        return Error("SystemError", Text("TensorDesk itself failed here: {}", fault.what()));
    }
}

} // namespace td
