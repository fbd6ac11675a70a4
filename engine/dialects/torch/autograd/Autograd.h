#pragma once

#include "engine/autograd/Extensions.h"
#include "engine/autograd/Mode.h"
#include "engine/dialects/torch/core/Binder.h"

// The parts of torch.autograd, one file each.
namespace td::torch {

// no_grad and its kin.
void defineGradModes(ModuleBuilder& module);

void defineFunctionClass(ModuleBuilder& module);
void defineGradcheck(ModuleBuilder& module);
// torch.autograd.gradcheck.GradcheckError
extern const Type gradcheckErrorType;

// While it lives, a script's code can run inside a backward pass: under no_grad, unless the pass creates a graph.
class ScriptInPass {
    autograd::SwitchedMode mode_{!autograd::Unrecorded::active()};
    autograd::Unrecorded lifted_{false};
};

// How many there are of the following on this thread.
inline constinit thread_local std::int64_t scriptedInGraphs = 0;

// A hook or a rule that holds a script's object, and shows it to the cycle collector.
template <class Base, class State>
class Scripted : public Base {
public:
    explicit Scripted(State& state) : state(&state) { ++scriptedInGraphs; }
    ~Scripted() override { --scriptedInGraphs; }

    const Counted* scriptState() const override { return state.get(); }

    const Ref<State> state;
};

// Gives `output` the history of a result of `rule`. One that is an input, or has a history, is returned as a view.
Tensor asResultOf(autograd::JointRule& rule, const char* name, std::size_t index, const Tensor& output,
                  TensorList inputs);

// What a script's code gave as the gradient of this input of `node`, the argument at `place`. None gives an absent one.
Tensor gradientFor(const autograd::Node& node, std::size_t input, const Value& given, std::size_t place);

// None for a leaf.
Value gradFnOf(const Tensor& tensor);

} // namespace td::torch
