#pragma once

#include "engine/dialects/torch/core/Script.h"
#include "engine/script/values/Cycles.h"

namespace td::torch {

// An OrderedDict with the attribute _metadata, in which a state_dict notes the version of each module for PyTorch.
class AnnotatedDict final : public Dict {
public:
    AnnotatedDict() : Dict(orderedType) {}

    Value getAttribute(Name name) override { return name == "_metadata" ? metadata : Value::absent(); }

    void visitReferences(script::References& references) const override {
        Dict::visitReferences(references);
        references.addChangeable(metadata);
    }

    Value metadata = Value::absent(); // set once, as it is made
};

} // namespace td::torch
