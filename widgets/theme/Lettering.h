#pragma once

#include <QFont>

class QLabel;

namespace td {

QFont fontOfSize(QFont font, int pixels);

// Plain text that wraps, and never widens its layout. `name` is the object name.
QLabel* paragraphLabel(const char* name, const char* role = "");

} // namespace td
