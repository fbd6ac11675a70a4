#pragma once

namespace td {

// The whole `tensordesk` program. Returns its exit status: 0; 1 for bad input; 2 for wrong usage.
int launchWindow(int argc, char** argv);

} // namespace td
