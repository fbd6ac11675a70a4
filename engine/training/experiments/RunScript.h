#pragma once

#include "engine/training/experiments/Experiment.h"

// The script of a run that was changed on its way, or that goes on after its end.
namespace td {

class RunLog;

// The settings as the run's latest change left them.
ExperimentSettings settingsInEffect(const RunRecipe& recipe);

// The whole script, with each change as `if step == N:`. Safe on any thread.
Submission scriptOfRun(const RunRecipe& recipe, const DataSummary& data);

// A script ends by printing its results as JSON, for the command line. The window has its page for them.
std::string withoutPrintedResults(const std::string& script);

// Whether `wanted` differs from the run only in its length and in settings that can change during a run.
bool canContinue(const RunRecipe& run, const RunRecipe& wanted);

// Asks the run under way to take the live settings of `wanted` at its next step. Returns whether any of them is new.
bool changeRun(RunLog& log, const RunRecipe& wanted);

// Goes on with the logged run: to its end if it was stopped, and otherwise for the length that `wanted` has.
Submission prepareContinuation(const Workspace& workspace, int number, const RunRecipe& wanted);

} // namespace td
