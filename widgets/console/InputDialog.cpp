#include "widgets/console/InputDialog.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/link/WorkspaceLink.h"

#include <QLineEdit>

namespace td {

void InputDialog::serve(WorkspaceLink& link, QWidget* parent) {
    connect(&link, &WorkspaceLink::lineWanted, parent,
            [&link, parent](const QString& prompt, const std::shared_ptr<std::promise<std::string>>& reply) {
                auto* dialog = new InputDialog(prompt, reply, parent);
                connect(dialog, &QDialog::rejected, &link, &WorkspaceLink::stop);
                connect(&link, &WorkspaceLink::finished, dialog, &QDialog::accept);
                dialog->show();
                dialog->activateWindow();
            });
}

InputDialog::InputDialog(const QString& prompt, std::shared_ptr<std::promise<std::string>> reply, QWidget* parent)
    : QDialog(parent) {
    constexpr int mostPromptCharacters = 400;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Your code asks for a line"));
    QLabel* question = plainLabel(prompt.trimmed().isEmpty() ? windowTitle() : prompt.right(mostPromptCharacters));
    question->setObjectName("inputPrompt");
    question->setWordWrap(true);
    auto* line = new QLineEdit;
    line->setObjectName("inputLine");
    line->setAccessibleName(question->text());
    QPushButton* stop = plainButton(tr("Stop the code"), "inputStop");
    QPushButton* send = primaryButton(tr("Answer"), "inputAnswer");
    send->setDefault(true);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(stop);
    buttons->addWidget(send);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(cardGap);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(400);
    column->addWidget(question);
    column->addWidget(line);
    column->addLayout(buttons);

    connect(stop, &QPushButton::clicked, this, &QDialog::reject);
    connect(send, &QPushButton::clicked, this, [this, line, reply = std::move(reply)]() mutable {
        if (const auto once = std::exchange(reply, nullptr)) {
            once->set_value(line->text().toStdString());
        }
        accept();
    });
}

} // namespace td
