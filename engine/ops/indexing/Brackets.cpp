#include "engine/ops/cells/Families.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/indexing/Selection.h"
#include "engine/ops/mistakes/Hints.h"

#include <algorithm>

// What square brackets do.
namespace td::ops {
namespace {

Error badIndex(Text message, TensorList operands) {
    return failureOfClass("IndexError", "index", std::move(message), operands);
}

bool isMask(const Tensor& tensor, IndexRules rules) {
    return tensor.dtype() == DType::Bool || (rules == IndexRules::Torch && tensor.dtype() == DType::UInt8);
}

// Applies the plain indices as views, and collects the tensors as positions along the axes that remain.
class Brackets {
public:
    // Unless `isRecorded`, views that the learner did not write may be taken, since no graph will show them.
    Brackets(const Tensor& input, std::span<const Index> indices, IndexRules rules, bool isRecorded)
        : viewed(input), input_(input), rules_(rules), isRecorded_(isRecorded),
          axesLeftOver_(input.rank() - axesNamedBy(indices)) {
        if (axesLeftOver_ < 0) {
            throw badIndex(Text("too many indices: {} for the {} axes of $1.", axesNamedBy(indices), input.rank()),
                           {input})
                .withHint(input.rank() == 0 ? Text("A scalar has no axes to index. Its item() is the number.")
                                            : Text());
        }
        integersArePositions_ = rules == IndexRules::NumPy && std::ranges::any_of(indices, [](const Index& item) {
                                    return std::holds_alternative<Tensor>(item);
                                });
        for (const Index& item : indices) {
            std::visit([this](const auto& value) { apply(value); }, item);
        }
    }

    bool hasPositions() const { return !positions_.empty(); }

    // The positions' axes stay in place if they were neighbours, and otherwise come first.
    Selection selection() const {
        const bool neighbours = axes_.back() - axes_[0] + 1 == axes_.rank();
        Selection chosen =
            Selection::byPositions(viewed, axes_, positions_, neighbours ? static_cast<int>(axes_[0]) : 0);
        chosen.negativeWraps = true;
        return chosen;
    }

    Tensor viewed;

private:
    int axesNamedBy(std::span<const Index> indices) const {
        int count = 0;
        for (const Index& item : indices) {
            if (const auto* tensor = std::get_if<Tensor>(&item)) {
                count += isMask(*tensor, rules_) ? tensor->rank() : 1;
            } else if (std::holds_alternative<std::int64_t>(item) || std::holds_alternative<Slice>(item)) {
                ++count;
            }
        }
        return count;
    }

    void apply(std::int64_t position) {
        const std::int64_t size = viewed.shape()[axis_];
        if (position < -size || position >= size) {
            select(input_, inputAxis_, position); // throws, naming the axis as the user counts it
        }
        if (integersArePositions_) {
            addPositions(full({}, position, DType::Int64));
        } else {
            viewed = select(viewed, axis_, position);
            ++inputAxis_;
        }
    }

    void apply(const Slice& range) {
        if (range.start || range.stop || range.step != 1) {
            viewed = slice(viewed, axis_, range);
        }
        skip(1);
    }

    void apply(NewAxis) { viewed = unsqueeze(viewed, axis_++); }

    void apply(Ellipsis) {
        if (std::exchange(sawEllipsis_, true) && rules_ == IndexRules::NumPy) {
            throw badIndex("an index can have only one ellipsis (...).", {input_});
        }
        skip(std::exchange(axesLeftOver_, 0));
    }

    void apply(const Tensor& tensor) {
        if (isMask(tensor, rules_)) {
            applyMask(tensor);
        } else if (!isInteger(tensor.dtype())) {
            throw badIndex(Text("an index must hold integers or bools, but $1 is {}.", nameOf(tensor.dtype())),
                           {tensor})
                .withHint(wholeNumbersHint(tensor));
        } else if (tensor.rank() == 0 && rules_ == IndexRules::Torch) {
            apply(tensor.item().toInteger());
        } else {
            addPositions(tensor);
        }
    }

    void applyMask(const Tensor& mask) {
        if (mask.rank() == 0) {
            viewed = unsqueeze(viewed, axis_);
            --inputAxis_;
            applyMask(unsqueeze(mask, 0));
            return;
        }
        const Shape covered = viewed.shape().slice(axis_, axis_ + mask.rank());
        if (covered != mask.shape()) {
            throw badIndex(Text("the mask $2 ({}) must have the shape of the axes of $1 that it covers ({}).",
                                describe(mask.shape()), describe(covered)),
                           {input_, mask});
        }
        // One position for each cell is less to write and to read than its coordinates.
        if (mask.rank() > 1 && !isRecorded_ && viewed.isContiguous()) {
            viewed = flatten(viewed, axis_, axis_ + mask.rank() - 1);
            inputAxis_ += mask.rank() - 1;
            return applyMask(flatten(mask));
        }
        for (const Tensor& coordinates : unbind(nonzero(mask), 1)) {
            addPositions(coordinates);
        }
    }

