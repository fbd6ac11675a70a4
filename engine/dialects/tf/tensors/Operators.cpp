#include "engine/dialects/tf/tensors/Operators.h"

#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/graph/Node.h"
#include "engine/dialects/tf/special/Ragged.h"

namespace td::tf {
namespace {

using script::BinaryOperator;

const Operation* operationOfSign(BinaryOperator sign) {
    static const auto table = [] {
        constexpr std::pair<BinaryOperator, const char*> paths[] = {{BinaryOperator::Add, "internal.add"},
                                                                    {BinaryOperator::Subtract, "internal.subtract"},
                                                                    {BinaryOperator::Multiply, "internal.multiply"},
                                                                    {BinaryOperator::MatrixMultiply, "internal.matmul"},
                                                                    {BinaryOperator::Divide, "divide"},
                                                                    {BinaryOperator::FloorDivide, "math.floordiv"},
                                                                    {BinaryOperator::Modulo, "internal.mod"},
                                                                    {BinaryOperator::Power, "internal.pow"},
                                                                    {BinaryOperator::And, "internal.and"},
                                                                    {BinaryOperator::Or, "internal.or"},
                                                                    {BinaryOperator::Xor, "internal.xor"},
                                                                    {BinaryOperator::Less, "less"},
                                                                    {BinaryOperator::LessEqual, "less_equal"},
                                                                    {BinaryOperator::Equal, "internal.equal"},
                                                                    {BinaryOperator::NotEqual, "internal.not_equal"},
                                                                    {BinaryOperator::Greater, "greater"},
                                                                    {BinaryOperator::GreaterEqual, "greater_equal"}};
        std::array<const Operation*, static_cast<std::size_t>(BinaryOperator::GreaterEqual) + 1> operations{};
        for (const auto& [each, path] : paths) {
            operations[static_cast<std::size_t>(each)] = &Catalog::find(path);
        }
        return operations;
    }();
    return table[static_cast<std::size_t>(sign)];
}

} // namespace

Value applyOperator(BinaryOperator operation, const Value& self, ElementType type, const Value& other, bool reflected) {
    const bool asksEquality = operation == BinaryOperator::Equal || operation == BinaryOperator::NotEqual;
    const Operation* chosen = operationOfSign(operation);
    if (!chosen || (asksEquality && other.isNone()) || script::Instance::of(other)) {
        return Value::absent();
    }
    if (!reflected) {
        return (*chosen)({self, other});
    }
    if (script::isComparison(operation)) {
        return (*operationOfSign(script::mirrored(operation)))({self, other});
    }
    if (chosen->has(Operation::FirstDecides) && !other.as<Node>() && !other.as<Ragged>()) {
        return (*chosen)({wrap(toDense(other, type)), self});
    }
    return (*chosen)({other, self});
}

Value applyOperator(script::UnaryOperator operation, const Value& self) {
    static const Operation& negative = Catalog::find("negative");
    static const Operation& invert = Catalog::find("internal.invert");
    static const Operation& absolute = Catalog::find("abs");
    switch (operation) {
    case script::UnaryOperator::Negate: return negative({self});
    case script::UnaryOperator::Invert: return invert({self});
    case script::UnaryOperator::Absolute: return absolute({self});
    default: return Value::absent();
    }
}

std::vector<const Type*> FamilyType::lookupOrder() const {
    std::vector<const Type*> order = Type::lookupOrder();
    order.insert(order.begin() + 1, &family_);
    return order;
}

const Type tensorFamily{"tensorflow.python.framework.tensor.Tensor", [](TypeBuilder& type) {
                            type.constructor("*args, **kwargs", [](Call&) -> Value {
                                throw Error("TypeError", "tf.Tensor is the class of tensors, and does not make one.")
                                    .withHint("Use tf.constant.");
                            });
                        }};

} // namespace td::tf
