#pragma once

#include "engine/base/FilePath.h"
#include "engine/session/Snapshots.h"

namespace td {

// The network experiment's Experiment::withItsFiles. With model=own, the setting `definition` takes the place of the
// code that builds the network. The setting `weights` adds code that loads that file before training.
std::string withOwnModelOrWeights(const std::string& script, const ExperimentSettings& settings,
                                  const FilePath* exportFolder);

} // namespace td
