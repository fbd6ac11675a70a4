#include "engine/dialects/numpy/Binder.h"
#include "engine/dialects/numpy/Ufuncs.h"

#include <algorithm>
#include <cmath>

namespace td::numpy {
namespace {

struct Filling {
    const char* name;
    Tensor (*make)(const Shape&, DType, Device);
    const char* help;
};

constexpr Filling fillings[] = {
    {"zeros", ops::zeros, "An array of zeros"},
    {"ones", ops::ones, "An array of ones"},
    {"empty", ops::empty, "An array whose values are not yet set"},
};

DType dtypeOrFloat64(Call& c) {
    return readDType(c["dtype"]).value_or(DType::Float64);
}

Value filledByShape(Call& c, const Filling& filling) {
    if (c["dtype"].isInt()) {
        throw Error("TypeError", Text("{}() takes its sizes as one tuple.", filling.name))
            .withHint(Text("Write np.{}(({}, {})).", filling.name, script::repr(c[0]), c["dtype"].asInt()));
    }
    return makeArray(filling.make(dialects::readShape(c[0]), dtypeOrFloat64(c), {}));
}

Tensor madeLike(Call& c, Tensor (*make)(const Shape&, DType, Device)) {
    const Tensor model = toArray(c[0]);
    return make(c.has("shape") ? dialects::readShape(c["shape"]) : model.shape(),
                readDType(c["dtype"]).value_or(model.dtype()), {});
}

Value filledWith(const Tensor& array, const Value& value) {
    if (value.isInt()) {
        requireFit(value.asInt(), array.dtype());
    }
    ops::copyInto(array, toArray(value));
    return makeArray(array);
}

Value fullArray(Call& c) {
    const DType dtype = readDType(c["dtype"]).value_or(toArray(c[1]).dtype());
    return filledWith(ops::zeros(dialects::readShape(c[0]), dtype), c[1]);
}

Value eyeArray(Call& c) {
    const std::int64_t rows = c.integer(0);
    const Tensor array = ops::zeros({rows, c.optionalInteger(1).value_or(rows)}, dtypeOrFloat64(c));
    ops::copyInto(ops::diagonal(array, c.integer("k")), 1);
    return makeArray(array);
}

Scalar rangeBound(const Value& value) {
    return notComplex(toArray(value), "arange").item();
}

// NumPy works out the first two values in the dtype, and repeats the gap between them.
Tensor steppedValues(const Scalar& start, const Scalar& step, std::int64_t count, DType dtype) {
    const Tensor first = ops::full({}, start, dtype);
    const Tensor second = ops::cast(applyUfunc(ops::add, {ops::number(start), ops::number(step)}), dtype);
    const Tensor gap = ops::subtract(second, first);
    return ops::add(ops::multiply(ops::cast(ops::arange(count), dtype), gap), first);
}

Value arangeArray(Call& c) {
    if (!c.has("start") && !c.has("stop")) {
        throw Error("TypeError", "arange() needs to know where to stop.");
    }
    const Scalar start = c.has("start") && c.has("stop") ? rangeBound(c["start"]) : 0;
    const Scalar stop = rangeBound(c[c.has("stop") ? "stop" : "start"]);
    const Scalar step = c.has("step") ? rangeBound(c["step"]) : 1;
    if (!step.toBool()) {
        throw Error("ZeroDivisionError", "the step of arange() cannot be 0.");
    }
    const double count = std::ceil((stop.toDouble() - start.toDouble()) / step.toDouble());
    if (!(count < 0x1p58)) {
        throw Error("ValueError", "arange() cannot count that many values.");
    }
    const bool whole = std::max({start.kind(), stop.kind(), step.kind()}) <= DTypeKind::Integer;
    const DType dtype = readDType(c["dtype"]).value_or(whole ? DType::Int64 : DType::Float64);
    if (dtype == DType::Bool && count > 2) {
        throw Error("TypeError", "bool has only two values to count through.");
    }
    const DType counting = dtype == DType::Bool ? DType::Int64 : dtype;
    return makeArray(
        ops::cast(steppedValues(start, step, static_cast<std::int64_t>(std::max(count, 0.0)), counting), dtype));
}

struct EvenSteps {
    Tensor values;
    Tensor step;
};

EvenSteps evenSteps(Call& c) {
    const std::int64_t count = c.integer("num");
    if (count < 0) {
        throw Error("ValueError", Text("num is the number of values, so it cannot be {}.", count));
    }
    const std::vector<Tensor> ends = inCommonDType({toOperand(c[0]), toOperand(c[1]), ops::number(1.0)});
    const std::int64_t gaps = count - (c.boolean("endpoint") ? 1 : 0);
    const Tensor span = ops::subtract(ends[1], ends[0]);
    const Tensor step = gaps > 0 ? ops::divide(span, gaps) : ops::full({}, NAN, span.dtype());
    Shape column = Shape::filled(span.rank(), 1);
    column.insert(0, count);
    const Tensor counts = ops::reshape(ops::cast(ops::arange(count), span.dtype()), column);
    const Tensor values = ops::add(ops::multiply(counts, gaps > 0 ? step : span), ends[0]);
    if (c.boolean("endpoint") && count > 1) {
        ops::copyInto(ops::select(values, 0, -1), ends[1]);
    }
    return {values, step};
}

Value linspaceArray(Call& c) {
    const auto [values, step] = evenSteps(c);
    const DType dtype = readDType(c["dtype"]).value_or(values.dtype());
    const Value array = makeArray(ops::cast(isInteger(dtype) ? ops::floor(values) : values, dtype));
    return c.boolean("retstep") ? script::makeTuple({array, makeArrayOrScalar(step)}) : array;
}

Value logspaceArray(Call& c) {
    const Tensor values = applyUfunc(ops::power, {toOperand(c["base"]), evenSteps(c).values});
    return makeArray(ops::cast(values, readDType(c["dtype"]).value_or(values.dtype())));
}

Value gridArrays(Call& c) {
    const bool swapped = c.choice("indexing", {"xy", "ij"}) == 0 && c.rest().size() > 1;
    std::vector<Tensor> axes;
    for (const Value& item : c.rest()) {
        const int position = static_cast<int>(axes.size());
        Shape shape = Shape::filled(static_cast<int>(c.rest().size()), 1);
        const Tensor vector = toArray(item);
        shape[swapped && position < 2 ? 1 - position : position] = vector.count();
        axes.push_back(ops::reshape(vector, shape));
    }
    axes = c.boolean("sparse") || axes.empty() ? axes : ops::broadcastTensors(axes);
    std::ranges::transform(axes, axes.begin(), copyOf);
    return script::makeTuple(makeArrays(axes));
}

Value triangleOf(Call& c, Tensor (*keep)(const Tensor&, std::int64_t)) {
    const Tensor array = toArray(c[0]);
    if (array.rank() == 0) {
        throw c.wrongType(0, "a matrix");
    }
    return makeArray(
        keep(array.rank() == 1 ? ops::expand(array, {array.count(), array.count()}) : array, c.integer(1)));
}

} // namespace

void offerCreation(Binder& binder) {
    for (const Filling& filling : fillings) {
        binder.function(
            filling.name, "shape, dtype=None, !order='C'", [&filling](Call& c) { return filledByShape(c, filling); },
            filling.help + std::string("."));
        binder.function(
            filling.name + std::string("_like"), "a, dtype=None, !order='K', !subok=True, shape=None",
            [&filling](Call& c) { return makeArray(madeLike(c, filling.make)); },
            filling.help + std::string(", shaped like another."));
    }
    binder.function("full", "shape, fill_value, dtype=None, !order='C'", fullArray, "An array of one repeated value.");
    binder.function(
        "full_like", "a, fill_value, dtype=None, !order='K', !subok=True, shape=None",
        [](Call& c) { return filledWith(madeLike(c, ops::zeros), c[1]); },
        "An array of one repeated value, shaped like another.");
    binder.function("eye", "N, M=None, k=0, dtype=None, !order='C'", eyeArray, "Ones on a diagonal, zeros elsewhere.");
    binder.function(
        "identity", "n, dtype=None",
        [](Call& c) { return makeArray(ops::eye(c.integer(0), c.integer(0), dtypeOrFloat64(c))); },
        "The identity matrix.");
    binder.function("arange", "start=None, stop=None, step=None, dtype=None", arangeArray,
                    "Values from start up to, but not including, stop.");
    binder.function("linspace", "start, stop, num=50, endpoint=True, retstep=False, dtype=None, !axis=0", linspaceArray,
                    "Evenly spaced values from start to stop.");
    binder.function("logspace", "start, stop, num=50, endpoint=True, base=10.0, dtype=None, !axis=0", logspaceArray,
                    "Powers of the base whose exponents are evenly spaced.");
    binder.function("meshgrid", "*xi, !copy=True, sparse=False, indexing='xy'", gridArrays,
                    "The coordinates of every point of a grid.");
    binder.function(
        "diag", "v, k=0",
        [](Call& c) {
            const Tensor array = toArray(c[0]);
            return array.rank() == 2 ? makeReadOnlyArray(ops::diagonal(array, c.integer(1)))
                                     : makeArray(ops::diag(array, c.integer(1)));
        },
        "A vector's diagonal matrix, or a matrix's diagonal.");
    binder.function("tril", "m, k=0", [](Call& c) { return triangleOf(c, ops::tril); }, "The lower triangle.");
    binder.function("triu", "m, k=0", [](Call& c) { return triangleOf(c, ops::triu); }, "The upper triangle.");
}

} // namespace td::numpy
