#pragma once

#include "engine/backend/cpu/Packets.h"

namespace td::backend::cpu {

// A panel is a row-major matrix of this many columns.
template <class T>
inline constexpr Index panelWidth = 2 * packetSize<T>;

// A matrix product whose left side is never written out: its element (row, step) is
// values[rowOffsets[row] + stepOffsets[step]]. The windows of an image are such a matrix, and so is their transpose.
template <class T>
struct OffsetProduct {
    T* out; // a panel of `rows` rows, which the product is added to
    const T* values;
    const Index* rowOffsets;
    const Index* stepOffsets;
    const T* right; // a panel of `steps` rows
    Index rows;
    Index columns; // those of the panels that matter
    Index steps;
};

// For float and double, on the calling thread.
template <class T>
void addProduct(const OffsetProduct<T>& product);

} // namespace td::backend::cpu
