#pragma once

#include "engine/base/Transaction.h"

#include <vector>

namespace td::autograd {

class Tape;

// What operations are recorded into: PyTorch's graph, unless switched off, and any TensorFlow tapes.
// Each workspace owns one and installs it with a ModeScope; a thread without a scope has one of its own.
class Mode final : public Counted {
public:
    Mode();
    ~Mode() override;

    static Mode& current() { return installed_ ? *installed_ : ofThisThread(); }

    struct Switches {
        bool grad = true;
        bool inference = false; // overrules `grad`
        friend bool operator==(Switches, Switches) = default;
    };

    Switches switches() const { return state_->switches; }
    void setSwitches(Switches switches);
    bool gradEnabled() const { return switches() == Switches(); }
    void setGradEnabled(bool enabled) { setSwitches({enabled, switches().inference}); }

    // The tapes that are recording, outermost first.
    const std::vector<Ref<Tape>>& tapes() const { return state_->tapes; }
    void addTape(Tape& tape);
    void removeTape(const Tape& tape);

private:
    friend class ModeScope;
    struct State {
        Switches switches;
        std::vector<Ref<Tape>> tapes;
    };

    static Mode& ofThisThread();

    static inline constinit thread_local Mode* installed_ = nullptr;
    Journaled<State> state_;
};

class ModeScope {
public:
    explicit ModeScope(Mode& mode) : previous_(std::exchange(Mode::installed_, &mode)) {}
    ~ModeScope() { Mode::installed_ = previous_; }
    ModeScope(const ModeScope&) = delete;
    ModeScope& operator=(const ModeScope&) = delete;

private:
    Mode* previous_;
};

// Sets the switches while it lives.
class SwitchedMode {
public:
    explicit SwitchedMode(Mode::Switches switches) { mode_.setSwitches(switches); }
    explicit SwitchedMode(bool gradEnabled) { mode_.setGradEnabled(gradEnabled); }
    ~SwitchedMode() { mode_.setSwitches(earlier_); }
    SwitchedMode(const SwitchedMode&) = delete;
    SwitchedMode& operator=(const SwitchedMode&) = delete;

private:
    Mode& mode_ = Mode::current();
    Mode::Switches earlier_ = mode_.switches();
};

// While it lives, nothing on this thread is recorded, by graphs or tapes. For C++ code; a script's no_grad is
// Mode::setGradEnabled.
class Unrecorded {
public:
    // With false it lifts an outer one, for a script's code that C++ calls.
    explicit Unrecorded(bool active = true) : previous_(std::exchange(active_, active)) {}
    ~Unrecorded() { active_ = previous_; }
    Unrecorded(const Unrecorded&) = delete;
    Unrecorded& operator=(const Unrecorded&) = delete;

    static bool active() { return active_; }

private:
    static inline constinit thread_local bool active_ = false;
    bool previous_;
};

} // namespace td::autograd
