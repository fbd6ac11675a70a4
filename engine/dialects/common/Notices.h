#pragma once

#include "engine/base/Text.h"
#include "engine/script/Interpreter.h"

namespace td::dialects {

// Tells the learner where TensorDesk does otherwise than the real framework, and lets the script go on.
inline void showNotices(const std::vector<Text>& notices) {
    for (const Text& notice : notices) {
        script::Interpreter::current().write(script::Stream::Errors, notice.worded() + '\n');
    }
}

} // namespace td::dialects
