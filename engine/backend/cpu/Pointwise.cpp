#include "engine/backend/common/Formulas.h"
#include "engine/backend/common/MapRules.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/MapLoops.h"
#include "engine/backend/cpu/Operand.h"
#include "engine/backend/cpu/Threads.h"
#include "engine/backend/cpu/Vectorised.h"

#include <algorithm>
#include <numeric>

namespace td::backend::cpu {
namespace {

Call stoppableIfLong(const Call& call, Index elements, bool eachIsSlow = false) {
    return {elements > longWorkElements / (eachIsSlow ? 32 : 1) ? call.stop : nullptr};
}

// The dtype in which a Map can take its values as they are stored, if it has a loop for that. Otherwise the working
// one.
DType loopDTypeOf(const Map& map, MapOp op) {
    const DType work = workDTypeOf(map.dtype), stored = givesBool(op) ? map.dtype : map.out.dtype;
    if (stored == work || workDTypeOf(stored) != work || (work == DType::Int64 && stored != map.dtype) ||
        (givesBool(op) && map.out.dtype != DType::Bool) || !narrowLoopFor(op, stored)) {
        return work;
    }
    const auto fits = [stored](const View& input) {
        if (!input.immediate) {
            return input.dtype == stored;
        }
        const auto value = loadAs<Complex>(input.data, input.dtype);
        return roundedTo(stored, value) == value;
    };
    return std::all_of(map.inputs, map.inputs + inputCount(op), fits) ? stored : work;
}

class MapRun {
public:
    explicit MapRun(const Map& map)
        : op_(operationFor(map)), inputCount_(inputCount(op_)), work_(loopDTypeOf(map, op_)),
          result_(givesBool(op_) ? DType::Bool : work_),
          loop_(work_ == workDTypeOf(work_) ? mapLoopFor(op_, work_) : narrowLoopFor(op_, work_)), map_(map),
          outLayout_(layoutOf(map.out)), layouts_{inputLayout(0), inputLayout(1), inputLayout(2)} {
        for (int input = 0; input < inputCount_; ++input) {
            if (const View& view = map.inputs[input]; view.immediate) {
                visitWork(work_, [&]<class T>(T) {
                    const T number = loadAs<T>(view.data, view.dtype);
                    storeAs(&numbers_[input], work_, 0, roundsImmediates(map) ? roundedTo(map.dtype, number) : number);
                });
            }
        }
    }

    Index count() const { return outLayout_.count; }
    bool isSlow() const { return goesOneByOne(loop_); }

    // A function is worth sharing sooner than a sum is. Long tasks spare the setting up.
    Index taskLength() const {
        const bool isFunction = op_ != MapOp::Clamp && op_ != MapOp::MakeFinite && functionLoopFor(op_, work_);
        const Index shortest = isSlow() ? blockLength : isFunction ? taskElements / 4 : taskElements;
        return std::clamp(count() / (16 * blockLength) * blockLength, shortest, 4 * shortest);
    }

    void operator()(Index begin, Index end) const {
        Operand operands[3] = {operand(0, begin, end), operand(1, begin, end), operand(2, begin, end)};
        const bool needsNoBuffer =
            outLayout_.isDense() && map_.out.dtype == result_ && std::ranges::all_of(operands, &Operand::isAdjacent);
        const Index longest = needsNoBuffer ? end - begin : blockLength;
        for (Index length = 0; begin < end; begin += length) {
            length = outLayout_.withinLongRow(begin, std::min(longest, end - begin));
            for (int input = 0; input < inputCount_; ++input) {
                // Rows with other strides are copied anyway, and several at once cost less.
                if (layouts_[input].rank > 1 && Operand::prefersRows(layouts_[input])) {
                    length = layouts_[input].withinLongRow(begin, length);
                }
            }
            const void* values[3];
            for (int input = 0; input < 3; ++input) {
                values[input] = input < inputCount_ ? operands[input].read(begin, length) : values[0];
            }
            applyToBlock(values, begin, length);
        }
    }

private:
    Layout inputLayout(int input) const {
        return input < inputCount_ ? layoutOf(map_.inputs[input], map_.out) : Layout();
    }

    Operand operand(int input, Index begin, Index end) const {
        const View& view = map_.inputs[input];
        const bool isNumber = input >= inputCount_ || view.immediate;
        void* data = isNumber ? const_cast<Complex*>(&numbers_[input]) : view.data;
        return {{data, isNumber ? work_ : view.dtype, layouts_[input]}, work_, begin, end};
    }

    void applyToBlock(const void* const* values, Index begin, Index length) const {
        const Elements out{map_.out.data, map_.out.dtype, outLayout_};
        if (void* adjacent = out.inPlace(result_, begin, length)) {
            loop_(op_, adjacent, values, length);
            return;
        }
        Block results;
        loop_(op_, results.bytes, values, length);
        if (result_ == work_ || result_ == out.dtype) {
            out.write(result_, begin, length, results.bytes);
        } else {
            Index numbers[blockLength];
            std::copy_n(results.as<bool>(), length, numbers);
            out.write(DType::Int64, begin, length, numbers);
        }
    }

