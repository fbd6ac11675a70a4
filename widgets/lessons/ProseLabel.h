#pragma once

class QLabel;
class QString;

namespace td {

// A wrapping label of Markdown text. Raw HTML stays text, pictures are left out and links lead nowhere, so showing it
// reads no file and touches no network.
QLabel* proseLabel(const QString& markdown);

// The same text without its marks.
QString plainProse(const QString& markdown);

} // namespace td
