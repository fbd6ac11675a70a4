#pragma once

#include "engine/views/gradients/GradientGraph.h"

#include <QPainterPath>
#include <QRect>

namespace td {

// Where a graph's boxes and arrows go: the inputs on the left, the result on the right, and no arrow through a box.
struct GraphLayout {
    struct Link {
        int input = 0;
        int consumer = 0;
        QPainterPath path; // from the input to the consumer
    };

    static GraphLayout of(const gradients::Graph& graph, QSize boxSize);

    QSize size;
    std::vector<QRect> boxes;
    std::vector<Link> links;
};

} // namespace td
