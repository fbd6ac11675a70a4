#pragma once

#include <QMutex>
#include <QStringList>

namespace td::test {

// Collects what went wrong short of a crash: Qt's warnings, and errors in which TensorDesk blames itself.
// Only one may live at a time.
class Faults {
public:
    Faults();
    ~Faults();

    void add(const QString& fault);
    // Looks for such an error in the labels and the console of every window.
    void readScreen();
    QStringList all() const;

private:
    static void noteMessage(QtMsgType type, const QMessageLogContext& context, const QString& message);

    mutable QMutex mutex_;
    QStringList faults_;
    QtMessageHandler formerHandler_;
};

} // namespace td::test
