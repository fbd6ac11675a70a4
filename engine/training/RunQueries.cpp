#include "engine/training/RunQueries.h"

#include "engine/autograd/Mode.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/creation/Host.h"
#include "engine/ops/shape/Views.h"
#include "engine/session/Workspace.h"

#include <cstring>

namespace td {

std::vector<double> numbersOf(const Workspace& workspace, const std::string& name) {
    return ops::toDoubles(workspace.tensor(name));
}

std::vector<DigitPixels> digitsOf(const Workspace& workspace, const std::string& name,
                                  const std::vector<std::int64_t>& rows) {
    const Tensor images = workspace.tensor(name);
    const autograd::Unrecorded guard;
    std::vector<DigitPixels> digits;
    for (const std::int64_t row : rows) {
        const Tensor image = ops::reshape(ops::select(images, 0, row), {digitSide, digitSide});
        const Tensor bytes = ops::onHost(ops::cast(image, DType::UInt8));
        std::memcpy(digits.emplace_back().data(), bytes.data(), sizeof(DigitPixels));
    }
    return digits;
}

} // namespace td
