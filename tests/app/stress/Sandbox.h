#pragma once

#include "tests/app/stress/Dice.h"
#include "tests/app/window/PretendMirror.h"

#include <QTemporaryDir>

class QFileDialog;

namespace td::test {

// Keeps random input from reaching beyond the test. While it lives, files are those of a scratch folder, downloads
// come from a server on the loopback address, the mirror field takes no input, and no link opens.
class Sandbox : public QObject {
    Q_OBJECT

public:
    Sandbox();
    ~Sandbox() override;

    QString settingsFolder() const { return scratch_.filePath("settings"); }
    // A table, array, picture, script or workspace, whole or damaged; or one that the window has saved.
    QString anyFile(Dice& dice) const;
    // Cancels, or chooses something in the scratch folder. Returns what it did.
    QString answer(QFileDialog& dialog, Dice& dice) const;
    // Ends the program unless a download started in `window` would go to the test's own server.
    void requireOwnMirror(const QWidget& window) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private slots:
    void ignoreLink(const QUrl& /*link*/) {}

private:
    void makeFiles() const;
    QString fileFor(const QFileDialog& dialog, Dice& dice) const;

    QTemporaryDir scratch_;
    const QString files_ = scratch_.filePath("files");
    const QString formerFolder_ = QDir::currentPath();
    PretendMirror mirror_;
};

} // namespace td::test
