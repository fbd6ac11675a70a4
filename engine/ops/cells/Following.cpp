#include "engine/ops/cells/Following.h"

#include "engine/base/Stop.h"
#include "engine/ops/cells/Points.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace td::cells {
namespace {

// Bit N stands for operand N. Those beyond the last bit share it.
using OperandSet = std::uint64_t;
constexpr OperandSet everyOperand = ~OperandSet{0};

OperandSet onlyOperand(std::size_t operand) {
    return OperandSet{1} << std::min<std::size_t>(operand, 63);
}

struct CellMark {
    Part part = Part::None;
    OperandSet operands = 0;
};
using CellMarks = std::unordered_map<std::int64_t, CellMark>;

void addMark(CellMarks& marks, std::int64_t address, Part part, OperandSet operands) {
    if (part != Part::None) {
        CellMark& mark = marks[address];
        mark = {std::max(mark.part, part), mark.operands | operands};
    }
}

// Of the points shown to it, the first with the largest or the smallest value. NaN beats any number.
class Winner {
public:
    explicit Winner(const Rule& rule) : rule_(rule) {}

    void consider(std::int64_t candidate) {
        const std::optional<Scalar> value = rule_.inputs[0].tensor.valueAt(candidate);
        const double score = value ? value->toDouble() * (rule_.kind == Rule::Kind::Largest ? 1 : -1) : 0;
        if (value && (!address || (!std::isnan(best_) && !(score <= best_)))) {
            address = candidate;
            best_ = score;
        }
    }

    std::optional<std::int64_t> address;

private:
    const Rule& rule_;
    double best_ = 0;
};

// The cells reached so far. Once the allowance is spent, only a few of them are followed further, by one term each.
class Follower {
public:
    Follower(const Chain& chain, std::int64_t allowance) : chain_(chain), allowance_(allowance) {}

    CellMarks& marksOf(const Seen& tensor) { return marks_[tensor.place.get()]; }

    void stepBack(const Rule& rule) {
        CellMarks pending = std::exchange(marksOf(rule.result.tensor), {});
        std::vector<OperandSet> readers;
        for (const Walk& input : rule.inputs) {
            readers.push_back(pending.empty() ? 0 : operandsReadAs(rule, input.tensor));
        }
        lastChances_ = chancesForEachRule;
        for (const auto& [address, mark] : pending) {
            if (!markSources(rule, readers, address, mark.part)) {
                addMark(marksOf(rule.result.tensor), address, mark.part, mark.operands);
            }
        }
    }

    void stepForward(const Rule& rule) {
        CellMarks fed;
        lastChances_ = chancesForEachRule;
        for (std::size_t input = 0; input < rule.inputs.size(); ++input) {
            markFed(rule, input, rule.inputs[input], fed);
            for (const Lookup& lookup : rule.inputs[input].lookups) {
                markFed(rule, input, {lookup.tensor, lookup.address, lookup.part}, fed);
            }
        }
        CellMarks& written = marksOf(rule.result.tensor);
        std::erase_if(written, [&](const auto& item) { return isOverwritten(rule, item.first); });
        for (const auto& [address, mark] : fed) {
            addMark(written, address, mark.part, mark.operands);
        }
    }

    LitCells litAmong(const std::vector<Seen>& tensors, bool areOperands) {
        LitCells lit{{}, isComplete_};
        for (std::size_t index = 0; index < tensors.size(); ++index) {
            const Seen& tensor = tensors[index];
            const Layout& layout = tensor.layout;
            const bool isWhole = layout.offset == 0 && layout.strides == rowMajorStrides(layout.shape);
            const std::int64_t count = layout.shape.count();
            auto& parts = lit.byAddress.emplace_back();
            for (const auto& [address, mark] : marksOf(tensor)) {
                if ((!areOperands || mark.operands & onlyOperand(index)) &&
                    (isWhole ? address < count : cellAt(tensor, address).has_value())) {
                    parts[address] = mark.part;
                }
            }
        }
        return lit;
    }

private:
    static constexpr int chancesForEachRule = 64;

    bool visitPoints(const Steps& loop, const Walk& walk, std::int64_t address,
                     const std::function<void(const Steps&)>& visit) {
        throwIfStopped();
        std::int64_t one = 1;
        const bool isWhole = (allowance_ > 0 || lastChances_-- > 0) &&
                             forEachPoint(loop, walk, address, allowance_ > 0 ? allowance_ : one, visit);
        isComplete_ = isComplete_ && isWhole;
        return isWhole;
    }

    OperandSet operandsReadAs(const Rule& rule, const Seen& input) const {
        OperandSet operands = 0;
        for (std::size_t operand = 0; operand < chain_.operands.size(); ++operand) {
            operands |= chain_.standsFor(rule, input, operand) ? onlyOperand(operand) : 0;
        }
        return operands;
    }

