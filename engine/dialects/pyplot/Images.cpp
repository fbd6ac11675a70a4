#include "engine/base/Memory.h"
#include "engine/dialects/numpy/Binder.h"
#include "engine/dialects/pyplot/Colormaps.h"
#include "engine/dialects/pyplot/Colors.h"
#include "engine/dialects/pyplot/Commands.h"

#include <algorithm>

namespace td::pyplot {
namespace {

std::size_t channelsOf(const Tensor& picture) {
    return picture.rank() == 2 ? 1 : picture.size(2);
}

Value showImage(Call& c, AxesValue& axes) {
    const Tensor picture = readPicture(c["X"]);
    const auto scale =
        channelsOf(picture) == 1 ? std::optional(readColorScale(c, ops::toDoubles(picture))) : std::nullopt;
    Image image = imageOf(picture, scale);
    if (c.has("alpha")) {
        std::ranges::transform(image.pixels, image.pixels.begin(), [&](Color pixel) { return fadedBy(c, pixel); });
    }
    const bool startsAtTop = !c.has("origin") || c.choice("origin", {"upper", "lower"}) == 0;
    bool isYInverted = startsAtTop;
    if (c.has("extent")) {
        const std::vector<double> ends = readExtent(c["extent"]);
        image.cellWidth = (ends[1] - ends[0]) / image.columns;
        image.cellHeight = (ends[3] - ends[2]) / image.rows * (startsAtTop ? -1 : 1);
        image.firstX = ends[0] + image.cellWidth / 2;
        image.firstY = ends[startsAtTop ? 3 : 2] + image.cellHeight / 2;
        axes.edit().settings.x.inverted = ends[0] > ends[1];
        isYInverted = ends[2] > ends[3];
    }
    axes.edit().settings.y.inverted = isYInverted;
    axes.edit().settings.equalScales = !c.has("aspect") || c.choice("aspect", {"equal", "auto"}) == 0;
    return axes.add(std::move(image), "", scale);
}

constexpr Command<AxesValue> imageTable[] = {
    {"imshow", "imshow", "X, cmap=None, *, aspect=None, alpha=None, vmin=None, vmax=None, origin=None, extent=None",
     showImage, "A matrix or a colour picture as an image."},
    {"matshow", "matshow", "X, *, cmap=None, aspect=None, alpha=None, vmin=None, vmax=None, origin=None, extent=None",
     showImage, "A matrix as an image."},
};

} // namespace

Tensor readPicture(const Value& value) {
    const Tensor array = numpy::notComplex(numpy::toArray(value), "imshow");
    const std::int64_t channels = array.rank() == 2 ? 1 : array.rank() == 3 ? array.size(2) : 0;
    if ((channels != 1 && channels != 3 && channels != 4) || array.count() == 0) {
        throw Error("TypeError", Text("an image cannot have the shape ({}).", describe(array.shape())))
            .withHint(array.rank() == 3 && array.size(0) <= 4
                          ? Text("The channels must come last. Move them with permute(1, 2, 0), or in NumPy "
                                 "transpose(1, 2, 0); a reshape would scramble the pixels.")
                      : array.rank() >= 3 ? Text("It takes one image. Pick one from the batch, as in x[0].")
                                          : Text("It needs height x width. Reshape a flattened image to that."));
    }
    memory::require(array.count(), 3 * sizeof(double));
    return array;
}

Image imageOf(const Tensor& picture, const std::optional<ColorScale>& scale) {
    Image image{static_cast<int>(picture.size(0)), static_cast<int>(picture.size(1))};
    std::vector<double> values = ops::toDoubles(picture);
    const std::size_t channels = channelsOf(picture);
    if (channels == 1) {
        ColorScale colors = scale ? *scale : rangeOf(values);
        colors.stops = scale ? colors.stops : readColormap("viridis").stops;
        for (const double value : values) {
            image.pixels.push_back(colorOf(value, colors));
        }
        image.values = std::move(values);
        return image;
    }
    const double brightest = isInteger(picture.dtype()) ? 255 : 1;
    for (std::size_t first = 0; first < values.size(); first += channels) {
        const auto channel = [&](std::size_t at) {
            return toChannel(at < channels ? values[first + at] / brightest : 1);
        };
        image.pixels.push_back({channel(0), channel(1), channel(2), channel(3)});
    }
    return image;
}

std::span<const Command<AxesValue>> imageCommands() {
    return imageTable;
}

} // namespace td::pyplot
