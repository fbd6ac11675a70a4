#include "engine/dialects/numpy/Binder.h"
#include "engine/dialects/numpy/Scalars.h"
#include "engine/dialects/numpy/Unsigned64.h"

#include <algorithm>

#include "engine/ops/creation/Host.h"
#include "engine/script/values/objects/ScriptClass.h"

namespace td::numpy {
namespace {

const Tensor& ownTensor(Call& c) {
    return c.self<dialects::TensorValue>().tensor();
}

// A scalar stays one, and a 0-d array stays an array.
Value ofSameKind(const Value& source, const Tensor& result) {
    return source.as<Array>() ? makeArray(result) : makeArrayOrScalar(result);
}

// np.array and np.asarray. `copy` is True, False, or None for "only if needed".
Value convertToArray(Call& c, const Value& copy, int leastRank) {
    const Tensor array = toArray(c[0], readDType(c["dtype"]));
    const auto* source = c[0].as<dialects::TensorValue>();
    const bool shares = source ? source->tensor().sharesStorageWith(array) : script::isScripted(c[0]);
    if (!copy.isNone() && !script::truth(copy) && !shares) {
        throw Error("ValueError", "this array cannot be made without a copy.").withHint("Leave out copy=False.");
    }
    if (shares && script::truth(copy)) {
        return makeArray(withRankAtLeast(ops::clone(array), leastRank));
    }
    return shares && c[0].as<Array>() && array.rank() >= leastRank ? c[0]
                                                                   : makeArray(withRankAtLeast(array, leastRank));
}

Value newArray(Call& c) {
    const std::int64_t leastRank = std::clamp<std::int64_t>(c.integer("ndmin"), 0, Shape::maxRank + 1);
    return convertToArray(c, c["copy"], static_cast<int>(leastRank));
}

Value castArray(Call& c) {
    const Tensor array = toArray(c[0]);
    const DType dtype = readDType(c["dtype"]).value_or(DType::Float64);
    if (dtype != array.dtype()) {
        return ofSameKind(c[0], ops::cast(array, dtype));
    }
    return c.boolean("copy") || isUnsigned64(c[0]) ? ofSameKind(c[0], ops::clone(array)) : c[0];
}

Value viewOfArray(Call& c) {
    const Tensor array = toArray(c[0]);
    if (c.has(1) && (c[1].isInt() || dialects::isNesting(c[1]))) {
        throw Error("TypeError", "NumPy's view() takes a dtype, not a shape.").withHint("Use .reshape(...).");
    }
    return ofSameKind(c[0], ops::viewAsDType(array, readDType(c[1]).value_or(array.dtype())));
}

Value itemOfArray(Call& c) {
    const Tensor& array = ownTensor(c);
    if (c.rest().empty()) {
        return dialects::toPython(array.item());
    }
    const Shape indices = dialects::readShape(c.rest());
    const std::vector<ops::Index> picks(indices.begin(), indices.end());
    return dialects::toPython(ops::index(picks.size() == 1 ? flattened(array) : array, picks).item());
}

Value fillArray(Call& c) {
    const Tensor& array = c.self<Array>().tensor();
    ops::copyInto(array, ops::reshape(toArray(c[1], array.dtype()), {}));
    return {};
}

Value realPart(Call& c) {
    return ofSameKind(c[0], ops::real(toArray(c[0])));
}

Value imaginaryPart(Call& c) {
    const Tensor array = toArray(c[0]);
    return ofSameKind(c[0], isComplex(array.dtype()) ? ops::imaginary(array) : ops::zerosLike(array));
}

Value shapeOfArray(Call& c) {
    if (const auto* tensor = c[0].as<dialects::TensorValue>(); tensor && !arrayOrScalarIn(c[0])) {
        return script::getAttribute(c[0], "shape");
    }
    return dialects::shapeTuple(toArray(c[0]).shape());
}

Value setShapeOfArray(Call& c) {
    return withNumPyErrors([&] {
        const Tensor& array = c.self<Array>().tensor();
        array.rebind(ops::view(array, dialects::readShape(c[1])));
        return Value();
    });
}

Value rankOfArray(Call& c) {
    return toArray(c[0]).rank();
}

Value sizeOfArray(Call& c) {
    const Tensor array = toArray(c[0]);
    return c.has(1) ? array.shape()[axisIn(c.integer(1), array.rank())] : array.count();
}

Strides byteStrides(const Tensor& array) {
    Strides strides = array.strides();
    for (std::int64_t& stride : strides) {
        stride *= static_cast<std::int64_t>(sizeOf(array.dtype()));
    }
    return strides;
}

// Marks the bytes of one array in a map of their storage, and looks at those of the other.
Value sharesMemory(Call& c) {
    const Tensor first = toArray(c[0]);
    const Tensor second = toArray(c[1]);
    if (!first.sharesStorageWith(second)) {
        return false;
    }
    const Tensor map = ops::zeros({static_cast<std::int64_t>(first.storage().bytes())}, DType::Bool);
    const auto bytesOf = [&](const Tensor& array) {
        const auto size = static_cast<std::int64_t>(sizeOf(array.dtype()));
        Layout layout{array.shape(), byteStrides(array), array.offset() * size};
        layout.shape.append(size);
        layout.strides.append(1);
        return map.alias(layout);
    };
    ops::copyInto(bytesOf(first), true);
    return ops::any(bytesOf(second)).item().toBool();
}

Value arrayOfBytes(Call& c) {
    const std::string_view bytes = c.object<script::Bytes>("buffer").bytes();
    const DType dtype = readDType(c["dtype"]).value_or(DType::Float64);
    const auto size = static_cast<std::int64_t>(sizeOf(dtype));
    const std::int64_t offset = c.integer("offset");
    const std::int64_t left = offset < 0 ? -1 : std::ssize(bytes) - offset;
    const std::int64_t count = c.integer("count");
    if (left < 0 || (count < 0 ? left % size != 0 : count > left / size)) {
        throw Error("ValueError", Text("{} bytes do not hold these values of {}, from byte {} on.", bytes.size(),
                                       nameOf(dtype), offset));
    }
    const Tensor array = ops::allocate({count < 0 ? left / size : count}, dtype == DType::Bool ? DType::UInt8 : dtype);
    bytes.copy(reinterpret_cast<char*>(array.writableData()), array.count() * size, offset);
    return makeArray(ops::cast(array, dtype));
}

Value isSingleValue(Call& c) {
    const Array* array = arrayOrScalarIn(c[0]);
    return array ? array->isScalar() : dialects::plainNumber(c[0]) || c[0].as<script::Str>();
}

} // namespace

void offerConversions(Binder& binder) {
    binder.function("array", "object, dtype=None, *, copy=True, !order='K', !subok=False, ndmin=0", newArray,
                    "A new array of the given values.");
    binder.function(
        "asarray", "a, dtype=None, !order=None, *, copy=None", [](Call& c) { return convertToArray(c, c["copy"], 0); },
        "The values as an array, which shares their memory where it can.");
    binder.function(
        "ascontiguousarray", "a, dtype=None",
        [](Call& c) { return makeArray(withRankAtLeast(ops::contiguous(toArray(c[0], readDType(c[1]))), 1)); },
        "The values in row-major order in memory.");
    binder.function(
        "copy", "a, !order='K'", [](Call& c) { return makeArray(ops::clone(toArray(c[0]))); },
        "A copy with memory of its own.");
    binder.method(
        "copy", "a, !order='C'", [](Call& c) { return ofSameKind(c[0], copyOf(ownTensor(c))); },
        "A copy with memory of its own.");
    binder.both("astype", "a, dtype, !order='K', !casting='unsafe', *, copy=True", castArray,
                "A copy in another dtype.");
    binder.method("view", "a, dtype=None", viewOfArray, "The same bytes, read as another dtype.");
    binder.method(
        "tolist", "a", [](Call& c) { return dialects::toNestedLists(ownTensor(c)); },
        "The values as nested Python lists.");
    binder.method("item", "a, *args", itemOfArray, "One value as a Python number.");
    binder.method("fill", "a, value", fillArray, "Sets every value, in place.");
    binder.function("frombuffer", "buffer, dtype=None, count=-1, offset=0", arrayOfBytes,
                    "The values that some bytes hold.");
    binder.function("real", "val", realPart, "The real parts.");
    binder.function("imag", "val", imaginaryPart, "The imaginary parts.");
    binder.function("shape", "a", shapeOfArray, "The size of each axis.");
    binder.function("ndim", "a", rankOfArray, "The number of axes.");
    binder.function("size", "a, axis=None", sizeOfArray, "The number of values, in all or along an axis.");
    binder.function("shares_memory", "a, b, /", sharesMemory, "Whether a change to one array can show in the other.");
    binder.function("isscalar", "element", isSingleValue, "Whether it is a single value and no array.");
}

void defineArray(script::TypeBuilder& type) {
    type.property("shape", shapeOfArray, setShapeOfArray);
    type.property("ndim", rankOfArray);
    type.property("size", [](Call& c) -> Value { return ownTensor(c).count(); });
    type.property("dtype",
                  [](Call& c) { return isUnsigned64(c[0]) ? unsigned64DType() : dtypeObject(ownTensor(c).dtype()); });
    type.property("itemsize", [](Call& c) -> Value { return sizeOf(ownTensor(c).dtype()); });
    type.property("nbytes", [](Call& c) -> Value { return ownTensor(c).count() * sizeOf(ownTensor(c).dtype()); });
    type.property("strides", [](Call& c) { return dialects::shapeTuple(byteStrides(ownTensor(c))); });
    type.property("T", [](Call& c) { return ofSameKind(c[0], ops::reverseDims(toArray(c[0]))); });
    type.property("real", realPart);
    type.property("imag", imaginaryPart);
    type.property("device", [](Call&) -> Value { return "cpu"; });
    type.property("flat", [](Call& c) { return makeReadOnlyArray(flattened(ownTensor(c))); });
    type.method(
        "tobytes", "a",
        [](Call& c) {
            const Tensor cells = ops::onHost(ownTensor(c));
            return script::makeBytes(
                {reinterpret_cast<const char*>(cells.data()), cells.count() * sizeOf(cells.dtype())});
        },
        "The bytes of the values, row by row.");
    offerFamilies(Binder(type));
    type.shortcut("dot", quickDot);
    type.lacks("argpartition base byteswap choose compress conj conjugate ctypes data dump dumps flags getfield "
               "is_integer mT partition put resize setfield setflags to_device tofile");
    type.misspelling("numpy", "This is a NumPy value already, so leave out .numpy().");
    type.misspelling("unsqueeze", "This is a NumPy array. Use np.expand_dims(a, axis).");
    type.misspelling("permute", "This is a NumPy array. Use .transpose(...).");
    type.misspelling("float", "This is a NumPy array. Use .astype(np.float32).");
    type.misspelling("to", "This is a NumPy array. Make a tensor of it first, with torch.from_numpy(a).");
}

} // namespace td::numpy
