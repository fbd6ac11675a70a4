#include "engine/dialects/pyplot/Colors.h"

#include "engine/base/Error.h"
#include "engine/script/values/text/NumberText.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace td::pyplot {
namespace {

// Matplotlib's one-letter colours, its series colours, and the names of CSS.
constexpr std::string_view namedColors =
    " b#0000ff g#008000 r#ff0000 c#00bfbf m#bf00bf y#bfbf00 k#000000 w#ffffff tab:blue#1f77b4 tab:orange#ff7f0e"
    " tab:green#2ca02c tab:red#d62728 tab:purple#9467bd tab:brown#8c564b tab:pink#e377c2 tab:gray#7f7f7f"
    " tab:olive#bcbd22 tab:cyan#17becf aliceblue#f0f8ff antiquewhite#faebd7 aqua#00ffff aquamarine#7fffd4"
    " azure#f0ffff beige#f5f5dc bisque#ffe4c4 black#000000 blanchedalmond#ffebcd blue#0000ff blueviolet#8a2be2"
    " brown#a52a2a burlywood#deb887 cadetblue#5f9ea0 chartreuse#7fff00 chocolate#d2691e coral#ff7f50"
    " cornflowerblue#6495ed cornsilk#fff8dc crimson#dc143c cyan#00ffff darkblue#00008b darkcyan#008b8b"
    " darkgoldenrod#b8860b darkgray#a9a9a9 darkgreen#006400 darkgrey#a9a9a9 darkkhaki#bdb76b darkmagenta#8b008b"
    " darkolivegreen#556b2f darkorange#ff8c00 darkorchid#9932cc darkred#8b0000 darksalmon#e9967a darkseagreen#8fbc8f"
    " darkslateblue#483d8b darkslategray#2f4f4f darkslategrey#2f4f4f darkturquoise#00ced1 darkviolet#9400d3"
    " deeppink#ff1493 deepskyblue#00bfff dimgray#696969 dimgrey#696969 dodgerblue#1e90ff firebrick#b22222"
    " floralwhite#fffaf0 forestgreen#228b22 fuchsia#ff00ff gainsboro#dcdcdc ghostwhite#f8f8ff gold#ffd700"
    " goldenrod#daa520 gray#808080 green#008000 greenyellow#adff2f grey#808080 honeydew#f0fff0 hotpink#ff69b4"
    " indianred#cd5c5c indigo#4b0082 ivory#fffff0 khaki#f0e68c lavender#e6e6fa lavenderblush#fff0f5 lawngreen#7cfc00"
    " lemonchiffon#fffacd lightblue#add8e6 lightcoral#f08080 lightcyan#e0ffff lightgoldenrodyellow#fafad2"
    " lightgray#d3d3d3 lightgreen#90ee90 lightgrey#d3d3d3 lightpink#ffb6c1 lightsalmon#ffa07a lightseagreen#20b2aa"
    " lightskyblue#87cefa lightslategray#778899 lightslategrey#778899 lightsteelblue#b0c4de lightyellow#ffffe0"
    " lime#00ff00 limegreen#32cd32 linen#faf0e6 magenta#ff00ff maroon#800000 mediumaquamarine#66cdaa"
    " mediumblue#0000cd mediumorchid#ba55d3 mediumpurple#9370db mediumseagreen#3cb371 mediumslateblue#7b68ee"
    " mediumspringgreen#00fa9a mediumturquoise#48d1cc mediumvioletred#c71585 midnightblue#191970 mintcream#f5fffa"
    " mistyrose#ffe4e1 moccasin#ffe4b5 navajowhite#ffdead navy#000080 oldlace#fdf5e6 olive#808000 olivedrab#6b8e23"
    " orange#ffa500 orangered#ff4500 orchid#da70d6 palegoldenrod#eee8aa palegreen#98fb98 paleturquoise#afeeee"
    " palevioletred#db7093 papayawhip#ffefd5 peachpuff#ffdab9 peru#cd853f pink#ffc0cb plum#dda0dd powderblue#b0e0e6"
    " purple#800080 rebeccapurple#663399 red#ff0000 rosybrown#bc8f8f royalblue#4169e1 saddlebrown#8b4513"
    " salmon#fa8072 sandybrown#f4a460 seagreen#2e8b57 seashell#fff5ee sienna#a0522d silver#c0c0c0 skyblue#87ceeb"
    " slateblue#6a5acd slategray#708090 slategrey#708090 snow#fffafa springgreen#00ff7f steelblue#4682b4 tan#d2b48c"
    " teal#008080 thistle#d8bfd8 tomato#ff6347 turquoise#40e0d0 violet#ee82ee wheat#f5deb3 white#ffffff"
    " whitesmoke#f5f5f5 yellow#ffff00 yellowgreen#9acd32";

constexpr std::string_view seriesColors = "1f77b4 ff7f0e 2ca02c d62728 9467bd 8c564b e377c2 7f7f7f bcbd22 17becf";

constexpr std::size_t hexDigits = 6;

// "f00", "ff0000" or "ff000080"
std::optional<Color> colorFromHex(std::string_view hex) {
    if (hex.size() != 3 && hex.size() != hexDigits && hex.size() != hexDigits + 2) {
        return std::nullopt;
    }
    const std::size_t step = hex.size() == 3 ? 1 : 2;
    std::uint8_t channels[] = {0, 0, 0, 255};
    for (std::size_t position = 0; position < hex.size(); position += step) {
        const char* digits = hex.data() + position;
        std::uint8_t& channel = channels[position / step];
        if (std::from_chars(digits, digits + step, channel, 16).ptr != digits + step) {
            return std::nullopt;
        }
        channel *= step == 1 ? 0x11 : 1;
    }
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

} // namespace

std::vector<Color> colorsListedIn(std::string_view list) {
    std::vector<Color> colors;
    for (std::size_t position = 0; position < list.size(); position += hexDigits + 1) {
        colors.push_back(*colorFromHex(list.substr(position, hexDigits)));
    }
    return colors;
}

std::uint8_t toChannel(double share) {
    return share > 0 ? static_cast<std::uint8_t>(std::lround(std::min(share, 1.0) * 255)) : 0;
}

Color seriesColor(std::size_t position) {
    const std::vector<Color> colors = colorsListedIn(seriesColors);
    return colors[position % colors.size()];
}

std::optional<Color> colorNamed(std::string_view name) {
    if (name.starts_with('#')) {
        return colorFromHex(name.substr(1));
    }
    if (name.size() == 2 && name[0] == 'C' && name[1] >= '0' && name[1] <= '9') {
        return seriesColor(name[1] - '0');
    }
    if (const auto grey = script::parseFloat(name); grey && *grey >= 0 && *grey <= 1) {
        return Color{toChannel(*grey), toChannel(*grey), toChannel(*grey)};
    }
    std::string key = fmt::format(" {}#", name);
    std::ranges::transform(key, key.begin(), [](unsigned char letter) { return std::tolower(letter); });
    if (const std::size_t found = namedColors.find(key); found != std::string_view::npos) {
        return colorFromHex(namedColors.substr(found + key.size(), hexDigits));
    }
    return key == " none#" ? std::optional(Color{.alpha = 0}) : std::nullopt;
}

ColorScale rangeOf(const std::vector<double>& values) {
    ColorScale range{.low = HUGE_VAL, .high = -HUGE_VAL};
    for (const double value : values) {
        range.low = std::isfinite(value) ? std::min(range.low, value) : range.low;
        range.high = std::isfinite(value) ? std::max(range.high, value) : range.high;
    }
    return range.low > range.high ? ColorScale() : range;
}

Color colorOf(double value, const ColorScale& scale) {
    const double share = scale.high == scale.low ? value * 0 : (value - scale.low) / (scale.high - scale.low);
    if (std::isnan(share)) {
        return {.alpha = 0};
    }
    if (const auto count = static_cast<double>(scale.stops.size()); scale.isStepped) {
        return scale.stops[static_cast<std::size_t>(std::clamp(share * count, 0.0, count - 1))];
    }
    const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(scale.stops.size() - 1);
    const Color& below = scale.stops[static_cast<std::size_t>(place)];
    const Color& above = scale.stops[static_cast<std::size_t>(std::ceil(place))];
    const auto mixed = [&](std::uint8_t Color::* channel) {
        return toChannel(std::lerp(below.*channel, above.*channel, place - std::floor(place)) / 255);
    };
    return {mixed(&Color::red), mixed(&Color::green), mixed(&Color::blue), mixed(&Color::alpha)};
}

} // namespace td::pyplot
