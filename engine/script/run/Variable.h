#pragma once

#include "engine/script/run/Node.h"

namespace td::script {

struct Note;

// One use of a name.
struct Variable final : Expression {
    enum class Place : std::uint8_t { Global, Slot, Cell };

    Variable() : Expression(Form::Variable) {}

    Value evaluate(Frame& frame) const override;
    bool becomeTarget() override { return isTarget = true; }
    void assign(Frame& frame, Value value) const override;
    void update(Frame& frame, const AugmentedAssignment& statement) const override;
    void remove(Frame& frame) const override;

    // Without telling a watcher. An absent value unbinds it.
    void store(Frame& frame, Value value) const;

    Name name;
    bool isTarget = false;
    bool isImported = false;
    bool escapesComprehensions = false; // the target of :=
    Place place = Place::Global;
    Global* global = nullptr;
    Note* note = nullptr; // of a target in a notebook's cell

private:
    const Value& stored(const Frame& frame) const;
    Value evaluateUnbound(Frame& frame) const;
    Text hintForUnknown(const Frame& frame) const;
};

} // namespace td::script
