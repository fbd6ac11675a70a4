#pragma once

#include <cstdint>
#include <limits>

namespace td {
class Tensor;
}

namespace td::inspect {

// Of the finite cells, or of their magnitudes if they are complex. What is undefined is NaN.
struct Statistics {
    static constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

    std::int64_t finiteCount = 0;
    std::int64_t nanCount = 0;
    std::int64_t infiniteCount = 0;
    std::int64_t unwrittenCount = 0; // these count as the 0 that they hold
    double minimum = undefined;
    double maximum = undefined;
    double mean = undefined;
    double deviation = undefined; // divides by the count less one, as torch.std does
};

// Works through the tensor in small blocks, so it needs little memory and can be stopped. Cells that an axis only
// repeats are read once. A view of over 100 million cells that overlap otherwise, as unfold makes them, gets none.
Statistics statisticsOf(const Tensor& tensor);

} // namespace td::inspect
