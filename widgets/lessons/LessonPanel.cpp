#include "widgets/lessons/LessonPanel.h"

#include "widgets/common/Layouts.h"
#include "widgets/lessons/ProseLabel.h"
#include "widgets/lessons/RunnableCode.h"

#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>

namespace td {

LessonPanel::LessonPanel(WorkspaceLink& link, const Course& course, LessonProgress& progress, QWidget* parent)
    : Card({}, parent), link_(link), course_(course), progress_(progress), place_(captionLabel({})),
      bar_(new QProgressBar), content_(new QWidget), scroller_(static_cast<QScrollArea*>(scrolling(content_))),
      back_(plainButton(tr("‹ Back"), "previousStep")), next_(plainButton({}, "nextStep")) {
    place_->setObjectName("lessonPlace");
    bar_->setAccessibleName(tr("Progress through the lesson"));
    QPushButton* close = quietButton(tr("Close"), "closeLesson");
    auto* top = new QHBoxLayout;
    top->addWidget(place_, 1);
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
    setMinimumWidth(240);

    connect(close, &QPushButton::clicked, this, &LessonPanel::closeWanted);
    connect(back_, &QPushButton::clicked, this, [this] { enterStep(step_ - 1); });
    connect(next_, &QPushButton::clicked, this, &LessonPanel::advance);
    connect(&link, &WorkspaceLink::finished, this, &LessonPanel::noteOutcome);
    connect(&link, &WorkspaceLink::dialectChanged, this, [this] {
        stepsRun_.clear();
        if (lesson_) {
            showStep();
        }
    });
}

void LessonPanel::open(const Lesson& lesson) {
    lesson_ = &lesson;
    stepsRun_.clear();
    enterStep(progress_.stepOf(lesson).value_or(0));
}

void LessonPanel::enterStep(std::size_t step) {
    step_ = step;
    awaitedCode_.clear();
    progress_.noteStep(*lesson_, step);
    showStep();
    scroller_->verticalScrollBar()->setValue(0);
    showStepsPlace();
}

void LessonPanel::advance() {
    if (step_ + 1 < lesson_->steps.size()) {
        enterStep(step_ + 1);
    } else {
        progress_.noteFinished(*lesson_);
        emit lessonFinished();
    }
}

void LessonPanel::showStep() {
    const auto count = static_cast<int>(lesson_->steps.size());
    const auto number = static_cast<int>(step_ + 1);
    place_->setText(tr("Lesson %1 · step %2 of %3").arg(lesson_ - course_.lessons.data() + 1).arg(number).arg(count));
    bar_->setRange(0, count);
    bar_->setValue(number);
    back_->setEnabled(number > 1);
    next_->setText(number < count ? tr("Next ›") : tr("Finish"));

    auto* column = static_cast<QVBoxLayout*>(content_->layout());
    clearLayout(column);
    QLabel* title = plainLabel(QString::fromStdString(step().title), "title");
    title->setWordWrap(true);
    column->addWidget(title);
    for (const LessonBlock& block : step().blocks) {
        if (block.appliesTo(link_.dialect())) {
            const QString text = QString::fromStdString(block.text);
            column->addWidget(block.kind == LessonBlock::Kind::Code ? makeCode(text) : proseLabel(text));
        }
    }
    column->addStretch(1);
}

void LessonPanel::showStepsPlace() {
    if (!step().page.empty()) {
        emit pageWanted(QString::fromStdString(step().page), QString::fromStdString(step().view));
    }
}

QWidget* LessonPanel::makeCode(const QString& code) {
    auto* runnable = new RunnableCode(link_, code, [this] {
        std::string groundwork;
        for (const std::size_t earlier : stepsStillNeeded()) {
            groundwork += lesson_->steps[earlier].code(link_.dialect());
        }
        return groundwork;
    });
    connect(runnable, &RunnableCode::submitted, this,
            [this](const std::string& submitted) { awaitedCode_ = submitted; });
    return runnable;
}

std::vector<std::size_t> LessonPanel::stepsStillNeeded() const {
    std::vector<std::size_t> steps = step().needs;
    std::erase_if(steps, [this](std::size_t earlier) { return stepsRun_.contains(earlier); });
    return steps;
}

void LessonPanel::noteOutcome(const Submission& submission, const Outcome& outcome) {
    if (submission.origin == Origin::Experiment) {
        stepsRun_.clear(); // its variables may have the same names as the lesson's
    }
    if (submission.origin != Origin::Lesson || submission.code != awaitedCode_) {
        return;
    }
    if (outcome.ending != Outcome::Ending::Done) {
        stepsRun_.clear(); // what it lacked may have been deleted or undone
        return;
    }
    stepsRun_.insert(step_);
    stepsRun_.insert(step().needs.begin(), step().needs.end());
    emit variableWanted(QString::fromStdString(step().variable));
    showStepsPlace();
}

} // namespace td
