#include "engine/session/Workspace.h"

#include "engine/base/MemoryCap.h"
#include "engine/dialects/common/TensorValue.h"
#include "engine/dialects/pyplot/Pyplot.h"
#include "engine/io/Files.h"
#include "engine/script/values/Protocols.h"
#include "engine/session/CodeBlocks.h"
#include "engine/session/Failures.h"
#include "engine/session/History.h"
#include "engine/session/LessonFolder.h"
#include "engine/session/OwnNames.h"
#include "engine/session/Prelude.h"
#include "engine/session/Replaced.h"
#include "engine/session/Rerun.h"
#include "engine/session/Session.h"
#include "engine/session/Variables.h"
#include "engine/session/cells/CellRun.h"
#include "engine/session/files/ImportedFiles.h"

#include <algorithm>

namespace td {
namespace {

// For short work that must finish even though Stop has been pressed.
class Unstoppable {
    std::atomic<bool> never_ = false;
    StopScope scope_{never_};
};

// Whether the same code would end at the same place again, here and in Python.
bool isRepeatable(const Error& error) {
    constexpr std::string_view ofThisMoment[] = {"MemoryError", "SystemError", "PermissionError", "FloatingPointError"};
    return std::ranges::count(ofThisMoment, error.className) == 0;
}

} // namespace

struct Workspace::Parts {
    Parts(WorkspaceListener* givenListener, RunControl* givenControl, const Prelude& prelude = {})
        : listener(givenListener ? *givenListener : nobody), control(givenControl ? *givenControl : ownControl),
          prelude(prelude) {
        const Session::Running running(session, {});
        const Unstoppable unstoppable;
        session.interpreter().run(prelude.code());
    }

    Outcome perform(const Submission& submission, const std::function<void()>& action);
    void runSubmission(const Submission& submission, const Observer& observe);
    // Runs `action` as one undo step, whose `code` goes into the history. Throws what ended it early.
    void transact(std::string_view code, Origin origin, const std::function<void()>& action, bool isRerun = false);
    void keep(Transaction& transaction, std::string code, Origin origin, bool endedPartWay);
    const std::vector<VariableSummary>& track();

