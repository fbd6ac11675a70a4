#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "engine/backend/Loader.h"
#include "engine/base/Memory.h"
#include "engine/base/Platform.h"
#include "engine/session/Workspace.h"
#include "engine/training/experiments/Experiment.h"

namespace td::cli {
namespace {

void reportFolder(const char* label, const FilePath& folder, const char* whatItKeeps) {
    fmt::print("{:<10} {}: {}\n", label, folder.string(),
               platform::canWriteIn(folder) ? "writable"
                                            : fmt::format("NOT writable, so {} cannot be kept", whatItKeeps));
}

} // namespace

void runDoctor(const std::string& data) {
    fmt::print("Processor  {}\n", backend::cpuBackend().describe());
    fmt::print("GPU        {}\n", backend::probeGpu().description.worded());
    fmt::print("Memory     up to {}\n", memory::describeBytes(static_cast<double>(memory::limit())));
    reportFolder("Settings", platform::userSettingsFolder(), "settings and progress");
    reportFolder("Files", platform::userDataFolder(), "downloads and autosaves");
    const FilePath defaults = platform::siteDefaultsFile();
    fmt::print("Defaults   {}\n", defaults.empty() ? "no site-wide file" : defaults.string());

    Workspace workspace;
    workspace.useDataFolder(data);
    workspace.data();
    const DataSummary summary = workspace.dataSummary();
    fmt::print("Data       {}\n", describeData(summary));

    const Outcome outcome = workspace.run(prepareExperiment(findExperiment("digits-network"), Dialect::Torch,
                                                            {{"model", "linear"}, {"epochs", "1"}}, summary));
    if (outcome.error) {
        throw Error(*outcome.error);
    }
    fmt::print("Training   one epoch of a linear model reached an accuracy of {}\n", workspace.printed("accuracy"));
}

} // namespace td::cli
