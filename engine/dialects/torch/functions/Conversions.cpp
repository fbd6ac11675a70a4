#include "engine/dialects/common/NestedData.h"
#include "engine/dialects/numpy/Array.h"
#include "engine/dialects/torch/core/Constants.h"
#include "engine/dialects/torch/core/Devices.h"
#include "engine/dialects/torch/functions/Families.h"
#include "engine/dialects/torch/functions/Placement.h"
#include "engine/ops/Ops.h"
#include "engine/ops/mistakes/CutHints.h"
#include "engine/ops/mistakes/UsageChecks.h"

namespace td::torch {
namespace {

struct CastMethod {
    const char* name;
    DType dtype;
};

constexpr CastMethod castMethods[] = {
    {"bool", DType::Bool},     {"byte", DType::UInt8},     {"char", DType::Int8},        {"short", DType::Int16},
    {"int", DType::Int32},     {"long", DType::Int64},     {"half", DType::Float16},     {"bfloat16", DType::BFloat16},
    {"float", DType::Float32}, {"double", DType::Float64}, {"cfloat", DType::Complex64}, {"cdouble", DType::Complex128},
};

Value castOfReceiver(const Call& c, DType dtype) {
    const Tensor& input = tensorArgument(c, 0);
    return input.dtype() == dtype ? c[0] : wrap(ops::cast(input, dtype));
}

Tensor copyInFormat(const Tensor& input, Call& c) {
    return wantsRowMajor(c) && !input.isContiguous() ? ops::contiguous(input) : ops::clone(input);
}

// Every copy here has finished when the call returns, which non_blocking allows.
Tensor moveOrCast(const Tensor& input, Call& c) {
    const Tensor result = convertTo(input, destinationArguments(c));
    const bool reorders = wantsRowMajor(c) && !result.isContiguous();
    if (reorders || (c.boolean("copy") && result.sameAs(input))) {
        return autograd::named("ToCopyBackward0", copyInFormat(result, c));
    }
    return result;
}

Value typeNameOrCast(const Tensor& input, Call& c) {
    if (!c.has("dtype")) {
        std::string name = tensorClassName(input.dtype());
        return input.device().isCpu() ? name : name.insert(name.find('.'), ".cuda");
    }
    const std::optional<DType> byClass = dtypeOfTensorClass(c["dtype"]);
    if (!byClass && c["dtype"].as<script::Str>()) {
        throw Error("ValueError", Text("'{}' is not the name of a tensor type.", c.text("dtype")))
            .withHint("Write a dtype without quotes, such as torch.float32.");
    }
    return castOfReceiver(c, byClass ? *byClass : requiredDType(c, "dtype"));
}

Value toNumPy(const Tensor& input, Call& c) {
    return numpy::makeArray(c.boolean("force") ? ops::toDevice(input.untrackedAlias(), Device::cpu())
                                               : c.self<TensorObject>().asArray());
}

Value fillWithValue(Call& c) {
    const Tensor& target = tensorArgument(c, 0);
    const Tensor value = termArgument(c, 1);
    if (value.rank() > 0) {
        throw Error("RuntimeError", "fill_ takes one number, and $1 has axes.")
            .withOperands(operandsOf({value}))
            .withHint("To copy a whole tensor in, use copy_.");
    }
    if (value.isNumber()) {
        requireFit(value.item(), target.dtype());
    }
    ops::copyInto(target, value);
    return {};
}

void declareOverwrites(const Binder& binder) {
    binder.addInPlace("fill", "self, value", fillWithValue, "Sets every element to one value.");
    binder.addInPlace(
        "zero", "self",
        [](Call& c) -> Value {
            ops::copyInto(tensorArgument(c, 0), 0);
            if (const Tensor& target = tensorArgument(c, 0); !target.links().base) {
                target.storage().setContent(Content::Zeroed);
            }
            return {};
        },
        "Sets every element to 0.");
    binder.addInPlace(
        "copy", "self, other|src, non_blocking=False",
        [](Call& c) -> Value {
            ops::copyInto(tensorArgument(c, 0), termArgument(c, 1));
            return {};
        },
        "Copies another tensor's values into this one.");
    binder.addInPlace(
        "fill_diagonal", "self, fill_value, !wrap=False",
        [](Call& c) -> Value {
            if (tensorArgument(c, 0).rank() > 2) {
                throw notSupported(Text("fill_diagonal_ on more than two axes"));
            }
            ops::copyInto(ops::diagonal(tensorArgument(c, 0)), numberArgument(c, 1));
            return {};
        },
        "Sets the diagonal of a matrix to one value.");
}

void declareMoves(const Binder& methods) {
    methods.add("to", "self, *where, dtype=None, device=None, non_blocking=False, copy=False, memory_format=None",
                moveOrCast, {.help = "Converts to another dtype, moves to another device, or both."});
    methods.add("cpu", "self", [](const Tensor& x, Call&) { return ops::toDevice(x, Device::cpu()); },
                {.help = "Copies the tensor to the CPU, unless it is there."});
    methods.add("cuda", "self, device=None, non_blocking=False",
                [](const Tensor& x, Call& c) { return ops::toDevice(x, gpuArgument(c)); },
                {.help = "Copies the tensor to the GPU, unless it is there."});
    methods.add("type", "self, dtype=None, non_blocking=False", typeNameOrCast,
                {.help = "Converts to a dtype; without one, names the tensor's type."});
    methods.add("type_as", "self, other",
                [](const Tensor& x, Call& c) {
                    return convertTo(x, {tensorArgument(c, 1).dtype(), tensorArgument(c, 1).device()});
                },
                {.help = "Converts to the dtype of another tensor."});
    for (const CastMethod& cast : castMethods) {
        methods.addCapturing(cast.name, "self", [dtype = cast.dtype](Call& c) { return castOfReceiver(c, dtype); },
                             {.help = "Converts to the dtype of this name."});
    }
}

} // namespace

void declareConversions(const Binder& binder) {
    const Binder methods = binder.methodsOnly();
    declareMoves(methods);
    declareOverwrites(binder);
    methods.add("item", "self",
                [](const Tensor& x, Call&) {
                    ops::checkReading(std::span(&x, 1));
                    ops::markCut(x, Cut::Number);
                    return dialects::toPython(x.item());
                },
                {.help = "The only element, as a Python number."});
    methods.add("tolist", "self", [](const Tensor& x, Call&) { return dialects::toNestedLists(x); },
                {.help = "The values as nested Python lists."});
    methods.add("numpy", "self, *, force=False", toNumPy, {.help = "A NumPy array over the same memory."});
    methods.add("contiguous", "self, memory_format=None",
                [](const Tensor& x, Call& c) {
                    wantsRowMajor(c);
                    return ops::contiguous(x);
                },
                {.help = "Copies the values into row-major order, unless they are in it."});
    binder.withoutOut().add("clone", "input, *, memory_format=None", copyInFormat,
                            {.help = "A copy with memory of its own."});
    binder.withoutOut().add("detach", "input",
                            [](const Tensor& x, Call&) { return ops::markCut(x, Cut::Detached, autograd::detach(x)); },
                            {.help = "The same memory, cut off from the gradient graph."});
}

} // namespace td::torch
