#pragma once

#include <QSyntaxHighlighter>

namespace td {

// Colours Python in the document that owns it.
class CodeHighlighter : public QSyntaxHighlighter {
public:
    explicit CodeHighlighter(QTextDocument* document) : QSyntaxHighlighter(document) {}

protected:
    void highlightBlock(const QString& line) override;
};

} // namespace td
