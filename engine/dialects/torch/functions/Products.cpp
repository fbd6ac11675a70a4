#include "engine/dialects/common/Arguments.h"
#include "engine/dialects/torch/functions/Families.h"
#include "engine/ops/Ops.h"
#include "engine/ops/pointwise/Operators.h"

#include <algorithm>

namespace td::torch {
namespace {

Tensor contracted(const Tensor& left, Call& c) {
    const Tensor& right = tensorArgument(c, 1);
    if (script::sequenceItems(c["dims"])) {
        const Values& pair = *script::sequenceItems(c["dims"]);
        if (pair.size() != 2) {
            throw Error("RuntimeError", "dims must be a number, or two lists of dims.");
        }
        return ops::tensordot(left, right, dialects::readShape(pair[0]), dialects::readShape(pair[1]));
    }
    const std::int64_t count = c.integer("dims");
    if (count < 0 || count > std::min(left.rank(), right.rank())) {
        throw Error("RuntimeError", Text("$1 and $2 do not both have {} axes to sum over.", count))
            .withOperands(operandsOf({left, right}));
    }
    Dims last;
    Dims first;
    for (std::int64_t dim = 0; dim < count; ++dim) {
        last.append(dim - count);
        first.append(dim);
    }
    return ops::tensordot(left, right, last, first);
}

Tensor innerProduct(const Tensor& left, Call& c) {
    const Tensor& right = tensorArgument(c, 1);
    return left.rank() == 0 || right.rank() == 0 ? left * right : ops::tensordot(left, right, {-1}, {-1});
}

// Without a dim, the first axis of size 3.
Tensor crossProduct(const Tensor& left, Call& c) {
    const auto firstOfThree = std::find(left.shape().begin(), left.shape().end(), 3);
    const std::int64_t usual = firstOfThree == left.shape().end() ? -1 : firstOfThree - left.shape().begin();
    return ops::cross(left, tensorArgument(c, 1), c.optionalInteger(2).value_or(usual));
}

Tensor productPlusInput(const Tensor& input, Call& c) {
    if (!c.given("beta") && !c.given("alpha")) {
        return ops::addmm(input, tensorArgument(c, 1), tensorArgument(c, 2));
    }
    return ops::addmm(input * numberArgument(c, "beta"), tensorArgument(c, 1) * numberArgument(c, "alpha"),
                      tensorArgument(c, 2));
}

Tensor covariance(const Tensor& input, double correction) {
    if (input.rank() > 2) {
        throw Error("RuntimeError", "covariance needs a matrix with a row for each variable, and $1 has more axes.")
            .withOperands(operandsOf({input}));
    }
    const Tensor rows = (input.rank() == 2 ? input : ops::reshape(input, {1, input.count()})) * 1.0;
    const Tensor centred = rows - ops::mean(rows, 1, true);
    const double count = std::max(static_cast<double>(rows.size(1)) - correction, 0.0);
    return ops::squeeze(ops::mm(centred, ops::transpose(centred, 0, 1)) / count);
}

Tensor correlation(const Tensor& input, Call&) {
    const Tensor matrix = covariance(input, 1);
    if (matrix.rank() == 0) {
        return matrix / matrix;
    }
    const Tensor deviations = ops::sqrt(ops::diagonal(matrix));
    return ops::clamp(matrix / ops::unsqueeze(deviations, 1) / deviations, -1, 1);
}

void declareMatrixProducts(const Binder& binder) {
    const Traits numeric{.lacks = bools};
    binder.add("matmul", "input, other", [](const Tensor& x, Call& c) { return ops::matmul(x, tensorArgument(c, 1)); });
    binder.add("mm", "input, mat2", [](const Tensor& x, Call& c) { return ops::mm(x, tensorArgument(c, 1)); }, numeric);
    binder.add(
        "bmm", "input, mat2", [](const Tensor& x, Call& c) { return ops::bmm(x, tensorArgument(c, 1)); }, numeric);
    binder.add("mv", "input, vec", [](const Tensor& x, Call& c) { return ops::mv(x, tensorArgument(c, 1)); }, numeric);
    binder.add(
        "dot", "input, tensor|other", [](const Tensor& x, Call& c) { return ops::dot(x, tensorArgument(c, 1)); },
        numeric);
    binder.withInPlace().add("addmm", "input, mat1, mat2, *, beta=1, alpha=1", productPlusInput, numeric);
    binder.add("inner", "input, other", innerProduct, {.help = "Sums products along the last axis of each."});
    binder.add("outer ger", "input, vec2",
               [](const Tensor& x, Call& c) { return ops::outer(x, tensorArgument(c, 1)); });
    binder.add("kron", "input, other", [](const Tensor& x, Call& c) { return ops::kron(x, tensorArgument(c, 1)); });
    binder.add("cross", "input, other, dim=None", crossProduct, numeric);
    binder.add("matrix_power", "input, n", [](const Tensor& x, Call& c) { return ops::matrixPower(x, c.integer(1)); });
    binder.functionsOnly().add("tensordot", "a, b, dims=2", contracted);
}

} // namespace

void declareProducts(const Binder& binder) {
    declareMatrixProducts(binder);
    const Binder plain = binder.withoutOut();
    plain.add("trace", "input", [](const Tensor& x, Call&) { return ops::trace(x); }, {.lacks = bools});
    plain.add("dist", "input, other, p=2",
              [](const Tensor& x, Call& c) { return ops::norm(x - tensorArgument(c, 1), c.real(2)); },
              {.gradFn = "DistBackward0", .help = "The p-norm of the difference between two tensors."});
    plain.add("cov", "input, *, correction=1, !fweights=None, !aweights=None",
              [](const Tensor& x, Call& c) { return covariance(x, c.real(1)); },
              {.refuses = bools | complexes, .help = "The covariance of each pair of rows."});
    plain.add("corrcoef", "input", correlation,
              {.refuses = bools | complexes, .help = "The correlation of each pair of rows."});
    const Binder functions = plain.functionsOnly();
    functions.add("einsum", "equation, *operands",
                  [](Call& c) { return wrap(ops::einsum(c.text(0), restTensors(c))); });
    // Every compute_mode gives the same distances up to rounding.
    functions.add("cdist", "x1, x2, p=2.0, compute_mode='use_mm_for_euclid_dist_if_necessary'",
                  [](const Tensor& x, Call& c) {
                      c.choice(3, {"use_mm_for_euclid_dist_if_necessary", "use_mm_for_euclid_dist",
                                   "donot_use_mm_for_euclid_dist"});
                      return ops::cdist(x, tensorArgument(c, 1), c.real(2));
                  },
                  {.refuses = wholeNumbers | complexes});
}

} // namespace td::torch
