#pragma once

#include "engine/base/FilePath.h"
#include "engine/session/Snapshots.h"

// The network experiment's weights as a safetensors file. In both dialects they have the names and layouts of
// PyTorch's nn.Sequential ("0.weight", "0.bias", "2.weight", ...), so load_state_dict accepts them.
namespace td {

class Workspace;

void saveNetworkWeights(const Workspace& workspace, const FilePath& path);

// The settings of the model that the file's shapes describe. Among them `weights` names a copy that will not change.
// Throws an Error that names the file if they are not those of one of the experiment's models.
ExperimentSettings settingsForWeights(const Workspace& workspace, const FilePath& path);

// Code that builds that model, loads the weights into it and tests it. Its recipe has only those settings.
Submission codeToLoadWeights(const Workspace& workspace, const FilePath& path, Dialect dialect);

} // namespace td
