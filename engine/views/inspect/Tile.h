#pragma once

#include "engine/tensor/Scalar.h"

#include <string>
#include <vector>

namespace td {
class Tensor;
}

// A tensor of any rank, seen two axes at a time.
namespace td::inspect {

// The two axes shown, and where the others stand. A vector has no row axis, and a scalar has neither.
struct Plane {
    static constexpr int none = -1;
    int rowAxis = none;
    int columnAxis = none;
    std::vector<std::int64_t> indices; // one for each axis; those of the two shown are unused

    static Plane ofLastAxes(int rank);
    // Of a cell of the plane, one for each axis.
    std::vector<std::int64_t> indicesOf(std::int64_t row, std::int64_t column) const;
    friend bool operator==(const Plane&, const Plane&) = default;
};

// Rows or columns of a plane: `count` of them, from `first`, `step` apart.
struct Stretch {
    std::int64_t first = 0;
    std::int64_t count = 0;
    std::int64_t step = 1;

    bool holds(std::int64_t index) const { return index >= first && index < first + count; }
};

enum class CellMark : std::uint8_t {
    Plain,
    Unwritten, // of a tensor from empty()
    Implied,   // a sparse tensor does not store it
    Absent,    // beyond the end of a ragged row
};

struct Tile {
    DType dtype = DType::Float32;
    Stretch rows;
    Stretch columns;
    std::vector<Scalar> cells;      // row by row
    std::vector<CellMark> marks;    // none if all are plain
    std::vector<std::string> texts; // of a string tensor, whose cells are all 0

    bool holds(std::int64_t row, std::int64_t column) const { return rows.holds(row) && columns.holds(column); }
    std::size_t placeOf(std::int64_t row, std::int64_t column) const {
        return static_cast<std::size_t>((row - rows.first) * columns.count + column - columns.first);
    }
    CellMark markAt(std::size_t place) const { return marks.empty() ? CellMark::Plain : marks[place]; }
};

// The stretches are cut to the plane. A plane that does not fit the tensor, which may have changed, gives no cells.
Tile readTile(const Tensor& tensor, const Plane& plane, Stretch rows, Stretch columns);

// The whole plane, of which only every n-th row or column is taken where there are more than `side`.
Tile readOverview(const Tensor& tensor, const Plane& plane, std::int64_t side);

// The same cells with the last axis, whose size is `side` squared, as two.
Tensor foldLastAxis(const Tensor& tensor, std::int64_t side);

// Short enough for a grid: four decimals at most.
std::string briefText(const Scalar& cell);
// The fewest digits that tell the cell from its neighbours in `dtype`.
std::string exactText(const Scalar& cell, DType dtype);

// What a cell's colour stands for: its value, or a complex number's magnitude.
double shadeOf(const Scalar& cell);

} // namespace td::inspect
