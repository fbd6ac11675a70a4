#include "engine/script/run/StoredCode.h"

#include "engine/script/host/Limits.h"
#include "engine/script/run/Comprehension.h"
#include "engine/script/run/Function.h"

namespace td::script {
namespace {

std::string slotNamesOf(const Scope& scope) {
    std::string names;
    for (const std::vector<Name>* group : {&scope.locals, &scope.capturedNames()}) {
        for (const Name name : *group) {
            names += name.text() + ',';
        }
    }
    return names;
}

} // namespace

const std::vector<const Node*>& nodesAt(const Program& program, std::int64_t begin) {
    Code& code = program.code();
    if (code.storableNodes.empty()) {
        for (const std::unique_ptr<Node>& node : code.nodes) {
            if (dynamic_cast<const FunctionDefinition*>(node.get()) || dynamic_cast<const Comprehension*>(node.get())) {
                code.storableNodes[node->span.begin].push_back(node.get());
            }
        }
    }
    return code.storableNodes[begin];
}

void appendSlots(Values& parts, const Scope& scope, const Values& slots) {
    parts.emplace_back(slotNamesOf(scope));
    parts.insert(parts.end(), slots.begin(), slots.end());
}

Values slotsAmong(const RecipeParts& parts, const Scope& scope) {
    RecipeParts::require(parts.text(0) == slotNamesOf(scope));
    Values slots;
    for (std::size_t slot = 0; slot < scope.slotCount; ++slot) {
        slots.push_back(slot < scope.locals.size() ? parts.orAbsent(slot + 1) : parts.object<Cell>(slot + 1));
    }
    for (const std::size_t slot : scope.sharedSlots) {
        slots[slot] = parts.object<Cell>(slot + 1);
    }
    return slots;
}

RunningForbidden::RunningForbidden(Runtime& runtime, const Program& program)
    : program_(&program), frame_(runtime, program.code().scopes.front(), nullptr) {
    frame_.depth = deepestCall;
}

} // namespace td::script
