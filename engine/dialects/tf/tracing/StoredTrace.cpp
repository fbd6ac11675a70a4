#include "engine/dialects/tf/tracing/Trace.h"

// A trace is saved as it stands, so that the Python values which it read stay as they were.
namespace td::tf {
namespace {

using script::RecipeParts;

constexpr std::int64_t mostSlots = 1 << 26;

Value storedStep(const Trace::Step& step) {
    Values keywords;
    for (const script::Name keyword : step.keywords) {
        keywords.emplace_back(keyword.text());
    }
    const SourcePlace& place = step.place;
    return makeTuple({step.operation->path, makeTuple(step.arguments), makeTuple(std::move(keywords)), step.slot,
                      step.partCount, step.seeds ? makeTuple({(*step.seeds)[0], (*step.seeds)[1]}) : Value(),
                      step.device, place.file, place.function, place.line, place.lineText, place.begin, place.end});
}

RecipeParts tupleAt(const RecipeParts& parts, std::size_t position) {
    return RecipeParts(parts.object<script::Tuple>(position).items());
}

Trace::Step remakeStep(const RecipeParts& parts, std::int64_t slotCount) {
    Trace::Step step{&Catalog::find(parts.text(0)), tupleAt(parts, 1).all()};
    const RecipeParts keywords = tupleAt(parts, 2);
    RecipeParts::require(keywords.size() <= step.arguments.size());
    for (std::size_t position = 0; position < keywords.size(); ++position) {
        step.keywords.emplace_back(keywords.text(position));
    }
    step.slot = parts.integer(3, 0, slotCount - 1);
    step.partCount = parts.integer(4, 0, slotCount - 1 - parts.integer(3));
    if (!parts[5].isNone()) {
        step.seeds = {tupleAt(parts, 5).integer(0), tupleAt(parts, 5).integer(1)};
    }
    step.device = parts.text(6);
    const std::int64_t end = parts.integer(12, 0, std::ssize(parts.text(10)));
    step.place = {parts.text(7),
                  parts.text(8),
                  static_cast<int>(parts.integer(9, 0, INT32_MAX)),
                  parts.text(10),
                  static_cast<std::size_t>(parts.integer(11, 0, end)),
                  static_cast<std::size_t>(end)};
    return step;
}

Value remakeTrace(const RecipeParts& parts) {
    const auto trace = makeRef<Trace>();
    const std::int64_t slotCount = parts.integer(0, 0, mostSlots);
    trace->slotCount = slotCount;
    const RecipeParts parameters = tupleAt(parts, 1);
    for (std::size_t position = 0; position < parameters.size(); ++position) {
        trace->parameters.push_back(parameters.integer(position, 0, slotCount - 1));
    }
    trace->results = tupleAt(parts, 2).all();
    for (std::size_t position = 3; position < parts.size(); ++position) {
        trace->steps.push_back(remakeStep(tupleAt(parts, position), slotCount));
    }
    return trace;
}

const script::Maker traceMaker{"tf.trace", remakeTrace};
const script::Maker slotMaker{"tf.slot",
                              [](const RecipeParts& parts) -> Value { return makeRef<Slot>(parts.integer(0)); }};

} // namespace

script::Recipe Trace::recipe() const {
    Values parts{slotCount, makeTuple(Values(parameters.begin(), parameters.end())), makeTuple(results)};
    for (const Step& step : steps) {
        parts.push_back(storedStep(step));
    }
    return {"tf.trace", std::move(parts)};
}

} // namespace td::tf
