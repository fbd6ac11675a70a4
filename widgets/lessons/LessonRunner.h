#pragma once

#include "engine/lessons/Lesson.h"
#include "widgets/link/WorkspaceLink.h"

#include <set>

namespace td {

class LessonProgress;

// Runs an open lesson's code in the learner's workspace, after whatever of its groundwork has not been run. It asks
// before replacing the learner's own variables. It serves one lesson in one dialect.
class LessonRunner : public QObject {
    Q_OBJECT

public:
    LessonRunner(WorkspaceLink& link, LessonProgress& progress, Lesson lesson, QObject* parent);

    WorkspaceLink& link() const { return link_; }
    LessonProgress& progress() const { return progress_; }
    // As it is shown, which may be in C#.
    const Lesson& lesson() const { return *lesson_; }
    // As it was written. It may go to the workspace's thread.
    std::shared_ptr<const Lesson> original() const { return original_; }
    Dialect dialect() const { return dialect_; }

    // `code` stands for the block at `place`, and follows an exercise's given code. `failure` hears of a syntax error.
    void run(BlockPlace place, const std::string& code, QWidget* asker, const WorkspaceLink::Failure& failure);

    // A C# block's, unless the learner has plainly written Python in it.
    CodeLanguage languageOf(BlockPlace place, const std::string& code) const;

signals:
    void ran(td::BlockPlace place);

private:
    struct Awaited {
        std::vector<BlockPlace> groundwork;
        BlockPlace place;
        std::shared_ptr<const pyplot::Figure> plot; // the latest that it has drawn
        bool isOwn = false;                         // the learner wrote or changed the code
    };

    void noteOutcome(const Submission& submission, const Outcome& outcome);
    void forgetBlocksThatMade(const std::vector<std::string>& names);
    void keepPlot(const std::shared_ptr<const pyplot::Figure>& figure, SubmissionId from);

    WorkspaceLink& link_;
    LessonProgress& progress_;
    std::shared_ptr<const Lesson> original_;
    std::shared_ptr<const Lesson> lesson_;
    Dialect dialect_;
    std::map<BlockPlace, std::set<std::string>> made_; // the blocks that have run, with their variables
    std::map<SubmissionId, Awaited> awaited_;
};

} // namespace td
