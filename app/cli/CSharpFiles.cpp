#include "app/cli/CSharpFiles.h"

#include "engine/dialects/pyplot/Pyplot.h"
#include "engine/io/Files.h"
#include "engine/io/table/Decoding.h"
#include "engine/session/CSharpRun.h"
#include "engine/session/Session.h"

namespace td::cli {

bool isCSharpFile(const FilePath& file) {
    const FilePath ending = file.extension();
    return ending == ".cs" || ending == ".CS" || ending == ".csx";
}

std::string readCSharpFile(const FilePath& file) {
    const std::string bytes = io::readFile(file);
    io::Decoder decoder(io::detectEncoding({bytes, file}));
    const std::string text = decoder.decode(bytes);
    return text + decoder.decode("");
}

void runCSharp(Session& session, WorkspaceListener& listener, const std::string& code, const std::string& title) {
    CSharpRun run(session, code, Origin::Console, title);
    for (const Text& notice : run.translation()->notices) {
        listener.noticed(notice);
    }
    run.run();
    pyplot::showOpenFigures(session.interpreter());
}

void convertCSharp(const std::string& input, const std::string& output) {
    if (FilePath(output).extension() != ".py") {
        throw Error("ValueError", Text("C# is converted to a name that ends in .py, not {}.", output));
    }
    const csharp::Translation translation = csharp::translate(readCSharpFile(input), input);
    io::writeFileAtomically(output, csharp::withHelpersIncluded(translation.python));
    for (const Text& notice : translation.notices) {
        fmt::print(stderr, "{}\n", notice);
    }
}

} // namespace td::cli
