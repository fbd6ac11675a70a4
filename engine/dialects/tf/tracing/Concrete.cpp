#include "engine/dialects/tf/tracing/Concrete.h"

#include "engine/autograd/Tape.h"
#include "engine/dialects/common/TensorValue.h"
#include "engine/dialects/numpy/Array.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/special/Ragged.h"
#include "engine/dialects/tf/special/Sparse.h"
#include "engine/dialects/tf/tensors/Eager.h"
#include "engine/ops/pointwise/Operators.h"
#include "engine/script/values/Cycles.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace td::tf {
namespace {

const script::Maker concreteMaker{"tf.concrete", [](const script::RecipeParts& parts) -> Value {
                                      return makeRef<Concrete>(parts[0], &parts.object<Trace>(1), parts[2],
                                                               parts.integer(3));
                                  }};

bool areSamePythonValue(const Value& known, const Value& given) {
    if (known.is(given)) {
        return true;
    }
    return !known.as<dialects::TensorValue>() && !given.as<dialects::TensorValue>() && script::equal(known, given);
}

} // namespace

const Type Concrete::scriptType{"tensorflow.python.eager.polymorphic_function.concrete_function.ConcreteFunction"};

Value signatureOf(const Value& arguments, Values& feeds) {
    return mapInKeyOrder(arguments, [&feeds](const Value& leaf) -> Value {
        if (leaf.as<Spec>()) {
            feeds.push_back(Value::absent());
            return leaf;
        }
        const Value fed = !eagerIn(leaf) && numpy::arrayOrScalarIn(leaf) ? wrap(toDense(leaf)) : leaf;
        const Ref<Spec> spec = specOf(fed);
        if (!spec) {
            if (leaf.as<Ragged>() || script::isInstance(leaf, sparseTensorType)) {
                throw notSupported(Text("A ragged or sparse tensor as an argument of a tf.function"));
            }
            return leaf;
        }
        feeds.push_back(fed);
        if (spec->role == Spec::Role::Variable) {
            spec->alias = std::ranges::find_if(feeds, [&](const Value& each) { return each.is(fed); }) - feeds.begin();
        }
        return spec;
    });
}

bool coversSignature(const Value& known, const Value& signature, bool heedsShapes) {
    return nestAlike(known, signature, [heedsShapes](const Value& own, const Value& given) {
        if (own.as<Spec>() && given.as<Spec>()) {
            return own.as<Spec>()->covers(*given.as<Spec>(), heedsShapes);
        }
        return areSamePythonValue(own, given);
    });
}

std::int64_t signatureHash(const Value& signature) {
    std::uint64_t hash = 0;
    if (const Values* items = sequenceItems(signature)) {
        for (const Value& item : *items) {
            hash = hash * 1'000'003 + signatureHash(item);
        }
    } else if (const auto* dict = signature.as<script::Dict>()) {
        for (const auto& [key, item] : dict->items()) {
            hash += signatureHash(item);
        }
    } else if (signature.as<script::Str>() || (signature.isNumber() && !std::isnan(signature.asDouble()))) {
        hash = script::hash(signature);
    }
    return static_cast<std::int64_t>(hash >> 2 ^ (hash & 3) << 40);
}

Value relaxedSignature(const Value& signature, const Value& other) {
    const Values others = leavesInKeyOrder(other);
    auto next = others.begin();
    return mapInKeyOrder(signature, [&next](const Value& leaf) -> Value {
        const Spec* own = leaf.as<Spec>();
        const Spec* known = (next++)->as<Spec>();
        if (!own || own->role != Spec::Role::Tensor) {
            return leaf;
        }
        return makeRef<Spec>(own->elements, commonShape(own->shape, known->shape));
    });
}

Value packedLike(const Value& specs, const Values& leaves) {
    std::size_t next = 0;
    return mapInKeyOrder(specs, [&](const Value& spec) {
        if (spec.isNone()) {
            return spec;
        }
        if (leaves.at(next).isNone()) {
            throw invalidArgument("a variable has no value, because the loop that sets it took no turn.")
                .withHint("Give it a value before the loop.");
        }
        return leaves[next++];
    });
}

