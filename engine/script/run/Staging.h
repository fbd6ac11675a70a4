#pragma once

#include "engine/script/run/Operations.h"
#include "engine/script/run/Stager.h"

// How code runs while the Runtime has a Stager.
namespace td::script {

Flow stageBlock(std::span<Statement* const> block, Frame& frame);

Value stageLogical(const Logical& logical, Frame& frame);
Value stageNegation(const Negation& negation, Frame& frame);
Value stageConditional(const Conditional& conditional, Frame& frame);
// `first and rest()`, or `first or rest()`.
Value stageShortCircuit(Frame& frame, const Value& first, bool isOr, const std::function<Value()>& rest);

// The variables, attributes and items that some statements assign.
class AssignedPlaces {
public:
    AssignedPlaces(std::initializer_list<std::span<Statement* const>> blocks, const Frame& frame,
                   const Expression* loopTarget = nullptr);

    std::size_t size() const { return places_.size(); }
    const Stager::Names& names() const { return names_; }
    // Whether it ends with the call.
    bool isLocal(std::size_t place) const;

    // Absent for one that has no value.
    Values read(Frame& frame) const;
    void write(Frame& frame, ValueSpan values) const;

private:
    void addBlock(std::span<Statement* const> block);
    void addTarget(const Expression* target);
    bool isFixed(const Expression* expression) const;

    const Program& program_;
    std::vector<const Expression*> places_;
    Stager::Names names_;
};

} // namespace td::script
