#pragma once

namespace td {

// Draws the whole application at this share of the size that the desktop asks for. The windows leave the screen for a
// moment, so it must not be called while one of them handles an event.
void zoomEverything(int percent);

} // namespace td
