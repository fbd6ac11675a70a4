#pragma once

namespace td::plots {

// Gives the application its font, after adding those that the packages for Windows carry. Call it once.
void useOwnFonts();

} // namespace td::plots
