#pragma once

#include "engine/backend/common/MapFunctions.h"
#include "engine/backend/cpu/Vectorised.h"

namespace td::backend::cpu {

// A MapLoop that is compiled for one operation, and so vectorised. `apply` serves any but a test.
template <class T, MapOp op, T (*apply)(T, T, T)>
[[gnu::flatten]] void quickLoop(MapOp, void* out, const void* const* inputs, Index count) {
    const auto *a = static_cast<const T*>(inputs[0]), *b = static_cast<const T*>(inputs[1]);
    const auto* c = static_cast<const T*>(inputs[2]);
    TD_INDEPENDENT_TURNS
    for (Index index = 0; index < count; ++index) {
        if constexpr (givesBool(op)) {
            static_cast<bool*>(out)[index] = applyTest(op, a[index], b[index]);
        } else {
            static_cast<T*>(out)[index] = apply(a[index], b[index], c[index]);
        }
    }
}

} // namespace td::backend::cpu
