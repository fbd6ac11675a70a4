#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "engine/backend/Loader.h"
#include "engine/base/Memory.h"
#include "engine/workspace/Workspace.h"
#include "engine/workspace/experiments/Experiment.h"

namespace td::cli {

void runDoctor(const std::string& data) {
    fmt::print("Processor  {}\n", backend::cpuBackend().describe());
    fmt::print("GPU        {}\n", backend::probeGpu().description.worded());
    fmt::print("Memory     up to {}\n", memory::describeBytes(static_cast<double>(memory::limit())));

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
