#pragma once

#include "engine/dialects/tf/tracing/Tracing.h"

namespace td::tf {

// A function as it was traced for one signature.
class Concrete final : public script::Object {
public:
    static const Type scriptType;

    Concrete(Value signature, Ref<Trace> trace, Value outputs, std::uint64_t site)
        : Object(scriptType), signature(std::move(signature)), trace(std::move(trace)), outputs(std::move(outputs)),
          site(site) {}

    // The short way to the commonest match: tensors of exactly its shapes and the very same other values, by position.
    bool takesAsTheyAre(const script::Arguments& arguments, Values& feeds) const;
    // Runs it, or adds the call to the trace in progress. `feeds` are as from signatureOf.
    Value run(Values feeds) const;

    script::Recipe recipe() const override { return {"tf.concrete", {signature, trace, outputs, site}}; }
    void visitReferences(script::References& references) const override;

    const Value signature;
    const Ref<Trace> trace;
    const Value outputs; // a Spec for each result, nested as the function gave them
    const std::uint64_t site;
    Values captures;

private:
    void tieToUnusedSources(Values& results, const Values& feeds) const;

    // For each result: the parameters, as positions, and the held tensors that may not be connected to it.
    mutable std::vector<Values> looseSources_;
};

// The arguments with a Spec in place of each tensor, array, Variable or data set; those are added to `feeds`.
Value signatureOf(const Value& arguments, Values& feeds);
// Whether a trace for `known` serves a call with `signature`.
bool coversSignature(const Value& known, const Value& signature, bool heedsShapes = true);
// Equal for any two signatures of which one covers the other, also in another run of the program.
std::int64_t signatureHash(const Value& signature);
// `signature` without the sizes in which `other`, which differs only in shapes, disagrees.
Value relaxedSignature(const Value& signature, const Value& other);

// Calls a script's function while tracing, with or without turning its branches and loops on tensors into steps.
Value callTraced(const Value& function, const script::Arguments& arguments, bool usesAutoGraph = true);

// The leaves in key order, put into the nesting of `specs`.
Value packedLike(const Value& specs, const Values& leaves);

// tf.function, tf.TensorSpec and tf.inside_function; and what tf.config has of them.
void addTracedFunctions(ModuleBuilder& module);
void addTracingSwitches(ModuleBuilder& module);

} // namespace td::tf
