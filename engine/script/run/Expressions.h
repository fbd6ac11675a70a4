#pragma once

#include "engine/script/run/Node.h"

// The expressions that write a value out, or pick a part of one.
namespace td::script {

struct Constant final : Expression {
    Value evaluate(Frame& /*frame*/) const override { return value; }

    Value value;
};

// f"..."
struct FormattedText final : Expression {
    struct Piece {
        std::string text; // comes before the value, if there is one
        Expression* value = nullptr;
        char conversion = 0;
        Expression* spec = nullptr;
    };

    Value evaluate(Frame& frame) const override;

    std::vector<Piece> pieces;
};

// *items, which only a display or a call evaluates.
struct Starred final : Expression {
    Value evaluate(Frame& frame) const override;
    bool becomeTarget() override { return operand->becomeTarget(); }
    void assign(Frame& frame, Value value) const override { operand->assign(frame, std::move(value)); }

    Expression* operand = nullptr;
};

// (a, b), [a, b] or {a, b}
struct SequenceDisplay final : Expression {
    enum class Kind : std::uint8_t { Tuple, List, Set };

    Value evaluate(Frame& frame) const override;
    bool becomeTarget() override;
    void assign(Frame& frame, Value value) const override;
    void remove(Frame& frame) const override;

    Kind kind = Kind::Tuple;
    Expressions items;
    bool hasStars = false;
    bool isConstant = false;

private:
    Value makeSet(const Values& values) const;
    Values unpack(const Value& value) const;

    std::size_t starPosition_ = 0;
};

struct DictDisplay final : Expression {
    struct Entry {
        Expression* key; // null for **value
        Expression* value;
    };

    Value evaluate(Frame& frame) const override;

    std::vector<Entry> entries;
};

// start:stop:step, where any may be null.
struct SliceDisplay final : Expression {
    Value evaluate(Frame& frame) const override;

    Expression* start = nullptr;
    Expression* stop = nullptr;
    Expression* step = nullptr;
};

struct Subscript final : Expression {
    Value evaluate(Frame& frame) const override;
    bool becomeTarget() override { return true; }
    void assign(Frame& frame, Value value) const override;
    void update(Frame& frame, const AugmentedAssignment& statement) const override;
    void remove(Frame& frame) const override;

    Expression* container = nullptr;
    Expression* key = nullptr;
};

struct AttributeAccess final : Expression {
    Value evaluate(Frame& frame) const override { return read(frame, owner->evaluate(frame)); }
    bool becomeTarget() override { return true; }
    void assign(Frame& frame, Value value) const override;
    void update(Frame& frame, const AugmentedAssignment& statement) const override;
    void remove(Frame& frame) const override;

    Value read(Frame& frame, const Value& target) const;
    // type.find(name), remembered for a native type, whose members never change.
    const Member* memberOf(const Type& type) const {
        if (&type != knownType_) {
            knownMember_ = type.find(name);
            knownType_ = type.isScriptClass() ? nullptr : &type;
        }
        return knownMember_;
    }

    Expression* owner = nullptr;
    Name name;

private:
    mutable const Type* knownType_ = nullptr;
    mutable const Member* knownMember_ = nullptr;
};

// name := value
struct NamedValue final : Expression {
    Value evaluate(Frame& frame) const override;

    Expression* target = nullptr;
    Expression* value = nullptr;
};

} // namespace td::script
