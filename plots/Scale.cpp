#include "plots/Scale.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <limits>

namespace td::plots {
namespace {

// QCustomPlot refuses wider and narrower ranges.
constexpr double largestOnAxis = 1e240;
constexpr double smallestOnAxis = 1e-240;

struct Extent {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();
};

// Collects what one axis must show.
class ScaleFitter {
public:
    explicit ScaleFitter(const pyplot::Axis& axis) : axis_(axis), scale_{0, 1, axis.logarithmic, axis.inverted} {}

    // A value that gets some air between it and the edge.
    void add(double value) { widen(loose_, value); }
    void add(const std::vector<double>& values) {
        if (limit(axis_.low) && limit(axis_.high)) {
            return;
        }
        for (const double value : values) {
            add(value);
        }
    }
    // A value that may lie on the edge, such as the foot of a bar.
    void addEdge(double value) { widen(edges_, value); }

    Scale fit() const {
        Extent all{std::min(loose_.low, edges_.low), std::max(loose_.high, edges_.high)};
        if (all.low > all.high) {
            all = {0, 1};
        }
        const double air = 0.04 * (all.high - all.low);
        const auto low = limit(axis_.low);
        const auto high = limit(axis_.high);
        all.low = low.value_or(loose_.low < edges_.low ? all.low - air : all.low);
        all.high = high.value_or(loose_.high > edges_.high ? all.high + air : all.high);

        Scale scale = scale_;
        if (low && high && *low > *high) {
            std::swap(all.low, all.high);
            scale.inverted = !scale.inverted;
        }
        const double size = std::max(std::abs(all.low), std::abs(all.high));
        if (all.high - all.low <= std::max(size * 1e-12, smallestOnAxis)) {
            const double anchor = low.value_or(high.value_or(all.low));
            const double reach = scale.logarithmic ? 0.5 : std::max(0.5, std::abs(anchor) * 0.05);
            all = {low ? anchor : anchor - reach, high && !low ? anchor : anchor + reach};
        }
        scale.low = scale.logarithmic ? std::pow(10, all.low) : all.low;
        scale.high = scale.logarithmic ? std::pow(10, all.high) : all.high;
        return scale;
    }

private:
    double position(double value) const {
        return scale_.logarithmic ? std::log10(std::clamp(value, 1e-120, 1e120))
                                  : std::clamp(value, -largestOnAxis, largestOnAxis);
    }
    std::optional<double> limit(std::optional<double> value) const {
        return value && scale_.canShow(*value) ? std::optional(position(*value)) : std::nullopt;
    }
    void widen(Extent& extent, double value) const {
        if (scale_.canShow(value)) {
            const double place = position(value);
            extent = {std::min(extent.low, place), std::max(extent.high, place)};
        }
    }

    const pyplot::Axis& axis_;
    Scale scale_;
    Extent loose_;
    Extent edges_;
};

struct MarkFitter {
    ScaleFitter x;
    ScaleFitter y;

