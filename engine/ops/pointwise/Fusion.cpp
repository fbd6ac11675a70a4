#include "engine/ops/pointwise/Fusion.h"

#include "engine/base/ExpressionEnd.h"
#include "engine/ops/cells/Recording.h"
#include "engine/ops/core/Launch.h"
#include "engine/ops/pointwise/PendingMagnitude.h"

#include <algorithm>
#include <array>

namespace td::ops {
namespace {

constexpr std::atomic<bool> neverStopped = false;

// A chain that overwrites its own input cannot be stopped halfway and tried again, so a long one does not wait.
constexpr std::int64_t mostUnstoppableCells = 1 << 24;

class PendingChain final : public PendingValues {
public:
    explicit PendingChain(const Tensor& result) : layout_(result.layout()), dtype_(result.dtype()) {
        steps_.reserve(backend::Chain::mostSteps);
    }

    // The unused chain that makes exactly the cells of `tensor`, in order.
    static PendingChain* of(const Tensor& tensor) {
        auto* chain = static_cast<PendingChain*>(tensor.storage().pending());
        return chain && !chain->isUsed && tensor.dtype() == chain->dtype_ && tensor.isContiguous() &&
                       tensor.offset() == 0 && tensor.count() == chain->layout_.shape.count()
                   ? chain
                   : nullptr;
    }

    void add(backend::MapOp kernel, const Tensor& result, TensorList operands) {
        const auto joinable = [&](const Tensor& operand) {
            PendingChain* chain = of(operand);
            const bool fits = chain && chain->dtype_ == dtype_ && operand.shape() == layout_.shape &&
                              chain->layout_.shape == layout_.shape;
            return fits && (!chain->readsItself_ || operand.sharesStorageWith(result)) ? chain : nullptr;
        };
        std::array<PendingChain*, 3> joined{};
        std::size_t length = 1;
        for (std::size_t index = 0; index < operands.size(); ++index) {
            joined[index] = joinable(operands[index]);
            length += joined[index] ? joined[index]->steps_.size() : 0;
        }
        for (std::size_t index = 0; index < operands.size(); ++index) {
            if (operands[index].storage().pending() && (!joined[index] || length > backend::Chain::mostSteps)) {
                operands[index].storage().writePending();
            }
        }
        Step step{kernel};
        for (std::size_t index = 0; index < operands.size(); ++index) {
            if (operands[index].storage().pending()) {
                step.earlier[index] = append(*joined[index]);
            } else if (operands[index].sharesStorageWith(result)) {
                readsItself_ = true;
            } else {
                step.inputs[index] = operands[index].alias();
            }
        }
        steps_.push_back(std::move(step));
    }

    // Whether waiting would hold up Stop.
    bool isUrgent() const { return readsItself_ && layout_.shape.count() > mostUnstoppableCells; }
    // Whether a large tensor would be gone by now, if this did not hold it.
    bool keepsTemporaryAlive() const { return keepsTemporaryAlive_; }

    // Calls `use` with the kernel whose result belongs at `address`.
    template <class Use>
    void withKernel(std::byte* address, Use use) const {
        const backend::View out{address, dtype_, layout_.shape.rank(), layout_.shape.data(), layout_.strides.data()};
        backend::Chain::Step steps[backend::Chain::mostSteps];
        std::ranges::transform(steps_, steps, [&](const Step& step) {
            const auto input = [&](int index) { return step.inputs[index] ? operandViewOf(step.inputs[index]) : out; };
            return backend::Chain::Step{{step.kernel, dtype_, out, {input(0), input(1), input(2)}},
                                        {step.earlier[0], step.earlier[1], step.earlier[2]}};
        });
        use(backend::Chain{steps, static_cast<int>(steps_.size())});
    }

    void run(std::byte* to) const {
        withKernel(to, [](const backend::Chain& chain) {
            const backend::Backend& cpu = backend::backendFor(Device::cpu());
            chain.count == 1 ? cpu.run(chain.steps[0].map) : cpu.run(chain);
        });
    }

    void write(std::byte* to) const override {
        std::optional<StopScope> unstoppable;
        if (readsItself_) {
            unstoppable.emplace(neverStopped);
        }
        run(to);
    }

    bool reads(const Storage& storage) const override {
        return std::ranges::any_of(steps_, [&](const Step& step) {
            return std::ranges::any_of(step.inputs,
                                       [&](const Tensor& input) { return input && &input.storage() == &storage; });
        });
    }

private:
    struct Step {
        backend::MapOp kernel;
        std::array<Tensor, 3> inputs = {}; // absent for an earlier step's result, and for the storage's own values
        std::array<int, 3> earlier = {-1, -1, -1};
    };

