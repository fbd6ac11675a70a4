#include "engine/io/Limitations.h"

#include "engine/base/Error.h"

namespace td::io {

std::optional<Limitation> limitationOf(std::string_view suffix, const Shape& shape, DType dtype) {
    const bool isTable = suffix == "csv" || suffix == "tsv";
    const char* better = dtype == DType::BFloat16 ? "safetensors" : "npy";
    if (suffix == "safetensors" && dtype == DType::Complex128) {
        return Limitation{Text("The safetensors format has no complex128."), better, true};
    }
    if (suffix.starts_with("np") && dtype == DType::BFloat16) {
        return Limitation{Text("NumPy has no bfloat16, so the same values are written as float32."), better};
    }
    if (isTable && shape.count() == 0) {
        return Limitation{Text("The shape {} has no cells, so a table cannot show it.", describe(shape)), better, true};
    }
    if (isTable && shape.rank() > 2) {
        return Limitation{Text("A table has two axes, so the shape {} is laid out as {} rows of {}.", describe(shape),
                               shape[0], shape.slice(1, shape.rank()).count()),
                          better};
    }
    if (isTable && isComplex(dtype)) {
        return Limitation{Text("A complex number is written as (1+2j), which a spreadsheet takes for text."), better};
    }
    return std::nullopt;
}

Text checkWritable(std::string_view suffix, const Shape& shape, DType dtype, const std::string& path) {
    const std::optional<Limitation> limitation = limitationOf(suffix, shape, dtype);
    if (limitation && limitation->preventsWriting) {
        throw Error("ValueError", Text("cannot write {}. {}", path, limitation->explained()));
    }
    return limitation ? limitation->explained() : Text();
}

} // namespace td::io
