#include "engine/ops/cells/Points.h"

#include <algorithm>

namespace td::cells {
namespace {

std::optional<std::int64_t> positionAt(const Lookup& lookup, const Steps& point) {
    const std::optional<Scalar> value = lookup.tensor.valueAt(lookup.address.at(point));
    if (!value) {
        return {};
    }
    const std::int64_t position = value->toInteger();
    return position < 0 ? position + lookup.size : position;
}

std::int64_t dividedDown(std::int64_t number, std::int64_t divisor) {
    return number / divisor - (number % divisor != 0 && (number < 0) != (divisor < 0));
}

// Solves sum(stride * index) == distance. Going from the longest stride to the shortest, and keeping within what the
// remaining axes can reach, leaves one candidate for each axis unless the walk overlaps itself. A lookup counts as one
// more axis, whose index must then be what its tensor holds.
class PointSolver {
public:
    PointSolver(const Steps& loop, const Walk& walk, std::int64_t& allowance,
                const std::function<void(const Steps&)>& visit)
        : walk_(walk), allowance_(allowance), visit_(visit), point_(loop.size()), positions_(walk.lookups.size()) {
        for (std::size_t axis = 0; axis < loop.size(); ++axis) {
            addAxis(point_[axis], loop[axis], walk.address.steps[axis]);
        }
        for (std::size_t index = 0; index < positions_.size(); ++index) {
            addAxis(positions_[index], walk.lookups[index].size, walk.lookups[index].stride);
        }
        for (std::size_t axis = axes_.size(); axis-- > 1;) {
            const std::int64_t reach = axes_[axis].stride * (axes_[axis].size - 1);
            axes_[axis - 1].restLow = axes_[axis].restLow + std::min<std::int64_t>(reach, 0);
            axes_[axis - 1].restHigh = axes_[axis].restHigh + std::max<std::int64_t>(reach, 0);
        }
    }

    bool solve(std::size_t depth, std::int64_t distance) {
        if (depth == axes_.size()) {
            return distance != 0 || arrive();
        }
        const Axis& axis = axes_[depth];
        std::int64_t first = 0;
        std::int64_t last = axis.size - 1;
        if (axis.stride != 0) {
            const bool rises = axis.stride > 0;
            first = std::max(first, -dividedDown((rises ? axis.restHigh : axis.restLow) - distance, axis.stride));
            last = std::min(last, dividedDown(distance - (rises ? axis.restLow : axis.restHigh), axis.stride));
        } else if (distance != 0) {
            return true;
        }
        for (*axis.index = first; *axis.index <= last; ++*axis.index) {
            if (!solve(depth + 1, distance - *axis.index * axis.stride)) {
                return false;
            }
        }
        return true;
    }

private:
    struct Axis {
        std::int64_t* index;
        std::int64_t size;
        std::int64_t stride;
        std::int64_t restLow = 0; // what the later axes can add
        std::int64_t restHigh = 0;
    };

    void addAxis(std::int64_t& index, std::int64_t size, std::int64_t stride) {
        if (size == 1) {
            return;
        }
        auto place = axes_.end();
        while (place != axes_.begin() && std::abs((place - 1)->stride) < std::abs(stride)) {
            --place;
        }
        axes_.insert(place, {&index, size, stride});
    }

    bool arrive() {
        if (allowance_ <= 0) {
            return false;
        }
        --allowance_;
        for (std::size_t index = 0; index < positions_.size(); ++index) {
            if (positionAt(walk_.lookups[index], point_) != positions_[index]) {
                return true;
            }
        }
        if (isWithin(walk_.bounds, point_)) {
            visit_(point_);
        }
        return true;
    }

    const Walk& walk_;
    std::int64_t& allowance_;
    const std::function<void(const Steps&)>& visit_;
    Steps point_;
    Steps positions_;
    std::vector<Axis> axes_;
};

} // namespace

bool isWithin(const std::vector<Bound>& bounds, const Steps& point) {
    return bounds.empty() || std::ranges::all_of(bounds, [&](const Bound& bound) {
               const std::int64_t number = bound.number.at(point);
               return number >= 0 && number < bound.size;
           });
}

std::optional<std::int64_t> addressAt(const Walk& walk, const Steps& point) {
    if (!isWithin(walk.bounds, point)) {
        return {};
    }
    std::int64_t address = walk.address.at(point);
    for (const Lookup& lookup : walk.lookups) {
        const std::optional<std::int64_t> position = positionAt(lookup, point);
        if (!position) {
            return {};
        }
        address += *position * lookup.stride;
    }
    return address;
}

bool isRead(const Rule& rule, std::size_t input, const Steps& point) {
    if (rule.kind == Rule::Kind::Choice && input > 0) {
        const Walk& condition = rule.inputs[0];
        const std::optional<Scalar> holds = condition.tensor.valueAt(condition.address.at(point));
        return !holds || holds->toBool() == (input == 1);
    }
    return rule.inputs[input].isOutsideTerms || isWithin(rule.bounds, point);
}

bool forEachPoint(const Steps& loop, const Walk& walk, std::int64_t address, std::int64_t& allowance,
                  const std::function<void(const Steps&)>& visit) {
    return std::ranges::count(loop, 0) > 0 ||
           PointSolver(loop, walk, allowance, visit).solve(0, address - walk.address.start);
}

std::optional<Shape> cellAt(const Seen& tensor, std::int64_t address) {
    std::optional<Shape> cell;
    std::int64_t allowance = 1;
    forEachPoint(stepsOf(tensor.layout.shape), {{}, {stepsOf(tensor.layout.strides), tensor.layout.offset}}, address,
                 allowance, [&](const Steps& point) { cell = Shape(point); });
    return cell;
}

} // namespace td::cells