    void addPositions(const Tensor& positions) {
        if (!positions.device().isCpu()) {
            commonDevice("index", {input_, positions});
        }
        axes_.append(axis_);
        positions_.push_back(positions);
        skip(1);
    }

    void skip(int axes) {
        axis_ += axes;
        inputAxis_ += axes;
    }

    const Tensor& input_;
    IndexRules rules_;
    bool isRecorded_;
    int axesLeftOver_;
    bool integersArePositions_ = false;
    bool sawEllipsis_ = false;
    int axis_ = 0; // the next one of `viewed`, which is `inputAxis_` of the input
    int inputAxis_ = 0;
    Dims axes_;
    std::vector<Tensor> positions_;
};

// Values may have more axes than the cells they go to, if the extra ones lead and have size 1.
Tensor fittedValues(const Tensor& values, const Shape& cells) {
    Tensor fitted = values;
    while (fitted.rank() > cells.rank() && fitted.shape()[0] == 1) {
        fitted = squeeze(fitted, {0});
    }
    if (!broadcastsTo(fitted.shape(), cells)) {
        throw failure(
            "index_put",
            Text("the values $1 ({}) do not fit the chosen cells ({}).", describe(values.shape()), describe(cells)),
            {values})
            .withHint("Lined up from the right, each size of the values must be the same or 1.");
    }
    return fitted;
}

} // namespace

Tensor index(const Tensor& input, std::span<const Index> indices, IndexRules rules) {
    const Brackets brackets(input, indices, rules, isRecorded({input}));
    if (brackets.hasPositions()) {
        return pick("IndexBackward0", brackets.viewed, brackets.selection());
    }
    if (!brackets.viewed.sameAs(input)) {
        return brackets.viewed;
    }
    const bool oneSlice = indices.size() == 1 && std::holds_alternative<Slice>(indices[0]);
    return named(oneSlice ? "SliceBackward0" : "AliasBackward0", view(input, input.shape()));
}

void assignIndex(const Tensor& target, std::span<const Index> indices, const Term& values, IndexRules rules,
                 bool accumulate) {
    const Brackets brackets(target, indices, rules, isRecorded({target, values}));
    if (!brackets.hasPositions()) {
        // Through a view even for x[:], as in PyTorch, whose history for x then is CopySlices.
        const Tensor cells = brackets.viewed.sameAs(target) ? view(target, target.shape()) : brackets.viewed;
        const Tensor fitted = fittedValues(values, cells.shape());
        copyInto(cells, accumulate ? cells + fitted : fitted);
        return;
    }
    const Tensor& cells = brackets.viewed;
    const Selection selection = brackets.selection();
    const Tensor fitted = fittedValues(values, selection.shape);
    // In x[mask] = 0 each cell depends on its own cell of the mask, which the rules of the positions cannot tell.
    std::optional<cells::Recording::Pause> pause;
    if (const auto* mask = std::get_if<Tensor>(&indices[0]); mask && indices.size() == 1 && isMask(*mask, rules) &&
                                                             mask->shape() == target.shape() && fitted.count() == 1 &&
                                                             !accumulate) {
        cells::pointwise(target, {*mask, fitted, target}, "where($0, $1, $2)", cells::Rule::Kind::Choice);
        pause.emplace();
    }
    if (isInexact(target.dtype()) && isRecorded({cells, fitted})) {
        storeResult(cells, place("IndexPutBackward0", cells, selection, fitted, accumulate));
    } else {
        placeInto(cells, selection, fitted, accumulate);
    }
}

Declarations bracketDeclarations() {
    static constinit const Operation declared[] = {
        {"index",
         Family::Rearrangement,
         "input, indices",
         "Picks cells by numbers, ranges, lists of positions or masks.",
         {{{{3, 4}}},
          [](TensorList x) {
              const Index indices[] = {Slice{1}, arange(5) - arange(5) * 2 + 1};
              return index(x[0], indices);
          }}},
        {"index_put",
         Family::Rearrangement,
         "input, indices, values",
         "Overwrites the cells that the indices pick.",
         {{{{3, 4}}, {{2}}},
          [](TensorList x) {
              const Index indices[] = {Slice{1}, arange(2) * 2};
              Tensor target = clone(x[0]);
              assignIndex(target, indices, x[1]);
              return target;
          }}},
    };
    return declared;
}

} // namespace td::ops
