#include "widgets/lessons/LessonProgress.h"

#include <QDir>

namespace td {
namespace {

constexpr int progressFormat = 1;

QString progressKey(const Lesson& lesson, const char* fact) {
    return QString("lesson-%1/%2").arg(QString::fromStdString(lesson.id), fact);
}

// What the keys of a task's record begin with.
QString recordKey(const Lesson& lesson, BlockPlace task, Dialect dialect) {
    const std::string name = lesson.at(task).task.id() + "." + keyOf(dialect) + ".";
    return progressKey(lesson, name.c_str());
}

} // namespace

LessonProgress::LessonProgress(const QString& folder, QObject* parent)
    : QObject(parent), file_(folder + "/progress.ini", progressFormat), plotsFolder_(folder + "/lesson-plots") {}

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

TaskRecord LessonProgress::recordOf(const Lesson& lesson, BlockPlace task, Dialect dialect) const {
    const QString key = recordKey(lesson, task, dialect);
    return {.answer = file_.value(key + "answer").toString(),
            .attempts = file_.value(key + "attempts").toInt(),
            .isSolved = file_.value(key + "solved").toBool(),
            .hintsSeen = file_.value(key + "hints").toInt(),
            .solutionSeen = file_.value(key + "revealed").toBool(),
            .checkedAnswer = file_.value(key + "checked").toString(),
            .feedback = file_.value(key + "feedback").toString()};
}

int LessonProgress::solvedOf(const Lesson& lesson, const std::vector<BlockPlace>& tasks) const {
    return static_cast<int>(std::ranges::count_if(tasks, [&](BlockPlace task) {
        return file_.value(recordKey(lesson, task, Dialect::Torch) + "solved").toBool() ||
               file_.value(recordKey(lesson, task, Dialect::TensorFlow) + "solved").toBool();
    }));
}

QString LessonProgress::plotFileOf(const Lesson& lesson, std::size_t step) const {
    return QString("%1/%2.%3.png").arg(plotsFolder_, QString::fromStdString(lesson.id), QString::number(step + 1));
}

void LessonProgress::noteRecord(const Lesson& lesson, BlockPlace task, Dialect dialect, const TaskRecord& record) {
    const QString key = recordKey(lesson, task, dialect);
    const bool wasSolved = file_.value(key + "solved").toBool();
    file_.setValue(key + "answer", record.answer);
    file_.setValue(key + "attempts", record.attempts);
    file_.setValue(key + "solved", record.isSolved);
    file_.setValue(key + "hints", record.hintsSeen);
    file_.setValue(key + "revealed", record.solutionSeen);
    file_.setValue(key + "checked", record.checkedAnswer);
    file_.setValue(key + "feedback", record.feedback);
    if (record.isSolved != wasSolved) {
        emit changed();
    }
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
    QDir(plotsFolder_).removeRecursively();
    emit wasReset();
    emit changed();
}

} // namespace td