    // Returns false if the rule leaves that cell as it was.
    bool markSources(const Rule& rule, const std::vector<OperandSet>& readers, std::int64_t address, Part part) {
        const bool hasWinner = rule.kind == Rule::Kind::Largest || rule.kind == Rule::Kind::Smallest;
        Winner winner(rule);
        const auto markAt = [&](const Steps& point) {
            for (std::size_t index = 0; index < rule.inputs.size(); ++index) {
                const Walk& input = rule.inputs[index];
                const auto source = isRead(rule, index, point) ? addressAt(input, point) : std::nullopt;
                if (!source) {
                    continue;
                }
                addMark(marksOf(input.tensor), *source, std::min(part, hasWinner ? Part::Deciding : input.part),
                        readers[index]);
                for (const Lookup& lookup : input.lookups) {
                    addMark(marksOf(lookup.tensor), lookup.address.at(point), lookup.part,
                            operandsReadAs(rule, lookup.tensor));
                }
                if (hasWinner) {
                    winner.consider(*source);
                }
            }
        };
        std::optional<Steps> last;
        const bool isWhole = visitPoints(rule.loop, rule.result, address, [&](const Steps& point) {
            last = point;
            if (rule.kind != Rule::Kind::LastWins) {
                markAt(point);
            }
        });
        if (last && rule.kind == Rule::Kind::LastWins) {
            markAt(*last);
        }
        if (winner.address && isWhole) {
            addMark(marksOf(rule.inputs[0].tensor), *winner.address, part, readers[0]);
        }
        return last || !isWhole;
    }

    // `walk` is the input, or the positions that it looks up.
    void markFed(const Rule& rule, std::size_t input, const Walk& walk, CellMarks& fed) {
        const CellMarks& reached = marksOf(walk.tensor);
        if (reached.empty() || walk.part == Part::None) {
            return;
        }
        const bool isInput = &walk == &rule.inputs[input];
        const OperandSet readers = operandsReadAs(rule, walk.tensor);
        const Steps loop = loopThatMatters(rule, input, walk);
        for (const auto& item : reached) {
            const CellMark mark = item.second;
            if (mark.operands != everyOperand && !(mark.operands & readers)) {
                continue;
            }
            visitPoints(loop, walk, item.first, [&](const Steps& point) {
                const auto target = isRead(rule, input, point) ? addressAt(rule.result, point) : std::nullopt;
                if (target && (isInput || isWithin(rule.inputs[input].bounds, point))) {
                    addMark(fed, *target, std::min(mark.part, walk.part), everyOperand);
                }
            });
        }
    }

    // Without the axes along which nothing changes, such as the summed one for a bias.
    static Steps loopThatMatters(const Rule& rule, std::size_t input, const Walk& walk) {
        Steps loop = rule.loop;
        for (std::size_t axis = 0; axis < loop.size(); ++axis) {
            const auto movesBound = [axis](const Bound& bound) { return bound.number.steps[axis] != 0; };
            const auto movesLookup = [axis](const Lookup& lookup) { return lookup.address.steps[axis] != 0; };
            const bool matters = walk.address.steps[axis] != 0 || rule.result.address.steps[axis] != 0 ||
                                 std::ranges::any_of(walk.lookups, movesLookup) ||
                                 std::ranges::any_of(rule.result.lookups, movesLookup) ||
                                 std::ranges::any_of(walk.bounds, movesBound) ||
                                 (!rule.inputs[input].isOutsideTerms && std::ranges::any_of(rule.bounds, movesBound));
            loop[axis] = matters ? loop[axis] : std::min<std::int64_t>(loop[axis], 1);
        }
        return loop;
    }

    bool isOverwritten(const Rule& rule, std::int64_t address) {
        bool isFound = false;
        const auto find = [&](const Steps&) { isFound = true; };
        if (std::int64_t one = 1; rule.result.lookups.empty()) {
            forEachPoint(rule.loop, rule.result, address, one, find);
        } else {
            visitPoints(rule.loop, rule.result, address, find);
        }
        return isFound;
    }

    const Chain& chain_;
    std::int64_t allowance_;
    int lastChances_ = 0;
    bool isComplete_ = true;
    std::map<const Place*, CellMarks> marks_;
};

} // namespace

bool Chain::standsFor(const Rule& rule, const Seen& input, std::size_t operand) const {
    if (operands[operand].place != input.place) {
        return false;
    }
    const auto isAlike = [&](const Seen& other) { return other.hasCellsOf(input); };
    const auto alikeOperands = std::ranges::count_if(operands, isAlike);
    if (alikeOperands == 0 || !isAlike(operands[operand])) {
        return alikeOperands == 0;
    }
    // In x @ x the first input is the first operand, and the second the second.
    if (std::ranges::count_if(rule.inputs, isAlike, &Walk::tensor) != alikeOperands) {
        return true;
    }
    const auto own = std::ranges::find_if(rule.inputs, [&](const Walk& walk) { return &walk.tensor == &input; });
    return alikeOperands == 1 ||
           std::ranges::count_if(rule.inputs.begin(), own, isAlike, &Walk::tensor) ==
               std::count_if(operands.begin(), operands.begin() + static_cast<std::ptrdiff_t>(operand), isAlike);
}

Part LitCells::partOf(std::size_t tensor, std::int64_t address) const {
    const auto found = byAddress[tensor].find(address);
    return found == byAddress[tensor].end() ? Part::None : found->second;
}

LitCells sourcesOf(const Chain& chain, std::size_t result, std::int64_t address, std::int64_t allowance) {
    Follower follower(chain, allowance);
    addMark(follower.marksOf(chain.results[result]), address, Part::Value, everyOperand);
    std::for_each(chain.rules.rbegin(), chain.rules.rend(), [&](const Rule* rule) { follower.stepBack(*rule); });
    return follower.litAmong(chain.operands, true);
}

LitCells fedBy(const Chain& chain, std::size_t operand, std::int64_t address, std::int64_t allowance) {
    Follower follower(chain, allowance);
    addMark(follower.marksOf(chain.operands[operand]), address, Part::Value, onlyOperand(operand));
    for (const Rule* rule : chain.rules) {
        follower.stepForward(*rule);
    }
    return follower.litAmong(chain.results, false);
}

} // namespace td::cells
