#pragma once

#include "widgets/common/FileChooser.h"

namespace td {

// Asks where to put the file and writes it; then calls `saved`, or says why it failed.
void saveAs(QWidget* parent, const Exportable& exportable, const FileFormat& format, const PathChosen& saved = {});

} // namespace td
