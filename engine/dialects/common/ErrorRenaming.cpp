#include "engine/dialects/common/ErrorRenaming.h"

#include <algorithm>

namespace td::dialects {
namespace {

void renameError(Error& error, std::span<const Renaming> renamings) {
    const auto match = std::ranges::find(renamings, error.className, &Renaming::from);
    if (match != renamings.end() && error.trace.empty()) {
        error.className = match->to;
    }
}

} // namespace

script::Value runRenamingErrors(std::span<const Renaming> renamings, const std::function<script::Value()>& action) {
    try {
        return action();
    } catch (Error& error) {
        renameError(error, renamings);
        throw;
    }
}

script::Body renamingErrors(std::span<const Renaming> renamings, script::Body body) {
    return [renamings, body = std::move(body)](script::Call& c) -> script::Value {
        return runRenamingErrors(renamings, [&] { return body(c); });
    };
}

} // namespace td::dialects
