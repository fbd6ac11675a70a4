#pragma once

#include "engine/base/Transaction.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Value.h"

namespace td::script {

class Program;
struct Expression;
struct Variable;

// A variable that an inner function shares with an outer one.
class Cell final : public Object {
public:
    explicit Cell(Value value);

    void visitReferences(References& references) const override { references.addChangeable(*value); }

    Journaled<Value> value;
};

// The variables of the top level, a function, a class body or a comprehension. Each gets a slot in the Frame.
struct Scope {
    enum class Kind : std::uint8_t { TopLevel, Function, Class, Comprehension };
    struct Capture {
        std::size_t outerSlot;
        std::size_t innerSlot;
    };

    Scope(Kind kind, Scope* parent, const Program& program) : kind(kind), parent(parent), program(program) {}

    // Gives every Variable of the top level and of all inner scopes its place.
    void resolve();

    // The cells that code of this scope needs from the frame in which it is defined.
    Values capture(const Value* outerSlots) const;
    // Readies the slots of a new frame, whose parameters are already in place.
    void prepare(Value* slots, const Values& captured) const {
        for (const std::size_t slot : sharedSlots) {
            slots[slot] = makeRef<Cell>(std::move(slots[slot]));
        }
        for (std::size_t i = 0; i < captured.size(); ++i) {
            slots[captures[i].innerSlot] = captured[i];
        }
    }

    // This one, or for a comprehension the scope that it is written in.
    const Scope& owner() const { return kind == Kind::Comprehension ? parent->owner() : *this; }

    // Of the cells that capture() gives, in its order.
    const std::vector<Name>& capturedNames() const { return capturedNames_; }

    // Filled in by the parser.
    Kind kind;
    Scope* parent;
    const Program& program;
    std::string qualifiedName; // empty at the top level
    std::vector<Name> locals;  // by slot: at first the parameters, or a class's __class__
    std::vector<Name> declaredGlobal;
    std::vector<Name> declaredNonlocal;
    std::vector<Variable*> variables;
    std::vector<Scope*> children;
    std::vector<std::pair<Name, const Expression*>> annotations; // of a class's variables
    bool yields = false;
    bool yieldsWhileGuarded = false; // inside `try` or `with`

    // Filled in by resolve().
    std::vector<std::size_t> sharedSlots;
    std::vector<Capture> captures; // their slots follow the locals
    std::size_t slotCount = 0;

private:
    void declareLocals();
    void placeVariables();
    void markCells();
    std::optional<std::size_t> slotOfLocal(Name name) const;
    std::optional<std::size_t> slotOfCaptured(Name name);
    std::optional<std::size_t> slotToShare(Name name);

    std::vector<Name> capturedNames_;
};

} // namespace td::script
