#include "engine/io/Elements.h"

#include "engine/io/Files.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/creation/Host.h"

#include <algorithm>

namespace td::io {

Tensor readElements(std::string_view bytes, const Shape& shape, DType dtype, std::endian order, const FilePath& path) {
    auto promised = static_cast<double>(sizeOf(dtype));
    double span = promised; // as if no axis were empty, since strides must be countable too
    for (const std::int64_t size : shape) {
        promised *= static_cast<double>(size);
        span *= static_cast<double>(std::max<std::int64_t>(size, 1));
    }
    if (constexpr double countable = 0x1p62; span > countable) {
        throw brokenCopy(path, Text("it is truncated or damaged: no file can hold its shape, {}.", describe(shape)));
    }
    const auto present = static_cast<double>(bytes.size());
    if (promised != present) {
        const Text cause = promised > present ? Text("it is truncated: a shape of {} needs {} bytes, and it has {}.",
                                                     describe(shape), promised, present)
                                              : Text("it is damaged: a shape of {} needs {} bytes, and it has {}.",
                                                     describe(shape), promised, present);
        throw brokenCopy(path, cause);
    }
    requireRoomToRead(path, present);
    Tensor tensor = ops::fromBytes(bytes.data(), shape, dtype);
    std::byte* const first = tensor.writableData();
    const std::size_t word = sizeOf(dtype) / (isComplex(dtype) ? 2 : 1);
    if (order != std::endian::native && word > 1) {
        for (std::size_t at = 0; at < bytes.size(); at += word) {
            std::reverse(first + at, first + at + word);
        }
    }
    if (dtype == DType::Bool) {
        std::replace_if(
            first, first + bytes.size(), [](std::byte value) { return value > std::byte{1}; }, std::byte{1});
    }
    return tensor;
}

Tensor readUnsignedElements(std::string_view bytes, const Shape& shape, int bits, std::endian order,
                            const FilePath& path, std::vector<Text>* notices) {
    static_assert(std::endian::native == std::endian::little);
    const DType stored = bits == 16 ? DType::Int16 : bits == 32 ? DType::Int32 : DType::Int64;
    const DType wide = bits == 16 ? DType::Int32 : DType::Int64;
    Tensor tensor = readElements(bytes, shape, stored, order, path);
    if (wide != stored) {
        requireRoomToRead(path, 2 * static_cast<double>(bytes.size()));
        tensor = ops::cast(tensor, wide);
    }
    std::byte* element = tensor.writableData();
    for (std::int64_t left = tensor.count(); left > 0; --left, element += sizeOf(wide)) {
        std::fill(element + sizeOf(stored), element + sizeOf(wide), std::byte{0}); // what the cast took for a sign
        if (element[sizeOf(wide) - 1] >= std::byte{0x80}) {
            throw damagedFile(path, Text("it holds a uint64 value that is too large for int64."))
                .withHint(Text("Convert the array with astype(np.float64) before saving it."));
        }
    }
    const Text notice("TensorDesk has no uint{}, so those values were read as {}.", bits, nameOf(wide));
    const auto isIt = [&](const Text& earlier) { return earlier.worded() == notice.worded(); };
    if (notices && std::none_of(notices->begin(), notices->end(), isIt)) {
        notices->push_back(notice);
    }
    return tensor;
}

std::string_view bytesOf(const Tensor& tensor) {
    return {reinterpret_cast<const char*>(tensor.data()), tensor.count() * sizeOf(tensor.dtype())};
}

} // namespace td::io
