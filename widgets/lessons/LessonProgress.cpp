#include "widgets/lessons/LessonProgress.h"

#include "engine/io/Files.h"
#include "widgets/controls/Wording.h"
#include "widgets/lessons/ReportPlots.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace td {
namespace {

constexpr int progressFormat = 1;

QString progressKey(const Lesson& lesson, const char* fact) {
    return QString("lesson-%1/%2").arg(QString::fromStdString(lesson.id), fact);
}

// What the keys of a task's record begin with.
QString recordKey(const Lesson& lesson, BlockPlace task, const char* dialect) {
    const bool isWritten = lesson.at(task).kind == LessonBlock::Kind::Written;
    const std::string name = lesson.at(task).task.id() + "." + (isWritten ? "written" : dialect) + ".";
    return progressKey(lesson, name.c_str());
}

QString recordKey(const Lesson& lesson, BlockPlace task, Dialect dialect) {
    return recordKey(lesson, task, lesson.at(task).language == CodeLanguage::CSharp ? "csharp" : keyOf(dialect));
}

QString bareCode(QString code) {
    static const QRegularExpression commentsAndBlanks(R"(#.*|^\s*//.*|(?<=[;{}])\s*//.*|\s)");
    return code.remove(commentsAndBlanks);
}

QString plotKey(const Lesson& lesson, std::size_t step) {
    return progressKey(lesson, "ownPlot.") + QString::number(step + 1);
}

// A block is known by its code, so an edit stays with it when a teacher adds steps, and does not hide code that the
// teacher has changed. Comments differ between translations. Blocks with the same code are counted.
QString editKey(const Lesson& lesson, BlockPlace block) {
    const auto bare = [&](BlockPlace place) { return bareCode(QString::fromStdString(lesson.at(place).text)); };
    const QString code = bare(block);
    int earlierTwins = 0;
    for (std::size_t step = 0; step <= block.step; ++step) {
        for (BlockPlace place{step, 0}; place < block && place.block < lesson.steps[step].blocks.size();
             ++place.block) {
            earlierTwins += lesson.at(place).kind == LessonBlock::Kind::Code && bare(place) == code ? 1 : 0;
        }
    }
    const QByteArray digest = QCryptographicHash::hash(code.toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
    return progressKey(lesson, "edit.") + digest + '.' + QString::number(earlierTwins);
}

} // namespace

bool isTheSameCode(const QString& one, const QString& other) {
    return bareCode(one) == bareCode(other);
}

LessonProgress::LessonProgress(const QString& folder, QObject* parent)
    : QObject(parent), file_(folder + "/progress.ini", progressFormat), plotsFolder_(folder + "/lesson-plots") {
    connect(&file_, &StoredFile::warned, this, &LessonProgress::warned);
}

std::optional<std::size_t> LessonProgress::stepOf(const Lesson& lesson) const {
    const std::size_t number = file_.value(progressKey(lesson, "step")).toUInt();
    return number == 0 ? std::nullopt : std::optional(std::min(number, lesson.steps.size()) - 1);
}

bool LessonProgress::isFinished(const Lesson& lesson) const {
    return file_.value(progressKey(lesson, "finished")).toBool();
}

Standing LessonProgress::standingIn(const Lesson& lesson, Dialect dialect) const {
    Standing standing{.isRead = isFinished(lesson)};
    for (const BlockPlace task : lesson.tasks(dialect)) {
        if (lesson.at(task).kind == LessonBlock::Kind::Written && !lesson.isWithheld) {
            standing.unwritten += answerTo(lesson, task, dialect) ? 0 : 1;
        } else {
            ++standing.tasks;
            standing.solved +=
                lesson.isWithheld ? answerTo(lesson, task, dialect).has_value() : solvedOf(lesson, {task});
        }
    }
    return standing;
}

std::optional<HandedAnswer> LessonProgress::answerTo(const Lesson& lesson, BlockPlace task, Dialect dialect,
                                                     CodeLanguage language) const {
    const LessonBlock& block = lesson.at(task);
    std::optional<HandedAnswer> found;
    for (const auto& [one, code] :
         {std::pair(dialect, language), std::pair(Dialect::Torch, CodeLanguage::Python),
          std::pair(Dialect::TensorFlow, CodeLanguage::Python), std::pair(Dialect::Torch, CodeLanguage::CSharp)}) {
        const QString key = recordKey(lesson, task, code == CodeLanguage::CSharp ? "csharp" : keyOf(one));
        const bool isSolved = file_.value(key + "solved").toBool();
        const QString text = file_.value(key + (isSolved ? "checked" : "answer")).toString();
        const bool isOwn = block.kind == LessonBlock::Kind::Exercise
                               ? !isTheSameCode(text, QString::fromStdString(block.task.part("start", one)))
                               : true;
        if (isOwn && !text.trimmed().isEmpty() && (isSolved || !found) && block.appliesTo(one) &&
            lesson.onlyIn.value_or(one) == one) {
            found = HandedAnswer{lesson.id, block.task.id(), one, code, text.toStdString()};
            if (isSolved) {
                break;
            }
        }
    }
    return found;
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
        const auto isSolvedIn = [&](const char* dialect) {
            return file_.value(recordKey(lesson, task, dialect) + "solved").toBool();
        };
        return isSolvedIn("torch") || isSolvedIn("tf") || isSolvedIn("csharp");
    }));
}

