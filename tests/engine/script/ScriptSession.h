#pragma once

#include "engine/base/ErrorWording.h"
#include "engine/script/binding/Native.h"
#include "tests/support/TestProgram.h"

namespace td::test {

// An Interpreter with a Host that keeps what it is told.
class ScriptSession final : public script::Host {
public:
    void write(script::Stream stream, std::string_view text) override {
        (stream == script::Stream::Output ? output : errors) += text;
    }
    void attend() override { onAttention(); }
    void assigned(const script::WatchedAssignment& assignment) override {
        assignments += fmt::format("{}={} in '{}' at {}; ", assignment.name, script::repr(assignment.value),
                                   assignment.function, assignment.line);
    }

    // The repr of the last statement's value.
    std::string shown(std::string_view source) {
        const script::Interpreter::Scope scope(interpreter);
        return script::repr(interpreter.run(source));
    }
    Error failure(std::string_view source) {
        return errorOf([&] { interpreter.run(source, "test.py"); }).value_or(Error("no error", {}));
    }
    std::string hint(std::string_view source) { return wordHint(failure(source)); }

    std::string output;
    std::string errors;
    std::string assignments;
    std::function<void()> onAttention;
    script::Interpreter interpreter{*this};
};

inline std::string repeated(std::string_view text, int times) {
    std::string result;
    for (int i = 0; i < times; ++i) {
        result += text;
    }
    return result;
}

} // namespace td::test
