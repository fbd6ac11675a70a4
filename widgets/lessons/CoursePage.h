#pragma once

#include "widgets/controls/Page.h"
#include "widgets/lessons/Classroom.h"

class QPushButton;
class QVBoxLayout;

namespace td {

class WorkspaceLink;

// The first screen: the lessons with their progress, and one button to start or continue.
class CoursePage : public Page {
    Q_OBJECT

public:
    CoursePage(WorkspaceLink& link, Classroom& classroom, QWidget* parent = nullptr);

signals:
    void lessonChosen(const QString& id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void noteChange();
    void rebuild();
    QWidget* makeWelcome();
    void addSection(const QString& heading, bool isBuiltIn);
    QWidget* makeRow(const Lesson& lesson);
    QLayout* makeProgress(const Lesson& lesson, const Standing& standing);
    void offer(QPushButton* button, const Lesson& lesson);

    WorkspaceLink& link_;
    Classroom& classroom_;
    QVBoxLayout* top_;
    QVBoxLayout* column_;
    bool isStale_ = true;
};

} // namespace td
