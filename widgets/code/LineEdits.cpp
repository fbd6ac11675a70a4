#include "widgets/code/LineEdits.h"

#include "widgets/code/CodeField.h"

#include <QTextBlock>

#include <algorithm>
#include <functional>
#include <vector>

namespace td {
namespace {

int leadingSpaceOf(const QTextBlock& line) {
    const QString text = line.text();
    return static_cast<int>(std::ranges::find_if(text, [](QChar one) { return !one.isSpace(); }) - text.begin());
}

// A selection that ends where a line starts leaves that line out. Blank lines count only if there is no other.
std::vector<QTextBlock> linesTouchedBy(const QTextCursor& selection) {
    std::vector<QTextBlock> lines;
    const QTextBlock first = selection.document()->findBlock(selection.selectionStart());
    const int end = std::max(selection.selectionEnd(), first.position() + 1);
    for (QTextBlock line = first; line.isValid() && line.position() < end; line = line.next()) {
        if (!line.text().trimmed().isEmpty()) {
            lines.push_back(line);
        }
    }
    return lines.empty() ? std::vector{first} : lines;
}

struct LineSplice {
    int column;
    int removed;
    QString added;
};

void spliceEachLine(const QTextCursor& selection, const std::function<LineSplice(const QTextBlock&)>& spliceOf) {
    QTextCursor cursor = selection;
    cursor.beginEditBlock();
    for (const QTextBlock& line : linesTouchedBy(selection)) {
        const LineSplice splice = spliceOf(line);
        cursor.setPosition(line.position() + splice.column);
        cursor.setPosition(cursor.position() + splice.removed, QTextCursor::KeepAnchor);
        cursor.insertText(splice.added);
    }
    cursor.endEditBlock();
}

} // namespace

void indentLines(const QTextCursor& selection) {
    spliceEachLine(selection, [](const QTextBlock& line) {
        return LineSplice{0, 0, line.text().startsWith('\t') ? "\t" : QString(CodeField::spacesPerIndent, ' ')};
    });
}

void unindentLines(const QTextCursor& selection) {
    spliceEachLine(selection, [](const QTextBlock& line) {
        return LineSplice{
            0, line.text().startsWith('\t') ? 1 : std::min(leadingSpaceOf(line), CodeField::spacesPerIndent), {}};
    });
}

void toggleComments(const QTextCursor& selection, const QString& sign) {
    const std::vector<QTextBlock> lines = linesTouchedBy(selection);
    const bool removes =
        std::ranges::all_of(lines, [&](const QTextBlock& line) { return line.text().trimmed().startsWith(sign); });
    const int column = leadingSpaceOf(std::ranges::min(lines, {}, leadingSpaceOf));
    spliceEachLine(selection, [&](const QTextBlock& line) {
        const int start = leadingSpaceOf(line);
        const int length = static_cast<int>(sign.size());
        return removes ? LineSplice{start, length + (line.text().mid(start + length, 1) == " " ? 1 : 0), {}}
                       : LineSplice{column, 0, sign + ' '};
    });
}

} // namespace td
