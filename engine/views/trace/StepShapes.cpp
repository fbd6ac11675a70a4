#include "engine/ops/cells/Points.h"
#include "engine/views/trace/Provenance.h"

#include <algorithm>
#include <numeric>

// How the axes of a step's operands and results belong together.
namespace td::trace {
namespace {

constexpr int noColour = -1;

// The first cell of each operand that a result cell is made from.
std::vector<std::optional<Shape>> firstSourcesOf(const cells::Chain& chain, std::size_t result, const Shape& cell) {
    const cells::LitCells lit = cells::sourcesOf(chain, result, chain.results[result].addressOf(cell), 200);
    std::vector<std::optional<Shape>> sources(chain.operands.size());
    for (std::size_t operand = 0; operand < sources.size(); ++operand) {
        if (const auto& parts = lit.byAddress[operand]; !parts.empty()) {
            sources[operand] = cells::cellAt(chain.operands[operand], std::ranges::min_element(parts)->first);
        }
    }
    return sources;
}

// For each operand, and each axis of the result: the one axis along which the sources move when the result cell does.
std::vector<std::vector<int>> movingAxesOf(const cells::Chain& chain, std::size_t result) {
    const Shape& shape = chain.results[result].layout.shape;
    std::vector moving(chain.operands.size(), std::vector(static_cast<std::size_t>(shape.rank()), noColour));
    if (shape.count() == 0) {
        return moving;
    }
    const Shape origin = Shape::filled(shape.rank(), 0);
    const auto from = firstSourcesOf(chain, result, origin);
    for (int axis = 0; axis < shape.rank(); ++axis) {
        Shape next = origin;
        next[axis] = std::min<std::int64_t>(shape[axis] - 1, 1);
        const auto to = firstSourcesOf(chain, result, next);
        for (std::size_t operand = 0; operand < from.size(); ++operand) {
            std::vector<int> moved;
            for (int own = 0; from[operand] && to[operand] && own < to[operand]->rank(); ++own) {
                if ((*from[operand])[own] != (*to[operand])[own]) {
                    moved.push_back(own);
                }
            }
            const Shape& sizes = chain.operands[operand].layout.shape;
            if (moved.size() == 1 && (sizes.rank() == shape.rank() || sizes[moved[0]] == shape[axis])) {
                moving[operand][static_cast<std::size_t>(axis)] = moved[0];
            }
        }
    }
    return moving;
}

void giveColour(std::vector<int>& colours, int axis, int colour) {
    if (axis != noColour && colour != noColour && colours[static_cast<std::size_t>(axis)] == noColour &&
        std::ranges::count(colours, colour) == 0) {
        colours[static_cast<std::size_t>(axis)] = colour;
    }
}

std::vector<int> coloursInOrder(int rank) {
    std::vector<int> colours(static_cast<std::size_t>(rank));
    std::iota(colours.begin(), colours.end(), 0);
    return colours;
}

void giveFreshColours(std::vector<int>& colours, int firstFresh) {
    for (int& colour : colours) {
        while (colour == noColour) {
            colour = std::ranges::count(colours, firstFresh) == 0 ? firstFresh : noColour;
            ++firstFresh;
        }
    }
}

std::vector<int> coloursOfResult(const Shape& shape, const Shape& leading, const std::vector<int>& movingInLeading) {
    std::vector colours(movingInLeading.size(), noColour);
    for (int axis = 0; axis < shape.rank(); ++axis) {
        giveColour(colours, axis, movingInLeading[static_cast<std::size_t>(axis)]);
    }
    for (int axis = 0; axis < shape.rank(); ++axis) {
        if (shape.rank() == leading.rank() && (shape[axis] == leading[axis] || shape[axis] == 1 || shape.rank() != 2)) {
            giveColour(colours, axis, axis);
        }
    }
    return colours;
}

} // namespace

bool isPointwise(const TracedStep& step) {
    if (step.results.size() != 1 || step.rules.empty()) {
        return false;
    }
    const cells::Seen& result = step.results[0].seen;
    const auto fits = [&](const TracedTensor& operand) {
        return broadcastsTo(operand.seen.layout.shape, result.layout.shape);
    };
    const auto keepsPlaces = [&](const cells::Rule* rule) {
        const auto readsAsItIs = [&](const cells::Walk& input) {
            const auto sharesPlace = [&](const TracedTensor& operand) {
                return operand.seen.place == input.tensor.place;
            };
            const auto isIt = [&](const TracedTensor& operand) {
                return sharesPlace(operand) && haveOneLayout(operand.seen, input.tensor.layout);
            };
            return std::ranges::none_of(step.operands, sharesPlace) || std::ranges::any_of(step.operands, isIt);
        };
        return (rule->kind == cells::Rule::Kind::Pointwise || rule->kind == cells::Rule::Kind::Choice) &&
               std::ranges::all_of(rule->inputs, readsAsItIs);
    };
    const cells::Seen& written = step.rules.back()->result.tensor;
    return written.place == result.place && haveOneLayout(written, result.layout) &&
           std::ranges::all_of(step.operands, fits) && std::ranges::all_of(step.rules, keepsPlaces);
}

// The first operand's axes are numbered in order, the results follow them, and the other operands follow the result.
std::vector<std::vector<int>> axisColoursOf(const TracedStep& step) {
    const cells::Chain chain = step.chain();
    const std::size_t operandCount = chain.operands.size();
    std::vector<std::vector<int>> colours(operandCount + chain.results.size());
    if (operandCount == 0 || isPointwise(step)) {
        for (std::size_t index = 0; index < colours.size(); ++index) {
            colours[index] = coloursInOrder(chain.results[index - std::min(index, operandCount)].layout.shape.rank());
        }
        return colours;
    }
    const Shape& leading = chain.operands[0].layout.shape;
    colours[0] = coloursInOrder(leading.rank());
    for (std::size_t result = 0; result < chain.results.size(); ++result) {
        std::vector<int>& own = colours[operandCount + result];
        own = coloursOfResult(chain.results[result].layout.shape, leading, movingAxesOf(chain, result)[0]);
        giveFreshColours(own, leading.rank());
    }
    const std::vector<std::vector<int>> moving = movingAxesOf(chain, 0);
    const std::vector<int>& ofResult = colours[operandCount];
    for (std::size_t operand = 1; operand < operandCount; ++operand) {
        const Shape& shape = chain.operands[operand].layout.shape;
        std::vector<int>& own = colours[operand];
        own.assign(static_cast<std::size_t>(shape.rank()), noColour);
        for (std::size_t axis = 0; axis < ofResult.size(); ++axis) {
            giveColour(own, moving[operand][axis], ofResult[axis]);
        }
        // What is left pairs with an axis that is summed away, or with the one at its own place.
        for (int axis = 0; axis < shape.rank(); ++axis) {
            for (int other = 0; other < leading.rank(); ++other) {
                if (leading[other] == shape[axis] && std::ranges::count(ofResult, other) == 0) {
                    giveColour(own, axis, other);
                }
            }
            giveColour(own, shape.rank() == leading.rank() ? axis : noColour, axis);
        }
        giveFreshColours(own, std::max(leading.rank(), ofResult.empty() ? 0 : std::ranges::max(ofResult) + 1));
    }
    return colours;
}

} // namespace td::trace
