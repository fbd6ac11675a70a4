#pragma once

#include "widgets/controls/Page.h"

// File dialogs that do not block: `chosen` is called later, unless the user cancels.
namespace td {

using PathChosen = std::function<void(const QString& path)>;

void chooseFileToSave(QWidget* parent, const QString& title, const QString& fileStem, const FileFormat& format,
                      const PathChosen& chosen);
void chooseFileToOpen(QWidget* parent, const QString& title, const FileFormat& format, const PathChosen& chosen);
void chooseFolder(QWidget* parent, const QString& title, const PathChosen& chosen);

} // namespace td
