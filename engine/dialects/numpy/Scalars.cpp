#include "engine/dialects/numpy/Scalars.h"

#include "engine/dialects/numpy/Binder.h"
#include "engine/ops/cells/Recording.h"
#include "engine/ops/creation/Generating.h"
#include "engine/ops/creation/Unwritten.h"
#include "engine/script/values/Quick.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace td::numpy {
namespace {

// Beyond this a result is on its way to overflowing, which the mistake detector wants to see.
constexpr double largestOrdinaryValue = 1e9;

bool isOrdinary(double number) {
    return std::abs(number) <= largestOrdinaryValue;
}

Value lightScalar(Value number, DType dtype) {
    return makeRef<Array>(scalarType(dtype), std::move(number), dtype);
}

const Array* lightScalarIn(const Value& value) {
    const Array* array = value.isObject() ? arrayOrScalarIn(value) : nullptr;
    return array && !array->number().isAbsent() ? array : nullptr;
}

// A light scalar's number, and any other value as it is.
const Value& numberBehind(const Value& value) {
    const Array* scalar = lightScalarIn(value);
    return scalar ? scalar->number() : value;
}

template <class T>
T cellAs(const std::byte* cell) {
    T number;
    std::memcpy(&number, cell, sizeof number);
    return number;
}

Value numberInCell(const std::byte* cell, DType dtype) {
    return dtype == DType::Float64 ? Value(cellAs<double>(cell))
           : dtype == DType::Int64 ? Value(cellAs<std::int64_t>(cell))
                                   : dialects::toPython(Scalar::load(cell, dtype));
}

struct CellPlace {
    int axes = -1;           // how many the key has used up; negative if it is not a plain one
    std::int64_t offset = 0; // in elements, from the array's first
};

CellPlace placeIn(const Tensor& array, const Value& key) {
    const script::Tuple* tuple = key.exactly<script::Tuple>();
    const script::ValueSpan indices = tuple ? script::ValueSpan(tuple->items()) : script::ValueSpan(&key, 1);
    if (indices.empty() || std::ssize(indices) > array.rank() || isComplex(array.dtype()) || !array.device().isCpu() ||
        array.storage().isUninitialised() || cells::Recording::current()) {
        return {};
    }
    CellPlace place{0};
    for (const Value& written : indices) {
        const Value& index = numberBehind(written);
        const std::int64_t size = array.shape()[place.axes];
        if (!index.isInt() || index.asInt() < -size || index.asInt() >= size) {
            return {};
        }
        place.offset += (index.asInt() + (index.asInt() < 0 ? size : 0)) * array.strides()[place.axes++];
    }
    return place;
}

Value viewAt(const Tensor& array, CellPlace place) {
    Layout rest{.offset = array.offset() + place.offset};
    for (int axis = place.axes; axis < array.rank(); ++axis) {
        rest.shape.append(array.shape()[axis]);
        rest.strides.append(array.strides()[axis]);
    }
    return makeRef<Array>(Array::scriptType, array.alias(rest));
}

// That of the operation, where a Python number yields. Nullopt unless it is int64, float32 or float64.
std::optional<DType> commonScalarDType(DType own, const Array* other, const Value& number) {
    const DType dtype = other ? (other->numberDType() == own ? own : promote(own, other->numberDType()))
                        : number.isFloat() && own == DType::Int64 ? DType::Float64
                                                                  : own;
    const bool isUsual = dtype == DType::Float64 || dtype == DType::Int64 || dtype == DType::Float32;
    return isUsual ? std::optional(dtype) : std::nullopt;
}

Value operateOnFloats(script::BinaryOperator operation, double left, double right, DType dtype) {
    const auto rounded = [&](double number) { return dtype == DType::Float32 ? static_cast<float>(number) : number; };
    if (!isOrdinary(left) || !isOrdinary(right)) {
        return Value::absent();
    }
    // A double has so many more digits that rounding its result gives the float32 operation's.
    const Value result = operation == script::BinaryOperator::Power && right == 2
                             ? rounded(left) * rounded(left)
                             : script::quickFloats(operation, rounded(left), rounded(right));
    if (result.isFloat()) {
        return isOrdinary(result.asDouble()) ? lightScalar(rounded(result.asDouble()), dtype) : Value::absent();
    }
    return result.isBool() ? lightScalar(result, DType::Bool) : result;
}

} // namespace

Value makeLightScalar(const Scalar& number, DType dtype) {
    alignas(double) std::byte cell[sizeof(double)];
    number.store(cell, dtype);
    return lightScalar(numberInCell(cell, dtype), dtype);
}

Value quickItem(const Tensor& array, const Value& key) {
    const CellPlace place = placeIn(array, key);
    if (place.axes < 0 || array.count() == 0) {
        return Value::absent();
    }
    if (place.axes < array.rank()) {
        return viewAt(array, place);
    }
    const DType dtype = array.dtype();
    return lightScalar(numberInCell(array.data() + place.offset * static_cast<std::int64_t>(sizeOf(dtype)), dtype),
                       dtype);
}

