#pragma once

#include "engine/dialects/pyplot/Figure.h"

#include <QPointF>
#include <QRectF>

namespace td::plots {

// The values that an axis spans. Always finite, with low < high, and positive if logarithmic.
struct Scale {
    double low = 0;
    double high = 1;
    bool logarithmic = false;
    bool inverted = false;

    bool canShow(double value) const;
    // 0 at the left or bottom end and 1 at the other; far outside, it is capped.
    double fractionOf(double value) const;
    double valueAt(double fraction) const;
};

struct Scales {
    Scale x;
    Scale y;
};

// The limits that the axes ask for, and otherwise ones that show every finite value.
Scales fitScales(const pyplot::Axes& axes);

// The x axis of two plots that share it.
Scale fitSharedX(const pyplot::Axes& host, const pyplot::Axes& twin);

// At most about `count` round values.
std::vector<pyplot::Tick> roundTicks(const Scale& scale, int count);

// The first of 1, 2, 5, 10, 20, ... (or 0.5, 0.2, ...) that is not below `value`.
double roundUp(double value);

// Scales laid over a rectangle of pixels.
struct Frame {
    Scales scales;
    QRectF box;

    bool canShow(double x, double y) const { return scales.x.canShow(x) && scales.y.canShow(y); }
    QPointF pixelOf(double x, double y) const {
        return {box.left() + scales.x.fractionOf(x) * box.width(),
                box.bottom() - scales.y.fractionOf(y) * box.height()};
    }
    QPointF valueAt(QPointF pixel) const {
        return {scales.x.valueAt((pixel.x() - box.left()) / box.width()),
                scales.y.valueAt((box.bottom() - pixel.y()) / box.height())};
    }
};

} // namespace td::plots