    template <class Points>
    void operator()(const Points& points) {
        x.add(points.x);
        y.add(points.y);
    }
    void operator()(const pyplot::Line& line) {
        if (!line.reachesEdges) {
            x.add(line.x);
            y.add(line.y);
            return;
        }
        for (std::size_t i = 0; i < line.x.size(); ++i) {
            x.addEdge(line.x[i]);
            y.addEdge(line.y[i]);
        }
    }
    void operator()(const pyplot::Bars& bars) {
        ScaleFitter& across = bars.horizontal ? y : x;
        ScaleFitter& along = bars.horizontal ? x : y;
        for (std::size_t i = 0; i < bars.centers.size(); ++i) {
            across.add(bars.centers[i] - bars.widths[i] / 2);
            across.add(bars.centers[i] + bars.widths[i] / 2);
            along.addEdge(bars.bases[i]);
            along.add(bars.bases[i] + bars.heights[i]);
        }
    }
    void operator()(const pyplot::Image& image) {
        x.addEdge(image.xOf(-0.5));
        x.addEdge(image.xOf(image.columns - 0.5));
        y.addEdge(image.yOf(-0.5));
        y.addEdge(image.yOf(image.rows - 0.5));
    }
    void operator()(const pyplot::Rule& rule) { (rule.horizontal ? y : x).add(rule.position); }
    void operator()(const pyplot::Note&) {}
};

pyplot::Tick tickAt(double value, int digits) {
    const bool isLargeWhole = std::abs(value) >= 10'000 && std::abs(value) < 1e9 && value == std::round(value);
    const QString label = isLargeWhole ? QLocale(QLocale::English).toString(static_cast<qlonglong>(value))
                                       : QString::number(value, 'g', digits);
    return {value, label.toStdString()};
}

std::vector<pyplot::Tick> evenTicks(const Scale& scale, int count) {
    const double step = roundUp((scale.high - scale.low) / count);
    const double size = std::max(std::abs(scale.low), std::abs(scale.high));
    const int digits = std::clamp(static_cast<int>(std::log10(size / step)) + 2, 5, 15);
    const double first = std::ceil(scale.low / step - 1e-9);
    std::vector<pyplot::Tick> ticks;
    for (int i = 0; i <= count && first + i <= scale.high / step + 1e-9; ++i) {
        ticks.push_back(tickAt((first + i) * step + 0.0, digits)); // adding zero turns -0 into 0
    }
    return ticks.size() < 2 && count < 8 ? evenTicks(scale, count + 1) : ticks;
}

std::vector<pyplot::Tick> decadeTicks(const Scale& scale, int count) {
    const double decades = std::log10(scale.high) - std::log10(scale.low);
    const int stride = std::max(1, static_cast<int>(std::ceil(decades / count)));
    const bool hasRoomBetween = decades < 2 || decades * 3 <= count;
    std::vector<pyplot::Tick> ticks;
    const int first = static_cast<int>(std::floor(std::log10(scale.low) / stride)) * stride;
    for (int power = first; power <= std::log10(scale.high); power += stride) {
        for (const double factor : {1, 2, 5}) {
            const double value = factor * std::pow(10, power);
            if ((factor == 1 || hasRoomBetween) && value >= scale.low && value <= scale.high) {
                ticks.push_back(tickAt(value, 5));
            }
        }
    }
    return ticks;
}

} // namespace

bool Scale::canShow(double value) const {
    return std::isfinite(value) && (!logarithmic || value > 0);
}

double Scale::fractionOf(double value) const {
    const double fraction =
        logarithmic ? std::log(std::max(value, 0.0) / low) / std::log(high / low) : (value - low) / (high - low);
    return std::clamp(inverted ? 1 - fraction : fraction, -1e6, 1e6);
}

double Scale::valueAt(double fraction) const {
    const double fromLow = inverted ? 1 - fraction : fraction;
    return logarithmic ? low * std::pow(high / low, fromLow) : low + fromLow * (high - low);
}

Scales fitScales(const pyplot::Axes& axes) {
    MarkFitter fitter{ScaleFitter(axes.x), ScaleFitter(axes.y)};
    for (const pyplot::Mark& mark : axes.marks) {
        std::visit(fitter, mark);
    }
    return {fitter.x.fit(), fitter.y.fit()};
}

Scale fitSharedX(const pyplot::Axes& host, const pyplot::Axes& twin) {
    pyplot::Axis shared = host.x;
    shared.low = twin.x.low ? twin.x.low : shared.low;
    shared.high = twin.x.high ? twin.x.high : shared.high;
    shared.logarithmic |= twin.x.logarithmic;
    shared.inverted |= twin.x.inverted;
    MarkFitter fitter{ScaleFitter(shared), ScaleFitter(host.y)};
    for (const pyplot::Axes* axes : {&host, &twin}) {
        for (const pyplot::Mark& mark : axes->marks) {
            std::visit(fitter, mark);
        }
    }
    return fitter.x.fit();
}

std::vector<pyplot::Tick> roundTicks(const Scale& scale, int count) {
    count = std::clamp(count, 2, 10);
    return scale.logarithmic && scale.high / scale.low > 8 ? decadeTicks(scale, count) : evenTicks(scale, count);
}

double roundUp(double value) {
    const double power = std::pow(10, std::floor(std::log10(value)));
    for (const double factor : {1, 2, 5}) {
        if (value <= factor * power * (1 + 1e-9)) {
            return factor * power;
        }
    }
    return 10 * power;
}

} // namespace td::plots
