#include "engine/dialects/numpy/Binder.h"

namespace td::numpy {
namespace {

// What iinfo and finfo return.
class Limits final : public script::Object {
public:
    using Facts = std::vector<std::pair<script::Name, Value>>;

    Limits(const script::Type& type, DType dtype, Facts facts) : Object(type), facts_(std::move(facts)) {
        facts_.emplace_back("bits", 8 * sizeOf(dtype));
        facts_.emplace_back("dtype", dtypeObject(dtype));
    }

    Value getAttribute(script::Name name) override {
        for (const auto& [known, value] : facts_) {
            if (known == name) {
                return value;
            }
        }
        return Value::absent();
    }

    void listAttributes(std::vector<std::string>& names) override {
        for (const auto& fact : facts_) {
            names.push_back(fact.first.text());
        }
    }

    std::string repr() override {
        std::string text = type().name() + "(";
        for (const char* name : {"resolution", "min", "max", "dtype"}) {
            if (const Value value = getAttribute(name); !value.isAbsent()) {
                text += fmt::format("{}{}={}", text.ends_with('(') ? "" : ", ", name, script::str(value));
            }
        }
        return text + ")";
    }

private:
    Facts facts_;
};

DType limitedDType(Call& c, bool (*suits)(DType)) {
    const DType dtype = readDType(c[0]).value_or(DType::Float64);
    if (!suits(dtype)) {
        throw Error("ValueError", Text("{}() does not describe {}.", c.functionName(), nameOf(dtype)))
            .withHint("iinfo is for integer types, and finfo for floating ones.");
    }
    return dtype;
}

Value integerLimits(Call& c);
Value floatLimits(Call& c);

const script::Type integerLimitsType{"numpy.iinfo", [](script::TypeBuilder& type) {
                                         type.constructor("int_type", integerLimits,
                                                          "The range of an integer dtype: min, max and bits.");
                                     }};

const script::Type floatLimitsType{"numpy.finfo", [](script::TypeBuilder& type) {
                                       type.constructor(
                                           "dtype", floatLimits,
                                           "The limits of a floating dtype: min, max, eps, tiny, precision and bits.");
                                   }};

Value integerLimits(Call& c) {
    const DType dtype = limitedDType(c, isInteger);
    return makeRef<Limits>(integerLimitsType, dtype,
                           Limits::Facts{{"min", lowestOf(dtype).toInteger()}, {"max", highestOf(dtype).toInteger()}});
}

Value floatLimits(Call& c) {
    const DType dtype = realTypeOf(limitedDType(c, isInexact));
    const int digits = dtype == DType::Float64 ? 15 : dtype == DType::Float32 ? 6 : 3;
    const double resolution = dtype == DType::Float64 ? 1e-15 : dtype == DType::Float32 ? 1e-6 : 1e-3;
    return makeRef<Limits>(floatLimitsType, dtype,
                           Limits::Facts{{"min", makeScalar(lowestOf(dtype), dtype)},
                                         {"max", makeScalar(highestOf(dtype), dtype)},
                                         {"eps", makeScalar(epsilonOf(dtype), dtype)},
                                         {"tiny", makeScalar(tinyOf(dtype), dtype)},
                                         {"precision", digits},
                                         {"resolution", makeScalar(resolution, dtype)}});
}

} // namespace

void defineLimits(script::ModuleBuilder& module) {
    module.type(integerLimitsType);
    module.type(floatLimitsType);
}

} // namespace td::numpy
