#include "engine/autograd/Mode.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/data/Dataset.h"
#include "engine/dialects/tf/functions/Random.h"
#include "engine/dialects/tf/tensors/Eager.h"
#include "engine/dialects/tf/tracing/Concrete.h"
#include "engine/ops/random/Philox.h"
#include "engine/script/values/Cycles.h"

#include <algorithm>

namespace td::tf {
namespace {

using PassState = DatasetPass::State;

Value rowOfSlices(const Dataset& slices, std::int64_t row) {
    return mapStructure(slices.parts[0], [row](const Value& leaf) {
        const Dense whole = toDense(leaf);
        return wrap({ops::select(whole.tensor, 0, row), whole.isText});
    });
}

Value nextBatch(const Dataset& set, DatasetPass& source) {
    static const Operation& stack = Catalog::find("stack");
    std::vector<Values> columns(leavesOf(set.elementSpec).size());
    std::int64_t rows = 0;
    for (Value element; rows < set.integer(1) && !(element = source.pull()).isAbsent(); ++rows) {
        auto column = columns.begin();
        for (Value& leaf : leavesInKeyOrder(element)) {
            script::RecipeParts::require(column != columns.end());
            (column++)->push_back(std::move(leaf));
        }
    }
    if (rows == 0 || (rows < set.integer(1) && set.integer(2) != 0)) {
        return Value::absent();
    }
    Values stacked;
    for (Values& column : columns) {
        stacked.push_back(stack({makeList(std::move(column))}));
    }
    return packedLike(set.elementSpec, stacked);
}

std::uint32_t philoxWord(std::uint64_t first, std::uint64_t second, std::int64_t position) {
    return ops::Philox::forSeeds(first, second, position / 4).nextBlock()[position % 4];
}

// TensorFlow's order: each pass takes two words of the seeds' stream as seeds of its own, and each element is drawn
// from the buffer, whose oldest one takes its place. Rows of tensors wait there as their numbers.
Value nextShuffled(const Dataset& set, PassState& state) {
    const bool holdsRows = set.source().step == Dataset::Step::Slices;
    while (std::ssize(state.buffer) < set.integer(1)) {
        const std::int64_t row = state.position + std::ssize(state.buffer);
        Value element = !holdsRows ? state.sources.at(0)->pull() : row < set.source().count ? row : Value::absent();
        if (element.isAbsent()) {
            break;
        }
        state.buffer.push_back(std::move(element));
    }
    if (state.buffer.empty()) {
        return Value::absent();
    }
    const auto seed = [&](int which) -> std::uint64_t {
        return set.integer(4) == 0 ? set.integer(2 + which)
                                   : philoxWord(set.integer(2), set.integer(3), 2 * state.round + which);
    };
    std::swap(state.buffer.front(), state.buffer[philoxWord(seed(0), seed(1), state.position++) % state.buffer.size()]);
    Value drawn = std::move(state.buffer.front());
    state.buffer.pop_front();
    return holdsRows ? rowOfSlices(set.source(), script::toIndex(drawn)) : drawn;
}

// Each round is a pass of its own, so that a shuffle before it gives a new order.
Value nextRepeated(const Dataset& set, PassState& state) {
    while (set.integer(1) < 0 || state.round < set.integer(1)) {
        if (Value element = state.sources.at(0)->pull(); !element.isAbsent()) {
            ++state.position;
            return element;
        }
        if (std::exchange(state.position, 0) == 0) {
            break;
        }
        if (++state.round != set.integer(1)) {
            state.sources[0] = beginPass(set.source(), state.sources[0]->site);
        }
    }
    return Value::absent();
}

Values resultsOfFunction(const Dataset& set, const Value& element, std::uint64_t site) {
    Values feeds = leavesInKeyOrder(element);
    std::ranges::copy(*sequenceItems(set.parts[2]), std::back_inserter(feeds));
    return set.parts[1].as<Trace>()->run(feeds, site);
}

Value nextZipped(const Dataset& set, PassState& state) {
    std::size_t next = 0;
    bool hasEnded = false;
    const Value element = mapInKeyOrder(set.parts[0], [&](const Value&) {
        const Value part = state.sources.at(next++)->pull();
        hasEnded = hasEnded || part.isAbsent();
        return hasEnded ? Value() : part;
    });
    return hasEnded ? Value::absent() : element;
}

Value remakePass(const script::RecipeParts& parts) {
    const auto pass = makeRef<DatasetPass>(parts.object<Dataset>(0), parts.integer(1, INT64_MIN));
    pass->givesNumPy = parts.flag(2);
    PassState& state = pass->state.edit(*pass);
    state.position = parts.integer(3, 0, INT64_MAX / 2);
    state.round = parts.integer(4, 0, INT64_MAX / 4);
    for (const Value& source : parts.object<script::Tuple>(5).items()) {
        script::RecipeParts::require(source.as<DatasetPass>() != nullptr);
        state.sources.emplace_back(source.as<DatasetPass>());
    }
    std::ranges::copy(parts.from(6).all(), std::back_inserter(state.buffer));
    return pass;
}

const script::Maker passMaker{"tf.dataset_pass", remakePass};

} // namespace

const Type DatasetPass::scriptType{"tensorflow.python.data.ops.iterator_ops.OwnedIterator", {}, &Iterator::scriptType};

Ref<DatasetPass> beginPass(const Dataset& dataset, std::uint64_t site) {
    const auto pass = makeRef<DatasetPass>(dataset, site);
    PassState& state = pass->state.edit(*pass);
    if (dataset.step == Dataset::Step::Shuffle) {
        state.round = dataset.passesBegun.edit(dataset)++;
    }
    for (const Value& leaf : leavesInKeyOrder(dataset.parts[0])) {
        if (const auto* source = leaf.as<Dataset>()) {
            state.sources.push_back(beginPass(*source, DrawSite::within(site, state.sources.size())));
        }
    }
    return pass;
}

Value DatasetPass::next() {
    refuseWhileTracing(Text("Reading a data set other than by a for statement or next()"));
    const EagerScope eager;
    const autograd::Unrecorded unrecorded;
    const Value element = pull();
    return givesNumPy && !element.isAbsent()
               ? mapStructure(element, [](const Value& leaf) { return toNumPy(toDense(leaf)); })
               : element;
}

Value DatasetPass::pull() {
    using enum Dataset::Step;
    throwIfStopped();
    const Dataset& set = *dataset;
    State& now = state.edit(*this);
    const auto fromSource = [&now] { return now.sources.at(0)->pull(); };
    Value element = Value::absent();
    switch (set.step) {
    case Slices: return now.position < set.count ? rowOfSlices(set, now.position++) : element;
    case Range:
        return now.position < set.count
                   ? wrap(toDense(script::Progression{set.integer(0), set.integer(2)}[now.position++], DType::Int64))
                   : element;
    case Batch: return nextBatch(set, *now.sources.at(0));
    case Shuffle: return nextShuffled(set, now);
    case Repeat: return nextRepeated(set, now);
    case Take: return set.integer(1) < 0 || now.position++ < set.integer(1) ? fromSource() : element;
    case Skip:
        while (now.position < set.integer(1) && !fromSource().isAbsent()) {
            ++now.position;
        }
        return set.integer(1) < 0 ? element : fromSource();
    case Map:
    case ParallelMap:
        element = fromSource();
        return element.isAbsent() ? element : packedLike(set.elementSpec, resultsOfFunction(set, element, site));
    case Filter: do { element = fromSource();
        } while (!element.isAbsent() && !script::truth(resultsOfFunction(set, element, site).at(0)));
        return element;
    case Zip: return nextZipped(set, now);
    default: return fromSource();
    }
}

void DatasetPass::visitReferences(script::References& references) const {
    references.add(dataset);
    for (const Ref<DatasetPass>& source : state->sources) {
        references.add(source);
    }
}

script::Recipe DatasetPass::recipe() const {
    Values parts{dataset,         site,         givesNumPy,
                 state->position, state->round, makeTuple(Values(state->sources.begin(), state->sources.end()))};
    parts.insert(parts.end(), state->buffer.begin(), state->buffer.end());
    return {"tf.dataset_pass", std::move(parts)};
}

} // namespace td::tf
