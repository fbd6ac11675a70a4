#include "engine/autograd/Node.h"

#include "engine/autograd/Mode.h"
#include "engine/base/Memory.h"

#include <atomic>

namespace td::autograd {
namespace {

std::atomic<std::uint64_t> nodesMade = 0;

// Nodes count as memory, so that a graph that grows for ever ends in a MemoryError.
constexpr std::size_t usualNodeBytes = sizeof(Node) + 2 * sizeof(Edge);

} // namespace

void GradientHolder::set(Tensor gradient) {
    const bool awaits = gradient || awaitsStep();
    state_.edit(*this) = {.gradient = std::move(gradient), .awaitsStep = awaits, .wasEverSet = true};
}

void GradientHolder::markAddedTo(std::uint64_t earlierVersion) {
    State& state = state_.edit(*this);
    state.awaitsStep = true;
    if (state.usedVersion != noVersion) {
        state.addedToUsed = state.usedVersion == earlierVersion;
        state.usedVersion = state.addedToUsed ? state.gradient.storage().version() : noVersion;
    }
}

bool GradientHolder::markUsed() {
    if (!get()) {
        return false;
    }
    State& state = state_.edit(*this);
    state.usedVersion = state.gradient.storage().version();
    state.awaitsStep = false;
    return std::exchange(state.addedToUsed, false);
}

class Node::Release final : public Change {
public:
    explicit Release(Node& node) : node_(&node), inputs_(node.inputs.size()) {}

    void swap() noexcept override {
        std::swap(node_->result.tensor, result_);
        for (std::size_t index = 0; index < inputs_.size(); ++index) {
            std::swap(node_->inputs[index].saved.tensor, inputs_[index]);
        }
    }

    std::size_t bytes() const {
        std::size_t total = result_ ? result_.storage().bytes() : 0;
        for (const Tensor& input : inputs_) {
            total += input ? input.storage().bytes() : 0;
        }
        return total;
    }

private:
    Ref<Node> node_;
    std::vector<Tensor> inputs_;
    Tensor result_;
};

Node::Node() : sequence(nodesMade.fetch_add(1, std::memory_order_relaxed)) {
    memory::charge(usualNodeBytes);
}

void Node::takeNextSequence() {
    sequence = nodesMade.fetch_add(1, std::memory_order_relaxed);
}

Node::~Node() {
    memory::release(usualNodeBytes);
}

void Node::releaseSavedValues() {
    if (stamp_.needsRecording()) {
        auto release = std::make_unique<Release>(*this);
        release->swap();
        const std::size_t bytes = release->bytes();
        Transaction::record(std::move(release), bytes);
        stamp_.markRecorded();
    }
    result.tensor = {};
    for (Edge& edge : inputs) {
        edge.saved.tensor = {};
    }
}

const Tensor& checkedValue(const SavedValue& saved, const char* nodeName) {
    if (!saved.tensor) {
        throw Error("RuntimeError", "backward has already run through this graph, which then freed its saved values.")
            .withHint(
                "Compute the loss afresh before each backward, and detach() what is carried from one step to the next. "
                "Add several losses of one step up, and call backward once. retain_graph=True only differentiates the "
                "same values again.");
    }
    if (saved.tensor.edits() != saved.edits) {
        throw Error("RuntimeError",
                    Text("a tensor ({}) that {} needs for its gradient has been changed in place since.",
                         describe(saved.tensor.shape()), nodeName))
            .withHint(saved.tensor.storage().content() == Content::Trained
                          ? Text("A training step changed it after the loss was computed. In each step, compute the "
                                 "loss, call backward(), and only then update.")
                          : Text("Write x = x + y in place of x += y, leave out inplace=True, or change a clone()."));
    }
    return saved.tensor;
}

Tensor Step::unpack(const SavedValue& saved, Node* origin) const {
    checkedValue(saved, node_.name);
    if (!origin || Unrecorded::active()) {
        return saved.tensor;
    }
    Tensor linked = saved.tensor.alias();
    linked.editLinks().node = Ref<Node>(origin);
    linked.tapeIdentity() = saved.tensor.tapeIdentity();
    return linked;
}

Node* nodeOf(const Tensor& tensor) {
    const GraphLinks& links = tensor.links();
    if (links.relink && links.linkedVersion != tensor.edits()) [[unlikely]] {
        links.relink(tensor);
    }
    return static_cast<Node*>(links.node.get());
}

} // namespace td::autograd
