#include "engine/ops/cells/Families.h"
#include "engine/ops/core/Defining.h"

namespace td::ops {
namespace {

void requireRepeatCount(const char* operation, const Tensor& input, std::int64_t count) {
    if (count < 0) {
        throw failure(operation, Text("the number of repeats cannot be negative, but it is {}.", count), {input});
    }
}

// Copies the whole axis `count` times, or with `eachSlice` every slice of it.
Tensor repeatedAlong(const Tensor& input, int axis, std::int64_t count, bool eachSlice) {
    const int repeats = eachSlice ? axis + 1 : axis;
    Shape spread = input.shape();
    spread.insert(repeats, count);
    Shape merged = input.shape();
    merged[axis] = multiplySizes(merged[axis], count);
    const Tensor copy = copyOf(unrecorded([&] { return expand(unsqueeze(input, repeats), spread); }));
    return record("RepeatBackward0", copy.alias({merged, rowMajorStrides(merged)}), {input}, {},
                  [spread, repeats](const Step& step) { return sum(reshape(step.grad, spread), repeats); });
}

} // namespace

Tensor repeat(const Tensor& input, const Shape& counts) {
    if (counts.rank() < input.rank()) {
        throw failure("repeat", Text("$1 has {} axes, but there are repeats for only {}.", input.rank(), counts.rank()),
                      {input});
    }
    Shape shape = Shape::filled(counts.rank() - input.rank(), 1);
    shape.append(input.shape());
    Tensor result = view(input, shape);
    for (int axis = counts.rank() - 1; axis >= 0; --axis) {
        requireRepeatCount("repeat", input, counts[axis]);
        if (counts[axis] != 1) {
            result = repeatedAlong(result, axis, counts[axis], false);
        }
    }
    return result.sharesStorageWith(input) ? named("RepeatBackward0", contiguous(clone(result)), {input}) : result;
}

Tensor tile(const Tensor& input, const Shape& counts) {
    Shape all = Shape::filled(input.rank() - counts.rank(), 1);
    all.append(counts);
    return repeat(input, all);
}

Tensor repeatInterleave(const Tensor& input, std::int64_t count, std::int64_t dim) {
    requireRepeatCount("repeat_interleave", input, count);
    input.size(dim);
    return named("ViewBackward0", repeatedAlong(input, axisOf(dim, input.rank()), count, true));
}

Tensor repeatInterleave(const Tensor& input, const Tensor& counts, std::int64_t dim) {
    const std::int64_t length = input.size(dim);
    if (!isInteger(counts.dtype()) || counts.rank() > 1 || (counts.count() != 1 && counts.count() != length)) {
        throw failure("repeat_interleave",
                      Text("$2 must hold one integer, or one for each of the {} slices of $1.", length),
                      {input, counts});
    }
    if (counts.count() == 1) {
        return repeatInterleave(input, counts.item().toInteger(), dim);
    }
    const std::vector<std::int64_t> repeats = toIntegers(counts);
    std::int64_t total = 0;
    for (const std::int64_t count : repeats) {
        requireRepeatCount("repeat_interleave", input, count);
        total = addSizes(total, count);
    }
    const Tensor positions = allocate({total}, DType::Int64);
    std::int64_t* next = int64DataOf(positions);
    for (std::size_t position = 0; position < repeats.size(); ++position) {
        next = std::fill_n(next, repeats[position], position);
    }
    cells::wholeTensor(positions, counts, "$0", cells::Part::Deciding);
    return indexSelect(input, dim, positions);
}

Tensor flip(const Tensor& input, const Dims& dims) {
    const std::uint32_t axes = Axes(dims).mask(input.rank());
    Layout backwards = input.layout();
    for (int axis = 0; axis < input.rank() && input.count() > 0; ++axis) {
        if (axes >> axis & 1) {
            backwards.offset += (backwards.shape[axis] - 1) * backwards.strides[axis];
            backwards.strides[axis] *= -1;
        }
    }
    return record("FlipBackward0", copyOf(input.alias(backwards)), {input}, {},
                  [dims](const Step& step) { return flip(step.grad, dims); });
}

Tensor roll(const Tensor& input, const Shape& shifts, const Dims& dims) {
    if (dims.empty() && shifts.rank() == 1) {
        return named("RollBackward0", view(roll(flatten(input), shifts, {0}), input.shape()), {input});
    }
    if (shifts.empty() || shifts.rank() != dims.rank()) {
        throw failure(
            "roll", Text("each dim needs one shift, but there are {} shifts for {} dims.", shifts.rank(), dims.rank()),
            {input});
    }
    Tensor result = input;
    for (int index = 0; index < dims.rank(); ++index) {
        const std::int64_t dim = dims[index];
        const std::int64_t size = input.size(dim);
        const std::int64_t cut = size == 0 ? 0 : (size - shifts[index] % size) % size;
        result = cat({narrow(result, dim, cut, size - cut), narrow(result, dim, 0, cut)}, dim);
    }
    return named("RollBackward0", result, {input});
}

Declarations repeatingDeclarations() {
    static constinit const Operation declared[] = {
        {"repeat",
         Family::Rearrangement,
         "input, repeats",
         "Copies the whole tensor so many times along each axis.",
         {{{{2, 3}}}, [](TensorList x) { return repeat(x[0], {2, 1, 2}); }}},
        {"tile",
         Family::Rearrangement,
         "input, dims",
         "Lays copies of the tensor beside each other.",
         {{{{2, 3}}}, [](TensorList x) { return tile(x[0], {2}); }}},
        {"repeat_interleave",
         Family::Rearrangement,
         "input, repeats, dim=None",
         "Repeats each slice in its place.",
         {{{{2, 3}}}, [](TensorList x) { return repeatInterleave(x[0], 2, 1); }}},
        {"flip",
         Family::Rearrangement,
         "input, dims",
         "Reverses the order along some axes.",
         {{{{2, 3}}}, [](TensorList x) { return flip(x[0], {1}); }}},
        {"roll",
         Family::Rearrangement,
         "input, shifts, dims=None",
         "Shifts along an axis, wrapping round at its end.",
         {{{{2, 3}}}, [](TensorList x) { return roll(x[0], {1}, {1}); }}},
    };
    return declared;
}

} // namespace td::ops
