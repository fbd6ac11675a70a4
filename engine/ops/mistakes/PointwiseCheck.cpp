#include "engine/ops/mistakes/PointwiseCheck.h"

#include "engine/autograd/Recording.h"
#include "engine/ops/mistakes/BroadcastChecks.h"
#include "engine/ops/mistakes/UsageChecks.h"

#include <cmath>

namespace td::ops {
namespace {

using backend::MapOp;

// What it takes for an operation to make a NaN or an infinity.
enum class Hazard : std::uint8_t { None, HugeOperands, OrdinaryOperands };

constexpr Hazard hazardOf(MapOp kernel) {
    switch (kernel) {
    case MapOp::Square:
    case MapOp::Add:
    case MapOp::Subtract:
    case MapOp::Multiply:
    case MapOp::MultiplyAdd:
    case MapOp::Lerp:
    case MapOp::Huber:
    case MapOp::LogitCrossEntropy:
    case MapOp::Hypot:
    case MapOp::Sin:
    case MapOp::Cos: return Hazard::HugeOperands;
    case MapOp::Tanh:
    case MapOp::Sigmoid:
    case MapOp::Softplus: return Hazard::None;
    default:
        return (kernel >= MapOp::Reciprocal && kernel <= MapOp::LogGamma) ||
                       (kernel >= MapOp::Power && kernel <= MapOp::Fmod)
                   ? Hazard::OrdinaryOperands
                   : Hazard::None;
    }
}

// Shifts and bit operations are left out: whoever uses them means the bits.
constexpr bool canWrapRound(MapOp kernel) {
    return kernel == MapOp::Negate || kernel == MapOp::Abs || kernel == MapOp::Square || kernel == MapOp::MultiplyAdd ||
           (kernel >= MapOp::Add && kernel <= MapOp::Power);
}

double boundOfKernel(MapOp kernel, DType resultType, std::span<const double> magnitudes) {
    if (resultType == DType::UInt8 && (kernel == MapOp::Subtract || kernel == MapOp::Negate)) {
        return INFINITY;
    }
    switch (kernel) {
    case MapOp::Square: return magnitudes[0] * magnitudes[0];
    case MapOp::Multiply: return magnitudes[0] * magnitudes[1];
    case MapOp::Power: return std::pow(magnitudes[0], magnitudes[1]);
    case MapOp::MultiplyAdd: return magnitudes[0] + magnitudes[1] * magnitudes[2];
    default: return magnitudes[0] + magnitudes[1];
    }
}

} // namespace

void PointwiseCheck::begin(const Shape& shape, DType resultType, Device device, unsigned overwritten) {
    for (const Tensor& operand : operands_) {
        if (const Storage& storage = operand.storage();
            storage.isUninitialised() || storage.content() != Content::Unknown) {
            checkReading(std::span(&operand, 1));
            markZerosInUse(operand);
            content_ = storage.content() == Content::RowTotals && shape.rank() == 1 && &operand == operands_.data()
                           ? Content::RowTotals
                           : content_;
        }
    }
    if (shape.rank() == 2 || !detector_->crossedTables.empty()) {
        followCrossedTable();
        if (operation_.kernel == MapOp::Divide || operation_.kernel == MapOp::Subtract) {
            checkRowTotals(operands_[0], operands_[1]);
        }
    }
    if (operation_.kernel == MapOp::Sigmoid) {
        content_ = Content::Sigmoid;
    }
    if (!device.isCpu()) {
        return;
    }
    if (resultType < DType::Float16) {
        if (resultType != DType::Bool && canWrapRound(operation_.kernel)) {
            beginWrapCheck(shape, resultType);
        }
        return;
    }
    const Hazard hazard = hazardOf(operation_.kernel);
    checksExtremes_ = hazard != Hazard::None && detector_->looksAt(shape.count(), hazard == Hazard::OrdinaryOperands);
    for (std::size_t index = 0; checksExtremes_ && overwritten >> index != 0 && index < operands_.size(); ++index) {
        if (overwritten >> index & 1) {
            before_ = std::max(before_, extremeOf(operands_[index]));
        }
    }
}

void PointwiseCheck::beginWrapCheck(const Shape& shape, DType resultType) {
    wrap_ = std::make_unique<WrapCheck>(
        operation_.name, operands_, resultType, &shape,
        [kernel = operation_.kernel, resultType](std::span<const double> magnitudes) {
            return boundOfKernel(kernel, resultType, magnitudes);
        },
        [this](TensorList wide) { return operation_.apply(wide); });
}

// A table of all pairs is fine in itself. It is taken for a loss once it is squared, made positive or differentiated.
void PointwiseCheck::followCrossedTable() {
    const MapOp kernel = operation_.kernel;
    if ((kernel == MapOp::Subtract || kernel == MapOp::Multiply) && !autograd::Unrecorded::active() &&
        (crossedLength_ = crossedLengthOf(operands_[0], operands_[1])) > 0) {
        use_ = autograd::isRecorded(operands_) ? Marks::Use::Loss : Marks::Use::Table;
        crossedLength_ = use_ == Marks::Use::Loss || kernel == MapOp::Subtract ? crossedLength_ : 0;
        return;
    }
    if ((kernel == MapOp::Equal || kernel == MapOp::NotEqual) && crossedLengthOf(operands_[0], operands_[1]) > 0 &&
        !comparesWithClassNumbers(operands_[0], operands_[1])) {
        crossedLength_ = crossedLengthOf(operands_[0], operands_[1]);
        use_ = Marks::Use::Comparison;
        return;
    }
    const bool measuresError = kernel == MapOp::Square || kernel == MapOp::Abs || kernel == MapOp::Power ||
                               kernel == MapOp::Huber ||
                               (kernel == MapOp::Multiply && operands_[0].sharesStorageWith(operands_[1]));
    for (const Tensor& operand : operands_) {
        if (const Marks::Mark* mark = detector_->crossedTables.find(operand);
            mark && mark->use != Marks::Use::Comparison && !backend::givesBool(kernel)) {
            crossedLength_ = mark->length;
            use_ = mark->use == Marks::Use::Loss || measuresError ? Marks::Use::Loss : use_;
        }
    }
}

void PointwiseCheck::end(const Tensor& result, bool isKept) const {
    if (crossedLength_ > 0) [[unlikely]] {
        detector_->crossedTables.add(result, crossedLength_, use_);
    }
    if (content_ != Content::Unknown && result.count() * static_cast<std::int64_t>(sizeOf(result.dtype())) ==
                                            static_cast<std::int64_t>(result.storage().bytes())) {
        result.storage().setContent(content_);
    }
    const bool wasSuspicious = detector_->suspicion.has_value();
    if (wrap_) {
        wrap_->finish(result);
    } else if (const Extreme found = checksExtremes_ ? extremeOf(result) : Extreme::Ordinary;
               found != Extreme::Ordinary) [[unlikely]] {
        explain(result, found);
    }
    if (isKept && !wasSuspicious && detector_->suspicion) [[unlikely]] {
        detector_->suspicion->isConfirmed = true;
    }
}

void PointwiseCheck::explain(const Tensor& result, Extreme found) const {
    std::vector<Tensor> intact(operands_.begin(), operands_.end());
    const bool anyOverwritten =
        std::erase_if(intact, [&](const Tensor& operand) { return operand.sharesStorageWith(result); }) > 0;
    explainExtreme(*detector_, operation_.name, result, found, intact, before_, !anyOverwritten);
}

} // namespace td::ops
