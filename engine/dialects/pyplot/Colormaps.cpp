#include "engine/dialects/pyplot/Colormaps.h"

#include "engine/base/Memory.h"
#include "engine/dialects/numpy/Binder.h"
#include "engine/dialects/pyplot/ColormapStops.h"
#include "engine/dialects/pyplot/Colors.h"
#include "engine/dialects/pyplot/Commands.h"

#include <algorithm>
#include <cmath>

namespace td::pyplot {
namespace {

constexpr std::int64_t smoothColorCount = 256;
constexpr std::int64_t mostListedColors = 65'536;

class ColormapValue final : public script::Object {
public:
    static const script::Type scriptType;

    ColormapValue(std::string name, ColorScale scale)
        : Object(scriptType), name(std::move(name)), scale(std::move(scale)) {}

    std::int64_t count() const { return scale.isStepped ? std::ssize(scale.stops) : smoothColorCount; }
    Color colorNumbered(double index) const {
        const auto last = static_cast<double>(count() - 1);
        return colorOf(std::clamp(std::floor(index), 0.0, last) / std::max(last, 1.0), scale);
    }

    bool isCallable() const override { return true; }
    Value call(const script::Arguments& arguments) override { return script::callMethod(*this, "__call__", arguments); }
    std::string repr() override { return fmt::format("<matplotlib.colors.Colormap '{}'>", name); }
    script::Recipe recipe() const override;

    const std::string name;
    const ColorScale scale;
};

Value colormapOf(std::string name, std::vector<Color> stops, bool isStepped) {
    if (stops.empty() || std::ssize(stops) > mostListedColors) {
        throw Error("ValueError", Text("a colour map has 1 to {} colours.", mostListedColors));
    }
    return makeRef<ColormapValue>(std::move(name), ColorScale{.stops = std::move(stops), .isStepped = isStepped});
}

// The last axis is red, green, blue and alpha.
Tensor sharesOf(const std::vector<Color>& colors, Shape shape) {
    std::vector<double> shares;
    for (const Color color : colors) {
        shares.insert(shares.end(), {color.red / 255.0, color.green / 255.0, color.blue / 255.0, color.alpha / 255.0});
    }
    shape.append(4);
    return ops::fromDoubles(shares, shape);
}

Value colorTuple(Color color, bool hasAlpha = true) {
    script::Values shares{color.red / 255.0, color.green / 255.0, color.blue / 255.0, color.alpha / 255.0};
    shares.resize(hasAlpha ? 4 : 3);
    return script::makeTuple(std::move(shares));
}

script::Recipe ColormapValue::recipe() const {
    return {"pyplot.colormap",
            {name, numpy::makeArray(sharesOf(scale.stops, {std::ssize(scale.stops)})), scale.isStepped}};
}

const script::Maker colormapMaker{
    "pyplot.colormap", [](const script::RecipeParts& parts) {
        const Tensor& shares = parts.object<numpy::Array>(1).tensor();
        script::RecipeParts::require(shares.rank() == 2 && shares.size(0) <= mostListedColors);
        return colormapOf(parts.text(0), readColors(parts[1], shares.size(0)), parts.flag(2));
    }};

// A float runs from 0 to 1, and an integer numbers the colours.
Value applyColormap(Call& c) {
    const auto& map = c.self<ColormapValue>();
    const Tensor places = numpy::toArray(c["X"]);
    memory::require(places.count(), 10 * sizeof(double));
    const double factor =
        isInteger(places.dtype()) || places.dtype() == DType::Bool ? 1 : static_cast<double>(map.count());
    std::vector<Color> colors;
    for (const double place : ops::toDoubles(places)) {
        colors.push_back(map.colorNumbered(place * factor));
    }
    const Color opacity = fadedBy(c, {});
    for (Color& color : colors) {
        color.alpha = c.has("alpha") && color.alpha > 0 ? opacity.alpha : color.alpha;
    }
    return places.rank() == 0 ? colorTuple(colors[0]) : numpy::makeArray(sharesOf(colors, places.shape()));
}

Value resampled(std::string name, const ColorScale& scale, std::int64_t count) {
    std::vector<Color> colors;
    for (std::int64_t index = 0; index < std::min(count, mostListedColors + 1); ++index) {
        colors.push_back(colorOf(static_cast<double>(index) / std::max(1.0, static_cast<double>(count - 1)), scale));
    }
    return colormapOf(std::move(name), std::move(colors), true);
}

Value reversedColormap(Call& c) {
    const auto& map = c.self<ColormapValue>();
    return colormapOf(map.name + "_r", {map.scale.stops.rbegin(), map.scale.stops.rend()}, map.scale.isStepped);
}

Value colorsOfColormap(Call& c) {
    const auto& map = c.self<ColormapValue>();
    script::Values colors;
    while (std::ssize(colors) < map.count()) {
        colors.push_back(colorTuple(map.colorNumbered(static_cast<double>(colors.size())), false));
    }
    return script::makeTuple(std::move(colors));
}

const script::Type ColormapValue::scriptType{
    "matplotlib.colors.Colormap", [](script::TypeBuilder& type) {
        type.method("__call__", "self, X, alpha=None", applyColormap, "The colours of numbers from 0 to 1.");
        type.method("reversed", "self", reversedColormap, "The same colours from last to first.");
        type.method(
            "resampled", "self, lutsize",
            [](Call& c) {
                return resampled(c.self<ColormapValue>().name, c.self<ColormapValue>().scale, c.integer(1));
            },
            "A colour map with that many of these colours.");
        type.property("name", [](Call& c) -> Value { return c.self<ColormapValue>().name; });
        type.property("N", [](Call& c) -> Value { return c.self<ColormapValue>().count(); });
        type.property("colors", colorsOfColormap);
        type.lacks("copy set_bad set_extremes set_over set_under with_extremes");
    }};

Value colormapCalled(const Value& name) {
    return name.as<ColormapValue>() ? name : Value(makeRef<ColormapValue>(script::str(name), readColormap(name)));
}

Value getColormap(Call& c) {
    const Value map = colormapCalled(c.has("name") ? c["name"] : Value("viridis"));
    return c.has("lut") ? script::callMethod(map, "resampled", {c["lut"]}) : map;
}

struct ColormapRegistry final : script::Object {
    static const script::Type scriptType;

