#include "engine/dialects/tf/data/Dataset.h"
#include "engine/dialects/tf/tracing/Branches.h"
#include "engine/dialects/tf/tracing/Concrete.h"

#include <algorithm>

namespace td::tf {
namespace {

Value lengthInGraph(const Value& value, const Spec& spec) {
    if (spec.shape && spec.shape->empty()) {
        throw Error("ValueError", "a scalar tensor has no axis to count or loop over.");
    }
    return spec.shape && (*spec.shape)[0] != unknownSize ? Value((*spec.shape)[0])
                                                         : script::getItem(Catalog::find("shape")({value}), 0);
}

// Unlike tf.range, it may be empty.
Value rangeInGraph(const script::ValueSpan& bounds) {
    const Operation& range = Catalog::find("range");
    const Operation& maximum = Catalog::find("maximum");
    return bounds.size() == 1   ? range({maximum({bounds[0], 0})})
           : bounds.size() == 2 ? range({bounds[0], maximum({bounds[0], bounds[1]})})
                                : script::call(range.function, script::Arguments{bounds});
}

// Gives Python's branches, loops and built-in functions the meaning that they have on tensors in a trace.
class AutoGraph final : public script::Stager {
public:
    bool stagesCondition(const Value& value) override {
        const Ref<Spec> spec = value.isObject() && Tracing::current() ? specOf(value) : nullptr;
        return spec && spec->elementSpec.isNone();
    }
    bool stagesLoop(const Value& iterable) override { return Tracing::current() && specOf(iterable); }

    Values choose(const Value& condition, const Branch& whenTrue, const Branch& whenFalse,
                  const Names& names) override {
        return traceBranches(condition, whenTrue, whenFalse, names);
    }
    Values repeat(const Loop& loop) override { return traceLoop(loop); }

    Value negation(const Value& value) override { return Catalog::find("logical_not")({value}); }

    Value callInstead(const Value& callee, const script::Arguments& arguments) override {
        const script::ValueSpan given = arguments.positional();
        if (std::ranges::none_of(given, [this](const Value& value) { return stagesLoop(value); })) {
            return Value::absent();
        }
        const auto is = [&](const char* name) {
            return callee.is(script::Interpreter::current().builtins().getAttribute(name));
        };
        if (is("range")) {
            return rangeInGraph(given);
        }
        const Ref<Spec> spec = specOf(given[0]);
        const bool isAlone = spec && arguments.values.size() == 1;
        if (isAlone && spec->elementSpec.isNone()) {
            return is("len")     ? lengthInGraph(given[0], *spec)
                   : is("int")   ? Catalog::find("cast")({given[0], typeObject(DType::Int32)})
                   : is("float") ? Catalog::find("cast")({given[0], typeObject(DType::Float32)})
                                 : Value::absent();
        }
        if (isAlone && is(spec->role == Spec::Role::Dataset ? "iter" : "next")) {
            const bool begins = spec->role == Spec::Role::Dataset;
            const Value specs = begins ? makeRef<Spec>(Spec::Role::Iterator, spec->elementSpec) : spec->elementSpec;
            return packedLike(specs, Tracing::current()->emit(begins ? "internal.iter" : "internal.next",
                                                              defaultGraph().uniqueName("IteratorGetNext"), {given[0]},
                                                              leavesInKeyOrder(specs)));
        }
        if (given[0].as<Dataset>() && is("enumerate")) {
            return script::callMethod(given[0], "enumerate", {arguments.values.subspan(1), arguments.keywords});
        }
        return given[0].as<Dataset>() && is("zip") ? script::callMethod(given[0], "zip", arguments) : Value::absent();
    }

    bool reportLater(const script::WatchedAssignment& assignment) override {
        Tracing* tracing = Tracing::current();
        const Node* node = assignment.value.as<Node>();
        if (tracing && node && node->kind == Node::Kind::Tensor && tracing->owns(node)) {
            tracing->emit("internal.report", "", {node, assignment.name, assignment.function, assignment.line});
        }
        return node != nullptr;
    }
};

} // namespace

Value callTraced(const Value& function, const script::Arguments& arguments, bool usesAutoGraph) {
    AutoGraph autoGraph;
    const script::Stager::Scope staged(script::Interpreter::current(), usesAutoGraph ? &autoGraph : nullptr);
    return script::call(function, arguments);
}

} // namespace td::tf
