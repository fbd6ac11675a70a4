#include "plots/MarkLayer.h"

#include "plots/Marks.h"

#include <QDeadlineTimer>
#include <QPainter>

namespace td::plots {

void MarkLayer::add(const pyplot::Axes& axes, const Scales& scales, std::function<QRect()> box) {
    plots_.push_back({&axes, scales, std::move(box)});
    markCount_ += axes.marks.size();
}

void MarkLayer::paintAll(QPainter& painter) const {
    paintFrom({}, painter, -1);
}

void MarkLayer::paintInShares(QPainter& painter, QSize page) {
    constexpr std::size_t mostMarksAtOnce = 100; // a live plot has fewer, and is spared the picture
    constexpr int millisecondsPerShare = 50;
    if (markCount_ <= mostMarksAtOnce) {
        paintAll(painter);
        return;
    }
    if (painted_.isNull()) {
        const double density = painter.deviceTransform().m11();
        painted_ = QImage(page * density, QImage::Format_ARGB32_Premultiplied);
        painted_.setDevicePixelRatio(density);
        painted_.fill(Qt::transparent);
    }
    if (hasMoreShares()) {
        QPainter inPicture(&painted_);
        next_ = paintFrom(next_, inPicture, millisecondsPerShare);
    }
    painter.drawImage(QPoint(), painted_);
}

MarkLayer::Place MarkLayer::paintFrom(Place place, QPainter& painter, int milliseconds) const {
    const QDeadlineTimer deadline(milliseconds);
    painter.setFont(font_);
    for (; place.plot < plots_.size(); place = {place.plot + 1, 0}) {
        const Plot& plot = plots_[place.plot];
        const QRect box = plot.box();
        painter.setClipRect(box.adjusted(-5, -5, 5, 5)); // a marker or a wide line on the very edge is drawn whole
        while (place.mark < plot.axes->marks.size()) {
            paintMark(painter, plot.axes->marks[place.mark++], {plot.scales, box});
            if (deadline.hasExpired()) {
                return place;
            }
        }
    }
    return place;
}

} // namespace td::plots
