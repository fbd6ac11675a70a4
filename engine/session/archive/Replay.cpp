#include "engine/session/archive/Replay.h"

#include "engine/script/host/Interpreter.h"
#include "engine/session/CodeRights.h"
#include "engine/session/Failures.h"
#include "engine/session/History.h"
#include "engine/session/Prelude.h"
#include "engine/session/Workspace.h"

#include <algorithm>

namespace td {
namespace {

constexpr const char* replayTitle = "<history>";

bool isDefinition(std::string_view statement) {
    constexpr std::string_view beginnings[] = {"def ", "class ", "@", "import ", "from "};
    const std::size_t equals = statement.find('=');
    const std::size_t value = equals == std::string_view::npos ? equals : statement.find_first_not_of(' ', equals + 1);
    return std::ranges::any_of(beginnings, [&](std::string_view word) { return statement.starts_with(word); }) ||
           (value != std::string_view::npos && statement.substr(value).starts_with("lambda") &&
            statement.find_first_of("(:") > equals);
}

// A file may hold anything. What does not parse has none, and fails with its line when it is run.
std::vector<Submission> definitionsIn(const History::Entry& entry, script::Interpreter& interpreter) {
    std::vector<Submission> definitions;
    failureOf([&] {
        const Ref<script::Program> program = interpreter.parse(entry.code, replayTitle);
        for (std::size_t each = 0; each < program->statementCount(); ++each) {
            if (isDefinition(program->statementText(each))) {
                definitions.push_back({std::string(program->statementText(each)), entry.origin, replayTitle});
            }
        }
    });
    return definitions;
}

} // namespace

Replay replayOf(const Workspace& workspace) {
    Replay replay;
    replay.statements.push_back({workspace.prelude().code(), Origin::Console, replayTitle});
    workspace.tryOut("", [&](script::Interpreter& interpreter) {
        for (const History::Entry& entry : workspace.history().entries()) {
            if (entry.wasStopped) {
                ++replay.stoppedCount;
                std::ranges::copy(definitionsIn(entry, interpreter), std::back_inserter(replay.statements));
            } else {
                replay.statements.push_back({entry.code, entry.origin, replayTitle});
            }
        }
        for (Submission& statement : replay.statements) {
            if (statement.origin == Origin::OpenedFile && CodeRights::of(interpreter).trustsOpenedCode) {
                statement.origin = Origin::Console;
            }
        }
    });
    return replay;
}

} // namespace td
