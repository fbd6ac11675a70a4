#include "app/window/document/HistoryDialog.h"

#include "app/window/worker/Worker.h"
#include "engine/session/archive/Replay.h"
#include "widgets/code/CodeHighlighter.h"
#include "widgets/controls/Controls.h"
#include "widgets/theme/Theme.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QPlainTextEdit>

#include <algorithm>

namespace td {
namespace {

// Code to read, and a button that acts on it.
class HistoryDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(HistoryDialog)

public:
    HistoryDialog(Worker& worker, const Replay& replay, QWidget* parent);
    HistoryDialog(const std::vector<std::string>& sources, QWidget* parent);

private:
    void layOut(const QString& explanation, const QString& code, const QList<QWidget*>& below, QPushButton* action);
};

void HistoryDialog::layOut(const QString& explanation, const QString& code, const QList<QWidget*>& below,
                           QPushButton* action) {
    setAttribute(Qt::WA_DeleteOnClose);
    QLabel* words = plainLabel(explanation);
    words->setWordWrap(true);
    auto* listing = new QPlainTextEdit(code);
    listing->setObjectName("historyCode");
    listing->setAccessibleName(windowTitle());
    listing->setReadOnly(true);
    listing->setTabChangesFocus(true);
    listing->setFont(theme::codeFont());
    new CodeHighlighter(listing->document());
    QPushButton* cancel = plainButton(tr("Cancel"), "cancel");

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(action);
    auto* column = new QVBoxLayout(this);
    column->addWidget(words);
    column->addWidget(listing, 1);
    for (QWidget* widget : below) {
        column->addWidget(widget);
    }
    column->addLayout(buttons);
    resize(680, 480);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(action, &QPushButton::clicked, this, &QDialog::accept);
}

HistoryDialog::HistoryDialog(Worker& worker, const Replay& replay, QWidget* parent) : QDialog(parent) {
    setObjectName("historyDialog");
    setWindowTitle(tr("Run history again"));
    QStringList code;
    for (const Submission& statement : replay.statements) {
        code << QString::fromStdString(statement.code).trimmed();
    }
    auto* warning = new MessageLabel;
    auto* trust = new QCheckBox(tr("I trust this code: let it read and write my files"));
    trust->setObjectName("trustHistory");
    trust->setToolTip(tr("Statements from a lesson stay restricted in any case."));
    QPushButton* run = primaryButton(tr("Run everything"), "runWholeHistory");
    layOut(tr("This repeats these statements from the same seed, and replaces the values that they made. Undo takes it "
              "back."),
           code.join('\n'), {warning, trust}, run);
    run->setDefault(true);
    trust->setVisible(std::ranges::count(replay.statements, Origin::OpenedFile, &Submission::origin) > 0);
    if (replay.stoppedCount > 0) {
        warning->showWarning(
            tr("Of code that was stopped part-way only the definitions run, so values may come out differently."));
    }
    connect(this, &QDialog::accepted, this, [&worker, trust, statements = replay.statements]() mutable {
        for (Submission& statement : statements) {
            if (trust->isChecked() && statement.origin == Origin::OpenedFile) {
                statement.origin = Origin::Console;
            }
        }
        worker.runAgain({"# " + tr("The history, run again").toStdString()}, std::move(statements));
    });
}

HistoryDialog::HistoryDialog(const std::vector<std::string>& sources, QWidget* parent) : QDialog(parent) {
    setObjectName("trustDialog");
    setWindowTitle(tr("Trust the stored code"));
    QStringList code;
    for (const std::string& source : sources) {
        code << QString::fromStdString(source).trimmed();
    }
    layOut(tr("The functions, objects and history that came with this workspace may not read or write your files. "
              "Trust them only if the file is yours, or comes from someone you trust. Code from a lesson stays "
              "restricted."),
           code.isEmpty() ? "# " + tr("It defines no functions.") : code.join("\n\n"), {},
           primaryButton(tr("Trust this code"), "trustStoredCode"));
}

} // namespace

void offerToRunHistory(Worker& worker, QWidget* parent) {
    worker.ask(parent, "history", replayOf,
               [&worker, parent](const Replay& replay) { (new HistoryDialog(worker, replay, parent))->open(); });
}

void offerToTrust(const std::vector<std::string>& sources, QWidget* parent, const std::function<void()>& trust) {
    auto* dialog = new HistoryDialog(sources, parent);
    QObject::connect(dialog, &QDialog::accepted, dialog, trust);
    dialog->open();
}

} // namespace td
