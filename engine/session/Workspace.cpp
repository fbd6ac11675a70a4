#include "engine/session/Workspace.h"

#include "engine/dialects/common/TensorValue.h"
#include "engine/dialects/pyplot/Pyplot.h"
#include "engine/io/Files.h"
#include "engine/script/values/Protocols.h"
#include "engine/session/Failures.h"
#include "engine/session/History.h"
#include "engine/session/Prelude.h"
#include "engine/session/Session.h"
#include "engine/session/Variables.h"
#include "engine/session/files/ImportedFiles.h"
#include "engine/views/trace/Tracer.h"

#include <set>

namespace td {
namespace {

// For short work that must finish even though Stop has been pressed.
class Unstoppable {
    std::atomic<bool> never_ = false;
    StopScope scope_{never_};
};

} // namespace

struct Workspace::Parts {
    // The names whose latest assignment was the learner's own.
    struct OwnNames : Counted {
        Journaled<std::set<std::string>> names;
    };

    Parts(WorkspaceListener* givenListener, RunControl* givenControl, const Prelude& prelude = {})
        : listener(givenListener ? *givenListener : nobody), control(givenControl ? *givenControl : ownControl),
          prelude(prelude) {
        const Session::Running running(session, {});
        const Unstoppable unstoppable;
        session.interpreter().run(prelude.code());
    }

    Outcome perform(const Submission& submission, const std::function<void()>& action);
    void runSubmission(const Submission& submission);
    void transact(std::string_view code, Origin origin, const std::function<void()>& action);
    void noteOwners(const Bindings& before, const Bindings& after, Origin origin);
    const std::vector<VariableSummary>& track();
    // Calls `look` with the value of a name or an expression.
    void inspect(std::string_view expression, const std::function<void(const script::Value&)>& look);

    WorkspaceListener nobody;
    RunControl ownControl;
    WorkspaceListener& listener;
    RunControl& control;
    Session session{listener, control};
    Prelude prelude;
    History history;
    VariableTracker tracker;
    Ref<OwnNames> own = makeRef<OwnNames>();
};

Outcome Workspace::Parts::perform(const Submission& submission, const std::function<void()>& action) {
    track();
    const std::uint64_t revisionBefore = tracker.latestRevision();
    if (submission.startsPaused) {
        control.step();
    }
    Outcome outcome;
    outcome.error = failureOf([&] {
        const Session::Running running(session, submission.plan, submission.origin != Origin::Experiment);
        try {
            action();
        } catch (const Stopped&) {
            outcome.ending = Outcome::Ending::Stopped;
        }
        const Unstoppable unstoppable;
        running.flush();
    });
    history.underWay.reset();
    if (outcome.error) {
        outcome.ending = Outcome::Ending::Failed;
    }
    track();
    outcome.changed = tracker.changedSince(revisionBefore);
    return outcome;
}

void Workspace::Parts::runSubmission(const Submission& submission) {
    throwIfStopped();
    script::Interpreter& interpreter = session.interpreter();
    const Ref<script::Program> program = session.parse(submission.code, submission.origin, submission.title);
    if (submission.origin != Origin::Experiment) {
        trace::Tracer::of(interpreter).observe(*program);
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
            if (const script::Value value = interpreter.runStatement(*program, i); !value.isNone()) {
                interpreter.write(script::Stream::Output, script::repr(value) + '\n');
            }
            if (i + 1 == program->statementCount()) {
                pyplot::showOpenFigures(interpreter);
            }
        });
    }
}

void Workspace::Parts::transact(std::string_view code, Origin origin, const std::function<void()>& action) {
    const Bindings before = variablesOf(session.interpreter());
    Transaction transaction;
    history.underWay = {std::string(code), origin, true};
    bool stopped = false;
    try {
        action();
    } catch (const Stopped&) {
        stopped = true;
    }
    const Bindings after = variablesOf(session.interpreter());
    noteOwners(before, after, origin);
    if (!history.add(session.runKeeper().conclude(code, stopped), origin, transaction.commit(),
                     bytesLetGo(before, after), stopped)) {
        listener.noticed(Text("This step replaced too much data to be undone."));
    }
    if (stopped) {
        throw Stopped{};
    }
}

