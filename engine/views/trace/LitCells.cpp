#include "engine/base/NumberLists.h"
#include "engine/ops/cells/Points.h"
#include "engine/ops/cells/Working.h"
#include "engine/views/inspect/Tile.h"
#include "engine/views/trace/Naming.h"
#include "engine/views/trace/Provenance.h"

#include <algorithm>

// The cells on show of one step, lit for the pointer.
namespace td::trace {
namespace {

// About 20 ms of following cells.
constexpr std::int64_t termsForEachLook = 130'000;

std::string spelledValue(const Scalar& value) {
    const std::string text = inspect::briefText(value);
    return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

std::string nameOfCell(const TracedTensor& traced, const Shape& cell) {
    const std::string name = cell.empty() && traced.isNumber ? traced.name : indexableName(traced.name);
    return cell.empty() ? name : name + "[" + commaSeparated(cell) + "]";
}

// The tensor's own cell for one of the shape to which it is broadcast.
Shape ownCellOf(const TracedTensor& traced, const CellIndex& shown) {
    const Shape& shape = traced.seen.layout.shape;
    Shape cell = shape;
    for (int axis = 0; axis < shape.rank(); ++axis) {
        cell[axis] = shape[axis] == 1 ? 0 : *(shown.end() - shape.rank() + axis);
    }
    return cell;
}

class StepLooker {
public:
    StepLooker(const TracedStep& step, const LitCellsQuery& request)
        : step_(step), request_(request), chain_(step.chain()), isPointwise_(isPointwise(step)) {}

    bool fitsRequest() const {
        if (request_.windows.size() != step_.operands.size() + step_.results.size()) {
            return false;
        }
        for (std::size_t panel = 0; panel < request_.windows.size(); ++panel) {
            const Shape& shape =
                (isPointwise_ && !tensorOf(panel).isNumber ? step_.results[0] : tensorOf(panel)).seen.layout.shape;
            const CellWindow& window = request_.windows[panel];
            const auto fits = [&](const CellIndex& first, const CellIndex& counts) {
                bool allFit = std::ssize(first) == shape.rank() && counts.size() == first.size();
                for (std::size_t axis = 0; allFit && axis < first.size(); ++axis) {
                    allFit = first[axis] >= 0 && first[axis] + counts[axis] <= shape[static_cast<int>(axis)];
                }
                return allFit;
            };
            const auto& pointer = request_.pointer;
            if (!fits(window.first, window.counts) ||
                (pointer && pointed() == panel && !fits(pointer->cell, CellIndex(pointer->cell.size(), 1)))) {
                return false;
            }
        }
        return !request_.pointer || pointed() < request_.windows.size();
    }

    LitCells look() {
        if (request_.pointer) {
            describePointer();
        }
        for (std::size_t panel = 0; panel < request_.windows.size(); ++panel) {
            LitPanel seen = read(panel, request_.windows[panel]);
            if (const std::optional<CellWindow> moved = windowOnLitCells(panel, seen)) {
                seen = read(panel, *moved);
            }
            litCells_.panels.push_back(std::move(seen));
        }
        return std::move(litCells_);
    }

private:
    bool isResult(std::size_t panel) const { return panel >= step_.operands.size(); }
    std::size_t placeOf(std::size_t panel) const { return panel - (isResult(panel) ? step_.operands.size() : 0); }
    const TracedTensor& tensorOf(std::size_t panel) const {
        return (isResult(panel) ? step_.results : step_.operands)[placeOf(panel)];
    }
    std::size_t pointed() const { return static_cast<std::size_t>(request_.pointer->panel); }
    bool isAcrossFromPointer(std::size_t panel) const {
        return request_.pointer && isResult(panel) != isResult(pointed());
    }

    cells::LitCells follow(std::size_t panel, std::int64_t address, std::int64_t allowance) const {
        return (isResult(panel) ? cells::sourcesOf : cells::fedBy)(chain_, placeOf(panel), address, allowance);
    }

    void describePointer() {
        const TracedTensor& own = tensorOf(pointed());
        const Shape cell = ownCellOf(own, request_.pointer->cell);
        address_ = own.seen.addressOf(cell);
        lit_ = follow(pointed(), address_, termsForEachLook);
        litCells_.isComplete = lit_.isComplete;
        litCells_.cell = nameOfCell(own, cell);
        const std::optional<Scalar> value = own.seen.valueAt(address_);
        litCells_.value = value ? spelledValue(*value) : "?";
        const cells::Spelling spelling{
            [&](std::size_t operand, const Shape& source) { return nameOfCell(tensorOf(operand), source); },
            spelledValue};
        if (!isResult(pointed())) {
            listFedCells();
        } else if (const auto working = cells::workingOf(chain_, placeOf(pointed()), address_, spelling)) {
            litCells_.withNames = working->withNames;
            litCells_.withValues = working->withValues;
        }
    }

    std::vector<Shape> firstLitCells(std::size_t panel, cells::Part least, std::size_t most) const {
        std::vector<std::int64_t> addresses;
        for (const auto& [address, part] : lit_.byAddress[placeOf(panel)]) {
            if (part >= least) {
                addresses.push_back(address);
            }
        }
        std::vector<std::int64_t> first(std::min(most, addresses.size()));
        std::ranges::partial_sort_copy(addresses, first);
        std::vector<Shape> found;
        for (const std::int64_t address : first) {
            found.push_back(*cells::cellAt(tensorOf(panel).seen, address));
        }
        return found;
    }

    void listFedCells() {
        constexpr std::size_t mostListed = 6;
        std::size_t listed = 0;
        for (std::size_t panel = step_.operands.size(); panel < request_.windows.size(); ++panel) {
            for (const Shape& cell : firstLitCells(panel, cells::Part::Deciding, mostListed + 1)) {
                if (listed <= mostListed) {
                    litCells_.fedCells +=
                        (listed == 0 ? "" : ", ") + (listed == mostListed ? "…" : nameOfCell(tensorOf(panel), cell));
                }
                ++listed;
            }
        }
    }

    // Where the pointed cell leads to too many others, each cell on show is asked whether it leads to the pointed one.
    Light lightOf(std::size_t panel, std::int64_t address, std::int64_t cellsOnShow) const {
        cells::Part part = lit_.partOf(placeOf(panel), address);
        if (part == cells::Part::None && !lit_.isComplete) {
            const auto share = termsForEachLook / cellsOnShow / std::ssize(request_.windows);
            part = follow(panel, address, share).partOf(placeOf(pointed()), address_);
        }
        return part == cells::Part::Value ? Light::Value : part == cells::Part::Deciding ? Light::Deciding : Light::Off;
    }

    LitPanel read(std::size_t panel, const CellWindow& window) const {
        const TracedTensor& own = tensorOf(panel);
        LitPanel seen{window};
        const std::int64_t count = window.cellCount();
        for (std::int64_t position = 0; position < count; ++position) {
            const std::int64_t address = own.seen.addressOf(ownCellOf(own, window.cellAt(position)));
            seen.values.push_back(own.seen.valueAt(address));
            seen.lights.push_back(!isAcrossFromPointer(panel) ? Light::Off
                                  : own.isNumber              ? Light::Value
                                                              : lightOf(panel, address, count));
        }
        seen.litCount = isAcrossFromPointer(panel) ? std::ssize(lit_.byAddress[placeOf(panel)]) : 0;
        return seen;
    }

    // A few lit cells are all brought into view. Of many, one on show is enough.
    std::optional<CellWindow> windowOnLitCells(std::size_t panel, const LitPanel& seen) const {
        if (!request_.followsPointer || isPointwise_ || seen.litCount == 0) {
            return {};
        }
        const auto room = static_cast<std::size_t>(seen.window.cellCount());
        std::vector<Shape> wanted = firstLitCells(panel, cells::Part::Value, room + 1);
        const Light brightest = wanted.empty() ? Light::Deciding : Light::Value;
        if (wanted.empty()) {
            wanted = firstLitCells(panel, cells::Part::Deciding, room + 1);
        }
        if (wanted.size() > room) {
            wanted.resize(std::ranges::count(seen.lights, brightest) > 0 ? 0 : 1);
        }
        CellWindow window = seen.window;
        std::for_each(wanted.rbegin(), wanted.rend(),
                      [&](const Shape& cell) { window.reveal({cell.begin(), cell.end()}); });
        return window.first == seen.window.first ? std::nullopt : std::optional(window);
    }

    const TracedStep& step_;
    const LitCellsQuery& request_;
    const cells::Chain chain_;
    const bool isPointwise_;
    std::int64_t address_ = 0;
    cells::LitCells lit_;
    LitCells litCells_;
};

} // namespace

LitCells lookAt(const Workspace& workspace, const LitCellsQuery& request) {
    const Provenance provenance = provenanceOf(workspace, request.subject);
    if (provenance.line != request.line || request.step < 0 || request.step >= std::ssize(provenance.steps)) {
        return {};
    }
    StepLooker looker(provenance.steps[static_cast<std::size_t>(request.step)], request);
    return looker.fitsRequest() ? looker.look() : LitCells();
}

} // namespace td::trace
