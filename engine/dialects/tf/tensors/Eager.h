#pragma once

#include "engine/dialects/tf/core/Conversion.h"

namespace td::tf {

struct VariableFacts final : Counted {
    VariableFacts(std::string name, bool trainable) : name(std::move(name)), trainable(trainable) {}

    const std::string name; // "Variable:0"
    const bool trainable;
};

// What a tensor or a Variable holds outside graph mode. A Variable keeps one Tensor for life, which assign rebinds.
struct Eager {
    // The Tensor for use in an operation, which lets the recording tapes see a trainable Variable.
    const Tensor& read() const;

    Dense dense;
    Ref<VariableFacts> variable = nullptr;
    Value origin = {}; // of a slice of a Variable: the tuple (variable, key), for `v[0].assign(...)`
};

// Null unless it is an eager tensor or Variable.
const Eager* eagerIn(const Value& value);
Value makeEager(Eager contents);

// .numpy(): a copy as an array, a NumPy scalar or bytes.
Value toNumPy(const Dense& dense);
// As Python numbers or bytes in nested lists.
Value toLists(const Dense& dense);

// The script-facing members of the two kinds.
void defineEagerTensor(TypeBuilder& type);
void defineEagerVariable(TypeBuilder& type);

} // namespace td::tf
