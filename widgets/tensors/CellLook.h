#pragma once

#include "engine/views/inspect/Tile.h"
#include "widgets/theme/ValueTint.h"

#include <QString>

class QPainter;
class QRect;

namespace td {

enum class ComplexPart { Whole, Real, Imaginary, Magnitude, Angle };

// How the cells of a tile are written and painted. What is special about a cell shows in its outline or pattern too,
// never in its colour alone.
struct CellLook {
    ValueTint tint;
    ComplexPart part = ComplexPart::Whole;
    bool isTight = false; // square corners are far quicker, where there are hundreds

    QString textOf(const inspect::Tile& tile, std::size_t place) const;
    double shadeOf(const inspect::Tile& tile, std::size_t place) const;
    // Widens the tint to the tile's values, and returns the width that its cells need, in letters.
    int takeIn(const inspect::Tile& tile);
    void paint(QPainter& painter, const QRect& box, const inspect::Tile& tile, std::size_t place) const;
};

} // namespace td
