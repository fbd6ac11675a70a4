#pragma once

#include "engine/session/archive/Json.h"

namespace td {
class Workspace;
}

// The manifest's `table_codes`, which a file may lack.
namespace td::archive {

void packTableCodes(const Workspace& workspace, Json& manifest);
void unpackTableCodes(const Json& manifest, Workspace& workspace);

} // namespace td::archive
