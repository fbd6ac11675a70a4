#pragma once

#include "engine/base/FilePath.h"

#include <string>

namespace td {

class Workspace;

// The history as one program for the real TorchSharp. C# that was typed stands as it was. Python is written as C#, and
// a statement that has no such form is left out, with a comment that says so.
std::string historyAsCSharp(const Workspace& workspace);

// Writes the program, and beside it a project file and the digits if it loads them.
void exportCSharp(const Workspace& workspace, const std::string& program, const FilePath& path);
void exportHistoryAsCSharp(const Workspace& workspace, const FilePath& path);

} // namespace td
