#pragma once

#include "widgets/common/Controls.h"
#include "widgets/lessons/LessonProgress.h"
#include "widgets/link/WorkspaceLink.h"

#include <set>

class QProgressBar;
class QScrollArea;

namespace td {

// One step of a lesson at a time, beside the workbench.
class LessonPanel : public Card {
    Q_OBJECT

public:
    LessonPanel(WorkspaceLink& link, const Course& course, LessonProgress& progress, QWidget* parent = nullptr);

    // Opens one of the course's lessons at the step where it was left.
    void open(const Lesson& lesson);

signals:
    void pageWanted(const QString& page, const QString& view);
    void variableWanted(const QString& name);
    void closeWanted();
    void lessonFinished();

private:
    const LessonStep& step() const { return lesson_->steps[step_]; }
    void enterStep(std::size_t step);
    void advance();
    void showStep();
    void showStepsPlace();
    QWidget* makeCode(const QString& code);
    std::vector<std::size_t> stepsStillNeeded() const;
    void noteOutcome(const Submission& submission, const Outcome& outcome);

    WorkspaceLink& link_;
    const Course& course_;
    LessonProgress& progress_;
    const Lesson* lesson_ = nullptr;
    std::size_t step_ = 0;
    std::set<std::size_t> stepsRun_; // since the lesson was opened or the dialect changed
    std::string awaitedCode_;
    QLabel* place_;
    QProgressBar* bar_;
    QWidget* content_;
    QScrollArea* scroller_;
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace td
