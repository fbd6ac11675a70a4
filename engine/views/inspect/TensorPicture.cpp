#include "engine/views/inspect/TensorPicture.h"

#include "engine/base/Stop.h"
#include "engine/ops/Ops.h"
#include "engine/ops/creation/Host.h"
#include "engine/views/inspect/Brightness.h"
#include "engine/views/inspect/Tile.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace td::inspect {
namespace {

constexpr std::int64_t mostPictureCells = 200'000'000;
constexpr int smallPictureSide = 512;

// As planes x height x width x channels.
Tensor asPicturePlanes(const Tensor& tensor) {
    const auto holdsColours = [&](int axis) {
        return tensor.rank() >= 3 && (tensor.size(axis) == 3 || tensor.size(axis) == 4);
    };
    const auto isPictureSized = [&](int axis) { return tensor.size(axis) > 4; };
    if (holdsColours(-1) && (tensor.dtype() == DType::UInt8 || (isPictureSized(-2) && isPictureSized(-3)))) {
        return ops::reshape(tensor, {-1, tensor.size(-3), tensor.size(-2), tensor.size(-1)});
    }
    if (holdsColours(-3) && tensor.size(-3) == 3 && isPictureSized(-2) && isPictureSized(-1)) {
        return ops::permute(ops::reshape(tensor, {-1, 3, tensor.size(-2), tensor.size(-1)}), {0, 2, 3, 1});
    }
    if (tensor.rank() >= 3 && tensor.size(-1) == 1) {
        return ops::reshape(tensor, {-1, tensor.size(-3), tensor.size(-2), 1});
    }
    return ops::reshape(tensor,
                        {-1, tensor.rank() > 1 ? tensor.size(-2) : 1, tensor.rank() > 0 ? tensor.size(-1) : 1, 1});
}

} // namespace

TensorPicture pictureOf(const Tensor& tensor) {
    if (tensor.count() == 0 || tensor.count() > mostPictureCells) {
        throw Error("ValueError", Text("A picture cannot show the shape {}.", describe(tensor.shape())))
            .withHint(Text("Choose .npy or .npz, which can."));
    }
    const Tensor planes = ops::onHost(asPicturePlanes(ops::onHost(tensor)));
    const auto valueAt = [&](std::int64_t i) {
        return shadeOf(Scalar::load(planes.data() + i * sizeOf(planes.dtype()), planes.dtype()));
    };
    inspect::Brightness brightness(planes.dtype(), planes.size(3) > 1);
    for (std::int64_t i = 0; i < planes.count(); ++i) {
        brightness.include(valueAt(i));
    }

    const auto [count, height, width, channels] =
        std::array{planes.size(0), planes.size(1), planes.size(2), planes.size(3)};
    const auto across = static_cast<std::int64_t>(std::ceil(std::sqrt(count)));
    TensorPicture picture{static_cast<int>(across * (width + 1) - 1),
                          static_cast<int>((count + across - 1) / across * (height + 1) - 1),
                          static_cast<int>(channels)};
    constexpr std::uint8_t gapShade = 128;
    picture.bytes.assign(static_cast<std::size_t>(picture.width) * picture.height * channels, gapShade);
    for (std::int64_t row = 0, i = 0; row < count * height; ++row) {
        throwIfStopped();
        const std::int64_t plane = row / height;
        const std::int64_t y = plane / across * (height + 1) + row % height;
        std::uint8_t* pixel = &picture.bytes[(y * picture.width + plane % across * (width + 1)) * channels];
        for (const std::int64_t end = i + width * channels; i < end; ++i) {
            *pixel++ = brightness.levelOf(valueAt(i));
        }
    }
    if (planes.dtype() != DType::UInt8) {
        picture.enlargement = std::max(1, smallPictureSide / std::max(picture.width, picture.height));
        picture.note = Text("Black is {} or NaN, and white is {}. A .npy file keeps the values.",
                            fmt::format("{:.4g}", brightness.black()), fmt::format("{:.4g}", brightness.white()));
    }
    if (count > 1) {
        picture.note = Text("Its {} planes lie side by side. {}", count, picture.note);
    }
    return picture;
}

} // namespace td::inspect
