#pragma once

#include "engine/ops/mistakes/Hints.h"

namespace td::tf {

// For predictions and labels that do not fit: blames an earlier reshape if that changed the batch, or else says
// `usual`.
inline Text batchHintOr(const Tensor& predictions, const Tensor& labels, Text usual) {
    if (predictions.rank() == 0 || labels.rank() == 0) {
        return usual;
    }
    Text regrouping = ops::regroupingHint(labels.size(0), predictions.size(0), ops::tensorFlowFlattening);
    return regrouping.empty() ? std::move(usual) : std::move(regrouping);
}

} // namespace td::tf
