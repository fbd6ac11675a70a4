#include "plots/Strokes.h"

#include <algorithm>
#include <cmath>

namespace td::plots {
namespace {

// Narrows [enter, leave], a part of the way from `from` to `to`, to where it lies between `low` and `high`.
void narrowTo(double low, double high, double from, double to, double& enter, double& leave) {
    if (from == to) {
        leave = from < low || from > high ? -1 : leave;
        return;
    }
    const double atLow = (low - from) / (to - from);
    const double atHigh = (high - from) / (to - from);
    enter = std::max(enter, std::min(atLow, atHigh));
    leave = std::min(leave, std::max(atLow, atHigh));
}

class StrokeBuilder {
public:
    explicit StrokeBuilder(const QRectF& box) : box_(box.adjusted(-0.5, -0.5, 0.5, 0.5)) {}

    void add(QPointF point) {
        if (count_ > 0 && std::floor(point.x()) != std::floor(first_.x())) {
            closeColumn();
        }
        if (count_++ == 0) {
            first_ = top_ = bottom_ = point;
        } else if (point.y() < top_.y()) {
            top_ = point;
            topCameLast_ = true;
        } else if (point.y() > bottom_.y()) {
            bottom_ = point;
            topCameLast_ = false;
        }
        last_ = point;
    }

    void liftPen() {
        closeColumn();
        pen_.reset();
        continues_ = false;
    }

    std::vector<QPolygonF> strokes;

private:
    void closeColumn() {
        if (count_ > 0) {
            for (const QPointF point : {first_, topCameLast_ ? bottom_ : top_, topCameLast_ ? top_ : bottom_, last_}) {
                lineTo(point);
            }
        }
        count_ = 0;
    }

    void lineTo(QPointF to) {
        const QPointF from = pen_.value_or(to);
        pen_ = to;
        if (from == to) {
            return;
        }
        double enter = 0;
        double leave = 1;
        narrowTo(box_.left(), box_.right(), from.x(), to.x(), enter, leave);
        narrowTo(box_.top(), box_.bottom(), from.y(), to.y(), enter, leave);
        if (enter <= leave) {
            if (!continues_) {
                strokes.emplace_back().append(from + enter * (to - from));
            }
            strokes.back().append(from + leave * (to - from));
        }
        continues_ = enter <= leave && leave == 1;
    }

    QRectF box_;
    std::size_t count_ = 0; // of points in the open column
    QPointF first_;
    QPointF top_;
    QPointF bottom_;
    QPointF last_;
    bool topCameLast_ = false;
    std::optional<QPointF> pen_;
    bool continues_ = false; // the latest stroke ends at the pen
};

} // namespace

std::vector<QPolygonF> strokesOf(const pyplot::Line& line, const Frame& frame) {
    StrokeBuilder builder(frame.box);
    for (std::size_t i = 0; i < line.x.size(); ++i) {
        if (frame.canShow(line.x[i], line.y[i])) {
            builder.add(frame.pixelOf(line.x[i], line.y[i]));
        } else {
            builder.liftPen();
        }
    }
    builder.liftPen();
    return std::move(builder.strokes);
}

} // namespace td::plots
