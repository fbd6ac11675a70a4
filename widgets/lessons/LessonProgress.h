#pragma once

#include "engine/lessons/classwork/HandIn.h"
#include "widgets/controls/Background.h"
#include "widgets/controls/StoredFile.h"

#include <QObject>

#include <variant>

namespace td {

namespace pyplot {
struct Figure;
}

// What the learner has done with one question or exercise in one dialect.
struct TaskRecord {
    QString answer; // the latest choice, or what the editor holds
    int attempts = 0;
    bool isSolved = false;
    int hintsSeen = 0;
    bool solutionSeen = false;
    QString checkedAnswer; // the first that passed, or else the latest that was checked
    QString feedback;      // on that answer, as StoredText.h keeps it

    bool isUntouched() const { return attempts == 0 && hintsSeen == 0 && !solutionSeen; }
};

// What is left to do in a lesson. In a student copy, a task that is answered counts as solved.
struct Standing {
    bool isRead = false; // to its end
    int solved = 0;
    int tasks = 0; // but for written answers
    int unwritten = 0;

    bool isDone() const { return isRead && solved == tasks && unwritten == 0; }
};

struct Learner {
    QString name;
    QString number;
    QString group; // their class
};

// Whether the two differ only in comments and blanks.
bool isTheSameCode(const QString& one, const QString& other);

// How far the learner has come in each lesson, kept in a folder.
class LessonProgress : public QObject {
    Q_OBJECT

public:
    explicit LessonProgress(const QString& folder, QObject* parent = nullptr);

    // The step at which the lesson was left, from 0; nothing if it has not been opened since it was last finished.
    std::optional<std::size_t> stepOf(const Lesson& lesson) const;
    // Whether it was read to its end.
    bool isFinished(const Lesson& lesson) const;
    Standing standingIn(const Lesson& lesson, Dialect dialect) const;
    // The lesson last left unfinished, or else the first unfinished one. Null when all are done.
    const Lesson* nextIn(const Course& course) const;

    TaskRecord recordOf(const Lesson& lesson, BlockPlace task, Dialect dialect) const;
    // How many of the tasks have been solved, in any dialect or in C#.
    int solvedOf(const Lesson& lesson, const std::vector<BlockPlace>& tasks) const;
    // What would be handed in: an answer that passed, or else the latest in `dialect`, or else that in another.
    std::optional<HandedAnswer> answerTo(const Lesson& lesson, BlockPlace task, Dialect dialect,
                                         CodeLanguage language = CodeLanguage::Python) const;
    bool wasTriedInCSharp(const Lesson& lesson) const;

    // A block of code as the learner left it.
    QString codeOf(const Lesson& lesson, BlockPlace block) const;
    // The latest plot that a step's code drew, for the report: its file, or itself while no file holds it.
    using Plot = std::variant<QString, std::shared_ptr<const pyplot::Figure>>;
    std::optional<Plot> plotOf(const Lesson& lesson, std::size_t step) const;
    // Whether the learner had changed the code that drew it. Earlier versions did not note that.
    std::optional<bool> isOwnPlot(const Lesson& lesson, std::size_t step) const;
    Learner learner() const;

    void noteStep(const Lesson& lesson, std::size_t step);
    void noteFinished(const Lesson& lesson);
    void noteRecord(const Lesson& lesson, BlockPlace task, Dialect dialect, const TaskRecord& record);
    // These two are for each key that is pressed.
    void noteAnswer(const Lesson& lesson, BlockPlace task, Dialect dialect, const QString& answer);
    void noteCode(const Lesson& lesson, BlockPlace block, const QString& code);
    void notePlot(const Lesson& lesson, std::size_t step, const std::shared_ptr<const pyplot::Figure>& figure,
                  bool isOwn);
    void noteLearner(const Learner& learner);
    // Forgets the name, the answers and the plots too.
    void reset();
    void takeOver(LessonProgress& old);

signals:
    void changed();
    void wasReset();
    void warned(const QString& warning); // that something cannot be kept

private:
    QString plotFileOf(const Lesson& lesson, std::size_t step) const;

    StoredFile file_;
    QString plotsFolder_;
    std::map<QString, std::shared_ptr<const pyplot::Figure>> unwrittenPlots_; // by file
    Background background_;
};

} // namespace td
