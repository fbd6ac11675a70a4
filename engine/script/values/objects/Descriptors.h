#pragma once

#include "engine/script/values/Cycles.h"
#include "engine/script/values/Type.h"

// The objects that stand between a class's functions and their receivers.
namespace td::script {

class BoundMethod final : public Object {
public:
    static const Type scriptType;

    BoundMethod(Value function, Value receiver)
        : Object(scriptType), function(std::move(function)), receiver(std::move(receiver)) {}

    Value getAttribute(Name name) override;
    bool isCallable() const override { return true; }
    Value call(const Arguments& arguments) override;
    std::string repr() override;
    std::optional<std::size_t> hash() override;
    Value binary(BinaryOperator operation, const Value& other, bool reflected) override;
    void visitReferences(References& references) const override {
        references.add(function);
        references.add(receiver);
    }

    const Value function;
    const Value receiver;
};

// What property(), staticmethod() and classmethod() give: the member that a class will take it as.
class Descriptor final : public Object {
public:
    static const Type scriptType;
    static const Type propertyType;
    static const Type staticMethodType;
    static const Type classMethodType;

    explicit Descriptor(Member member);

    void visitReferences(References& references) const override {
        references.add(member.value);
        references.add(member.setter);
    }

    const Member member;
};

// super(after, receiver): the receiver's members, from the classes that follow `after` in its look-up order.
class Super final : public Object {
public:
    static const Type scriptType;

    Super(Value after, Value receiver) : Object(scriptType), after_(std::move(after)), receiver_(std::move(receiver)) {}

    Value getAttribute(Name name) override;
    void visitReferences(References& references) const override {
        references.add(after_);
        references.add(receiver_);
    }

private:
    Value after_;
    Value receiver_;
};

} // namespace td::script
