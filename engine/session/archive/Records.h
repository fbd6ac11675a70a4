#pragma once

#include "engine/session/archive/Packer.h"
#include "engine/session/archive/Unpacker.h"

// The parts of a manifest besides the variables. Each pair writes and reads its own keys.
namespace td::archive {

void packHistory(Workspace& workspace, Json& manifest);
void unpackHistory(const Json& manifest, Workspace& workspace, HistoryTrust trust);

void packRuns(Workspace& workspace, Json& manifest, Packer& packer);
void unpackRuns(const Json& manifest, Workspace& workspace, Unpacker& unpacker);

// These two are about the current interpreter.
void packRandomState(Json& manifest);
void unpackRandomState(const Json& manifest);

} // namespace td::archive
