#pragma once

#include "engine/script/run/Node.h"

// The expressions that write a value out, or pick a part of one.
namespace td::script {

struct FormatSpec;

struct Constant final : Expression {
    Constant() { ready = &value; }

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
        mutable std::shared_ptr<const FormatSpec> fixedSpec = {}; // once a number has used a `spec` without fields
    };

    FormattedText() : Expression(Form::FormattedText) {}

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

    SequenceDisplay() : Expression(Form::Sequence) {}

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
    mutable Value folded_; // a tuple of constants, once it has been made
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
    // What the latest owner's type said about the name.
    struct Known {
        const Type* type = nullptr;
        std::uint64_t edition = 0;
        const Member* member = nullptr;
        bool isPlain = false;       // its objects are Instances, and of no other C++ class
        bool storesPlainly = false; // and neither __setattr__ nor __slots__ has a say
        std::size_t position = 0;   // among the attributes of the latest such object
    };

    Value evaluate(Frame& frame) const override;
    bool becomeTarget() override { return true; }
    void assign(Frame& frame, Value value) const override;
    void update(Frame& frame, const AugmentedAssignment& statement) const override;
    void remove(Frame& frame) const override;

    Value read(Frame& frame, const Value& target) const;
    void write(Frame& frame, const Value& target, Value value) const;
    void learn(const Type& type) const;

    Expression* owner = nullptr;
    Name name;
    mutable Known known;
};

// name := value
struct NamedValue final : Expression {
    Value evaluate(Frame& frame) const override;

    Expression* target = nullptr;
    Expression* value = nullptr;
};

} // namespace td::script
