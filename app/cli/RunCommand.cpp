#include "app/cli/CSharpFiles.h"
#include "app/cli/Commands.h"
#include "app/cli/Interrupts.h"
#include "app/cli/NotebookRun.h"
#include "engine/backend/Loader.h"
#include "engine/base/Platform.h"
#include "engine/dialects/tf/TensorFlow.h"
#include "engine/io/Files.h"
#include "engine/script/run/Runtime.h"
#include "engine/session/Session.h"

namespace td::cli {

void runScript(const RunOptions& options) {
    NotebookTerminal terminal;
    Session session(terminal, controlStoppedByInterrupt());
    session.data().useFolder(options.data);
    const Session::Running running(session, {});
    if (options.device == "cuda") {
        backend::backendFor(Device::cuda()); // says why, if there is no GPU
        session.interpreter().run("import torch as _torch\n_torch.set_default_device('cuda')");
        tf::setDefaultDevice(session.interpreter(), Device::cuda());
    }
    if (isCSharpFile(options.file) && options.output.empty()) {
        runCSharp(session, terminal, readCSharpFile(options.file), options.file);
        return;
    }
    const auto format = notebook::formatOf(options.file);
    if (!options.output.empty() || (format && !isScript(*format))) {
        runNotebook(session, terminal, options);
        return;
    }
    session.interpreter().runtime().redrawsLines = platform::errorsGoToTerminal();
    session.interpreter().setScriptFile(options.file);
    session.interpreter().run(*session.parse(io::readFile(options.file), Origin::Console, options.file));
}

} // namespace td::cli
