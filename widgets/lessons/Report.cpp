#include "widgets/lessons/Report.h"

#include "engine/lessons/CSharpLesson.h"
#include "engine/training/experiments/Experiment.h"
#include "plots/Rendering.h"
#include "widgets/controls/Wording.h"
#include "widgets/lessons/Classroom.h"
#include "widgets/lessons/ReportPages.h"
#include "widgets/lessons/ReportPlots.h"

#include <QDateTime>

#include <algorithm>
#include <span>

namespace td {
namespace {

constexpr const char* reportHead = R"(<!DOCTYPE html>
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>%1</title><style>
body { font-family: sans-serif; color: #1f2430; max-width: 48em; margin: auto; }
h2, h4 { break-after: avoid; } h2 { margin-top: 28px; } h4 { margin-bottom: 2px; } p { margin-top: 4px; margin-bottom: 4px; }
pre { background-color: #f3f4f7; white-space: pre-wrap; margin-top: 4px; margin-bottom: 4px; }
table { border-collapse: collapse; } th { background-color: #f3f4f7; }
td, th { border: 1px solid #c9ced6; padding: 3px 8px; text-align: left; }
</style></head><body>
)";

QString imageTag(const QImage& picture) {
    if (picture.isNull()) {
        return "<p>" + Report::tr("This plot was drawn, but its file cannot be read.") + "</p>\n";
    }
    return "<p><img src=\"data:image/png;base64," + plots::encodedAsPng(picture).toBase64() + "\"></p>\n";
}

const Experiment* experimentOf(const RunRecord& run) {
    const auto found = std::ranges::find(experiments(), run.recipe.experiment, &Experiment::name);
    return found == experiments().end() ? nullptr : &*found;
}

// By the labels of the experiment's form. The learner's own code has variables, whose names stay.
QString wordedSetting(const Experiment* experiment, const std::string& key, const std::string& value) {
    for (const ExperimentParameter& parameter :
         experiment ? std::span(experiment->parameters) : std::span<const ExperimentParameter>()) {
        if (parameter.key == key && !parameter.label.empty()) {
            const auto choice = std::ranges::find(parameter.choices, value, &ParameterChoice::value);
            return worded(parameter.label) + " = " +
                   (choice == parameter.choices.end() ? QString::fromStdString(value) : worded(choice->label));
        }
    }
    return QString::fromStdString(key + " = " + value);
}

QString listedSettings(const Experiment* experiment, const ExperimentSettings& settings) {
    constexpr std::size_t longestValue = 40; // the points of a regression are settings too
    QStringList pairs;
    for (const auto& [key, value] : settings) {
        if (!value.empty() && value.size() <= longestValue) {
            pairs << wordedSetting(experiment, key, value);
        }
    }
    return pairs.join(" · ");
}

QString headed(const QString& pattern, const Lesson& lesson, std::size_t step) {
    return pattern.arg(QString::number(step + 1), QString::fromStdString(lesson.steps[step].title));
}

struct Tally {
    int attempts = 0;
    int hints = 0;
    int solutions = 0;
};

// The ways in which the learner may have seen it.
std::vector<std::pair<Lesson, Dialect>> versionsOf(const LessonProgress& progress, const Lesson& lesson) {
    std::vector<std::pair<Lesson, Dialect>> versions;
    for (const Dialect dialect : lesson.dialects()) {
        versions.emplace_back(lesson, dialect);
    }
    if (progress.wasTriedInCSharp(lesson)) {
        versions.emplace_back(inCSharp(lesson), Dialect::Torch);
    }
    return versions;
}

Tally tallyOf(const LessonProgress& progress, const Lesson& written) {
    Tally tally;
    for (const auto& [lesson, dialect] : versionsOf(progress, written)) {
        for (const BlockPlace task : lesson.tasks(dialect)) {
            const bool isOwn = lesson.at(task).language == lesson.language;
            const TaskRecord record = isOwn ? progress.recordOf(lesson, task, dialect) : TaskRecord();
            tally.attempts += record.attempts;
            tally.hints += record.hintsSeen;
            tally.solutions += record.solutionSeen ? 1 : 0;
        }
    }
    return tally;
}

} // namespace

Report::Report(const LessonProgress& progress, const std::vector<Lesson>& lessons, Dialect dialect,
               CodeLanguage language, const std::vector<RunRecord>& runs)
    : dialect_(dialect), language_(language), title_(tr("TensorDesk report: %1").arg(progress.learner().name)) {
    const Learner learner = progress.learner();
    addText("h1", title_);
    QStringList facts{learner.number, learner.group, QDateTime::currentDateTime().toString("yyyy-MM-dd HH:mm")};
    facts.removeAll(QString());
    addText("p", facts.join(" · "));
    addOverview(progress, lessons);
    for (const Lesson& lesson : lessons) {
        addLesson(progress, lesson);
    }
    if (!runs.empty()) {
        addText("h2", tr("Training runs"));
    }
    for (const RunRecord& run : runs) {
        addRun(run);
    }
}

QByteArray Report::asHtml() const {
    QString html = QString(reportHead).arg(title_.toHtmlEscaped());
    for (const Piece& piece : pieces_) {
        const auto* text = std::get_if<QString>(&piece);
        html += text ? *text : imageTag(pictureOf(piece));
    }
    return (html + "</body></html>\n").toUtf8();
}

QByteArray Report::asPdf() const {
    return pdfOfReport(QString::fromUtf8(asHtml()), title_);
}

QImage Report::pictureOf(const Piece& piece) {
    const auto* file = std::get_if<PictureFile>(&piece);
    const auto* plot = std::get_if<plots::PlotRecording>(&piece);
    return file ? QImage(file->path) : plot ? plot->image() : QImage();
}

std::vector<QImage> Report::plots() const {
    std::vector<QImage> pictures;
    for (const Piece& piece : pieces_) {
        if (const QImage picture = pictureOf(piece); !picture.isNull()) {
            pictures.push_back(picture);
        }
    }
    return pictures;
}

QStringList Report::stepsWithLostPlots() const {
    QStringList steps;
    for (const Piece& piece : pieces_) {
        if (const auto* file = std::get_if<PictureFile>(&piece); file && QImage(file->path).isNull()) {
            steps << file->step;
        }
    }
    return steps;
}

void Report::addText(const char* tag, const QString& text) {
    if (!text.isEmpty()) {
        pieces_.emplace_back(QString("<%1>%2</%1>\n").arg(tag, text.toHtmlEscaped()));
    }
}

void Report::addTable(const std::vector<QStringList>& rows) {
    pieces_.emplace_back(QString("<table>"));
    for (const QStringList& row : rows) {
        pieces_.emplace_back(QString("<tr>"));
        for (const QString& cell : row) {
            addText(&row == rows.data() ? "th" : "td", cell);
        }
        pieces_.emplace_back(QString("</tr>"));
    }
    pieces_.emplace_back(QString("</table>\n"));
}

void Report::addOverview(const LessonProgress& progress, const std::vector<Lesson>& lessons) {
    const bool isWithheld = std::ranges::any_of(lessons, &Lesson::isWithheld);
    std::vector<QStringList> rows{{tr("Lesson"), tr("Progress"), isWithheld ? tr("Answered") : tr("Solved"),
                                   tr("Attempts"), tr("Hints"), tr("Solutions revealed")}};
    for (const Lesson& lesson : lessons) {
        const Tally tally = tallyOf(progress, lesson);
        const Standing standing = progress.standingIn(lesson, dialect_);
        rows.push_back({numberedTitle(lesson), wordedPlace(lesson, standing, progress.stepOf(lesson)),
                        QString("%1 / %2").arg(standing.solved).arg(standing.tasks), QString::number(tally.attempts),
                        QString::number(tally.hints), QString::number(tally.solutions)});
    }
    if (!lessons.empty()) {
        addTable(rows);
    }
}

void Report::addLesson(const LessonProgress& progress, const Lesson& lesson) {
    addText("h2", numberedTitle(lesson));
    const std::size_t withHeading = pieces_.size();
    const bool mayBeCSharp =
        lesson.hasCSharp && (language_ == CodeLanguage::CSharp || progress.wasTriedInCSharp(lesson));
    const Lesson csharp = mayBeCSharp ? inCSharp(lesson) : lesson;
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
        for (BlockPlace place{step, 0}; place.block < lesson.steps[step].blocks.size(); ++place.block) {
            if (lesson.at(place).kind == LessonBlock::Kind::Code) {
                addEdit(progress, lesson, place);
                if (csharp.at(place).language == CodeLanguage::CSharp) {
                    addEdit(progress, csharp, place);
                }
            } else if (lesson.at(place).isTask()) {
                if (const auto answer = progress.answerTo(lesson, place, dialect_, language_)) {
                    addTask(progress, answer->language == CodeLanguage::CSharp ? csharp : lesson, place, *answer);
                }
            }
        }
        addPlot(progress, lesson, step);
    }
    if (pieces_.size() == withHeading) {
        pieces_.pop_back();
    }
}

void Report::addEdit(const LessonProgress& progress, const Lesson& lesson, BlockPlace place) {
    if (const QString code = progress.codeOf(lesson, place);
        !isTheSameCode(code, QString::fromStdString(lesson.at(place).text))) {
        addText("h4", headed(tr("Step %1, %2: code that the student changed"), lesson, place.step));
        addText("pre", code);
    }
}

void Report::addPlot(const LessonProgress& progress, const Lesson& lesson, std::size_t step) {
    const auto plot = progress.plotOf(lesson, step);
    if (!plot) {
        return;
    }
    const std::optional<bool> isOwn = progress.isOwnPlot(lesson, step);
    addText("h4", headed(!isOwn   ? tr("Step %1, %2: the plot")
                         : *isOwn ? tr("Step %1, %2: a plot by the student's code")
                                  : tr("Step %1, %2: a plot by the lesson's code, unchanged"),
                         lesson, step));
    const auto* file = std::get_if<QString>(&*plot);
    const QString place = tr("%1, step %2").arg(numberedTitle(lesson), QString::number(step + 1));
    pieces_.push_back(file ? Piece(PictureFile{*file, place}) : Piece(plotForReport(std::get<1>(*plot))));
}

void Report::addTask(const LessonProgress& progress, const Lesson& lesson, BlockPlace place,
                     const HandedAnswer& answer) {
    const LessonBlock& block = lesson.at(place);
    const TaskRecord record = progress.recordOf(lesson, place, answer.dialect);
    const bool isExercise = block.kind == LessonBlock::Kind::Exercise;
    const bool isWritten = block.kind == LessonBlock::Kind::Written;
    const QString framework = block.language == CodeLanguage::CSharp ? "C#" : frameworkNameOf(answer.dialect);
    const QString heading = isExercise             ? tr("Step %1, %2: an exercise in %3")
                            : block.isPrediction() ? tr("Step %1, %2: a prediction in %3")
                            : isWritten            ? tr("Step %1, %2: a written answer")
                                                   : tr("Step %1, %2: a question");
    addText("h4", headed(QString(heading).replace("%3", framework), lesson, place.step));
    pieces_.emplace_back(proseForReport(block.task.part(isExercise ? "task" : "ask", answer.dialect), lesson));
    addText("pre", QString::fromStdString(block.task.part("code", answer.dialect)));
    addText("p", tr("Answer:"));
    const QString text = QString::fromStdString(answer.text);
    if (block.kind == LessonBlock::Kind::Question && !block.isPrediction()) {
        pieces_.emplace_back(proseForReport(answer.text, lesson));
    } else {
        addText("pre", text);
    }
    if (isWritten || (!isExercise && lesson.isWithheld)) {
        return;
    }
    const bool wasChecked = text == record.checkedAnswer;
    const bool wasWrong = wasChecked && (!isExercise || !record.feedback.isEmpty());
    QStringList facts{record.isSolved ? tr("Solved")
                      : wasWrong      ? tr("Not solved")
                                      : tr("Not checked"),
                      tr("attempts: %1").arg(record.attempts)};
    if (isExercise) {
        facts << tr("hints: %1").arg(record.hintsSeen)
              << (record.solutionSeen ? tr("solution revealed") : tr("solution not revealed"));
    }
    addText("p", facts.join(" · "));
    addText("p", wasWrong && !record.isSolved ? wordedStored(record.feedback.toStdString()) : QString());
}

void Report::addRun(const RunRecord& run) {
    const Experiment* experiment = experimentOf(run);
    addText("h4",
            tr("Run %1: %2").arg(QString::number(run.number), experiment ? worded(experiment->title) : tr("own code")));
    addText("p", listedSettings(experiment, run.recipe.settings));
    for (const RunChange& change : run.recipe.changes) {
        addText("p",
                tr("From step %1: %2").arg(QString::number(change.step), listedSettings(experiment, change.settings)));
    }
    for (const RunCurve& curve : run.curves) {
        if (!curve.points.empty()) {
            addText("p", tr("At step %1, %2 was %3.")
                             .arg(QString::number(qRound64(curve.points.x().back())),
                                  QString::fromStdString(curve.name), QString::number(curve.points.y().back())));
        }
    }
    if (!run.curves.empty() && !run.curves.front().points.empty()) {
        pieces_.emplace_back(plotForReport(run));
    }
}

} // namespace td
