#include "engine/views/trace/TracedLine.h"

#include <algorithm>
#include <set>

namespace td::trace {

cells::Chain TracedStep::chain() const {
    cells::Chain chain{{}, rules};
    for (const TracedTensor& operand : operands) {
        chain.operands.push_back(operand.seen);
    }
    for (const TracedTensor& result : results) {
        chain.results.push_back(result.seen);
    }
    return chain;
}

void TracedStep::dropIdleRules() {
    std::set<const cells::Place*> needed;
    for (const TracedTensor& result : results) {
        needed.insert(result.seen.place.get());
    }
    for (auto rule = rules.rbegin(); rule != rules.rend(); ++rule) {
        if (!needed.contains((*rule)->result.tensor.place.get())) {
            *rule = nullptr;
            continue;
        }
        for (const cells::Walk& input : (*rule)->inputs) {
            needed.insert(input.tensor.place.get());
            for (const cells::Lookup& lookup : input.lookups) {
                needed.insert(lookup.tensor.place.get());
            }
        }
    }
    std::erase(rules, nullptr);
}

const TracedTensor* TracedStep::earlierSelfOf(const TracedTensor& result) const {
    const auto found = std::ranges::find(operands, result.object, &TracedTensor::object);
    return found == operands.end() ? nullptr : &*found;
}

bool TracedStep::changesInPlace(const TracedTensor& result) const {
    const TracedTensor* earlier = earlierSelfOf(result);
    return earlier && (earlier->seen.place != result.seen.place || earlier->seen.version != result.seen.version ||
                       !haveOneLayout(earlier->seen, result.seen.layout));
}

bool haveOneLayout(const cells::Seen& seen, const Layout& layout) {
    return seen.layout.shape == layout.shape && seen.layout.strides == layout.strides &&
           seen.layout.offset == layout.offset;
}

} // namespace td::trace
