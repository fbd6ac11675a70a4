#pragma once

#include "engine/script/run/Node.h"

// What a debugger needs of the interpreter. Code that is not probed pays one test for each statement and assignment.
namespace td::script {

using NamedValues = std::vector<std::pair<std::string, Value>>;

// While it is Runtime::probe, assignments leave their notes.
class Probe {
public:
    virtual ~Probe() = default;

    // While it is also Runtime::stepper, this runs each statement in place of the interpreter.
    virtual Flow execute(const Statement& statement, Frame& frame) = 0;
    // A new error, which may yet be caught, has reached the innermost frame that is not the library's.
    virtual void failing(const Frame& frame, const SourcePlace& place) = 0;
};

// What one assignment or `return` gave when it last ran. It holds no object, so it keeps none alive.
struct Note : Node {
    void take(const Value& value, const Runtime& runtime) {
        if (runtime.probe && !runtime.insideHook) {
            value.isObject() ? takeObject(value) : void(plain = value);
        }
    }
    // Must leave `plain` absent, unless the object stands for a number.
    virtual void takeObject(const Value& value) = 0;

    Value plain = Value::absent();
};

struct NotedExpression final : Expression {
    Value evaluate(Frame& frame) const override;

    Expression* inner = nullptr;
    Note* note = nullptr;
};

// Gives a Note, which the program owns and whose span is the target's, to each assignment to a name or an attribute
// and to each `return`. They come in the order of the source.
std::vector<const Note*> addNotes(Program& program, std::unique_ptr<Note> (*make)());

// Those that have a value, with the variables of outer functions that the frame's code uses.
NamedValues localsOf(const Frame& frame);

// The globals that the top level reads before it assigns them, and those read by the functions that it names.
std::vector<std::string> inputsOf(const Program& program);

} // namespace td::script
