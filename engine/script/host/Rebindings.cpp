#include "engine/script/host/Rebindings.h"

#include "engine/script/run/Runtime.h"

#include <unordered_set>

namespace td::script {

std::vector<Rebinding> rebindingsIn(const Transaction& transaction, const Interpreter& interpreter) {
    std::vector<Rebinding> rebindings;
    std::unordered_set<const Global*> met; // after an inner transaction, a global is recorded again
    for (const auto& change : transaction.changes()) {
        const auto* global = dynamic_cast<const Global*>(change->subject());
        if (!global || !met.insert(global).second) {
            continue;
        }
        change->swap();
        Value before = interpreter.global(global->name);
        change->swap();
        if (Value after = interpreter.global(global->name); !after.is(before)) {
            rebindings.push_back({global->name.text(), std::move(before), std::move(after)});
        }
    }
    return rebindings;
}

} // namespace td::script
