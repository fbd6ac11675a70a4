#include "widgets/lessons/LessonPanel.h"

#include "widgets/controls/FieldCopying.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/lessons/Classroom.h"
#include "widgets/lessons/ExerciseCard.h"
#include "widgets/lessons/ProseLabel.h"
#include "widgets/lessons/QuestionCard.h"
#include "widgets/lessons/RunnableCode.h"
#include "widgets/lessons/WrittenCard.h"

#include <QMenu>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace td {

LessonPanel::LessonPanel(WorkspaceLink& link, Classroom& classroom, QWidget* parent)
    : Card({}, parent), link_(link), classroom_(classroom), place_(quietButton({}, "lessonPlace")),
      steps_(new QMenu(this)), bar_(new QProgressBar), content_(new QWidget),
      scroller_(static_cast<QScrollArea*>(scrolling(content_))), back_(plainButton(tr("‹ Back"), "previousStep")),
      next_(plainButton({}, "nextStep")) {
    setRole(place_, "quietMenu");
    place_->setMenu(steps_);
    place_->setToolTip(tr("Go to any step"));
    bar_->setAccessibleName(tr("Progress through the lesson"));
    QPushButton* close = quietButton(tr("Close"), "closeLesson");
    auto* top = new QHBoxLayout;
    top->addWidget(place_);
    top->addStretch();
    top->addWidget(close);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(back_);
    bottom->addStretch();
    bottom->addWidget(next_);

    flushLayout<QVBoxLayout>(content_, 9)->setContentsMargins(0, 4, 2, 0);
    body()->addLayout(top);
    body()->addWidget(bar_);
    body()->addWidget(scroller_, 1);
    body()->addLayout(bottom);
    setMinimumWidth(280);

    connect(close, &QPushButton::clicked, this, &LessonPanel::closeWanted);
    connect(steps_, &QMenu::aboutToShow, this, &LessonPanel::listSteps);
    connect(back_, &QPushButton::clicked, this, [this] { enterStep(step_ - 1); });
    connect(next_, &QPushButton::clicked, this, &LessonPanel::advance);
    connect(&link, &WorkspaceLink::dialectChanged, this, &LessonPanel::readAgain);
    connect(&classroom, &Classroom::courseChanged, this, &LessonPanel::readAgain);
    connect(&classroom.progress(), &LessonProgress::wasReset, this, [this] {
        step_ = 0;
        readAgain();
        emit closeWanted();
    });
}

void LessonPanel::open(const Lesson& lesson) {
    adopt(lesson);
    enterStep(classroom_.progress().stepOf(lesson).value_or(0));
}

QString LessonPanel::lessonId() const {
    return runner_ ? QString::fromStdString(lesson().id) : QString();
}

void LessonPanel::takeOver(const LessonPanel& old) {
    if (old.runner_) {
        step_ = old.step_;
        showAgain(*old.runner_->original());
        copyFields(*old.content_, *content_);
    }
}

// The old step's widgets refer to the old runner, so it goes after them.
void LessonPanel::adopt(const Lesson& lesson) {
    clearLayout(content_->layout());
    if (runner_) {
        runner_->disconnect(this);
        runner_->deleteLater();
    }
    runner_ = new LessonRunner(link_, classroom_.progress(), lesson, this);
    connect(runner_, &LessonRunner::ran, this, &LessonPanel::showWhatRan);
}

void LessonPanel::readAgain() {
    if (runner_) {
        showAgain(*runner_->original());
    }
}

void LessonPanel::showAgain(const Lesson& earlier) {
    const Lesson* current = classroom_.course().find(earlier.id);
    adopt(current ? *current : earlier);
    step_ = std::min(step_, lesson().steps.size() - 1);
    showStep();
}

void LessonPanel::enterStep(std::size_t step) {
    step_ = step;
    classroom_.progress().noteStep(lesson(), step);
    showStep();
    scroller_->verticalScrollBar()->setValue(0);
    emit stepEntered();
    showStepsPlace();
}

void LessonPanel::advance() {
    if (step_ + 1 < lesson().steps.size()) {
        enterStep(step_ + 1);
    } else {
        classroom_.progress().noteFinished(lesson());
        emit lessonFinished();
    }
}

