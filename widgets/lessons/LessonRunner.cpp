#include "widgets/lessons/LessonRunner.h"

#include "engine/session/Workspace.h"
#include "widgets/controls/Confirmation.h"
#include "widgets/lessons/LessonProgress.h"

#include <QPointer>
#include <QWidget>

#include <algorithm>

namespace td {

LessonRunner::LessonRunner(WorkspaceLink& link, LessonProgress& progress, Lesson lesson, QObject* parent)
    : QObject(parent), link_(link), progress_(progress), lesson_(std::make_shared<const Lesson>(std::move(lesson))),
      dialect_(lesson_->onlyIn.value_or(link.dialect())) {
    connect(&link, &WorkspaceLink::finished, this, &LessonRunner::noteOutcome);
    connect(&link, &WorkspaceLink::figureShown, this, &LessonRunner::keepPlot);
    connect(&link, &WorkspaceLink::replaced, this, [this] { made_.clear(); });
}

void LessonRunner::run(BlockPlace place, const std::string& code, QWidget* asker,
                       const WorkspaceLink::Failure& failure) {
    const auto isPresent = [this](const std::string& name) {
        return std::ranges::count(link_.variables(), name, &VariableSummary::name) > 0;
    };
    std::vector<BlockPlace> groundwork = lesson_->groundwork(place, dialect_);
    groundwork.erase(groundwork.begin(), std::ranges::find_if_not(groundwork, [&](BlockPlace block) {
                         return made_.contains(block) && std::ranges::all_of(made_[block], isPresent);
                     }));
    const Submission submission{
        .code = lesson_->codeOf(groundwork) + code, .origin = Origin::Lesson, .lessonFolder = lesson_->folder.string()};
    const auto submit = [self = QPointer(this), submission, wanted = Awaited{groundwork, place, nullptr}] {
        if (const SubmissionId id = self ? self->link_.submit(submission) : 0; id != 0) {
            self->awaited_[id] = wanted;
        }
    };
    link_.ask(
        asker, "replaced",
        [code = submission.code](const Workspace& workspace) { return workspace.ownVariablesReplacedBy(code); },
        [asker, submit](const std::vector<std::string>& names) { confirmReplacing(asker, names, submit); }, failure);
}

void LessonRunner::noteOutcome(const Submission& submission, const Outcome& outcome) {
    if (submission.origin == Origin::Experiment) {
        forgetBlocksThatMade(outcome.changed);
    }
    auto awaited = awaited_.extract(submission.id);
    if (!awaited) {
        return;
    }
    Awaited& done = awaited.mapped();
    if (done.plot) {
        progress_.notePlot(*lesson_, done.place.step, done.plot);
    }
    const LessonBlock& block = lesson_->at(done.place);
    if (outcome.ending != Outcome::Ending::Done && !block.fails) {
        made_.clear(); // what it lacked may have been undone
        return;
    }
    if (!block.isTask()) {
        done.groundwork.push_back(done.place);
    }
    for (const BlockPlace one : done.groundwork) {
        made_[one] = {outcome.changed.begin(), outcome.changed.end()};
    }
    if (block.isTask()) {
        forgetBlocksThatMade(outcome.changed);
    }
    emit ran(done.place);
}

void LessonRunner::forgetBlocksThatMade(const std::vector<std::string>& names) {
    std::erase_if(made_, [&](const auto& block) {
        return std::ranges::any_of(names, [&](const std::string& name) { return block.second.contains(name); });
    });
}

void LessonRunner::keepPlot(const std::shared_ptr<const pyplot::Figure>& figure, SubmissionId from) {
    if (const auto found = awaited_.find(from); found != awaited_.end()) {
        found->second.plot = figure;
    }
}

} // namespace td
