#include "widgets/gradients/GraphWording.h"

#include "widgets/controls/Wording.h"
#include "widgets/gradients/GradientsView.h"

namespace td {
namespace {

using gradients::Arrival;
using gradients::Box;
using gradients::Graph;

QString shortNameOf(const Box& box) {
    return box.name.empty() ? wordedRole(box) : QString::fromStdString(box.name);
}

QString wordedForwardPass(const Graph& graph) {
    const QString result = shortNameOf(graph.boxes.front());
    switch (graph.source) {
    case Graph::Source::Tape: return GradientsView::tr("What the tape recorded on the way to %1.").arg(result);
    case Graph::Source::Placeholders:
        return GradientsView::tr("The graph of %1, with the values last fed and the Variables as they are now.")
            .arg(result);
    default: return GradientsView::tr("The operations that made %1.").arg(result);
    }
}

QString wordedStart(const Graph& graph) {
    const Box& result = graph.boxes.front();
    const QString pattern = !graph.startsWithOnes
                                ? GradientsView::tr("%1 receives %2 from the operations that came after it.")
                            : result.value.count == 1
                                ? GradientsView::tr("The backward pass starts at %1, whose gradient by itself is %2.")
                                : GradientsView::tr("The backward pass starts at %1 with %2, as it does for its sum.");
    const gradients::FirstCells& seed = graph.arrivals.front().gradient;
    return pattern.arg(shortNameOf(result), seed.cells.empty() && graph.startsWithOnes ? "1" : wordedCells(seed));
}

} // namespace

QString wordedCells(const gradients::FirstCells& first, std::size_t most, int digits) {
    if (first.cells.empty()) {
        return first.count == 0 ? "[]" : "?";
    }
    QStringList numbers;
    for (std::size_t index = 0; index < std::min(most, first.cells.size()); ++index) {
        const Scalar& cell = first.cells[index];
        const QString real = QString::number(cell.toDouble() + 0.0, 'g', digits);
        switch (cell.kind()) {
        case DTypeKind::Bool: numbers << (cell.toBool() ? "True" : "False"); break;
        case DTypeKind::Integer: numbers << QString::number(cell.toInteger()); break;
        case DTypeKind::Floating: numbers << real; break;
        case DTypeKind::Complex: numbers << real + QString::asprintf("%+.*gj", digits, cell.imaginary());
        }
    }
    if (numbers.size() < first.count) {
        numbers << "…";
    }
    return first.count == 1 ? numbers.front() : '[' + numbers.join(", ") + ']';
}

QString wordedRole(const Box& box) {
    switch (box.role) {
    case Box::Role::Leaf: return GradientsView::tr("leaf");
    case Box::Role::Variable: return GradientsView::tr("Variable");
    case Box::Role::Placeholder: return GradientsView::tr("placeholder");
    case Box::Role::Constant: return GradientsView::tr("constant");
    case Box::Role::LeftOut: return "… " + QString::fromStdString(box.operation);
    case Box::Role::Operation: break;
    }
    return QString::fromStdString(box.operation);
}

QString wordedTitle(const Box& box) {
    const bool isComputed = box.role == Box::Role::Operation || box.role == Box::Role::LeftOut;
    return isComputed && !box.name.empty() ? shortNameOf(box) + " = " + wordedRole(box) : shortNameOf(box);
}

QString wordedBoxShape(const Box& box) {
    if (!box.shape || box.shape->empty()) {
        return box.shape ? wordedShape({}) : GradientsView::tr("any shape");
    }
    QStringList sizes;
    for (const std::int64_t size : *box.shape) {
        sizes << (size < 0 ? "None" : QString::number(size));
    }
    // One size alone would pass for a value.
    return sizes.size() == 1 ? GradientsView::tr("length %1").arg(sizes.front()) : sizes.join(" × ");
}

const Arrival* latestArrivalAt(const Graph& graph, int box, int steps) {
    while (steps-- > 0) {
        if (graph.arrivals[steps].to == box) {
            return &graph.arrivals[steps];
        }
    }
    return nullptr;
}

QString wordedStep(const Graph& graph, int steps) {
    if (steps <= 1) {
        return steps == 0 ? wordedForwardPass(graph) : wordedStart(graph);
    }
    const Arrival& arrival = graph.arrivals[steps - 1];
    const Arrival* earlier = latestArrivalAt(graph, arrival.to, steps - 1);
    const QString from = wordedRole(graph.boxes[arrival.from]);
    const QString to = shortNameOf(graph.boxes[arrival.to]);
    if (arrival.gradient.cells.empty()) {
        return (earlier ? GradientsView::tr("%1 passes another gradient back to %2, where it adds to what came before.")
                        : GradientsView::tr("%1 passes a gradient back to %2."))
            .arg(from, to);
    }
    if (!earlier) {
        return GradientsView::tr("%1 passes %3 back to %2.").arg(from, to, wordedCells(arrival.gradient));
    }
    return GradientsView::tr("%1 passes %3 back to %2, where it adds up: %4 + %3 = %5.")
        .arg(from, to, wordedCells(arrival.gradient, 4), wordedCells(earlier->total, 4), wordedCells(arrival.total, 4));
}

QString wordedBox(const Graph& graph, int number, int steps) {
    constexpr std::size_t mostCells = 12;
    const Box& box = graph.boxes[number];
    QStringList sentences{GradientsView::tr("%1 (%2): %3.")
                              .arg(wordedTitle(box), wordedBoxShape(box), wordedCells(box.value, mostCells))};
    if (const Arrival* arrival = latestArrivalAt(graph, number, steps)) {
        sentences << GradientsView::tr("Gradient: %1.").arg(wordedCells(arrival->total, mostCells));
    }
    if (box.storedGradient) {
        sentences << GradientsView::tr("%1.grad now holds %2.").arg(box.name.c_str(), wordedCells(*box.storedGradient));
    }
    return sentences.join(' ');
}

} // namespace td
