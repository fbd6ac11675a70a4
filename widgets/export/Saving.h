#pragma once

#include "widgets/export/FileChooser.h"

class QMenu;

namespace td {

// Asks where to put the file and writes it; then calls `saved`, or says why it failed.
void saveAs(QWidget* parent, const Exportable& exportable, const FileFormat& format, const PathChosen& saved = {});

void reportFailedSave(QWidget* parent, const Error& error);

// Adds an entry for each format and each command. Their object names are the suffixes and the commands' names.
void addExportActions(QMenu* menu, QWidget* parent, const Exportable& exportable);

} // namespace td
