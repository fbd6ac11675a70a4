#pragma once

class QLabel;
class QString;
class QTextDocument;

namespace td {

// Fills the document with Markdown, in which raw HTML stays text.
void readProse(QTextDocument& document, const QString& markdown);

// A wrapping label of Markdown text. Raw HTML stays text, pictures are left out and links lead nowhere, so showing it
// reads no file and touches no network.
QLabel* proseLabel(const QString& markdown);

// The same text without its marks.
QString plainProse(const QString& markdown);

} // namespace td
