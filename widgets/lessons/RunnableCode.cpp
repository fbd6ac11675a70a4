#include "widgets/lessons/RunnableCode.h"

#include "engine/workspace/Workspace.h"
#include "widgets/common/CodeView.h"
#include "widgets/common/Confirmation.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Layouts.h"

namespace td {

RunnableCode::RunnableCode(WorkspaceLink& link, const QString& code, std::function<std::string()> groundwork)
    : link_(link), groundwork_(std::move(groundwork)), editor_(new CodeView), message_(new MessageLabel) {
    editor_->setObjectName("stepCode");
    editor_->setAccessibleName(tr("The step's code, which you can edit"));
    editor_->setReadOnly(false);
    editor_->setPlainText(code);
    editor_->fitHeightToCode(30);
    message_->setObjectName("stepMessage");
    QPushButton* run = primaryButton(tr("▶ Run"), "runStep");
    QPushButton* restore = quietButton(tr("Undo my edits"), "restoreCode");

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(run);
    buttons->addStretch();
    buttons->addWidget(restore);
    auto* column = flushLayout<QVBoxLayout>(this, 8);
    column->addWidget(editor_);
    column->addWidget(message_);
    column->addLayout(buttons);
    restore->hide();

    connect(run, &QPushButton::clicked, this, &RunnableCode::checkAndRun);
    connect(restore, &QPushButton::clicked, this, [this, code] { editor_->setPlainText(code); });
    connect(editor_, &CodeView::textChanged, this, [this, code, restore] {
        restore->setVisible(editor_->toPlainText() != code);
        message_->dismiss();
    });
}

void RunnableCode::checkAndRun() {
    const std::string code = groundwork_() + editor_->toPlainText().toStdString();
    const auto run = [this, code] {
        if (link_.submit({code, Origin::Lesson})) {
            emit submitted(code);
        }
    };
    link_.ask(
        this, "replaced", [code](Workspace& workspace) { return workspace.ownVariablesReplacedBy(code); },
        [this, run](const std::vector<std::string>& names) { confirmReplacing(this, names, run); },
        [this](const Error& error) { message_->showError(error); });
}

} // namespace td