    ColormapRegistry() : Object(scriptType) {}
    Value getItem(const Value& name) override { return colormapCalled(name); }
};

const script::Type ColormapRegistry::scriptType{
    "matplotlib.cm.ColormapRegistry", [](script::TypeBuilder& type) {
        type.method("get_cmap", "self, cmap", [](Call& c) { return colormapCalled(c[1]); }, "A colour map, for cmap=.");
        type.lacks("register unregister");
    }};

std::vector<Color> listedColors(const Value& colors) {
    std::vector<Color> stops;
    std::ranges::transform(script::collect(colors), std::back_inserter(stops), readColor);
    return stops;
}

Value blendedColormap(Call& c) {
    const Value map = colormapOf(c.text("name"), listedColors(c["colors"]), false);
    return c.integer("N") == smoothColorCount ? map : script::callMethod(map, "resampled", {c["N"]});
}

} // namespace

ColorScale readColormap(const Value& value) {
    if (const auto* map = value.as<ColormapValue>()) {
        return map->scale;
    }
    const std::string name = script::str(value);
    const bool reversed = name.ends_with("_r");
    const auto* found =
        std::ranges::find(colormapStops, name.substr(0, name.size() - (reversed ? 2 : 0)), &ColormapStops::name);
    if (found == std::end(colormapStops)) {
        std::string names;
        for (const ColormapStops& map : colormapStops) {
            names.append(names.empty() ? "" : ", ").append(map.name);
        }
        throw notSupported(fmt::format("cmap='{}'", name)).withHint(Text("Choose from: {}.", names));
    }
    ColorScale scale{.stops = colorsListedIn(found->stops), .isStepped = found->isStepped};
    if (reversed) {
        std::ranges::reverse(scale.stops);
    }
    return scale;
}

void defineGetColormap(script::ModuleBuilder& module) {
    module.function("get_cmap", "name=None, lut=None", getColormap, "A colour map, for cmap=.");
}

Value colormapRegistry() {
    return makeRef<ColormapRegistry>();
}

void defineColormaps(script::ModuleBuilder& module) {
    for (const ColormapStops& map : colormapStops) {
        for (const std::string& name : {std::string(map.name), std::string(map.name) + "_r"}) {
            module.value(name, colormapCalled(name));
        }
    }
    defineGetColormap(module);
    module.lacks("ScalarMappable cubehelix gist_earth gist_ncar gist_rainbow nipy_spectral ocean pink prism twilight");
}

void defineColors(script::ModuleBuilder& module) {
    module.function(
        "ListedColormap", "colors, name='from_list'",
        [](Call& c) { return colormapOf(c.text("name"), listedColors(c["colors"]), true); },
        "A colour map of these colours, in equal steps.");
    module.submodule("LinearSegmentedColormap", [](script::ModuleBuilder& blended) {
        blended.function("from_list", "name, colors, N=256", blendedColormap,
                         "A colour map that blends these colours.");
    });
    module.function(
        "to_rgba", "c, alpha=None", [](Call& c) { return colorTuple(fadedBy(c, readColor(c[0]))); },
        "A colour as red, green, blue and alpha from 0 to 1.");
    module.lacks("BoundaryNorm CenteredNorm CSS4_COLORS LogNorm Normalize TABLEAU_COLORS to_hex to_rgb TwoSlopeNorm");
}

} // namespace td::pyplot
