#include "widgets/lessons/QuestionCard.h"

#include "widgets/code/CodeView.h"
#include "widgets/controls/Layouts.h"
#include "widgets/lessons/RunnableCode.h"
#include "widgets/theme/Theme.h"

#include <QPainter>

namespace td {
namespace {

// A radio button whose label wraps. Once chosen, its ring shows how it fared.
class ChoiceButton final : public QPushButton {
public:
    enum class Fate { Unknown, Right, Wrong };

    ChoiceButton(QLabel* label, Fate fate) : fate_(fate) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        (new QVBoxLayout(this))->addWidget(label);
        layout()->setContentsMargins(30, 6, 4, 6);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        setAccessibleName(label->text());
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        const auto& colours = theme::colours();
        const QColor ink = !isChecked() ? colours.muted : fate_ == Fate::Wrong ? colours.warning : colours.accent;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(16, height() / 2.0);
        painter.setPen(QPen(ink, 1.2));
        painter.setBrush(isChecked() ? ink : colours.card);
        painter.drawEllipse(QPointF(), 7, 7);
        if (!isChecked()) {
            return;
        }
        painter.setPen(QPen(colours.card, fate_ == Fate::Unknown ? 6 : 1.8, Qt::SolidLine, Qt::RoundCap));
        if (fate_ == Fate::Right) {
            painter.drawPolyline(QPolygonF({{-3.5, 0}, {-1, 2.8}, {3.5, -2.8}}));
        } else if (fate_ == Fate::Wrong) {
            painter.drawLines(QList<QLineF>{{-3, -3, 3, 3}, {-3, 3, 3, -3}});
        } else {
            painter.drawPoint(QPointF());
        }
    }

private:
    Fate fate_;
};

} // namespace

QuestionCard::QuestionCard(LessonRunner& runner, BlockPlace place)
    : TaskCard(runner.lesson().at(place).isPrediction() ? tr("Predict") : tr("Choose one"), runner, place),
      reason_(new QVBoxLayout), run_(plainButton(tr("▶ Run it and see"), "runQuestion")) {
    body()->addWidget(prose(part("ask").empty() ? tr("What does this print?").toStdString() : part("ask")));
    if (isPrediction()) {
        body()->addWidget(lessonCode(part("code"), "questionCode"));
    }
    for (const std::string& choice : task().choices(runner.dialect())) {
        addChoice(choice);
    }
    body()->addWidget(message_);
    body()->addLayout(reason_);
    body()->addWidget(run_, 0, Qt::AlignLeft);
    connect(run_, &QPushButton::clicked, this, [this] {
        runner_.run(place_, part("code"), this, [this](const Error& error) { message_->showError(error); });
    });
    showVerdict();
}

void QuestionCard::addChoice(const std::string& choice) {
    using Fate = ChoiceButton::Fate;
    const QString text = QString::fromStdString(choice);
    QLabel* label = isPrediction() ? plainLabel(text) : prose(choice);
    auto* button = new ChoiceButton(label, task().isWithheld() ? Fate::Unknown
                                           : isRight(choice)   ? Fate::Right
                                                               : Fate::Wrong);
    if (isPrediction()) {
        label->setFont(theme::codeFont());
        button->setObjectName(
            "choice"); // the others are in another order in each language, so copyFields passes them over
    }
    button->setProperty("choice", text);
    // It may have been solved in another language.
    button->setChecked(text == record_.answer ||
                       (record_.isSolved && record_.answer == record_.checkedAnswer && isRight(choice)));
    choices_.addButton(button);
    body()->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, text] { choose(text); });
}

void QuestionCard::choose(const QString& choice) {
    record_.answer = choice;
    if (task().isWithheld()) {
        record_.isSolved = false;
        saveRecord();
    } else {
        noteAttempt(choice, isRight(choice.toStdString()), {});
    }
    showVerdict();
}

void QuestionCard::showVerdict() {
    const QAbstractButton* chosen = choices_.checkedButton();
    run_->setVisible(chosen && isPrediction() && !task().isWithheld());
    clearLayout(reason_);
    if (!chosen) {
        return;
    }
    if (task().isWithheld()) {
        message_->showNote(tr("Your choice is kept, and is marked once you hand it in."));
        return;
    }
    const std::string choice = chosen->property("choice").toString().toStdString();
    const std::string reason = isRight(choice) ? part("why") : task().reasonAgainst(choice, runner_.dialect());
    if (isRight(choice)) {
        message_->showNote(tr("Right."));
    } else if (reason.empty() && isPrediction()) {
        message_->showWarning(tr("Not this one: the code prints something else. Run it and see."));
    } else {
        message_->showWarning(tr("Not this one."));
    }
    if (!reason.empty()) {
        QLabel* label = prose(reason);
        label->setObjectName("reason");
        reason_->addWidget(label);
    }
}

} // namespace td
