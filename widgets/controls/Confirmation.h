#pragma once

#include <QString>

#include <functional>
#include <string>
#include <vector>

class QMessageBox;
class QWidget;

// Questions that do not block: `proceed` is called later, unless the user cancels.
namespace td {

// Not yet open, and without buttons. Its text is never read as rich text, and closing deletes it.
QMessageBox* plainMessageBox(QWidget* parent, const char* name, const QString& text);

// `verb` is the text of the button that agrees.
void confirm(QWidget* parent, const QString& question, const QString& verb, const std::function<void()>& proceed);

// Asks before code replaces the learner's own variables. With none, it proceeds at once.
void confirmReplacing(QWidget* parent, const std::vector<std::string>& names, const std::function<void()>& proceed);

} // namespace td
