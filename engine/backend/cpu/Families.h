#pragma once

#include "engine/backend/common/Boundary.h"

// The CPU's kernels. Each throws Failure or std::bad_alloc.
namespace td::backend::cpu {

void run(const Copy& copy, const Call& call);
void run(const Map& map, const Call& call);
void run(const Chain& chain, const Call& call);
void run(const Reduce& reduce, const Call& call);
void run(const Scan& scan, const Call& call);
void run(const Softmax& softmax, const Call& call);
void run(const Matmul& matmul, const Call& call);
void run(const Gather& gather, const Call& call);
void run(const Scatter& scatter, const Call& call);
void run(const NonZero& nonZero, const Call& call);
void run(const Sort& sort, const Call& call);
void run(const Histogram& histogram, const Call& call);
void run(const Elimination& job, const Call& call);
void run(const Condensation& job, const Call& call);
void run(const Reflection& job, const Call& call);
void run(const Turning& job, const Call& call);
void run(const Distance& distance, const Call& call);
void run(const Convolution& convolution, const Call& call);
void run(const Pooling& pooling, const Call& call);
void run(const AdamStep& step, const Call& call);
void run(const PhiloxDraw& draw, const Call& call);
void run(const MersenneDraw& draw, const Call& call);
void run(const Normalization& normalization, const Call& call);
void run(const Recurrence& recurrence, const Call& call);
void run(const Attention& attention, const Call& call);
void run(const Resample& resample, const Call& call);

} // namespace td::backend::cpu
