#include "widgets/distributions/SamplePlots.h"

#include "plots/Scale.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/PlotPane.h"
#include "widgets/theme/Theme.h"

#include <algorithm>
#include <cmath>

namespace td {
namespace {

// Whole numbers never get a tick between them.
void tickWholeNumbers(pyplot::Axis& axis) {
    constexpr double largestExactWhole = 0x1p53;
    if (*axis.high - *axis.low <= 12 && std::abs(*axis.low) < largestExactWhole) {
        axis.ticks.emplace();
        for (auto value = static_cast<std::int64_t>(std::ceil(*axis.low)); value <= std::floor(*axis.high); ++value) {
            axis.ticks->push_back({static_cast<double>(value), std::to_string(value)});
        }
    }
}

void fixLimits(pyplot::Axis& axis, double low, double high) {
    axis.low = low;
    axis.high = high;
}

} // namespace

QColor SamplePlots::colorOf(std::size_t side) {
    return side == 0 ? theme::colours().accent : theme::colours().second;
}

const SampleReport* SamplePlots::report(std::size_t side) const {
    return side < reports.size() ? &reports[side] : nullptr;
}

SamplePlots::Sides SamplePlots::drawable(const Sides& sides) const {
    Sides found = sides;
    std::erase_if(found, [this](std::size_t side) { return !report(side) || report(side)->problem; });
    return found;
}

SamplePlots::Sides SamplePlots::sharingAxesWith(const Sides& sides) const {
    return drawable(comparison.sameAxes ? Sides{0, 1} : sides);
}

QString SamplePlots::nameOf(std::size_t side) const {
    const Sampler& sampler = comparison.samplers[side];
    const auto call = [&](const char* name) {
        return QString("%1(%2, %3)").arg(name).arg(sampler.first, 0, 'g', 15).arg(sampler.second, 0, 'g', 15);
    };
    switch (sampler.kind) {
    case Sampler::Kind::Rand: return "rand";
    case Sampler::Kind::Randn: return "randn";
    case Sampler::Kind::Randint: return call("randint");
    case Sampler::Kind::Uniform: return call("uniform");
    case Sampler::Kind::Normal: return call("normal");
    case Sampler::Kind::Variable: break;
    }
    return QString::fromStdString(sampler.variable);
}

pyplot::Bars SamplePlots::bars(std::size_t side) const {
    const Histogram& histogram = reports[side].histogram;
    const double unit =
        asDensity ? static_cast<double>(reports[side].statistics.finiteCount) * histogram.binWidth() : 1;
    pyplot::Bars bars;
    for (std::size_t bin = 0; bin < histogram.size(); ++bin) {
        bars.centers.push_back((histogram.edge(bin) + histogram.edge(bin + 1)) / 2);
        bars.heights.push_back(static_cast<double>(histogram.count(bin)) / unit);
    }
    bars.widths.assign(histogram.size(), histogram.binWidth());
    bars.bases.assign(histogram.size(), 0);
    bars.colors = {plots::markColor(colorOf(side), 0.6)};
    bars.label = nameOf(side).toStdString();
    return bars;
}

pyplot::Line SamplePlots::theoryLine(std::size_t side, double low, double high) const {
    const SampleReport& drawn = reports[side];
    DensityCurve curve = densityCurve(*drawn.theory, low, high);
    for (double& height : curve.densities) {
        height *= asDensity ? 1 : static_cast<double>(drawn.statistics.finiteCount) * drawn.histogram.binWidth();
    }
    return styledLine({curve.values, curve.densities}, theme::colours().text, 1.25, tr("theory"));
}

pyplot::Axes SamplePlots::histogram(const Sides& sides) const {
    pyplot::Axes axes = titledAxes(tr("value"), asDensity ? tr("density") : tr("count"));
    const Sides shown = drawable(sides);
    if (shown.empty()) {
        addHint(axes, reports.empty() ? tr("Drawing…") : tr("Nothing to draw"));
        return axes;
    }
    const Sides sharing = sharingAxesWith(sides);
    double low = reports[shown[0]].histogram.low();
    double high = low;
    for (const std::size_t side : sharing) {
        low = std::min(low, reports[side].histogram.low());
        high = std::max(high, reports[side].histogram.high());
    }
    const auto addMarks = [&](pyplot::Axes& target, const Sides& marked) {
        for (const std::size_t side : marked) {
            target.marks.emplace_back(bars(side));
        }
        for (const std::size_t side : marked) {
            if (showsTheory && reports[side].theory) {
                pyplot::Line line = theoryLine(side, low, high);
                if (marked.size() > 1) {
                    line.label = tr("%1 in theory").arg(nameOf(side)).toStdString();
                    line.style = side == 0 ? pyplot::LineStyle::Solid : pyplot::LineStyle::Dashed;
                }
                target.marks.emplace_back(std::move(line));
            }
        }
    };
    pyplot::Axes everything;
    addMarks(everything, sharing);
    addMarks(axes, shown);
    fixLimits(axes.x, low - 0.02 * (high - low), high + 0.02 * (high - low));
    fixLimits(axes.y, 0, plots::fitScales(everything).y.high * 1.1);
    if (std::all_of(shown.begin(), shown.end(), [this](std::size_t side) { return reports[side].wholeNumbers; })) {
        tickWholeNumbers(axes.x);
    }
    if (!asDensity) {
        tickWholeNumbers(axes.y);
    }
    axes.legend = pyplot::LegendPlace::Best;
    return axes;
}

pyplot::Scatter SamplePlots::points(std::size_t side) const {
    const SampleReport& drawn = reports[side];
    const bool few = drawn.scatterX.size() <= 500;
    return {drawn.scatterX,
            drawn.scatterY,
            {plots::markColor(colorOf(side), few ? 0.8 : 0.25)},
            {few || drawn.wholeNumbers ? 3.5 : 1.7},
            pyplot::Marker::Circle,
            nameOf(side).toStdString()};
}

pyplot::Axes SamplePlots::scatterAxes(const Sides& sides) const {
    if (comparison.scatter != ScatterOf::TwoDraws) {
        return comparison.scatter == ScatterOf::Index ? titledAxes(tr("index"), tr("value"))
                                                      : titledAxes(tr("value"), tr("the same value"));
    }
    const bool anyVariable = std::any_of(sides.begin(), sides.end(), [this](std::size_t side) {
        return comparison.samplers[side].kind == Sampler::Kind::Variable;
    });
    return anyVariable ? titledAxes(tr("value"), tr("next value")) : titledAxes(tr("first draw"), tr("second draw"));
}

pyplot::Axes SamplePlots::scatter(const Sides& sides) const {
    pyplot::Axes axes = scatterAxes(sides);
    const Sides shown = drawable(sides);
    if (shown.empty()) {
        addHint(axes, reports.empty() ? tr("Drawing…") : tr("Nothing to draw"));
        return axes;
    }
    axes.equalScales = axes.x.grid = comparison.scatter != ScatterOf::Index;
    // One range for all values, along either axis.
    pyplot::Axes values;
    for (const std::size_t side : sharingAxesWith(sides)) {
        const SampleReport& drawn = reports[side];
        values.marks.emplace_back(pyplot::Line{{}, drawn.scatterY});
        values.marks.emplace_back(pyplot::Line{{}, {drawn.histogram.low(), drawn.histogram.high()}});
    }
    const plots::Scale range = plots::fitScales(values).y;
    fixLimits(axes.y, range.low, range.high);
    if (axes.equalScales) {
        fixLimits(axes.x, range.low, range.high);
    }
    // The wider cloud goes behind.
    Sides order = shown;
    if (order.size() == 2 && reports[0].statistics.deviation < reports[1].statistics.deviation) {
        std::swap(order[0], order[1]);
    }
    for (const std::size_t side : order) {
        axes.marks.emplace_back(points(side));
        if (const std::int64_t kept = std::ssize(reports[side].scatterX); kept < reports[side].scatterTotal) {
            const QString words = tr("%1 of %2 points").arg(wordedCount(kept), wordedCount(reports[side].scatterTotal));
            axes.marks.emplace_back(pyplot::Line{.style = pyplot::LineStyle::None, .label = words.toStdString()});
        }
    }
    axes.legend = pyplot::LegendPlace::Best;
    return axes;
}

} // namespace td
