#include "engine/views/inspect/Brightness.h"

#include <algorithm>

namespace td::inspect {

void Brightness::include(double value) {
    if (std::isfinite(value)) {
        lowest_ = std::min(lowest_, value);
        highest_ = std::max(highest_, value);
    }
}

double Brightness::usualWhite() const {
    return dtype_ == DType::UInt8 || (isColour_ && kindOf(dtype_) == DTypeKind::Integer) ? 255 : 1;
}

bool Brightness::isStretched() const {
    const bool fitsUsualRange = lowest_ >= 0 && highest_ <= usualWhite();
    return !fitsUsualRange || (!isColour_ && dtype_ != DType::UInt8 && lowest_ < highest_);
}

// A single value is stretched together with 0 and 1.
double Brightness::black() const {
    return !isStretched() ? 0 : lowest_ < highest_ ? lowest_ : std::min(lowest_, 0.0);
}

double Brightness::white() const {
    return !isStretched() ? usualWhite() : lowest_ < highest_ ? highest_ : std::max(highest_, 1.0);
}

std::uint8_t Brightness::levelOf(double value) const {
    const double low = black() / 2; // halved, so that the widest range does not overflow
    const double share = (value / 2 - low) / (white() / 2 - low);
    return share > 0 ? static_cast<std::uint8_t>(std::lround(255 * std::min(share, 1.0))) : 0;
}

} // namespace td::inspect
