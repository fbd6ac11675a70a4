#include "engine/session/runs/RunKeeper.h"

#include "engine/script/host/Interpreter.h"
#include "engine/session/TextPieces.h"

#include <algorithm>
#include <cmath>

namespace td {
namespace {

std::size_t indentationAt(const std::string& script, std::size_t lineStart) {
    return std::min(script.find_first_not_of(' ', lineStart), script.size()) - lineStart;
}

std::size_t startOfNextLine(const std::string& script, std::size_t place) {
    return std::min(script.find('\n', place), script.size() - 1) + 1;
}

} // namespace

RunKeeper::RunKeeper(RunLog& log, const RunPlan& plan) : log_(log) {
    log.wantedChange.reset();
    log.runUnderWay = 0;
    if (plan.recipe.experiment.empty()) {
        return;
    }
    RunRecord* continued = log.find(plan.continuedRun);
    RunRecord& record = continued ? *continued : log.add({});
    record.recipe = plan.recipe;
    record.isComplete = false;
    record.curves.resize(plan.watches.size());
    for (std::size_t i = 0; i < plan.watches.size(); ++i) {
        RunCurve& curve = record.curves[i];
        curve.name = plan.watches[i].name;
        lastEarlierSteps_.push_back(curve.points.empty() ? -HUGE_VAL : curve.points.x().back());
    }
    log.runUnderWay = number_ = record.number;
}

void RunKeeper::beginOwnRun() {
    log_.runUnderWay = number_ = log_.add({}).number;
}

void RunKeeper::addCurve(const RunCurve& curve) {
    if (RunRecord* record = log_.find(number_)) {
        record->curves.push_back(curve);
    }
}

void RunKeeper::addPoint(const WatchRow& row) {
    if (RunRecord* record = log_.find(number_)) {
        record->curves[static_cast<std::size_t>(row.watch)].points.append(static_cast<double>(row.step), row.values[0]);
    }
}

bool RunKeeper::hadBefore(std::size_t watch, std::int64_t step) const {
    return watch < lastEarlierSteps_.size() && static_cast<double>(step) <= lastEarlierSteps_[watch];
}

std::optional<double> RunKeeper::firstValue() const {
    const RunRecord* record = log_.find(number_);
    if (!record || record->curves.empty() || record->curves[0].points.empty()) {
        return std::nullopt;
    }
    return record->curves[0].points.y().front();
}

void RunKeeper::beginStep(std::int64_t step, script::Interpreter& interpreter) {
    RunRecord* record = log_.find(number_);
    if (!record || step < record->nextStep) {
        return;
    }
    record->nextStep = step + 1;
    // A change that the script itself has for this step would overrule one made now.
    if (record->recipe.changes.empty() || step > record->recipe.changes.back().step) {
        makeWantedChange(step, interpreter);
    }
}

void RunKeeper::makeWantedChange(std::int64_t step, script::Interpreter& interpreter) {
    if (!log_.wantedChange || !log_.find(number_)) {
        return;
    }
    RunLog::WantedChange change = *std::exchange(log_.wantedChange, std::nullopt);
    interpreter.run(change.code, "<change>");
    log_.find(number_)->recipe.changes.push_back({step, std::move(change.settings)});
    made_.push_back({step, std::move(change.code)});
}

std::string RunKeeper::conclude(std::string_view code, bool wasStopped) {
    std::string amended(code);
    RunRecord* record = log_.find(number_);
    if (!record) {
        return amended;
    }
    const bool isOwn = record->recipe.experiment.empty();
    for (const MadeChange& change : std::exchange(made_, {})) {
        amended = isOwn ? fmt::format("{}\n# Changed at step {} of the above, so values below may differ: {}", amended,
                                      change.step, replacedAll(change.code, "\n", "; "))
                        : withChangeAtStep(std::move(amended), change.step, change.code);
    }
    record->isComplete = !wasStopped;
    if (!wasStopped && !isOwn) {
        log_.completedRun = number_;
        log_.completedCode = amended;
    }
    return amended;
}

std::string withChangeAtStep(std::string script, std::int64_t step, std::string_view lines) {
    const std::size_t loop = script.find("for step in ");
    const std::size_t assignment = std::min(loop, script.find(" step += 1"));
    if (assignment == std::string::npos) {
        throw Error("ValueError", Text("this script counts no steps, so it cannot be changed while it runs."));
    }
    std::size_t place = startOfNextLine(script, assignment);
    const std::size_t depth = indentationAt(script, script.rfind('\n', assignment) + 1) + (assignment == loop ? 4 : 0);
    const std::string head = std::string(depth, ' ') + "if step == ";
    while (script.compare(place, head.size(), head) == 0) {
        do {
            place = startOfNextLine(script, place);
        } while (indentationAt(script, place) > depth);
    }
    const std::string lineStart = '\n' + std::string(depth + 4, ' ');
    return script.insert(place, fmt::format("{}{}:  # changed during the run{}{}\n", head, step, lineStart,
                                            replacedAll(lines, "\n", lineStart)));
}

} // namespace td