bool LessonProgress::wasTriedInCSharp(const Lesson& lesson) const {
    return std::ranges::any_of(lesson.tasks(Dialect::Torch), [&](BlockPlace task) {
        return file_.value(recordKey(lesson, task, "csharp") + "answer").isValid();
    });
}

QString LessonProgress::plotFileOf(const Lesson& lesson, std::size_t step) const {
    return QString("%1/%2.%3.png").arg(plotsFolder_, QString::fromStdString(lesson.id), QString::number(step + 1));
}

QString LessonProgress::codeOf(const Lesson& lesson, BlockPlace block) const {
    const QVariant edited = file_.value(editKey(lesson, block));
    return edited.isValid() ? edited.toString() : QString::fromStdString(lesson.at(block).text);
}

std::optional<LessonProgress::Plot> LessonProgress::plotOf(const Lesson& lesson, std::size_t step) const {
    const QString file = plotFileOf(lesson, step);
    if (const auto unwritten = unwrittenPlots_.find(file); unwritten != unwrittenPlots_.end()) {
        return unwritten->second;
    }
    return QFile::exists(file) ? std::optional<Plot>(file) : std::nullopt;
}

std::optional<bool> LessonProgress::isOwnPlot(const Lesson& lesson, std::size_t step) const {
    const QVariant isOwn = file_.value(plotKey(lesson, step));
    return isOwn.isValid() ? std::optional(isOwn.toBool()) : std::nullopt;
}

Learner LessonProgress::learner() const {
    return {file_.value("name").toString(), file_.value("studentNumber").toString(), file_.value("class").toString()};
}

void LessonProgress::noteLearner(const Learner& learner) {
    file_.setValue("name", learner.name);
    file_.setValue("studentNumber", learner.number);
    file_.setValue("class", learner.group);
}

void LessonProgress::noteAnswer(const Lesson& lesson, BlockPlace task, Dialect dialect, const QString& answer) {
    const QString key = recordKey(lesson, task, dialect) + "answer";
    const bool wasEmpty = file_.value(key).toString().isEmpty();
    file_.setValueSoon(key, answer);
    if (wasEmpty != answer.isEmpty() && (lesson.isWithheld || lesson.at(task).kind == LessonBlock::Kind::Written)) {
        emit changed();
    }
}

void LessonProgress::noteCode(const Lesson& lesson, BlockPlace block, const QString& code) {
    const QString key = editKey(lesson, block);
    code.toStdString() == lesson.at(block).text ? file_.remove(key) : file_.setValueSoon(key, code);
}

void LessonProgress::notePlot(const Lesson& lesson, std::size_t step,
                              const std::shared_ptr<const pyplot::Figure>& figure, bool isOwn) {
    file_.setValue(plotKey(lesson, step), isOwn);
    const QString file = plotFileOf(lesson, step);
    unwrittenPlots_[file] = figure;
    background_.run(
        [folder = plotsFolder_, file, plot = plotForReport(figure)] {
            io::createFolder(toPath(folder));
            plot.write(toPath(file));
        },
        [this, file, figure](const std::optional<Error>& failure) {
            if (failure) {
                emit warned(tr("This plot cannot be kept for your report, so save the report before you quit: %1")
                                .arg(wordedBriefly(*failure)));
            } else if (unwrittenPlots_.contains(file) && unwrittenPlots_[file] == figure) {
                unwrittenPlots_.erase(file);
            }
        });
}

void LessonProgress::takeOver(LessonProgress& old) {
    old.file_.flush();
    unwrittenPlots_ = old.unwrittenPlots_;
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
    if (record.isSolved != wasSolved || lesson.isWithheld) {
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
    unwrittenPlots_.clear();
    background_.wait();
    if (!QDir(plotsFolder_).removeRecursively()) {
        emit warned(tr("The plots in %1 cannot be removed.").arg(plotsFolder_));
    }
    emit wasReset();
    emit changed();
}

} // namespace td
