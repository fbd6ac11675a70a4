#pragma once

#include "widgets/controls/Controls.h"
#include "widgets/lessons/LessonRunner.h"

class QMenu;
class QProgressBar;
class QScrollArea;

namespace td {

class Classroom;

// One step of a lesson at a time, beside the workbench.
class LessonPanel : public Card {
    Q_OBJECT

public:
    LessonPanel(WorkspaceLink& link, Classroom& classroom, QWidget* parent = nullptr);

    // Opens the lesson at the step where it was left.
    void open(const Lesson& lesson);
    // Empty until one is opened.
    QString lessonId() const;
    // The same step, with the learner's edits to its code.
    void takeOver(const LessonPanel& old);

signals:
    void stepEntered();
    void pageWanted(const QString& page, const QString& view);
    void variableWanted(const QString& name);
    void modelWanted(const QString& name);
    void closeWanted();
    void lessonFinished();

private:
    const Lesson& lesson() const { return runner_->lesson(); }
    const LessonStep& step() const { return lesson().steps[step_]; }
    void adopt(const Lesson& lesson);
    void readAgain();
    void showAgain(const Lesson& earlier);
    void enterStep(std::size_t step);
    void advance();
    void listSteps();
    void showStep();
    QWidget* widgetFor(BlockPlace place);
    void showStepsPlace();
    void showWhatRan(BlockPlace place);

    WorkspaceLink& link_;
    Classroom& classroom_;
    LessonRunner* runner_ = nullptr;
    std::size_t step_ = 0;

    QPushButton* place_;
    QMenu* steps_;
    QProgressBar* bar_;
    QWidget* content_;
    QScrollArea* scroller_;
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace td
