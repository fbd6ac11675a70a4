#include "app/window/document/FileQuestions.h"

#include "app/window/document/DocumentMenu.h"
#include "widgets/controls/Confirmation.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"

#include <QFileInfo>
#include <QMessageBox>

#include <algorithm>

namespace td {
namespace {

void askWithTwoAnswers(QMessageBox* box, QPushButton* safe, QPushButton* destructive) {
    box->addButton(safe, QMessageBox::AcceptRole);
    box->addButton(destructive, QMessageBox::DestructiveRole);
    box->addButton(plainButton(DocumentMenu::tr("Cancel"), "cancel"), QMessageBox::RejectRole);
    box->setDefaultButton(safe);
    box->open();
}

} // namespace

QMessageBox* makeFileQuestion(QWidget& window, const char* name, const QString& text) {
    QMessageBox* box = plainMessageBox(&window, name, text);
    box->setWindowTitle("TensorDesk");
    return box;
}

void askToSave(QWidget& window, QObject* asker, const QString& fileName, const std::function<void()>& save,
               const std::function<void()>& discard) {
    QPushButton* keep = primaryButton(DocumentMenu::tr("Save"), "saveChanges");
    QPushButton* lose = plainButton(DocumentMenu::tr("Don't save"), "discardChanges");
    askWithTwoAnswers(
        makeFileQuestion(window, "saveQuestion", DocumentMenu::tr("Save the changes to %1?").arg(fileName)), keep,
        lose);
    QObject::connect(lose, &QPushButton::clicked, asker, discard, Qt::QueuedConnection);
    QObject::connect(keep, &QPushButton::clicked, asker, save);
}

bool isAskingToSave(const QWidget& window) {
    return std::ranges::any_of(window.findChildren<QWidget*>("saveQuestion"), &QWidget::isVisible);
}

void askBeforeReplacing(QWidget& window, QObject* asker, const QString& path, const std::function<void()>& keepBoth,
                        const std::function<void()>& replace) {
    QMessageBox* box =
        makeFileQuestion(window, "changedOnDisk",
                         DocumentMenu::tr("%1 has changed on disk since this window opened or saved it, perhaps in "
                                          "another window.\nReplacing it would lose those changes.")
                             .arg(QFileInfo(path).fileName()));
    box->setIcon(QMessageBox::Warning);
    QPushButton* keeping = primaryButton(DocumentMenu::tr("Keep both…"), "keepBoth");
    QPushButton* replacing = plainButton(DocumentMenu::tr("Replace it"), "replaceChangedFile");
    askWithTwoAnswers(box, keeping, replacing);
    QObject::connect(keeping, &QPushButton::clicked, asker, keepBoth);
    QObject::connect(replacing, &QPushButton::clicked, asker, replace);
}

void showFileFailure(QWidget& window, const Error& error) {
    QMessageBox* box = makeFileQuestion(window, "workspaceFailure", wordedBriefly(error));
    box->setIcon(QMessageBox::Warning);
    box->addButton(primaryButton(DocumentMenu::tr("OK"), "dismissFailure"), QMessageBox::AcceptRole);
    box->open();
}

} // namespace td
