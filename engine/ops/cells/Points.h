#pragma once

#include "engine/ops/cells/Rule.h"

#include <functional>

// Between the points of a rule's loop and the cells that its walks touch.
namespace td::cells {

bool isWithin(const std::vector<Bound>& bounds, const Steps& point);

// Empty where the walk reads padding, or a position whose value is gone.
std::optional<std::int64_t> addressAt(const Walk& walk, const Steps& point);

// Whether the input is read at that point: inside the bounds, and not the branch that a choice passes over.
bool isRead(const Rule& rule, std::size_t input, const Steps& point);

// Visits the points of `loop` at which `walk` touches `address`, in row-major order unless the walk overlaps itself.
// Each point tried takes one from `allowance`. Returns false if that ran out first.
bool forEachPoint(const Steps& loop, const Walk& walk, std::int64_t address, std::int64_t& allowance,
                  const std::function<void(const Steps&)>& visit);

// A cell of the tensor that lies at that address.
std::optional<Shape> cellAt(const Seen& tensor, std::int64_t address);

} // namespace td::cells
