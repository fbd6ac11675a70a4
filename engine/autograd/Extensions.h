#pragma once

#include "engine/tensor/Tensor.h"

// What a node can have beside its own rule. A script's are defined in the dialect, and hold the script's values.
namespace td::autograd {

class Node;

class Extension : public Counted {
public:
    // The one script object that it holds, if any.
    virtual const Counted* scriptState() const { return nullptr; }
};

struct ResultGradient {
    const Node& node; // of that result
    Tensor gradient;
};

// The rule of an operation with several results. Each result has a node, and those share the rule.
class JointRule : public Extension {
public:
    // Called once in a pass, with the results that a gradient has reached. Returns one for each input, or an absent
    // one.
    virtual std::vector<Tensor> gradients(std::span<const ResultGradient> results) = 0;
    virtual void releaseSavedValues() {}

    std::uint64_t sequence = 0;      // of all its nodes
    Counted* scriptObject = nullptr; // as Tensor::scriptObject
};

class Hook : public Extension {
public:
    // False once all of a script's functions have been taken off it.
    virtual bool isInUse() const = 0;
    // Sees a tensor's whole gradient before anything else does, and returns the one to go on with.
    virtual Tensor onGradient(const Tensor& gradient) = 0;
    // After the gradient was added to `.grad`.
    virtual void onAccumulated() = 0;
};

} // namespace td::autograd