    MapOp op_;
    int inputCount_;
    DType work_;
    DType result_;
    MapLoop loop_;
    const Map& map_;
    Layout outLayout_;
    Layout layouts_[3];
    Complex numbers_[3]; // room for the immediate inputs, in the loop's dtype
};

// How many elements a view has if they are adjacent and in order, otherwise -1.
Index denseCountOf(const View& view) {
    Index count = 1;
    for (int axis = view.rank - 1; axis >= 0; count *= view.sizes[axis--]) {
        if (view.strides[axis] != count && view.sizes[axis] != 1) {
            return -1;
        }
    }
    return count;
}

// For a learner's few floats, lining up the layouts would take longer than the arithmetic. False if they need it.
template <class T>
bool mapsFewDirectly(const Map& map) {
    constexpr Index few = 64;
    const Index count = denseCountOf(map.out);
    const MapOp op = operationFor(map);
    if (count < 1 || count > few || givesBool(op)) {
        return false;
    }
    T repeats[3][few];
    const void* values[3];
    for (int number = 0; number < 3; ++number) {
        const View& input = map.inputs[number];
        if (number >= inputCount(op)) {
            values[number] = values[0];
        } else if (input.dtype == workDType<T> && denseCountOf(input) == count) {
            values[number] = input.data;
        } else if (input.rank == 0 || (input.rank == 1 && (input.sizes[0] == 1 || input.strides[0] == 0))) {
            std::fill_n(repeats[number], count, loadAs<T>(input.data, input.dtype));
            values[number] = repeats[number];
        } else {
            return false;
        }
    }
    mapLoopFor(op, workDType<T>)(op, map.out.data, values, count);
    return true;
}

// The same views with their axes in the order in which `out` lies in memory. Images whose channels are last only in
// name would otherwise be walked across their planes, which takes many times as long.
class InMemoryOrder {
public:
    explicit InMemoryOrder(const View& out) : rank_(out.rank) {
        std::iota(axes_, axes_ + rank_, 0);
        const auto isOuter = [&](int one, int other) { return out.strides[one] > out.strides[other]; };
        int previous = -1;
        for (int axis = 0; axis < rank_; ++axis) {
            if (out.sizes[axis] > 1) {
                differs = differs || (previous >= 0 && isOuter(axis, previous));
                previous = axis;
            }
        }
        if (differs) {
            std::sort(axes_, axes_ + rank_, isOuter);
        }
    }

    // For up to four views that broadcast to `out`.
    View of(const View& view) {
        Index *sizes = sizes_[count_], *strides = strides_[count_++];
        for (int axis = 0; axis < rank_; ++axis) {
            const int own = axes_[axis] - (rank_ - view.rank);
            sizes[axis] = own < 0 ? 1 : view.sizes[own];
            strides[axis] = own < 0 ? 0 : view.strides[own];
        }
        return view.rank == 0 ? view : View{view.data, view.dtype, rank_, sizes, strides, view.immediate};
    }

    bool differs = false;

private:
    int rank_;
    int count_ = 0;
    int axes_[maxRank];
    Index sizes_[4][maxRank], strides_[4][maxRank];
};

void mapInBlocks(const Map& map, const Call& call) {
    const MapRun range(map);
    parallelRanges(stoppableIfLong(call, range.count(), range.isSlow()), range.count(), range.taskLength(), range);
}

template <class T>
void adamRange(const AdamFormula<T> formula, T* parameters, const T* gradients, T* means, T* meanSquares, Index count) {
    TD_INDEPENDENT_TURNS
    for (Index index = 0; index < count; ++index) {
        T parameter = parameters[index], mean = means[index], meanSquare = meanSquares[index];
        formula.update(parameter, gradients[index], mean, meanSquare);
        parameters[index] = parameter;
        means[index] = mean;
        meanSquares[index] = meanSquare;
    }
}

} // namespace

void run(const Copy& copy, const Call& call) {
    const Layout to = layoutOf(copy.out), from = layoutOf(copy.input, copy.out);
    copyElements({copy.out.data, copy.out.dtype, to}, {copy.input.data, copy.input.dtype, from},
                 stoppableIfLong(call, to.count));
}

void run(const Map& map, const Call& call) {
    if (map.out.dtype == map.dtype &&
        (map.dtype == DType::Float32 ? mapsFewDirectly<float>(map)
                                     : map.dtype == DType::Float64 && mapsFewDirectly<double>(map))) {
        return;
    }
    InMemoryOrder order(map.out);
    if (!order.differs) {
        return mapInBlocks(map, call);
    }
    Map reordered = map;
    reordered.out = order.of(map.out);
    for (int input = 0; input < inputCount(operationFor(map)); ++input) {
        reordered.inputs[input] = order.of(map.inputs[input]);
    }
    mapInBlocks(reordered, call);
}

void run(const AdamStep& step, const Call&) {
    requireDType(isFloating(step.dtype), step.dtype);
    const Call unstoppable;
    const Index one = 1;
    const auto open = [&](const void* data) {
        return DenseArray({const_cast<void*>(data), step.dtype, 1, &step.count, &one}, DenseArray::Use::Read,
                          unstoppable);
    };
    const DenseArray parameter = open(step.parameter), gradient = open(step.gradient);
    const DenseArray mean = open(step.mean), meanSquare = open(step.meanSquare);
    visitFloating(step.dtype, [&]<class T>(T) {
        parallelRanges(unstoppable, step.count, taskElements / 4, [&](Index begin, Index end) {
            adamRange(AdamFormula<T>(step), parameter.as<T>() + begin, gradient.as<T>() + begin, mean.as<T>() + begin,
                      meanSquare.as<T>() + begin, end - begin);
        });
    });
    for (const DenseArray* changed : {&parameter, &mean, &meanSquare}) {
        changed->writeBack(unstoppable);
    }
}

} // namespace td::backend::cpu
