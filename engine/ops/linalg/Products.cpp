#include "engine/ops/cells/Families.h"
#include "engine/ops/core/Defining.h"

#include <cmath>

namespace td::ops {
namespace {

// `input` as a matrix whose columns, or with `asRows` whose rows, run over `dims`. Adds its other sizes to `kept`.
Tensor asMatrixOver(const Tensor& input, const Dims& dims, bool asRows, Shape& kept) {
    const std::uint32_t contracted = Axes(dims).mask(input.rank());
    Dims order;
    Shape free;
    for (int axis = 0; axis < input.rank(); ++axis) {
        if (!(contracted >> axis & 1)) {
            order.append(axis);
            free.append(input.shape()[axis]);
        }
    }
    order.append(dims);
    kept.append(free);
    const Tensor ordered = permute(input, order);
    const Tensor matrix = reshape(ordered, {free.count(), ordered.shape().slice(free.rank(), input.rank()).count()});
    return asRows ? reverseDims(matrix) : matrix;
}

// With a size-1 axis after, or before, each of `rank` axes.
Tensor interleavedWithUnitAxes(const Tensor& input, int rank, bool unitFirst) {
    Shape shape = Shape::filled(2 * rank, 1);
    for (int axis = 0; axis < input.rank(); ++axis) {
        shape[2 * (rank - input.rank() + axis) + (unitFirst ? 1 : 0)] = input.shape()[axis];
    }
    return view(input, shape);
}

std::string distanceArithmetic(double p) {
    return p == 2          ? "sqrt({($0 - $1)²| + })"
           : p == 1        ? "{abs($0 - $1)| + }"
           : p == 0        ? "{($0 != $1)| + }"
           : std::isinf(p) ? "max({abs($0 - $1)|, })"
                           : fmt::format("({{abs($0 - $1) ** {0}| + }}) ** (1 / {0})", p);
}

// It holds every difference in memory at once, which suits the small sets of points that are trained on.
Tensor distanceGradient(const Step& step, double p) {
    const Tensor differences = unsqueeze(step.input(0), -2) - unsqueeze(step.input(1), -3);
    const Tensor distances = unsqueeze(step.result(), -1);
    const Tensor ratio = abs(differences) / where(equal(distances, 0), 1, distances);
    const Tensor size = p == 0          ? zerosLike(ratio)
                        : std::isinf(p) ? cast(equal(ratio, 1), ratio.dtype())
                                        : power(where(equal(ratio, 0), 1, ratio), p - 1);
    const Tensor terms = unsqueeze(step.grad, -1) * sign(differences) * size;
    return step.which == 0 ? sum(terms, -2) : -sum(terms, -3);
}

} // namespace

Tensor matrixPower(const Tensor& matrix, std::int64_t exponent) {
    requireSquare("matrix_power", matrix);
    Tensor result =
        contiguous(expand(eye(matrix.size(-1), matrix.size(-1), matrix.dtype(), matrix.device()), matrix.shape()));
    Tensor squared = exponent < 0 ? inverse(matrix) : matrix;
    for (std::int64_t rest = exponent; rest != 0; rest /= 2) {
        if (rest % 2 != 0) {
            result = matmul(result, squared);
        }
        squared = rest / 2 == 0 ? squared : matmul(squared, squared);
    }
    return result;
}

Tensor outer(const Tensor& left, const Tensor& right) {
    requireRank("outer", left, 1);
    requireRank("outer", right, 1);
    return unsqueeze(left, 1) * right;
}

Tensor kron(const Tensor& left, const Tensor& right) {
    const int rank = std::max(left.rank(), right.rank());
    const Tensor blocks = interleavedWithUnitAxes(left, rank, false) * interleavedWithUnitAxes(right, rank, true);
    Shape shape;
    for (int axis = 0; axis < rank; ++axis) {
        shape.append(blocks.size(2 * axis) * blocks.size(2 * axis + 1));
    }
    return named("UnsafeViewBackward0", reshape(blocks, shape));
}

Tensor cross(const Tensor& left, const Tensor& right, std::int64_t dim) {
    requireAlike("cross", {left, right});
    if (left.size(dim) != 3 || right.size(dim) != 3) {
        throw failure("cross", Text("a cross product needs 3 values along dim {} of both $1 and $2.", dim),
                      {left, right});
    }
    const auto rolled = [dim](const Tensor& input, std::int64_t shift) { return roll(input, {shift}, {dim}); };
    return named("LinalgCrossBackward0", rolled(left, -1) * rolled(right, 1) - rolled(left, 1) * rolled(right, -1),
                 {left, right});
}

Tensor trace(const Tensor& matrix) {
    requireRank("trace", matrix, 2);
    return named("TraceBackward0", sum(diagonal(matrix)), {matrix});
}

Tensor tensordot(const Tensor& left, const Tensor& right, const Dims& leftDims, const Dims& rightDims) {
    bool fits = leftDims.rank() == rightDims.rank();
    for (int pair = 0; fits && pair < leftDims.rank(); ++pair) {
        fits = left.size(leftDims[pair]) == right.size(rightDims[pair]);
    }
    if (!fits) {
        throw failure("tensordot", "the axes of $1 and $2 to be summed over must pair up with equal sizes.",
                      {left, right});
    }
    Shape shape;
    const Tensor rows = asMatrixOver(left, leftDims, false, shape);
    const Tensor columns = asMatrixOver(right, rightDims, true, shape);
    return view(matmul(rows, columns), shape);
}

Tensor cdist(const Tensor& left, const Tensor& right, double p) {
    requireRankAtLeast("cdist", left, 2);
    requireRankAtLeast("cdist", right, 2);
    requireFloating("cdist", left);
    requireAlike("cdist", {left, right});
    if (left.size(-1) != right.size(-1)) {
        throw failure("cdist",
                      Text("the rows of $1 have {} values and those of $2 have {}.", left.size(-1), right.size(-1)),
                      {left, right});
    }
    if (!(p >= 0)) {
        throw failure("cdist", Text("the order p of a distance cannot be negative, but it is {}.", p));
    }
    Shape shape = broadcastShapes(left.shape().slice(0, left.rank() - 2), right.shape().slice(0, right.rank() - 2));
    shape.append({left.size(-2), right.size(-2)});
    const Tensor result = allocate(shape, left.dtype(), left.device());
    backendOf(left).run(backend::Distance{viewOf(result), viewOf(left), viewOf(right), p});
    if (cells::areRecorded()) {
        cells::contraction(result, left, transpose(right.alias(), -2, -1), {}, distanceArithmetic(p));
    }
    constexpr unsigned everything = firstInput | secondInput | theResult;
    return record("CdistBackward0", result, {left, right}, {everything, everything},
                  [p](const Step& step) { return distanceGradient(step, p); });
}

Declarations productDeclarations() {
    static constinit const Operation declared[] = {
        {"matrix_power",
         Family::Contraction,
         "input, n",
         "Multiplies a square matrix by itself.",
         {{{{2, 2}}}, [](TensorList x) { return matrixPower(x[0], 3); }}},
        {"outer",
         Family::Contraction,
         "input, vec2",
         "Multiplies each cell of one vector by each cell of another.",
         {{{{2}}, {{3}}}, [](TensorList x) { return outer(x[0], x[1]); }}},
        {"kron",
         Family::Contraction,
         "input, other",
         "Replaces each cell by that cell times the whole other tensor.",
         {{{{2, 2}}, {{3}}}, [](TensorList x) { return kron(x[0], x[1]); }}},
        {"cross",
         Family::Contraction,
         "input, other, dim=-1",
         "The vector at right angles to two vectors in space.",
         {{{{3}}, {{3}}}, [](TensorList x) { return cross(x[0], x[1]); }}},
        {"trace",
         Family::Reduction,
         "input",
         "Adds up the diagonal of a matrix.",
         {{{{3, 3}}}, [](TensorList x) { return trace(x[0]); }}},
        {"tensordot",
         Family::Contraction,
         "a, b, dims=2",
         "Multiplies and adds up over chosen pairs of axes.",
         {{{{2, 3, 2}}, {{2, 3}}}, [](TensorList x) { return tensordot(x[0], x[1], {1}, {1}); }}},
        {"cdist",
         Family::Contraction,
         "x1, x2, p=2",
         "The distance from each row of one matrix to each row of another.",
         {{{{2, 3}}, {{4, 3}}},
          [](TensorList x) { return stack({cdist(x[0], x[1]), cdist(x[0], x[1], 1), cdist(x[0], x[1], INFINITY)}); }}},
    };
    return declared;
}

} // namespace td::ops
