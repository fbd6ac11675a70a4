#include "widgets/gradients/GraphLayout.h"

#include <algorithm>
#include <map>

namespace td {
namespace {

constexpr int graphColumnGap = 24;
constexpr int graphRowGap = 10;
constexpr int graphMargin = 3;

// A box, or the lane in which a box's arrows cross a column.
struct GraphPlace {
    int box = 0;
    bool isLane = false;
    int middle = 0;
};
using GraphColumn = std::vector<GraphPlace>;

// Counted from the result. Consumers come before their inputs, so one pass finds each longest path.
std::vector<int> columnsOfBoxes(const gradients::Graph& graph) {
    std::vector<int> columns(graph.boxes.size());
    for (std::size_t box = 0; box < graph.boxes.size(); ++box) {
        for (const int input : graph.boxes[box].inputs) {
            columns[input] = std::max(columns[input], columns[box] + 1);
        }
    }
    return columns;
}

// What feeds the column before it, in the order of its consumers. It is packed from the top, as height is scarce.
GraphColumn columnFeeding(const GraphColumn& consumers, int number, const gradients::Graph& graph,
                          const std::vector<int>& columnOf, int boxHeight) {
    GraphColumn column;
    int top = graphMargin;
    for (const GraphPlace& consumer : consumers) {
        for (const int box : consumer.isLane ? std::vector{consumer.box} : graph.boxes[consumer.box].inputs) {
            if (std::ranges::count(column, box, &GraphPlace::box) == 0) {
                const bool isLane = columnOf[box] != number;
                const int half = isLane ? 0 : boxHeight / 2;
                column.push_back({box, isLane, top + half});
                top = column.back().middle + half + graphRowGap;
            }
        }
    }
    return column;
}

void curveAcrossGap(QPainterPath& path, QPointF to) {
    const QPointF from = path.currentPosition();
    const double halfway = (from.x() + to.x()) / 2;
    path.cubicTo({halfway, from.y()}, {halfway, to.y()}, to);
}

} // namespace

GraphLayout GraphLayout::of(const gradients::Graph& graph, QSize boxSize) {
    GraphLayout layout;
    if (graph.boxes.empty()) {
        return layout;
    }
    const std::vector<int> columnOf = columnsOfBoxes(graph);
    const int last = std::ranges::max(columnOf);
    const auto leftOf = [&](int number) { return graphMargin + (last - number) * (boxSize.width() + graphColumnGap); };
    layout.size.setWidth(leftOf(0) + boxSize.width() + graphMargin);
    layout.boxes.resize(graph.boxes.size());
    std::map<std::pair<int, int>, int> lanes; // by box and column
    GraphColumn column{{0, false, graphMargin + boxSize.height() / 2}};
    for (int number = 0; number <= last; ++number) {
        for (const GraphPlace& place : column) {
            const int half = place.isLane ? 0 : boxSize.height() / 2;
            if (place.isLane) {
                lanes[{place.box, number}] = place.middle;
            } else {
                layout.boxes[place.box] = {{leftOf(number), place.middle - half}, boxSize};
            }
            layout.size.setHeight(std::max(layout.size.height(), place.middle + half + graphMargin));
        }
        column = columnFeeding(column, number + 1, graph, columnOf, boxSize.height());
    }
    for (int consumer = 0; consumer < std::ssize(graph.boxes); ++consumer) {
        const std::vector<int>& inputs = graph.boxes[consumer].inputs;
        const QRectF target = layout.boxes[consumer];
        double entry = target.top();
        for (const int input : inputs) {
            QPainterPath path({QRectF(layout.boxes[input]).right(), QRectF(layout.boxes[input]).center().y()});
            for (int number = columnOf[input] - 1; number > columnOf[consumer]; --number) {
                curveAcrossGap(path, QPoint(leftOf(number), lanes[{input, number}]));
                path.lineTo(QPoint(leftOf(number) + boxSize.width(), lanes[{input, number}]));
            }
            entry += target.height() / static_cast<double>(inputs.size() + 1);
            curveAcrossGap(path, {target.left() - 4, entry});
            layout.links.push_back({input, consumer, path});
        }
    }
    return layout;
}

} // namespace td
