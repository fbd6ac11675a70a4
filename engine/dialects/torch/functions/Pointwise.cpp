#include "engine/autograd/Recording.h"
#include "engine/dialects/torch/core/Arithmetic.h"
#include "engine/dialects/torch/functions/Families.h"
#include "engine/ops/Ops.h"
#include "engine/ops/Registry.h"
#include "engine/script/values/text/Spelling.h"

// The pointwise operations of the registry, as functions, methods and in-place methods.
namespace td::torch {
namespace {

// Declared by hand in Formulas.cpp or Views.cpp, or not functions of torch.
constexpr std::string_view notBoundFromRegistry = "trunc_divide softplus round conj complex";

// The operations whose second operand, and then those whose first operand too, may be a number.
constexpr std::string_view takeNumberSecond = "eq ne lt le gt ge fmod copysign clamp_min clamp_max";
constexpr std::string_view takeNumberEitherSide = "add sub mul div floor_divide remainder pow bitwise_and bitwise_or "
                                                  "bitwise_xor bitwise_left_shift bitwise_right_shift";

constexpr const char* pointwiseSynonyms[] = {
    "sub subtract",  "mul multiply",  "div divide true_divide",
    "neg negative",  "abs absolute",  "trunc fix",
    "asin arcsin",   "acos arccos",   "atan arctan",
    "atan2 arctan2", "asinh arcsinh", "acosh arccosh",
    "atanh arctanh", "ne not_equal",  "lt less",
    "le less_equal", "gt greater",    "ge greater_equal",
};

std::string_view namesOf(const ops::PointwiseOperation& operation) {
    for (const std::string_view names : pointwiseSynonyms) {
        if (names.substr(0, names.find(' ')) == operation.name) {
            return names;
        }
    }
    return operation.name;
}

// One operation of one or two operands, with the keywords that PyTorch adds to some.
class PointwiseBinding {
public:
    explicit PointwiseBinding(const ops::PointwiseOperation& operation)
        : operation_(operation), numberFirst_(script::isAmong(operation.name, takeNumberEitherSide)),
          numberSecond_(numberFirst_ || script::isAmong(operation.name, takeNumberSecond)),
          scales_(&operation == &ops::add || &operation == &ops::subtract) {}

    std::string signature() const {
        const char* keywords = scales_ ? ", *, alpha=1" : &operation_ == &ops::divide ? ", *, rounding_mode=None" : "";
        return (&operation_ == &ops::power ? "input, exponent" : operation_.parameters) + std::string(keywords);
    }

    Value compute(Call& c) const {
        const unsigned spare = isTemporary(c[0].as<TensorObject>());
        const Tensor first = numberFirst_ ? termArgument(c, 0) : tensorArgument(c, 0);
        if (operation_.arity() == 1) {
            return wrap(applyPointwise(operation_, {first}, spare));
        }
        if (scalesInOnePass(c, first)) {
            const double alpha = numberArgument(c, 2).toDouble();
            return wrap(applyPointwise(
                ops::multiplyAdd, {first, tensorArgument(c, 1), ops::number(&operation_ == &ops::add ? alpha : -alpha)},
                spare));
        }
        return wrap(applyPointwise(chosenOperation(c), {first, second(c, first)}, spare));
    }

    Value change(Call& c) const {
        const Tensor& target = tensorArgument(c, 0);
        if (operation_.arity() == 1) {
            applyPointwiseInto(operation_, target, {target});
        } else {
            applyPointwiseInto(chosenOperation(c), target, {target, second(c, target)});
        }
        return {};
    }

private:
    // Where a second pass would cost time, and neither a graph nor a learner reads the steps.
    bool scalesInOnePass(const Call& c, const Tensor& first) const {
        constexpr std::int64_t many = 1 << 15;
        if (!scales_ || !c.given(2) || first.count() < many || !c[1].as<TensorObject>() ||
            (first.dtype() != DType::Float32 && first.dtype() != DType::Float64)) {
            return false;
        }
        const Tensor& other = tensorArgument(c, 1);
        return other.dtype() == first.dtype() && other.shape() == first.shape() &&
               numberArgument(c, 2).kind() <= DTypeKind::Floating && !autograd::isRecorded({first, other});
    }

    Tensor second(const Call& c, const Tensor& first) const {
        Tensor other = numberSecond_ ? termArgument(c, 1) : tensorArgument(c, 1);
        if (!scales_ || !c.given(2)) {
            return other;
        }
        const Scalar alpha = numberArgument(c, 2);
        const DType dtype = resultType({first, other});
        if (alpha.kind() > std::max(kindOf(dtype), DTypeKind::Integer)) {
            throw Error("RuntimeError",
                        Text("alpha is of a higher kind than the operands, which are {}.", nameOf(dtype)))
                .withHint("Convert the operands with .float(), or make alpha an integer.");
        }
        if (other.isNumber()) {
            return ops::number(
                ops::multiply.apply({other, ops::number(alpha)}, {.defaultFloat = DType::Float64}).item());
        }
        return ops::multiply.apply({other, ops::number(alpha)}, {.dtype = dtype});
    }

    const ops::PointwiseOperation& chosenOperation(const Call& c) const {
        if (&operation_ != &ops::divide || !c.has(2)) {
            return operation_;
        }
        if (c.text(2) != "floor" && c.text(2) != "trunc") {
            throw Error("RuntimeError", Text("rounding_mode must be None, 'floor' or 'trunc', not '{}'.", c.text(2)));
        }
        return c.text(2) == "floor" ? ops::floorDivide : ops::truncateDivide;
    }

    const ops::PointwiseOperation& operation_;
    bool numberFirst_;
    bool numberSecond_;
    bool scales_;
};

} // namespace

void declarePointwise(const Binder& binder) {
    for (const ops::PointwiseOperation* operation : ops::pointwiseOperations()) {
        if (operation->arity() > 2 || script::isAmong(operation->name, notBoundFromRegistry)) {
            continue;
        }
        const PointwiseBinding binding(*operation);
        const std::string_view names = namesOf(*operation);
        const std::string signature = binding.signature();
        binder.addCapturing(names, signature, [binding](Call& c) { return binding.compute(c); },
                            {.help = operation->help});
        if (!script::isAmong(operation->name, "isnan isinf isfinite maximum minimum angle logaddexp")) {
            binder.addInPlace(names, signature, [binding](Call& c) { return binding.change(c); }, operation->help);
        }
    }
}

} // namespace td::torch
