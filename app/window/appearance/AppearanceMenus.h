#pragma once

class QMenu;

namespace td {

class Appearance;

// Adds the commands for zoom, theme and language.
void addAppearanceCommands(QMenu* menu, Appearance& appearance);

} // namespace td
