#include "engine/ops/reduction/RunningExtremes.h"

#include "engine/ops/cells/Families.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/creation/Generating.h"

#include <algorithm>
#include <cmath>

namespace td::ops {
namespace {

Tensor earlierCells(const Tensor& lines, int axis, std::int64_t reach) {
    return narrow(lines, axis, 0, lines.size(axis) - reach);
}

Tensor laterCells(const Tensor& lines, int axis, std::int64_t reach) {
    return narrow(lines, axis, reach, lines.size(axis) - reach);
}

// `lines` is contiguous and on the host, with its lines along the last axis.
template <class Cell>
ValuesAndIndices leadersOf(const Tensor& lines, bool largest) {
    const ValuesAndIndices result{allocate(lines.shape(), lines.dtype()), allocate(lines.shape(), DType::Int64)};
    const auto* cells = reinterpret_cast<const Cell*>(lines.data());
    const std::span<Cell> values = elementsOf<Cell>(result.values);
    const std::span<std::int64_t> positions = elementsOf<std::int64_t>(result.indices);
    for (std::int64_t start = 0, length = lines.size(-1); start < std::ssize(values); start += length) {
        throwIfStopped();
        for (std::int64_t position = 0; position < length;) {
            // The leader seldom changes, so its stretch is found first and then filled.
            const Cell best = cells[start + position];
            const Cell* next = std::find_if(cells + start + position + 1, cells + start + length, [=](Cell cell) {
                return (largest ? cell >= best : cell <= best) || std::isnan(cell);
            });
            const std::int64_t run = next - (cells + start + position);
            std::fill_n(&values[start + position], run, best);
            std::fill_n(&positions[start + position], run, position);
            position += run;
        }
    }
    return result;
}

ValuesAndIndices runningExtreme(const char* operation, const Tensor& input, std::int64_t dim, bool largest) {
    requireOrdered(operation, input);
    if (input.rank() == 0) {
        const ValuesAndIndices one = runningExtreme(operation, unsqueeze(input, 0), dim, largest);
        return {select(one.values, 0, 0), select(one.indices, 0, 0)};
    }
    const int axis = axisOf(dim, input.rank());
    ValuesAndIndices found;
    {
        const autograd::Unrecorded unrecorded;
        const DType dtype = input.dtype() == DType::Float32 ? DType::Float32
                            : isFloating(input.dtype())     ? DType::Float64
                                                            : DType::Int64;
        const Tensor lines = onHost(cast(transpose(input, axis, -1), dtype));
        found = (dtype == DType::Float32   ? leadersOf<float>
                 : dtype == DType::Float64 ? leadersOf<double>
                                           : leadersOf<std::int64_t>)(lines, largest);
        found.values = cast(found.values, input.dtype());
        for (Tensor* part : {&found.values, &found.indices}) {
            *part = toDevice(axis == input.rank() - 1 ? *part : contiguous(transpose(*part, axis, -1)), input.device());
        }
    }
    for (const auto& [part, arithmetic] : {std::pair(found.values, largest ? "max({$0|, })" : "min({$0|, })"),
                                           std::pair(found.indices, largest ? "argmax({$0|, })" : "argmin({$0|, })")}) {
        if (cells::Rule* rule = cells::alongAxis(part, input, axis, arithmetic)) {
            rule->bounds = {cells::atMost(*rule, -1, axis - input.rank() - 1)};
        }
    }
    return {record(largest ? "CummaxBackward0" : "CumminBackward0", found.values, {input}, {},
                   [axis, positions = found.indices](const Step& step) {
                       return scatterAdd(zerosLike(step.grad), axis, positions, step.grad);
                   }),
            found.indices};
}

} // namespace

ValuesAndIndices cummax(const Tensor& input, std::int64_t dim) {
    return runningExtreme("cummax", input, dim, true);
}

ValuesAndIndices cummin(const Tensor& input, std::int64_t dim) {
    return runningExtreme("cummin", input, dim, false);
}

// Each round joins every cell with the one `reach` before it, and doubles the reach.
Tensor logCumsumExp(const Tensor& input, std::int64_t dim) {
    requireFloating("logcumsumexp", input);
    const int axis = axisOf(dim, std::max(input.rank(), 1));
    Tensor totals = clone(input);
    for (std::int64_t reach = 1; input.rank() > 0 && reach < input.size(axis); reach *= 2) {
        const Tensor joined = logAddExp(earlierCells(totals, axis, reach), laterCells(totals, axis, reach));
        totals = cat({narrow(totals, axis, 0, reach), joined}, axis);
    }
    return named("LogcumsumexpBackward0", totals, {input});
}

Declarations runningExtremeDeclarations() {
    static constinit const Operation declared[] = {
        {"cummax",
         Family::Reduction,
         "input, dim",
         "The largest cell so far along an axis, and where it is.",
         {{{{2, 3}}}, [](TensorList x) { return cummax(x[0], 1).values; }}},
        {"cummin",
         Family::Reduction,
         "input, dim",
         "The smallest cell so far along an axis, and where it is.",
         {{{{2, 3}}}, [](TensorList x) { return cummin(x[0], 1).values; }}},
        {"logcumsumexp",
         Family::Reduction,
         "input, dim",
         "log(cumsum(exp(x))), without overflow.",
         {{{{2, 3}}}, [](TensorList x) { return logCumsumExp(x[0], 1); }}},
    };
    return declared;
}

} // namespace td::ops
