#pragma once

#include "widgets/lessons/LessonProgress.h"

namespace td {

// The lessons on offer in the window's language, and the learner's progress through them.
class Classroom : public QObject {
    Q_OBJECT

public:
    // `teachersFolder` may be empty.
    Classroom(const QString& settingsFolder, const QString& teachersFolder, QObject* parent = nullptr);

    // The teacher's lessons first. One of those takes the place of a built-in lesson with the same id.
    const Course& course() const { return course_; }
    LessonProgress& progress() { return progress_; }

    // By id, or by its number in the built-in course. Throws an Error that lists the ids.
    const Lesson& lessonCalled(const QString& name) const;

    // The name of the lessons' folder for the window's language.
    static std::string language();

    const QString& teachersFolder() const { return teachersFolder_; }
    // Reads the folder, again if it is the same one. An empty name leaves the built-in course alone.
    void useTeachersFolder(const QString& folder);

signals:
    void courseChanged();

private:
    QString teachersFolder_;
    Course course_;
    LessonProgress progress_;
};

// "7. Broadcasting"
QString numberedTitle(const Lesson& lesson);

// "Done", "Read", "Step 2 of 5" or "Not begun".
QString wordedPlace(const Lesson& lesson, const Standing& standing, std::optional<std::size_t> step);

// The engine's patterns in the window's language, and what was stored with keepPattern.
std::string translatedPattern(std::string_view pattern);
QString wordedStored(const std::string& stored);

} // namespace td
