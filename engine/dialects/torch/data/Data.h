#pragma once

#include "engine/dialects/torch/core/TensorObject.h"

// torch.utils.data
namespace td::torch {

void defineData(ModuleBuilder& module);

extern const Type dataLoaderType;
extern const Type datasetType;

class DatasetObject : public Instance {
public:
    Value getItem(const Value& key) override;
    // As for any Python object with __getitem__: from 0 until an IndexError.
    Ref<script::Iterator> iterate() override;
};

// Turns samples into a batch: tensors and numbers are stacked, and tuples, lists and dicts are batched item by item.
Value collate(const Values& samples);

// What collate gives for these samples of a data set, without making each sample if the set is of our own classes.
// Absent for any other set.
Value batchAtOnce(const Value& dataset, std::vector<std::int64_t> positions);

} // namespace td::torch
