#include "engine/ops/mistakes/NotFinite.h"

#include "engine/ops/creation/Host.h"
#include "engine/ops/mistakes/Quoting.h"
#include "engine/ops/pointwise/PendingMagnitude.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace td::ops {
namespace {

// Bit patterns of a floating format, repeated to fill 64 bits.
struct FloatLanes {
    std::uint64_t one;      // the lowest bit of each lane
    std::uint64_t sign;     // the highest
    std::uint64_t huge;     // 2^40, or 2^12 in float16
    std::uint64_t infinity; // anything above it is a NaN
};

constexpr FloatLanes lanesOf(std::uint64_t one, int bits, std::uint64_t huge, std::uint64_t infinity) {
    return {one, one << (bits - 1), one * huge, one * infinity};
}

// From Float16 on, in the order of DType.
constexpr FloatLanes floatLanes[] = {
    lanesOf(0x0001'0001'0001'0001, 16, 0x6C00, 0x7C00),
    lanesOf(0x0001'0001'0001'0001, 16, 0x5380, 0x7F80),
    lanesOf(0x0000'0001'0000'0001, 32, 0x5380'0000, 0x7F80'0000),
    lanesOf(1, 64, 0x4270'0000'0000'0000, 0x7FF0'0000'0000'0000),
    lanesOf(0x0000'0001'0000'0001, 32, 0x5380'0000, 0x7F80'0000),
    lanesOf(1, 64, 0x4270'0000'0000'0000, 0x7FF0'0000'0000'0000),
};

// Magnitudes are ordered as their bits are, so adding the gap between `least` and the sign bit carries into that bit
// exactly for a magnitude of `least` or more. This needs no branch, and serves every format.
inline bool anyMagnitudeReaches(std::span<const std::byte> bytes, const FloatLanes& lanes, std::uint64_t least) {
    using Words = std::uint64_t __attribute__((vector_size(16)));
    const std::uint64_t magnitude = ~lanes.sign;
    const std::uint64_t gap = lanes.sign - least;
    Words wide = {};
    std::size_t next = 0;
#pragma GCC unroll 4
    for (; next + sizeof(Words) <= bytes.size(); next += sizeof(Words)) {
        Words words;
        std::memcpy(&words, bytes.data() + next, sizeof words);
        wide |= (words & magnitude) + gap;
    }
    std::uint64_t carries = wide[0] | wide[1];
    const auto takeRest = [&](auto word) {
        if (next + sizeof word <= bytes.size()) {
            std::memcpy(&word, bytes.data() + next, sizeof word);
            carries |= (word & magnitude) + gap;
            next += sizeof word;
        }
    };
    takeRest(std::uint64_t());
    takeRest(std::uint32_t());
    takeRest(std::uint16_t());
    return (carries & lanes.sign) != 0;
}

Extreme extremeAmong(std::span<const std::byte> bytes, DType dtype) {
    const FloatLanes& lanes = floatLanes[static_cast<int>(dtype) - static_cast<int>(DType::Float16)];
    if (!anyMagnitudeReaches(bytes, lanes, lanes.huge)) [[likely]] {
        return Extreme::Ordinary;
    }
    return !anyMagnitudeReaches(bytes, lanes, lanes.infinity)              ? Extreme::Huge
           : anyMagnitudeReaches(bytes, lanes, lanes.infinity + lanes.one) ? Extreme::Nan
                                                                           : Extreme::Infinite;
}

// For a few cells, which is most results of a small model, this costs far less than setting up the lanes.
template <class Real>
bool areOrdinary(const Storage& storage) {
    const auto* cells = reinterpret_cast<const Real*>(storage.data());
    return std::all_of(cells, cells + storage.bytes() / sizeof(Real),
                       [](Real cell) { return std::abs(cell) < Real(0x1p40); });
}

[[gnu::noinline]] Extreme extremeOfAnyLayout(const Tensor& tensor) {
    if (const std::optional<double> largest = largestPendingMagnitude(tensor)) {
        return *largest < 0x1p40      ? Extreme::Ordinary
               : std::isnan(*largest) ? Extreme::Nan
               : std::isinf(*largest) ? Extreme::Infinite
                                      : Extreme::Huge;
    }
    const std::size_t bytes = static_cast<std::size_t>(tensor.count()) * sizeOf(tensor.dtype());
    if (bytes == tensor.storage().bytes()) [[likely]] {
        return extremeAmong({tensor.storage().data(), bytes}, tensor.dtype());
    }
    Layout distinct = tensor.layout();
    for (int axis = 0; axis < tensor.rank(); ++axis) {
        distinct.shape[axis] =
            distinct.strides[axis] == 0 ? std::min<std::int64_t>(distinct.shape[axis], 1) : distinct.shape[axis];
    }
    const Tensor packed = onHost(tensor.alias(distinct));
    return extremeAmong({packed.data(), packed.count() * sizeOf(packed.dtype())}, packed.dtype());
}

Text howItCameAbout(const char* operation, const Tensor& result, bool isNan, TensorList quotedOperands) {
    const auto isSought = [isNan](double part) { return isNan ? std::isnan(part) : std::isinf(part); };
    const Tensor host = onHost(result);
    for (std::int64_t index = 0; !quotedOperands.empty() && index < host.count(); ++index) {
        const Scalar cell = Scalar::load(host.data() + index * sizeOf(host.dtype()), host.dtype());
        if (isSought(cell.toDouble()) && !isComplex(host.dtype())) {
            return Text("{} gives {} in {}.", quoteCall(operation, quotedOperands, result.shape(), index),
                        quoteCell(cell), nameOf(result.dtype()));
        }
    }
    return Text("It came out of the operation {}, in {}.", operation, nameOf(result.dtype()));
}

} // namespace

Extreme extremeOf(const Tensor& tensor) {
    if (!tensor || tensor.dtype() < DType::Float16 || !tensor.device().isCpu()) {
        return Extreme::Ordinary;
    }
    constexpr std::int64_t fewCells = 12;
    if (tensor.count() <= fewCells) {
        const Storage& storage = tensor.storage();
        const auto count = static_cast<std::size_t>(tensor.count());
        if (tensor.dtype() == DType::Float32
                ? storage.bytes() == count * sizeof(float) && areOrdinary<float>(storage)
                : tensor.dtype() == DType::Float64 && storage.bytes() == count * sizeof(double) &&
                      areOrdinary<double>(storage)) {
            return Extreme::Ordinary;
        }
    }
    return extremeOfAnyLayout(tensor);
}

void explainExtreme(MistakeDetector& detector, const char* operation, const Tensor& result, Extreme found,
                    TensorList operands, Extreme before, bool cellByCell) {
    if (found == Extreme::Huge) {
        return detector.becomeWary();
    }
    if (detector.suspicion || !detector.wants(Mistake::Kind::NotFinite)) {
        return;
    }
    bool hasLargeOperand = false;
    for (const Tensor& operand : operands) {
        before = std::max(before, extremeOf(operand));
        hasLargeOperand = hasLargeOperand || (operand && operand.count() > MistakeDetector::alwaysChecked);
    }
    const bool isNan = found == Extreme::Nan;
    if (before < found) {
        detector.suspect({Mistake::Kind::NotFinite, isNan,
                          howItCameAbout(operation, result, isNan, cellByCell ? operands : TensorList())});
    } else if (result.count() == 1 && hasLargeOperand && detector.hasLookedAway()) {
        detector.suspect({.kind = Mistake::Kind::NotFinite, .isNan = isNan, .isOfUnknownOrigin = true});
    }
}

void checkFinite(const char* operation, const Tensor& result, TensorList operands, bool hazardous) {
    MistakeDetector* detector = MistakeDetector::current();
    if (detector && result.dtype() >= DType::Float16 && result.device().isCpu() &&
        detector->looksAt(result.count(), hazardous)) {
        if (const Extreme found = extremeOf(result); found != Extreme::Ordinary) [[unlikely]] {
            explainExtreme(*detector, operation, result, found, operands);
        }
    }
}

void checkPassedGradient(MistakeDetector& detector, const char* nodeName, const Tensor& gradient) {
    Suspicion& suspicion = *detector.suspicion;
    if (suspicion.isInGradient) {
        return;
    }
    if (const Extreme found = extremeOf(gradient); found >= Extreme::Infinite) {
        suspicion.isInGradient = true;
        suspicion.isNan = found == Extreme::Nan;
        suspicion.how = Text("It arose in the backward pass, in {}.", nodeName);
    } else {
        detector.suspicion.reset();
    }
}

void checkFinalGradient(const Tensor& gradient) {
    MistakeDetector* detector = MistakeDetector::current();
    if (detector && detector->suspicion && extremeOf(gradient) >= Extreme::Infinite) [[unlikely]] {
        detector->suspicion->isConfirmed = true;
    }
}

} // namespace td::ops
