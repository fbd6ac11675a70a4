#include "engine/ops/mistakes/WrapAround.h"

#include "engine/autograd/Mode.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/mistakes/NotFinite.h"
#include "engine/ops/mistakes/Quoting.h"
#include "engine/tensor/Promotion.h"

#include <algorithm>
#include <cmath>

namespace td::ops {
namespace {

constexpr std::int64_t mostCellsRepeated = 1 << 20;

double valueCountOf(DType dtype) {
    return std::ldexp(1.0, 8 * static_cast<int>(sizeOf(dtype)));
}

// Nothing negative fits uint8, so a negative value counts as infinitely large there.
double largestMagnitudeIn(const Tensor& tensor, DType resultType) {
    constexpr std::int64_t fewCells = 32;
    double low = 0;
    double high = 0;
    if (tensor.count() > fewCells) {
        low = amin(tensor).item().toDouble();
        high = amax(tensor).item().toDouble();
    }
    for (std::int64_t index = 0; tensor.count() <= fewCells && index < tensor.count(); ++index) {
        const double value = tensor.atFlat(index).toDouble();
        low = std::min(low, value);
        high = std::max(high, value);
    }
    return low <= -1 && resultType == DType::UInt8 ? INFINITY : std::max(-low, high);
}

// The cells at the start of `shape`, in row-major order, as far as they are repeated.
Tensor examinedPartOf(const Tensor& tensor, const Shape& shape) {
    Tensor part = expand(tensor.alias(), shape);
    for (int axis = 0; part.count() > mostCellsRepeated; ++axis) {
        part = narrow(part, axis, 0, std::max<std::int64_t>(1, mostCellsRepeated / (part.count() / shape[axis])));
    }
    return part;
}

} // namespace

WrapCheck::WrapCheck(const char* operation, TensorList operands, DType resultType, const Shape* cells,
                     const Bound& bound, const Repeat& repeat)
    : operation_(operation), cellByCell_(cells != nullptr) {
    MistakeDetector& detector = *MistakeDetector::current();
    const auto isTooLarge = [&](const Tensor& operand) { return !cells && operand.count() > mostCellsRepeated; };
    if (std::ranges::any_of(operands, isTooLarge) ||
        !detector.looksAt(cells ? cells->count() : operands[0].count(), true)) {
        return;
    }
    const MistakeDetector::Scope unchecked(nullptr);
    const autograd::Unrecorded unrecorded;
    const auto examined = [&](const Tensor& operand) {
        return cells && cells->count() > mostCellsRepeated ? examinedPartOf(operand, *cells) : operand;
    };
    double magnitudes[3] = {};
    for (std::size_t index = 0; index < operands.size(); ++index) {
        magnitudes[index] = largestMagnitudeIn(examined(operands[index]), resultType);
    }
    if (bound(magnitudes) < highestOf(resultType).toDouble() || detector.suspicion ||
        !detector.wants(Mistake::Kind::WrapAround)) {
        return;
    }
    std::vector<Tensor> wide;
    for (const Tensor& operand : operands) {
        operands_.push_back(copyOf(examined(operand)));
        wide.push_back(copyOf(operands_.back(), DType::Float64, {}));
    }
    exact_ = repeat(wide);
}

void WrapCheck::finish(const Tensor& result) const {
    if (!exact_) {
        return;
    }
    const autograd::Unrecorded unrecorded;
    const Tensor stored = cellByCell_ ? examinedPartOf(result, result.shape()) : result;
    const std::vector<std::int64_t> storedValues = toIntegers(stored);
    const std::vector<double> exactValues = toDoubles(exact_);
    // Wrapping moves a value by the whole range, and float64's rounding by far less.
    const double tolerance = valueCountOf(result.dtype()) / 2;
    for (std::size_t index = 0; index < std::min(storedValues.size(), exactValues.size()); ++index) {
        if (std::abs(exactValues[index] - static_cast<double>(storedValues[index])) > tolerance) {
            const std::string exact = fmt::format("{:.12g}", exactValues[index]);
            const char* dtype = nameOf(result.dtype());
            const bool quotes = cellByCell_ && operands_.size() > 1;
            return MistakeDetector::current()->suspect(
                {Mistake::Kind::WrapAround, false,
                 quotes ? Text("{} is {}, which does not fit {} and became {}.",
                               quoteCall(operation_, operands_, stored.shape(), static_cast<std::int64_t>(index)),
                               exact, dtype, storedValues[index])
                        : Text("{} does not fit {} and became {}.", exact, dtype, storedValues[index])});
        }
    }
}

void checkTotalWrap(const char* operation, const Tensor& result, const Tensor& input, bool isProduct,
                    std::int64_t length, const WrapCheck::Repeat& repeat) {
    const auto bound = [isProduct, terms = static_cast<double>(length)](std::span<const double> magnitudes) {
        return isProduct ? std::pow(magnitudes[0], terms) : magnitudes[0] * terms;
    };
    const double mostInDType[] = {input.dtype() == DType::Bool ? 1 : valueCountOf(input.dtype())};
    if (MistakeDetector::current() && input.device().isCpu() && input.dtype() <= DType::Int64 &&
        bound(mostInDType) >= highestOf(result.dtype()).toDouble()) {
        WrapCheck(operation, {input}, result.dtype(), nullptr, bound, repeat).finish(result);
    }
}

void checkMatmulWrap(const Tensor& result, const Tensor& left, const Tensor& right) {
    if (!MistakeDetector::current() || !result.device().isCpu() || result.count() > mostCellsRepeated) {
        return;
    }
    const auto bound = [terms = static_cast<double>(left.size(-1))](std::span<const double> magnitudes) {
        return magnitudes[0] * magnitudes[1] * terms;
    };
    const auto repeat = [](TensorList wide) { return matmul(wide[0], wide[1]); };
    WrapCheck("matmul", {left, right}, result.dtype(), nullptr, bound, repeat).finish(result);
}

void checkCast(const Tensor& result, const Tensor& input) {
    const DType from = input.dtype();
    const DType to = result.dtype();
    if (isComplex(from) && !isComplex(to) && to != DType::Bool && !autograd::Unrecorded::active()) {
        noteWarning(Text("Converting complex values to {} drops their imaginary parts.", nameOf(to)),
                    Text("Say which part you mean, with .real or abs()."));
    }
    if (!MistakeDetector::current() || !input.device().isCpu() || isComplex(from) ||
        (promoteTypes(from, to) == to && to != DType::Float16)) {
        return;
    }
    if (!isInteger(to)) {
        return checkFinite("cast", result, {input}, to == DType::Float16);
    }
    if (input.count() <= MistakeDetector::alwaysChecked && extremeOf(input) == Extreme::Nan &&
        !autograd::Unrecorded::active()) {
        noteWarning(Text("A nan has no value as {}, so it becomes an arbitrary number.", nameOf(to)),
                    Text("Leave out or replace the missing values first."));
    }
    const WrapCheck check(
        "cast", {input}, to, &input.shape(), [](std::span<const double> magnitudes) { return magnitudes[0]; },
        [](TensorList wide) { return wide[0]; });
    check.finish(result);
}

} // namespace td::ops
