#pragma once

#include <QTextCursor>

// Changes to each line that a cursor's selection touches, as one step of the text's undo.
namespace td {

void indentLines(const QTextCursor& selection);
void unindentLines(const QTextCursor& selection);
// Takes the comment signs away if every line that is not blank has one, and otherwise adds them.
void toggleComments(const QTextCursor& selection, const QString& sign);

} // namespace td
