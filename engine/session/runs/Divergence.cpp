#include "engine/session/runs/Divergence.h"

#include <cmath>
#include <utility>

namespace td {
namespace {

// Well above the jitter of a healthy run, whose loss stays near or below where it began.
constexpr double runawayFactor = 20;

} // namespace

std::optional<Text> DivergenceDetector::look(double loss, std::int64_t step) {
    if (!std::isfinite(loss) && !std::exchange(saidNotFinite_, true)) {
        saidGrowing_ = true;
        return Text("The loss diverged: it became {} at step {}, and cannot recover. The learning rate is too high, so "
                    "the numbers outgrew their dtype. Start again with a lower rate.",
                    std::isnan(loss) ? "NaN" : "infinite", step);
    }
    if (!firstLoss_) {
        firstLoss_ = loss;
    }
    if (*firstLoss_ > 0 && loss > runawayFactor * *firstLoss_ && !std::exchange(saidGrowing_, true)) {
        return Text("The loss is diverging: it began at {} and is {} at step {}. The learning rate is too high, so "
                    "each step overshoots the best values. Start again with a lower rate.",
                    fmt::format("{:.4g}", *firstLoss_), fmt::format("{:.4g}", loss), step);
    }
    return std::nullopt;
}

} // namespace td
