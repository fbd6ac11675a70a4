#pragma once

#include "engine/base/Text.h"

#include <concepts>
#include <exception>
#include <string>
#include <vector>

namespace td {

// A tensor that took part in a failed operation.
struct Operand {
    std::string name;  // its source text; empty until the interpreter supplies it
    std::string shape; // "2 x 3", or "scalar"
    std::string dtype;
    const void* identity = nullptr; // tells it from other tensors while the error travels up; never followed
    Text role = {};                 // what to call it if the failing expression does not name it
};

// A stretch of one line of a script.
struct SourcePlace {
    std::string file;
    std::string function; // empty at the top level
    int line = 0;         // from 1
    std::string lineText;
    std::size_t begin = 0; // bytes into lineText
    std::size_t end = 0;
};

// Every failure that a user can cause. Layers add what they know as it travels up; ErrorWording.h words it.
class Error : public std::exception {
public:
    // `className` is the Python exception that a script sees, such as "RuntimeError".
    // In `message` and `hint`, $1, $2, ... stand for the names of the operands.
    Error(std::string className, Text message);

    Error&& withHint(Text text) &&;
    Error&& withOperation(std::string name) &&;
    Error&& withOperands(std::vector<Operand> tensors) &&;

    // Names each operand after the same tensor in the failing expression, and adds the others. One that is not there
    // and has no role is taken for a converted copy of the first unused tensor of its shape.
    void nameOperands(std::vector<Operand> inSource);

    // The message in English.
    const char* what() const noexcept override;

    std::string className;
    Text message;
    Text hint;
    std::string operation;
    std::vector<Operand> operands;
    std::vector<SourcePlace> trace; // the failing expression first, then the calls that led to it

private:
    mutable std::string english_;
};

// The error for something that the real framework or Python has and TensorDesk lacks.
// `what` is a name in code, or a Text if it has words to translate.
Error notSupported(std::string_view what);
template <std::same_as<Text> Words>
Error notSupported(const Words& what) {
    return {"NotImplementedError", Text("{} is not supported in TensorDesk.", what)};
}

} // namespace td
