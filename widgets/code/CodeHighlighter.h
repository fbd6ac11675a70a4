#pragma once

#include "engine/views/console/SourceSpans.h"

#include <QSyntaxHighlighter>
#include <QTextLayout>

namespace td {

// The colours of one line of Python. `quote` carries an open string from line to line.
QList<QTextLayout::FormatRange> colouredRanges(const QString& line, console::OpenQuote& quote);

// Colours Python in the document that owns it.
class CodeHighlighter : public QSyntaxHighlighter {
public:
    explicit CodeHighlighter(QTextDocument* document) : QSyntaxHighlighter(document) {}

protected:
    void highlightBlock(const QString& line) override;
};

} // namespace td
