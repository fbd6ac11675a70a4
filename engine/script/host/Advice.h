#pragma once

#include "engine/base/Text.h"
#include "engine/script/values/Value.h"

#include <span>
#include <string>
#include <vector>

namespace td::script {

// A value in the expression that failed. A call involves its receiver, its arguments and its function.
struct Involved {
    std::string source;
    Value value;
};

// An Interpreter's state: how its errors and warnings are worded.
struct Advice final : Counted {
    // Each may replace the hint of a new error, from what it sees in the values. They run no script code.
    std::vector<void (*)(Error& error, std::span<const Involved> involved)> advisers;
    Text hintForAssertions; // empty unless something is known that makes them fail
    bool hidesWarnings = false;
};

// Explains a None that the error is about, and lets the current Interpreter's advisers have their say.
void advise(Error& error, std::span<const Involved> involved);

} // namespace td::script
