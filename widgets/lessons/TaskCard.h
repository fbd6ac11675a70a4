#pragma once

#include "widgets/controls/Controls.h"
#include "widgets/lessons/LessonProgress.h"
#include "widgets/lessons/LessonRunner.h"

namespace td {

// What the cards of all kinds of task share: the task, its record, and the mark that it is solved.
class TaskCard : public Card {
    Q_OBJECT

protected:
    TaskCard(const QString& heading, LessonRunner& runner, BlockPlace place);

    const LessonTask& task() const { return runner_.lesson().at(place_).task; }
    std::string part(std::string_view name) const { return task().part(name, runner_.dialect()); }
    QLabel* prose(const std::string& markdown) const;

    // Counts an attempt, unless the task is solved already. `answer` is what was checked; an editor may have gone on.
    void noteAttempt(const QString& answer, bool isRight, const QString& feedback);
    void saveRecord();

    LessonRunner& runner_;
    BlockPlace place_;
    TaskRecord record_;
    MessageLabel* message_;

private:
    QLabel* solved_;
};

} // namespace td
