#pragma once

#include "engine/session/Snapshots.h"

#include <filesystem>

// The network experiment's weights as a safetensors file. In both dialects they have the names and layouts of
// PyTorch's nn.Sequential ("0.weight", "0.bias", "2.weight", ...), so load_state_dict accepts them.
namespace td {

class Workspace;

void saveNetworkWeights(const Workspace& workspace, const std::filesystem::path& path);

// Code that builds the model that the file's shapes describe, loads the weights into it and tests it.
// Throws an Error that names the file if they are not those of one of the experiment's models.
Submission codeToLoadWeights(const Workspace& workspace, const std::filesystem::path& path, Dialect dialect);

} // namespace td
