#include "widgets/theme/ValueTint.h"

#include "widgets/theme/Theme.h"

#include <algorithm>
#include <cmath>

namespace td {

void ValueTint::include(double value) {
    if (!std::isfinite(value)) {
        return;
    }
    const bool isFirst = low_ > high_;
    low_ = isFirst ? value : std::min(low_, value);
    high_ = isFirst ? value : std::max(high_, value);
}

QColor ValueTint::colourOf(double value, double strength) const {
    const theme::Colours& colours = theme::colours();
    if (!std::isfinite(value)) {
        return theme::blend(colours.card, colours.error, strength * strength);
    }
    double share = value == 0 ? 0 : 0.5;
    if (low_ < 0 && high_ > 0) {
        share = value / std::max(-low_, high_);
    } else if (high_ / 2 > low_ / 2) { // halved, so that the widest range does not overflow
        share = (value / 2 - low_ / 2) / (high_ / 2 - low_ / 2);
    }
    const QColor& full = share < 0 ? colours.second : colours.accent;
    return theme::blend(theme::blend(colours.card, full, 0.07), full, std::min(std::abs(share), 1.0) * strength);
}

} // namespace td
