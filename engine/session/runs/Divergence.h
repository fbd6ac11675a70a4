#pragma once

#include "engine/base/Text.h"

#include <cstdint>
#include <optional>

namespace td {

// Follows one run's loss, and speaks once when it runs away and once when it stops being a number.
class DivergenceDetector {
public:
    std::optional<Text> look(double loss, std::int64_t step);

private:
    std::optional<double> firstLoss_;
    bool saidGrowing_ = false;
    bool saidNotFinite_ = false;
};

} // namespace td
