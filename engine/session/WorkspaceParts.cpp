#include "engine/session/WorkspaceParts.h"

#include "engine/dialects/pyplot/Pyplot.h"
#include "engine/script/values/Protocols.h"
#include "engine/session/CSharpRun.h"
#include "engine/session/CodeBlocks.h"
#include "engine/session/Failures.h"
#include "engine/session/LessonFolder.h"
#include "engine/session/Replaced.h"
#include "engine/session/StoredHashes.h"
#include "engine/session/cells/CellDebugger.h"
#include "engine/session/cells/CellRun.h"
#include "engine/session/runs/RunObjects.h"

#include <algorithm>

namespace td {
namespace {

// Whether the same code would end at the same place again, here and in Python.
bool isRepeatable(const Error& error) {
    constexpr std::string_view ofThisMoment[] = {"MemoryError", "SystemError", "PermissionError", "FloatingPointError"};
    return std::ranges::count(ofThisMoment, error.className) == 0;
}

} // namespace

Outcome Workspace::Parts::perform(const Submission& submission, const std::function<void()>& action) {
    debugger().keepFailureOnlyOf({});
    history.submission = std::max(history.submission, submission.id);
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
            StoredHashes::renew(session);
            action();
            session.watcher().finish();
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
    debugger().keepFailureOnlyOf(outcome.error);
    track();
    outcome.changed = tracker.changedSince(revisionBefore);
    outcome.stepsKept = stepsKept;
    outcome.value = std::exchange(cellValue, {});
    outcome.translation = std::exchange(translation, nullptr);
    history.csharp.clear();
    outcome.canBeUndone = stepsKept <= history.undoableSteps();
    return outcome;
}

void Workspace::Parts::runSubmission(const Submission& submission, const Observer& observe) {
    throwIfStopped();
    script::Interpreter& interpreter = session.interpreter();
    if (submission.lessonFolder) {
        interpreter.state<LessonFolder>().path = *submission.lessonFolder;
    }
    const bool isGenerated = submission.origin == Origin::Form || submission.origin == Origin::Experiment;
    if (isGenerated ? submission.language == CodeLanguage::CSharp
                    : runsAsCSharp(interpreter, submission.code, submission.language)) {
        runCSharp(submission, observe);
        return;
    }
    if (submission.origin == Origin::Cell) {
        CellRun cell(session, listener, submission.code, submission.title);
        if (observe) {
            observe(interpreter, cell.program());
        }
        const CellDebugger::Following following(interpreter, cell.program(), session.annotations().debugging, control);
        transact(cell.asScript(), Origin::Console, [&] {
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
    if (isGenerated) {
        const auto action = [&] {
            interpreter.run(*program);
            pyplot::showOpenFigures(interpreter);
        };
        transact(program->source(), submission.origin, action, false, submission.plan);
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

void Workspace::Parts::runCSharp(const Submission& submission, const Observer& observe) {
    script::Interpreter& interpreter = session.interpreter();
    const bool isCell = submission.origin == Origin::Cell;
    const Origin origin = isCell ? Origin::Console : submission.origin;
    CSharpRun code(session, submission.code, origin, submission.title);
    translation = code.translation();
    for (const Text& notice : translation->notices) {
        listener.noticed(notice);
    }
    if (observe && origin != Origin::Experiment) {
        observe(interpreter, code.program());
    }
    std::optional<CellDebugger::Following> following;
    if (isCell) {
        following.emplace(interpreter, code.program(), session.annotations().debugging, control);
    }
    history.csharp = translation->map.written;
    const auto action = [&] {
        startPathsAt(interpreter, submission.folder);
        code.run();
        pyplot::showOpenFigures(interpreter);
    };
    transact(translation->python, origin, action, false, submission.plan);
}

void Workspace::Parts::transact(std::string_view code, Origin origin, const std::function<void()>& action, bool isRerun,
                                const RunPlan& plan) {
    Transaction transaction;
    stepBeganWithGradients = session.mode().switches().grad;
    history.underWay = {std::string(code), origin, true};
    RunObjects& objects = session.interpreter().state<RunObjects>();
    if (!plan.keptFor.empty()) {
        objects.set(plan.keptFor, std::nullopt);
    }
    bool stopped = false;
    const std::optional<Error> error = failureOf([&] {
        try {
            action();
        } catch (const Stopped&) {
            stopped = true;
        }
    });
    if (!plan.keptFor.empty()) {
        objects.take(session.interpreter(), plan.keptFor, plan.kept);
    }
    std::string kept = session.watcher().conclude(code, stopped || error);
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
    Bindings variables = variablesOf(session.interpreter());
    for (const auto& local : debugger().shownLocals()) {
        std::erase_if(variables, [&](const auto& global) { return global.first == local.first; });
        if (isVariable(local.first, local.second)) {
            variables.push_back(local);
        }
    }
    return tracker.update(variables);
}

CellDebugger& Workspace::Parts::debugger() {
    return session.interpreter().state<CellDebugger>();
}

} // namespace td
