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

class HistoryDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(HistoryDialog)

public:
    HistoryDialog(Worker& worker, const Replay& replay, QWidget* parent);

private:
    static QPlainTextEdit* makeListing(const Replay& replay);
    void run(std::vector<Submission> statements, const QString& comment);

    Worker& worker_;
    QCheckBox* trust_;
};

HistoryDialog::HistoryDialog(Worker& worker, const Replay& replay, QWidget* parent)
    : QDialog(parent), worker_(worker), trust_(new QCheckBox(tr("I trust this code: let it read and write my files"))) {
    setObjectName("historyDialog");
    setWindowTitle(tr("Run history again"));
    setAttribute(Qt::WA_DeleteOnClose);
    trust_->setObjectName("trustHistory");
    trust_->setToolTip(tr("Statements from a lesson stay restricted in any case."));
    QLabel* explanation = plainLabel(
        tr("“Run everything” repeats these statements from the same seed, and replaces the values that they made. "
           "“Only definitions” brings back imports, functions and classes, and leaves your values as they are. "
           "Undo takes either back."));
    explanation->setWordWrap(true);
    auto* warning = new MessageLabel;
    QPushButton* everything = primaryButton(tr("Run everything"), "runWholeHistory");
    QPushButton* definitions = plainButton(tr("Only definitions"), "runDefinitions");
    QPushButton* cancel = plainButton(tr("Cancel"), "cancel");
    definitions->setEnabled(!replay.definitions.empty());

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {cancel, definitions, everything}) {
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->addWidget(explanation);
    column->addWidget(makeListing(replay), 1);
    column->addWidget(warning);
    column->addWidget(trust_);
    column->addLayout(buttons);
    everything->setDefault(true);
    trust_->setVisible(std::ranges::count(replay.everything, Origin::OpenedFile, &Submission::origin) > 0);
    if (replay.stoppedCount > 0) {
        warning->showWarning(
            tr("Of code that was stopped part-way only the definitions run, so values may come out differently."));
    }
    resize(680, 480);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(everything, &QPushButton::clicked, this,
            [this, statements = replay.everything] { run(statements, tr("The history, run again")); });
    connect(definitions, &QPushButton::clicked, this,
            [this, statements = replay.definitions] { run(statements, tr("The history's definitions, run again")); });
}

QPlainTextEdit* HistoryDialog::makeListing(const Replay& replay) {
    QStringList code;
    for (const Submission& statement : replay.everything) {
        code << QString::fromStdString(statement.code).trimmed();
    }
    auto* listing = new QPlainTextEdit(code.join('\n'));
    listing->setObjectName("historyCode");
    listing->setAccessibleName(tr("History"));
    listing->setReadOnly(true);
    listing->setTabChangesFocus(true);
    listing->setFont(theme::codeFont());
    new CodeHighlighter(listing->document());
    return listing;
}

void HistoryDialog::run(std::vector<Submission> statements, const QString& comment) {
    for (Submission& statement : statements) {
        if (trust_->isChecked() && statement.origin == Origin::OpenedFile) {
            statement.origin = Origin::Console;
        }
    }
    accept();
    worker_.runAgain({"# " + comment.toStdString()}, std::move(statements));
}

} // namespace

void offerToRunHistory(Worker& worker, QWidget* parent) {
    worker.ask(parent, "history", replayOf,
               [&worker, parent](const Replay& replay) { (new HistoryDialog(worker, replay, parent))->open(); });
}

} // namespace td
