#include "tests/app/stress/Sandbox.h"

#include "tests/support/TestProgram.h"
#include "widgets/controls/Background.h"
#include "widgets/controls/Wording.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>

namespace td::test {
namespace {

constexpr const char* linkSchemes[] = {"http", "https", "file", "mailto"};

} // namespace

Sandbox::Sandbox() {
    QSettings settings(settingsFolder() + "/settings.ini", QSettings::IniFormat);
    settings.setValue("mirror", mirror_.address());
    settings.sync();
    if (!scratch_.isValid() || settings.status() != QSettings::NoError || !QDir().mkpath(files_ + "/empty") ||
        !QDir::setCurrent(files_)) {
        qFatal("the scratch folder cannot be used");
    }
    makeFiles();
    for (const char* scheme : linkSchemes) {
        QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");
    }
    qApp->installEventFilter(this);
}

Sandbox::~Sandbox() {
    Background::shared().wait();
    for (const char* scheme : linkSchemes) {
        QDesktopServices::unsetUrlHandler(scheme);
    }
    QDir::setCurrent(formerFolder_);
}

void Sandbox::makeFiles() const {
    const FilePath folder = toPath(files_);
    copy(sourceFolder() / "tests/engine/io/files", folder);
    copy(platform::resourceFolder() / "mnist-sample", folder / "digits");
    copy(platform::resourceFolder() / "lessons/zh_CN", folder / "lessons");
    const std::pair<const char*, const char*> texts[] = {
        {"points.csv", "x,y\n1,2\n2,4.5\n3,6\n4,9\n"},
        {"ragged.csv", "name;height\nAda;1,6\n\"<b>Bo\";\n;;;nan\n"},
        {"one.txt", "7"},
        {"nothing.csv", ""},
        {"nested.json", "[[1, 2], [3, 4]]"},
        {"script.py", "import torch\na = torch.arange(6.).reshape(2, 3)\nprint(a @ a.T)\n"},
        {"cells.ipynb", R"json({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [
            {"cell_type": "markdown", "metadata": {}, "source": "# A curve: $x^2$"},
            {"cell_type": "code", "metadata": {}, "execution_count": null, "outputs": [], "source": "plt.plot([0, 1, 4])"}]})json"},
        {"cut.ipynb", "{\"cells\": ["},
        {"cut.npy", "\x93NUMPY\x01"},
        {"cut.tdw", "PK\x03\x04"},
        {"lessons/broken.md", "---\nformat: 2\n"},
    };
    for (const auto& [name, text] : texts) {
        io::writeFileAtomically(folder / name, text);
    }
    QImage picture(30, 20, QImage::Format_RGB32);
    picture.fill(Qt::darkCyan);
    picture.save(files_ + "/picture.png");
}

QString Sandbox::anyFile(Dice& dice) const {
    const QFileInfoList all = QDir(files_).entryInfoList(QDir::Files);
    // Each kind is as likely as another, however many files it has.
    QMap<QString, QStringList> bySuffix;
    for (const QFileInfo& file : all) {
        bySuffix[file.suffix()] << file.filePath();
    }
    return dice.oneOf(dice.oneOf(bySuffix));
}

QString Sandbox::fileFor(const QFileDialog& dialog, Dice& dice) const {
    if (dialog.fileMode() == QFileDialog::Directory) {
        return files_ + dice.oneOf({"/digits", "/lessons", "/empty"});
    }
    if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        return files_ + dice.oneOf({"/saved.", "/saved.", "/张量 1.", "/absent/saved."}) + dialog.defaultSuffix();
    }
    const QStringList patterns = dialog.selectedNameFilter().section('(', -1).remove(')').split(' ');
    const QFileInfoList offered = QDir(files_).entryInfoList(patterns, QDir::Files);
    return offered.isEmpty() || patterns.contains("*") || dice.chance(10) ? anyFile(dice)
                                                                          : dice.oneOf(offered).filePath();
}

QString Sandbox::answer(QFileDialog& dialog, Dice& dice) const {
    if (dice.chance(10)) {
        dialog.reject();
        return "cancel the file dialog";
    }
    const QString path = fileFor(dialog, dice);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setDirectory(files_);
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    if (dialog.selectedFiles() != QStringList{path}) {
        qFatal("the file dialog would not choose %s", qUtf8Printable(path));
    }
    QMetaObject::invokeMethod(&dialog, "accept", Qt::QueuedConnection);
    return "choose the file " + path.mid(files_.size());
}

void Sandbox::requireOwnMirror(const QWidget& window) const {
    const QSettings settings(settingsFolder() + "/settings.ini", QSettings::IniFormat);
    bool isOwn = settings.value("mirror") == mirror_.address();
    for (const auto* button : window.findChildren<QAbstractButton*>()) {
        if (button->objectName().startsWith("get-")) {
            const auto* field = button->window()->findChild<QLineEdit*>("mirror");
            isOwn = isOwn && field && field->text() == mirror_.address();
        }
    }
    if (!isOwn) {
        qFatal("the mirror is no longer the test's own server");
    }
}

bool Sandbox::eventFilter(QObject* watched, QEvent* event) {
    const bool edits = event->isInputEvent() || event->type() == QEvent::Drop || event->type() == QEvent::InputMethod;
    return edits && (watched->objectName() == "mirror" ||
                     (watched->isWidgetType() && qobject_cast<QFileDialog*>(static_cast<QWidget*>(watched)->window())));
}

} // namespace td::test
