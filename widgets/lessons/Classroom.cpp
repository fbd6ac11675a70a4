#include "widgets/lessons/Classroom.h"

#include "widgets/controls/Wording.h"

#include <algorithm>

namespace td {

Classroom::Classroom(const QString& settingsFolder, const QString& teachersFolder, QObject* parent)
    : QObject(parent), progress_(settingsFolder) {
    useTeachersFolder(teachersFolder);
}

const Lesson& Classroom::lessonCalled(const QString& name) const {
    if (const Lesson* lesson = course_.find(name.toStdString())) {
        return *lesson;
    }
    QStringList ids;
    for (const Lesson& lesson : course_.lessons) {
        if (lesson.folder.empty() && lesson.number > 0 && lesson.number == name.toInt()) {
            return lesson;
        }
        ids << QString::fromStdString(lesson.id);
    }
    throw Error("ValueError", Text("There is no lesson called {}.", name.toStdString()))
        .withHint(Text("The lessons are {}.", ids.join(", ").toStdString()));
}

void Classroom::useTeachersFolder(const QString& folder) {
    const std::string language = tr("en", "The name of the folder that holds this language's lessons").toStdString();
    teachersFolder_ = folder;
    course_ = folder.isEmpty() ? Course() : readCourse(toPath(folder), language);
    Course builtIn = builtInCourse(language);
    for (Lesson& lesson : builtIn.lessons) {
        if (!course_.find(lesson.id)) {
            course_.lessons.push_back(std::move(lesson));
        }
    }
    course_.problems.insert(course_.problems.end(), builtIn.problems.begin(), builtIn.problems.end());
    emit courseChanged();
}

QString numberedTitle(const Lesson& lesson) {
    const QString title = QString::fromStdString(lesson.title);
    return lesson.number > 0 ? QString::number(lesson.number) + ". " + title : title;
}

} // namespace td
