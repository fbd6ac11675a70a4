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
    case MapOp::Lerp: return "$0 + $2 × ($1 - $0)";
    case MapOp::MakeFinite: return "nan_to_num($0)";
    case MapOp::Silu: return "$0 × sigmoid($0)";
    case MapOp::Mish: return "$0 × tanh(softplus($0))";
    case MapOp::Elu: return "$0 if $0 > 0 else $1 × expm1($0)";
    case MapOp::CappedSoftplus: return "softplus($0)";
    case MapOp::HardSigmoid: return "min(max($0 + 3, 0), 6) / 6";
    case MapOp::HardSwish: return "$0 × min(max($0 + 3, 0), 6) / 6";
    case MapOp::CrossEntropy: return "-($1 × log($0) + (1 - $1) × log(1 - $0))";
    case MapOp::LogitCrossEntropy: return "(1 - $1) × $0 + softplus(-$0)";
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
