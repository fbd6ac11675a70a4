#include "engine/dialects/pyplot/Commands.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace td::pyplot {
namespace {

Value setTitle(Call& c, AxesValue& axes) {
    axes.edit().settings.title = readLabel(c["label"]);
    return {};
}

template <Direction direction>
Value setAxisLabel(Call& c, AxesValue& axes) {
    axes.edit().axis(direction).label = readLabel(c["label"]);
    return {};
}

// From left to right, or from bottom to top. None keeps an end as it is.
Value applyLimits(AxesValue& axes, Direction direction, const Value& start, const Value& end) {
    Axis& axis = axes.edit().axis(direction);
    for (const bool isStart : {true, false}) {
        if (const Value& limit = isStart ? start : end; !limit.isNone()) {
            if (!std::isfinite(script::toDouble(limit))) {
                throw Error("ValueError", "the limits of an axis cannot be NaN or infinite.");
            }
            (isStart == axis.inverted ? axis.high : axis.low) = script::toDouble(limit);
        }
    }
    if (axis.low && axis.high && *axis.low > *axis.high) {
        std::swap(axis.low, axis.high);
        axis.inverted = !axis.inverted;
    }
    const auto [low, high] = axes.limits(direction);
    return axis.inverted ? script::makeTuple({high, low}) : script::makeTuple({low, high});
}

script::Values limitsListed(const Value& list, std::size_t count) {
    script::Values limits = script::collect(list);
    if (limits.size() != count) {
        throw Error("ValueError", Text("{} limits are needed here, not {}.", count, limits.size()));
    }
    return limits;
}

template <Direction direction>
Value setLimits(Call& c, AxesValue& axes) {
    const Value& start = c[direction == Direction::X ? "left" : "bottom"];
    const Value& end = c[direction == Direction::X ? "right" : "top"];
    const script::Values limits =
        end.isNone() && script::tryIterate(start) ? limitsListed(start, 2) : script::Values{start, end};
    return applyLimits(axes, direction, limits[0], limits[1]);
}

template <Direction direction>
Value getLimits(Call&, AxesValue& axes) {
    return applyLimits(axes, direction, {}, {});
}

template <Direction direction>
Value setScale(Call& c, AxesValue& axes) {
    axes.edit().axis(direction).logarithmic = c.choice("value", {"linear", "log"}) == 1;
    return {};
}

template <Direction direction>
Value invertAxis(Call&, AxesValue& axes) {
    axes.edit().axis(direction).inverted ^= true;
    return {};
}

void labelTicks(Axis& axis, const script::Values& labels) {
    if (!axis.ticks && !labels.empty()) {
        throw notSupported(Text("Labelling automatic ticks"))
            .withHint("Set the ticks first, with set_xticks or set_yticks.");
    }
    std::vector<Tick>& ticks = axis.ticks ? *axis.ticks : axis.ticks.emplace();
    if (!labels.empty() && labels.size() != ticks.size()) {
        throw Error("ValueError", Text("there are {} ticks but {} labels.", ticks.size(), labels.size()));
    }
    for (std::size_t position = 0; position < ticks.size(); ++position) {
        ticks[position].label = labels.empty() ? "" : readLabel(labels[position]);
    }
}

double tickRotation(Call& c) {
    return c["rotation"].as<script::Str>()
               ? 90.0 * static_cast<double>(c.choice("rotation", {"horizontal", "vertical"}))
               : c.real("rotation");
}

template <Direction direction>
Value setTicks(Call& c, AxesValue& axes) {
    if (c.declares("ticks") && c.has("ticks")) {
        const bool named = holdsWords(c["ticks"]);
        const std::vector<double> positions = readCoordinates(c["ticks"], axes, direction);
        std::vector<Tick>& ticks = axes.edit().axis(direction).ticks.emplace();
        for (const double position : positions) {
            ticks.push_back({position, named
                                           ? axes.state().categories[static_cast<int>(direction)][std::lround(position)]
                                           : fmt::format("{:g}", position)});
        }
    }
    Axis& axis = axes.edit().axis(direction);
    if (c.has("labels")) {
        labelTicks(axis, script::collect(c["labels"]));
    }
    if (c.has("rotation")) {
        axis.tickRotation = tickRotation(c);
    }
    return {};
}

// Of all that it takes, only the rotation is drawn.
Value styleTicks(Call& c, AxesValue& axes) {
    const std::size_t which = c.choice("axis", {"x", "y", "both"});
    for (const Direction direction : {Direction::X, Direction::Y}) {
        if (c.has("rotation") && (which == 2 || which == static_cast<std::size_t>(direction))) {
            axes.edit().axis(direction).tickRotation = tickRotation(c);
        }
    }
    return {};
}

Value setGrid(Call& c, AxesValue& axes) {
    const std::size_t which = c.choice("axis", {"x", "y", "both"});
    for (const Direction direction : {Direction::X, Direction::Y}) {
        if (bool& grid = axes.edit().axis(direction).grid; which == 2 || which == static_cast<std::size_t>(direction)) {
            grid = c.has("visible") ? script::truth(c["visible"]) : !c.extraKeywords().empty() || !grid;
        }
    }
    return {};
}

Value setAxisOption(Call& c, AxesValue& axes) {
    Axes& settings = axes.edit().settings;
    if (c["option"].isBool()) {
        settings.showsAxes = c.boolean("option");
    } else if (c["option"].as<script::Str>()) {
        const std::size_t option =
            c.choice("option", {"on", "off", "auto", "tight", "equal", "scaled", "image", "square"});
        option < 2 ? settings.showsAxes = option == 0 : settings.equalScales = option >= 4;
    }
    const bool listsLimits = c.has("option") && !c["option"].isBool() && !c["option"].as<script::Str>();
    const script::Values limits = listsLimits ? limitsListed(c["option"], 4) : script::Values(4);
    return script::binary(script::BinaryOperator::Add, applyLimits(axes, Direction::X, limits[0], limits[1]),
                          applyLimits(axes, Direction::Y, limits[2], limits[3]));
}

// In the order of Matplotlib's codes for them.
LegendPlace legendPlace(Call& c) {
    using enum LegendPlace;
    constexpr LegendPlace places[] = {Best, UpperRight, UpperLeft, LowerLeft, LowerRight, Right,
                                      Left, Right,      Bottom,    Top,       Center};
    if (c["loc"].isInt() && c.integer("loc") >= 0 && c.integer("loc") < std::ssize(places)) {
        return places[c.integer("loc")];
    }
    return places[c.choice("loc", {"best", "upper right", "upper left", "lower left", "lower right", "right",
                                   "center left", "center right", "lower center", "upper center", "center"})];
}

// The marks that a legend lists: those of `handles`, or else all that can have a label.
std::vector<AxesValue::LabelledMark*> legendEntries(AxesValue& axes, const Value& handles) {
    std::vector<AxesValue::LabelledMark*> entries;
    std::vector<AxesValue::LabelledMark>& marks = axes.edit().marks;
    std::map<const KeptMark*, AxesValue::LabelledMark*> drawn;
    if (!handles.isNone()) {
        for (AxesValue::LabelledMark& each : marks) {
            drawn[each.kept.get()] = &each;
        }
    }
    for (const Value& handle : handles.isNone() ? script::Values() : script::collect(handles)) {
        const auto* artist = handle.as<Artist>();
        const auto found = drawn.find(artist ? artist->kept.get() : nullptr);
        if (found == drawn.end()) {
            throw notSupported(Text("A legend entry for what these axes did not draw"));
        }
        entries.push_back(found->second);
    }
    const std::set listed(entries.begin(), entries.end());
    for (AxesValue::LabelledMark& each : marks) {
        if (handles.isNone() && !each.isPointer && !std::holds_alternative<Image>(each.kept->mark) &&
            !std::holds_alternative<Note>(each.kept->mark)) {
            entries.push_back(&each);
        } else if (!listed.contains(&each)) {
            each.label.clear();
        }
    }
    return entries;
}

Value showLegend(Call& c, AxesValue& axes) {
    // Alone and without its name, the first argument is the labels.
    const bool labelsFirst = !c.has("labels") && holdsWords(c["handles"]);
    std::vector<std::string> labels;
    if (labelsFirst || c.has("labels")) {
        std::ranges::transform(script::collect(c[labelsFirst ? "handles" : "labels"]), std::back_inserter(labels),
                               readLabel);
    }
    const Value handles = labelsFirst || !c.has("handles") ? Value() : script::makeList(script::collect(c["handles"]));
    const std::vector<AxesValue::LabelledMark*> entries = legendEntries(axes, handles);
    for (std::size_t position = 0; position < std::min(labels.size(), entries.size()); ++position) {
        entries[position]->label = labels[position];
    }
    axes.edit().settings.legend = legendPlace(c);
    return {};
}

Value setAspect(Call& c, AxesValue& axes) {
    axes.edit().settings.equalScales = script::equal(c["aspect"], 1) || c.choice("aspect", {"equal", "auto"}) == 0;
    return {};
}

Value setAxisOff(Call&, AxesValue& axes) {
    axes.edit().settings.showsAxes = false;
    return {};
}

Value setVisible(Call& c, AxesValue& axes) {
    axes.edit().hidden = !c.boolean("b");
    return {};
}

Value clearAxes(Call&, AxesValue& axes) {
    axes.edit() = {};
    return {};
}

Value setSeveral(Call& c, AxesValue& axes) {
    for (const char* name : {"title", "xlabel", "ylabel", "xlim", "ylim", "xscale", "yscale", "xticks", "yticks",
                             "xticklabels", "yticklabels", "aspect"}) {
        if (c.has(name)) {
            script::callMethod(axes, std::string("set_") + name, {c[name]});
        }
    }
    return {};
}

// One axis of a plot, as get_xaxis() gives it.
class AxisValue final : public script::Object {
public:
    static const script::Type scriptType;

