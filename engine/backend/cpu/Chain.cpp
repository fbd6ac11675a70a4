#include "engine/backend/cpu/Chain.h"

#include "engine/backend/common/MapRules.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/FoldPackets.h"
#include "engine/backend/cpu/Threads.h"

namespace td::backend::cpu {
namespace {

template <class T, MapOp last>
void sumPairs(void* totals, const FoldRuns& left, const FoldRuns& right) {
    const auto term = [](auto a, auto b) {
        if constexpr (last == MapOp::Multiply) {
            return a * b;
        } else if constexpr (last == MapOp::Square) {
            return (a - b) * (a - b);
        } else {
            return Eigen::internal::pabs<decltype(a)>(a - b);
        }
    };
    for (Index row = 0; row < left.count; ++row) {
        static_cast<double*>(totals)[row] +=
            sumAlong<T>(left.length, term, static_cast<const T*>(left.values) + row * left.stride,
                        static_cast<const T*>(right.values) + row * right.stride);
    }
}

template <MapOp last>
ChainPlan::PairSum pairSumIn(DType dtype) {
    return dtype == DType::Float32 ? sumPairs<float, last> : sumPairs<double, last>;
}

} // namespace

ChainPlan::ChainPlan(const Chain& chain) : chain(chain), dtype(chain.steps[0].map.dtype) {
    int constants = 0;
    for (int number = 0; number < chain.count; ++number) {
        const auto& [map, earlier] = chain.steps[number];
        Step& step = steps[number];
        step.op = operationFor(map);
        step.loop = mapLoopFor(step.op, dtype);
        step.first = step.slot = number;
        for (int input = 0; input < inputCount(step.op); ++input) {
            const Layout& layout = step.layouts[input] = layoutOf(map.inputs[input], map.out);
            step.constantSlots[input] = layout.repeatsOneElement() ? constants++ : -1;
            if (earlier[input] >= 0) {
                step.first = std::min(step.first, steps[earlier[input]].first);
                step.slot = steps[earlier[input]].slot;
            }
        }
    }
    const int last = chain.count - 1, before = chain.steps[last].earlier[0];
    const MapOp op = steps[last].op;
    if (op == MapOp::Multiply) {
        pairSum = pairSumIn<MapOp::Multiply>(dtype);
        pairStep = last;
    } else if ((op == MapOp::Abs || op == MapOp::Square) && before >= 0 && steps[before].op == MapOp::Subtract) {
        pairSum = op == MapOp::Abs ? pairSumIn<MapOp::Abs>(dtype) : pairSumIn<MapOp::Square>(dtype);
        pairStep = before;
    }
}

Elements ChainReader::elementsOf(int step, int input) const {
    const View& view = plan_.chain.steps[step].map.inputs[input];
    return {view.data, view.dtype, plan_.steps[step].layouts[input]};
}

const void* ChainReader::inputBlock(int step, int input, Index begin, Index length) {
    if (const int earlier = plan_.chain.steps[step].earlier[input]; earlier >= 0) {
        return results_[plan_.steps[earlier].slot];
    }
    const int constant = plan_.steps[step].constantSlots[input];
    if (constant < 0) {
        return elementsOf(step, input).read(plan_.dtype, begin, length, copies_[input]);
    }
    if (!(filledConstants_ >> constant & 1)) {
        const auto capacity = slotBytes / static_cast<Index>(sizeOf(plan_.dtype));
        elementsOf(step, input).copyOut(plan_.dtype, 0, capacity, constants_[constant]);
        filledConstants_ |= 1u << constant;
    }
    return constants_[constant];
}

void ChainReader::compute(int last, Index begin, Index count, void* out) {
    const Index capacity = slotBytes / static_cast<Index>(sizeOf(plan_.dtype));
    const int first = plan_.steps[last].first;
    for (Index done = 0, length = 0; done < count; done += length) {
        length = std::min(capacity, count - done);
        for (int number = first; number <= last; ++number) {
            for (const Layout& layout : plan_.steps[number].layouts) {
                length = layout.innerStride() == 1 ? layout.withinLongRow(begin + done, length) : length;
            }
        }
        for (int number = first; number <= last; ++number) {
            const ChainPlan::Step& step = plan_.steps[number];
            const void* values[3];
            for (int input = 0; input < 3; ++input) {
                values[input] =
                    input < inputCount(step.op) ? inputBlock(number, input, begin + done, length) : values[0];
            }
            step.loop(step.op, number == last ? elementAt(out, plan_.dtype, done) : results_[step.slot], values,
                      length);
        }
    }
}

Index ChainReader::offsetOf(const FoldRuns& places) const {
    const auto* start = static_cast<const char*>(plan_.chain.steps[0].map.out.data);
    return (static_cast<const char*>(places.values) - start) / static_cast<Index>(sizeOf(plan_.dtype));
}

template <class Fill>
FoldRuns ChainReader::filledRuns(int side, const FoldRuns& places, Fill fill) {
    const Index bytes = places.count * places.length * static_cast<Index>(sizeOf(plan_.dtype));
    const bool isShort = bytes <= std::ssize(shortRuns_[side]);
    if (!isShort && bytes > longRunBytes_[side]) {
        longRuns_[side].emplace(longRunBytes_[side] = bytes);
    }
    char* room = isShort ? shortRuns_[side] : longRuns_[side]->data();
    const Index together = places.stride == places.length ? places.count : 1;
    for (Index run = 0; run < places.count; run += together) {
        fill(offsetOf(places) + run * places.stride, together * places.length,
             elementAt(room, plan_.dtype, run * places.length));
    }
    return {room, places.length, places.count, places.length};
}

FoldRuns ChainReader::valuesFor(const FoldRuns& places) {
    return filledRuns(0, places, [this](Index begin, Index count, void* out) { write(begin, count, out); });
}

FoldRuns ChainReader::inputRuns(int step, int input, const FoldRuns& places) {
    if (const int earlier = plan_.chain.steps[step].earlier[input]; earlier >= 0) {
        return filledRuns(input, places, [&](Index at, Index count, void* out) { compute(earlier, at, count, out); });
    }
    const Elements elements = elementsOf(step, input);
    const Layout& layout = elements.layout;
    const Index begin = offsetOf(places);
    if (const void* values = elements.inPlace(plan_.dtype, begin, places.length)) {
        if (layout.rank == 1 || places.count == 1) {
            return {values, places.length, places.count, places.stride};
        }
        const int rows = layout.rank - 2;
        if (places.stride == layout.innerSize() &&
            begin / places.stride % layout.sizes[rows] + places.count <= layout.sizes[rows]) {
            return {values, places.length, places.count, layout.strides[rows]};
        }
    }
    return filledRuns(input, places,
                      [&](Index at, Index count, void* out) { elements.copyOut(plan_.dtype, at, count, out); });
}

void ChainReader::addRows(const FoldLoops& loops, bool sums, void* totals, Index* winners, const FoldRuns& places,
                          Index first) {
    if (sums && plan_.pairSum) {
        return plan_.pairSum(totals, inputRuns(plan_.pairStep, 0, places), inputRuns(plan_.pairStep, 1, places));
    }
    const Index rowsAtOnce = std::max<Index>(1, blockLength / places.length);
    for (Index row = 0; row < places.count; row += rowsAtOnce) {
        const FoldRuns some{elementAt(places.values, plan_.dtype, row * places.stride), places.length,
                            std::min(rowsAtOnce, places.count - row), places.stride};
        loops.addRows(elementAt(totals, loops.total, row), winners + row, valuesFor(some), first);
    }
}

void run(const Chain& chain, const Call& call) {
    const ChainPlan plan(chain);
    const View& out = chain.steps[0].map.out;
    const Index count = layoutOf(out).count;
    const Index step = taskElements * std::clamp<Index>(count / (16 * taskElements), 1, 4);
    parallelRanges(call, count, step, [&](Index begin, Index end) {
        ChainReader(plan).write(begin, end - begin, elementAt(out.data, out.dtype, begin));
    });
}

} // namespace td::backend::cpu
