#include "engine/views/inspect/MemoryMap.h"

#include "engine/autograd/Autograd.h"
#include "engine/dialects/common/TensorValue.h"
#include "engine/ops/creation/Unwritten.h"
#include "engine/session/Workspace.h"
#include "engine/views/inspect/NamedValues.h"

#include <algorithm>
#include <numeric>

namespace td::inspect {
namespace {

// Finds the indices that lie a distance beyond a placement's lowest position. Taking the longest stride first finds
// them at once, unless elements overlap, as sliding windows do; then it tries others, but not for ever.
class IndexSearch {
public:
    explicit IndexSearch(const Placement& placement) : placement_(placement), indices(placement.shape.size()) {
        for (std::size_t axis = 0; axis < indices.size(); ++axis) {
            if (placement.shape[axis] > 1 && placement.strides[axis] != 0) {
                axes_.push_back(axis);
            }
        }
        std::ranges::sort(axes_, std::greater(), [&](std::size_t axis) { return std::abs(placement.strides[axis]); });
    }

    bool find(std::size_t level, std::int64_t distance) {
        if (level == axes_.size() || --triesLeft_ < 0) {
            return distance == 0 && level == axes_.size();
        }
        std::int64_t reachOfRest = 0;
        for (std::size_t later = level + 1; later < axes_.size(); ++later) {
            reachOfRest += (placement_.shape[axes_[later]] - 1) * std::abs(placement_.strides[axes_[later]]);
        }
        const std::size_t axis = axes_[level];
        const std::int64_t last = placement_.shape[axis] - 1;
        const std::int64_t stride = std::abs(placement_.strides[axis]);
        for (std::int64_t steps = std::min(last, distance / stride);
             steps >= 0 && distance - steps * stride <= reachOfRest && triesLeft_ > 0; --steps) {
            indices[axis] = placement_.strides[axis] < 0 ? last - steps : steps;
            if (find(level + 1, distance - steps * stride)) {
                return true;
            }
        }
        return false;
    }

private:
    const Placement& placement_;
    std::vector<std::size_t> axes_;
    int triesLeft_ = 1000;

public:
    Indices indices;
};

Placement placementOf(const std::string& name, const Tensor& tensor, DType shownType) {
    return {name,
            {tensor.shape().begin(), tensor.shape().end()},
            {tensor.strides().begin(), tensor.strides().end()},
            tensor.offset(),
            sizeOf(tensor.dtype()) == sizeOf(shownType)};
}

std::vector<Placement> sharersOf(const Tensor& tensor, const std::string& ownName, const Workspace& workspace) {
    std::vector<Placement> sharers;
    const auto consider = [&](const std::string& name, const Tensor& other) {
        if (other && other.sharesStorageWith(tensor) && name != ownName) {
            sharers.push_back(placementOf(name, other, tensor.dtype()));
        }
    };
    for (const auto& [name, value] : namedValuesOf(workspace.interpreter())) {
        if (const auto* holder = value.as<dialects::TensorValue>()) {
            consider(name, holder->tensor());
            consider(name + ".grad", autograd::gradOf(holder->tensor()));
        }
    }
    return sharers;
}

std::vector<StoredCell> storedCells(const Tensor& tensor, std::int64_t first, std::int64_t count) {
    const std::size_t cellBytes = sizeOf(tensor.dtype());
    std::vector<std::uint8_t> bytes(count * cellBytes);
    tensor.storage().download(bytes.data(), first * cellBytes, bytes.size());
    const Tensor unwritten = ops::unwrittenCells(tensor.alias({{count}, {1}, first}));
    std::vector<StoredCell> cells(count);
    for (std::int64_t index = 0; index < count; ++index) {
        const std::uint8_t* element = bytes.data() + index * cellBytes;
        cells[index] = {
            first + index, Scalar::load(element, tensor.dtype()), {}, unwritten && unwritten.atFlat(index).toBool()};
        std::copy_n(element, cellBytes, cells[index].bytes.begin());
    }
    return cells;
}

} // namespace

std::int64_t Placement::count() const {
    return std::reduce(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies());
}

std::int64_t Placement::positionOf(const Indices& indices) const {
    return std::inner_product(indices.begin(), indices.end(), strides.begin(), offset);
}

std::optional<Indices> Placement::indicesAt(std::int64_t position) const {
    std::int64_t lowest = offset;
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        lowest += std::min<std::int64_t>(0, (shape[axis] - 1) * strides[axis]);
    }
    IndexSearch search(*this);
    const bool lies = hasSameCellSize && count() > 0 && position >= lowest && search.find(0, position - lowest);
    return lies ? std::optional(search.indices) : std::nullopt;
}

MemoryMap readMemory(const Workspace& workspace, const std::string& name, std::int64_t first, std::int64_t count,
                     std::optional<std::int64_t> selected) {
    const Tensor tensor = workspace.tensor(name);
    MemoryMap map{placementOf(name, tensor, tensor.dtype()), tensor.dtype(), tensor.isContiguous(),
                  static_cast<std::int64_t>(tensor.storage().bytes() / sizeOf(tensor.dtype())),
                  sharersOf(tensor, name, workspace)};
    if (map.storageCells > 0) {
        count = std::clamp<std::int64_t>(count, 1, map.storageCells);
        map.cells = storedCells(tensor, std::clamp<std::int64_t>(first, 0, map.storageCells - count), count);
        const std::int64_t position =
            std::clamp<std::int64_t>(selected.value_or(tensor.offset()), 0, map.storageCells - 1);
        map.selected = storedCells(tensor, position, 1).front();
    }
    return map;
}

} // namespace td::inspect
