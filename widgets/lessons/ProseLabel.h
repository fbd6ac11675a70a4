#pragma once

#include "widgets/markdown/Markdown.h"

class QLabel;

namespace td {

struct Lesson;

// Fills the document with Markdown, in which raw HTML stays text. Any thread may call it.
void readProse(QTextDocument& document, const QString& markdown);

// It refers to the lesson, and must not outlast it.
markdown::Sources picturesOf(const Lesson& lesson);

// A wrapping label of a lesson's Markdown, with formulas and the pictures of its folder. Raw HTML stays text and links
// lead nowhere, so showing it reads no other file and touches no network.
QLabel* proseLabel(const std::string& text, const Lesson& lesson);

// The same text without its marks.
QString plainProse(const std::string& text);

} // namespace td
