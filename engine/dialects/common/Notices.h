#pragma once

#include "engine/base/Text.h"
#include "engine/dialects/common/Surroundings.h"

namespace td::dialects {

// Tells the learner where TensorDesk does otherwise than the real framework, and lets the script go on.
inline void showNotices(const std::vector<Text>& notices) {
    for (const Text& notice : notices) {
        surroundings().notice(notice);
    }
}

} // namespace td::dialects
