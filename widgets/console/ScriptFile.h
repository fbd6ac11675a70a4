#pragma once

#include <QString>

namespace td {

// The text of a .py file, without a byte-order mark or CRLF. Throws an Error that says why a file cannot be shown.
QString readScriptFile(const QString& path);

} // namespace td