void Workspace::Parts::noteOwners(const Bindings& before, const Bindings& after, Origin origin) {
    const bool isOwn = origin == Origin::Console || origin == Origin::Form;
    const std::map<std::string, script::Value> earlier(before.begin(), before.end());
    for (const auto& [name, value] : after) {
        const auto found = earlier.find(name);
        if ((found != earlier.end() && found->second.is(value)) || own->names->contains(name) == isOwn) {
            continue;
        }
        if (isOwn) {
            own->names.edit(*own).insert(name);
        } else {
            own->names.edit(*own).erase(name);
        }
    }
}

const std::vector<VariableSummary>& Workspace::Parts::track() {
    const Unstoppable unstoppable;
    const script::Interpreter::Scope scope(session.interpreter());
    return tracker.update(variablesOf(session.interpreter()));
}

void Workspace::Parts::inspect(std::string_view expression, const std::function<void(const script::Value&)>& look) {
    const Session::Trying trying(session);
    look(session.interpreter().run(expression, "<view>"));
}

Workspace::Workspace(WorkspaceListener& listener, RunControl& control)
    : parts_(std::make_unique<Parts>(&listener, &control)) {
    parts_->session.attachControl();
}

Workspace::Workspace() : parts_(std::make_unique<Parts>(nullptr, nullptr)) {}

Workspace::~Workspace() = default;

Outcome Workspace::run(const Submission& submission) {
    return parts_->perform(submission, [&] { parts_->runSubmission(submission); });
}

Outcome Workspace::runAgain(const std::vector<Submission>& statements) {
    return parts_->perform({}, [&] {
        parts_->transact("# The history was run again here.", Origin::Console, [&] {
            for (const Submission& statement : statements) {
                try {
                    interpreter().run(*parts_->session.parse(statement.code, statement.origin, statement.title));
                } catch (Error& error) {
                    if (error.className == "PermissionError" && statement.origin == Origin::OpenedFile) {
                        error.hint = Text("The history of an opened file is treated as a lesson. If you know this "
                                          "code, run it again with “I trust this code” ticked.");
                    }
                    throw;
                }
            }
            pyplot::showOpenFigures(interpreter());
        });
    });
}

void Workspace::tryOut(const std::string& code, const std::function<void()>& look) {
    const Session::Trying trying(parts_->session);
    interpreter().run(code, "<preview>");
    look();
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

void Workspace::exportHistory(const std::filesystem::path& path) {
    const std::string script = files::bringImportedFiles(historyAsPython(), history(), path);
    io::writeFileAtomically(path, script);
    if (script.find("mnist/") != std::string::npos) {
        exportDigitArrays(data(), absolute(path).parent_path());
    }
}

std::vector<VariableSummary> Workspace::variables() {
    return parts_->track();
}

VariableSummary Workspace::variable(std::string_view name) {
    VariableSummary summary;
    parts_->inspect(name, [&](const script::Value& value) { summary = summarise(std::string(name), value); });
    return summary;
}

Tensor Workspace::tensor(std::string_view name) {
    Tensor tensor;
    parts_->inspect(name, [&](const script::Value& value) {
        const auto* holder = value.as<dialects::TensorValue>();
        if (!holder) {
            throw Error("TypeError", Text("{} is a {}, not a tensor of numbers.", name, script::typeName(value)));
        }
        tensor = holder->tensor();
    });
    return tensor;
}

std::string Workspace::printed(std::string_view name) {
    std::string text;
    parts_->inspect(name, [&](const script::Value& value) { text = script::str(value); });
    return text;
}

std::vector<std::string> Workspace::ownVariablesReplacedBy(const std::string& code) {
    std::vector<std::string> names = interpreter().parse(code, "<preview>")->assignedGlobals();
    std::erase_if(names, [&](const std::string& name) {
        return !parts_->own->names->contains(name) || interpreter().global(script::Name(name)).isAbsent();
    });
    return names;
}

void Workspace::useDataFolder(const std::filesystem::path& folder) {
    parts_->session.data().useFolder(folder);
}

const io::DigitData& Workspace::data() {
    return parts_->session.data().digits();
}

DataSummary Workspace::dataSummary() {
    return parts_->session.data().summary();
}

DataSource& Workspace::dataSource() {
    return parts_->session.data();
}

void Workspace::startAfresh(const Prelude& prelude, const std::function<void()>& fill) {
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
        parts_->noteOwners({}, variablesOf(interpreter()), Origin::Console);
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

RunLog& Workspace::runs() {
    return parts_->session.runs();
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

} // namespace td
