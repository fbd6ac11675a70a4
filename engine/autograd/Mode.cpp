#include "engine/autograd/Mode.h"

#include "engine/autograd/Tape.h"

namespace td::autograd {

Mode::Mode() = default;
Mode::~Mode() = default;

Mode& Mode::ofThisThread() {
    static thread_local const Ref<Mode> mode = makeRef<Mode>();
    return *mode;
}

void Mode::setSwitches(Switches switches) {
    if (switches != state_->switches) {
        state_.edit(*this).switches = switches;
    }
}

void Mode::addTape(Tape& tape) {
    state_.edit(*this).tapes.emplace_back(&tape);
}

void Mode::removeTape(const Tape& tape) {
    std::erase_if(state_.edit(*this).tapes, [&](const Ref<Tape>& other) { return other.get() == &tape; });
}

} // namespace td::autograd
