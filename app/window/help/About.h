#pragma once

class QWidget;

// The Help menu's dialogs.
namespace td {

void showAbout(QWidget* parent);
void showKeys(QWidget* parent);

} // namespace td
