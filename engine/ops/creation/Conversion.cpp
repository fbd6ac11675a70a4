#include "engine/ops/core/Defining.h"
#include "engine/ops/creation/Unwritten.h"
#include "engine/ops/indexing/KnownRanges.h"
#include "engine/ops/mistakes/BroadcastChecks.h"
#include "engine/ops/mistakes/UsageChecks.h"
#include "engine/ops/mistakes/WrapAround.h"
#include "engine/ops/shape/Regions.h"

namespace td::ops {
namespace {

// The backward pass itself sums, casts and moves a gradient to suit its input.
Tensor passGradientOn(const Step& step) {
    return step.grad;
}

Tensor convertedCopy(const char* name, const Tensor& input, DType dtype, Device device) {
    if (device == input.device()) {
        checkReading({input});
    }
    const Tensor result = allocateInOrderOf({input}, input.shape(), dtype, device);
    copyValues(result, input);
    return record(name, result, {input}, {}, passGradientOn);
}

bool isRecordedWrite(const Tensor& target, const Tensor& source) {
    return isInexact(target.dtype()) && isRecorded({target, source});
}

// `successor` has the history of the values that are written.
void overwrite(const Tensor& target, const Tensor& values, const Tensor& successor) {
    checkReading({values});
    const Tensor source = apartFrom(target, values);
    Tensor owner = target;
    Tensor history = successor;
    if (const Tensor base = successor ? autograd::baseOf(target) : Tensor()) {
        owner = base;
        history = withRegionReplaced(base, target.layout(), successor);
    }
    beginWriteTo(target);
    copyValues(target, source);
    if (history) {
        autograd::inheritHistory(owner, history);
    }
}

Tensor historyOfCopy(const Tensor& target, const Tensor& source) {
    return record(source.isNumber() ? "FillBackward2" : "CopyBackwards", target.alias(), {target, source}, {},
                  [](const Step& step) { return step.which == 0 ? zerosLike(step.grad) : step.grad; });
}

} // namespace

Tensor cast(const Tensor& input, DType dtype) {
    if (input.dtype() == dtype && !input.isNumber()) {
        return input;
    }
    Tensor result = convertedCopy("ToCopyBackward0", input, dtype, input.device());
    inheritRange(result, input);
    checkCast(result, input);
    followCast(result, input);
    return result;
}

Tensor toDevice(const Tensor& input, Device device) {
    if (input.device() == device) {
        return input;
    }
    Tensor result = convertedCopy("ToCopyBackward0", input, input.dtype(), device);
    inheritRange(result, input);
    return result;
}

Tensor contiguous(const Tensor& input) {
    return input.isContiguous() ? input : record("CloneBackward0", copyOf(input), {input}, {}, passGradientOn);
}

Tensor clone(const Tensor& input) {
    return convertedCopy("CloneBackward0", input, input.dtype(), input.device());
}

void copyInto(const Tensor& target, const Term& source) {
    if (!broadcastsTo(source.shape(), target.shape())) {
        throw failure("copy_",
                      Text("the values $2 ({}) do not fit the cells of $1 ({}).", describe(source.shape()),
                           describe(target.shape())),
                      {target, source})
            .withHint("Lined up from the right, each size of the values must be the same or 1.");
    }
    if (source.count() > 1) {
        requireDistinctCells("copy_", target);
    }
    const bool recorded = isRecordedWrite(target, source);
    if (recorded) {
        autograd::requireChangeable(target);
    }
    overwrite(target, source, recorded ? historyOfCopy(target, source) : Tensor());
}

void storeResult(const Tensor& target, const Tensor& result) {
    requireStorable("copy_", target, result.shape(), result.dtype());
    if (!isRecordedWrite(target, result) || autograd::isLeaf(result)) {
        copyInto(target, result);
        return;
    }
    autograd::requireChangeable(target);
    const Tensor successor = named(autograd::gradFnName(result), cast(result, target.dtype()));
    overwrite(target, result, successor);
}

Tensor beforeWrite(const Tensor& target) {
    // Even a target outside the graph is saved by an operation whose other operand is inside it.
    const autograd::Mode& mode = autograd::Mode::current();
    if (autograd::Unrecorded::active() || (!mode.gradEnabled() && mode.tapes().empty())) {
        return target;
    }
    const Tensor standIn = allocateInOrderOf({target}, target.shape(), target.dtype(), target.device());
    copyValues(standIn, target);
    autograd::inheritHistory(standIn, target);
    return standIn;
}

Declarations conversionDeclarations() {
    static constinit const Operation declared[] = {
        {"clone",
         Family::Rearrangement,
         "input",
         "Copies the values into memory of their own.",
         {{{{2, 3}}}, [](TensorList x) { return clone(x[0]); }}},
        {"contiguous",
         Family::Rearrangement,
         "input",
         "Copies the values into row-major order, unless they are in it.",
         {{{{2, 3}}}, [](TensorList x) { return contiguous(reverseDims(x[0])); }}},
        {"copy_",
         Family::Rearrangement,
         "input, src",
         "Overwrites the values with those of another tensor.",
         {{{{2, 3}}, {{3}}},
          [](TensorList x) {
              Tensor target = clone(x[0]);
              copyInto(select(target, 0, 1), x[1]);
              return target;
          }}},
    };
    return declared;
}

} // namespace td::ops
