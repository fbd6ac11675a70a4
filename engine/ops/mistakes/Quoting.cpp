#include "engine/ops/mistakes/Quoting.h"

#include "engine/autograd/Mode.h"
#include "engine/ops/shape/Views.h"

#include <cmath>

namespace td::ops {

std::string quoteCell(const Scalar& cell) {
    if (cell.kind() <= DTypeKind::Integer) {
        return std::to_string(cell.toInteger());
    }
    return std::isnan(cell.toDouble()) ? "nan" : fmt::format("{:g}", cell.toDouble());
}

std::string quoteCall(std::string_view operation, TensorList operands, const Shape& shape, std::int64_t index) {
    constexpr std::pair<std::string_view, const char*> signs[] = {
        {"add", " + "}, {"sub", " - "}, {"mul", " * "}, {"div", " / "}};
    const char* sign = nullptr;
    for (const auto& [name, written] : signs) {
        sign = name == operation ? written : sign;
    }
    const autograd::Unrecorded unrecorded;
    std::string values;
    for (const Tensor& operand : operands) {
        values += (values.empty() ? "" : sign ? sign : ", ") + quoteCell(expand(operand.alias(), shape).atFlat(index));
    }
    return sign ? values : fmt::format("{}({})", operation, values);
}

} // namespace td::ops
