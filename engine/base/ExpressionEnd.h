#pragma once

namespace td {

// Lets native code put work off until the script's expression has its final result.
struct ExpressionEnd {
    using Work = void (*)();

    // Called once, after the next call or operator on this thread that is no operand of another.
    static inline constinit thread_local Work waiting = nullptr;
};

} // namespace td
