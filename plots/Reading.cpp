#include "plots/Reading.h"

#include "plots/Marks.h"

#include <QLocale>

#include <cmath>

namespace td::plots {
namespace {

QString numberInReading(double value) {
    return value == std::round(value) && std::abs(value) < 1e12
               ? QLocale(QLocale::English).toString(static_cast<qlonglong>(value))
               : QString::number(value, 'g', 5);
}

QString namedInReading(const std::string& name, const char* fallback, double value) {
    return (name.empty() ? QString(fallback) : printableLabel(name)) + ": " + numberInReading(value);
}

struct MarkReader {
    const pyplot::Axes& axes;
    const Frame& frame;
    QPointF pointer;
    double nearest = HUGE_VAL;
    std::optional<QPointF> value;
    QString heading;

    // Pointing above or below a curve means its point at that x, so height counts for less.
    template <class Points>
    void operator()(const Points& points) {
        const double weightOfHeight = std::is_same_v<Points, pyplot::Line> ? 0.1 : 1;
        const QRectF box = frame.box.adjusted(-1, -1, 1, 1);
        for (std::size_t i = 0; i < points.x.size(); ++i) {
            const QPointF place = frame.pixelOf(points.x[i], points.y[i]);
            const double distance =
                std::abs(place.x() - pointer.x()) + weightOfHeight * std::abs(place.y() - pointer.y());
            if (distance <= nearest && frame.canShow(points.x[i], points.y[i]) && box.contains(place)) {
                take(distance, {points.x[i], points.y[i]}, printableLabel(points.label));
            }
        }
    }

    void operator()(const pyplot::Bars& bars) {
        const QPointF at = frame.valueAt(pointer);
        for (std::size_t i = 0; i < bars.centers.size(); ++i) {
            if (std::abs((bars.horizontal ? at.y() : at.x()) - bars.centers[i]) <= bars.widths[i] / 2) {
                const QPointF head(bars.centers[i], bars.bases[i] + bars.heights[i]);
                takeArea(bars.horizontal ? head.transposed() : head, printableLabel(bars.label));
            }
        }
    }

    void operator()(const pyplot::Image& image) {
        const QPointF at = frame.valueAt(pointer);
        const double column = std::round(image.columnAt(at.x()));
        const double row = std::round(image.rowAt(at.y()));
        if (!image.values.empty() && column >= 0 && column < image.columns && row >= 0 && row < image.rows) {
            const double cell = image.values[static_cast<std::size_t>(row * image.columns + column)];
            takeArea({image.xOf(column), image.yOf(row)}, axes.colorbar && !axes.colorbar->label.empty()
                                                              ? namedInReading(axes.colorbar->label, "", cell)
                                                              : numberInReading(cell));
        }
    }

    void operator()(const pyplot::Rule&) {}
    void operator()(const pyplot::Note&) {}

    // An area gives way to a point within a few pixels.
    void takeArea(QPointF at, const QString& words) {
        constexpr double distance = 3;
        if (distance <= nearest) {
            take(distance, at, words);
        }
    }

    void take(double distance, QPointF at, const QString& words) {
        nearest = distance;
        value = at;
        heading = words;
    }
};

} // namespace

std::optional<Reading> readingAt(const pyplot::Axes& axes, const Frame& frame, QPointF pointer) {
    constexpr double reach = 40;
    MarkReader reader{axes, frame, pointer};
    for (const pyplot::Mark& mark : axes.marks) {
        std::visit(reader, mark);
    }
    if (reader.nearest > reach) {
        return std::nullopt;
    }
    const QString numbers = namedInReading(axes.x.label, "x", reader.value->x()) + "   " +
                            namedInReading(axes.y.label, "y", reader.value->y());
    return Reading{frame.pixelOf(reader.value->x(), reader.value->y()),
                   reader.heading.isEmpty() ? numbers : reader.heading + '\n' + numbers};
}

} // namespace td::plots