void LessonPanel::listSteps() {
    steps_->clear();
    for (std::size_t number = 0; number < lesson().steps.size(); ++number) {
        std::vector<BlockPlace> tasks = lesson().tasks(runner_->dialect());
        std::erase_if(tasks, [&](BlockPlace task) { return task.step != number; });
        const bool isSolved = !tasks.empty() && std::ranges::all_of(tasks, [&](BlockPlace task) {
            const LessonProgress& progress = classroom_.progress();
            return lesson().isWithheld || lesson().at(task).kind == LessonBlock::Kind::Written
                       ? progress.answerTo(*runner_->original(), task, runner_->dialect()).has_value()
                       : progress.solvedOf(lesson(), {task}) > 0;
        });
        const QString title = QString::fromStdString(lesson().steps[number].title).replace('&', "&&");
        QAction* action = steps_->addAction(QString::number(number + 1) + ". " + title + (isSolved ? "  ✓" : ""));
        action->setObjectName(QString("step-%1").arg(number + 1));
        connect(action, &QAction::triggered, this, [this, number] { enterStep(number); });
    }
}

void LessonPanel::showStep() {
    const auto count = static_cast<int>(lesson().steps.size());
    const auto number = static_cast<int>(step_ + 1);
    place_->setText((lesson().isPuzzles ? tr("Puzzle %1 of %2") : tr("Lesson %1 · step %2 of %3").arg(lesson().number))
                        .arg(number)
                        .arg(count));
    bar_->setRange(0, count);
    bar_->setValue(number);
    back_->setEnabled(number > 1);
    next_->setText(number < count ? tr("Next ›") : tr("Finish"));

    auto* column = static_cast<QVBoxLayout*>(content_->layout());
    clearLayout(column);
    QLabel* title = plainLabel(QString::fromStdString(step().title), "title");
    title->setWordWrap(true);
    column->addWidget(title);
    const auto addNote = [column](const QString& words) {
        auto* note = new MessageLabel;
        note->setObjectName("languageNote");
        column->addWidget(note);
        note->showNote(words);
    };
    if (runner_->dialect() != link_.dialect()) {
        addNote(tr("This lesson is in %1 only.").arg(frameworkNameOf(runner_->dialect())));
    } else if (lesson().language != link_.language()) {
        addNote(tr("This lesson is shown in PyTorch."));
    }
    for (BlockPlace place{step_, 0}; place.block < step().blocks.size(); ++place.block) {
        const LessonBlock& block = lesson().at(place);
        if (!block.appliesTo(runner_->dialect()) ||
            (block.language == CodeLanguage::CSharp && lesson().language == CodeLanguage::Python)) {
            continue;
        }
        if (!block.whyPython.empty()) {
            addNote(tr("%1 So this is shown in PyTorch.").arg(worded(block.whyPython)));
        }
        column->addWidget(widgetFor(place));
    }
    column->addStretch(1);
}

QWidget* LessonPanel::widgetFor(BlockPlace place) {
    switch (lesson().at(place).kind) {
    case LessonBlock::Kind::Code: return runnableCode(*runner_, place);
    case LessonBlock::Kind::Question: return new QuestionCard(*runner_, place);
    case LessonBlock::Kind::Exercise: return new ExerciseCard(*runner_, place);
    case LessonBlock::Kind::Written: return new WrittenCard(*runner_, place);
    default: return proseLabel(lesson().at(place).text, lesson());
    }
}

void LessonPanel::showStepsPlace() {
    if (!step().page.empty()) {
        emit pageWanted(QString::fromStdString(step().page), QString::fromStdString(step().view));
    }
    if (step().page == "model" && !step().variable.empty()) {
        emit modelWanted(QString::fromStdString(step().variable));
    }
}

void LessonPanel::showWhatRan(BlockPlace place) {
    const LessonBlock& block = lesson().at(place);
    if (place.step != step_) {
        return;
    }
    if (block.kind == LessonBlock::Kind::Code) {
        emit variableWanted(QString::fromStdString(step().variable));
        showStepsPlace();
    } else if (block.kind == LessonBlock::Kind::Exercise) {
        emit variableWanted(QString::fromStdString(block.task.setting("answer")).section(',', 0, 0).trimmed());
        emit pageWanted("tensors", {});
    }
}

} // namespace td
