#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/data/Dataset.h"
#include "engine/dialects/tf/functions/Random.h"
#include "engine/dialects/tf/tracing/Branches.h"
#include "engine/dialects/tf/tracing/Concrete.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Errors.h"

#include <algorithm>

namespace td::tf {
namespace {

// Tuples and dicts are an element's structure, while a list is data.
Value tensorsOfElement(const Value& element) {
    script::requireStack();
    if (const auto* tuple = element.as<script::Tuple>(); tuple && !script::isInstance(element, tensorShapeType)) {
        Values parts = tuple->items();
        std::ranges::transform(parts, parts.begin(), tensorsOfElement);
        return sequenceLike(element, std::move(parts));
    }
    if (const auto* dict = element.as<script::Dict>()) {
        const Ref<script::Dict> parts = dict->emptyCopy();
        for (const auto& [key, part] : dict->items()) {
            parts->set(key, tensorsOfElement(part));
        }
        return parts;
    }
    return Tracing::current() ? Catalog::find("convert_to_tensor")({element}) : wrap(toDense(element));
}

Value datasetOfSlices(Call& c) {
    const Value tensors = tensorsOfElement(c[0]);
    const Value specs = mapStructure(tensors, [](const Value& leaf) {
        if (specOf(leaf)->shape == Shape()) {
            throw Error("ValueError", "all the tensors of a data set must have the same number of rows.");
        }
        return itemSpecOf(leaf);
    });
    return Dataset::make(Dataset::Step::Slices, {tensors}, specs);
}

Value countingDataset(Values bounds) {
    if (bounds.empty() || bounds.size() > 3) {
        throw script::valueError("Dataset.range takes a stop, or a start, a stop and perhaps a step.");
    }
    bounds.insert(bounds.begin(), bounds.size() == 1 ? 1 : 0, Value(0));
    bounds.resize(3, 1);
    return Dataset::make(Dataset::Step::Range, std::move(bounds), makeRef<Spec>(DType::Int64, Shape()));
}

// A step that leaves the elements as they are.
Value followedBy(const Call& c, Dataset::Step step, Values settings) {
    settings.insert(settings.begin(), c[0]);
    return Dataset::make(step, std::move(settings), c.self<Dataset>().elementSpec);
}

Value inBatches(Call& c) {
    const bool dropsRemainder = c.boolean("drop_remainder");
    const Value specs = mapStructure(c.self<Dataset>().elementSpec, [&](const Value& leaf) -> Value {
        script::RecipeParts::require(leaf.as<Spec>() != nullptr);
        const Spec& row = *leaf.as<Spec>();
        Shape shape{dropsRemainder && !symbolIn(c[1]) ? c.integer(1) : unknownSize};
        shape.append(row.shape.value_or(Shape()));
        return makeRef<Spec>(row.elements, row.shape ? shape : PartialShape());
    });
    return Dataset::make(Dataset::Step::Batch, {c[0], c[1], dropsRemainder}, specs);
}

Value shuffled(Call& c) {
    const std::optional<std::int64_t> seed = c.optionalInteger("seed");
    const SeedPair seeds =
        (isBuildingGraph() ? defaultGraph().nextSeeds(seed) : nextEagerSeeds(seed)).value_or(SeedPair());
    return followedBy(c, Dataset::Step::Shuffle, {c[1], seeds[0], seeds[1], !c.has(3) || c.boolean(3)});
}

// The function is traced now, once.
Value throughFunction(const Call& c, Dataset::Step step) {
    const Value& given = c.self<Dataset>().elementSpec;
    Tracing tracing;
    std::size_t count = 0;
    const Value element = mapInKeyOrder(given, [&](const Value& spec) {
        script::RecipeParts::require(spec.as<Spec>() != nullptr);
        return tracing.addParameter(*spec.as<Spec>(), "args_" + std::to_string(count++));
    });
    const Values arguments = &element.type() == &script::Tuple::scriptType ? *sequenceItems(element) : Values{element};
    const Value returned = callTraced(c[1], {arguments});
    const Value tensors =
        tensorsOfElement(returned.as<script::List>() ? makeTuple(*sequenceItems(returned)) : returned);
    const Value specs = mapStructure(tensors, [](const Value& leaf) -> Value { return specOf(leaf); });
    if (step == Dataset::Step::Filter && !coversSignature(specs, makeRef<Spec>(DType::Bool, Shape()))) {
        throw script::valueError("the function of filter() must return a single bool.");
    }
    const Value trace = tracing.finish(leavesInKeyOrder(tensors));
    return Dataset::make(step, {c[0], trace, makeTuple(tracing.captures)},
                         step == Dataset::Step::Filter ? given : specs);
}

Value zippedDatasets(const Value& datasets) {
    const Value specs = mapStructure(datasets, [](const Value& leaf) {
        if (!leaf.as<Dataset>()) {
            throw script::typeError(Text("Dataset.zip takes data sets, not {}.", script::typeName(leaf)));
        }
        return leaf.as<Dataset>()->elementSpec;
    });
    if (datasets.as<script::List>() || leavesOf(datasets).empty()) {
        throw script::typeError("Dataset.zip takes a tuple or dict of data sets.");
    }
    return Dataset::make(Dataset::Step::Zip, {mapStructure(datasets, std::identity())}, specs);
}

Value asNumPyElements(Call& c) {
    const Value pass = c.self<Dataset>().iterate();
    pass.as<DatasetPass>()->givesNumPy = true;
    return pass;
}

Value cardinalityOf(Call& c) {
    refuseWhileTracing(Text("The length of a data set"));
    return wrap(toDense(c.self<Dataset>().count, DType::Int64));
}

} // namespace

void defineDataset(TypeBuilder& type) {
    using enum Dataset::Step;
    type.function("from_tensor_slices", "tensors", datasetOfSlices,
                  "A data set whose elements are the rows of a tensor, or of a tuple or dict of them.");
    type.function(
        "range", "*args", [](Call& c) { return countingDataset(Values(c.rest().begin(), c.rest().end())); },
        "A data set that counts, as Python's range does.");
    type.function(
        "zip", "*args",
        [](Call& c) {
            return zippedDatasets(c.rest().size() == 1 ? c.rest()[0]
                                                       : makeTuple(Values(c.rest().begin(), c.rest().end())));
        },
        "A data set whose elements hold one element of each of several.");
    type.method("batch", "self, batch_size, drop_remainder=False", inBatches, "Stacks neighbouring elements.");
    type.method("shuffle", "self, buffer_size, seed=None, reshuffle_each_iteration=True", shuffled,
                "Gives the elements in a new order at each pass.");
    type.method(
        "repeat", "self, count=None", [](Call& c) { return followedBy(c, Repeat, {c.has(1) ? c[1] : Value(-1)}); },
        "Goes through the elements several times, or without end.");
    type.method(
        "map", "self, map_func, num_parallel_calls=None",
        [](Call& c) { return throughFunction(c, c.has(2) ? ParallelMap : Map); },
        "Applies a function to each element.");
    type.method(
        "filter", "self, predicate", [](Call& c) { return throughFunction(c, Filter); },
        "The elements for which a function gives True.");
    type.method(
        "enumerate", "self, start=0",
        [](Call& c) { return zippedDatasets(makeTuple({countingDataset({c[1], INT64_MAX}), c[0]})); },
        "Pairs each element with its number.");
    type.method("take", "self, count", [](Call& c) { return followedBy(c, Take, {c[1]}); }, "The first elements.");
    type.method(
        "skip", "self, count", [](Call& c) { return followedBy(c, Skip, {c[1]}); }, "All but the first elements.");
    type.method(
        "prefetch", "self, buffer_size", [](Call& c) { return followedBy(c, Prefetch, {}); },
        "Accepted; the elements are the same.");
    type.method("as_numpy_iterator", "self", asNumPyElements, "The elements as NumPy values.");
    type.method("cardinality", "self", cardinalityOf, "The number of elements: -1 if endless, and -2 if not known.");
    type.property(
        "element_spec", [](Call& c) { return mapStructure(c.self<Dataset>().elementSpec, std::identity()); }, {},
        "The shape and dtype of each element.");
    type.lacks("cache concatenate flat_map from_generator from_tensors interleave list_files padded_batch reduce "
               "unbatch window");
}

void defineDataModule(ModuleBuilder& module) {
    module.type(Dataset::scriptType);
    module.value("AUTOTUNE", -1);
    module.lacks("experimental Options TextLineDataset TFRecordDataset");
}

} // namespace td::tf
