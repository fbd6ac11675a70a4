#pragma once

#include "engine/base/Error.h"
#include "engine/base/FilePath.h"

#include <QString>

// The engine's data in the user's language. Every result is plain text.
namespace td {

QString worded(const Text& text);

// The message and its hint, for a label beside a form.
QString wordedBriefly(const Error& error);

// Class, message, underlined source, operands and hint, for a fixed-width font.
QString wordedInFull(const Error& error);

// "60,000"
QString wordedCount(std::int64_t count);

// "3 × 4", or "scalar".
QString wordedShape(const std::vector<std::int64_t>& shape);

QString toQString(const FilePath& path);
FilePath toPath(const QString& path);

} // namespace td
