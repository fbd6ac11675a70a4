#include "engine/ops/indexing/KnownRanges.h"

#include "engine/ops/core/Launch.h"
#include "engine/ops/creation/Creation.h"

#include <algorithm>
#include <array>

namespace td::ops {
namespace {

struct RangeNote {
    std::uint64_t serial = 0; // of a storage, read as `dtype`
    std::uint64_t version = 0;
    DType dtype = DType::Bool;
    bool wasAsked = false;
    std::optional<WholeRange> range;
};

bool mayHoldPositions(const Tensor& tensor) {
    return (tensor.dtype() == DType::Int32 || tensor.dtype() == DType::Int64) && tensor.count() > 0;
}

// The latest first. A data set's labels are used at every step, so they stay while the notes on batches come and go.
RangeNote& rangeNoteOn(const Tensor& tensor) {
    thread_local constinit std::array<RangeNote, 128> notes{};
    const Storage& storage = tensor.storage();
    const auto found = std::ranges::find(notes.begin(), notes.end() - 1, storage.serial(), &RangeNote::serial);
    std::rotate(notes.begin(), found, found + 1);
    RangeNote& note = notes.front();
    if (note.serial != storage.serial() || note.version != storage.version() || note.dtype != tensor.dtype()) {
        note = {storage.serial(), storage.version(), tensor.dtype()};
    }
    return note;
}

WholeRange measuredRange(const backend::View& cells, Device device) {
    const Tensor both = allocate({2}, DType::Int64, device);
    const backend::Backend& backend = backendOf(both);
    const std::uint32_t allAxes = (1u << cells.rank) - 1;
    backend.run(backend::Reduce{backend::ReduceOp::Min, {int64DataOf(both), DType::Int64}, cells, allAxes});
    backend.run(backend::Reduce{backend::ReduceOp::Max, {int64DataOf(both) + 1, DType::Int64}, cells, allAxes});
    WholeRange range{};
    both.storage().download(&range, 0, sizeof range);
    return range;
}

} // namespace

std::optional<WholeRange> knownRangeOf(const Tensor& tensor) {
    if (!mayHoldPositions(tensor)) {
        return {};
    }
    if (tensor.device().isCpu()) {
        return measuredRange(viewOf(tensor), tensor.device());
    }
    RangeNote& note = rangeNoteOn(tensor);
    if (!note.range && std::exchange(note.wasAsked, true)) {
        const Storage& storage = tensor.storage();
        const auto count = static_cast<std::int64_t>(storage.bytes() / sizeOf(tensor.dtype()));
        const std::int64_t stride = 1;
        note.range = measuredRange({const_cast<std::byte*>(storage.data()), tensor.dtype(), 1, &count, &stride},
                                   tensor.device());
    }
    return note.range;
}

void inheritRange(const Tensor& fresh, const Tensor& source, std::optional<std::int64_t> other) {
    if (fresh.device().isCpu() || !mayHoldPositions(fresh)) {
        return;
    }
    std::optional<WholeRange> range = knownRangeOf(source);
    if (range && other) {
        range = {std::min(range->lowest, *other), std::max(range->highest, *other)};
    }
    if (range && (fresh.dtype() == DType::Int64 || (range->lowest >= INT32_MIN && range->highest <= INT32_MAX))) {
        rangeNoteOn(fresh).range = range;
    }
}

} // namespace td::ops
