#pragma once

#include "engine/script/host/Host.h"

#include <functional>

namespace td::script {

class Interpreter;
struct StagedPath;

// Turns a script's branches and loops into parts of a graph, where they depend on values that are not known yet.
// It sees variables as a row of Values, in which an absent one does not matter on that path.
class Stager {
public:
    using Names = std::vector<std::string>;
    using Branch = std::function<Values()>;

    // The first of its values says whether to take another turn.
    struct Loop {
        Value iterable; // absent for `while`
        Values start;
        Names names;
        std::function<Values(const Values& before, const Value& item)> turn;
    };

    // While it lives, the interpreter's code runs through this Stager, or through none.
    class Scope {
    public:
        Scope(Interpreter& interpreter, Stager* stager);
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        Interpreter& interpreter_;
        Stager* previous_;
    };

    virtual ~Stager() = default;

    // Whether a branch on this value, or a loop over it, belongs in the graph.
    virtual bool stagesCondition(const Value& value) = 0;
    virtual bool stagesLoop(const Value& iterable) = 0;

    // These run each body once, and give what stands for the variables afterwards.
    virtual Values choose(const Value& condition, const Branch& whenTrue, const Branch& whenFalse,
                          const Names& names) = 0;
    virtual Values repeat(const Loop& loop) = 0;

    virtual Value negation(const Value& value) = 0;
    // The result of a call that means something else in a graph, such as range(n); otherwise absent.
    virtual Value callInstead(const Value& callee, const Arguments& arguments) = 0;
    // If the value is not known yet, says so, and leaves reportAssignment to each run of the graph.
    virtual bool reportLater(const WatchedAssignment& assignment) = 0;

    // The calls in progress, for Staging.cpp.
    StagedPath* path = nullptr;
};

// What a variable holds if the graph cannot give it one value. Only using it raises the error.
Value makeUnusable(Error error);
bool isUnusable(const Value& value);
void requireUsable(const Value& value);

bool isWatched(const Interpreter& interpreter, Name name);
// Tells the Host, if the name is watched.
void reportAssignment(Interpreter& interpreter, const WatchedAssignment& assignment);
// Whether the code that is running was started by one of the Host's hooks.
bool isInsideHook(const Interpreter& interpreter);

} // namespace td::script
