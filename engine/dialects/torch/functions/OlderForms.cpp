#include "engine/dialects/torch/advice/Warnings.h"
#include "engine/dialects/torch/core/Constants.h"
#include "engine/dialects/torch/core/Session.h"
#include "engine/dialects/torch/core/Tuples.h"
#include "engine/dialects/torch/functions/Families.h"
#include "engine/dialects/torch/functions/Placement.h"
#include "engine/ops/Ops.h"
#include "engine/ops/pointwise/Operators.h"

#include <cmath>

// What PyTorch has replaced but still runs, and older tutorials use.
namespace td::torch {
namespace {

Value rangeWithEnd(Call& c) {
    warnOfOlderForm("torch.range(start, end)", "torch.arange(start, end + 1.0)");
    const Placement place(c, defaultFloat());
    const double step = c.real("step");
    const double steps = std::floor((c.real("end") - c.real("start")) / step);
    if (!(steps >= 0 && steps < 0x1p62)) {
        throw Error("RuntimeError", "range() needs a step that leads from start to end.");
    }
    const Tensor positions = ops::cast(ops::arange(static_cast<std::int64_t>(steps) + 1, place.device), DType::Float64);
    return place.finish(ops::cast(positions * step + c.real("start"), place.dtype));
}

Value setDefaultTensorType(Call& c) {
    const Type* type = c[0].as<Type>();
    const std::string name = type ? type->qualifiedName() : script::str(c[0]);
    for (const DTypeFacts& facts : allDTypes) {
        if (isFloating(facts.dtype) && name == tensorClassName(facts.dtype)) {
            editSettings().defaultFloat = facts.dtype;
            return {};
        }
    }
    throw Error("TypeError", Text("the default type must be a floating one such as torch.DoubleTensor, not {}.", name));
}

Value svdWithV(const Tensor& input, Call& c) {
    const ops::SvdFactors factors = ops::svd(input, !c.boolean("some"), vectorSignsFor(input));
    return namedResult("svd", {factors.u, factors.values, ops::transpose(factors.vTransposed, -2, -1)});
}

Tensor resized(const Tensor& input, Call& c) {
    return ops::reshape(input, spreadShapeArgument(c, 1));
}

// The memory behind a tensor, as one row of values.
class StorageObject final : public script::Object {
public:
    static const Type scriptType;
    static const Type untypedType;

    StorageObject(const Type& type, const Tensor& tensor) : Object(type), values(wholeMemory(tensor)) {}

    std::optional<std::int64_t> length() override { return values.count(); }
    Ref<script::Iterator> iterate() override { return script::iterate(script::callMethod(wrap(values), "tolist")); }
    Value getItem(const Value& key) override {
        return script::callMethod(script::getItem(wrap(values), key), "tolist");
    }
    bool setItem(const Value& key, const Value& value) override {
        script::setItem(wrap(values), key, value);
        return true;
    }

    std::string repr() override {
        std::string lines;
        for (const Value& value : script::collect(this)) {
            lines += " " + script::repr(value) + "\n";
        }
        const std::string dtype = isA(untypedType) ? "" : fmt::format("dtype=torch.{}, ", nameOf(values.dtype()));
        return fmt::format("{}[{}({}device={}) of size {}]", lines, type().qualifiedName(), dtype,
                           nameOf(values.device()), values.count());
    }

    const Tensor values;

private:
    Tensor wholeMemory(const Tensor& tensor) const {
        const Shape shape{static_cast<std::int64_t>(tensor.storage().bytes() / sizeOf(tensor.dtype()))};
        const Tensor whole = tensor.alias({shape, rowMajorStrides(shape), 0});
        return isA(untypedType) ? ops::viewAsDType(whole, DType::UInt8) : whole;
    }
};

void defineStorage(TypeBuilder& type) {
    for (const auto& [name, ofTensor] :
         {std::pair("data_ptr", "data_ptr"), std::pair("size", "numel"), std::pair("tolist", "tolist")}) {
        type.method(name, "self", [method = ofTensor](Call& c) {
            return script::callMethod(wrap(c.self<StorageObject>().values), method);
        });
    }
    type.method("nbytes", "self", [](Call& c) -> Value { return c.self<StorageObject>().values.storage().bytes(); });
    type.lacks("clone copy_ cpu cuda device dtype element_size fill_ resize_");
}

const Type StorageObject::scriptType{"torch.storage.TypedStorage", defineStorage};
const Type StorageObject::untypedType{"torch.storage.UntypedStorage", {}, &StorageObject::scriptType};

} // namespace

void declareOlderForms(const Binder& binder) {
    const Binder functions = binder.functionsOnly();
    functions.add("range", fmt::format("start, end, step=1, *, {}", placementKeywords), rangeWithEnd,
                  {.help = "An older arange, which includes the end and gives floats."});
    functions.withoutOut().add("set_default_tensor_type", "t", setDefaultTensorType,
                               {.help = "An older set_default_dtype, which takes a class such as torch.DoubleTensor."});
    functions.withoutOut().add("is_storage", "obj",
                               [](Call& c) -> Value { return c[0].as<StorageObject>() != nullptr; },
                               {.help = "Whether the value is a tensor's storage."});
    functions.withoutOut().add(
        "typename", "obj",
        [](Call& c) { return tensorIn(c[0]) ? script::callMethod(c[0], "type") : Value(c[0].type().qualifiedName()); },
        {.help = "The name of a value's class, such as 'torch.FloatTensor'."});
    binder.withoutOut().add("svd", "input, some=True, !compute_uv=True", svdWithV,
                            {.refuses = wholeNumbers, .help = "An older linalg.svd, which gives V untransposed."});
    const Binder methods = binder.methodsOnly();
    methods.add("resize", "input, *size", resized, {.gradFn = "ResizeBackward", .help = "An older reshape."});
    methods.add("storage", "self",
                [](const Tensor& x, Call&) -> Value { return makeRef<StorageObject>(StorageObject::scriptType, x); },
                {.help = "The memory that the tensor shares with its views, as values."});
    methods.add("untyped_storage", "self",
                [](const Tensor& x, Call&) -> Value { return makeRef<StorageObject>(StorageObject::untypedType, x); },
                {.help = "The memory that the tensor shares with its views, as bytes."});
}

} // namespace td::torch
