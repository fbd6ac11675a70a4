#include "engine/io/Elements.h"

#include "engine/io/Files.h"
#include "engine/ops/creation/Host.h"

#include <algorithm>

namespace td::io {

Tensor readElements(std::string_view bytes, const Shape& shape, DType dtype, std::endian order,
                    const std::filesystem::path& path) {
    auto promised = static_cast<double>(sizeOf(dtype));
    for (const std::int64_t size : shape) {
        promised *= static_cast<double>(size);
    }
    const auto present = static_cast<double>(bytes.size());
    if (promised != present) {
        const Text cause = promised > present ? Text("it is truncated: a shape of {} needs {} bytes, and it has {}.",
                                                     describe(shape), promised, present)
                                              : Text("it is damaged: a shape of {} needs {} bytes, and it has {}.",
                                                     describe(shape), promised, present);
        throw damagedFile(path, cause).withHint("Copy or download the file again.");
    }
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

Error wrongFormat(std::string_view bytes, const char* wanted, const std::filesystem::path& path) {
    if (bytes.empty()) {
        return damagedFile(path, "it is empty.").withHint("Copy or download the file again.");
    }
    const std::size_t start = bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    if (start != std::string_view::npos && bytes[start] == '<') {
        return damagedFile(path, Text("it is a web page, not {} data.", wanted))
            .withHint("The download probably failed and saved an error page. Download the file again.");
    }
    return damagedFile(path, Text("it is not in the {} format.", wanted));
}

} // namespace td::io
