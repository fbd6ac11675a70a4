#pragma once

#include <QObject>

namespace td {

// Takes code for the notebook from any view or dialog of the window that it belongs to.
class CodeInbox : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    static void send(const QObject& from, const QString& code);
    // What a command that does so is called.
    static QString label() { return tr("Send to the notebook"); }

signals:
    void received(const QString& code);
};

} // namespace td
