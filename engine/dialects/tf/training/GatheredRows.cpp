#include "engine/dialects/tf/training/GatheredRows.h"

#include "engine/autograd/Plan.h"
#include "engine/autograd/Tape.h"
#include "engine/dialects/tf/core/Inputs.h"

#include <algorithm>

namespace td::tf {
namespace {

struct GatheredRows final : Counted {
    struct Entry {
        Ref<autograd::Tape> tape;
        Tensor variable;
        Tensor positions;
        Tensor rows;
    };

    Journaled<std::vector<Entry>> entries;
};

std::int64_t usesOnTape(const autograd::Tape& tape, const Tensor& source) {
    const autograd::Plan& plan = tape.recording();
    const int wanted = tape.recordedSlotOf(source);
    std::int64_t uses = 0;
    for (int slot = 0; slot < plan.slotCount(); ++slot) {
        uses += plan.nodeAt(slot) ? std::ranges::count(plan.inputsAt(slot), wanted) : 0;
    }
    return uses;
}

} // namespace

void noteGatheredRows(const Value& whole, const Tensor& positions, const Tensor& rows) {
    const Eager* eager = eagerIn(whole);
    for (const Ref<autograd::Tape>& tape : autograd::Mode::current().tapes()) {
        if (eager && eager->variable && tape->tracks(rows)) {
            GatheredRows& state = stateOf<GatheredRows>();
            state.entries.edit(state).push_back({tape, eager->dense.tensor, positions, rows});
        }
    }
}

void forgetOldGatheredRows() {
    if (GatheredRows& state = stateOf<GatheredRows>(); !state.entries->empty()) {
        std::unordered_map<const autograd::Tape*, std::uint32_t> holders;
        for (const GatheredRows::Entry& entry : *state.entries) {
            ++holders[entry.tape.get()];
        }
        std::erase_if(holders, [](const auto& held) { return held.first->referenceCount() > held.second; });
        std::erase_if(state.entries.edit(state),
                      [&](const GatheredRows::Entry& entry) { return holders.contains(entry.tape.get()); });
    }
}

Values gradientsWithRows(autograd::Tape& tape, const std::vector<Tensor>& targets, std::vector<Tensor> sources,
                         const std::vector<Tensor>& weights) {
    const std::size_t count = sources.size();
    std::vector<std::pair<std::size_t, Tensor>> asked; // for each further source: whose rows it is, and their positions
    for (std::size_t source = 0; source < count; ++source) {
        std::vector<GatheredRows::Entry> own;
        std::ranges::copy_if(*stateOf<GatheredRows>().entries, std::back_inserter(own), [&](const auto& entry) {
            return entry.tape.get() == &tape && entry.variable.sameAs(sources[source]);
        });
        if (!own.empty() && usesOnTape(tape, sources[source]) == std::ssize(own)) {
            for (const GatheredRows::Entry& entry : own) {
                sources.push_back(entry.rows);
                asked.emplace_back(source, entry.positions);
            }
        }
    }
    const std::vector<Tensor> found = ops::tapeGradients(tape, targets, sources, weights);
    Values gradients;
    for (std::size_t source = 0; source < count; ++source) {
        Values rows;
        for (std::size_t more = 0; more < asked.size(); ++more) {
            if (asked[more].first == source && found[count + more]) {
                rows.insert(rows.end(), {wrap(asked[more].second), wrap(found[count + more])});
            }
        }
        gradients.push_back(found[source]
                                ? makeEager({found[source], nullptr, {}, rows.empty() ? Value() : makeTuple(rows)})
                                : Value());
    }
    return gradients;
}

Tensor summedSquaresOfRows(const Value& gradient) {
    const Eager* eager = eagerIn(gradient);
    const Values* parts = eager ? sequenceItems(eager->rows) : nullptr;
    if (!parts) {
        return {};
    }
    Tensor sum = ops::zerosLike(eager->dense.tensor);
    for (std::size_t next = 0; next < parts->size(); next += 2) {
        const Tensor positions = ops::flatten(eagerIn((*parts)[next])->dense.tensor);
        Shape shape = sum.shape();
        shape[0] = positions.count();
        sum = ops::indexAdd(sum, 0, positions,
                            ops::reshape(ops::square(eagerIn((*parts)[next + 1])->dense.tensor), shape));
    }
    return sum;
}

} // namespace td::tf
