#include "engine/session/runs/StepChanges.h"

#include "engine/base/Error.h"
#include "engine/script/host/Outline.h"
#include "engine/session/CodeBlocks.h"

#include <optional>
#include <span>

namespace td {
namespace {

using script::Outline;

// The end of what advances the counter, and the statements that then run.
struct CounterAdvance {
    std::size_t end;
    std::size_t column;
    std::span<const Outline::Entry> following;
};

std::optional<CounterAdvance> advanceIn(const Outline& outline, std::span<const Outline::Entry> block,
                                        const std::string& counter) {
    for (std::size_t at = 0; at < block.size(); ++at) {
        const Outline::Entry& entry = block[at];
        if (entry.target == counter && entry.kind == Outline::Kind::For && !entry.body.empty()) {
            return CounterAdvance{entry.value.end, outline.columnOf(entry.body[0].whole.begin), entry.body};
        }
        if (entry.target == counter && entry.kind == Outline::Kind::Update) {
            return CounterAdvance{entry.whole.end, outline.columnOf(entry.whole.begin), block.subspan(at + 1)};
        }
        if (const auto inner = advanceIn(outline, entry.body, counter)) {
            return inner;
        }
    }
    return std::nullopt;
}

} // namespace

std::string withChanges(const std::string& script, const std::string& counter, const std::vector<StepChange>& changes) {
    if (changes.empty()) {
        return script;
    }
    const Outline outline(script);
    const std::optional<CounterAdvance> advance = advanceIn(outline, outline.statements(), counter);
    if (!advance) {
        throw Error("ValueError", Text("this script counts no steps, so it cannot be changed while it runs."));
    }
    const std::string test = counter + " == ";
    std::size_t end = advance->end;
    for (const Outline::Entry& entry : advance->following) {
        if (entry.kind != Outline::Kind::If || !outline.textOf(entry.value).starts_with(test)) {
            break;
        }
        end = entry.whole.end;
    }
    std::string blocks;
    for (const StepChange& change : changes) {
        blocks += fmt::format("if {}{}:  # changed during the run\n{}\n", test, change.step, indented(change.code));
    }
    return std::string(outline.source()).insert(outline.startOfLineAfter(end), indented(blocks, advance->column));
}

} // namespace td