    // Returns the number of its last step.
    int append(PendingChain& other) {
        const auto shift = static_cast<int>(steps_.size());
        for (const Step& step : other.steps_) {
            keepsTemporaryAlive_ =
                keepsTemporaryAlive_ || std::ranges::any_of(step.inputs, [](const Tensor& input) {
                    return input && input.storage().referenceCount() == 1 && Fusing::isWorthwhile(input);
                });
            for (int& earlier : steps_.emplace_back(step).earlier) {
                earlier += earlier < 0 ? 0 : shift;
            }
        }
        readsItself_ = readsItself_ || other.readsItself_;
        other.isUsed = true;
        return static_cast<int>(steps_.size()) - 1;
    }

    Layout layout_;
    DType dtype_;
    std::vector<Step> steps_;
    bool readsItself_ = false;
    bool keepsTemporaryAlive_ = false;
};

// Whether the axes are the first or the last ones of the shape, and the last ones make rows that are worth a block.
bool splitsIntoRows(const Shape& shape, std::uint32_t axes) {
    std::int64_t rowLength = 1;
    int changes = 0;
    std::optional<bool> isReduced;
    for (int axis = shape.rank() - 1; axis >= 0; --axis) {
        if (shape[axis] > 1) {
            changes += isReduced && *isReduced != static_cast<bool>(axes >> axis & 1);
            isReduced = axes >> axis & 1;
            rowLength *= changes == 0 ? shape[axis] : 1;
        }
    }
    return rowLength >= 8 && (changes == 1 || (changes == 0 && isReduced == true));
}

} // namespace

Fusing::~Fusing() {
    active_ = wasActive_;
    const StopScope unstoppable(neverStopped);
    PendingValues::writeAll();
}

bool fuseMap(backend::MapOp kernel, const Tensor& result, TensorList operands, unsigned spareOperands) {
    if ((result.dtype() != DType::Float32 && result.dtype() != DType::Float64) || !result.device().isCpu() ||
        !result.isContiguous() || cells::areRecorded()) {
        return false;
    }
    bool outlivesSpare = false; // waiting would keep a large operand that is about to be freed
    for (std::size_t index = 0; index < operands.size(); ++index) {
        const Tensor& operand = operands[index];
        outlivesSpare = outlivesSpare || ((spareOperands >> index & 1) && !operand.sharesStorageWith(result) &&
                                          !operand.storage().pending() && operand.count() == result.count());
    }
    auto chain = std::make_unique<PendingChain>(result);
    chain->add(kernel, result, operands);
    Storage& storage = result.storage();
    storage.setPending(nullptr);
    if (liesInOperand(result)) {
        storage.beginWrite();
    }
    if (outlivesSpare || chain->keepsTemporaryAlive() || chain->isUrgent()) {
        chain->run(storage.address());
    } else {
        storage.setPending(std::move(chain));
        ExpressionEnd::waiting = PendingValues::writeUnused;
    }
    return true;
}

bool fuseReduce(backend::ReduceOp kernel, const Tensor& result, const Tensor& input, std::uint32_t axes) {
    PendingChain* pending = PendingChain::of(input);
    const bool givesPosition = kernel == backend::ReduceOp::ArgMin || kernel == backend::ReduceOp::ArgMax;
    if (!pending || (result.dtype() != input.dtype() && !givesPosition) || !splitsIntoRows(input.shape(), axes)) {
        return false;
    }
    std::byte* address = input.storage().address();
    const backend::View view{address, input.dtype(), input.rank(), input.shape().data(), input.strides().data()};
    pending->withKernel(address, [&](const backend::Chain& chain) {
        backendOf(input).run(backend::Reduce{kernel, denseOf(result), view, axes, &chain});
    });
    pending->isUsed = true;
    return true;
}

std::optional<double> largestPendingMagnitude(const Tensor& tensor) {
    constexpr std::int64_t cachedCells = 2'000'000;
    const PendingChain* pending = tensor.count() > cachedCells ? PendingChain::of(tensor) : nullptr;
    if (!pending) {
        return {};
    }
    std::optional<double> largest;
    pending->withKernel(tensor.storage().address(), [&](const backend::Chain& chain) {
        if (chain.count == backend::Chain::mostSteps) {
            return;
        }
        const backend::View& out = chain.steps[0].map.out;
        std::vector steps(chain.steps, chain.steps + chain.count);
        steps.push_back({{backend::MapOp::Abs, out.dtype, out, {out, out, out}}, {chain.count - 1, -1, -1}});
        const backend::Chain magnitudes{steps.data(), chain.count + 1};
        const backend::Dense found{&largest.emplace(), DType::Float64};
        backendOf(tensor).run(backend::Reduce{backend::ReduceOp::Max, found, out, (1u << out.rank) - 1, &magnitudes});
    });
    return largest;
}

} // namespace td::ops
