#pragma once

#include "engine/workspace/Snapshots.h"

#include <string>
#include <vector>

// The subcommands. Each throws an Error for bad input.
namespace td::cli {

struct RunOptions {
    std::string file;
    std::string device = "cpu";
    std::string data;
};
void runScript(const RunOptions& options);

struct ExperimentOptions {
    std::string name;
    std::string dialect = "torch";
    std::string data;
    std::string exportFolder;
    std::vector<std::string> settings; // KEY=VALUE
};
void runExperiment(const ExperimentOptions& options);
// Each experiment with its settings and their defaults.
std::string describeExperiments();

// Prints what this machine offers, and throws if TensorDesk cannot train on it.
void runDoctor(const std::string& data);

} // namespace td::cli
