#include "widgets/lessons/ExerciseCard.h"

#include "engine/lessons/Marking.h"
#include "engine/session/Workspace.h"
#include "widgets/code/CodeView.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/lessons/RunnableCode.h"
#include "widgets/theme/Theme.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QRandomGenerator>

namespace td {

ExerciseCard::ExerciseCard(LessonRunner& runner, BlockPlace place)
    : TaskCard(tr("Your turn"), runner, place), link_(runner.link()),
      hints_(task().partsNamed("hint", runner.dialect())),
      editor_(lessonCode(record_.answer.isEmpty() ? part("start") : record_.answer.toStdString(), "answer")),
      inputs_(plainLabel({}, "note")), check_(primaryButton(tr("Check"), "check")), help_(plainButton({}, "hint")),
      helpSeen_(new QVBoxLayout) {
    body()->addWidget(prose(part("task")));
    if (!part("given").empty()) {
        body()->addWidget(captionLabel(tr("This runs first:")));
        body()->addWidget(lessonCode(part("given"), "given"));
    }
    setRole(editor_, "field");
    editor_->setReadOnly(false);
    editor_->setAccessibleName(tr("Your answer"));
    const QString names = QString::fromStdString(task().setting("answer"));
    editor_->setPlaceholderText(task().has("calls") ? tr("Define %1").arg(names)
                                : runner.lesson().at(place).language == CodeLanguage::Python
                                    ? names + " = …"
                                    : "var " + QString(names).replace(", ", " = …; var ") + " = …;");
    editor_->installEventFilter(this);
    onEdit(editor_, [this](const QString& answer) {
        record_.answer = answer;
        if (task().isWithheld() && record_.isSolved) { // what the editor holds is what is handed in
            record_.isSolved = false;
            message_->dismiss();
            saveRecord();
        }
        runner_.progress().noteAnswer(runner_.lesson(), place_, runner_.dialect(), answer);
    });
    inputs_->setObjectName("failingInputs");
    inputs_->setFont(theme::codeFont());
    inputs_->setWordWrap(true);
    inputs_->setMinimumWidth(1);
    body()->addWidget(editor_);
    body()->addLayout(makeButtons());
    body()->addWidget(message_);
    body()->addWidget(inputs_);
    body()->addLayout(helpSeen_);
    inputs_->hide();
    showHelpSeen();
}

ExerciseCard::~ExerciseCard() {
    cancelCheck();
}

bool ExerciseCard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isEnter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
        if (isEnter && editor_->isComposing()) {
            QGuiApplication::inputMethod()->commit();
            return true;
        }
        if (isEnter && (key->modifiers().testFlag(Qt::ControlModifier) || task().setting("lines") == "1")) {
            check();
            return true;
        }
    }
    return TaskCard::eventFilter(watched, event);
}

QLayout* ExerciseCard::makeButtons() {
    QPushButton* run = plainButton(tr("▶ Run"), "runAnswer");
    run->setToolTip(tr("Runs your code in the workspace, so that you can look at what it makes"));
    check_->setToolTip(tr("Tries your code on fresh inputs (Ctrl+Enter)"));
    connect(check_, &QPushButton::clicked, this, [this] { isChecking_ ? cancelCheck() : check(); });
    connect(help_, &QPushButton::clicked, this, &ExerciseCard::revealMore);
    connect(run, &QPushButton::clicked, this, [this] {
        runner_.run(place_, editor_->toPlainText().toStdString(), this,
                    [this](const Error& error) { message_->showError(error); });
    });
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    buttons->addWidget(check_);
    buttons->addWidget(run);
    buttons->addWidget(help_);
    buttons->addStretch();
    return buttons;
}

void ExerciseCard::check() {
    constexpr std::uint32_t seeds = 1'000'000;
    const QString answer = editor_->toPlainText();
    const Attempt attempt{place_, runner_.dialect(), answer.toStdString(), QRandomGenerator::global()->bounded(seeds),
                          runner_.languageOf(place_, answer.toStdString())};
    setChecking(true);
    link_.ask(
        this, "check",
        [lesson = runner_.original(), attempt](const Workspace& workspace) {
            workspace.data(); // read once, for the copies that are made of it
            return markExercise(*lesson, attempt, workspace.dataSource());
        },
        [this, answer](const Verdict& verdict) { showVerdict(answer, verdict); },
        [this](const Error& error) {
            setChecking(false);
            message_->showError(error);
        });
}

// A newer question of the same topic ends the one under way, which may be an endless loop.
void ExerciseCard::cancelCheck() {
    if (isChecking_) {
        link_.ask(this, "check", [](const Workspace&) { return true; }, [](bool) {});
        setChecking(false);
    }
}

void ExerciseCard::setChecking(bool isChecking) {
    isChecking_ = isChecking;
    check_->setText(isChecking ? tr("Stop") : tr("Check"));
    inputs_->hide();
    message_->dismiss();
}

void ExerciseCard::showVerdict(const QString& answer, const Verdict& verdict) {
    setChecking(false);
    if (verdict.passed() && verdict.isPartial) {
        message_->showNote(tr("This runs, and has the right form. The rest is checked once you hand it in."));
    } else if (verdict.passed()) {
        message_->showNote(tr("Correct."));
    } else if (verdict.error) {
        message_->showWarning(
            tr("Your code ends in an error. %1: %2")
                .arg(QString::fromStdString(verdict.error->className), wordedBriefly(*verdict.error)));
    } else {
        message_->showWarning(tr("Not yet: %1").arg(worded(verdict.difference)));
        inputs_->setText(tr("It was tried on:") + '\n' + QString::fromStdString(verdict.inputs));
        inputs_->setVisible(!verdict.inputs.empty());
    }
    const bool isStale = task().isWithheld() && answer != editor_->toPlainText();
    noteAttempt(answer, verdict.passed() && !verdict.isPartial && !isStale,
                QString::fromStdString(storedFeedback(verdict)));
    showHelpSeen();
}

void ExerciseCard::revealMore() {
    if (task().isWithheld() || (std::cmp_less(record_.hintsSeen, hints_.size()) && !record_.isSolved)) {
        ++record_.hintsSeen;
    } else if (record_.isSolved) {
        // A look afterwards, to compare, is not held against the learner.
        helpSeen_->addWidget(lessonCode(part("solution"), "solution"));
        help_->hide();
        return;
    } else {
        record_.solutionSeen = true;
    }
    saveRecord();
    showHelpSeen();
}

void ExerciseCard::showHelpSeen() {
    clearLayout(helpSeen_);
    for (std::size_t hint = 0; hint < hints_.size() && std::cmp_less(hint, record_.hintsSeen); ++hint) {
        helpSeen_->addWidget(captionLabel(tr("Hint %1 of %2").arg(hint + 1).arg(hints_.size())));
        helpSeen_->addWidget(prose(hints_[hint]));
    }
    if (record_.solutionSeen && !task().isWithheld()) {
        helpSeen_->addWidget(captionLabel(tr("One solution")));
        helpSeen_->addWidget(lessonCode(part("solution"), "solution"));
    }
    const bool hasHint = std::cmp_less(record_.hintsSeen, hints_.size()) && !record_.isSolved;
    help_->setText(hasHint ? tr("Hint") : tr("Solution"));
    help_->setVisible(task().isWithheld() ? hasHint : !record_.solutionSeen);
}

} // namespace td
