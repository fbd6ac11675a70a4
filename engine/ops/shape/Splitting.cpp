#include "engine/base/Memory.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/shape/Regions.h"

#include <algorithm>

namespace td::ops {
namespace {

// `pieceAt` makes each one.
template <class PieceAt>
std::vector<Tensor> collectPieces(const char* name, std::int64_t count, PieceAt pieceAt) {
    memory::require(static_cast<std::size_t>(count), 2 * sizeof(TensorBody));
    std::vector<Tensor> pieces;
    for (std::int64_t piece = 0; piece < count; ++piece) {
        throwIfStopped();
        pieces.push_back(named(name, pieceAt(piece)));
    }
    return pieces;
}

// A range along an axis, or without a length one position of an axis that is dropped.
struct PiecePlace {
    int axis;
    std::int64_t start;
    std::optional<std::int64_t> length;

    Layout operator()(Layout layout) const {
        layout.offset += start * layout.strides[axis];
        if (length) {
            layout.shape[axis] = *length;
        } else {
            layout.shape.erase(axis);
            layout.strides.erase(axis);
        }
        return layout;
    }
};

// Pieces that do not overlap are the results of one operation, whose gradient is put together once.
template <class PlaceOf>
std::vector<Tensor> piecesOf(const char* name, const Tensor& input, std::int64_t count, PlaceOf placeOf) {
    const Ref<autograd::JointRule> rule = isInexact(input.dtype()) && isRecorded({input}) ? makePiecesRule() : nullptr;
    return collectPieces(name, count, [&](std::int64_t index) {
        const PiecePlace place = placeOf(index);
        if (!rule) {
            return makePartView(name, input, place);
        }
        Tensor piece = input.alias(place(input.layout()));
        using Rule = PartRule<PiecePlace>;
        autograd::attachResult(makeRef<autograd::NodeWithRule<Rule>>(Rule{place}), name, piece, {input}, *rule,
                               static_cast<std::size_t>(index));
        autograd::markAsView(piece, input, relinkToBase);
        return piece;
    });
}

std::int64_t lengthToSplit(const char* operation, const Tensor& input, std::int64_t dim) {
    requireRankAtLeast(operation, input, 1);
    return input.size(dim);
}

void requirePieceCount(const char* operation, const Tensor& input, std::int64_t count) {
    if (count <= 0) {
        throw failure(operation, Text("the number of pieces must be at least 1, but it is {}.", count), {input});
    }
}

} // namespace

std::vector<Tensor> split(const Tensor& input, std::int64_t size, std::int64_t dim) {
    const std::int64_t length = lengthToSplit("split", input, dim);
    if (size < 0 || (size == 0 && length > 0)) {
        throw failure("split", Text("the size of a piece must be at least 1, but it is {}.", size), {input});
    }
    return piecesOf("SplitBackward0", input, length == 0 ? 1 : (length - 1) / size + 1, [&](std::int64_t piece) {
        return PiecePlace{axisOf(dim, input.rank()), piece * size, std::min(size, length - piece * size)};
    });
}

std::vector<Tensor> splitWithSizes(const Tensor& input, std::span<const std::int64_t> sizes, std::int64_t dim) {
    const std::int64_t length = lengthToSplit("split", input, dim);
    std::int64_t total = 0;
    for (const std::int64_t size : sizes) {
        if (size < 0) {
            throw failure("split", Text("the size of a piece cannot be negative, but it is {}.", size), {input});
        }
        total = addSizes(total, size);
    }
    if (total != length) {
        throw failure("split", Text("the sizes add up to {}, but $1 has {} along dim {}.", total, length, dim),
                      {input});
    }
    std::int64_t start = 0;
    return piecesOf("SplitWithSizesBackward0", input, std::ssize(sizes), [&](std::int64_t piece) {
        const std::int64_t size = sizes[static_cast<std::size_t>(piece)];
        return PiecePlace{axisOf(dim, input.rank()), std::exchange(start, start + size), size};
    });
}

std::vector<Tensor> chunk(const Tensor& input, std::int64_t count, std::int64_t dim) {
    const std::int64_t length = lengthToSplit("chunk", input, dim);
    requirePieceCount("chunk", input, count);
    return length == 0 ? splitEvenly(input, count, dim) : split(input, (length - 1) / count + 1, dim);
}

std::vector<Tensor> splitEvenly(const Tensor& input, std::int64_t count, std::int64_t dim) {
    const std::int64_t length = lengthToSplit("tensor_split", input, dim);
    requirePieceCount("tensor_split", input, count);
    const std::int64_t size = length / count;
    const std::int64_t longer = length % count;
    return collectPieces("SliceBackward0", count, [&](std::int64_t piece) {
        return narrow(input, dim, piece * size + std::min(piece, longer), size + (piece < longer ? 1 : 0));
    });
}

std::vector<Tensor> splitAt(const Tensor& input, std::span<const std::int64_t> cuts, std::int64_t dim) {
    const std::int64_t length = lengthToSplit("tensor_split", input, dim);
    return collectPieces("SliceBackward0", std::ssize(cuts) + 1, [&](std::int64_t piece) {
        const auto next = static_cast<std::size_t>(piece);
        return slice(input, dim, {next > 0 ? cuts[next - 1] : 0, next < cuts.size() ? cuts[next] : length});
    });
}

std::vector<Tensor> unbind(const Tensor& input, std::int64_t dim) {
    return piecesOf("UnbindBackward0", input, input.size(dim),
                    [&](std::int64_t piece) { return PiecePlace{axisOf(dim, input.rank()), piece, {}}; });
}

Declarations splittingDeclarations() {
    static constinit const Operation declared[] = {
        {"split",
         Family::Rearrangement,
         "input, split_size_or_sections, dim=0",
         "Cuts an axis into pieces of a size.",
         {{{{5, 2}}}, [](TensorList x) { return split(x[0], 2).back(); }}},
        {"chunk",
         Family::Rearrangement,
         "input, chunks, dim=0",
         "Cuts an axis into at most so many pieces.",
         {{{{5, 2}}}, [](TensorList x) { return chunk(x[0], 2).back(); }}},
        {"tensor_split",
         Family::Rearrangement,
         "input, indices_or_sections, dim=0",
         "Cuts an axis into exactly so many pieces, or at the given positions.",
         {{{{5, 2}}}, [](TensorList x) { return splitEvenly(x[0], 3).back(); }}},
        {"unbind",
         Family::Rearrangement,
         "input, dim=0",
         "Takes a tensor apart along an axis, which is dropped.",
         {{{{2, 3}}}, [](TensorList x) { return stack(unbind(x[0], 1)); }}},
    };
    return declared;
}

} // namespace td::ops
