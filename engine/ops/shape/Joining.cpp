#include "engine/ops/core/Defining.h"
#include "engine/ops/mistakes/UsageChecks.h"

#include <algorithm>

namespace td::ops {
namespace {

void requireSomethingToJoin(const char* operation, TensorList inputs) {
    if (inputs.empty()) {
        throw failure(operation, Text("{} needs at least one tensor, but the list is empty.", operation));
    }
}

bool isSkippedByCat(const Tensor& input) {
    return input.rank() == 1 && input.count() == 0;
}

void requireJoinable(const Tensor& first, const Tensor& other, int axis) {
    const auto mismatch = [&](Text hint) {
        return failure("cat",
                       Text("cannot join $1 ({}) and $2 ({}) along dim {}.", describe(first.shape()),
                            describe(other.shape()), axis),
                       {first, other})
            .withHint(std::move(hint));
    };
    if (other.rank() != first.rank()) {
        throw mismatch("They must have the same number of axes.");
    }
    for (int each = 0; each < first.rank(); ++each) {
        if (each != axis && other.shape()[each] != first.shape()[each]) {
            throw mismatch(Text("All other sizes must be equal, but along dim {}, {} meets {}.", each,
                                first.shape()[each], other.shape()[each]));
        }
    }
}

Tensor allocateJoined(const char* operation, TensorList inputs, const Shape& shape) {
    DType dtype = inputs[0].dtype();
    for (const Tensor& input : inputs) {
        dtype = promoteTypes(dtype, input.dtype());
    }
    checkReading(inputs);
    return allocate(shape, dtype, commonDevice(operation, inputs));
}

// Joins the inputs after giving each at least `rank` axes: a vector's own axis becomes `vectorAxis`.
Tensor catWithRank(TensorList inputs, int rank, int vectorAxis, std::int64_t dim) {
    std::vector<Tensor> raised;
    for (Tensor input : inputs) {
        for (int added = 0; input.rank() <= 1 && added < vectorAxis; ++added) {
            input = unsqueeze(input, 0);
        }
        while (input.rank() < rank) {
            input = unsqueeze(input, -1);
        }
        raised.push_back(input);
    }
    return cat(raised, dim);
}

} // namespace

Tensor cat(TensorList inputs, std::int64_t dim) {
    requireSomethingToJoin("cat", inputs);
    if (const auto scalar = std::ranges::find(inputs, 0, &Tensor::rank); scalar != inputs.end()) {
        throw failure("cat", "$1 is a scalar, so it has no axis to be joined along.", {*scalar})
            .withHint("To make a vector of scalars, use stack.");
    }
    const auto counted = std::ranges::find_if_not(inputs, isSkippedByCat);
    const Tensor& first = counted == inputs.end() ? inputs[0] : *counted;
    const int axis = counted == inputs.end() ? 0 : axisOf(dim, first.rank());
    std::vector<std::int64_t> starts{0};
    for (const Tensor& input : inputs) {
        if (!isSkippedByCat(input)) {
            requireJoinable(first, input, axis);
        }
        starts.push_back(addSizes(starts.back(), isSkippedByCat(input) ? 0 : input.shape()[axis]));
    }
    Shape shape = first.shape();
    shape[axis] = starts.back();
    const Tensor result = allocateJoined("cat", inputs, shape);
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        if (const Tensor& input = inputs[index]; input.count() > 0) {
            copyValues(result.alias({input.shape(), result.strides(), starts[index] * result.strides()[axis]}), input);
        }
    }
    return record("CatBackward0", result, inputs, {}, [axis, starts = std::move(starts)](const Step& step) {
        const std::int64_t start = starts[step.which];
        const Tensor part = narrow(step.grad, axis, start, starts[step.which + 1] - start);
        return part.count() == 0 ? reshape(part, step.inputShape(step.which)) : part;
    });
}

Tensor stack(TensorList inputs, std::int64_t dim) {
    requireSomethingToJoin("stack", inputs);
    const int axis = axisOf(dim, inputs[0].rank() + 1);
    for (const Tensor& input : inputs) {
        if (input.shape() != inputs[0].shape()) {
            throw failure("stack",
                          Text("cannot stack $1 ({}) and $2 ({}): all must have one shape.",
                               describe(inputs[0].shape()), describe(input.shape())),
                          {inputs[0], input})
                .withHint("To put tensors of different lengths end to end, concatenate them.");
        }
    }
    Shape shape = inputs[0].shape();
    shape.insert(axis, std::ssize(inputs));
    const Tensor result = allocateJoined("stack", inputs, shape);
    Layout place{inputs[0].shape(), result.strides()};
    place.strides.erase(axis);
    for (const Tensor& input : inputs) {
        copyValues(result.alias(place), input);
        place.offset += result.strides()[axis];
    }
    return record("StackBackward0", result, inputs, {},
                  [axis](const Step& step) { return select(step.grad, axis, step.which); });
}

Tensor hstack(TensorList inputs) {
    return catWithRank(inputs, 1, 0, !inputs.empty() && inputs[0].rank() > 1 ? 1 : 0);
}

Tensor vstack(TensorList inputs) {
    return catWithRank(inputs, 2, 1, 0);
}

Tensor dstack(TensorList inputs) {
    return catWithRank(inputs, 3, 1, 2);
}

Tensor columnStack(TensorList inputs) {
    return catWithRank(inputs, 2, 0, 1);
}

Declarations joiningDeclarations() {
    static constinit const Operation declared[] = {
        {"cat",
         Family::Rearrangement,
         "tensors, dim=0",
         "Joins tensors along an axis that they already have.",
         {{{{2, 3}}, {{2, 1}}}, [](TensorList x) { return cat(x, 1); }}},
        {"stack",
         Family::Rearrangement,
         "tensors, dim=0",
         "Joins tensors of one shape along a new axis.",
         {{{{2, 3}}, {{2, 3}}}, [](TensorList x) { return stack(x, 1); }}},
        {"hstack", Family::Rearrangement, "tensors", "Joins tensors side by side.", {{{{2}}, {{3}}}, hstack}},
        {"vstack", Family::Rearrangement, "tensors", "Joins tensors as rows.", {{{{3}}, {{2, 3}}}, vstack}},
        {"dstack", Family::Rearrangement, "tensors", "Joins tensors along a third axis.", {{{{3}}, {{3}}}, dstack}},
        {"column_stack",
         Family::Rearrangement,
         "tensors",
         "Joins vectors as columns.",
         {{{{3}}, {{3, 2}}}, columnStack}},
    };
    return declared;
}

} // namespace td::ops
