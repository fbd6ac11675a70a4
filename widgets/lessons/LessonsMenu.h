#pragma once

#include <QMenu>

namespace td {

class Classroom;
class OpenNotebook;
class WorkspaceLink;

// The lessons, the teacher's folder, handing in, marking and the reset.
class LessonsMenu : public QMenu {
    Q_OBJECT

public:
    LessonsMenu(WorkspaceLink& link, Classroom& classroom, OpenNotebook& notebook, QWidget* parent);

signals:
    void lessonChosen(const QString& id);
    void courseWanted();
    void announced(const QString& news);

private:
    QAction* addEntry(QMenu* menu, const QString& id, const QString& label, const std::function<void()>& command);
    void listLessons();
    void useFolder(const QString& folder);
    void offerReport();

    WorkspaceLink& link_;
    Classroom& classroom_;
    OpenNotebook& notebook_;
    QMenu* lessons_;
    QList<QAction*> folderCommands_;
};

} // namespace td
