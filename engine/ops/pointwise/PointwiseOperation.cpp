#include "engine/ops/creation/Unwritten.h"
#include "engine/ops/mistakes/Hints.h"
#include "engine/ops/mistakes/PointwiseCheck.h"
#include "engine/ops/mistakes/UsageChecks.h"
#include "engine/ops/pointwise/CellRule.h"
#include "engine/ops/pointwise/Declaring.h"
#include "engine/ops/pointwise/Fusion.h"

#include <array>

namespace td::ops {
namespace {

// What a call works with, once it has been checked.
struct PointwiseCall {
    Shape shape;
    DType working = DType::Bool;
    DType result = DType::Bool;
    Device device;
};

Text cannotCombine(MapOp kernel, const Shape& left, const Shape& right, std::int64_t first, std::int64_t second) {
    const std::string a = describe(left);
    const std::string b = describe(right);
    switch (kernel) {
    case MapOp::Add:
        return Text("cannot add $1 ({}) and $2 ({}): lined up from the right, {} meets {}.", a, b, first, second);
    case MapOp::Subtract:
        return Text("cannot subtract $2 ({1}) from $1 ({0}): lined up from the right, {2} meets {3}.", a, b, first,
                    second);
    case MapOp::Multiply:
        return Text("cannot multiply $1 ({}) by $2 ({}): lined up from the right, {} meets {}.", a, b, first, second);
    case MapOp::Divide:
        return Text("cannot divide $1 ({}) by $2 ({}): lined up from the right, {} meets {}.", a, b, first, second);
    default:
        return Text("cannot pair the cells of $1 ({}) and $2 ({}): lined up from the right, {} meets {}.", a, b, first,
                    second);
    }
}

Text broadcastHint(MapOp kernel, const Shape& left, const Shape& right) {
    const auto fitsAsColumn = [](const Shape& vector, const Shape& other) {
        return vector.rank() == 1 && other.rank() >= 2 && other[other.rank() - 2] == vector[0];
    };
    if ((kernel == MapOp::Equal || kernel == MapOp::NotEqual) &&
        (fitsAsColumn(right, left) || fitsAsColumn(left, right))) {
        return "To compare scores with labels, first take the argmax of each row of scores, along axis 1.";
    }
    if (fitsAsColumn(right, left)) {
        return "To use $2 with each column, give it a second axis: $2[:, None]. A sum or a mean keeps that axis with "
               "keepdim=True, or keepdims=True outside PyTorch.";
    }
    if (fitsAsColumn(left, right)) {
        return "To use $1 with each column, give it a second axis: $1[:, None]. A sum or a mean keeps that axis with "
               "keepdim=True, or keepdims=True outside PyTorch.";
    }
    if (kernel == MapOp::Multiply && left.rank() == 2 && right.rank() == 2 && left[1] == right[0]) {
        return "* multiplies cell by cell. For the matrix product, write $1 @ $2";
    }
    return "Each pair of sizes must be equal, or one of them must be 1.";
}

[[noreturn]] void refuseShapes(const PointwiseOperation& operation, TensorList operands) {
    for (const Tensor& right : operands) {
        for (const Tensor* left = operands.data(); left != &right; ++left) {
            for (int back = 1; back <= std::min(left->rank(), right.rank()); ++back) {
                const std::int64_t first = left->size(-back);
                const std::int64_t second = right.size(-back);
                if (first != second && first != 1 && second != 1) {
                    throw failure(operation.name,
                                  cannotCombine(operation.kernel, left->shape(), right.shape(), first, second),
                                  {*left, right})
                        .withHint(broadcastHint(operation.kernel, left->shape(), right.shape()));
                }
            }
        }
    }
    throw failure(operation.name, "the shapes do not broadcast together.", operands);
}

bool accepts(Domain domain, DType dtype) {
    switch (domain) {
    case Domain::Numbers: return dtype != DType::Bool;
    case Domain::Ordered:
    case Domain::RealInexact: return !isComplex(dtype);
    case Domain::RealNumbers: return dtype != DType::Bool && !isComplex(dtype);
    case Domain::Integers: return !isInexact(dtype);
    case Domain::FloatsToPair: return dtype == DType::Float32 || dtype == DType::Float64;
    default: return true;
    }
}

DType workingTypeOf(const PointwiseOperation& operation, TensorList operands, const PointwiseOptions& options) {
    TensorList promoted = operands;
    if (operation.kernel == MapOp::Where) {
        if (operands[0].dtype() > DType::UInt8) {
            throw failure("where", Text("the condition $1 must be bool, but it is {}.", nameOf(operands[0].dtype())),
                          {operands[0]})
                .withHint("Make it with a comparison, such as x > 0.");
        }
        promoted = operands.subspan(1);
    }
    const DType dtype = options.dtype ? *options.dtype : resultType(promoted, options.defaultFloat);
    if (!accepts(operation.domain, dtype)) {
        throw failure(operation.name, Text("{} does not work on {} values.", operation.name, nameOf(dtype)), operands)
            .withHint(dtype == DType::Bool ? Text("To invert a mask, write ~mask. For arithmetic, convert it first.")
                      : operation.domain == Domain::Integers ? bitOperationHint(operation.name)
                                                             : Text());
    }
    const bool needsFloats = operation.domain == Domain::Inexact || operation.domain == Domain::RealInexact;
    if (operation.domain == Domain::FloatsToPair) {
        return complexTypeOf(dtype);
    }
    return needsFloats && !isInexact(dtype) ? options.defaultFloat : dtype;
}

// Nearly every call of a training step has float32 or float64 operands of one dtype on the CPU, beside real numbers,
// and of one shape unless they are scalars. Such a call needs no promotion and cannot be refused. Returns the operand
// whose shape and dtype the result takes, or null for any other call.
const Tensor* modelOfPlainCall(const PointwiseOperation& operation, TensorList operands) {
    if (operation.domain == Domain::Integers || operation.domain == Domain::FloatsToPair ||
        operation.kernel == MapOp::Where) {
        return nullptr;
    }
    const Tensor* model = nullptr;
    for (const Tensor& operand : operands) {
        const DType dtype = operand.dtype();
        if (operand.isNumber() && !isComplex(dtype)) {
            continue;
        }
        if ((dtype != DType::Float32 && dtype != DType::Float64) || !operand.device().isCpu() ||
            (model && dtype != model->dtype())) {
            return nullptr;
        }
        if (!model || model->rank() == 0) {
            model = &operand;
        } else if (operand.rank() > 0 && operand.shape() != model->shape()) {
            return nullptr;
        }
    }
    return model;
}

PointwiseCall checkedCall(const PointwiseOperation& operation, TensorList operands, const PointwiseOptions& options) {
    if (std::ssize(operands) != operation.arity()) {
        throw failureOfClass("TypeError", operation.name,
                             Text("{} takes {} operands, not {}.", operation.name, operation.arity(), operands.size()));
    }
    PointwiseCall call; // braces would clear the whole shape first, which costs as much as a small kernel
    if (const Tensor* model = modelOfPlainCall(operation, operands);
        model && options.dtype.value_or(model->dtype()) == model->dtype()) {
        call.shape = model->shape();
        call.working = model->dtype();
        call.result = backend::givesBool(operation.kernel) ? DType::Bool : call.working;
        return call;
    }
    call.shape = operands[0].shape();
    for (const Tensor& operand : operands.subspan(1)) {
        if (!broadcastWith(call.shape, operand.shape())) {
            refuseShapes(operation, operands);
        }
    }
    call.device = commonDevice(operation.name, operands, true);
    call.working = workingTypeOf(operation, operands, options);
    call.result = backend::givesBool(operation.kernel)    ? DType::Bool
                  : operation.domain == Domain::Magnitude ? realTypeOf(call.working)
                                                          : call.working;
    // As in PyTorch, a number scales 16-bit floats without first being rounded to them.
    const bool scales = operation.kernel == MapOp::Multiply || operation.kernel == MapOp::Divide;
    if (scales && isFloating(call.working) && sizeOf(call.working) == 2 &&
        (operands[0].isNumber() || operands[1].isNumber())) {
        call.working = DType::Float32;
    }
    return call;
}

// The usual exponents have kernels of their own, which are far cheaper than the general power.
MapOp kernelFor(MapOp kernel, DType working, TensorList operands) {
    if (kernel != MapOp::Power || !operands[1].isNumber() || isComplex(working)) {
        return kernel;
    }
    const double exponent = operands[1].item().toDouble();
    if (exponent == 2) {
        return MapOp::Square;
    }
    if (isFloating(working)) {
        return exponent == 0.5 ? MapOp::Sqrt : exponent == -1 ? MapOp::Reciprocal : MapOp::Power;
    }
    if (exponent < 0) {
        throw failure("pow", "integers cannot be raised to a negative power, since the result is no integer.")
            .withHint("Convert them to floating point first, or write the exponent with a decimal point.");
    }
    return MapOp::Power;
}

void launchMap(MapOp kernel, DType working, const Tensor& out, TensorList operands) {
    const auto input = [&](int index) {
        return index < backend::inputCount(kernel) ? operandViewOf(operands[index]) : backend::View();
    };
    backendOf(out).run(backend::Map{kernel, working, viewOf(out), {input(0), input(1), input(2)}});
}

// Memory for the result: a spare operand's if it is just what would be allocated.
Tensor placeForResult(const PointwiseCall& call, TensorList operands, unsigned spareOperands) {
    for (std::size_t index = 0; spareOperands >> index != 0 && index < operands.size(); ++index) {
        const Tensor& operand = operands[index];
        const bool alone = (spareOperands >> index & 1) && operand.storage().referenceCount() == 1 &&
                           operand.storage().isNewInTransaction() && !operand.isNumber() &&
                           operand.restriction() == Restriction::None;
        if (alone && operand.dtype() == call.result && operand.device() == call.device &&
            operand.shape() == call.shape && operand.isContiguous() && operand.offset() == 0) {
            return operand.alias();
        }
    }
    return allocateInOrderOf(operands, call.shape, call.result, call.device);
}

// Bit N is set if operand N lies in the storage of `target`.
unsigned operandsSharing(const Tensor& target, TensorList operands) {
    unsigned sharing = 0;
    for (std::size_t index = 0; index < operands.size(); ++index) {
        sharing |= static_cast<unsigned>(operands[index].sharesStorageWith(target)) << index;
    }
    return sharing;
}

} // namespace

Tensor PointwiseOperation::apply(TensorList operands, const PointwiseOptions& options) const {
    const PointwiseCall call = checkedCall(*this, operands, options);
    const bool recorded = gradient && isInexact(call.result) && isRecorded(operands);
    const unsigned spareOperands = recorded ? 0 : options.spareOperands;
    const PointwiseCheck check(*this, operands, call.shape, call.result, call.device, spareOperands);
    Tensor result = placeForResult(call, operands, spareOperands);
    const MapOp chosen = kernelFor(kernel, call.working, operands);
    const bool fuses = options.mayBeFused && Fusing::isWorthwhile(result) && !recorded && call.working == call.result;
    if (!fuses || !fuseMap(chosen, result, TensorList(operands.first(backend::inputCount(chosen))), spareOperands)) {
        if (liesInOperand(result)) {
            result.storage().beginWrite();
        }
        declareCellRule(*this, result, operands);
        launchMap(chosen, call.working, result, operands);
    }
    check.finish(result);
    if (recorded) {
        autograd::attach(makeRef<autograd::NodeWithRule<autograd::GradientRule>>(gradient), gradFnName, result,
                         operands, reads);
    } else if (call.result == DType::Bool || kernel == MapOp::Round || !autograd::Unrecorded::active()) {
        autograd::followCut(result, operands, call.result == DType::Bool ? Cut::Comparison : Cut::WholeNumbers);
    }
    return result;
}

void PointwiseOperation::applyInto(const Tensor& target, TensorList operands, const PointwiseOptions& options) const {
    const PointwiseCall call = checkedCall(*this, operands, options);
    requireStorable(name, target, call.shape, call.result);
    if (call.device != target.device() && !(call.device.isCpu() && call.shape.empty())) {
        commonDevice(name, {target, allocate({}, call.result, call.device)});
    }
    const bool recorded = isRecorded(operands) || isRecorded({target});
    const bool gradientReadsInputs = ((reads.forFirst | reads.forSecond | reads.forThird) & ~theResult) != 0;
    std::array<Tensor, 3> safe;
    for (std::size_t index = 0; index < operands.size(); ++index) {
        const Tensor& operand = operands[index];
        if (recorded) {
            safe[index] = gradientReadsInputs && operand.sharesStorageWith(target) ? beforeWrite(operand) : operand;
        } else {
            safe[index] = apartFrom(target, operand);
        }
    }
    const TensorList safeOperands(std::span<const Tensor>(safe).first(operands.size()));
    if (recorded) {
        storeResult(target, apply(safeOperands, options));
        return;
    }
    const PointwiseCheck check(*this, safeOperands, target.shape(), target.dtype(), target.device(),
                               operandsSharing(target, safeOperands));
    beginWriteTo(target);
    declareCellRule(*this, target, safeOperands);
    launchMap(kernelFor(kernel, call.working, safeOperands), call.working, target, safeOperands);
    check.finish(target, true);
    if (target.links().gradient && (kernel == MapOp::Add || kernel == MapOp::Subtract)) {
        checkTrainingStep(target);
    }
}

} // namespace td::ops
