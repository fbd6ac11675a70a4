#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/data/Dataset.h"
#include "engine/dialects/tf/functions/Random.h"
#include "engine/dialects/tf/tensors/Eager.h"
#include "engine/dialects/tf/tracing/Concrete.h"
#include "engine/script/run/Stager.h"

#include <algorithm>

// The steps of a trace that run other traces, or tell the window of an assignment.
namespace td::tf {
namespace {

const Values& tupleArgument(const Inputs& in, Call::Key key) {
    return in.call.object<script::Tuple>(key).items();
}

Value runCall(Inputs& in) {
    return makeTuple(in.call.object<Trace>(0).run(tupleArgument(in, 1), DrawSite::currentKey()));
}

Value runBranch(Inputs& in) {
    const int chosen = script::truth(in.call[0]) ? 1 : 3;
    return makeTuple(in.call.object<Trace>(chosen).run(tupleArgument(in, chosen + 1),
                                                       DrawSite::within(DrawSite::currentKey(), chosen)));
}

// The body's results are the loop's values, of which None keeps the one before, and then whether to go on.
Value runLoop(Inputs& in) {
    const Trace& body = in.call.object<Trace>("body");
    const Values& captures = tupleArgument(in, "captures");
    Values state = tupleArgument(in, "start");
    const auto fedBack = std::ssize(state);
    script::RecipeParts::require(body.results.size() > state.size());
    for (Value& value : state) {
        value = eagerIn(value) && eagerIn(value)->variable ? wrap(toDense(value)) : value;
    }
    state.resize(body.results.size() - 1);
    const Ref<script::Iterator> items = in.call.has("iterable") ? script::iterate(in.call["iterable"]) : nullptr;
    // As in a map, the random operations of a loop over a data set begin again with each pass.
    const std::uint64_t site = in.call["iterable"].as<Dataset>() ? newDrawSite() : DrawSite::currentKey();
    Values feeds;
    for (bool goesOn = script::truth(in.call["condition"]); goesOn;) {
        in.call.interpreter().checkpoint();
        feeds.assign(state.begin(), state.begin() + fedBack);
        if (items) {
            const Value item = items->next();
            if (item.isAbsent()) {
                break;
            }
            if (eagerIn(item)) {
                feeds.push_back(item);
            } else {
                std::ranges::copy(leavesInKeyOrder(item), std::back_inserter(feeds));
            }
        }
        feeds.insert(feeds.end(), captures.begin(), captures.end());
        Values results = body.run(feeds, site);
        goesOn = script::truth(results.back());
        for (std::size_t position = 0; position < state.size(); ++position) {
            if (!results[position].isNone()) {
                state[position] = std::move(results[position]);
            }
        }
    }
    return makeTuple(std::move(state));
}

Value runForRows(Inputs& in) {
    Values feeds{Value()};
    std::ranges::copy(tupleArgument(in, "captures"), std::back_inserter(feeds));
    Values rows = script::collect(in.call["rows"]);
    for (Value& row : rows) {
        feeds[0] = row;
        row = in.call.object<Trace>("body").run(feeds, DrawSite::currentKey()).at(0);
    }
    return makeTuple({Catalog::find("stack")({makeList(std::move(rows))})});
}

Value reportValue(Inputs& in) {
    if (in.call.has(0)) {
        script::reportAssignment(in.call.interpreter(),
                                 {in.call.text(1), in.call[0], in.call.text(2), static_cast<int>(in.call.integer(3))});
    }
    return {};
}

} // namespace

void addTraceSteps(Catalog& catalog) {
    const auto add = [&](const char* path, const char* signature, Operation::Body body) {
        catalog.add(path, signature, "", 0, body).with(Operation::Control).with(Operation::Effect);
    };
    add("internal.call", "trace, feeds", runCall);
    add("internal.cond", "condition, when_true, true_feeds, when_false, false_feeds", runBranch);
    add("internal.while", "condition, body, captures, start, iterable", runLoop);
    add("internal.map", "body, captures, rows", runForRows);
    add("internal.report", "value, variable, function, line", reportValue);
}

} // namespace td::tf
