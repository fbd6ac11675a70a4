#include "engine/session/Thumbnails.h"

#include "engine/autograd/Mode.h"
#include "engine/ops/creation/Host.h"

#include <algorithm>
#include <cmath>

namespace td {
namespace {

constexpr std::int64_t thumbnailSide = 32;
constexpr std::int64_t imageSide = 28;

// At most thumbnailSide x thumbnailSide evenly spaced cells, as a view.
Layout thumbnailLayout(const Tensor& tensor) {
    const int rank = tensor.rank();
    const std::int64_t columns = rank > 0 ? tensor.shape().back() : 1;
    const std::int64_t columnStride = rank > 0 ? tensor.strides().back() : 0;
    Layout plane{{1, columns}, {0, columnStride}, tensor.offset()};
    if (columns == imageSide * imageSide || (rank == 1 && columns > thumbnailSide / 2)) {
        const std::int64_t side = std::min(thumbnailSide, static_cast<std::int64_t>(std::sqrt(columns)));
        plane.shape = {side, side};
        plane.strides[0] = side * columnStride;
    } else if (rank > 1) {
        plane.shape[0] = tensor.shape()[rank - 2];
        plane.strides[0] = tensor.strides()[rank - 2];
    }
    for (int axis = 0; axis < 2; ++axis) {
        const std::int64_t step = (plane.shape[axis] + thumbnailSide - 1) / thumbnailSide;
        plane.shape[axis] /= step;
        plane.strides[axis] *= step;
    }
    return plane;
}

} // namespace

Thumbnail thumbnailOf(const Tensor& tensor) {
    if (tensor.count() == 0) {
        return {};
    }
    const autograd::Unrecorded unrecorded;
    const Layout layout = thumbnailLayout(tensor);
    Thumbnail thumbnail{static_cast<int>(layout.shape[0]), static_cast<int>(layout.shape[1])};
    for (const Scalar& cell : ops::toScalars(tensor.alias(layout))) {
        const double value =
            isComplex(tensor.dtype()) ? std::hypot(cell.toDouble(), cell.imaginary()) : cell.toDouble();
        thumbnail.values.push_back(static_cast<float>(value));
    }
    return thumbnail;
}

} // namespace td
