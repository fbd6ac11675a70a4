#include "engine/autograd/Mode.h"
#include "engine/autograd/Plan.h"
#include "engine/base/Stop.h"

#include <algorithm>
#include <atomic>

namespace td::autograd {
namespace {

std::atomic<std::uint64_t> passesNumbered = 0;

bool liesBeyondSample(const Layout& region) {
    return region.offset >= CellSample::mostCells &&
           std::ranges::all_of(region.strides, [](std::int64_t stride) { return stride >= 0; });
}

void refuseComplex(const Edge& edge, const Tensor& gradient) {
    if (isComplex(edge.dtype) || isComplex(gradient.dtype())) {
        throw notSupported(Text("a gradient through complex tensors"));
    }
}

} // namespace

// One run of a plan, from its last slot to its first.
class Plan::Pass {
public:
    Pass(Plan& plan, const GradientArithmetic& arithmetic, bool releasesSavedValues, Delivery deliver)
        : plan_(plan), slots_(plan.slots_), arithmetic_(arithmetic), releases_(releasesSavedValues), deliver_(deliver) {
    }

    void run() {
        for (int position = 0; position < plan_.slotCount(); ++position) {
            for (const int input : plan_.inputsAt(position)) {
                if (plan_.isNeeded(input)) {
                    slots_[position].passesOn = true;
                    slots_[input].firstUser = slots_[input].firstUser < 0 ? position : slots_[input].firstUser;
                }
            }
        }
        for (int end = plan_.slotCount(); end > 0;) {
            throwIfStopped();
            const int first = firstResultBeside(end - 1);
            visit(slots_.subspan(first, end - first));
            // As in PyTorch, a leaf does not wait for its turn.
            for (const int input : plan_.inputsAt(first)) {
                if (input >= 0 && slots_[input].firstUser == first && plan_.inputsAt(input).empty()) {
                    visit(slots_.subspan(input, 1));
                }
            }
            end = first;
        }
    }

private:
    // The results of one operation lie side by side.
    int firstResultBeside(int position) const {
        const JointRule* rule = slots_[position].node ? slots_[position].node->joint.get() : nullptr;
        while (rule && position > 0 && slots_[position - 1].node && slots_[position - 1].node->joint.get() == rule) {
            --position;
        }
        return position;
    }

    void visit(std::span<Slot> results) {
        if (std::exchange(results[0].finished, true)) {
            return;
        }
        bool isReached = false;
        for (Slot& slot : results) {
            if (slot.gradient && (slot.wanted || slot.passesOn)) {
                receive(slot);
                isReached = true;
            }
        }
        if (isReached && results[0].passesOn) {
            Node& node = *results[0].node;
            node.joint ? passOnJointly(results) : passOn(results[0]);
            if (releases_) {
                node.joint ? node.joint->releaseSavedValues() : node.releaseSavedValues();
            }
        }
        for (Slot& slot : results) {
            if (!slot.wanted || deliver_) {
                slot.gradient = {};
            }
        }
    }

    void receive(Slot& slot) {
        if (number_ != 0 && slot.passesOn) {
            slot.node->received.take(slot.gradient);
            slot.node->pass = number_;
        }
        if (const Ref<Hook> hook = slot.node ? slot.node->hook() : nullptr) [[unlikely]] {
            slot.gradient = hook->onGradient(slot.gradient);
        }
        if (slot.wanted && deliver_) {
            // A second handle tells the receiver that the gradient is still in use.
            const Tensor inUse = slot.passesOn ? slot.gradient : Tensor();
            deliver_(*slot.node, slot.gradient);
        }
    }

    void passOn(const Slot& slot) {
        int which = 0;
        for (const int input : plan_.inputsOf(slot)) {
            Edge& edge = slot.node->inputs[which];
            const Step step(*slot.node, slot.gradient, which++);
            if (plan_.isNeeded(input)) {
                refuseComplex(edge, slot.gradient);
                if (!addInPlace(slot, slots_[input])) {
                    send(slot.node->gradient(step), *slot.node, edge, input);
                }
            }
        }
    }

    // Spares each of many views of one tensor a gradient of the whole tensor's size.
    bool addInPlace(const Slot& view, Slot& whole) {
        // The first two arrive whole, since adding their zeros is what turns -0 into 0.
        if (whole.arrivals < 2 || !Unrecorded::active()) {
            return false;
        }
        const std::optional<Layout> region = view.node->region();
        if (!region || (number_ != 0 && !liesBeyondSample(*region))) {
            return false;
        }
        arithmetic_.addToRegion(whole.gradient, *region, view.gradient);
        samplePart(view);
        return true;
    }

    void passOnJointly(std::span<Slot> results) {
        std::vector<ResultGradient> reached;
        const Slot* latest = nullptr;
        for (const Slot& slot : results) {
            if (slot.gradient) {
                reached.push_back({*slot.node, slot.gradient});
                latest = &slot;
            }
        }
        Node& node = *latest->node;
        const std::vector<Tensor> gradients = node.joint->gradients(reached);
        const std::span<const int> inputs = plan_.inputsOf(*latest);
        for (std::size_t which = 0; which < inputs.size(); ++which) {
            if (plan_.isNeeded(inputs[which]) && gradients[which]) {
                refuseComplex(node.inputs[which], gradients[which]);
                send(gradients[which], node, node.inputs[which], inputs[which]);
            }
        }
        for (const Slot& slot : results) {
            if (slot.gradient) {
                samplePart(slot);
            }
        }
    }

    void send(const Tensor& gradient, const Node& node, Edge& edge, int input) {
        if (gradient) {
            const Tensor fitted = arithmetic_.fit(gradient, node, edge);
            if (number_ != 0) {
                edge.gradient.take(fitted);
                edge.pass = number_;
            }
            plan_.seed(input, fitted, arithmetic_);
        }
    }

    // What a view's own rule would have sent along its edge.
    void samplePart(const Slot& view) const {
        if (const std::optional<Layout> region = number_ != 0 ? view.node->region() : std::nullopt) {
            const Unrecorded unrecorded;
            Edge& edge = view.node->inputs[0];
            if (liesBeyondSample(*region)) {
                edge.gradient.takeZeros(edge.device.isCpu() ? edge.shape.count() : 0, edge.dtype);
            } else {
                edge.gradient.take(view.node->gradient({*view.node, view.gradient, 0}));
            }
            edge.pass = number_;
        }
    }

    Plan& plan_;
    std::span<Slot> slots_;
    const GradientArithmetic& arithmetic_;
    bool releases_;
    Delivery deliver_;
    // Of the samples that it leaves in the nodes; 0 for none.
    std::uint64_t number_ = CellSample::areWanted() ? passesNumbered.fetch_add(1, std::memory_order_relaxed) + 1 : 0;
};

void Plan::run(const GradientArithmetic& arithmetic, bool releaseSavedValues, Delivery deliver) {
    Pass(*this, arithmetic, releaseSavedValues, deliver).run();
}

} // namespace td::autograd
