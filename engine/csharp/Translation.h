#pragma once

#include "engine/base/Error.h"
#include "engine/base/SourceMap.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// C# in, Python out. Nothing here runs code or knows a tensor.
namespace td::csharp {

// A name that C# code leaves for later code.
struct Declaration {
    std::string name;     // in Python
    std::string text;     // in C#, such as "float rate;" or a whole class
    bool isLocal = false; // it belonged to a block, so later code may use its name for something else
};

// What earlier code has left.
struct Earlier {
    std::function<std::optional<Declaration>(const std::string& pythonName)> find;
    std::vector<std::string> usings; // as in Translation
};

struct Translation {
    // It calls helpers as `cs.NAME`, after `import csharp as cs`.
    std::string python;
    SourceMap map; // holds the C# text
    // For each line of `python`, the line of C# that it came from, counted from 1. Imports and blank lines have 0.
    std::vector<int> sourceLines;
    std::vector<Declaration> declarations;
    std::vector<std::string> usings; // the directives that later code keeps, such as "using static System.Math;"
    std::vector<Text> notices;       // what was passed over
    bool usesOwnNames = false;       // it names something that Python lacks, such as Console or `true`
};

// Top-level statements, Main or button handlers. A last expression without a semicolon is printed.
// Throws a SyntaxError, NameError, TypeError or NotImplementedError whose trace points into `source`.
Translation translate(std::string_view source, const std::string& fileName = "<console>", const Earlier& earlier = {});

// How far the text reads as C#, by its syntax alone.
struct Reading {
    bool isWhole = false;
    bool isUnfinished = false;    // it ends inside a bracket, a comment or a statement, so a console should wait
    std::size_t firstEnd = 0;     // just after the first `;` or closed block that was read; 0 if none was
    bool endsAsStatement = false; // with `;` or `}`
    int lineReached = 0;          // of the mistake
};
Reading readAsCSharp(std::string_view source);

// Python that needs no TensorDesk: `import csharp as cs` gives way to the helpers that the code uses.
std::string withHelpersIncluded(std::string_view python);

} // namespace td::csharp
