#include "engine/dialects/pyplot/Commands.h"

#include <algorithm>
#include <set>

namespace td::pyplot {
namespace {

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

// Gives these axes a mark without points that looks like one of other axes, for their legend to list.
const KeptMark* borrowLook(AxesValue& axes, const Artist& artist) {
    const auto& marks = artist.axes->state().marks;
    const auto found = std::ranges::find(marks, artist.kept, &AxesValue::LabelledMark::kept);
    if (found == marks.end()) {
        return nullptr;
    }
    Mark look = found->mark();
    std::visit(
        [](auto& mark) {
            if constexpr (requires { mark.x.clear(); }) {
                mark.x = mark.y = {};
            } else if constexpr (requires { mark.centers; }) {
                mark.centers = mark.widths = mark.bases = mark.heights = {};
            } else {
                throw notSupported(Text("A legend entry for what these axes did not draw"));
            }
            if constexpr (requires { mark.colors; }) {
                mark.colors.resize(1);
            }
            if constexpr (requires { mark.sizes; }) {
                mark.sizes.resize(1);
                mark.edgeColors.resize(std::min<std::size_t>(1, mark.edgeColors.size()));
            }
        },
        look);
    axes.add(std::move(look), found->label);
    return axes.state().marks.back().kept.get();
}

// The marks that a legend lists: those of `handles`, or else all that can have a label.
std::vector<AxesValue::LabelledMark*> legendEntries(AxesValue& axes, const Value& handles) {
    std::vector<const KeptMark*> wanted;
    for (const Value& handle : handles.isNone() ? script::Values() : script::collect(handles)) {
        const auto* artist = handle.as<Artist>();
        wanted.push_back(!artist                       ? nullptr
                         : artist->axes.get() == &axes ? artist->kept.get()
                                                       : borrowLook(axes, *artist));
    }
    std::vector<AxesValue::LabelledMark*> entries;
    std::vector<AxesValue::LabelledMark>& marks = axes.edit().marks;
    std::map<const KeptMark*, AxesValue::LabelledMark*> drawn;
    for (AxesValue::LabelledMark& each : marks) {
        drawn[each.kept.get()] = &each;
    }
    for (const KeptMark* kept : wanted) {
        const auto found = drawn.find(kept);
        if (found == drawn.end()) {
            throw notSupported(Text("A legend entry for what these axes did not draw"));
        }
        entries.push_back(found->second);
    }
    const std::set listed(entries.begin(), entries.end());
    for (AxesValue::LabelledMark& each : marks) {
        if (handles.isNone() && !each.isPointer && each.label != unlisted &&
            !std::holds_alternative<Image>(each.kept->mark) && !std::holds_alternative<Note>(each.kept->mark)) {
            entries.push_back(&each);
        } else if (!listed.contains(&each) && each.label != unlisted) {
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
    axes.edit().settings.legendLettering = {fontSizeOf(c)};
    return {};
}

Value labelledSeries(Call&, AxesValue& axes) {
    script::Values handles;
    script::Values labels;
    for (const AxesValue::LabelledMark& each : axes.state().marks) {
        if (!each.label.empty() && !each.label.starts_with('_')) {
            handles.emplace_back(makeRef<Artist>(axes, each.kept));
            labels.emplace_back(each.label);
        }
    }
    return script::makeTuple({script::makeList(handles), script::makeList(labels)});
}

constexpr Command<AxesValue> legendTable[] = {
    {"legend", "legend", "handles=None, labels=None, *, loc='best'", showLegend, "Lists the labelled series."},
    {nullptr, "get_legend_handles_labels", "", labelledSeries, "The labelled series, and their labels."},
};

} // namespace

std::span<const Command<AxesValue>> legendCommands() {
    return legendTable;
}

} // namespace td::pyplot
