#pragma once

#include "engine/workspace/lessons/Lesson.h"
#include "widgets/common/StoredFile.h"

#include <QObject>

namespace td {

// How far the learner has come in each lesson, kept in a file.
class LessonProgress : public QObject {
    Q_OBJECT

public:
    explicit LessonProgress(const QString& path, QObject* parent = nullptr);

    // The step at which the lesson was left, from 0; nothing if it has not been opened since it was last finished.
    std::optional<std::size_t> stepOf(const Lesson& lesson) const;
    bool isFinished(const Lesson& lesson) const;
    // The lesson last left unfinished, or else the first unfinished one. Null when all are done.
    const Lesson* nextIn(const Course& course) const;

    void noteStep(const Lesson& lesson, std::size_t step);
    void noteFinished(const Lesson& lesson);
    void reset();

signals:
    void changed();

private:
    StoredFile file_;
};

} // namespace td
