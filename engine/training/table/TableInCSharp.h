#pragma once

#include "engine/training/experiments/Experiment.h"

// The table experiment for TorchSharp. Its network and training are written from the Python. What needs pandas there
// has a counterpart in resources/csharp/TablePreparation.cs.
namespace td {

// `script` is the PyTorch one, as prepared with these settings. Throws an Error if the table is in a workbook.
std::string tableInCSharp(const std::string& script, const ExperimentSettings& settings);

// Copies the tables into the folder, and gives the program with the names of those copies.
std::string withTablesCopied(std::string program, const ExperimentSettings& settings, const FilePath& folder);

} // namespace td
