#include "engine/base/Transaction.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/tensors/Eager.h"
#include "engine/dialects/tf/training/Keras.h"
#include "engine/script/host/Limits.h"

#include <algorithm>

// tf.data.Dataset. Each step knows its length, and makes any one element of a pass when it is asked for.
namespace td::tf {
namespace {

constexpr std::int64_t endlessLength = INT64_MAX;

// The element at a position.
using Pass = std::function<Value(std::int64_t)>;

class Dataset final : public script::Object {
public:
    static const Type scriptType;

    Dataset(std::int64_t count, std::function<Pass()> begin, int depth = 0)
        : Object(scriptType), count(count), depth(depth), begin(std::move(begin)) {}

    // A step after this one. `change` makes its pass from one of this data set.
    Value then(std::int64_t newCount, const std::function<Pass(Pass)>& change) {
        constexpr int mostSteps = 200;
        if (depth >= mostSteps) {
            throw Error("RecursionError", Text("a data set can have at most {} steps.", mostSteps));
        }
        return makeRef<Dataset>(
            newCount, [source = Ref<Dataset>(this), change] { return change(source->begin()); }, depth + 1);
    }

    std::optional<std::int64_t> length() override {
        if (count == endlessLength) {
            throw Error("TypeError", "this data set repeats without end, so it has no length.");
        }
        return count;
    }
    Ref<script::Iterator> iterate() override { return script::makeIterator(count, begin()); }

    const std::int64_t count;
    const int depth;
    const std::function<Pass()> begin;
};

// Tuples and dicts are an element's structure, while a list is data.
Value tensorsOfElement(const Value& element) {
    script::requireStack();
    if (const auto* tuple = element.as<script::Tuple>()) {
        Values parts = tuple->items();
        std::ranges::transform(parts, parts.begin(), tensorsOfElement);
        return makeTuple(std::move(parts));
    }
    if (const auto* dict = element.as<script::Dict>()) {
        const Ref<script::Dict> parts = makeRef<script::Dict>();
        for (const auto& [key, part] : dict->items()) {
            parts->set(key, tensorsOfElement(part));
        }
        return parts;
    }
    return wrap(toDense(element));
}

Value datasetOfSlices(const Value& data) {
    const Value tensors = tensorsOfElement(data);
    std::optional<std::int64_t> rows;
    for (const Value& leaf : leavesOf(tensors)) {
        const Tensor& tensor = eagerIn(leaf)->dense.tensor;
        if (tensor.rank() == 0 || rows.value_or(tensor.size(0)) != tensor.size(0)) {
            throw Error("ValueError", "all the tensors of a data set must have the same number of rows.");
        }
        rows = tensor.size(0);
    }
    return makeRef<Dataset>(rows.value_or(0), [tensors]() -> Pass {
        return [tensors](std::int64_t row) {
            return mapStructure(tensors, [row](const Value& leaf) { return script::getItem(leaf, row); });
        };
    });
}

std::int64_t positiveSize(const Call& c) {
    if (c.integer(1) < 1) {
        throw Error("InvalidArgumentError", Text("{}() needs a size of 1 or more.", c.functionName()));
    }
    return c.integer(1);
}

Value stackedElements(const Pass& pass, std::int64_t first, std::int64_t count) {
    Value model;
    std::vector<Values> columns;
    for (std::int64_t row = 0; row < count; ++row) {
        throwIfStopped();
        model = pass(first + row);
        const Values leaves = leavesOf(model);
        columns.resize(leaves.size());
        for (std::size_t column = 0; column < leaves.size(); ++column) {
            columns[column].push_back(leaves[column]);
        }
    }
    auto column = columns.begin();
    return mapStructure(model, [&column](const Value&) { return Catalog::find("stack")({makeList(*column++)}); });
}

Value inBatches(Call& c) {
    Dataset& source = c.self<Dataset>();
    const std::int64_t size = positiveSize(c);
    const std::int64_t rows = source.count;
    const bool keepsRest = rows % size != 0 && !c.boolean("drop_remainder");
    return source.then(rows == endlessLength ? rows : rows / size + keepsRest, [size, rows](Pass pass) -> Pass {
        return [=](std::int64_t batch) {
            return stackedElements(pass, batch * size, std::min(size, rows - batch * size));
        };
    });
}

// As through a buffer: each element is drawn from the next `size` that have not been taken.
std::vector<std::int64_t> bufferedOrder(std::int64_t count, std::int64_t size, const Value& seed) {
    const Value draws = Catalog::find("random.uniform")({makeList({count}), 0, 1, typeObject(DType::Float64), seed});
    const std::vector<double> fractions = ops::toDoubles(toDense(draws).tensor);
    std::vector<std::int64_t> order = ops::toIntegers(ops::arange(count));
    for (std::int64_t position = 0; position < count; ++position) {
        const auto choices = static_cast<double>(std::min(size, count - position));
        std::swap(order[position], order[position + static_cast<std::int64_t>(fractions[position] * choices)]);
    }
    return order;
}

Value shuffled(Call& c) {
    Dataset& source = c.self<Dataset>();
    if (source.count == endlessLength) {
        throw notSupported(Text("shuffle() after an endless repeat()")).withHint("Shuffle first, then repeat.");
    }
    return source.then(source.count,
                       [count = source.count, size = positiveSize(c), seed = c["seed"]](Pass pass) -> Pass {
                           return [pass, order = bufferedOrder(count, size, seed)](std::int64_t position) {
                               return pass(order[position]);
                           };
                       });
}

struct CurrentRound final : Counted {
    explicit CurrentRound(Pass first) : round({0, std::move(first)}) {}

