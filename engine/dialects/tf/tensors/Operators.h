#pragma once

#include "engine/dialects/tf/core/ElementType.h"

namespace td::tf {

// `type` is that of `self`.
Value applyOperator(script::BinaryOperator operation, const Value& self, ElementType type, const Value& other,
                    bool reflected);
Value applyOperator(script::UnaryOperator operation, const Value& self);

// The class of a tensor or a Variable. It also counts as `family`, tf.Tensor or tf.Variable, whose members have no
// C++ class in common.
class FamilyType final : public Type {
public:
    FamilyType(std::string qualifiedName, Definition definition, const Type* base, const Type& family)
        : Type(std::move(qualifiedName), std::move(definition), base), family_(family) {}

    std::vector<const Type*> lookupOrder() const override;

private:
    const Type& family_;
};

extern const Type tensorFamily;
extern const Type variableFamily;

} // namespace td::tf