    WorkspaceListener nobody;
    RunControl ownControl;
    WorkspaceListener& listener;
    RunControl& control;
    Session session{listener, control};
    Prelude prelude;
    History history;
    VariableTracker tracker;
    OwnNames own;
    std::size_t stepsKept = 0; // by the submission under way
    std::string cellValue;
};

Outcome Workspace::Parts::perform(const Submission& submission, const std::function<void()>& action) {
    track();
    const std::uint64_t revisionBefore = tracker.latestRevision();
    if (submission.startsPaused) {
        control.step();
    }
    stepsKept = 0;
    Outcome outcome;
    outcome.error = failureOf([&] {
        const Session::Running running(session, submission.plan, submission.origin != Origin::Experiment);
        std::exception_ptr failure;
        try {
            action();
        } catch (const Stopped&) {
            outcome.ending = Outcome::Ending::Stopped;
        } catch (const std::exception&) {
            failure = std::current_exception();
        }
        const Unstoppable unstoppable;
        if (failure || outcome.ending == Outcome::Ending::Stopped) {
            // What was drawn so far. A fault in that must not hide why the code ended.
            failureOf([&] { pyplot::showOpenFigures(session.interpreter()); });
        }
        running.flush();
        if (failure) {
            std::rethrow_exception(failure);
        }
    });
    history.underWay.reset();
    if (std::exchange(session.annotations().runs.runUnderWay, 0) != 0) {
        listener.runsChanged(session.annotations().runs);
    }
    if (outcome.error) {
        outcome.ending = Outcome::Ending::Failed;
    }
    track();
    outcome.changed = tracker.changedSince(revisionBefore);
    outcome.stepsKept = stepsKept;
    outcome.value = std::exchange(cellValue, {});
    outcome.canBeUndone = stepsKept <= history.undoableSteps();
    return outcome;
}

void Workspace::Parts::runSubmission(const Submission& submission, const Observer& observe) {
    throwIfStopped();
    script::Interpreter& interpreter = session.interpreter();
    if (submission.lessonFolder) {
        interpreter.state<LessonFolder>().path = *submission.lessonFolder;
    }
    if (submission.origin == Origin::Cell) {
        CellRun cell(session, listener, submission.code, submission.title);
        if (observe) {
            observe(interpreter, cell.program());
        }
        transact(cell.program().source(), Origin::Console, [&] {
            if (!submission.scriptFile.empty()) {
                interpreter.setScriptFile(submission.scriptFile);
            }
            cellValue = cell.run(submission.folder);
        });
        return;
    }
    const Ref<script::Program> program = session.parse(submission.code, submission.origin, submission.title);
    if (observe && submission.origin != Origin::Experiment) {
        observe(interpreter, *program);
    }
    if (submission.origin == Origin::Form || submission.origin == Origin::Experiment) {
        transact(program->source(), submission.origin, [&] {
            interpreter.run(*program);
            pyplot::showOpenFigures(interpreter);
        });
        return;
    }
    for (std::size_t i = 0; i < program->statementCount(); ++i) {
        transact(program->statementText(i), submission.origin, [&] {
            if (i == 0 && !submission.scriptFile.empty()) {
                interpreter.setScriptFile(submission.scriptFile);
            }
            if (const script::Value value = interpreter.runStatement(*program, i); isWorthShowing(value)) {
                interpreter.write(script::Stream::Output, script::repr(value) + '\n');
            }
            if (i + 1 == program->statementCount()) {
                pyplot::showOpenFigures(interpreter);
            }
        });
    }
}

void Workspace::Parts::transact(std::string_view code, Origin origin, const std::function<void()>& action,
                                bool isRerun) {
    Transaction transaction;
    history.underWay = {std::string(code), origin, true};
    bool stopped = false;
    const std::optional<Error> error = failureOf([&] {
        try {
            action();
        } catch (const Stopped&) {
            stopped = true;
        }
    });
    std::string kept = session.runKeeper().conclude(code, stopped || error);
    if (!error) {
        keep(transaction, std::move(kept), origin, stopped);
    } else if (origin != Origin::Form && !transaction.changes().empty()) {
        const bool repeats = !isRerun && isRepeatable(*error);
        const bool isBuiltIn = session.interpreter().builtins().members().find(script::Name(error->className));
        keep(transaction, repeats ? survivingItsError(kept, isBuiltIn ? error->className : "Exception") : kept, origin,
             !repeats);
    }
    if (error) {
        throw Error(*error);
    }
    if (stopped) {
        throw Stopped{};
    }
}

void Workspace::Parts::keep(Transaction& transaction, std::string code, Origin origin, bool endedPartWay) {
    const std::vector<script::Rebinding> rebindings = script::rebindingsIn(transaction, session.interpreter());
    for (const script::Rebinding& rebinding : rebindings) {
        own.mark(rebinding.name,
                 (origin == Origin::Console || origin == Origin::Form) && isVariable(rebinding.name, rebinding.after));
        tracker.forget(rebinding.name);
    }
    Replaced replaced;
    failureOf([&] { replaced = replacedBy(rebindings, session.interpreter()); }); // no reason to lose the step
    stepsKept += transaction.changes().empty() ? 0 : 1;
    if (!history.add(std::move(code), origin, transaction.commit(), replaced.otherBytes, endedPartWay,
                     std::move(replaced.largeStorages))) {
        listener.noticed(Text("This step replaced too much data to be undone."));
    }
}

const std::vector<VariableSummary>& Workspace::Parts::track() {
    const Unstoppable unstoppable;
    const script::Interpreter::Scope scope(session.interpreter());
    return tracker.update(variablesOf(session.interpreter()));
}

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
    look(parts_->session.interpreter().run(expression, "<view>"));
}

bool Workspace::undo() {
    return parts_->history.undo();
}

bool Workspace::redo() {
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

void Workspace::exportHistory(const std::filesystem::path& path) const {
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

std::vector<std::string> Workspace::ownVariablesReplacedBy(const std::string& code) const {
    std::vector<std::string> names = parts_->session.interpreter().parse(code, "<preview>")->assignedGlobals();
    std::erase_if(names, [&](const std::string& name) {
        return !parts_->own.contains(name) || interpreter().global(script::Name(name)).isAbsent();
    });
    return names;
}

void Workspace::useDataFolder(const std::filesystem::path& folder) {
    parts_->session.data().useFolder(folder);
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
