#include "engine/ops/random/Philox.h"

#include "engine/backend/Loader.h"
#include "engine/backend/common/PhiloxBlock.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/creation/Generating.h"

namespace td::ops {
namespace {

std::uint32_t lowHalf(std::uint64_t value) {
    return static_cast<std::uint32_t>(value);
}

std::uint32_t highHalf(std::uint64_t value) {
    return static_cast<std::uint32_t>(value >> 32);
}

using PhiloxForm = backend::PhiloxDraw::Form;

Tensor drawPhilox(PhiloxForm form, const Philox& stream, const Shape& shape, DType dtype, Device device,
                  std::uint64_t low = 0, std::uint64_t range = 1) {
    const Tensor values = allocate(shape, dtype);
    backend::cpuBackend().run(backend::PhiloxDraw{
        form, {values.writableData(), dtype}, values.count(), stream.key.data(), stream.counter.data(), low, range});
    return toDevice(values, device);
}

void requireFloatingDraws(const char* operation, DType dtype) {
    if (!isFloating(dtype)) {
        throw failure(operation,
                      Text("{} draws floating-point values, so it cannot give {}.", operation, nameOf(dtype)));
    }
}

} // namespace

Philox Philox::forSeeds(std::uint64_t first, std::uint64_t second, std::uint64_t offset) {
    return {{lowHalf(first), highHalf(first)}, {lowHalf(offset), highHalf(offset), lowHalf(second), highHalf(second)}};
}

Philox Philox::forStatelessSeeds(std::uint64_t first, std::uint64_t second) {
    Philox mixer{{0x3EC8F720, 0x02461E29}, {lowHalf(first), highHalf(first), lowHalf(second), highHalf(second)}};
    const std::array<std::uint32_t, 4> mixed = mixer.nextBlock();
    return {{mixed[0], mixed[1]}, {0, 0, mixed[2], mixed[3]}};
}

std::array<std::uint32_t, 4> Philox::nextBlock() {
    return backend::philoxBlock(std::exchange(counter, backend::philoxAhead(counter, 1)), key[0], key[1]);
}

Tensor philoxUniform(Philox stream, const Shape& shape, DType dtype, Device device) {
    requireFloatingDraws("uniform", dtype);
    return drawPhilox(PhiloxForm::Uniforms, stream, shape, dtype, device);
}

Tensor philoxNormal(Philox stream, const Shape& shape, DType dtype, Device device) {
    requireFloatingDraws("normal", dtype);
    return drawPhilox(PhiloxForm::Normals, stream, shape, dtype, device);
}

Tensor philoxTruncatedNormal(Philox stream, const Shape& shape, DType dtype, Device device) {
    requireFloatingDraws("truncated_normal", dtype);
    return drawPhilox(PhiloxForm::TruncatedNormals, stream, shape, dtype, device);
}

Tensor philoxIntegers(Philox stream, const Shape& shape, std::int64_t low, std::int64_t high, DType dtype,
                      Device device) {
    if (low >= high && shape.count() > 0) {
        throw failure("uniform", Text("there is no whole number from {} up to, but not including, {}.", low, high));
    }
    const auto first = static_cast<std::uint64_t>(low);
    return drawPhilox(PhiloxForm::Integers, stream, shape, dtype, device, first,
                      static_cast<std::uint64_t>(high) - first);
}

Tensor philoxPermutation(Philox stream, std::int64_t count) {
    Tensor order = arange(count);
    const std::span<std::int64_t> rows = elementsOf<std::int64_t>(order);
    backend::PhiloxWords words{};
    for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
        throwIfStopped();
        words = row % 4 == 0 ? stream.nextBlock() : words;
        std::swap(rows[row], rows[row + words[row % 4] % (rows.size() - row)]);
    }
    return order;
}

} // namespace td::ops
