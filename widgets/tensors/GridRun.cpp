#include "widgets/tensors/GridRun.h"

#include <QScrollBar>

namespace td {

void GridRun::fit(int labelPixels, int roomPixels) {
    const int labels = isLabelled ? labelPixels : 0;
    fitting = std::max(1, (roomPixels - labels) / cellPixels);
    const int spare = length <= fitting ? roomPixels - labels - static_cast<int>(length) * cellPixels : 0;
    origin = labels + std::max(0, spare - labels) / 2;
    const std::int64_t hidden = std::max<std::int64_t>(0, length - fitting);
    bar->setRange(0, static_cast<int>((hidden + cellsPerNotch() - 1) / cellsPerNotch()));
    bar->setPageStep(static_cast<int>(fitting));
}

// A scroll bar counts in ints, which an axis may outgrow.
std::int64_t GridRun::cellsPerNotch() const {
    return 1 + length / std::numeric_limits<int>::max();
}

std::int64_t GridRun::first() const {
    return std::clamp<std::int64_t>(length - fitting, 0, bar->value() * cellsPerNotch());
}

std::int64_t GridRun::end() const {
    return std::min(length, first() + fitting + 1);
}

std::optional<std::int64_t> GridRun::indexAt(int pixel) const {
    const std::int64_t index = first() + (pixel - origin) / cellPixels;
    return pixel >= origin && index < length ? std::optional(index) : std::nullopt;
}

std::int64_t GridRun::nearestIndex(int pixel) const {
    return std::clamp<std::int64_t>(first() + (pixel < origin ? -1 : (pixel - origin) / cellPixels), 0, length - 1);
}

void GridRun::reveal(std::int64_t index) const {
    const std::int64_t wanted = std::clamp(first(), index - fitting + 1, index);
    bar->setValue(static_cast<int>(wanted / cellsPerNotch()));
}

inspect::Stretch GridRun::withMargin() const {
    constexpr std::int64_t margin = 32;
    const std::int64_t begin = std::max<std::int64_t>(0, first() - margin);
    return {begin, std::min(length, end() + margin) - begin};
}

} // namespace td
