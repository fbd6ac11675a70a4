#include "engine/dialects/numpy/Array.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/graph/Graph.h"
#include "engine/dialects/tf/special/Ragged.h"
#include "engine/dialects/tf/tensors/Eager.h"
#include "engine/dialects/tf/training/Training.h"

namespace td::tf {
namespace {

bool isPlainData(const Value& value) {
    return value.isNumber() || value.as<script::Str>() || value.as<script::Bytes>() || numpy::arrayOrScalarIn(value);
}

// The function runs eagerly at every call. As in TensorFlow, arrays arrive as tensors, and results leave as tensors.
Value compiledFunction(const Value& function) {
    const Value name = script::findAttribute(function, "__name__");
    return script::makeFunction(
        name.isAbsent() ? "function" : script::str(name), "*args, **kwargs", [function](Call& c) {
            Values arguments(c.arguments().values.begin(), c.arguments().values.end());
            for (Value& argument : arguments) {
                argument = numpy::arrayOrScalarIn(argument) ? wrap(toDense(argument)) : argument;
            }
            return mapStructure(script::call(function, script::Arguments{arguments, c.arguments().keywords}),
                                [](const Value& result) {
                                    const Eager* eager = eagerIn(result);
                                    return isPlainData(result) || (eager && eager->variable)
                                               ? Catalog::find("convert_to_tensor")({result})
                                               : result;
                                });
        });
}

Value decorateFunction(Call& c) {
    return c.has(0) ? compiledFunction(c[0])
                    : script::makeFunction("function", "func", [](Call& later) { return compiledFunction(later[0]); });
}

void requireEager(const Call& c) {
    if (isBuildingGraph()) {
        throw notSupported(Text("tf.{} inside a graph", c.functionName()));
    }
}

Value chooseBranch(Call& c) {
    requireEager(c);
    return script::call(c[script::truth(c[0]) ? 1 : 2]);
}

Value loopWhile(Call& c) {
    requireEager(c);
    Value state = c["loop_vars"];
    const std::int64_t most = c.optionalInteger("maximum_iterations").value_or(INT64_MAX);
    for (std::int64_t turn = 0; turn < most; ++turn) {
        c.interpreter().checkpoint();
        const Values values = script::collect(state);
        if (!script::truth(script::call(c[0], script::Arguments{values}))) {
            break;
        }
        const Value next = script::call(c[1], script::Arguments{values});
        state = sequenceItems(next) ? next : makeTuple({next});
    }
    return c["loop_vars"].as<script::List>() ? makeList(script::collect(state)) : state;
}

Value mapRows(Call& c) {
    requireEager(c);
    const bool isRagged = c[1].as<Ragged>() != nullptr;
    Values results = script::collect(isRagged ? c[1] : wrap(toDense(c[1])));
    for (Value& row : results) {
        row = wrap(toDenseOfType(script::call(c[0], {row}), readType(c["fn_output_signature"])));
    }
    return isRagged ? stackAsRagged(results, 0) : Catalog::find("stack")({makeList(std::move(results))});
}

} // namespace

void addControlFlow(ModuleBuilder& module) {
    // The options that are taken change only how TensorFlow compiles, never a result.
    module.function(
        "function", "func=None, !input_signature=None, autograph=True, jit_compile=None, reduce_retracing=False",
        decorateFunction, "A decorator. TensorFlow compiles the function into a graph; TensorDesk just runs it.");
    module.function("cond", "pred, true_fn, false_fn, name=None", chooseBranch, "Calls one of two functions.");
    module.function("while_loop", "cond, body, loop_vars, *, maximum_iterations=None, name=None", loopWhile,
                    "Calls body while cond holds, passing the loop's values on.");
    module.function("map_fn", "fn, elems, fn_output_signature|dtype=None, name=None", mapRows,
                    "Applies a function to each row, and stacks the results.");
}

} // namespace td::tf
