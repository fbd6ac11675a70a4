#pragma once

#include "engine/session/History.h"
#include "engine/session/OwnNames.h"
#include "engine/session/Prelude.h"
#include "engine/session/Session.h"
#include "engine/session/Variables.h"
#include "engine/session/Workspace.h"

namespace td {

class CellDebugger;

// For short work that must finish even though Stop has been pressed.
class Unstoppable {
    std::atomic<bool> never_ = false;
    StopScope scope_{never_};
};

// All that New and Open replace, and how a submission becomes undo steps. Only Workspace uses it.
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
    void runCSharp(const Submission& submission, const Observer& observe);
    // Runs `action` as one undo step, whose `code` goes into the history. Throws what ended it early.
    void transact(std::string_view code, Origin origin, const std::function<void()>& action, bool isRerun = false,
                  const RunPlan& plan = {});
    void keep(Transaction& transaction, std::string code, Origin origin, bool endedPartWay);
    const std::vector<VariableSummary>& track();
    CellDebugger& debugger();

    WorkspaceListener nobody;
    RunControl ownControl;
    WorkspaceListener& listener;
    RunControl& control;
    Session session{listener, control};
    Prelude prelude;
    History history;
    VariableTracker tracker;
    OwnNames own;
    bool stepBeganWithGradients = true;
    std::size_t stepsKept = 0; // by the submission under way
    std::string cellValue;
    std::shared_ptr<const csharp::Translation> translation; // of the submission under way
};

} // namespace td
