#pragma once

#include "engine/tensor/Scalar.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace td {
class Workspace;
}

// The flat storage under a tensor. Positions, strides and offsets count cells of the tensor's dtype.
namespace td::inspect {

using Indices = std::vector<std::int64_t>;

// Where one variable's elements lie.
struct Placement {
    std::string name;
    Indices shape;
    Indices strides;
    std::int64_t offset = 0;
    bool hasSameCellSize = true; // if not, its numbers do not count the same cells

    std::int64_t count() const;
    std::int64_t positionOf(const Indices& indices) const;
    // Of an element that lies there, if any does.
    std::optional<Indices> indicesAt(std::int64_t position) const;

    friend bool operator==(const Placement&, const Placement&) = default;
};

struct StoredCell {
    std::int64_t position = 0;
    Scalar value;
    std::array<std::uint8_t, 16> bytes{}; // as in memory, least significant first
    bool isUnwritten = false;
};

struct MemoryMap {
    Placement own;
    DType dtype = DType::Float32;
    bool isContiguous = true;
    std::int64_t storageCells = 0;
    std::vector<Placement> sharers;
    std::vector<StoredCell> cells;      // the window that was asked for, cut to the storage
    std::optional<StoredCell> selected; // absent only for a storage without cells
};

// Without `selected`, the tensor's first element is.
MemoryMap readMemory(const Workspace& workspace, const std::string& name, std::int64_t first, std::int64_t count,
                     std::optional<std::int64_t> selected = {});

} // namespace td::inspect
