#include "widgets/common/CodeHighlighter.h"

#include "widgets/common/Theme.h"

#include <QRegularExpression>

namespace td {

void CodeHighlighter::highlightBlock(const QString& line) {
    static const QRegularExpression token(R"((#.*)|("[^"]*"|'[^']*')|(\b\d[\w.]*)|(\w+)(?=\())");
    const theme::Colours& colours = theme::colours();
    const QColor byGroup[] = {colours.muted, colours.string, colours.number, colours.call};
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
        setFormat(int(match.capturedStart()), int(match.capturedLength()), byGroup[match.lastCapturedIndex() - 1]);
    }
}

} // namespace td
