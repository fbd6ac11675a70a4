#pragma once

#include "engine/base/FilePath.h"

#include <string>

namespace td {
class Session;
class WorkspaceListener;
} // namespace td

namespace td::cli {

// By its name.
bool isCSharpFile(const FilePath& file);

// As UTF-8. Visual Studio saves in the system's code page, or as UTF-16.
std::string readCSharpFile(const FilePath& file);

void runCSharp(Session& session, WorkspaceListener& listener, const std::string& code, const std::string& title);

// Writes Python that the real framework runs.
void convertCSharp(const std::string& input, const std::string& output);

} // namespace td::cli
