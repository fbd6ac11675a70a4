#pragma once

#include "widgets/lessons/TaskCard.h"

namespace td {

// Asks what some code prints. Once the learner has guessed, the code can be run.
class QuestionCard : public TaskCard {
    Q_OBJECT

public:
    QuestionCard(LessonRunner& runner, BlockPlace place);

private:
    void addChoice(const QString& choice);
    void showVerdict();
    bool isRight(const QString& choice) const { return choice.toStdString() == part("prints"); }

    QButtonGroup choices_;
    QLabel* why_;
    QPushButton* run_;
};

} // namespace td
