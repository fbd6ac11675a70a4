#include "engine/views/inspect/Statistics.h"

#include "engine/base/Stop.h"
#include "engine/ops/creation/Host.h"
#include "engine/ops/creation/Unwritten.h"
#include "engine/views/inspect/Tile.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace td::inspect {
namespace {

constexpr std::int64_t cellsPerTallyBlock = 1 << 15;
constexpr std::int64_t mostOverlappingCells = 100'000'000;

std::vector<double> shadesOf(const Tensor& block) {
    if (!isComplex(block.dtype())) {
        return ops::toDoubles(block);
    }
    std::vector<double> magnitudes;
    for (const Scalar& cell : ops::toScalars(block)) {
        magnitudes.push_back(shadeOf(cell));
    }
    return magnitudes;
}

// Sums are taken about the first finite value, so that a large mean does not swamp a small spread.
class Tally {
public:
    void addTensor(const Tensor& tensor) {
        throwIfStopped();
        if (tensor.count() <= cellsPerTallyBlock) {
            addValues(shadesOf(tensor));
            return;
        }
        int axis = 0;
        while (tensor.shape()[axis] == 1) {
            ++axis;
        }
        const std::int64_t length = tensor.shape()[axis];
        const std::int64_t stride = std::max<std::int64_t>(1, cellsPerTallyBlock / (tensor.count() / length));
        for (std::int64_t first = 0; first < length; first += stride) {
            Layout part = tensor.layout();
            part.shape[axis] = std::min(stride, length - first);
            part.offset += first * part.strides[axis];
            addTensor(tensor.alias(part));
        }
    }

    // As if each value had been added that many times.
    Statistics result(std::int64_t repeats) const {
        Statistics statistics = counts_;
        statistics.finiteCount *= repeats;
        statistics.nanCount *= repeats;
        statistics.infiniteCount *= repeats;
        const auto count = static_cast<double>(counts_.finiteCount);
        if (count > 0) {
            statistics.minimum = lowest_;
            statistics.maximum = highest_;
            statistics.mean = origin_ + sum_ / count;
        }
        if (statistics.finiteCount > 1) {
            const double spread = std::max(squares_ - sum_ * sum_ / count, 0.0) * static_cast<double>(repeats);
            statistics.deviation = std::sqrt(spread / static_cast<double>(statistics.finiteCount - 1));
        }
        return statistics;
    }

private:
    void addValues(const std::vector<double>& values) {
        double sum = 0;
        double squares = 0;
        for (const double value : values) {
            if (!std::isfinite(value)) {
                ++(std::isnan(value) ? counts_.nanCount : counts_.infiniteCount);
                continue;
            }
            if (counts_.finiteCount++ == 0) {
                origin_ = lowest_ = highest_ = value;
            }
            lowest_ = value < lowest_ ? value : lowest_;
            highest_ = value > highest_ ? value : highest_;
            sum += value - origin_;
            squares += (value - origin_) * (value - origin_);
        }
        sum_ += sum;
        squares_ += squares;
    }

    Statistics counts_;
    double origin_ = 0;
    double lowest_ = 0;
    double highest_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

} // namespace

Statistics statisticsOf(const Tensor& tensor) {
    Layout once = tensor.layout();
    std::int64_t repeats = 1;
    for (int axis = 0; axis < tensor.rank() && tensor.count() > 0; ++axis) {
        repeats *= once.strides[axis] == 0 ? std::exchange(once.shape[axis], 1) : 1;
    }
    const Tensor distinct = tensor.alias(once);
    const auto stored = static_cast<std::int64_t>(tensor.storage().bytes() / sizeOf(tensor.dtype()));
    if (distinct.count() > std::max(stored, mostOverlappingCells)) {
        return {};
    }
    Tally tally;
    tally.addTensor(distinct);
    Statistics statistics = tally.result(repeats);
    statistics.unwrittenCount = ops::unwrittenCount(distinct) * repeats;
    return statistics;
}

} // namespace td::inspect
