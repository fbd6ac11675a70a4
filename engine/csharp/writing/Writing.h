#pragma once

#include "engine/csharp/writing/ValueType.h"

#include <map>

// Python out of the PyTorch dialect, written as TorchSharp; a graph of placeholders, as TensorFlowSharp. Nothing here
// runs code, and all of it is safe on any thread.
namespace td::csharp {

using KnownNames = std::map<std::string, ValueType, std::less<>>;

struct WritingOptions {
    KnownNames known; // what earlier code has left; as at a prompt, these may be declared anew
    // Nothing follows, so a choice that a setting has made for good is made here, and what goes unused is left out.
    bool isWholeProgram = false;
    // A statement without a C# form becomes a comment that says so, in place of an error.
    bool commentsOutRefused = false;
    // For inputs that are made up: .NET and TorchSharp may stand in for NumPy's random numbers.
    bool drawsMayDiffer = false;
    std::size_t width = 110; // of a line, where it can be kept
};

struct WrittenCode {
    std::string statements;
    std::string classes; // which C# wants after all the statements
    KnownNames known;    // after this code
    int refusedCount = 0;

    std::string text() const;
};

// Throws Python's SyntaxError, or a NotImplementedError that names what has no C# form.
WrittenCode writeCSharp(std::string_view python, const WritingOptions& options = {});

// One expression, or one statement, as a sentence would quote it. Throws likewise.
std::string writePhrase(std::string_view python, const KnownNames& known);

// The code under the `using` lines that it needs.
std::string asProgram(std::string_view code);

// One of the C# files in resources/csharp.
std::string helperText(const std::string& name);

// The files, by name, that make `program` a project for `dotnet run`.
std::map<std::string, std::string> projectFiles(const std::string& name, const std::string& program);

// Text as a // comment, whatever it holds.
std::string asComment(std::string_view text);

} // namespace td::csharp
