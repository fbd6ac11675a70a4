#include "engine/base/Stop.h"
#include "engine/ops/cells/Families.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/creation/Generating.h"

#include <algorithm>
#include <cmath>

namespace td::ops {
namespace {

// Halves the stretch of several values together, without a branch, so that their loads overlap.
template <class Cell, class Precedes>
void searchLine(std::int64_t* places, const Cell* sorted, std::int64_t length, const Cell* values, std::int64_t count,
                Precedes precedes) {
    constexpr std::int64_t atOnce = 64;
    for (std::int64_t begin = 0; begin < count; begin += atOnce) {
        const std::int64_t end = std::min(count, begin + atOnce);
        std::fill(places + begin, places + end, 0);
        for (std::int64_t left = length; left > 0;) {
            const std::int64_t step = std::max<std::int64_t>(left / 2, 1);
            const Cell* probed = sorted + step - 1;
            for (std::int64_t each = begin; each < end; ++each) {
                places[each] += step & -std::int64_t{precedes(probed[places[each]], values[each])};
            }
            left -= step;
        }
        throwIfStopped();
    }
}

template <class Cell>
void searchLines(const Tensor& result, const Tensor& sorted, const Tensor& values, bool afterEquals) {
    const std::int64_t length = sorted.size(-1), count = sorted.rank() == 1 ? values.count() : values.size(-1);
    for (std::int64_t line = 0; line * count < values.count(); ++line) {
        const Cell* cells = reinterpret_cast<const Cell*>(sorted.data()) + line * length;
        const Cell* wanted = reinterpret_cast<const Cell*>(values.data()) + line * count;
        std::int64_t* places = int64DataOf(result) + line * count;
        // A NaN that is looked for goes after all numbers, and then NaNs that are found decide nothing.
        const std::int64_t numbers =
            std::partition_point(cells, cells + length, [](Cell cell) { return !std::isnan(cell); }) - cells;
        afterEquals
            ? searchLine(places, cells, numbers, wanted, count, [](Cell cell, Cell value) { return !(value < cell); })
            : searchLine(places, cells, numbers, wanted, count, [](Cell cell, Cell value) { return !(value <= cell); });
        for (std::int64_t each = 0; afterEquals && numbers < length && each < count; ++each) {
            places[each] = std::isnan(wanted[each]) ? length : places[each];
        }
    }
}

} // namespace

Tensor searchSorted(const Tensor& sorted, const Tensor& values, bool afterEquals) {
    requireOrdered("searchsorted", sorted);
    requireOrdered("searchsorted", values);
    const Device device = commonDevice("searchsorted", {sorted, values}, true);
    const DType common = resultType({sorted, values});
    const DType dtype = common == DType::Float32 ? common : isFloating(common) ? DType::Float64 : DType::Int64;
    Tensor result = allocate(values.shape(), DType::Int64);
    {
        const autograd::Unrecorded unrecorded;
        const cells::Recording::Pause pause;
        (dtype == DType::Float32   ? searchLines<float>
         : dtype == DType::Float64 ? searchLines<double>
                                   : searchLines<std::int64_t>)(result, onHost(cast(sorted, dtype)),
                                                                onHost(cast(values, dtype)), afterEquals);
        result = toDevice(result, device);
    }
    const char* arithmetic = afterEquals ? "{($0 <= $1)| + }" : "{($0 < $1)| + }";
    if (cells::Rule* rule = sorted.rank() == 1 ? cells::wholeTensor(result, sorted, arithmetic)
                                               : cells::alongAxis(result, sorted, sorted.rank() - 1, arithmetic)) {
        rule->reads(values, cells::stepsOf(values.strides()));
    }
    return result;
}

Tensor isAmong(const Tensor& values, const Tensor& candidates) {
    const autograd::Unrecorded unrecorded;
    if (candidates.count() <= 4 || isComplex(values.dtype()) || isComplex(candidates.dtype())) {
        Shape stacked = Shape::filled(values.rank() + 1, 1);
        stacked[0] = candidates.count();
        return any(equal(values, reshape(candidates, stacked)), 0);
    }
    const Tensor sorted = sortedValues(flatten(candidates));
    return equal(take(sorted, searchSorted(narrow(sorted, 0, 0, sorted.count() - 1), values, false)), values);
}

} // namespace td::ops
