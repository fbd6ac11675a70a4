#pragma once

#include "engine/backend/cpu/Packets.h"

namespace td::backend::cpu {

// A panel is a row-major matrix whose rows fill whole registers, and no more of them than a tile has.
template <class T>
inline constexpr Index widestPanel = tilePackets * packetSize<T>;

// The width of the panels that share out this many columns.
template <class T>
constexpr Index panelWidthFor(Index columns) {
    return columns <= narrowSize<T> ? narrowSize<T> : evenStep(columns, widestPanel<T>, packetSize<T>);
}

// A matrix product whose left side is never written out: its element (row, step) is
// values[rowOffsets[row] + stepOffsets[step]]. The windows of an image are such a matrix, and so is their transpose.
template <class T>
struct OffsetProduct {
    T* out; // a panel, which the product is added to
    const T* values;
    const Index* rowOffsets;
    const Index* stepOffsets;
    const T* right; // a panel of `steps` rows
    Index width;    // of both panels
    Index rows;
    Index columns; // those of the panels that matter
    Index steps;
    const T* startingRow = nullptr; // stands for what each row of `out` holds
    const Index* outRows = nullptr; // the row of `out` that takes each row of the product, if not the same
};

// For float and double, on the calling thread.
template <class T>
void addProduct(const OffsetProduct<T>& product);

} // namespace td::backend::cpu
