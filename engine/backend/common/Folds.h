#pragma once

#include "engine/backend/common/Boundary.h"
#include "engine/backend/common/Layout.h"

// The ways of folding many values into one. Each has a `Total` that starts at `start()`; `add` takes in a later value
// or a later total.
namespace td::backend {

template <class T>
struct SumFold {
    using Value = T;
    using Total = WideType<T>;
    static constexpr bool picks = false;
    TD_PORTABLE static Total start() { return Total(0); }
    TD_PORTABLE static Total add(Total total, Total value) { return plus(total, value); }
};

template <class T>
struct ProductFold {
    using Value = T;
    using Total = WideType<T>;
    static constexpr bool picks = false;
    TD_PORTABLE static Total start() { return Total(1); }
    TD_PORTABLE static Total add(Total total, Total value) { return times(total, value); }
};

template <class T, bool all>
struct TruthFold {
    using Value = T;
    using Total = T;
    static constexpr bool picks = false;
    TD_PORTABLE static T start() { return T(all); }
    TD_PORTABLE static T add(T total, T value) { return (value != T(0)) == all ? total : T(!all); }
};

template <class Fold>
inline constexpr bool isTruthFold = false;
template <class T, bool all>
inline constexpr bool isTruthFold<TruthFold<T, all>> = true;

// Picks one of the values, so it can also tell which.
template <class T, bool highest>
struct ExtremeFold {
    using Value = T;
    using Total = T;
    static constexpr bool picks = true;
    static constexpr bool picksHighest = highest;
    TD_PORTABLE static T start() {
        if constexpr (std::is_integral_v<T>) {
            return highest ? INT64_MIN : INT64_MAX;
        } else {
            return static_cast<T>(highest ? -HUGE_VAL : HUGE_VAL);
        }
    }
    TD_PORTABLE static bool beats(T value, T best) { return !(highest ? value <= best : value >= best) & !isNan(best); }
    TD_PORTABLE static T add(T best, T value) { return beats(value, best) ? value : best; }
};

constexpr bool givesPosition(ReduceOp op) {
    return op == ReduceOp::ArgMin || op == ReduceOp::ArgMax;
}

// Calls `visit` with the fold that carries out `op` from one dtype to another.
template <class Visitor>
auto visitFold(ReduceOp op, DType input, DType out, Visitor visit) {
    const DType wider = widerWorkDType(input, out);
    switch (op) {
    case ReduceOp::Sum:
    case ReduceOp::Mean: return visitWork(wider, [&](auto value) { return visit(SumFold<decltype(value)>{}); });
    case ReduceOp::Product: return visitWork(wider, [&](auto value) { return visit(ProductFold<decltype(value)>{}); });
    case ReduceOp::Any: return visitWork(input, [&](auto value) { return visit(TruthFold<decltype(value), false>{}); });
    case ReduceOp::All: return visitWork(input, [&](auto value) { return visit(TruthFold<decltype(value), true>{}); });
    default: break;
    }
    requireDType(!isComplex(input), input);
    const bool highest = op == ReduceOp::Max || op == ReduceOp::ArgMax;
    return visitReal(input, [&](auto value) {
        return highest ? visit(ExtremeFold<decltype(value), true>{}) : visit(ExtremeFold<decltype(value), false>{});
    });
}

constexpr ReduceOp reductionOf(ScanOp op) {
    switch (op) {
    case ScanOp::Sum: return ReduceOp::Sum;
    case ScanOp::Product: return ReduceOp::Product;
    case ScanOp::Min: return ReduceOp::Min;
    default: return ReduceOp::Max;
    }
}

// Like the frameworks, this rounds the sum before dividing it. The mean of no integers is 0.
template <class T>
TD_PORTABLE T meanOf(T sum, Index count) {
    if constexpr (std::is_integral_v<T>) {
        return count == 0 ? 0 : sum / count;
    } else if constexpr (isComplexType<T>) {
        return sum / static_cast<double>(count);
    } else {
        return sum / static_cast<T>(count);
    }
}

} // namespace td::backend
