#pragma once

#include "engine/session/Snapshots.h"

#include <string>
#include <vector>

// The subcommands. Each throws an Error for bad input.
namespace td::cli {

struct RunOptions {
    std::string file;
    std::string device = "cpu";
    std::string data;
    std::string output; // a notebook to write, with the outputs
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

struct LessonOptions {
    std::string folder; // empty: the built-in lessons
    std::string data;
    std::string scriptsFolder; // if given, their code is written there instead of being run
};
void checkLessons(const LessonOptions& options);

struct ClassOptions {
    std::string lessons; // a folder, or "built-in"
    std::string handIns;
    std::string output;
    std::vector<std::string> only;
    std::string data;
    double seconds = 3;
    std::size_t megabytes = 1000;
};
void makeStudentCopy(const ClassOptions& options);
void markHandIns(const ClassOptions& options);

// Prints what this machine offers, and throws if TensorDesk cannot train on it.
void runDoctor(const std::string& data);

} // namespace td::cli
