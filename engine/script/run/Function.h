#pragma once

#include "engine/script/run/Node.h"

namespace td::script {

// A `def` or a `lambda`, which evaluates to a Function.
struct FunctionDefinition final : Expression {
    Value evaluate(Frame& frame) const override;

    std::string name;
    std::string signature; // as written, without annotations
    Value documentation;
    Scope* scope = nullptr;
    Block body;
    // The slots of the scope are the positional parameters, the keyword-only ones, *rest and **extra.
    Expressions defaults; // for each named parameter; null where it has none
    std::size_t positionalCount = 0;
    std::size_t positionalOnlyCount = 0;
    bool takesRest = false;
    bool takesExtraKeywords = false;
};

class Function final : public Instance {
public:
    static const Type scriptType;

    // What every call needs to know, worked out once.
    struct Entry {
        std::uint32_t plainCounts = 0; // see takesPlainly
        std::uint8_t parameterCount = 0;
        std::uint8_t slotCount = 0;
        bool hasCells = false;
        bool isLibrary = false;
    };
    static constexpr std::size_t mostPlainSlots = 24;

    // `defaults` has a value, or an absent one, for each named parameter. `captured` is as from Scope::capture.
    Function(const FunctionDefinition& definition, Runtime& runtime, Values defaults, Values captured);

    const FunctionDefinition& definition() const { return definition_; }
    const Values& defaults() const { return defaults_; }
    const Values& captured() const { return captured_; }
    Runtime& runtime() const { return runtime_; }

    const Entry& entry() const { return entry_; }
    // Whether so many positional arguments go straight into the first slots, and defaults fill the other parameters.
    // It then has at most mostPlainSlots.
    bool takesPlainly(std::size_t count) const {
        return count <= mostPlainSlots && (entry_.plainCounts >> count & 1) != 0;
    }
    // call(), with one more argument before the others.
    Value callWithFirst(const Value& first, const Arguments& arguments);

    Value getAttribute(Name name) override;
    bool isCallable() const override { return true; }
    Value call(const Arguments& arguments) override;
    std::string repr() override;
    void visitReferences(References& references) const override;

private:
    Value callBinding(const Arguments& arguments);
    void bindPositional(const Arguments& arguments, Value* slots) const;
    void bindKeywords(const Arguments& arguments, Value* slots) const;

    const FunctionDefinition& definition_;
    Ref<const Program> program_;
    Runtime& runtime_;
    Values defaults_;
    Values captured_;
    Entry entry_;
};

// The body of a `class`, which evaluates to a ScriptClass.
struct ClassDefinition final : Expression {
    Value evaluate(Frame& frame) const override;

    std::string name;
    Expressions bases;
    std::vector<Name> keywords;
    Expressions keywordValues;
    Value documentation;
    Scope* scope = nullptr;
    Block body;
};

// Runs the body of a frame. A failure that no expression has claimed is blamed on its statement.
void executeBody(const Block& body, Frame& frame);

} // namespace td::script
