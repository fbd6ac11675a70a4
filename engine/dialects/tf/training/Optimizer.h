#pragma once

#include "engine/dialects/tf/core/Script.h"
#include "engine/nn/Optimizers.h"

#include <map>
#include <optional>

namespace td::tf {

// Keras's optimizers and those of tf.compat.v1.train: their state and their step. Optimizers.cpp has their classes.
class Optimizer final : public script::Object {
public:
    static const Type scriptType;

    Optimizer(const Type& type, const Value& learningRate);

    // After the settings, for each Variable: its values, its velocity, and Adam's count and two means.
    script::Recipe recipe() const override;
    static Value remake(const script::RecipeParts& parts);

    // `pairs` holds a gradient, then its Variable, and so on.
    void apply(const Values& pairs, double stepSize);

    // For tracing: true once, at the step in which Keras makes its Variables for momentum.
    bool makesState();

    Value rate; // a Variable, or a node of a graph
    Value steps;
    std::optional<nn::AdamOptions> adam;
    double momentum = 0;
    bool nesterov = false;

private:
    struct Slot {
        Tensor variable; // keeps its address taken
        Tensor velocity;
        nn::AdamState adam;
    };

    void update(const Tensor& variable, const Tensor& gradient, double stepSize, const Tensor& squares);

    Journaled<std::map<const TensorBody*, Slot>> slots_;
    Journaled<bool> isTraced_;
};

} // namespace td::tf
