#include "engine/backend/common/Formulas.h"
#include "engine/backend/common/MapRules.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/MapLoops.h"
#include "engine/backend/cpu/Threads.h"
#include "engine/backend/cpu/Vectorised.h"

#include <algorithm>
#include <numeric>

namespace td::backend::cpu {
namespace {

Call stoppableIfLong(const Call& call, Index elements, bool eachIsSlow = false) {
    return {elements > longWorkElements / (eachIsSlow ? 32 : 1) ? call.stop : nullptr};
}

class MapRun {
public:
    explicit MapRun(const Map& map)
        : op_(operationFor(map)), inputCount_(inputCount(op_)),
          work_(combinesMasks(map) ? DType::Bool : workDTypeOf(map.dtype)),
          result_(givesBool(op_) ? DType::Bool : work_),
          loop_(work_ == DType::Bool ? maskLoopFor(op_) : mapLoopFor(op_, work_)), map_(map),
          outLayout_(layoutOf(map.out)), layouts_{inputLayout(0), inputLayout(1), inputLayout(2)} {}

    Index count() const { return outLayout_.count; }
    bool isSlow() const { return goesOneByOne(loop_); }

    void operator()(Index begin, Index end) const {
        Block buffers[3];
        const void* values[3];
        for (int input = 0; input < inputCount_; ++input) {
            if (isConstant(input)) {
                fillConstant(input, std::min(blockLength, end - begin), buffers[input]);
                values[input] = buffers[input].bytes;
            }
        }
        for (Index length = 0; begin < end; begin += length) {
            length = outLayout_.withinLongRow(begin, std::min(blockLength, end - begin));
            for (int input = 0; input < inputCount_; ++input) {
                // Rows with other strides are copied anyway, and several at once cost less.
                if (layouts_[input].innerStride() == 1) {
                    length = layouts_[input].withinLongRow(begin, length);
                }
            }
            for (int input = 0; input < 3; ++input) {
                if (input >= inputCount_) {
                    values[input] = values[0];
                } else if (!isConstant(input)) {
                    values[input] = elementsOf(input).read(work_, begin, length, buffers[input].bytes);
                }
            }
            applyToBlock(values, begin, length);
        }
    }

private:
    bool combinesMasks(const Map& map) const {
        return map.dtype == DType::Bool && map.out.dtype == DType::Bool && maskLoopFor(op_) &&
               std::all_of(map.inputs, map.inputs + inputCount_,
                           [](const View& input) { return input.dtype == DType::Bool && !input.immediate; });
    }

    Layout inputLayout(int input) const {
        return input < inputCount_ ? layoutOf(map_.inputs[input], map_.out) : Layout();
    }
    Elements elementsOf(int input) const {
        return {map_.inputs[input].data, map_.inputs[input].dtype, layouts_[input]};
    }
    bool isConstant(int input) const { return layouts_[input].repeatsOneElement() || map_.inputs[input].immediate; }

    void fillConstant(int input, Index length, Block& buffer) const {
        const View& view = map_.inputs[input];
        if (view.immediate && roundsImmediates(map_)) {
            Complex rounded = roundedTo(map_.dtype, loadAs<Complex>(view.data, view.dtype));
            Elements{&rounded, DType::Complex128, layouts_[input]}.copyOut(work_, 0, length, buffer.bytes);
        } else {
            elementsOf(input).copyOut(work_, 0, length, buffer.bytes);
        }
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
    parallelRanges(stoppableIfLong(call, range.count(), range.isSlow()), range.count(), taskElements, range);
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
