#include "widgets/lessons/Report.h"

#include "engine/lessons/CSharpLesson.h"
#include "plots/Rendering.h"
#include "widgets/lessons/Classroom.h"
#include "widgets/lessons/ProseLabel.h"
#include "widgets/lessons/ReportPlots.h"

#include <QBuffer>
#include <QDateTime>
#include <QPdfWriter>
#include <QTextDocument>

#include <algorithm>

namespace td {
namespace {

constexpr const char* reportHead = R"(<!DOCTYPE html>
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>%1</title><style>
body { font-family: sans-serif; color: #1f2430; max-width: 48em; margin: auto; }
h2 { margin-top: 28px; } h4 { margin-bottom: 2px; } p { margin-top: 4px; margin-bottom: 4px; }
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

QString listedSettings(const ExperimentSettings& settings) {
    constexpr std::size_t longestValue = 40; // the points of a regression are settings too
    QStringList pairs;
    for (const auto& [key, value] : settings) {
        if (!value.empty() && value.size() <= longestValue) {
            pairs << QString::fromStdString(key + " = " + value);
        }
    }
    return pairs.join(", ");
}

struct Tally {
    int solved = 0;
    int attempts = 0;
    int hints = 0;
    int solutions = 0;
    std::size_t tasks = 0;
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
        const std::vector<BlockPlace> tasks = lesson.tasks(dialect);
        tally.tasks = std::max(tally.tasks, tasks.size());
        tally.solved = std::max(tally.solved, progress.solvedOf(lesson, tasks));
        for (const BlockPlace task : tasks) {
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

Report::Report(const QString& learner, Classroom& classroom, const std::vector<RunRecord>& runs)
    : title_(tr("TensorDesk report: %1").arg(learner)) {
    addText("h1", title_);
    addText("p", QDateTime::currentDateTime().toString("yyyy-MM-dd HH:mm"));
    addOverview(classroom);
    for (const Lesson& lesson : classroom.course().lessons) {
        addLesson(classroom, lesson);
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
        const auto* file = std::get_if<PictureFile>(&piece);
        const auto* plot = std::get_if<plots::PlotRecording>(&piece);
        html += file ? imageTag(QImage(file->path)) : plot ? imageTag(plot->image()) : std::get<QString>(piece);
    }
    return (html + "</body></html>\n").toUtf8();
}

QByteArray Report::asPdf() const {
    constexpr int dotsPerInch = 96; // as on a screen, so that pictures keep their size
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setTitle(title_);
    pdf.setResolution(dotsPerInch);
    pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {18, 18, 18, 18}, QPageLayout::Millimeter});
    QTextDocument document;
    document.setHtml(QString::fromUtf8(asHtml()));
    document.setPageSize(QSizeF(pdf.width(), pdf.height()));
    document.print(&pdf);
    return file.data();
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

void Report::addOverview(Classroom& classroom) {
    const LessonProgress& progress = classroom.progress();
    std::vector<QStringList> rows{
        {tr("Lesson"), tr("Progress"), tr("Solved"), tr("Attempts"), tr("Hints"), tr("Solutions revealed")}};
    for (const Lesson& lesson : classroom.course().lessons) {
        const Tally tally = tallyOf(progress, lesson);
        const auto step = progress.stepOf(lesson);
        const QString state = progress.isFinished(lesson) ? tr("Done")
                              : step                      ? tr("Step %1 of %2").arg(*step + 1).arg(lesson.steps.size())
                                                          : tr("Not begun");
        rows.push_back({numberedTitle(lesson), state, QString("%1 / %2").arg(tally.solved).arg(tally.tasks),
                        QString::number(tally.attempts), QString::number(tally.hints),
                        QString::number(tally.solutions)});
    }
    addTable(rows);
}

void Report::addLesson(Classroom& classroom, const Lesson& lesson) {
    addText("h2", numberedTitle(lesson));
    const std::size_t withHeading = pieces_.size();
    const auto versions = versionsOf(classroom.progress(), lesson);
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
        for (BlockPlace place{step, 0}; place.block < lesson.steps[step].blocks.size(); ++place.block) {
            for (const auto& [version, dialect] : versions) {
                if (version.at(place).isTask() && version.at(place).language == version.language) {
                    addTask(classroom, version, place, dialect);
                }
            }
        }
        if (const auto plot = classroom.progress().plotOf(lesson, step)) {
            addText("h4", tr("Step %1, %2: the plot")
                              .arg(QString::number(step + 1), QString::fromStdString(lesson.steps[step].title)));
            const auto* file = std::get_if<QString>(&*plot);
            const QString place = tr("%1, step %2").arg(numberedTitle(lesson), QString::number(step + 1));
            pieces_.push_back(file ? Piece(PictureFile{*file, place}) : Piece(plotForReport(std::get<1>(*plot))));
        }
    }
    if (pieces_.size() == withHeading) {
        pieces_.pop_back();
    }
}

void Report::addTask(Classroom& classroom, const Lesson& lesson, BlockPlace place, Dialect dialect) {
    const TaskRecord record = classroom.progress().recordOf(lesson, place, dialect);
    if (record.isUntouched()) {
        return;
    }
    const LessonBlock& block = lesson.at(place);
    const bool isQuestion = block.kind == LessonBlock::Kind::Question;
    addText("h4", (isQuestion ? tr("Step %1, %2: a prediction in %3") : tr("Step %1, %2: an exercise in %3"))
                      .arg(QString::number(place.step + 1), QString::fromStdString(lesson.steps[place.step].title),
                           block.language == CodeLanguage::CSharp ? "C#" : frameworkNameOf(dialect)));
    addText("p", plainProse(QString::fromStdString(block.task.part(isQuestion ? "ask" : "task", dialect))));
    addText("pre", QString::fromStdString(block.task.part("code", dialect)));
    if (!record.checkedAnswer.isEmpty()) {
        addText("p", tr("Answer:"));
        addText("pre", record.checkedAnswer);
    }
    QStringList facts{record.isSolved ? tr("Solved") : tr("Not solved"), tr("attempts: %1").arg(record.attempts)};
    if (!isQuestion) {
        facts << tr("hints: %1").arg(record.hintsSeen)
              << (record.solutionSeen ? tr("solution revealed") : tr("solution not revealed"));
    }
    addText("p", facts.join(" · "));
    addText("p", record.isSolved ? QString() : record.feedback);
}

void Report::addRun(const RunRecord& run) {
    const QString what = run.recipe.experiment.empty() ? tr("own code") : QString::fromStdString(run.recipe.experiment);
    addText("h4", tr("Run %1: %2").arg(QString::number(run.number), what));
    addText("p", listedSettings(run.recipe.settings));
    for (const RunChange& change : run.recipe.changes) {
        addText("p", tr("From step %1: %2").arg(QString::number(change.step), listedSettings(change.settings)));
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
