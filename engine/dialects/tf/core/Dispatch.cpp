#include "engine/autograd/Mode.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/graph/Graph.h"
#include "engine/dialects/tf/special/Ragged.h"

#include <algorithm>

namespace td::tf {
namespace {

bool isRaggedValue(const Value& value) {
    return value.isObject() && &value.object()->type() == &Ragged::scriptType;
}

bool hasRaggedOperand(const Operation& operation, const Call& call) {
    return isRaggedValue(call[0]) || std::ranges::any_of(operation.operands, [&](int position) {
               const Values* list = operation.has(Operation::OperandList) ? sequenceItems(call[position]) : nullptr;
               return list ? std::ranges::any_of(*list, isRaggedValue) : isRaggedValue(call[position]);
           });
}

} // namespace

Value dispatch(const Operation& operation, Call& call) {
    return isBuildingGraph() ? recordCall(operation, call) : runEagerly(operation, call);
}

Value runEagerly(const Operation& operation, Call& call) {
    if (operation.ragged && hasRaggedOperand(operation, call)) {
        return operation.ragged(operation, call);
    }
    try {
        std::optional<autograd::Unrecorded> unrecorded;
        if (operation.has(Operation::NoGradient)) {
            unrecorded.emplace();
        }
        Inputs inputs(operation, call);
        return operation.body(inputs);
    } catch (Error& error) {
        adoptError(error);
        throw;
    }
}

} // namespace td::tf
