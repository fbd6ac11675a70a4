#pragma once

#include "engine/backend/common/Numbers.h"

namespace td::backend::cpu {

// How many places listFlagged may write to beyond those that it counts.
inline constexpr Index flaggedSlack = 8;

// Lists the positions of the flags that are set among up to 65,536, and returns how many there are.
Index listFlagged(std::uint16_t* positions, const std::uint8_t* flags, Index count);

} // namespace td::backend::cpu
