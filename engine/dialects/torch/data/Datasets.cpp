#include "engine/dialects/common/NestedData.h"
#include "engine/dialects/torch/core/Arguments.h"
#include "engine/dialects/torch/data/Data.h"
#include "engine/ops/Ops.h"
#include "engine/script/host/Limits.h"

#include <cmath>
#include <numeric>

namespace td::torch {
namespace {

class TensorRows final : public DatasetObject {
public:
    std::optional<std::int64_t> length() override {
        return script::length(script::getItem(script::getAttribute(this, "tensors"), 0));
    }

    Value getItem(const Value& key) override {
        Values row = script::collect(script::getAttribute(this, "tensors"));
        for (Value& tensor : row) {
            tensor = script::getItem(tensor, key);
        }
        return makeTuple(std::move(row));
    }
};

class SubsetRows final : public DatasetObject {
public:
    std::optional<std::int64_t> length() override {
        script::requireStack();
        return script::length(script::getAttribute(this, "indices"));
    }

    Value getItem(const Value& key) override {
        script::requireStack();
        return script::getItem(script::getAttribute(this, "dataset"),
                               script::getItem(script::getAttribute(this, "indices"), key));
    }
};

Value initialiseTensorRows(Call& c) {
    const std::vector<Tensor> tensors = restTensors(c);
    if (tensors.empty() || tensors.size() != c.rest().size() || !tensorIn(c.rest()[0])) {
        throw Error("TypeError", "TensorDataset takes one or more tensors, not in a list.");
    }
    for (const Tensor& tensor : tensors) {
        if (tensor.size(0) != tensors[0].size(0)) {
            throw Error("AssertionError", Text("$1 has {} rows but $2 has {}; each sample needs a row of both.",
                                               tensors[0].size(0), tensor.size(0)))
                .withOperands(operandsOf({tensors[0], tensor}));
        }
    }
    script::setAttribute(c[0], "tensors", makeTuple(Values(c.rest().begin(), c.rest().end())));
    return {};
}

Value initialiseSubset(Call& c) {
    script::setAttribute(c[0], "dataset", c[1]);
    script::setAttribute(c[0], "indices", c[2]);
    return {};
}

void defineTensorRows(TypeBuilder& type) {
    type.subclassable<TensorRows>();
    type.method("__init__", "self, *tensors", initialiseTensorRows,
                "A data set whose samples are the rows of tensors.");
}

void defineSubsetRows(TypeBuilder& type) {
    type.subclassable<SubsetRows>();
    type.method("__init__", "self, dataset, indices", initialiseSubset,
                "The samples of a data set at these positions.");
}

const Type tensorDatasetType{"torch.utils.data.dataset.TensorDataset", defineTensorRows, &datasetType};
const Type subsetType{"torch.utils.data.dataset.Subset", defineSubsetRows, &datasetType};

class ShuffledPositions final : public Instance {
public:
    std::optional<std::int64_t> length() override {
        script::requireStack();
        return script::length(script::getAttribute(this, "indices"));
    }

