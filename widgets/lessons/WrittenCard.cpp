#include "widgets/lessons/WrittenCard.h"

#include <QPlainTextEdit>

namespace td {

WrittenCard::WrittenCard(LessonRunner& runner, BlockPlace place) : TaskCard(tr("In your own words"), runner, place) {
    auto* editor = new QPlainTextEdit(record_.answer);
    editor->setObjectName("writtenAnswer");
    editor->setAccessibleName(tr("Your answer"));
    editor->setPlaceholderText(tr("Your answer is kept as you type."));
    editor->setTabChangesFocus(true);
    editor->setFixedHeight(130);
    setRole(editor, "field");
    QPushButton* reveal = plainButton(tr("Compare with a model answer"), "revealModel");
    QLabel* model = prose(part("model"));
    model->setObjectName("modelAnswer");

    body()->addWidget(prose(part("ask")));
    body()->addWidget(editor);
    body()->addWidget(reveal, 0, Qt::AlignLeft);
    body()->addWidget(model);
    body()->addWidget(message_);

    const auto showModel = [this, reveal, model] {
        const bool hasModel = !part("model").empty();
        reveal->setVisible(hasModel && !record_.solutionSeen);
        reveal->setEnabled(!record_.answer.trimmed().isEmpty());
        model->setVisible(hasModel && record_.solutionSeen);
    };
    connect(editor, &QPlainTextEdit::textChanged, this, [this, editor, showModel] {
        record_.answer = editor->toPlainText();
        runner_.progress().noteAnswer(runner_.lesson(), place_, runner_.dialect(), record_.answer);
        showModel();
    });
    connect(reveal, &QPushButton::clicked, this, [this, showModel] {
        record_.solutionSeen = true;
        saveRecord();
        showModel();
    });
    showModel();
}

} // namespace td
