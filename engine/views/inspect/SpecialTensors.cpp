#include "engine/views/inspect/SpecialTensors.h"

#include "engine/dialects/tf/core/Texts.h"
#include "engine/dialects/tf/special/Ragged.h"
#include "engine/dialects/tf/special/Sparse.h"
#include "engine/dialects/tf/tensors/Eager.h"
#include "engine/ops/creation/Creation.h"
#include "engine/ops/creation/Host.h"
#include "engine/session/Workspace.h"

#include <algorithm>

namespace td::inspect {
namespace {

using Indices = std::vector<std::int64_t>;

bool isSparse(const script::Value& value) {
    return script::isInstance(value, tf::sparseTensorType);
}

tf::Dense sparsePart(const script::Value& sparse, const char* name) {
    return tf::toDense(script::getAttribute(sparse, script::Name(name)));
}

// The values that a special tensor stores; absent for anything else.
tf::Dense storedValuesOf(const script::Value& value) {
    if (const auto* ragged = value.as<tf::Ragged>()) {
        return ragged->flat();
    }
    if (isSparse(value)) {
        return sparsePart(value, "values");
    }
    const tf::Eager* eager = tf::eagerIn(value);
    return eager && eager->dense.isText ? eager->dense : tf::Dense();
}

Indices shapeOfSpecial(const script::Value& value, const Tensor& stored) {
    if (isSparse(value)) {
        return ops::toIntegers(sparsePart(value, "dense_shape").tensor);
    }
    const tf::Ragged* level = value.as<tf::Ragged>();
    if (!level) {
        return {stored.shape().begin(), stored.shape().end()};
    }
    Indices shape{level->rowCount()};
    for (; level; level = level->values.as<tf::Ragged>()) {
        shape.push_back(0);
        for (std::size_t row = 1; row < level->splits.size(); ++row) {
            shape.back() = std::max(shape.back(), level->splits[row] - level->splits[row - 1]);
        }
    }
    shape.insert(shape.end(), stored.shape().begin() + 1, stored.shape().end());
    return shape;
}

// Nothing beyond the end of a row.
std::optional<Scalar> raggedCell(const tf::Ragged& ragged, const Indices& indices) {
    auto index = indices.begin();
    std::int64_t position = *index++;
    for (const tf::Ragged* level = &ragged; level; level = level->values.as<tf::Ragged>()) {
        const std::int64_t end = level->splits[position + 1];
        position = level->splits[position] + *index++;
        if (position >= end) {
            return std::nullopt;
        }
    }
    Shape inner(std::span(index, indices.end()));
    inner.insert(0, position);
    return ragged.flat().tensor.at(inner);
}

void fillRagged(Tile& tile, const tf::Ragged& ragged, const Plane& plane) {
    for (std::size_t cell = 0; cell < tile.cells.size(); ++cell) {
        const auto place = static_cast<std::int64_t>(cell);
        const auto value = raggedCell(ragged, plane.indicesOf(tile.rows.first + place / tile.columns.count,
                                                              tile.columns.first + place % tile.columns.count));
        tile.cells[cell] = value.value_or(tile.cells[cell]);
        tile.marks.push_back(value ? CellMark::Plain : CellMark::Absent);
    }
}

void fillSparse(Tile& tile, const script::Value& sparse, const Tensor& stored, const Plane& plane) {
    const Indices coordinates = ops::toIntegers(sparsePart(sparse, "indices").tensor);
    tile.marks.assign(tile.cells.size(), CellMark::Implied);
    for (std::int64_t entry = 0; entry < stored.count(); ++entry) {
        const auto indices = std::span(coordinates).subspan(entry * plane.indices.size(), plane.indices.size());
        const std::int64_t row = plane.rowAxis == Plane::none ? 0 : indices[plane.rowAxis];
        const std::int64_t column = plane.columnAxis == Plane::none ? 0 : indices[plane.columnAxis];
        if (tile.holds(row, column) && std::ranges::equal(indices, plane.indicesOf(row, column))) {
            tile.cells[tile.placeOf(row, column)] = stored.atFlat(entry);
            tile.marks[tile.placeOf(row, column)] = CellMark::Plain;
        }
    }
}

Tile readSpecial(const script::Value& value, const tf::Dense& stored, const Plane& plane, Stretch rows,
                 Stretch columns) {
    const Shape shape(shapeOfSpecial(value, stored.tensor));
    const auto* ragged = value.as<tf::Ragged>();
    const Tensor zeros = ops::zeros({}, stored.tensor.dtype()).alias({shape, Shape::filled(shape.rank(), 0)});
    Tile tile = readTile(ragged || isSparse(value) ? zeros : stored.tensor, plane, rows, columns);
    if (ragged) {
        fillRagged(tile, *ragged, plane);
    } else if (isSparse(value) && !tile.cells.empty()) {
        fillSparse(tile, value, stored.tensor, plane);
    }
    for (std::size_t cell = 0; stored.isText && cell < tile.cells.size(); ++cell) {
        tile.texts.push_back(tf::textNumbered(std::exchange(tile.cells[cell], 0).toInteger()));
    }
    return tile;
}

} // namespace

void describeSpecial(const script::Value& value, VariableSummary& summary) {
    if (const tf::Dense stored = storedValuesOf(value); stored.tensor) {
        summary.shape = shapeOfSpecial(value, stored.tensor);
        summary.dtype = stored.type().name();
    }
}

std::vector<const char*> partsOfSpecial(const script::Value& value) {
    if (value.as<tf::Ragged>()) {
        return {"values", "row_splits"};
    }
    return isSparse(value) ? std::vector{"indices", "values", "dense_shape"} : std::vector<const char*>();
}

Tile readCells(Workspace& workspace, const std::string& name, const Plane& plane, Stretch rows, Stretch columns) {
    Tile tile;
    workspace.tryOut("", [&] {
        const script::Value value = workspace.interpreter().run(name, "<view>");
        const tf::Dense stored = storedValuesOf(value);
        tile = stored.tensor ? readSpecial(value, stored, plane, rows, columns)
                             : readTile(workspace.tensor(name), plane, rows, columns);
    });
    return tile;
}

} // namespace td::inspect
