#include "engine/ops/pointwise/CellRule.h"

#include "engine/ops/cells/Families.h"

namespace td::ops {
namespace {

std::string arithmeticOf(const PointwiseOperation& operation) {
    using backend::MapOp;
    switch (operation.kernel) {
    case MapOp::Negate: return "-$0";
    case MapOp::Square: return "$0²";
    case MapOp::Reciprocal: return "1 / $0";
    case MapOp::Relu: return "max($0, 0)";
    case MapOp::Rsqrt: return "1 / sqrt($0)";
    case MapOp::LogicalNot: return "not $0";
    case MapOp::BitNot: return "~$0";
    case MapOp::Add: return "$0 + $1";
    case MapOp::Subtract: return "$0 - $1";
    case MapOp::Multiply: return "$0 × $1";
    case MapOp::Divide: return "$0 / $1";
    case MapOp::Power: return "$0 ** $1";
    case MapOp::FloorDivide: return "$0 // $1";
    case MapOp::TruncateDivide: return "trunc($0 / $1)";
    case MapOp::Remainder: return "$0 % $1";
    case MapOp::Maximum: return "max($0, $1)";
    case MapOp::Minimum: return "min($0, $1)";
    case MapOp::BitAnd: return "$0 & $1";
    case MapOp::BitOr: return "$0 | $1";
    case MapOp::BitXor: return "$0 ^ $1";
    case MapOp::ShiftLeft: return "$0 << $1";
    case MapOp::ShiftRight: return "$0 >> $1";
    case MapOp::Equal: return "$0 == $1";
    case MapOp::NotEqual: return "$0 != $1";
    case MapOp::Less: return "$0 < $1";
    case MapOp::LessEqual: return "$0 <= $1";
    case MapOp::Greater: return "$0 > $1";
    case MapOp::GreaterEqual: return "$0 >= $1";
    case MapOp::LogicalAnd: return "$0 and $1";
    case MapOp::LogicalOr: return "$0 or $1";
    case MapOp::MultiplyAdd: return "$0 + $1 × $2";
    case MapOp::Leak: return "$0 if $1 > 0 else $0 × $2";
    case MapOp::Clamp: return "min(max($0, $1), $2)";
    default: break;
    }
    const int arity = operation.arity();
    return std::string(operation.name) + (arity == 1 ? "($0)" : arity == 2 ? "($0, $1)" : "($0, $1, $2)");
}

} // namespace

void declareCellRule(const PointwiseOperation& operation, const Tensor& result, TensorList operands) {
    if (cells::areRecorded()) [[unlikely]] {
        using Kind = cells::Rule::Kind;
        cells::pointwise(result, operands, arithmeticOf(operation),
                         operation.kernel == backend::MapOp::Where ? Kind::Choice : Kind::Pointwise);
    }
}

} // namespace td::ops
