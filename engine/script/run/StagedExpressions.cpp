#include "engine/script/run/Staging.h"
#include "engine/script/values/Protocols.h"

namespace td::script {
namespace {

Value chooseValue(Frame& frame, const Value& condition, const std::function<Value()>& whenTrue,
                  const std::function<Value()>& whenFalse) {
    Stager& stager = *frame.runtime.stager;
    if (!stager.stagesCondition(condition)) {
        return truth(condition) ? whenTrue() : whenFalse();
    }
    Value chosen = stager.choose(
        condition, [&] { return Values{whenTrue()}; }, [&] { return Values{whenFalse()}; }, {"... if ... else ..."})[0];
    requireUsable(chosen);
    return chosen;
}

} // namespace

Value stageShortCircuit(Frame& frame, const Value& first, bool isOr, const std::function<Value()>& rest) {
    const std::function<Value()> same = [&] { return first; };
    return chooseValue(frame, first, isOr ? same : rest, isOr ? rest : same);
}

Value stageLogical(const Logical& logical, Frame& frame) {
    const Value first = logical.left->evaluate(frame);
    return logical.blamed(frame, [&] {
        return stageShortCircuit(frame, first, logical.isOr, [&] { return logical.right->evaluate(frame); });
    });
}

Value stageNegation(const Negation& negation, Frame& frame) {
    const Value value = negation.operand->evaluate(frame);
    Stager& stager = *frame.runtime.stager;
    return negation.blamed(
        frame, [&] { return stager.stagesCondition(value) ? stager.negation(value) : Value(!truth(value)); });
}

Value stageConditional(const Conditional& conditional, Frame& frame) {
    const Value condition = conditional.condition->evaluate(frame);
    return conditional.blamed(frame, [&] {
        return chooseValue(
            frame, condition, [&] { return conditional.whenTrue->evaluate(frame); },
            [&] { return conditional.whenFalse->evaluate(frame); });
    });
}

} // namespace td::script
