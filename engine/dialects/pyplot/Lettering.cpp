#include "engine/dialects/pyplot/Commands.h"
#include "engine/script/values/text/NumberText.h"
#include "engine/script/values/text/Spelling.h"

#include <cmath>

// The keywords of **style that are drawn.
namespace td::pyplot {

Value styleOf(Call& c, std::string_view names) {
    Value inFont;
    for (const auto& [name, value] : c.extraKeywords()) {
        if (script::isAmong(name.text(), names)) {
            return value;
        }
        if (value.as<script::Dict>() && script::isAmong(name.text(), "fontdict prop")) {
            for (const Value& key : script::collect(value)) {
                inFont = script::isAmong(script::str(key), names) ? script::getItem(value, key) : inFont;
            }
        }
    }
    return inFont;
}

std::optional<Color> styleColor(Call& c, std::string_view names) {
    const Value color = styleOf(c, names);
    const bool isOwn = color.as<script::Str>() && script::isAmong(script::str(color), "auto face");
    return color.isNone() || isOwn ? std::nullopt : std::optional(readColors(color, 1).front());
}

double readSize(const Value& value) {
    constexpr double largest = 1000;
    const double size = script::toDouble(value);
    if (!(size >= 0 && size <= largest)) {
        throw Error("ValueError", Text("a size lies from 0 to {} points, so it cannot be {}.", largest, size));
    }
    return size;
}

std::optional<double> fontSizeOf(Call& c, std::string_view names) {
    const Value size = styleOf(c, names);
    if (!size.as<script::Str>()) {
        return size.isNone() ? std::nullopt : std::optional(readSize(size));
    }
    double steps = -3;
    for (const char* words :
         {"xx-small", "x-small", "small smaller", "medium", "large larger", "x-large", "xx-large"}) {
        if (script::isAmong(script::str(size), words)) {
            return 10 * std::pow(1.2, steps);
        }
        ++steps;
    }
    const std::optional<double> points = script::parseFloat(script::str(size));
    return readSize(points ? Value(*points) : size);
}

Lettering restyled(Call& c, Lettering lettering) {
    const std::optional<double> size = fontSizeOf(c);
    const std::optional<Color> color = styleColor(c, "color c");
    return {size ? size : lettering.size, color ? color : lettering.color};
}

} // namespace td::pyplot
