#include "widgets/lessons/QuestionCard.h"

#include "widgets/code/CodeView.h"
#include "widgets/lessons/ProseLabel.h"
#include "widgets/lessons/RunnableCode.h"
#include "widgets/theme/Theme.h"

namespace td {
namespace {

// A button whose text is in the code font, and wraps.
class ChoiceButton final : public QPushButton {
public:
    explicit ChoiceButton(const QString& text) {
        QLabel* label = plainLabel(text);
        label->setFont(theme::codeFont());
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        (new QVBoxLayout(this))->addWidget(label);
        layout()->setContentsMargins(8, 5, 4, 5);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        setAccessibleName(text);
        setObjectName("choice");
        setCheckable(true);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

} // namespace

QuestionCard::QuestionCard(LessonRunner& runner, BlockPlace place)
    : TaskCard(tr("Predict"), runner, place), why_(proseLabel(QString::fromStdString(part("why")))),
      run_(plainButton(tr("▶ Run it and see"), "runQuestion")) {
    body()->addWidget(
        proseLabel(part("ask").empty() ? tr("What does this print?") : QString::fromStdString(part("ask"))));
    body()->addWidget(lessonCode(part("code"), "questionCode"));
    for (const std::string& choice : task().choices(runner.dialect())) {
        addChoice(QString::fromStdString(choice));
    }
    body()->addWidget(message_);
    body()->addWidget(why_);
    body()->addWidget(run_, 0, Qt::AlignLeft);
    connect(run_, &QPushButton::clicked, this, [this] {
        runner_.run(place_, part("code"), this, [this](const Error& error) { message_->showError(error); });
    });
    showVerdict();
}

void QuestionCard::addChoice(const QString& choice) {
    auto* button = new ChoiceButton(choice);
    button->setChecked(choice == record_.answer);
    choices_.addButton(button);
    body()->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, choice] {
        record_.answer = choice;
        noteAttempt(choice, isRight(choice), {});
        showVerdict();
    });
}

void QuestionCard::showVerdict() {
    const bool hasGuessed = choices_.checkedButton() != nullptr;
    why_->setVisible(isRight(record_.answer) && !part("why").empty());
    run_->setVisible(hasGuessed);
    if (isRight(record_.answer)) {
        message_->showNote(tr("Right."));
    } else if (hasGuessed) {
        message_->showWarning(tr("Not this one. Try another, or run the code."));
    }
}

} // namespace td
