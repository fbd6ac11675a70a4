#include "engine/training/experiments/RunScript.h"

#include "engine/base/TextPieces.h"
#include "engine/script/host/Outline.h"
#include "engine/session/Workspace.h"
#include "engine/session/runs/RunLog.h"
#include "engine/session/runs/StepChanges.h"

#include <algorithm>

namespace td {
namespace {

std::string codeOfChange(const Experiment& experiment, Dialect dialect, const ExperimentSettings& changed) {
    std::vector<std::string> lines;
    for (const ExperimentParameter& parameter : experiment.parameters) {
        if (const auto found = changed.find(parameter.key); found != changed.end() && parameter.isLive) {
            lines.push_back(parameter.key + " = " + settingAsCode(parameter, checkedSetting(parameter, found->second)));
        }
    }
    if (std::string more = experiment.afterChange ? experiment.afterChange(dialect, changed) : ""; !more.empty()) {
        lines.push_back(std::move(more));
    }
    return joined(lines, "\n");
}

ExperimentSettings liveDifferences(const RunRecipe& run, const RunRecipe& wanted) {
    ExperimentSettings now = settingsInEffect(run);
    ExperimentSettings differences;
    for (const ExperimentParameter& parameter : findExperiment(run.experiment).parameters) {
        const auto found = wanted.settings.find(parameter.key);
        if (parameter.isLive && found != wanted.settings.end() && found->second != now[parameter.key]) {
            differences.insert(*found);
        }
    }
    return differences;
}

// Leaves only the loop and what follows it, from turn `done` on. A script with no such loop stays whole.
void cutToItsLoop(Submission& script, const std::string& lengthKey, const std::string& done, std::int64_t nextStep) {
    const script::Outline outline(script.code);
    const auto loop = std::ranges::find_if(outline.statements(), [&](const script::Outline::Entry& entry) {
        return entry.kind == script::Outline::Kind::For && outline.textOf(entry.value) == "range(" + lengthKey + ")";
    });
    if (loop == outline.statements().end()) {
        return;
    }
    script.code = fmt::format("{0} = {1}\n{2}range({3}, {0}){4}", lengthKey, script.plan.recipe.settings.at(lengthKey),
                              outline.textOf({loop->whole.begin, loop->value.begin}), done,
                              outline.source().substr(loop->value.end));
    script.plan.firstStep = nextStep;
}

} // namespace

ExperimentSettings settingsInEffect(const RunRecipe& recipe) {
    ExperimentSettings settings = recipe.settings;
    for (const RunChange& change : recipe.changes) {
        for (const auto& [key, value] : change.settings) {
            settings[key] = value;
        }
    }
    return settings;
}

Submission scriptOfRun(const RunRecipe& recipe, const DataSummary& data) {
    const Experiment& experiment = findExperiment(recipe.experiment);
    Submission script = prepareExperiment(experiment, recipe.dialect, recipe.settings, data);
    std::vector<StepChange> changes;
    changes.reserve(recipe.changes.size());
    for (const RunChange& change : recipe.changes) {
        changes.push_back({change.step, codeOfChange(experiment, recipe.dialect, change.settings)});
    }
    script.code = withChanges(script.code, script.plan.counter, changes);
    script.plan.recipe.changes = recipe.changes;
    return script;
}

std::string withoutPrintedResults(const std::string& script) {
    const script::Outline outline(script);
    const script::Outline::Entry* last = &outline.statements().back();
    last = last->body.empty() ? last : &last->body.back(); // for a GPU it lies inside TensorFlow's `with`
    return outline.source().substr(0, last->whole.begin - outline.columnOf(last->whole.begin));
}

bool canContinue(const RunRecipe& run, const RunRecipe& wanted) {
    if (run.experiment.empty() || run.experiment != wanted.experiment || run.dialect != wanted.dialect) {
        return false;
    }
    const Experiment& experiment = findExperiment(run.experiment);
    ExperimentSettings reachable = settingsInEffect(run);
    for (const auto& [key, value] : liveDifferences(run, wanted)) {
        if (value.empty()) { // a list can be replaced on the way, but not taken back
            return false;
        }
        reachable[key] = value;
    }
    if (const auto length = wanted.settings.find(experiment.lengthKey); length != wanted.settings.end()) {
        reachable[length->first] = length->second;
    }
    return reachable == wanted.settings;
}

bool changeRun(RunLog& log, const RunRecipe& wanted) {
    log.wantedChange.reset();
    const RunRecord* run = log.find(log.runUnderWay);
    if (!run || !canContinue(run->recipe, wanted)) {
        return false;
    }
    if (const ExperimentSettings changed = liveDifferences(run->recipe, wanted); !changed.empty()) {
        log.wantedChange = {changed, codeOfChange(findExperiment(wanted.experiment), wanted.dialect, changed)};
    }
    return log.wantedChange.has_value();
}

Submission prepareContinuation(const Workspace& workspace, int number, const RunRecipe& wanted) {
    const RunLog& log = workspace.runs();
    const RunRecord* run = log.find(number);
    if (!run || !canContinue(run->recipe, wanted) || findExperiment(wanted.experiment).lengthKey.empty()) {
        throw Error("ValueError", Text("this run cannot be continued.")).withHint(Text("Start a new one."));
    }
    const Experiment& experiment = findExperiment(wanted.experiment);
    RunRecipe recipe = run->recipe;
    const std::string done = recipe.settings.at(experiment.lengthKey);
    if (run->isComplete) {
        recipe.settings[experiment.lengthKey] =
            std::to_string(std::stoll(done) + std::stoll(wanted.settings.at(experiment.lengthKey)));
    }
    if (ExperimentSettings changed = liveDifferences(recipe, wanted); !changed.empty()) {
        recipe.changes.push_back({run->nextStep, std::move(changed)});
    }
    Submission script = scriptOfRun(recipe, workspace.dataSummary());
    script.plan.continuedRun = number;
    const bool isAsItEnded =
        run->isComplete && log.completedRun == number && workspace.latestChange() == log.completedCode;
    if (experiment.resumesAtItsLoop && isAsItEnded && !run->curves[0].points.empty()) {
        cutToItsLoop(script, experiment.lengthKey, done,
                     static_cast<std::int64_t>(run->curves[0].points.x().back()) + 1);
    }
    return script;
}

} // namespace td
