#pragma once

#include "engine/base/FilePath.h"
#include "engine/io/NamedTensor.h"

// Which activation belongs to the weights in a file of PyTorch's. Each is named as in the experiment's settings.
namespace td {

namespace io {
struct DigitData;
}

// That of the whole model in the file, or empty if the file has only weights. Throws if the model has other layers
// than the experiment's `model` with that many hidden layers.
std::string activationOfWholeModel(const FilePath& path, const std::string& model, int layers);

// The one with which a stack of linear layers ("0.weight", "0.bias", "2.weight", ...) reads the most training images.
std::string activationThatReadsBest(const io::NamedTensors& tensors, const io::DigitData& data);

// The numbers with which the tensors' names begin, as in "2.weight": each once, rising.
std::vector<std::int64_t> layerNumbersIn(const io::NamedTensors& tensors);

} // namespace td