bool quickStore(const Tensor& array, const Value& key, const Value& value) {
    const CellPlace place = placeIn(array, key);
    const Value& number = numberBehind(value);
    if (place.axes != array.rank() || !number.isNumber() || array.restriction() != Restriction::None) {
        return false;
    }
    const DType dtype = array.dtype();
    const Scalar scalar = number.isFloat() ? Scalar(number.asDouble()) : Scalar(number.asInt());
    const bool isExact = dtype == DType::Float64 ||
                         (scalar.fits(dtype) && (number.isFloat() ? isFloating(dtype) : isOrdinary(number.asDouble())));
    if (!isExact || !std::isfinite(number.asDouble())) {
        return false;
    }
    ops::beginWriteTo(array);
    scalar.store(array.writableData() + place.offset * static_cast<std::int64_t>(sizeOf(dtype)), dtype);
    return true;
}

Value quickScalarBinary(script::BinaryOperator operation, const Array& scalar, const Value& other, bool reflected) {
    const Array* partner = lightScalarIn(other);
    const Value& number = partner ? partner->number() : other;
    if (scalar.number().isAbsent() || !(number.isInt() || number.isFloat()) || cells::Recording::current()) {
        return Value::absent();
    }
    const std::optional<DType> dtype = commonScalarDType(scalar.numberDType(), partner, number);
    if (!dtype) {
        return Value::absent();
    }
    const Value& left = reflected ? number : scalar.number();
    const Value& right = reflected ? scalar.number() : number;
    if (dtype != DType::Int64) {
        return operateOnFloats(operation, left.asDouble(), right.asDouble(), *dtype);
    }
    const Value result = script::quickIntegers(operation, left.asInt(), right.asInt());
    return result.isAbsent() ? result
                             : lightScalar(result, result.isBool()    ? DType::Bool
                                                   : result.isFloat() ? DType::Float64
                                                                      : DType::Int64);
}

Value quickScalarUnary(script::UnaryOperator operation, const Array& scalar) {
    const Value& number = scalar.number();
    const bool isSigned = number.isFloat() || scalar.numberDType() == DType::Int64;
    if (!number.isNumber() || !isSigned || !isOrdinary(number.asDouble()) || cells::Recording::current()) {
        return Value::absent();
    }
    const Value result = script::numberUnary(operation, number);
    return result.isAbsent() ? result : lightScalar(result, scalar.numberDType());
}

Value quickArray(script::ValueSpan given) {
    constexpr std::size_t mostCells = 10'000; // as Stop is not polled
    const script::List* list = given.size() == 1 ? given[0].exactly<script::List>() : nullptr;
    if (!list || list->items().empty() || cells::Recording::current()) {
        return Value::absent();
    }
    const script::List* firstRow = list->items().front().exactly<script::List>();
    const script::ValueSpan rows = firstRow ? script::ValueSpan(list->items()) : given;
    const std::size_t width = (firstRow ? firstRow : list)->items().size();
    if (width == 0 || rows.size() > mostCells / width) {
        return Value::absent();
    }
    bool hasFloats = false;
    for (const Value& one : rows) {
        const script::List* row = one.exactly<script::List>();
        if (!row || row->items().size() != width) {
            return Value::absent();
        }
        for (const Value& cell : row->items()) {
            if (!cell.isInt() && !cell.isFloat()) {
                return Value::absent();
            }
            hasFloats = hasFloats || cell.isFloat();
        }
    }
    const auto columns = static_cast<std::int64_t>(width);
    Tensor array = ops::allocate(firstRow ? Shape{std::ssize(rows), columns} : Shape{columns},
                                 hasFloats ? DType::Float64 : DType::Int64);
    const auto fill = [&](auto* next, auto read) {
        for (const Value& row : rows) {
            next = std::ranges::transform(row.exactly<script::List>()->items(), next, read).out;
        }
    };
    hasFloats ? fill(ops::elementsOf<double>(array).data(), [](const Value& cell) { return cell.asDouble(); })
              : fill(ops::elementsOf<std::int64_t>(array).data(), [](const Value& cell) { return cell.asInt(); });
    return makeRef<Array>(Array::scriptType, std::move(array));
}

Value quickDot(script::ValueSpan given) {
    const Array* first = given.size() == 2 ? given[0].exactly<Array>() : nullptr;
    const Array* second = first ? given[1].exactly<Array>() : nullptr;
    if (!second || cells::Recording::current()) {
        return Value::absent();
    }
    const Tensor &left = first->tensor(), &right = second->tensor();
    const auto isPlain = [](const Tensor& factor) { return factor.rank() == 1 || factor.rank() == 2; };
    if (!isPlain(left) || !isPlain(right) || left.shape().back() != right.shape()[0] || left.dtype() != right.dtype() ||
        !isFloating(left.dtype())) {
        return Value::absent();
    }
    return makeArrayOrScalar(ops::matmul(left, right));
}

} // namespace td::numpy
