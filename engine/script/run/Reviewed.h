#pragma once

#include "engine/base/ExpressionEnd.h"
#include "engine/script/host/Review.h"
#include "engine/script/run/Node.h"

namespace td::script {

// Returns the result of `node`, after showing it to a Reviewer if one is waiting.
inline Value reviewed(const Frame& frame, const Node& node, Value&& result) {
    if (ExpressionEnd::waiting && !node.isOperand) [[unlikely]] {
        std::exchange(ExpressionEnd::waiting, nullptr)();
    }
    if (Reviewer::waiting && !frame.scope.program.isLibrary()) [[unlikely]] {
        std::exchange(Reviewer::waiting, nullptr)->review(writtenTextOf(frame.scope.program, node.span), result);
    }
    return std::move(result);
}

} // namespace td::script