    Journaled<std::pair<std::int64_t, Pass>> round; // its number, and its pass
};

// Each round is a pass of its own, so that a shuffle before it gives a new order.
Value repeated(Call& c) {
    const Ref<Dataset> source(&c.self<Dataset>());
    const std::int64_t rounds = c.optionalInteger(1).value_or(-1);
    std::int64_t count = 0;
    if (source->count > 0 && (rounds < 0 || __builtin_mul_overflow(source->count, rounds, &count))) {
        count = endlessLength;
    }
    return source->then(count, [source](Pass pass) -> Pass {
        return [source, current = makeRef<CurrentRound>(std::move(pass))](std::int64_t position) {
            if (const std::int64_t round = position / source->count; round != current->round->first) {
                std::pair next(round, source->begin());
                current->round.edit(*current) = std::move(next);
            }
            return current->round->second(position % source->count);
        };
    });
}

Value mapped(Call& c) {
    return c.self<Dataset>().then(c.self<Dataset>().count, [function = c[1]](Pass pass) -> Pass {
        return [=](std::int64_t position) {
            const Value element = pass(position);
            const Values parts = element.as<script::Tuple>() ? script::collect(element) : Values{element};
            const Value result = script::call(function, script::Arguments{parts});
            return tensorsOfElement(result.as<script::List>() ? makeTuple(script::collect(result)) : result);
        };
    });
}

// A negative count means all.
std::int64_t leadingCount(const Call& c) {
    return c.integer(1) < 0 ? c.self<Dataset>().count : std::min(c.integer(1), c.self<Dataset>().count);
}

Value skipped(Call& c) {
    Dataset& source = c.self<Dataset>();
    const std::int64_t first = leadingCount(c);
    return source.then(
        source.count == endlessLength && first < endlessLength ? endlessLength : source.count - first,
        [first](Pass pass) -> Pass { return [=](std::int64_t position) { return pass(first + position); }; });
}

Value asNumPyElements(Call& c) {
    return script::makeIterator(c.self<Dataset>().count, [pass = c.self<Dataset>().begin()](std::int64_t position) {
        return mapStructure(pass(position), [](const Value& leaf) { return toNumPy(toDense(leaf)); });
    });
}

void defineDataset(TypeBuilder& type) {
    type.function(
        "from_tensor_slices", "tensors", [](Call& c) { return datasetOfSlices(c[0]); },
        "A data set whose elements are the rows of a tensor, or of a tuple or dict of them.");
    type.function(
        "range", "*args",
        [](Call& c) {
            const Value numbers = script::call(Catalog::find("range").function, c.arguments());
            return datasetOfSlices(Catalog::find("cast")({numbers, typeObject(DType::Int64)}));
        },
        "A data set that counts, as Python's range does.");
    type.method("batch", "self, batch_size, drop_remainder=False", inBatches, "Stacks neighbouring elements.");
    type.method("shuffle", "self, buffer_size, seed=None, !reshuffle_each_iteration=True", shuffled,
                "Gives the elements in a new order at each pass.");
    type.method("repeat", "self, count=None", repeated, "Goes through the elements several times, or without end.");
    type.method("map", "self, map_func, num_parallel_calls=None", mapped, "Applies a function to each element.");
    type.method(
        "take", "self, count",
        [](Call& c) { return c.self<Dataset>().then(leadingCount(c), [](Pass pass) { return pass; }); },
        "The first elements.");
    type.method("skip", "self, count", skipped, "All but the first elements.");
    type.method("prefetch", "self, buffer_size", [](Call& c) { return c[0]; }, "Accepted; the elements are the same.");
    type.method("as_numpy_iterator", "self", asNumPyElements, "The elements as NumPy values.");
    type.lacks("cache cardinality concatenate element_spec enumerate filter flat_map from_generator from_tensors "
               "interleave list_files padded_batch reduce unbatch window zip");
}

const Type Dataset::scriptType{"tensorflow.python.data.ops.dataset_ops.Dataset", defineDataset};

} // namespace

void defineDataModule(ModuleBuilder& module) {
    module.type(Dataset::scriptType);
    module.value("AUTOTUNE", -1);
    module.lacks("experimental Options TextLineDataset TFRecordDataset");
}

} // namespace td::tf
