#include "engine/session/Workspace.h"

#include "engine/base/MemoryCap.h"
#include "engine/dialects/common/TensorValue.h"
#include "engine/dialects/pyplot/Pyplot.h"
#include "engine/io/Files.h"
#include "engine/script/run/Scope.h"
#include "engine/script/run/Variable.h"
#include "engine/script/values/Protocols.h"
#include "engine/session/Failures.h"
#include "engine/session/Rerun.h"
#include "engine/session/WorkspaceParts.h"
#include "engine/session/cells/CellDebugger.h"
#include "engine/session/files/ImportedFiles.h"

namespace td {
Workspace::Workspace(WorkspaceListener& listener, RunControl& control)
    : parts_(std::make_unique<Parts>(&listener, &control)) {
    parts_->session.attachControl();
}

Workspace::Workspace() : parts_(std::make_unique<Parts>(nullptr, nullptr)) {}

Workspace::~Workspace() = default;

Outcome Workspace::run(const Submission& submission) {
    return parts_->perform(submission, [&] { parts_->runSubmission(submission, observe_); });
}

Outcome Workspace::runAgain(const std::vector<Submission>& statements) {
    return parts_->perform({}, [&] {
        const auto action = [&] {
            rerun(parts_->session, statements);
            pyplot::showOpenFigures(interpreter());
        };
        parts_->transact("# The history was run again here.", Origin::Console, action, true);
    });
}

void Workspace::tryOut(const std::string& code, const std::function<void()>& look) const {
    tryOut(code, [&](script::Interpreter&) { look(); });
}

void Workspace::tryOut(const std::string& code, const std::function<void(script::Interpreter&)>& look) const {
    const Session::Trying trying(parts_->session);
    parts_->session.interpreter().run(code, "<preview>");
    look(parts_->session.interpreter());
}

void Workspace::inspect(std::string_view expression, const std::function<void(const script::Value&)>& look) const {
    const Session::Trying trying(parts_->session);
    CellDebugger::bindShownLocals(parts_->session.interpreter());
    look(parts_->session.interpreter().run(expression, "<view>"));
}

bool Workspace::undo() {
    parts_->debugger().keepFailureOnlyOf({});
    return parts_->history.undo();
}

bool Workspace::redo() {
    parts_->debugger().keepFailureOnlyOf({});
    return parts_->history.redo();
}

bool Workspace::canUndo() const {
    return parts_->history.canUndo();
}

bool Workspace::canRedo() const {
    return parts_->history.canRedo();
}

std::string Workspace::historyAsPython() const {
    return parts_->prelude.scriptOf(parts_->history);
}

void Workspace::exportHistory(const FilePath& path) const {
    const std::string script = files::bringImportedFiles(historyAsPython(), history(), path);
    io::writeFileAtomically(path, script);
    if (script.find("mnist/") != std::string::npos) {
        exportDigitArrays(data(), absolute(path).parent_path());
    }
}

std::vector<VariableSummary> Workspace::variables() const {
    return parts_->track();
}

VariableSummary Workspace::variable(std::string_view name) const {
    VariableSummary summary;
    inspect(name, [&](const script::Value& value) { summary = summarise(std::string(name), value); });
    return summary;
}

Tensor Workspace::tensor(std::string_view name) const {
    Tensor tensor;
    inspect(name, [&](const script::Value& value) {
        const auto* holder = value.as<dialects::TensorValue>();
        if (!holder) {
            throw Error("TypeError", Text("{} is a {}, not a tensor of numbers.", name, script::typeName(value)));
        }
        tensor = holder->tensor();
    });
    return tensor;
}

std::string Workspace::printed(std::string_view name) const {
    std::string text;
    inspect(name, [&](const script::Value& value) { text = script::str(value); });
    return text;
}

bool Workspace::recordsGradients() const {
    return parts_->history.underWay ? parts_->stepBeganWithGradients : parts_->session.mode().switches().grad;
}

std::vector<std::string> Workspace::ownVariablesReplacedBy(const std::string& code) const {
    const Ref<script::Program> program = parts_->session.interpreter().parse(code, "<preview>");
    std::vector<std::string> names = program->assignedGlobals();
    for (const script::Scope& scope : program->code().scopes) { // a function may declare more
        for (const script::Variable* variable : scope.variables) {
            if (variable->isTarget && !variable->isImported && variable->place == script::Variable::Place::Global &&
                std::ranges::count(names, variable->name.text()) == 0) {
                names.push_back(variable->name.text());
            }
        }
    }
    std::erase_if(names, [&](const std::string& name) {
        return !parts_->own.contains(name) || interpreter().global(script::Name(name)).isAbsent();
    });
    return names;
}

void Workspace::useDataFolder(const FilePath& folder) {
    parts_->session.data().useFolder(folder);
}

void Workspace::useDataFolderOfFile(const FilePath& folder) {
    parts_->session.data().useFolderOfFile(folder);
}

const io::DigitData& Workspace::data() const {
    return parts_->session.data().digits();
}

DataSummary Workspace::dataSummary() const {
    return parts_->session.data().summary();
}

const DataSource& Workspace::dataSource() const {
    return parts_->session.data();
}

void Workspace::startAfresh(const Prelude& prelude, const std::function<void()>& fill) {
    const memory::Overdraft overdraft(16'000'000); // the old workspace may fill the allowance until the new one stands
    const bool isAlone = &parts_->control == &parts_->ownControl;
    auto other =
        std::make_unique<Parts>(isAlone ? nullptr : &parts_->listener, isAlone ? nullptr : &parts_->control, prelude);
    other->session.data() = parts_->session.data();
    other->session.data().returnToOwnChoice();
    other->tracker.continueFrom(parts_->tracker);
    std::swap(parts_, other);
    const std::optional<Error> failure = failureOf([&] {
        const Session::Running running(parts_->session, {});
        const Unstoppable unstoppable;
        fill();
        for (const auto& [name, value] : variablesOf(interpreter())) {
            parts_->own.mark(name, true);
        }
    });
    if (failure) {
        std::swap(parts_, other);
    }
    other.reset();
    parts_->session.attachControl();
    if (failure) {
        throw Error(*failure);
    }
}

const Prelude& Workspace::prelude() const {
    return parts_->prelude;
}

History& Workspace::history() {
    return parts_->history;
}

const History& Workspace::history() const {
    return parts_->history;
}

Annotations& Workspace::annotations() {
    return parts_->session.annotations();
}

const Annotations& Workspace::annotations() const {
    return parts_->session.annotations();
}

RunLog& Workspace::runs() {
    return annotations().runs;
}

const RunLog& Workspace::runs() const {
    return annotations().runs;
}

std::string_view Workspace::latestChange() const {
    const auto& entries = parts_->history.entries();
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
        if (entry->changes) {
            return entry->wasStopped ? std::string_view() : entry->code;
        }
    }
    return {};
}

script::Interpreter& Workspace::interpreter() {
    return parts_->session.interpreter();
}

const script::Interpreter& Workspace::interpreter() const {
    return parts_->session.interpreter();
}

} // namespace td
