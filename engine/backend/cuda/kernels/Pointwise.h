#pragma once

#include "engine/backend/common/Formulas.h"
#include "engine/backend/common/MapFunctions.h"
#include "engine/backend/common/MapRules.h"
#include "engine/backend/cuda/Arrays.h"
#include "engine/backend/cuda/kernels/WholePower.h"

namespace td::backend::gpu {

inline void run(const Copy& copy, const Call&) {
    visitWork(copy.input.dtype, [&]<class T>(T) { copyTo(arrayOf(copy.out), Source<T>(copy.input, copy.out)); });
}

// All threads take the same branch, so one kernel serves every operation at little cost.
template <class T>
struct MapItem {
    TD_PORTABLE void operator()(Index position) const {
        const T a = first[position], b = second[position], c = third[position];
        if constexpr (std::is_floating_point_v<T>) {
            if (op == MapOp::Power) {
                out.store(position, power(a, b));
                return;
            }
        }
        out.store(position, givesBool(op) ? T(applyTest(op, a, b)) : applyOp(op, a, b, c));
    }

    MapOp op;
    DeviceArray out;
    Source<T> first;
    Source<T> second;
    Source<T> third;
};

struct IsZero {
    TD_PORTABLE bool operator()(Index position) const { return values[position] == 0; }

    Source<Index> values;
};

inline void requireNoZero(const Source<Index>& divisors) {
    const Index count = divisors.array.layout.count;
    if (divisors.array.data ? findFirst(count, IsZero{divisors}) < count : count > 0 && divisors.number == 0) {
        throw Failure{Status::DivisionByZero};
    }
}

inline void run(const Map& map, const Call&) {
    const MapOp op = operationFor(map);
    if (isDivision(op) && map.dtype <= DType::Int64) {
        requireNoZero({map.inputs[1], map.out});
    }
    visitWork(map.dtype, [&]<class T>(T) {
        const auto sourceOf = [&](int input) {
            const Index unused = 0;
            Source<T> source(input < inputCount(op) ? map.inputs[input] : immediate(unused), map.out);
            if (roundsImmediates(map)) {
                source.number = roundedTo(map.dtype, source.number);
            }
            return source;
        };
        const DeviceArray out = arrayOf(map.out);
        launchItems(out.layout.count, MapItem<T>{op, out, sourceOf(0), sourceOf(1), sourceOf(2)});
    });
}

template <class T>
struct AdamItem {
    TD_PORTABLE void operator()(Index position) const {
        T parameter = loadAs<T>(step.parameter, step.dtype, position),
          mean = loadAs<T>(step.mean, step.dtype, position);
        T meanSquare = loadAs<T>(step.meanSquare, step.dtype, position);
        formula.update(parameter, loadAs<T>(step.gradient, step.dtype, position), mean, meanSquare);
        storeAs(step.parameter, step.dtype, position, parameter);
        storeAs(step.mean, step.dtype, position, mean);
        storeAs(step.meanSquare, step.dtype, position, meanSquare);
    }

    AdamStep step;
    AdamFormula<T> formula;
};

inline void run(const AdamStep& step, const Call&) {
    requireDType(isFloating(step.dtype), step.dtype);
    visitFloating(step.dtype, [&]<class T>(T) { launchItems(step.count, AdamItem<T>{step, AdamFormula<T>(step)}); });
}

} // namespace td::backend::gpu
