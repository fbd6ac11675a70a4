#pragma once

#include "engine/base/Transaction.h"
#include "engine/script/host/Interpreter.h"

namespace td::script {

// A global that has another value than before. Either value may be absent.
struct Rebinding {
    std::string name;
    Value before;
    Value after;
};

// Takes time for what the transaction changed, however many globals there are.
std::vector<Rebinding> rebindingsIn(const Transaction& transaction, const Interpreter& interpreter);

} // namespace td::script
