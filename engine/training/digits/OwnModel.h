#pragma once

#include "engine/session/Snapshots.h"

// A model of the learner's own, for the network experiment.
namespace td {

class Workspace;

// The variables that hold a model of that framework, oldest first, apart from what only an experiment has made.
std::vector<std::string> ownModels(const Workspace& workspace, Dialect dialect);

// The experiment's setting `definition`: code that makes the model anew as `network`, and fits the data and the loss
// to it. Throws an Error that says why if its code is unknown, or it does not suit the data in use.
std::string definitionOfOwnModel(const Workspace& workspace, const std::string& name, Dialect dialect);

// The learner's variables that an experiment's script would replace. The model that it makes anew is no loss while
// nothing has been done with it.
std::vector<std::string> ownVariablesLostTo(const Workspace& workspace, const Submission& script);

} // namespace td
