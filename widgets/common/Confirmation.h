#pragma once

#include <QString>

#include <functional>
#include <string>
#include <vector>

class QWidget;

// Questions that do not block: `proceed` is called later, unless the user cancels.
namespace td {

// `verb` is the text of the button that agrees.
void confirm(QWidget* parent, const QString& question, const QString& verb, const std::function<void()>& proceed);

// Asks before code replaces the learner's own variables. With none, it proceeds at once.
void confirmReplacing(QWidget* parent, const std::vector<std::string>& names, const std::function<void()>& proceed);

} // namespace td
