#include "engine/session/Rerun.h"

#include "engine/dialects/torch/core/Session.h"
#include "engine/session/Failures.h"
#include "engine/session/Session.h"
#include "engine/session/Variables.h"
#include "engine/session/runs/RunObjects.h"

#include <set>

namespace td {
namespace {

// A statement that once failed on an unknown name must fail there again, though a later one has made that name since.
// So the names that are first made from the first `try` on are unbound. Returns what they held.
Bindings unbindLaterNames(script::Interpreter& interpreter, const std::vector<Submission>& statements) {
    Bindings unbound;
    std::set<std::string> met;
    bool hasTried = false;
    for (const Submission& statement : statements) {
        hasTried = hasTried || statement.code.starts_with("try:");
        std::vector<std::string> names;
        failureOf([&] { names = interpreter.parse(statement.code, "")->assignedGlobals(true); }); // it fails when run
        for (const std::string& name : names) {
            if (met.insert(name).second && hasTried) {
                unbound.emplace_back(name, interpreter.global(script::Name(name)));
                interpreter.setGlobal(script::Name(name), script::Value::absent());
            }
        }
    }
    return unbound;
}

void rebindMissing(script::Interpreter& interpreter, const Bindings& unbound) {
    for (const auto& [name, value] : unbound) {
        if (interpreter.global(script::Name(name)).isAbsent()) {
            interpreter.setGlobal(script::Name(name), value);
        }
    }
}

void rerunOne(Session& session, const Submission& statement) {
    try {
        session.interpreter().run(*session.parse(statement.code, statement.origin, statement.title));
    } catch (Error& error) {
        if (error.className == "PermissionError" && statement.origin == Origin::OpenedFile) {
            error.hint = Text("If you know this code, run it again with “I trust this code” ticked.");
        }
        throw;
    }
}

} // namespace

void rerun(Session& session, const std::vector<Submission>& statements) {
    // As the first statement found them.
    autograd::Mode::current().setSwitches({});
    torch::editSettings() = {};
    const Bindings unbound = unbindLaterNames(session.interpreter(), statements);
    try {
        for (const Submission& statement : statements) {
            if (statement.origin == Origin::Experiment) {
                session.interpreter().state<RunObjects>().renewAfter(session.interpreter(),
                                                                     [&] { rerunOne(session, statement); });
            } else {
                rerunOne(session, statement);
            }
        }
    } catch (...) {
        rebindMissing(session.interpreter(), unbound);
        throw;
    }
    rebindMissing(session.interpreter(), unbound);
}

} // namespace td
