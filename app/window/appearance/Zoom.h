#pragma once

#include <memory>

class QApplication;

namespace td {

// An application that is zoomed from its start, which every Qt allows. The arguments must outlive it.
std::unique_ptr<QApplication> makeZoomedApplication(int& argumentCount, char** arguments, int percent);

// If not, zoomEverything does nothing.
bool canZoomWhileRunning();

// Draws the whole application at this share of the size that the desktop asks for. The windows leave the screen for a
// moment, so it must not be called while one of them handles an event.
void zoomEverything(int percent);

} // namespace td
