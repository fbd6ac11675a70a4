#include "widgets/lessons/LessonsMenu.h"

#include "widgets/controls/Confirmation.h"
#include "widgets/export/FileChooser.h"
#include "widgets/lessons/Classroom.h"
#include "widgets/lessons/ReportDialog.h"
#include "widgets/lessons/teaching/AssignmentDialog.h"

namespace td {

LessonsMenu::LessonsMenu(WorkspaceLink& link, Classroom& classroom, OpenNotebook& notebook, QWidget* parent)
    : QMenu(tr("&Lessons"), parent), link_(link), classroom_(classroom), notebook_(notebook),
      lessons_(addMenu(tr("&Go to a lesson"))) {
    addEntry(this, "lessons.report", tr("&Hand in, or save a report…"), [this] { offerReport(); });
    addSeparator();
    addEntry(this, "lessons.openFolder", tr("&Open a folder of lessons…"), [this] {
        chooseFolder(parentWidget(), tr("Open a folder of lessons"), [this](const QString& path) { useFolder(path); });
    });
    folderCommands_ = {addEntry(this, "lessons.reload", tr("Read the folder &again"),
                                [this] { classroom_.useTeachersFolder(classroom_.teachersFolder()); }),
                       addEntry(this, "lessons.closeFolder", tr("&Close the folder"), [this] { useFolder({}); })};
    folderCommands_.front()->setShortcut(QKeySequence::Refresh);
    addSeparator();
    addEntry(this, "lessons.studentCopy", tr("Make a &student copy…"),
             [this] { offerStudentCopy(link_, classroom_, parentWidget()); });
    addEntry(this, "lessons.mark", tr("&Mark hand-ins…"), [this] { offerMarking(link_, classroom_, parentWidget()); });
    addSeparator();
    addEntry(this, "lessons.reset", tr("Reset &progress…"), [this] {
        confirm(parentWidget(), tr("Forget your name, your answers, and which lessons you have started and finished?"),
                tr("Reset progress"), [this] { classroom_.progress().reset(); });
    });
    connect(&classroom, &Classroom::courseChanged, this, &LessonsMenu::listLessons);
    listLessons();
}

QAction* LessonsMenu::addEntry(QMenu* menu, const QString& id, const QString& label,
                               const std::function<void()>& command) {
    QAction* action = menu->addAction(label, this, command);
    action->setObjectName(id);
    return action;
}

void LessonsMenu::listLessons() {
    lessons_->clear();
    for (const Lesson& lesson : classroom_.course().lessons) {
        const QString id = QString::fromStdString(lesson.id);
        if (!lesson.part.empty()) {
            lessons_->addSeparator();
        }
        addEntry(lessons_, "lessons." + id, numberedTitle(lesson).replace('&', "&&"),
                 [this, id] { emit lessonChosen(id); });
    }
    for (QAction* command : folderCommands_) {
        command->setEnabled(!classroom_.teachersFolder().isEmpty());
    }
}

void LessonsMenu::useFolder(const QString& folder) {
    classroom_.useTeachersFolder(folder);
    emit courseWanted();
}

void LessonsMenu::offerReport() {
    auto* dialog = new ReportDialog(link_, classroom_, notebook_, parentWidget());
    connect(dialog, &ReportDialog::saved, this,
            [this](const QString& path) { emit announced(tr("Saved %1.").arg(path)); });
    dialog->open();
}

} // namespace td
