#pragma once

#include "engine/script/values/Value.h"

#include <deque>

namespace td {

class Session;

// Opening a file may not call a script's __hash__, so it uses what that gave before the save. A hash that came from an
// object's identity is another one now. Such keys are therefore hashed again before the first code runs.
struct StoredHashes final : Counted {
    std::deque<script::Value> containers; // dicts and sets; a frozen set comes before those whose key it is

    // Outside any transaction. A container whose keys fail to hash stays as it is.
    static void renew(Session& session);
};

} // namespace td
