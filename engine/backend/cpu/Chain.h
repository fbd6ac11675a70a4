#pragma once

#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/FoldLoops.h"
#include "engine/backend/cpu/MapLoops.h"

#include <optional>

namespace td::backend::cpu {

// What all tasks of a chain share.
struct ChainPlan {
    struct Step {
        MapOp op;
        MapLoop loop;
        int first; // of the steps that it depends on, itself included
        int slot;  // where a reader keeps its result
        Layout layouts[3];
        int constantSlots[3]; // -1 for an input that is not one repeated value
    };
    using PairSum = void (*)(void* totals, const FoldRuns& left, const FoldRuns& right);

    explicit ChainPlan(const Chain& chain);

    const Chain& chain;
    DType dtype;
    Step steps[Chain::mostSteps];
    // For a chain that ends in a * b, abs(a - b) or square(a - b): sums such terms without storing them.
    PairSum pairSum = nullptr;
    int pairStep = 0; // the one that has a and b
};

// Works out a chain's values for one task.
class ChainReader {
public:
    explicit ChainReader(const ChainPlan& plan) : plan_(plan) {}

    void write(Index begin, Index count, void* out) { compute(plan_.chain.count - 1, begin, count, out); }
    // The values that belong in `places`, which lie in the chain's `out`. They last until the next call.
    FoldRuns valuesFor(const FoldRuns& places);
    // What a fold's addRows would do with those.
    void addRows(const FoldLoops& loops, bool sums, void* totals, Index* winners, const FoldRuns& places, Index first);

private:
    static constexpr Index slotBytes = 4096;
    // A tree of steps with three inputs each has this many leaves.
    static constexpr int mostConstants = 2 * Chain::mostSteps + 1;

    void compute(int last, Index begin, Index count, void* out);
    const void* inputBlock(int step, int input, Index begin, Index length);
    FoldRuns inputRuns(int step, int input, const FoldRuns& places);
    template <class Fill>
    FoldRuns filledRuns(int side, const FoldRuns& places, Fill fill);
    Elements elementsOf(int step, int input) const;
    Index offsetOf(const FoldRuns& places) const;

    const ChainPlan& plan_;
    std::uint32_t filledConstants_ = 0;
    std::optional<Scratch<char>> longRuns_[2];
    Index longRunBytes_[2] = {};
    alignas(64) char shortRuns_[2][2 * slotBytes];
    alignas(64) char copies_[3][slotBytes];
    alignas(64) char results_[Chain::mostSteps][slotBytes];
    alignas(64) char constants_[mostConstants][slotBytes];
};

// Keeps a reader's large frame off the stack of callers that seldom need one.
template <class Use>
[[gnu::noinline]] void withReader(const ChainPlan& plan, Use use) {
    ChainReader reader(plan);
    use(reader);
}

} // namespace td::backend::cpu
