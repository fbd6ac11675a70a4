#include "plots/Room.h"

#include <QStyle>

#include <algorithm>
#include <cmath>

namespace td::plots {

double aspectOf(const pyplot::Axes& axes, const Scales& scales) {
    return axes.equalScales && !scales.x.logarithmic && !scales.y.logarithmic
               ? std::clamp((scales.x.high - scales.x.low) / (scales.y.high - scales.y.low), 1e-3, 1e3)
               : 0;
}

std::vector<pyplot::Tick> legibleTicks(const std::vector<pyplot::Tick>& ticks, const Scale& scale, double roomyCount) {
    std::vector<const pyplot::Tick*> inView;
    for (const pyplot::Tick& tick : ticks) {
        if (scale.canShow(tick.position) && std::abs(scale.fractionOf(tick.position) - 0.5) < 0.5 + 1e-6) {
            inView.push_back(&tick);
        }
    }
    const auto roomy = static_cast<std::size_t>(std::max(2.0, roomyCount));
    const std::size_t stride = inView.size() > 16 + 6 * roomy ? 1 + inView.size() / roomy : 1;
    std::vector<pyplot::Tick> chosen;
    for (std::size_t index = 0; index < inView.size(); index += stride) {
        chosen.push_back({std::clamp(inView[index]->position, scale.low, scale.high), inView[index]->label});
    }
    return chosen;
}

QRect bareBoxIn(const QRect& cell, double aspect) {
    const QSize room = (cell.size() - QSize(2, 2)).expandedTo({1, 1});
    const QSize size = aspect > 0 ? QSizeF(aspect, 1).scaled(room, Qt::KeepAspectRatio).toSize() : room;
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, cell);
}

QRect cellOf(const pyplot::Axes& axes, const pyplot::Figure& figure, const QRect& page) {
    const auto corner = [&](int row, int column) {
        return page.topLeft() + QPoint(page.width() * column / figure.columns, page.height() * row / figure.rows);
    };
    return {corner(axes.row, axes.column),
            corner(axes.row + axes.rowSpan, axes.column + axes.columnSpan) - QPoint(1, 1)};
}

} // namespace td::plots
