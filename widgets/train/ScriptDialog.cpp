#include "widgets/train/ScriptDialog.h"

#include "widgets/common/CodeView.h"
#include "widgets/common/Confirmation.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FileChooser.h"
#include "widgets/common/Wording.h"
#include "widgets/link/WorkspaceLink.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace td {

ScriptDialog::ScriptDialog(WorkspaceLink& link, QWidget* parent)
    : QDialog(parent), link_(link), code_(new CodeView), message_(new MessageLabel) {
    setObjectName("scriptDialog");
    code_->setObjectName("experimentCode");
    message_->setObjectName("scriptMessage");
    QPushButton* copy = plainButton(tr("Copy"), "copyScript");
    QPushButton* save = plainButton(tr("Export script and data…"), "exportScript");
    QPushButton* done = primaryButton(tr("Close"), "closeScript");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(copy);
    buttons->addWidget(save);
    buttons->addStretch();
    buttons->addWidget(done);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(
        tr("Start runs exactly this script, with your settings at the top. It also runs in the real framework."),
        "note"));
    layout->addWidget(code_, 1);
    layout->addWidget(message_);
    layout->addLayout(buttons);
    resize(820, 600);

    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(script_.code));
        message_->showNote(tr("Copied."));
    });
    connect(save, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Choose a folder for the script and its data"),
                     [this](const QString& folder) { confirmExportTo(folder); });
    });
}

void ScriptDialog::setScript(const Experiment& experiment, const Submission& script) {
    experiment_ = &experiment;
    if (std::exchange(script_, script).code != script.code) {
        setWindowTitle(QString::fromStdString(script.title));
        code_->setPlainText(QString::fromStdString(script.code));
        message_->dismiss();
    }
}

void ScriptDialog::confirmExportTo(const QString& folder) {
    const QString name = QString::fromStdString(script_.title);
    if (QDir(folder).exists(name)) {
        confirm(this, tr("That folder already has a %1. Replace it?").arg(name), tr("Replace"),
                [this, folder] { exportTo(folder); });
    } else {
        exportTo(folder);
    }
}

void ScriptDialog::exportTo(const QString& folder) {
    message_->showNote(tr("Writing…"));
    link_.ask(
        this, nullptr,
        [experiment = experiment_, script = script_, path = toPath(folder)](Workspace& workspace) {
            exportExperiment(*experiment, script, workspace, path);
            return script.title;
        },
        [this, folder](const std::string& name) {
            message_->showNote(
                tr("Written to %1. In that folder, run: python %2").arg(folder, QString::fromStdString(name)));
        },
        [this](const Error& error) { message_->showError(error); });
}

} // namespace td
