#pragma once

#include "widgets/lessons/TaskCard.h"

namespace td {

// A question with choices, and the reason for or against the one that was made. If it asks what some code prints, the
// code can then be run. In a student copy it only keeps the choice.
class QuestionCard : public TaskCard {
    Q_OBJECT

public:
    QuestionCard(LessonRunner& runner, BlockPlace place);

private:
    void addChoice(const std::string& choice);
    void choose(const QString& choice);
    void showVerdict();
    bool isPrediction() const { return runner_.lesson().at(place_).isPrediction(); }
    bool isRight(const std::string& choice) const { return choice == task().rightChoice(runner_.dialect()); }

    QButtonGroup choices_;
    QVBoxLayout* reason_;
    QPushButton* run_;
};

} // namespace td