    AxisValue(AxesValue& axes, Direction direction) : Object(scriptType), axes(&axes), direction(direction) {}

    const Ref<AxesValue> axes;
    const Direction direction;
};

Value setAxisVisible(Call& c) {
    const AxisValue& self = c.self<AxisValue>();
    self.axes->edit().hiddenAxes[static_cast<int>(self.direction)] = !c.boolean(1);
    return {};
}

Value setTicksOfAxis(Call& c) {
    const AxisValue& self = c.self<AxisValue>();
    return (self.direction == Direction::X ? setTicks<Direction::X> : setTicks<Direction::Y>)(c, *self.axes);
}

const script::Type AxisValue::scriptType{
    "matplotlib.axis.Axis", [](script::TypeBuilder& type) {
        type.method("set_visible", "self, b", setAxisVisible, "Shows or hides the ticks and the label.");
        type.method("set_ticks", "self, ticks, labels=None, *, rotation=None", setTicksOfAxis,
                    "Places and names the ticks.");
        type.method("set_ticklabels", "self, labels, *, rotation=None", setTicksOfAxis, "Names the ticks.");
        type.lacks("grid set_label_position set_major_formatter set_major_locator set_minor_locator set_ticks_position "
                   "tick_top");
    }};

template <Direction direction>
Value axisObject(Call&, AxesValue& axes) {
    return makeRef<AxisValue>(axes, direction);
}

constexpr const char* tickSignature = "ticks=None, labels=None, *, rotation=None";

constexpr Command<AxesValue> axisTable[] = {
    {"title", "set_title", "label", setTitle, "Names the plot."},
    {"xlabel", "set_xlabel", "label|xlabel", setAxisLabel<Direction::X>, "Names the x axis."},
    {"ylabel", "set_ylabel", "label|ylabel", setAxisLabel<Direction::Y>, "Names the y axis."},
    {"xlim", "set_xlim", "left|xmin=None, right|xmax=None", setLimits<Direction::X>,
     "Sets and returns the ends of the x axis."},
    {"ylim", "set_ylim", "bottom|ymin=None, top|ymax=None", setLimits<Direction::Y>,
     "Sets and returns the ends of the y axis."},
    {nullptr, "get_xlim", "", getLimits<Direction::X>, "The ends of the x axis."},
    {nullptr, "get_ylim", "", getLimits<Direction::Y>, "The ends of the y axis."},
    {nullptr, "get_xaxis", "", axisObject<Direction::X>, "The x axis."},
    {nullptr, "get_yaxis", "", axisObject<Direction::Y>, "The y axis."},
    {"xscale", "set_xscale", "value", setScale<Direction::X>, "'linear' or 'log'."},
    {"yscale", "set_yscale", "value", setScale<Direction::Y>, "'linear' or 'log'."},
    {nullptr, "invert_xaxis", "", invertAxis<Direction::X>, "Turns the x axis round."},
    {nullptr, "invert_yaxis", "", invertAxis<Direction::Y>, "Turns the y axis round."},
    {"xticks", "set_xticks", tickSignature, setTicks<Direction::X>,
     "Places and names the ticks of the x axis; [] removes them."},
    {"yticks", "set_yticks", tickSignature, setTicks<Direction::Y>,
     "Places and names the ticks of the y axis; [] removes them."},
    {nullptr, "set_xticklabels", "labels, *, rotation=None", setTicks<Direction::X>, "Names the ticks of the x axis."},
    {nullptr, "set_yticklabels", "labels, *, rotation=None", setTicks<Direction::Y>, "Names the ticks of the y axis."},
    {"tick_params", "tick_params",
     "axis='both', *, rotation|labelrotation=None, direction=None, length=None, width=None, labelsize=None, "
     "bottom=None, top=None, left=None, right=None, labelbottom=None, labeltop=None, labelleft=None, labelright=None",
     styleTicks, "Turns the labels of the ticks; the window chooses the rest of their look."},
    {"grid", "grid", "visible=None, which='major', axis='both'", setGrid, "Shows or hides the grid."},
    {"axis", "axis", "option=None", setAxisOption, "'off', 'equal', or [xmin, xmax, ymin, ymax]."},
    {"legend", "legend", "handles=None, labels=None, *, loc='best'", showLegend, "Lists the labelled series."},
    {nullptr, "set_aspect", "aspect, adjustable=None", setAspect, "'equal' gives x and y the same scale."},
    {nullptr, "set_axis_off", "", setAxisOff, "Hides the frame, ticks and labels."},
    {nullptr, "set_visible", "b", setVisible, "Shows or hides the whole plot."},
    {"cla", "clear", "", clearAxes, "Empties the plot."},
    {nullptr, "set",
     "*, title=None, xlabel=None, ylabel=None, xlim=None, ylim=None, xscale=None, yscale=None, xticks=None, "
     "yticks=None, "
     "xticklabels=None, yticklabels=None, aspect=None",
     setSeveral, "Several settings at once."},
};

} // namespace

std::span<const Command<AxesValue>> axisCommands() {
    return axisTable;
}

} // namespace td::pyplot