    Ref<script::Iterator> iterate() override {
        const Tensor order = ops::randperm(generatorIn(script::getAttribute(this, "generator")), *length());
        return script::makeIterator(order.count(),
                                    [order, indices = script::getAttribute(this, "indices")](std::int64_t i) {
                                        return script::getItem(indices, order.atFlat(i).toInteger());
                                    });
    }
};

void defineShuffledPositions(TypeBuilder& type) {
    type.subclassable<ShuffledPositions>();
    type.method(
        "__init__", "self, indices, generator=None",
        [](Call& c) -> Value {
            script::setAttribute(c[0], "indices", c[1]);
            script::setAttribute(c[0], "generator", c[2]);
            return {};
        },
        "Tells a DataLoader to take the samples at these positions, in a new order each time.");
}

const Type subsetSamplerType{"torch.utils.data.sampler.SubsetRandomSampler", defineShuffledPositions};

// Fractions that add up to 1 are rounded down, and the samples left over go to the parts in turn.
std::vector<std::int64_t> splitLengths(const Values& given, std::int64_t total) {
    double sum = 0;
    for (const Value& length : given) {
        sum += script::toDouble(length);
    }
    const bool fractions = std::abs(sum - 1) <= 1e-9;
    std::vector<std::int64_t> lengths;
    for (const Value& length : given) {
        const double samples = std::floor(script::toDouble(length) * (fractions ? static_cast<double>(total) : 1));
        if (samples < 0 || (!fractions && sum != static_cast<double>(total))) {
            throw Error("ValueError",
                        Text("the lengths must add up to the {} samples, or be fractions that add up to 1.", total));
        }
        lengths.push_back(fractions ? Scalar(samples).toInteger() : script::toIndex(length));
    }
    const std::int64_t leftOver = total - std::accumulate(lengths.begin(), lengths.end(), std::int64_t{0});
    for (std::int64_t each = 0; each < leftOver && !lengths.empty(); ++each) {
        ++lengths[each % lengths.size()];
    }
    return lengths;
}

Value splitRandomly(Call& c) {
    const std::int64_t total = script::length(c[0]);
    const std::vector<std::int64_t> lengths = splitLengths(script::collect(c[1]), total);
    Values subsets;
    for (const Tensor& positions : ops::splitWithSizes(ops::randperm(generatorIn(c[2]), total), lengths)) {
        subsets.push_back(script::call(subsetType, {c[0], dialects::toNestedLists(positions)}));
    }
    return makeList(std::move(subsets));
}

} // namespace

const Type datasetType{"torch.utils.data.dataset.Dataset", [](TypeBuilder& type) {
                           type.subclassable<DatasetObject>();
                           type.method(
                               "__init__", "self", [](Call&) -> Value { return {}; },
                               "The base class of data sets, which define __len__ and __getitem__.");
                       }};

Value DatasetObject::getItem(const Value& /*key*/) {
    throw Error("NotImplementedError", Text("{} does not say how to get a sample.", type().name()))
        .withHint("Define __getitem__(self, index) and __len__(self) in the class.");
}

Ref<script::Iterator> DatasetObject::iterate() {
    return script::makeIterator(INT64_MAX, [self = Value(this)](std::int64_t position) {
        try {
            return script::getItem(self, position);
        } catch (const Error& error) {
            if (error.className != "IndexError") {
                throw;
            }
            return Value::absent();
        }
    });
}

Value batchAtOnce(const Value& dataset, std::vector<std::int64_t> positions) {
    script::requireStack();
    if (&dataset.type() == &subsetType) {
        const Value indices = script::getAttribute(dataset, "indices");
        for (std::int64_t& position : positions) {
            position = script::toIndex(script::getItem(indices, position));
        }
        return batchAtOnce(script::getAttribute(dataset, "dataset"), std::move(positions));
    }
    if (&dataset.type() != &tensorDatasetType) {
        return Value::absent();
    }
    const Value rows = wrap(ops::fromIntegers(positions, {std::ssize(positions)}));
    Values batch = script::collect(script::getItem(dataset, rows));
    for (Value& part : batch) {
        part = tensorIn(part) ? wrap(autograd::named("StackBackward0", ops::contiguous(*tensorIn(part)))) : part;
    }
    return makeList(std::move(batch));
}

void defineData(ModuleBuilder& module) {
    for (const Type* type : {&datasetType, &tensorDatasetType, &subsetType, &dataLoaderType, &subsetSamplerType}) {
        module.type(*type);
    }
    module.submodule("sampler", [](ModuleBuilder& sampler) { sampler.type(subsetSamplerType); });
    module.function("random_split", "dataset, lengths, generator=None", splitRandomly,
                    "Deals a data set's samples at random into parts of these lengths or fractions.");
    module.function(
        "default_collate", "batch", [](Call& c) { return collate(script::collect(c[0])); },
        "Turns a list of samples into a batch, as a DataLoader does.");
    module.lacks("BatchSampler ChainDataset ConcatDataset DistributedSampler get_worker_info IterableDataset "
                 "RandomSampler Sampler SequentialSampler StackDataset WeightedRandomSampler");
}

} // namespace td::torch
