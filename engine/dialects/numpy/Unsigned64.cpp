#include "engine/dialects/numpy/Unsigned64.h"

#include "engine/dialects/numpy/Binder.h"
#include "engine/dialects/numpy/DTypes.h"
#include "engine/ops/Ops.h"
#include "engine/script/values/text/Spelling.h"

namespace td::numpy {
namespace {

constexpr std::string_view widening = "cumprod cumsum nansum prod sum trace";
constexpr std::string_view keepingTheDType =
    "absolute clip copy diff expand_dims flatten flip max min ptp ravel reshape sort squeeze take transpose";

const script::Type unsigned64DTypeType{"numpy.dtypes.UInt64DType", [](script::TypeBuilder& type) {
                                           type.value("name", "uint64");
                                           type.value("kind", "u");
                                           type.value("itemsize", 8);
                                       }};

struct Unsigned64DType final : script::Object {
    Unsigned64DType() : Object(unsigned64DTypeType) { makePermanent(); }

    std::string repr() override { return "dtype('uint64')"; }
    std::string str() override { return "uint64"; }
    Value binary(script::BinaryOperator operation, const Value& other, bool /*reflected*/) override {
        const bool asksEqual = operation == script::BinaryOperator::Equal;
        return asksEqual || operation == script::BinaryOperator::NotEqual
                   ? Value((script::str(other) == "uint64") == asksEqual)
                   : Value::absent();
    }
};

} // namespace

bool isUnsigned64(const Value& value) {
    return arrayOrScalarIn(value) && arrayOrScalarIn(value)->isUnsigned64;
}

Value asUnsigned64(const Value& result) {
    static const script::Type scalar{"numpy.uint64", {}, scalarType(DType::Int64).base()};
    const Array* array = arrayOrScalarIn(result);
    if (!array || array->tensor().dtype() != DType::Int64) {
        return result;
    }
    const Tensor& values = array->tensor();
    if (values.count() > 0 && (values.rank() == 0 ? values : ops::amin(values)).item().toInteger() < 0) {
        throw notSupported(Text("a uint64 result that wraps round"))
            .withHint("NumPy adds uint8 values up as uint64. Convert them first, with .astype(int)");
    }
    const auto marked = makeRef<Array>(array->isScalar() ? scalar : Array::scriptType, values);
    marked->isUnsigned64 = true;
    return marked;
}

Value unsigned64DType() {
    static const Unsigned64DType dtype;
    return dtype;
}

script::Body givingUnsigned64(std::string_view name, script::Body body) {
    const bool widens = script::isAmong(name, widening);
    if (!widens && !script::isAmong(name, keepingTheDType)) {
        return body;
    }
    return [body = std::move(body), widens](Call& c) {
        const Array* array = arrayOrScalarIn(c[0]);
        const bool isUnsigned = array && (array->isUnsigned64 || (widens && array->tensor().dtype() == DType::UInt8));
        return isUnsigned && !(c.declares("dtype") && c.has("dtype")) ? asUnsigned64(body(c)) : body(c);
    };
}

} // namespace td::numpy
