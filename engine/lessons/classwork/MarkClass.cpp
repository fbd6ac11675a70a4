#include "engine/base/Stop.h"
#include "engine/base/TextPieces.h"
#include "engine/lessons/CSharpLesson.h"
#include "engine/lessons/LessonCheck.h"
#include "engine/lessons/StoredText.h"
#include "engine/lessons/classwork/ClassMarks.h"
#include "engine/lessons/classwork/StudentCopy.h"
#include "engine/lessons/classwork/WrittenScores.h"
#include "engine/session/Failures.h"

#include <algorithm>
#include <set>

namespace td {
namespace {

std::vector<FilePath> filesHandedIn(const FilePath& folder) {
    constexpr std::size_t mostFiles = 10'000;
    std::vector<FilePath> files;
    std::error_code failure;
    const auto options = std::filesystem::directory_options::skip_permission_denied;
    for (std::filesystem::recursive_directory_iterator entry(folder, options, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        throwIfStopped();
        const std::string name = FilePath(entry->path()).filename().string();
        std::error_code ignored;
        if (name.starts_with('.') || name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini") {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(ignored)) {
            files.emplace_back(entry->path());
        }
        if (files.size() > mostFiles) {
            throw Error("ValueError",
                        Text("{} holds over 10,000 files. Choose the folder of hand-ins itself.", folder.string()));
        }
    }
    if (failure) {
        throw Error("OSError", Text("The hand-ins in {} cannot be read: {}.", folder.string(), failure.message()));
    }
    std::sort(files.begin(), files.end());
    return files;
}

// In the order in which they are written, which is the same in every language. The right one is first.
std::vector<std::string> choicesAsWritten(const LessonTask& question, Dialect dialect) {
    std::vector<std::string> choices = question.partsNamed("wrong", dialect);
    choices.insert(choices.begin(), question.rightChoice(dialect));
    return choices;
}

class ClassMarker {
public:
    ClassMarker(const MarkingSetup& setup, const std::vector<std::string>& ids, const std::string& language)
        : setup_(setup), ids_(ids), scores_(setup.lessons), firstLanguage_(languagesIn(setup.lessons).front()) {
        marks_.lessons = chosenLessons(readCourse(setup.lessons, language), ids);
        requireTeachersCopy(marks_.lessons);
        for (const std::string& one : languagesIn(setup.lessons)) {
            courses_[one] = readCourse(setup.lessons, one);
        }
        for (std::size_t lesson = 0; lesson < marks_.lessons.size(); ++lesson) {
            std::set<BlockPlace> places;
            for (const Dialect dialect : marks_.lessons[lesson].dialects()) {
                std::ranges::copy(marks_.lessons[lesson].tasks(dialect), std::inserter(places, places.end()));
            }
            for (const BlockPlace place : places) {
                marks_.tasks.push_back({lesson, place});
            }
        }
    }

    ClassMarks mark(const FilePath& handIns, const MarkingProgress& progress) {
        handIns_ = handIns;
        for (const FilePath& file : filesHandedIn(handIns)) {
            throwIfStopped();
            if (const std::optional<Error> failure = failureOf([&] { admit(file); })) {
                list(file, failure->message);
            }
        }
        std::ranges::stable_sort(marks_.students, {}, [](const MarkedStudent& one) {
            return std::tuple(one.handIn.group, one.handIn.number.size(), one.handIn.number);
        });
        for (MarkedStudent& student : marks_.students) {
            if (student.sharesNumber) {
                list(student.file,
                     Text("another hand-in has the student number {}. Both are marked, so choose which counts.",
                          student.handIn.number));
            }
            student.marks.resize(marks_.tasks.size());
            for (std::size_t task = 0; task < marks_.tasks.size(); ++task) {
                takeAnswer(student, task);
            }
        }
        runAnswerJobs(jobs_, setup_, ids_, progress);
        takeOutcomes();
        return std::move(marks_);
    }

private:
    struct Awaited {
        MarkedStudent* student;
        std::size_t task;
        std::size_t job;
        std::size_t answer;
    };

    std::string shownName(const FilePath& file) const { return file.lexically_relative(handIns_).string(); }
    void list(const FilePath& file, const Text& what) {
        marks_.problems.push_back({shownName(file), what.worded(keepPattern)});
    }

    void admit(const FilePath& file) {
        MarkedStudent student{file, readHandIn(file)};
        const auto isSet = [&](const Lesson& lesson) {
            return std::ranges::count(student.handIn.lessons, lesson.id) > 0;
        };
        if (std::ranges::none_of(marks_.lessons, isSet)) {
            throw Error("ValueError", Text("this hand-in from {} is for other lessons.", student.handIn.name));
        }
        for (MarkedStudent& earlier : marks_.students) {
            if (earlier.handIn == student.handIn) {
                throw Error("ValueError",
                            Text("this has the same answers as {}, and is marked once.", shownName(earlier.file)));
            }
            if (earlier.handIn.number == student.handIn.number) {
                earlier.sharesNumber = student.sharesNumber = true;
            }
        }
        marks_.students.push_back(std::move(student));
    }

    // Only the first answer to a task counts, so a file with every choice in it gains nothing.
    void takeAnswer(MarkedStudent& student, std::size_t task) {
        const Lesson& shown = marks_.lessons[marks_.tasks[task].lesson];
        const LessonBlock& block = marks_.block(task);
        const std::string id = block.task.id();
        const auto answer = std::ranges::find_if(student.handIn.answers, [&](const HandedAnswer& one) {
            return one.lesson == shown.id && one.task == id && shown.onlyIn.value_or(one.dialect) == one.dialect &&
                   block.appliesTo(one.dialect) && !trimmed(one.text).empty();
        });
        if (answer == student.handIn.answers.end()) {
            return;
        }
        Mark& mark = student.marks[task];
        mark = {.answer = *answer, .shownAnswer = answer->text};
        if (block.kind == LessonBlock::Kind::Written) {
            const std::optional<double> score = scores_.of(student.handIn, *answer);
            mark.state = score ? MarkState::Scored : MarkState::Unscored;
            mark.points = std::clamp(score.value_or(0), 0.0, block.task.points());
        } else if (block.kind == LessonBlock::Kind::Question) {
            markChoice(mark, block.task, student.handIn.language);
        } else {
            enqueue(student, task);
        }
    }

    const Lesson& versionOf(const Lesson& lesson, const std::string& language, CodeLanguage code) {
        if (code == CodeLanguage::Python || !lesson.hasCSharp) {
            return lesson;
        }
        const auto key = std::pair(language, lesson.id);
        if (!inCSharp_.contains(key)) {
            inCSharp_[key] = inCSharp(lesson);
        }
        return inCSharp_[key];
    }

    // The student may have chosen in one language and handed in from another.
    void markChoice(Mark& mark, const LessonTask& question, const std::string& ownLanguage) {
        const HandedAnswer& answer = mark.answer;
        mark.state = MarkState::Wrong;
        std::vector<std::string> languages{ownLanguage};
        std::ranges::transform(courses_, std::back_inserter(languages),
                               [](const auto& course) { return course.first; });
        for (const std::string& language : languages) {
            const Lesson* lesson = courses_.contains(language) ? courses_[language].find(answer.lesson) : nullptr;
            if (!lesson) {
                continue;
            }
            const Lesson& seen = versionOf(*lesson, language, answer.language);
            const auto choices = choicesAsWritten(seen.at(*seen.placeOfTask(answer.task)).task, answer.dialect);
            const auto index = static_cast<std::size_t>(std::ranges::find(choices, answer.text) - choices.begin());
            if (index < choices.size()) {
                const std::vector<std::string> shown = choicesAsWritten(question, answer.dialect);
                mark.shownAnswer = shown.size() == choices.size() ? shown[index] : answer.text;
                mark.state = index == 0 ? MarkState::Right : MarkState::Wrong;
                mark.points = index == 0 ? question.points() : 0;
                return;
            }
        }
        mark.feedback = Text("this is none of the choices.").worded(keepPattern);
    }

    // The first language, unless the student's has other code.
    std::string languageOfCode(const HandedAnswer& answer, const std::string& ownLanguage) {
        const auto [known, isNew] =
            languagesOfCode_.try_emplace({ownLanguage, answer.lesson, answer.dialect}, firstLanguage_);
        if (isNew) {
            const Lesson* original = courses_[firstLanguage_].find(answer.lesson);
            for (const auto& [language, course] : courses_) {
                const Lesson* lesson = course.find(answer.lesson);
                if (lesson &&
                    (!original || (language == ownLanguage && !haveTheSameCode(*lesson, *original, answer.dialect)))) {
                    known->second = language;
                }
            }
        }
        return known->second;
    }

    void enqueue(MarkedStudent& student, std::size_t task) {
        const HandedAnswer& answer = student.marks[task].answer;
        const std::string language = languageOfCode(answer, student.handIn.language);
        const auto [job, isNew] = jobNumbers_.try_emplace({task, answer.dialect, language}, jobs_.size());
        if (isNew) {
            jobs_.push_back({language, {}});
        }
        std::vector<HandedAnswer>& answers = jobs_[job->second].answers;
        const auto index = static_cast<std::size_t>(std::ranges::find(answers, answer) - answers.begin());
        if (index == answers.size()) {
            answers.push_back(answer);
        }
        awaited_.push_back({&student, task, job->second, index});
    }

    void takeOutcomes() {
        std::set<std::size_t> faultyTasks;
        for (const Awaited& one : awaited_) {
            const AnswerOutcome& outcome = jobs_[one.job].outcomes[one.answer];
            Mark& mark = one.student->marks[one.task];
            mark.state = outcome.state;
            mark.feedback = outcome.feedback;
            mark.points = outcome.state == MarkState::Right ? marks_.block(one.task).task.points() : 0;
            const Text feedback = Text::verbatim(outcome.feedback);
            if (outcome.state == MarkState::OverLimit) {
                list(one.student->file, Text("{}: {}", marks_.nameOfTask(one.task), feedback));
            } else if (outcome.state == MarkState::Unmarkable && faultyTasks.insert(one.task).second) {
                marks_.problems.push_back({marks_.lessons[marks_.tasks[one.task].lesson].fileName,
                                           Text("{} cannot be marked, because the lesson's own code fails: {}",
                                                marks_.nameOfTask(one.task), feedback)
                                               .worded(keepPattern)});
            }
        }
    }

    const MarkingSetup& setup_;
    const std::vector<std::string>& ids_;
    WrittenScores scores_;
    std::string firstLanguage_;
    FilePath handIns_;
    std::map<std::string, Course> courses_; // by language
    std::map<std::pair<std::string, std::string>, Lesson> inCSharp_;
    std::map<std::tuple<std::string, std::string, Dialect>, std::string> languagesOfCode_;
    std::map<std::tuple<std::size_t, Dialect, std::string>, std::size_t> jobNumbers_;
    std::vector<AnswerJob> jobs_;
    std::vector<Awaited> awaited_;
    ClassMarks marks_;
};

} // namespace

ClassMarks markClass(const MarkingSetup& setup, const std::vector<std::string>& ids, const FilePath& handIns,
                     const std::string& language, const MarkingProgress& progress) {
    return ClassMarker(setup, ids, language).mark(handIns, progress);
}

} // namespace td
