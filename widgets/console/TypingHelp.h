#pragma once

#include "engine/views/console/Assistance.h"
#include "widgets/link/WorkspaceLink.h"

#include <QStringListModel>
#include <QTimer>

class QCompleter;

namespace td {

class CodeField;

// Completes names in the console's input or a cell, and looks up the call that the cursor is in.
class TypingHelp : public QObject {
    Q_OBJECT

public:
    TypingHelp(WorkspaceLink& link, CodeField& input);

signals:
    // Both are empty when the cursor leaves the call.
    void callHelpChanged(const QString& signature, const QString& help);

private:
    void askForNames();
    void offer(const console::Completion& completion);
    void followTyping();
    void insertName(const QString& name);
    void askAboutCall();

    WorkspaceLink& link_;
    CodeField& input_;
    QStringListModel names_;
    QCompleter* completer_;
    int nameStart_ = 0; // the position of the name being completed
    QTimer pause_;
};

} // namespace td
