#include "engine/ops/reduction/Reduction.h"

#include "engine/autograd/Recording.h"
#include "engine/ops/cells/Families.h"
#include "engine/ops/mistakes/BroadcastChecks.h"
#include "engine/ops/mistakes/NotFinite.h"
#include "engine/ops/mistakes/UsageChecks.h"
#include "engine/ops/mistakes/WrapAround.h"
#include "engine/ops/pointwise/Fusion.h"

namespace td::ops {
namespace {

void declareReduction(backend::ReduceOp kernel, const Tensor& result, const Tensor& input, std::uint32_t axes) {
    using backend::ReduceOp;
    using Kind = cells::Rule::Kind;
    const auto declare = [&](const char* arithmetic, Kind kind = Kind::Plain) {
        cells::reduction(result, input, axes, arithmetic, kind);
    };
    switch (kernel) {
    case ReduceOp::Sum: return declare("{$0| + }");
    case ReduceOp::Mean: return declare("({$0| + }) / #");
    case ReduceOp::Product: return declare("{$0| × }");
    case ReduceOp::Min: return declare("min({$0|, })", Kind::Smallest);
    case ReduceOp::Max: return declare("max({$0|, })", Kind::Largest);
    case ReduceOp::ArgMin: return declare("argmin({$0|, })", Kind::Smallest);
    case ReduceOp::ArgMax: return declare("argmax({$0|, })", Kind::Largest);
    case ReduceOp::Any: return declare("{$0| or }");
    case ReduceOp::All: return declare("{$0| and }");
    }
}

} // namespace

std::uint32_t Axes::mask(int rank) const {
    const std::uint32_t every = (1u << rank) - 1;
    if (!dims_) {
        return every;
    }
    std::uint32_t named = 0;
    for (const std::int64_t dim : *dims_) {
        const int axis = axisOf(dim, rank);
        if (named >> axis & 1) {
            throw Error("RuntimeError", Text("dim {} is named more than once.", axis));
        }
        named |= 1u << axis;
    }
    return named & every;
}

Dims dimsOfMask(std::uint32_t axes) {
    Dims dims;
    for (int axis = 0; axes >> axis != 0; ++axis) {
        if (axes >> axis & 1) {
            dims.append(axis);
        }
    }
    return dims;
}

Reduction::Reduction(const char* name, Tensor input, const Axes& axes, bool keepDims)
    : name(name), input(std::move(input)), axes(axes.mask(this->input.rank())), keepDims(keepDims),
      overAll(axes.isAll()) {
    dims = dimsOfMask(this->axes);
}

std::int64_t Reduction::length() const {
    std::int64_t cells = 1;
    for (const std::int64_t dim : dims) {
        cells *= input.size(dim);
    }
    return cells;
}

Tensor Reduction::run(backend::ReduceOp kernel, DType dtype) const {
    Shape shape;
    for (int axis = 0; axis < input.rank(); ++axis) {
        const bool reduced = axes >> axis & 1;
        if (!reduced || keepDims) {
            shape.append(reduced ? 1 : input.shape()[axis]);
        }
    }
    Tensor result = allocate(shape, dtype, input.device());
    checkReading(std::span(&input, 1));
    if (!input.storage().pending() || !fuseReduce(kernel, result, input, axes)) {
        backendOf(input).run(backend::Reduce{kernel, denseOf(result), viewOf(input), axes});
    }
    declareReduction(kernel, result, input, axes);
    if (kernel <= backend::ReduceOp::Product && isInteger(dtype)) {
        checkTotalWrap(name, result, input, kernel == backend::ReduceOp::Product, length(), [&](TensorList wide) {
            return Reduction(name, wide[0], dims, keepDims).run(kernel, DType::Float64);
        });
    } else if (kernel <= backend::ReduceOp::Product) {
        checkFinite(name, result, std::span(&input, 1));
    }
    if (kernel <= backend::ReduceOp::Product) {
        checkTotalOfTable(result, input);
    }
    if (kernel == backend::ReduceOp::ArgMin || kernel == backend::ReduceOp::ArgMax) {
        autograd::followCut(result, std::span(&input, 1), Cut::Position);
    } else {
        result.cut() = input.cut();
        markRowTotals(result, input, axes);
    }
    return result;
}

void Reduction::requireCells() const {
    requireOrdered(name, input);
    if (length() == 0) {
        const bool indexError = !overAll || std::string_view(name).starts_with("arg");
        throw failureOfClass(indexError ? "IndexError" : "RuntimeError", name,
                             Text("{} needs at least one value to choose from, but $1 has none there.", name), {input});
    }
}

Tensor withReducedAxes(const Tensor& reduced, const Shape& inputShape, std::uint32_t axes) {
    if (reduced.rank() == 0 || reduced.rank() == inputShape.rank()) {
        return reduced;
    }
    Shape shape = inputShape;
    for (const std::int64_t dim : dimsOfMask(axes)) {
        shape[static_cast<int>(dim)] = 1;
    }
    return view(reduced, shape);
}

Tensor ReductionOperation::operator()(const Tensor& input, const Axes& axes, bool keepDims,
                                      std::optional<DType> dtype) const {
    Reduction call(name, dtype ? cast(input, *dtype) : input, axes, keepDims);
    call.dtypeGiven = dtype.has_value();
    return compute(call);
}

Tensor sumToShape(const Tensor& input, const Shape& shape) {
    if (input.shape() == shape) {
        return input;
    }
    if (!broadcastsTo(shape, input.shape())) {
        throw failure("sum_to_size",
                      Text("$1 ({}) cannot be summed to ({}).", describe(input.shape()), describe(shape)), {input});
    }
    const int lead = input.rank() - shape.rank();
    Dims dims;
    for (int axis = 0; axis < input.rank(); ++axis) {
        if (axis < lead || shape[axis - lead] != input.shape()[axis]) {
            dims.append(axis);
        }
    }
    const Tensor total = sum(input, dims);
    return total.shape() == shape ? total : view(total, shape);
}

} // namespace td::ops
