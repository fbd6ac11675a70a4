#include "engine/dialects/numpy/TorchOperands.h"

#include "engine/dialects/numpy/Binder.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>

namespace td::numpy {
namespace {

// These call the method of the same name with keywords that a tensor's does not take.
constexpr std::string_view refusingTensors = "all any max mean min prod std sum var";
// These call it in a way that it takes.
constexpr std::string_view callingTheMethod = "nonzero squeeze swapaxes";
// These hand back what their first argument was.
constexpr std::string_view followingTheFirst =
    "argmax argmin argsort argwhere array_split cholesky clip cumprod cumsum "
    "delete hsplit insert inv pinv ptp real repeat reshape round searchsorted "
    "split take transpose vsplit";
// These, like every ufunc, hand back a tensor if any operand is one.
constexpr std::string_view followingAny = "deg2rad linspace logspace matmul rad2deg";

bool isTorchTensor(const Value& value) {
    const auto* holder = value.as<dialects::TensorValue>();
    return holder && holder->framework() == dialects::Framework::Torch;
}

} // namespace

Value handedBackTo(const Value& source, const Value& result) {
    if (!isTorchTensor(source)) {
        return result;
    }
    if (const auto* list = result.as<script::List>()) {
        script::Values pieces = list->items();
        for (Value& piece : pieces) {
            piece = handedBackTo(source, piece);
        }
        return script::makeList(std::move(pieces));
    }
    return arrayOrScalarIn(result) ? source.as<dialects::TensorValue>()->fromArray(toArray(result)) : result;
}

script::Body heedingTensors(std::string_view name, const std::string& signature, script::Body body) {
    if (script::isAmong(name, refusingTensors)) {
        return [body](Call& c) {
            if (isTorchTensor(c[0])) {
                throw Error("TypeError", Text("np.{}() does not work on a PyTorch tensor.", c.functionName()))
                    .withOperands(operandsOf({c.self<dialects::TensorValue>().tensor()}))
                    .withHint(Text("Use torch.{}($1), or give NumPy $1.detach().numpy()", c.functionName()));
            }
            return body(c);
        };
    }
    if (script::isAmong(name, callingTheMethod)) {
        return [body](Call& c) {
            if (!isTorchTensor(c[0])) {
                return body(c);
            }
            script::Values axes;
            for (std::size_t position = 1; position < c.arguments().values.size() && c.has(position); ++position) {
                axes.push_back(c[position]);
            }
            return script::callMethod(c[0], c.functionName(), script::Arguments{axes});
        };
    }
    if (script::isAmong(name, followingTheFirst)) {
        return [body](Call& c) { return handedBackTo(c[0], body(c)); };
    }
    if (script::isAmong(name, followingAny) || signature.ends_with(ufuncKeywords)) {
        return [body](Call& c) {
            const script::ValueSpan operands = c.arguments().positional();
            const auto tensor = std::ranges::find_if(operands, isTorchTensor);
            const bool handsBack = tensor != operands.end() && !(c.declares("out") && c.has("out"));
            return handsBack ? handedBackTo(*tensor, body(c)) : body(c);
        };
    }
    return body;
}

} // namespace td::numpy
