#pragma once

#include "engine/script/NativeFunction.h"

// engine/ops raises PyTorch's exception classes. The other dialects rename them on the way out.
namespace td::dialects {

struct Renaming {
    std::string_view from;
    const char* to;
};

// Runs `action`. The first renaming that matches an Error's class applies, unless the Error has passed through
// a script's code.
script::Value runRenamingErrors(std::span<const Renaming> renamings, const std::function<script::Value()>& action);

// The same around a native function. `renamings` is in static storage.
script::Body renamingErrors(std::span<const Renaming> renamings, script::Body body);

} // namespace td::dialects
