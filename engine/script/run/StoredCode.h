#pragma once

#include "engine/script/host/Program.h"
#include "engine/script/run/Node.h"
#include "engine/script/values/Recipe.h"

// A saved function or generator is its program's source, a place in it, and its variables.
namespace td::script {

// The functions and comprehensions that begin at this byte.
const std::vector<const Node*>& nodesAt(const Program& program, std::int64_t begin);

// The one of this kind that, if `end` is given, ends there. Throws if none does.
template <class T>
const T& nodeAt(const Program& program, std::int64_t begin, std::optional<std::int64_t> end = {}) {
    const T* found = nullptr;
    for (const Node* node : nodesAt(program, begin)) {
        if (const auto* wanted = dynamic_cast<const T*>(node);
            wanted && end.value_or(node->span.end) == node->span.end) {
            found = wanted;
        }
    }
    RecipeParts::require(found && !program.code().isRewritten);
    return *found;
}

// The variables of a paused call, as the names of the scope's slots and then their values.
void appendSlots(Values& parts, const Scope& scope, const Values& slots);
// Takes them from the start of `parts`, which they fill to scope.slotCount + 1.
Values slotsAmong(const RecipeParts& parts, const Scope& scope);

// While it lives, a call of any script's function fails, and native functions have the rights of `program`.
class RunningForbidden {
public:
    RunningForbidden(Runtime& runtime, const Program& program);

private:
    Ref<const Program> program_;
    Frame frame_;
};

} // namespace td::script
