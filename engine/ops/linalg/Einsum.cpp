#include "engine/ops/core/Defining.h"

#include <algorithm>

namespace td::ops {
namespace {

// A tensor with one letter for each axis. The axes under an ellipsis get the characters 1, 2, ... from the right.
struct Labelled {
    Tensor tensor;
    std::string labels;

    std::int64_t axisOf(char label) const { return static_cast<std::int64_t>(labels.find(label)); }
    std::int64_t sizeOf(char label) const { return tensor.size(axisOf(label)); }
};

bool hasLabel(std::string_view labels, char label) {
    return labels.find(label) != std::string_view::npos;
}

Error badEquation(Text message, TensorList operands = {}) {
    return failure("einsum", std::move(message), operands)
        .withHint("An equation gives each axis of each operand a letter, as in \"ij,jk->ik\".");
}

// With the ellipsis, if there is one, spelt out as `ellipsisAxes` labels.
std::string labelsOf(std::string_view term, int ellipsisAxes) {
    std::string labels;
    bool sawEllipsis = false;
    for (std::size_t at = 0; at < term.size(); ++at) {
        const char letter = term[at];
        if (term.substr(at, 3) == "..." && !std::exchange(sawEllipsis, true)) {
            for (int axis = ellipsisAxes; axis > 0; --axis) {
                labels += static_cast<char>(axis);
            }
            at += 2;
        } else if ((letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z')) {
            labels += letter;
        } else {
            throw badEquation(Text("\"{}\" may hold only letters and one ellipsis.", term));
        }
    }
    return labels;
}

// A letter that stands twice in one operand picks its diagonal.
Labelled withoutRepeatedLabels(Labelled operand) {
    for (std::size_t first = 0; first < operand.labels.size();) {
        const char label = operand.labels[first];
        const std::size_t second = operand.labels.find(label, first + 1);
        if (second == std::string::npos) {
            ++first;
            continue;
        }
        const auto rows = static_cast<std::int64_t>(first);
        const auto columns = static_cast<std::int64_t>(second);
        if (operand.tensor.size(rows) != operand.tensor.size(columns)) {
            throw badEquation(Text("the axes of $1 that are both called {} differ in size.", label), {operand.tensor});
        }
        operand.tensor = diagonal(operand.tensor, 0, rows, columns);
        operand.labels.erase(second, 1).erase(first, 1) += label;
    }
    return operand;
}

std::vector<Labelled> labelledOperands(std::string_view terms, TensorList operands) {
    if (std::ranges::count(terms, ',') + 1 != std::ssize(operands)) {
        throw badEquation(Text("the equation names {} operands, but there are {}.", std::ranges::count(terms, ',') + 1,
                               operands.size()));
    }
    std::vector<Labelled> labelled;
    for (const Tensor& operand : operands) {
        const std::string_view term = terms.substr(0, terms.find(','));
        terms.remove_prefix(std::min(term.size() + 1, terms.size()));
        const std::string labels = labelsOf(term, operand.rank() - static_cast<int>(labelsOf(term, 0).size()));
        if (std::ssize(labels) != operand.rank()) {
            throw badEquation(Text("\"{}\" does not name the {} axes of $1.", term, operand.rank()), {operand});
        }
        labelled.push_back(withoutRepeatedLabels({operand, labels}));
    }
    return labelled;
}

// Without an arrow: the ellipsis, then in alphabetical order the letters that occur once.
std::string outputLabels(std::string_view equation, const std::string& allLabels) {
    int ellipsisAxes = 0;
    while (hasLabel(allLabels, static_cast<char>(ellipsisAxes + 1))) {
        ++ellipsisAxes;
    }
    const std::size_t arrow = equation.find("->");
    if (arrow == std::string_view::npos) {
        std::string labels = labelsOf("...", ellipsisAxes);
        for (char letter = 'A'; letter <= 'z'; ++letter) {
            labels.append(std::ranges::count(equation, letter) == 1 ? 1 : 0, letter);
        }
        return labels;
    }
    std::string labels = labelsOf(equation.substr(arrow + 2), ellipsisAxes);
    for (const char label : labels) {
        if (!hasLabel(allLabels, label) || std::ranges::count(labels, label) > 1) {
            throw badEquation(Text("the result's letter {} must stand there once, and also in an operand.", label));
        }
    }
    return labels;
}

Labelled summedOverOthers(const Labelled& operand, std::string_view kept) {
    Labelled result;
    Dims dims;
    for (const char label : operand.labels) {
        if (hasLabel(kept, label)) {
            result.labels += label;
        } else {
            dims.append(operand.axisOf(label));
        }
    }
    result.tensor = dims.empty() ? operand.tensor : sum(operand.tensor, dims, false, operand.tensor.dtype());
    return result;
}

Tensor inOrderOf(const Labelled& operand, std::string_view labels) {
    Dims order;
    for (const char label : labels) {
        order.append(operand.axisOf(label));
    }
    return permute(operand.tensor, order);
}

// Axes that play one part in a batched matrix product.
struct AxisGroup {
    std::string labels;
    Shape sizes;

    void add(char label, std::int64_t size) {
        labels += label;
        sizes.append(size);
    }
};

Tensor asBatchOfMatrices(const Labelled& operand, const AxisGroup& batch, const AxisGroup& rows,
                         const AxisGroup& columns) {
    Shape sizes = batch.sizes;
    sizes.append(rows.sizes);
    sizes.append(columns.sizes);
    return reshape(expand(inOrderOf(operand, batch.labels + rows.labels + columns.labels), sizes),
                   {batch.sizes.count(), rows.sizes.count(), columns.sizes.count()});
}

// Multiplies two operands, and sums over every label that is not needed later.
Labelled contracted(const Labelled& first, const Labelled& second, const std::string& needed) {
    const Labelled left = summedOverOthers(first, needed + second.labels);
    const Labelled right = summedOverOthers(second, needed + first.labels);
    AxisGroup batch;
    AxisGroup rows;
    AxisGroup inner;
    AxisGroup columns;
    for (const char label : left.labels) {
        if (!hasLabel(right.labels, label)) {
            rows.add(label, left.sizeOf(label));
            continue;
        }
        Shape size{left.sizeOf(label)};
        if (!broadcastWith(size, {right.sizeOf(label)})) {
            throw badEquation(Text("axes with the same letter differ in size: {} meets {}.", left.sizeOf(label),
                                   right.sizeOf(label)));
        }
        (hasLabel(needed, label) ? batch : inner).add(label, size[0]);
    }
    for (const char label : right.labels) {
        if (!hasLabel(left.labels, label)) {
            columns.add(label, right.sizeOf(label));
        }
    }
    const Tensor leftMatrices = asBatchOfMatrices(left, batch, rows, inner);
    const Tensor rightMatrices = asBatchOfMatrices(right, batch, inner, columns);
    Shape shape = batch.sizes;
    shape.append(rows.sizes);
    shape.append(columns.sizes);
    const Tensor product = inner.labels.empty() ? leftMatrices * rightMatrices : matmul(leftMatrices, rightMatrices);
    return {reshape(product, shape), batch.labels + rows.labels + columns.labels};
}

} // namespace

Tensor einsum(std::string_view equation, TensorList operands) {
    std::string compact(equation);
    std::erase(compact, ' ');
    const std::vector<Labelled> labelled = labelledOperands(compact.substr(0, compact.find("->")), operands);
    const auto labelsFrom = [&](std::size_t first) {
        std::string labels;
        for (std::size_t index = first; index < labelled.size(); ++index) {
            labels += labelled[index].labels;
        }
        return labels;
    };
    const std::string output = outputLabels(compact, labelsFrom(0));
    Labelled result = labelled[0];
    for (std::size_t next = 1; next < labelled.size(); ++next) {
        result = contracted(result, labelled[next], output + labelsFrom(next + 1));
    }
    result = summedOverOthers(result, output);
    return result.labels == output && !result.tensor.sameAs(operands[0]) ? result.tensor : inOrderOf(result, output);
}

Declarations einsumDeclarations() {
    static constinit const Operation declared[] = {
        {"einsum",
         Family::Contraction,
         "equation, *operands",
         "Multiplies cells whose axes have the same letters, and adds up over the letters left out of the result.",
         {{{{2, 2, 3}}, {{2, 3, 3}}, {{2}}}, [](TensorList x) { return einsum("...ij,bjj,i->b...", x); }}},
    };
    return declared;
}

} // namespace td::ops