bool Concrete::takesAsTheyAre(const script::Arguments& arguments, Values& feeds) const {
    const Values* known = sequenceItems(signature);
    if (!known || !arguments.keywords.empty() || known->size() != arguments.values.size() + 1 || !known->back().is(0)) {
        return false;
    }
    feeds.reserve(arguments.values.size());
    for (std::size_t position = 0; position < arguments.values.size(); ++position) {
        const Value& given = arguments.values[position];
        const Spec* spec = (*known)[position].as<Spec>();
        const Eager* eager = eagerIn(given);
        if (spec ? !eager || eager->variable || spec->role != Spec::Role::Tensor ||
                       spec->elements != eager->dense.type() || spec->shape != eager->dense.tensor.shape()
                 : sequenceItems(given) || !given.is((*known)[position])) {
            return false;
        }
        if (spec) {
            feeds.push_back(given);
        }
    }
    return true;
}

Value Concrete::run(Values feeds) const {
    if (Tracing* tracing = Tracing::current()) {
        Values specs = leavesInKeyOrder(outputs);
        std::erase_if(specs, [](const Value& spec) { return !spec.as<Spec>(); });
        feeds.insert(feeds.end(), captures.begin(), captures.end());
        return packedLike(outputs, tracing->emit("internal.call", defaultGraph().uniqueName("PartitionedCall"),
                                                 {trace, makeTuple(std::move(feeds))}, specs));
    }
    for (const Values* values : {&std::as_const(feeds), &captures}) {
        for (const Value& value : *values) {
            if (const Node* node = symbolIn(value)) {
                throw node->outOfScope();
            }
        }
    }
    Values results = trace->run(feeds, site);
    if (!autograd::Mode::current().tapes().empty()) {
        tieToUnusedSources(results, feeds);
    }
    return results.size() == 1 && !results[0].isNone() && outputs.as<Spec>() ? results[0]
                                                                             : packedLike(outputs, results);
}

// To a tape, a call is one operation: a source that only another result or path uses has a gradient of zeros, not None.
void Concrete::tieToUnusedSources(Values& results, const Values& feeds) const {
    const auto identityOf = [](const Value& source) {
        return source.as<Slot>() ? source.as<Slot>()->index
               : eagerIn(source) ? reinterpret_cast<std::uintptr_t>(eagerIn(source)->dense.tensor.body())
                                 : SIZE_MAX;
    };
    for (std::size_t result = looseSources_.size(); result < results.size(); ++result) {
        std::unordered_set<std::size_t> known{SIZE_MAX};
        std::ranges::transform(trace->gradientSourcesOf({trace->results[result]}, true),
                               std::inserter(known, known.end()), identityOf);
        Values& loose = looseSources_.emplace_back();
        for (const Value& source : trace->gradientSourcesOf(trace->results, false)) {
            const auto parameter = std::ranges::find(trace->parameters, identityOf(source));
            if (known.insert(identityOf(source)).second && (eagerIn(source) || parameter != trace->parameters.end())) {
                loose.push_back(eagerIn(source) ? source : Value(parameter - trace->parameters.begin()));
            }
        }
    }
    const auto holdsFloats = [](const Eager* eager) { return eager && isFloating(eager->dense.tensor.dtype()); };
    for (std::size_t result = 0; result < results.size(); ++result) {
        for (const Value& loose : looseSources_[result]) {
            const Eager* source = eagerIn(loose.isInt() ? feeds[loose.asInt()] : loose);
            if (holdsFloats(eagerIn(results[result])) && holdsFloats(source) &&
                std::ranges::any_of(autograd::Mode::current().tapes(),
                                    [&](const Ref<autograd::Tape>& tape) { return tape->tracks(source->read()); })) {
                const Tensor value = eagerIn(results[result])->dense.tensor;
                const Tensor zero = ops::sum(ops::narrow(ops::unsqueeze(source->read(), 0), 0, 0, 0));
                results[result] = wrap(value - ops::toDevice(ops::cast(zero, value.dtype()), value.device()));
            }
        }
    }
}

void Concrete::visitReferences(script::References& references) const {
    references.add(signature);
    references.add(trace);
}

} // namespace td::tf
