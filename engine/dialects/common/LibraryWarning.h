#pragma once

#include "engine/ops/mistakes/MistakeDetector.h"
#include "engine/script/binding/Native.h"
#include "engine/script/values/objects/Exception.h"

namespace td::dialects {

// Gives the learner a note. Its one argument comes from `_library.error`, so that it can be translated.
inline script::Value noteLibraryWarning(script::Call& c) {
    try {
        c.object<script::Exception>(0).raise();
    } catch (const Error& warning) {
        ops::noteWarning(warning.message, warning.hint);
    }
    return {};
}

} // namespace td::dialects
