#include "widgets/lessons/TaskCard.h"

#include "widgets/lessons/ProseLabel.h"

namespace td {

TaskCard::TaskCard(const QString& heading, LessonRunner& runner, BlockPlace place)
    : Card(heading), runner_(runner), place_(place),
      record_(runner.progress().recordOf(runner.lesson(), place, runner.dialect())), message_(new MessageLabel),
      solved_(plainLabel(tr("✓ Solved"), "solved")) {
    setObjectName("task-" + QString::fromStdString(task().id()));
    body()->setContentsMargins(6, 9, 6, 9);
    message_->setObjectName("feedback");
    solved_->setObjectName("solved");
    headingRow()->addWidget(solved_);
    if (!task().setting("points").empty()) {
        headingRow()->addWidget(captionLabel(tr("Points: %1").arg(task().points())));
    }
    solved_->setVisible(record_.isSolved);
}

QLabel* TaskCard::prose(const std::string& markdown) const {
    return proseLabel(markdown, runner_.lesson());
}

void TaskCard::noteAttempt(const QString& answer, bool isRight, const QString& feedback) {
    if (!record_.isSolved) {
        ++record_.attempts;
        record_.isSolved = isRight;
        record_.checkedAnswer = answer;
        record_.feedback = feedback;
    }
    saveRecord();
}

void TaskCard::saveRecord() {
    solved_->setVisible(record_.isSolved);
    runner_.progress().noteRecord(runner_.lesson(), place_, runner_.dialect(), record_);
}

} // namespace td
