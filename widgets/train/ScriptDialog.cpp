#include "widgets/train/ScriptDialog.h"

#include "widgets/code/CodeInbox.h"
#include "widgets/code/CodeView.h"
#include "widgets/controls/Confirmation.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/FileChooser.h"
#include "widgets/link/WorkspaceLink.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace td {
namespace {

// A table's numbers would bury the code, and take long to lay out.
QString withLongListsFolded(const Submission& script) {
    constexpr int mostLinesOfAList = 12;
    QStringList shown;
    int linesOfList = 0;
    for (const QString& line : QString::fromStdString(script.code).split('\n')) {
        const QString words = line.trimmed();
        linesOfList = !words.isEmpty() && (words.front().isDigit() || words.front() == '-') ? linesOfList + 1 : 0;
        if (linesOfList <= mostLinesOfAList || words.endsWith(']') || words.endsWith(';')) {
            shown << line;
        } else if (linesOfList == mostLinesOfAList + 1) {
            shown << (script.language == CodeLanguage::CSharp ? "    // " : "    # ") +
                         ScriptDialog::tr("… Copy and Export hold all of the numbers.");
        }
    }
    return shown.join('\n');
}

// The script as the learner has chosen to see it, and why not if that cannot be.
std::pair<Submission, QString> inChosenLanguage(const WorkspaceLink& link, const Submission& script) {
    if (link.language() == CodeLanguage::Python || script.plan.recipe.dialect != Dialect::Torch) {
        return {script, {}};
    }
    try {
        return {inCSharp(script), {}};
    } catch (const Error& error) {
        return {script, ScriptDialog::tr("%1 So this is shown in PyTorch.").arg(worded(error.message))};
    }
}

} // namespace

ScriptDialog::ScriptDialog(WorkspaceLink& link, QWidget* parent)
    : QDialog(parent), link_(link), which_(new ToggleRow), note_(plainLabel({}, "note")), code_(new CodeView),
      message_(new MessageLabel) {
    setObjectName("scriptDialog");
    code_->setObjectName("experimentCode");
    code_->setContextMenuPolicy(Qt::NoContextMenu); // it would offer the code with its lists folded
    message_->setObjectName("scriptMessage");
    QPushButton* copy = plainButton(tr("Copy"), "copyScript");
    QPushButton* send = plainButton(CodeInbox::label(), "sendScript");
    QPushButton* save = plainButton(tr("Export script and data…"), "exportScript");
    QPushButton* done = primaryButton(tr("Close"), "closeScript");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(copy);
    buttons->addWidget(send);
    buttons->addWidget(save);
    buttons->addStretch();
    buttons->addWidget(done);
    auto* layout = new QVBoxLayout(this);
    which_->add(tr("This run"), "scriptOfThisRun");
    which_->add(tr("Next run"), "scriptOfNextRun");
    note_->setWordWrap(true);
    auto* heading = new QHBoxLayout;
    heading->addWidget(which_);
    heading->addWidget(note_, 1);
    layout->addLayout(heading);
    layout->addWidget(code_, 1);
    layout->addWidget(message_);
    layout->addLayout(buttons);
    resize(820, 600);

    connect(which_, &ToggleRow::currentChanged, this, &ScriptDialog::showChosen);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(script_.code));
        message_->showNote(tr("Copied."));
    });
    connect(send, &QPushButton::clicked, this, [this] {
        accept();
        CodeInbox::send(*this, QString::fromStdString(script_.code));
    });
    connect(save, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Choose a folder for the script and its data"),
                     [this](const QString& folder) { confirmExportTo(folder); });
    });
}

void ScriptDialog::setScripts(std::optional<Submission> ran, std::optional<Submission> next) {
    ran_ = std::move(ran);
    next_ = std::move(next);
    which_->setVisible(ran_ && next_);
    showChosen();
}

void ScriptDialog::present(bool prefersNext) {
    which_->setCurrent(prefersNext ? 1 : 0);
    show();
    showChosen();
    raise();
}

void ScriptDialog::showChosen() {
    if ((!ran_ && !next_) || !isVisible()) {
        return;
    }
    const bool showsRan = ran_ && (!next_ || which_->current() == 0);
    const auto [script, whyPython] = inChosenLanguage(link_, showsRan ? *ran_ : *next_);
    note_->setText(showsRan ? tr("This script repeats the run, with what you changed on the way. It also runs in the "
                                 "real framework.")
                            : tr("Start runs exactly this script, with your settings at the top. It also runs in the "
                                 "real framework."));
    if (script.language == CodeLanguage::CSharp) {
        note_->setText(tr("This is the script as TorchSharp, written from its PyTorch. It gives the same numbers."));
    } else if (!whyPython.isEmpty()) {
        note_->setText(whyPython);
    }
    if (std::exchange(script_, script).code != script.code) {
        setWindowTitle(QString::fromStdString(script.title));
        code_->setPlainText(withLongListsFolded(script));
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
        [script = script_, path = toPath(folder)](const Workspace& workspace) {
            exportExperiment(findExperiment(script.plan.recipe.experiment), script, workspace, path);
            return script.title;
        },
        [this, folder](const std::string& name) {
            const QString file = QString::fromStdString(name);
            message_->showNote(
                file.endsWith(".cs")
                    ? tr("Written to %1. In that folder, run: dotnet run --project %2proj").arg(folder, file)
                    : tr("Written to %1. In that folder, run: python %2").arg(folder, file));
        },
        [this](const Error& error) { message_->showError(error); });
}

Exportable scriptExport(WorkspaceLink& link, const Submission& python) {
    const Submission script = inChosenLanguage(link, python).first;
    const bool isCSharp = script.language == CodeLanguage::CSharp;
    return {ScriptDialog::tr("Run as a script with its data"),
            QString::fromStdString(script.plan.recipe.experiment),
            {{isCSharp ? ScriptDialog::tr("C# project") : ScriptDialog::tr("Python script"), isCSharp ? "cs" : "py"}},
            [&link, script](const QString& path, const QString&, const Exportable::Done& done) {
                link.ask(
                    &link, nullptr,
                    [script, file = toPath(path)](const Workspace& workspace) {
                        Submission named = script;
                        named.title = file.filename().string();
                        exportExperiment(findExperiment(script.plan.recipe.experiment), named, workspace,
                                         file.parent_path());
                        return true;
                    },
                    [done](bool) { done(std::nullopt); }, [done](const Error& error) { done(error); });
            }};
}

} // namespace td
