#include "widgets/lessons/Classroom.h"

#include "engine/lessons/StoredText.h"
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

std::string Classroom::language() {
    return tr("en", "The name of the folder that holds this language's lessons").toStdString();
}

void Classroom::useTeachersFolder(const QString& folder) {
    teachersFolder_ = folder;
    course_ = folder.isEmpty() ? Course() : readCourse(toPath(folder), language());
    Course builtIn = builtInCourse(language());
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

QString wordedPlace(const Lesson& lesson, const Standing& standing, std::optional<std::size_t> step) {
    return standing.isDone() ? Classroom::tr("Done")
           : standing.isRead ? Classroom::tr("Read", "A lesson that has been read, but not solved")
           : step            ? Classroom::tr("Step %1 of %2").arg(*step + 1).arg(lesson.steps.size())
                             : Classroom::tr("Not begun");
}

std::string translatedPattern(std::string_view pattern) {
    return worded(Text::declared(std::string(pattern).c_str())).toStdString();
}

QString wordedStored(const std::string& stored) {
    return QString::fromStdString(wordStored(stored, translatedPattern));
}

} // namespace td
