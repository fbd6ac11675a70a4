#include "engine/dialects/pyplot/Drawing.h"

#include "engine/base/Memory.h"
#include "engine/dialects/common/Surroundings.h"
#include "engine/script/binding/Native.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace td::pyplot {
namespace {

constexpr int mostGridCells = 120; // along each side
constexpr std::size_t mostOpenFigures = 200;

// A little more than it holds.
std::size_t bytesOf(const Mark& mark) {
    if (const auto* image = std::get_if<Image>(&mark)) {
        return sizeof mark + image->pixels.size() * (sizeof(Color) + sizeof(double));
    }
    const auto* line = std::get_if<Line>(&mark);
    const auto* scatter = std::get_if<Scatter>(&mark);
    const auto* bars = std::get_if<Bars>(&mark);
    const auto* note = std::get_if<Note>(&mark);
    const std::size_t points = line ? line->x.size() : scatter ? scatter->x.size() : bars ? bars->centers.size() : 0;
    return sizeof mark + points * 5 * sizeof(double) + (note ? note->text.size() : 0);
}

// The stretch that marks cover in one direction.
struct Extent {
    bool alongX;
    double low = HUGE_VAL;
    double high = -HUGE_VAL;

    void cover(double value) {
        if (std::isfinite(value)) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
    void cover(const std::vector<double>& values) {
        for (const double value : values) {
            cover(value);
        }
    }
    void operator()(const Line& line) { cover(alongX ? line.x : line.y); }
    void operator()(const Scatter& scatter) { cover(alongX ? scatter.x : scatter.y); }
    void operator()(const Image& image) { cover({-0.5, (alongX ? image.columns : image.rows) - 0.5}); }
    void operator()(const Rule& rule) { cover(rule.horizontal == alongX ? NAN : rule.position); }
    void operator()(const Note&) {}
    void operator()(const Bars& bars) {
        for (std::size_t bar = 0; bar < bars.centers.size(); ++bar) {
            const bool across = alongX != bars.horizontal;
            const double start = across ? bars.centers[bar] - bars.widths[bar] / 2 : bars.bases[bar];
            cover({start, start + (across ? bars.widths[bar] : bars.heights[bar])});
        }
    }
};

Axes placedAxes(const AxesValue& source, const Figure& figure) {
    Axes axes = source.state().settings;
    for (Axis* axis : {&axes.x, &axes.y}) {
        if (source.state().hiddenAxes[axis == &axes.y]) {
            axis->ticks.emplace();
            axis->label.clear();
        }
    }
    const GridPlace& place = source.place;
    const int tall = figure.rows / place.rows;
    const int wide = figure.columns / place.columns;
    const auto [left, right] = std::minmax({place.first % place.columns, place.last % place.columns});
    axes.row = place.first / place.columns * tall;
    axes.rowSpan = (place.last / place.columns + 1) * tall - axes.row;
    axes.column = left * wide;
    axes.columnSpan = (right - left + 1) * wide;
    for (const AxesValue::LabelledMark& each : source.state().marks) {
        std::visit(
            [&label = each.label](auto& mark) {
                if constexpr (requires { mark.label; }) {
                    mark.label = label.starts_with('_') ? "" : label;
                }
            },
            axes.marks.emplace_back(each.kept->mark));
    }
    return axes;
}

void shareLimits(Figure& figure, const std::vector<Ref<AxesValue>>& sources, Direction direction) {
    Extent extent{};
    for (const Ref<AxesValue>& source : sources) {
        const auto [low, high] = source->limits(direction);
        extent.cover(source->state().marks.empty() ? std::vector<double>() : std::vector{low, high});
    }
    for (Axes& axes : figure.axes) {
        Axis& axis = direction == Direction::X ? axes.x : axes.y;
        if (extent.low < extent.high && !axis.logarithmic) {
            axis.low = extent.low;
            axis.high = extent.high;
        }
    }
}

} // namespace

KeptMark::KeptMark(Mark drawn) : mark(std::move(drawn)), bytes_(bytesOf(mark)) {
    memory::charge(bytes_);
}

KeptMark::~KeptMark() {
    memory::release(bytes_);
}

script::Value AxesValue::add(Mark mark, std::string label, std::optional<ColorScale> scale) {
    const auto kept = makeRef<KeptMark>(std::move(mark));
    edit().marks.push_back({kept, std::move(label)});
    if (scale) {
        edit().latestScale = scale;
    }
    return makeRef<Artist>(*this, kept, std::move(scale));
}

std::pair<double, double> AxesValue::limits(Direction direction) const {
    Extent extent{.alongX = direction == Direction::X};
    double margin = 0.05;
    for (const LabelledMark& each : state().marks) {
        if (!each.isPointer) {
            std::visit(extent, each.kept->mark);
        }
        margin = std::holds_alternative<Image>(each.kept->mark) ? 0 : margin;
    }
    const bool empty = extent.low > extent.high;
    margin *= extent.high > extent.low ? extent.high - extent.low : 1;
    const Axis& axis = extent.alongX ? state().settings.x : state().settings.y;
    return {axis.low.value_or(empty ? 0 : extent.low - margin), axis.high.value_or(empty ? 1 : extent.high + margin)};
}

AxesValue& FigureValue::axesAt(const GridPlace& place) {
    int rows = place.rows;
    int columns = place.columns;
    for (const Ref<AxesValue>& axes : state().axes) {
        if (axes->place == place) {
            return *(edit().current = axes);
        }
        rows = std::lcm(rows, axes->place.rows);
        columns = std::lcm(columns, axes->place.columns);
        if (std::max(rows, columns) > mostGridCells) {
            break;
        }
    }
    if (std::max(rows, columns) > mostGridCells) {
        throw notSupported(Text("A figure whose grid is finer than {0} by {0}", mostGridCells));
    }
    if (std::ssize(state().axes) == mostPlots) {
        throw Error("ValueError", Text("a figure holds at most {} plots.", mostPlots));
    }
    const auto axes = makeRef<AxesValue>(place);
    edit().axes.push_back(axes);
    return *(edit().current = axes);
}

AxesValue& FigureValue::currentAxes() {
    return state().current ? *state().current : axesAt({});
}

Figure FigureValue::snapshot() const {
    Figure figure = state().settings;
    for (const Ref<AxesValue>& axes : state().axes) {
        figure.rows = std::lcm(figure.rows, axes->place.rows);
        figure.columns = std::lcm(figure.columns, axes->place.columns);
    }
    for (const Ref<AxesValue>& axes : state().axes) {
        if (!axes->state().hidden) {
            figure.axes.push_back(placedAxes(*axes, figure));
        }
    }
    for (const Direction direction : {Direction::X, Direction::Y}) {
        if (state().sharesLimits[static_cast<int>(direction)]) {
            shareLimits(figure, state().axes, direction);
        }
    }
    return figure;
}

std::string FigureValue::repr() {
    constexpr double dotsPerInch = 100;
    return fmt::format("<Figure size {:g}x{:g} with {} Axes>", state().settings.width * dotsPerInch,
                       state().settings.height * dotsPerInch, state().axes.size());
}

OpenFigures& OpenFigures::ofSession() {
    return script::Interpreter::current().state<OpenFigures>();
}

FigureValue& OpenFigures::open(const script::Value& name) {
    std::int64_t highest = 0;
    for (const Ref<FigureValue>& figure : all()) {
        if (name.is(figure) || script::equal(name, figure->name)) {
            return *(state_.edit(*this).current = figure);
        }
        highest = figure->name.isInt() ? std::max(highest, figure->name.asInt() % INT32_MAX) : highest;
    }
    if (all().size() == mostOpenFigures) {
        throw Error("RuntimeError", Text("{} figures are open at once.", mostOpenFigures))
            .withHint("Call plt.show() or plt.close() when a figure is finished.");
    }
    Ref<FigureValue> figure = name.as<FigureValue>();
    figure = figure ? figure : makeRef<FigureValue>(name.isNone() ? highest + 1 : name);
    state_.edit(*this).figures.push_back(figure);
    return *(state_.edit(*this).current = figure);
}

FigureValue& OpenFigures::current() {
    return state_->current ? *state_->current : open({});
}

void OpenFigures::close(const FigureValue& figure) {
    State& state = state_.edit(*this);
    std::erase_if(state.figures, [&](const Ref<FigureValue>& each) { return each.get() == &figure; });
    if (state.current.get() == &figure) {
        state.current = state.figures.empty() ? nullptr : state.figures.back();
    }
}

void OpenFigures::showAll() {
    while (!all().empty()) {
        const Ref<FigureValue> figure = all().front();
        close(*figure);
        if (!figure->state().axes.empty()) {
            dialects::surroundings().showFigure(figure->snapshot());
        }
    }
}

} // namespace td::pyplot
