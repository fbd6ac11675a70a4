#pragma once

#include "engine/autograd/Mode.h"
#include "engine/tensor/Tensor.h"

#include <memory>

namespace td::autograd {

class Node;
class Plan;

// TensorFlow's GradientTape: between start and stop it records each operation on a tensor that it watches or has seen
// computed. Gradients come from ops::tapeGradients. Make one with makeRef.
class Tape final : public Counted {
public:
    explicit Tape(bool persistent = false, bool watchesVariables = true);
    ~Tape() override;

    // Each throws a ValueError if the tape already is, or is not, recording.
    void start();
    void stop();
    bool isRecording() const;
    bool isPersistent() const { return persistent_; }
    bool watchesVariables() const { return watchesVariables_; }

    // Does nothing for a dtype that has no gradients.
    void watch(const Tensor& tensor);
    bool tracks(const Tensor& tensor) const;
    // Forgets all that was watched and recorded.
    void reset();

    // For the recording of operations and the backward pass.
    void add(Node& node, TensorList inputs, const Tensor& result);
    Plan plan() const;
    int slotOf(const Tensor& tensor) const; // -1 if it is not tracked
    // After its one answer, a tape that is not persistent stops, tracks nothing and refuses to plan again.
    void spend();

    // For the Gradients view: what was recorded, also after the tape was spent.
    const Plan& recording() const;
    int recordedSlotOf(const Tensor& tensor) const;

private:
    struct Contents;
    Contents& edit();

    bool persistent_;
    bool watchesVariables_;
    Journaled<std::shared_ptr<Contents>> contents_;
    Stamp stamp_;
};

// Call at each use of a trainable Variable: the recording tapes that watch variables start watching it.
void watchVariable(const Tensor& variable);

} // namespace td::autograd
