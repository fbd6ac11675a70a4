#include "engine/autograd/Tape.h"

#include "engine/autograd/Plan.h"
#include "engine/base/SmallBlocks.h"
#include "engine/tensor/Promotion.h"

#include <algorithm>
#include <atomic>
#include <unordered_map>

namespace td::autograd {
namespace {

std::atomic<std::uint64_t> tapeIdentitiesGiven = 0;

std::uint64_t identify(const Tensor& tensor) {
    std::uint64_t& identity = tensor.tapeIdentity();
    if (identity == 0) {
        identity = tapeIdentitiesGiven.fetch_add(1, std::memory_order_relaxed) + 1;
    }
    return identity;
}

} // namespace

struct Tape::Contents {
    Plan plan;
    // By tape identity.
    std::unordered_map<std::uint64_t, int, std::hash<std::uint64_t>, std::equal_to<>,
                       smallBlocks::Allocator<std::pair<const std::uint64_t, int>>>
        slots;
    bool spent = false;
};

Tape::Tape(bool persistent, bool watchesVariables)
    : persistent_(persistent), watchesVariables_(watchesVariables),
      contents_(std::allocate_shared<Contents>(smallBlocks::Allocator<Contents>())) {}

Tape::~Tape() = default;

Tape::Contents& Tape::edit() {
    if (stamp_.needsRecording()) {
        auto copy = std::make_shared<Contents>(**contents_);
        contents_.edit(*this) = std::move(copy);
        stamp_.markRecorded();
    }
    return **contents_;
}

void Tape::start() {
    if (isRecording()) {
        throw Error("ValueError", "this tape is already recording.");
    }
    if ((*contents_)->spent) {
        reset();
    }
    Mode::current().addTape(*this);
}

void Tape::stop() {
    if (!isRecording()) {
        throw Error("ValueError", "this tape is not recording.");
    }
    Mode::current().removeTape(*this);
}

bool Tape::isRecording() const {
    return std::ranges::any_of(Mode::current().tapes(), [this](const Ref<Tape>& tape) { return tape.get() == this; });
}

void Tape::watch(const Tensor& tensor) {
    if (isInexact(tensor.dtype()) && recordedSlotOf(tensor) < 0) {
        Contents& contents = edit();
        contents.slots[identify(tensor)] = contents.plan.addSlot(nullptr);
    }
}

bool Tape::tracks(const Tensor& tensor) const {
    return slotOf(tensor) >= 0;
}

int Tape::slotOf(const Tensor& tensor) const {
    return (*contents_)->spent ? -1 : recordedSlotOf(tensor);
}

const Plan& Tape::recording() const {
    return (*contents_)->plan;
}

int Tape::recordedSlotOf(const Tensor& tensor) const {
    if (!tensor || tensor.tapeIdentity() == 0) {
        return -1;
    }
    const auto& slots = (*contents_)->slots;
    const auto found = slots.find(tensor.tapeIdentity());
    return found == slots.end() ? -1 : found->second;
}

void Tape::reset() {
    edit() = {};
}

void Tape::add(Node& node, TensorList inputs, const Tensor& result) {
    Contents& contents = edit();
    const int slot = contents.plan.addSlot(&node);
    for (const Tensor& input : inputs) {
        contents.plan.addInput(slotOf(input));
    }
    contents.slots[identify(result)] = slot;
}

Plan Tape::plan() const {
    if ((*contents_)->spent) {
        throw Error("RuntimeError", "a GradientTape that is not persistent gives its gradients only once.")
            .withHint("Ask for all sources in one call, or use GradientTape(persistent=True).");
    }
    return (*contents_)->plan;
}

void Tape::spend() {
    if (persistent_) {
        return;
    }
    if (!CellSample::areWanted()) {
        reset();
    }
    edit().spent = true;
    if (isRecording()) {
        stop();
    }
}

void watchVariable(const Tensor& variable) {
    for (const Ref<Tape>& tape : Mode::current().tapes()) {
        if (tape->watchesVariables()) {
            tape->watch(variable);
        }
    }
}

} // namespace td::autograd
