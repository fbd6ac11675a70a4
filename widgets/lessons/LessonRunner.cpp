#include "widgets/lessons/LessonRunner.h"

#include "engine/lessons/CSharpLesson.h"
#include "engine/session/CSharpRun.h"
#include "engine/session/Failures.h"
#include "engine/session/Workspace.h"
#include "engine/views/console/LanguageSigns.h"
#include "widgets/controls/Confirmation.h"
#include "widgets/lessons/LessonProgress.h"

#include <QPointer>
#include <QWidget>

#include <algorithm>

namespace td {

LessonRunner::LessonRunner(WorkspaceLink& link, LessonProgress& progress, Lesson lesson, QObject* parent)
    : QObject(parent), link_(link), progress_(progress), original_(std::make_shared<const Lesson>(std::move(lesson))),
      lesson_(link.language() == CodeLanguage::CSharp && original_->hasCSharp
                  ? std::make_shared<const Lesson>(inCSharp(*original_))
                  : original_),
      dialect_(lesson_->onlyIn.value_or(link.dialect())) {
    connect(&link, &WorkspaceLink::finished, this, &LessonRunner::noteOutcome);
    connect(&link, &WorkspaceLink::figureShown, this, &LessonRunner::keepPlot);
    connect(&link, &WorkspaceLink::replaced, this, [this] { made_.clear(); });
}

CodeLanguage LessonRunner::languageOf(BlockPlace place, const std::string& code) const {
    const CodeLanguage shown = lesson_->at(place).language;
    return shown == CodeLanguage::Python ? shown : console::plainLanguageOf(code).value_or(shown);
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
    // Python goes in one piece. Each block of C# goes by itself, since it may declare an earlier one's names again.
    std::vector<Submission> pieces;
    const auto add = [&](const std::string& text, CodeLanguage language) {
        if (!pieces.empty() && language == CodeLanguage::Python && pieces.back().language == language) {
            pieces.back().code += '\n' + text;
        } else {
            pieces.push_back({.code = text,
                              .origin = Origin::Lesson,
                              .lessonFolder = lesson_->folder.string(),
                              .language = language});
        }
    };
    for (const BlockPlace earlier : groundwork) {
        add(lesson_->at(earlier).text, lesson_->at(earlier).language);
    }
    if (const std::string given = lesson_->at(place).task.part("given", dialect_); !given.empty()) {
        add(given, lesson_->at(place).language);
    }
    const CodeLanguage language = languageOf(place, code);
    add(code, language);
    const LessonBlock& shown = lesson_->at(place);
    const std::string offered = shown.text + shown.task.part("code", dialect_) + shown.task.part("start", dialect_);
    const bool isOwn = !isTheSameCode(QString::fromStdString(code), QString::fromStdString(offered));
    const auto submit = [self = QPointer(this), pieces, wanted = Awaited{groundwork, place, nullptr, isOwn}] {
        SubmissionId id = 0;
        for (const Submission& piece : pieces) {
            if (id = self ? self->link_.submit(piece) : 0; id == 0) {
                return;
            }
        }
        self->awaited_[id] = wanted;
    };
    const LessonBlock& written = original_->at(place);
    const std::string before = original_->codeOf(groundwork) + written.task.part("given", dialect_) + '\n';
    const std::string unedited =
        written.text + written.task.part("code", dialect_) + written.task.part("solution", dialect_);
    link_.ask(
        asker, "replaced",
        [before, code, language,
         python = language == CodeLanguage::Python ? code : unedited](const Workspace& workspace) {
            std::string all = before + python;
            if (language == CodeLanguage::CSharp) { // it may need the groundwork before it can be read
                failureOf([&] { all = before + translateIn(workspace, code).python; });
            }
            return workspace.ownVariablesReplacedBy(all);
        },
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
        progress_.notePlot(*lesson_, done.place.step, done.plot, done.isOwn);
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
