#include "engine/backend/cpu/MapLoops.h"
#include "engine/backend/cpu/Packets.h"

#include <cfloat>

// float64 is left to the maths library, whose last digit learners see when they print.
namespace td::backend::cpu {
namespace {

using Floats = Packet<float>;

[[gnu::noinline]] Floats redoOutside(Floats results, Floats values, float low, float high, float (*exact)(float)) {
    for (Index lane = 0; lane < packetSize<float>; ++lane) {
        if (!(values[lane] >= low && values[lane] <= high)) {
            results[lane] = exact(values[lane]);
        }
    }
    return results;
}

// Eigen's functions are wrong at the edges, such as exp(-inf), so values outside [low, high] go to the maths library.
inline Floats withExactEdges(Floats results, Floats values, float low, float high, float (*exact)(float)) {
    const Floats clamped = Eigen::internal::pmin(Eigen::internal::pmax(values, repeated(low)), repeated(high));
    const bool allInside = equalLanes(clamped, values) == (1u << packetSize<float>)-1;
    return allInside ? results : redoOutside(results, values, low, high, exact);
}

inline Floats exponential(Floats values) {
    // Masked scores are common, and anything this low gives 0.
    const auto vanishes = values < -104.0f;
    values = vanishes ? Floats{} : values;
    return vanishes ? Floats{} : withExactEdges(Eigen::internal::pexp_float(values), values, -87, 88, expf);
}

inline Floats logarithm(Floats values) {
    return withExactEdges(Eigen::internal::plog(values), values, FLT_MIN, FLT_MAX, logf);
}

inline Floats hyperbolicTangent(Floats values) {
    return withExactEdges(Eigen::internal::ptanh(values), values, -7, 7, tanhf);
}

inline Floats sigmoid(Floats values) {
    return 1.0f / (1.0f + exponential(-values));
}

// The tail goes through the same code as the body, so a value's result does not depend on where it stands.
template <Floats (*function)(Floats)>
[[gnu::flatten]] void elementaryLoop(MapOp, void* out, const void* const* inputs, Index count) {
    auto* results = static_cast<float*>(out);
    const auto* values = static_cast<const float*>(inputs[0]);
    Index index = 0;
    for (; index + packetSize<float> <= count; index += packetSize<float>) {
        storePacket(results + index, function(loadPacket(values + index)));
    }
    if (index < count) {
        // The spare lanes hold 1, which no function takes for an edge.
        storePartial(results + index, function(loadPadded(values + index, count - index, 1.0f)), count - index);
    }
}

} // namespace

MapLoop elementaryLoopFor(MapOp op) {
    switch (op) {
    case MapOp::Exp: return elementaryLoop<exponential>;
    case MapOp::Log: return elementaryLoop<logarithm>;
    case MapOp::Tanh: return elementaryLoop<hyperbolicTangent>;
    case MapOp::Sigmoid: return elementaryLoop<sigmoid>;
    default: return nullptr;
    }
}

} // namespace td::backend::cpu
