#pragma once

#include "engine/views/console/SourceSpans.h"

#include <QSyntaxHighlighter>
#include <QTextLayout>

namespace td {

// The colours of one line of code. `quote` carries an open string from line to line.
QList<QTextLayout::FormatRange> colouredRanges(const QString& line, console::OpenQuote& quote, CodeLanguage language);

// Colours the document that owns it, as Python unless that looks like C#.
class CodeHighlighter : public QSyntaxHighlighter {
public:
    explicit CodeHighlighter(QTextDocument* document);

protected:
    void highlightBlock(const QString& line) override;

private:
    CodeLanguage language_ = CodeLanguage::Python;
};

} // namespace td
