#pragma once

#include "widgets/common/Page.h"
#include "widgets/lessons/LessonProgress.h"

class QVBoxLayout;

namespace td {

// The first screen: the lessons with their progress, and one button to start or continue.
class CoursePage : public Page {
    Q_OBJECT

public:
    CoursePage(const Course& course, const LessonProgress& progress, QWidget* parent = nullptr);

signals:
    void lessonChosen(const td::Lesson& lesson);

private:
    void rebuild();
    QWidget* makeWelcome();
    QWidget* makeRow(const Lesson& lesson, int number);

    const Course& course_;
    const LessonProgress& progress_;
    QVBoxLayout* column_;
};

} // namespace td
