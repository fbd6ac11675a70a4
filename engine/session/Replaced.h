#pragma once

#include "engine/script/host/Rebindings.h"
#include "engine/tensor/Storage.h"

namespace td {

// The memory that a step's variables held before it, and that only undo now keeps.
struct Replaced {
    std::vector<Ref<Storage>> largeStorages;
    std::size_t otherBytes = 0;
};

// Call it inside the step's transaction. A large storage that the step has replaced by an equal one, as each run does
// with its data set, gives up its block and shares the new one's.
Replaced replacedBy(const std::vector<script::Rebinding>& rebindings, const script::Interpreter& interpreter);

// Lets each of `storages` share the block of an equal one among `others`, if there is one.
void shareBlocks(const std::vector<Ref<Storage>>& storages, const std::vector<Ref<Storage>>& others);

// What freeing all these would give back: each block once, and none that another storage uses.
std::size_t bytesHeldOnlyBy(const std::vector<Ref<Storage>>& storages);

} // namespace td
