#include "engine/views/inspect/Tile.h"

#include "engine/ops/creation/Host.h"
#include "engine/ops/creation/Unwritten.h"

#include <algorithm>
#include <cmath>

namespace td::inspect {
namespace {

bool planeFits(const Plane& plane, const Tensor& tensor) {
    if (std::ssize(plane.indices) != tensor.rank() || tensor.count() == 0) {
        return false;
    }
    for (int axis = 0; axis < tensor.rank(); ++axis) {
        const bool isShown = axis == plane.rowAxis || axis == plane.columnAxis;
        if (!isShown && (plane.indices[axis] < 0 || plane.indices[axis] >= tensor.shape()[axis])) {
            return false;
        }
    }
    return true;
}

std::int64_t lengthAlong(const Tensor& tensor, int axis) {
    return axis == Plane::none || axis >= tensor.rank() ? 1 : tensor.shape()[axis];
}

// Cuts `stretch` to the axis, and appends it to the layout.
void appendStretch(Layout& layout, const Tensor& tensor, int axis, Stretch& stretch) {
    const std::int64_t length = lengthAlong(tensor, axis);
    const std::int64_t stride = axis == Plane::none ? 0 : tensor.strides()[axis];
    stretch.first = std::clamp<std::int64_t>(stretch.first, 0, length - 1);
    stretch.count = std::min(stretch.count, (length - stretch.first + stretch.step - 1) / stretch.step);
    layout.shape.append(stretch.count);
    layout.strides.append(stride * stretch.step);
    layout.offset += stride * stretch.first;
}

std::string briefReal(double value) {
    const double magnitude = std::abs(value);
    if (!std::isfinite(value)) {
        return std::isnan(value) ? "nan" : fmt::format("{}", value);
    }
    if (magnitude >= 1e6 || (magnitude < 1e-3 && magnitude > 0)) {
        return fmt::format("{:.2e}", value);
    }
    std::string text = fmt::format("{:.{}f}", value, magnitude >= 1000 ? 1 : 4);
    text.erase(std::max(text.find_last_not_of('0'), text.find('.') + 1) + 1);
    return text;
}

std::string exactReal(double value, bool isDouble) {
    if (!std::isfinite(value)) {
        return briefReal(value);
    }
    const std::string text = isDouble ? fmt::format("{}", value) : fmt::format("{}", static_cast<float>(value));
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string complexText(const std::string& real, const std::string& imaginary) {
    return real + (imaginary.starts_with('-') ? "" : "+") + imaginary + "j";
}

} // namespace

Plane Plane::ofLastAxes(int rank) {
    return {std::max(rank - 2, none), rank - 1, std::vector<std::int64_t>(rank)};
}

std::vector<std::int64_t> Plane::indicesOf(std::int64_t row, std::int64_t column) const {
    std::vector<std::int64_t> all = indices;
    for (const auto& [axis, index] : {std::pair(rowAxis, row), std::pair(columnAxis, column)}) {
        if (axis != none) {
            all[axis] = index;
        }
    }
    return all;
}

Tile readTile(const Tensor& tensor, const Plane& plane, Stretch rows, Stretch columns) {
    if (!planeFits(plane, tensor)) {
        return {tensor.dtype()};
    }
    Layout layout{{}, {}, tensor.offset()};
    for (int axis = 0; axis < tensor.rank(); ++axis) {
        if (axis != plane.rowAxis && axis != plane.columnAxis) {
            layout.offset += plane.indices[axis] * tensor.strides()[axis];
        }
    }
    appendStretch(layout, tensor, plane.rowAxis, rows);
    appendStretch(layout, tensor, plane.columnAxis, columns);
    const Tensor shown = tensor.alias(layout);
    Tile tile{tensor.dtype(), rows, columns, ops::toScalars(shown)};
    if (const Tensor unwritten = ops::unwrittenCells(shown)) {
        for (const Scalar& isUnwritten : ops::toScalars(unwritten)) {
            tile.marks.push_back(isUnwritten.toBool() ? CellMark::Unwritten : CellMark::Plain);
        }
    }
    return tile;
}

Tile readOverview(const Tensor& tensor, const Plane& plane, std::int64_t side) {
    const auto spread = [&](int axis) {
        return Stretch{0, side, std::max<std::int64_t>(1, (lengthAlong(tensor, axis) + side - 1) / side)};
    };
    return readTile(tensor, plane, spread(plane.rowAxis), spread(plane.columnAxis));
}

Tensor foldLastAxis(const Tensor& tensor, std::int64_t side) {
    if (tensor.rank() == 0 || tensor.shape().back() != side * side) {
        return tensor;
    }
    Layout layout = tensor.layout();
    const int last = tensor.rank() - 1;
    layout.shape[last] = side;
    layout.shape.append(side);
    layout.strides.insert(last, layout.strides[last] * side);
    return tensor.alias(layout);
}

std::string briefText(const Scalar& cell) {
    switch (cell.kind()) {
    case DTypeKind::Bool: return cell.toBool() ? "True" : "False";
    case DTypeKind::Integer: return std::to_string(cell.toInteger());
    case DTypeKind::Floating: return briefReal(cell.toDouble());
    case DTypeKind::Complex: break;
    }
    return complexText(briefReal(cell.toDouble()), briefReal(cell.imaginary()));
}

std::string exactText(const Scalar& cell, DType dtype) {
    const bool isDouble = dtype == DType::Float64 || dtype == DType::Complex128;
    if (isComplex(dtype)) {
        return complexText(exactReal(cell.toDouble(), isDouble), exactReal(cell.imaginary(), isDouble));
    }
    return isFloating(dtype) ? exactReal(cell.toDouble(), isDouble) : briefText(cell);
}

double shadeOf(const Scalar& cell) {
    return cell.kind() == DTypeKind::Complex ? std::hypot(cell.toDouble(), cell.imaginary()) : cell.toDouble();
}

} // namespace td::inspect
