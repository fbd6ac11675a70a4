#include "engine/ops/mistakes/BroadcastChecks.h"

#include "engine/autograd/Mode.h"

namespace td::ops {
namespace {

const Marks::Mark* crossedMarkOf(const Tensor& tensor) {
    const MistakeDetector* detector = MistakeDetector::current();
    return detector && !detector->crossedTables.empty() ? detector->crossedTables.find(tensor) : nullptr;
}

void noteCrossing(std::int64_t length, Marks::Use use) {
    noteMistake(
        Mistake::Kind::UnmeantBroadcast,
        use == Marks::Use::Loss
            ? Text("In this loss, shape ({0},) was broadcast against shape ({0}, 1). That makes a table of "
                   "{0} x {0}, so every prediction is compared with every target.",
                   length)
            : Text("In this comparison, shape ({0},) was broadcast against shape ({0}, 1). That makes a table of "
                   "{0} x {0}, so the count is of all pairs, not of the {0} samples.",
                   length),
        Text("Give both one shape: drop the column's second axis with [:, 0], or add one to the other "
             "with [:, None]."));
}

// A transposed matrix is left out, since (m.T / m.sum(1)).T is right.
bool isSquareInRows(const Tensor& matrix) {
    return matrix.rank() == 2 && matrix.shape()[0] == matrix.shape()[1] && matrix.shape()[0] > 1 &&
           matrix.strides()[1] == 1;
}

} // namespace

std::int64_t crossedLengthOf(const Tensor& left, const Tensor& right) {
    const Tensor& vector = left.rank() == 1 ? left : right;
    const Tensor& column = left.rank() == 1 ? right : left;
    const bool cross = vector.rank() == 1 && column.rank() == 2 && column.shape()[1] == 1 &&
                       column.shape()[0] == vector.count() && vector.count() > 1 && !left.sharesStorageWith(right);
    return cross ? vector.count() : 0;
}

bool comparesWithClassNumbers(const Tensor& left, const Tensor& right) {
    const Tensor& vector = left.rank() == 1 ? left : right;
    const Tensor& column = left.rank() == 1 ? right : left;
    if (!column.links().base && !autograd::Unrecorded::active()) {
        return false;
    }
    for (std::int64_t index = 0; vector.device().isCpu() && index < vector.count(); ++index) {
        if (vector.atFlat(index).toDouble() != static_cast<double>(index)) {
            return false;
        }
    }
    return true;
}

void followCast(const Tensor& result, const Tensor& input) {
    if (input.storage().content() == Content::RowTotals || input.storage().content() == Content::Sigmoid ||
        input.storage().content() == Content::Softmax) {
        result.storage().setContent(input.storage().content());
    }
    if (const Marks::Mark* mark = crossedMarkOf(input)) {
        MistakeDetector::current()->crossedTables.add(result, mark->length, mark->use);
    }
}

void checkTotalOfTable(const Tensor& result, const Tensor& input) {
    const Marks::Mark* mark = crossedMarkOf(input);
    if (!mark) {
        return;
    }
    if (result.count() > 1) {
        if (mark->use != Marks::Use::Comparison) {
            MistakeDetector::current()->crossedTables.add(result, mark->length, mark->use);
        }
    } else if (mark->use == Marks::Use::Loss ||
               (mark->use == Marks::Use::Comparison && input.count() == mark->length * mark->length)) {
        noteCrossing(mark->length, mark->use);
    }
}

void markRowTotals(const Tensor& result, const Tensor& input, std::uint32_t axes) {
    if (axes == 0b10 && isSquareInRows(input)) {
        result.storage().setContent(result.rank() == 1 ? Content::RowTotals : Content::Unknown);
    }
}

void checkRowTotals(const Tensor& matrix, const Tensor& totals) {
    if (totals.storage().content() == Content::RowTotals && totals.rank() == 1 && isSquareInRows(matrix) &&
        totals.count() == matrix.shape()[0] && !autograd::Unrecorded::active()) {
        noteMistake(Mistake::Kind::MissingKeepDim,
                    Text("This vector has one value for each row, but it is broadcast along the rows, so each column "
                         "gets one of them. That runs only because the matrix is square."),
                    Text("Keep the reduced axis: keepdim=True in PyTorch, keepdims=True in TensorFlow and NumPy."));
    }
}

void noteUnequalLossShapes(const Tensor& input, const Tensor& target) {
    if (const std::int64_t length = crossedLengthOf(input, target)) {
        return noteCrossing(length, Marks::Use::Loss);
    }
    const bool isHarmless = input.count() == 1 && target.count() == 1;
    noteMistake(isHarmless ? Mistake::Kind::Warning : Mistake::Kind::UnmeantBroadcast,
                Text("The predictions ({}) and the targets ({}) of this loss have different shapes, so they are "
                     "broadcast together.",
                     describe(input.shape()), describe(target.shape())),
                input.count() == target.count()
                    ? Text("Give both one shape, as with targets.reshape(predictions.shape).")
                    : Text("Each target needs a prediction of its own: check that both are of the same samples, and "
                           "that the last layer has one output for each value of a target."));
}

} // namespace td::ops
