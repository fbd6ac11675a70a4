#include "engine/dialects/numpy/Binder.h"
#include "engine/dialects/numpy/Printing.h"
#include "engine/dialects/numpy/Scalars.h"
#include "engine/dialects/numpy/Ufuncs.h"
#include "engine/dialects/numpy/Unsigned64.h"
#include "engine/ops/cells/Families.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/objects/ScriptClass.h"

#include <algorithm>

namespace td::numpy {
namespace {

using dialects::Framework;
using script::BinaryOperator;

bool isNumPyOperand(const Value& value) {
    return arrayOrScalarIn(value) || dialects::plainNumber(value) || dialects::isNesting(value);
}

Tensor applyOperator(BinaryOperator operation, const Tensor& left, const Tensor& right) {
    const ops::PointwiseOperation* pointwise = dialects::operationFor(operation);
    return pointwise ? applyUfunc(*pointwise, {left, right}) : matrixProduct(left, right);
}

// One of the two stands for uint64, which with a signed integer gives float64.
Value operateUnsigned(BinaryOperator operation, const Value& left, const Value& right) {
    const Tensor operands[] = {toOperand(left), toOperand(right)};
    const Tensor& other = operands[isUnsigned64(left) ? 1 : 0];
    const bool isSigned = !(isUnsigned64(left) && isUnsigned64(right)) && !other.isNumber() &&
                          isInteger(other.dtype()) && other.dtype() != DType::UInt8;
    return asUnsigned64(
        makeArrayOrScalar(applyOperator(operation, isSigned ? asInexact(operands[0]) : operands[0], operands[1])));
}

Tensor handedOver(const dialects::TensorValue& foreign) {
    try {
        return foreign.asArray();
    } catch (Error& error) {
        error.operation = handOverOperation;
        throw;
    }
}

Tensor fromNested(const Value& data, std::optional<DType> asked) {
    dialects::NestedData nested = dialects::readNested(data, Framework::NumPy);
    constexpr DType widest[] = {DType::Bool, DType::Int64, DType::Float64, DType::Complex128};
    DType dtype = widest[static_cast<int>(
        nested.numberKind.value_or(nested.arrays.empty() ? DTypeKind::Floating : DTypeKind::Bool))];
    for (dialects::NestedData::Part& part : nested.arrays) {
        if (part.array->framework() != Framework::NumPy) {
            part.array = makeRef<Array>(Array::scriptType, handedOver(*part.array));
        }
        dtype = promote(dtype, part.array->tensor().dtype());
    }
    if (asked) {
        for (const Scalar& number : nested.numbers) {
            requireFit(number, *asked);
        }
    }
    return nested.toTensor(asked.value_or(dtype));
}

// Whether it is a list of text, or a list of such rows, as csv.reader gives.
bool startsWithText(const Value& data) {
    const script::Values* items = script::sequenceItems(data);
    if (const script::Values* row = items && !items->empty() ? script::sequenceItems(items->front()) : nullptr) {
        items = row;
    }
    return items && !items->empty() && items->front().as<script::Str>();
}

Value numbersForText(const Value& data, DType dtype) {
    const script::Values* items = script::sequenceItems(data);
    if (!items) {
        const bool isNumeral = data.as<script::Str>() && dtype != DType::Bool;
        return isNumeral
                   ? script::call(kindOf(dtype) == DTypeKind::Integer ? script::intType : script::floatType, {data})
                   : data;
    }
    const script::NestingLevel level;
    script::Values numbers = *items;
    for (Value& item : numbers) {
        throwIfStopped();
        item = numbersForText(item, dtype);
    }
    return script::makeList(std::move(numbers));
}

Tensor tensorOfNumber(const Array& scalar) {
    const Scalar number = *dialects::plainNumber(scalar.number());
    return ops::fromScalars({&number, 1}, {}, scalar.numberDType());
}

// Of one without axes.
Value numberOfArray(const Array& array) {
    return array.number().isAbsent() ? dialects::toPython(array.tensor().item()) : array.number();
}

} // namespace

const script::Type Array::scriptType{"numpy.ndarray", defineArray, &TensorValue::scriptType};

Tensor Array::lateTensor() const {
    // The scalar is older than the statement that first asks, and than any trace of it.
    const Transaction::Suspension apart;
    const cells::Recording::Pause unrecorded;
    return tensorOfNumber(*this);
}

Value Array::getItem(const Value& key) {
    if (Value item = isUnsigned64 ? Value::absent() : quickItem(tensor(), key); !item.isAbsent()) {
        return item;
    }
    return withNumPyErrors([&] {
        const std::vector<ops::Index> indices = dialects::readIndices(key, Framework::NumPy);
        const Tensor picked = ops::index(tensor(), indices, ops::IndexRules::NumPy);
        const auto isEllipsis = [](const ops::Index& index) { return std::holds_alternative<ops::Ellipsis>(index); };
        const Value result = std::ranges::any_of(indices, isEllipsis) ? makeArray(picked) : makeArrayOrScalar(picked);
        return isUnsigned64 ? asUnsigned64(result) : result;
    });
}

bool Array::setItem(const Value& key, const Value& value) {
    if (isScalar()) {
        return false;
    }
    if (quickStore(tensor(), key, value)) {
        return true;
    }
    withNumPyErrors([&] {
        const std::vector<ops::Index> indices = dialects::readIndices(key, Framework::NumPy);
        ops::assignIndex(tensor(), indices, toArray(value, tensor().dtype()), ops::IndexRules::NumPy);
        return Value();
    });
    return true;
}

std::optional<std::int64_t> Array::length() {
    return tensor().rank() > 0 ? std::optional(tensor().shape()[0]) : std::nullopt;
}

Ref<script::Iterator> Array::iterate() {
    if (tensor().rank() == 0) {
        return nullptr;
    }
    return script::makeIterator(*length(),
                                [rows = tensor().alias(), isUnsigned = isUnsigned64](std::int64_t row) {
                                    Value item = quickItem(rows, row);
                                    if (item.isAbsent()) {
                                        item = makeArrayOrScalar(ops::select(rows, 0, row));
                                    }
                                    return isUnsigned ? asUnsigned64(item) : item;
                                },
                                {"iter", {this}});
}

std::optional<bool> Array::contains(const Value& item) {
    const Value equal = script::binary(BinaryOperator::Equal, this, item);
    return ops::any(toArray(equal)).item().toBool();
}

bool Array::truth() {
    if (!number_.isAbsent()) {
        return number_.asDouble() != 0;
    }
    if (tensor().count() != 1) {
        throw Error("ValueError", Text("an array of {} values is neither true nor false.", tensor().count()))
            .withHint("Ask .any() or .all(), and combine masks with & and | in place of `and` and `or`.");
    }
    return tensor().item().toBool();
}

std::string Array::repr() {
    if (!isScalar()) {
        return arrayRepr(tensor(), isUnsigned64);
    }
    return isUnsigned64 ? "np.uint64(" + str() + ")" : scalarRepr(tensor().item(), tensor().dtype());
}

std::string Array::str() {
    return arrayStr(tensor());
}

std::optional<std::string> Array::format(std::string_view spec) {
    return isScalar() || tensor().rank() == 0 ? script::format(numberOfArray(*this), spec) : Object::format(spec);
}

std::optional<std::size_t> Array::hash() {
    return isScalar() ? std::optional(script::hash(numberOfArray(*this))) : std::nullopt;
}

Value Array::binary(BinaryOperator operation, const Value& other, bool reflected) {
    if (Value result = quickScalarBinary(operation, *this, other, reflected); !result.isAbsent()) {
        return result;
    }
    const bool asksEquality = operation == BinaryOperator::Equal || operation == BinaryOperator::NotEqual;
    if (asksEquality && (other.isNone() || other.as<script::Str>())) {
        return makeArrayOrScalar(ops::full(tensor().shape(), operation == BinaryOperator::NotEqual, DType::Bool));
    }
    if (isScalar() && operation == BinaryOperator::Multiply &&
        (script::sequenceItems(other) || other.as<script::Str>())) {
        return script::binary(operation, other, script::toIndex(this));
    }
    if (!isNumPyOperand(other)) {
        return Value::absent();
    }
    const auto operate = [&] {
        if (isUnsigned64 || numpy::isUnsigned64(other)) {
            return reflected ? operateUnsigned(operation, other, this) : operateUnsigned(operation, this, other);
        }
        if (operation == BinaryOperator::Power && !reflected && !isScalar() && other.isInt() && other.asInt() == 2) {
            return makeArrayOrScalar(applyUfunc(ops::square, {tensor()}));
        }
        const Tensor operand = toOperand(other);
        return makeArrayOrScalar(
            applyOperator(operation, reflected ? operand : tensor(), reflected ? tensor() : operand));
    };
    return withNumPyErrors(std::cref(operate));
}

Value Array::inPlace(BinaryOperator operation, const Value& other) {
    if (isScalar() || !isNumPyOperand(other)) {
        return Value::absent();
    }
    return withNumPyErrors([&] {
        const bool isUnsigned = isUnsigned64 || numpy::isUnsigned64(other);
        storeOutput(tensor(), isUnsigned ? toArray(operateUnsigned(operation, this, other))
                                         : applyOperator(operation, tensor(), toOperand(other)));
        return Value(this);
    });
}

Value Array::unary(script::UnaryOperator operation) {
    using enum script::UnaryOperator;
    if (Value result = quickScalarUnary(operation, *this); !result.isAbsent()) {
        return result;
    }
    if (operation == Plus) {
        if (tensor().dtype() == DType::Bool) {
            throw Error("UFuncTypeError", "a plus sign does not work on bool values.");
        }
        return makeArrayOrScalar(ops::clone(tensor()));
    }
    const auto& pointwise = operation == Negate ? ops::negate : operation == Invert ? ops::bitNot : ops::abs;
    const Value result = makeArrayOrScalar(applyUfunc(pointwise, {tensor()}));
    return isUnsigned64 ? asUnsigned64(result) : result;
}

Value Array::convert(script::Conversion conversion) {
    using enum script::Conversion;
    if ((conversion == Float && number_.isNumber()) || (conversion != Complex && number_.isInt())) {
        return conversion == Float ? number_.asDouble() : number_;
    }
    if (conversion == Index) {
        return tensor().rank() == 0 && isInteger(tensor().dtype()) ? tensor().item().toInteger() : Value::absent();
    }
    if (tensor().rank() > 0) {
        throw Error("TypeError", Text("only an array without axes converts to a Python number, and this one has the "
                                      "shape ({}).",
                                      describe(tensor().shape())))
            .withHint("Pick one value by indexing, or use .item().");
    }
    const Scalar number = tensor().item();
    if (conversion == Complex) {
        return script::makeComplex(number.toDouble(), number.imaginary());
    }
    const DType wanted = conversion == Int ? DType::Int64 : DType::Float64;
    requireFit(number, wanted);
    return conversion == Int ? Value(number.toInteger()) : Value(number.toDouble());
}

Array* arrayOrScalarIn(const Value& value) {
    auto* holder = value.as<dialects::TensorValue>();
    return holder && holder->framework() == Framework::NumPy ? static_cast<Array*>(holder) : nullptr;
}

Value makeArray(const Tensor& tensor) {
    Tensor array = tensor.device().isCpu() ? tensor.alias() : ops::onHost(tensor);
    if (array.restriction() == Restriction::Inference) {
        array.restrict(Restriction::None);
    }
    return makeRef<Array>(Array::scriptType, std::move(array));
}

Value makeReadOnlyArray(const Tensor& view) {
    const Tensor array = view.alias();
    array.restrict(Restriction::ReadOnly);
    return makeArray(array);
}

Value makeScalar(const Scalar& number, DType dtype) {
    if (!isComplex(dtype) && !cells::Recording::current()) {
        return makeLightScalar(number, dtype);
    }
    return makeRef<Array>(scalarType(dtype), ops::fromScalars({&number, 1}, {}, dtype));
}

Value makeArrayOrScalar(const Tensor& tensor) {
    if (tensor.rank() > 0) {
        return makeArray(tensor);
    }
    Value scalar = makeScalar(tensor.item(), tensor.dtype());
    if (cells::Recording::current()) {
        cells::pointwise(arrayOrScalarIn(scalar)->tensor(), std::span(&tensor, 1), "$0");
    }
    return scalar;
}

Tensor toArray(const Value& data, std::optional<DType> dtype) {
    const auto* holder = data.as<dialects::TensorValue>();
    if (!holder) {
        if (script::isScripted(data)) {
            const Value behind = dialects::arrayBehind(data, dtype ? dtypeObject(*dtype) : Value());
            if (!behind.isAbsent()) {
                return toArray(behind, dtype);
            }
        }
        return fromNested(dtype && startsWithText(data) ? numbersForText(data, *dtype) : data, dtype);
    }
    const Array* own = arrayOrScalarIn(data);
    // A scalar is immutable, so no view may share its memory.
    const bool isLight = own && !own->number().isAbsent() && !cells::Recording::current();
    const Tensor array = !own              ? handedOver(*holder)
                         : isLight         ? tensorOfNumber(*own)
                         : own->isScalar() ? ops::clone(own->tensor())
                                           : own->tensor();
    return dtype ? ops::cast(array, *dtype) : array;
}

} // namespace td::numpy
