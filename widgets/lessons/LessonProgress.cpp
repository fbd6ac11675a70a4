#include "widgets/lessons/LessonProgress.h"

namespace td {
namespace {

constexpr int progressFormat = 1;

QString progressKey(const Lesson& lesson, const char* fact) {
    return QString("lesson-%1/%2").arg(QString::fromStdString(lesson.id), fact);
}

} // namespace

LessonProgress::LessonProgress(const QString& path, QObject* parent) : QObject(parent), file_(path, progressFormat) {}

std::optional<std::size_t> LessonProgress::stepOf(const Lesson& lesson) const {
    const std::size_t number = file_.value(progressKey(lesson, "step")).toUInt();
    return number == 0 ? std::nullopt : std::optional(std::min(number, lesson.steps.size()) - 1);
}

bool LessonProgress::isFinished(const Lesson& lesson) const {
    return file_.value(progressKey(lesson, "finished")).toBool();
}

const Lesson* LessonProgress::nextIn(const Course& course) const {
    const Lesson* latest = course.find(file_.value("latest").toString().toStdString());
    if (latest && !isFinished(*latest)) {
        return latest;
    }
    for (const Lesson& lesson : course.lessons) {
        if (!isFinished(lesson)) {
            return &lesson;
        }
    }
    return nullptr;
}

void LessonProgress::noteStep(const Lesson& lesson, std::size_t step) {
    file_.setValue("latest", QString::fromStdString(lesson.id));
    file_.setValue(progressKey(lesson, "step"), static_cast<int>(step + 1));
    emit changed();
}

void LessonProgress::noteFinished(const Lesson& lesson) {
    file_.setValue(progressKey(lesson, "finished"), true);
    file_.setValue(progressKey(lesson, "step"), 0);
    emit changed();
}

void LessonProgress::reset() {
    file_.clear();
    emit changed();
}

} // namespace td
