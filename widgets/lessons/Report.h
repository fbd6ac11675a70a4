#pragma once

#include "engine/lessons/classwork/HandIn.h"
#include "engine/session/runs/RunLog.h"
#include "plots/PlotExport.h"

#include <QCoreApplication>

#include <variant>

namespace td {

class LessonProgress;

// What a learner hands in: their answers, attempts, the help that they took, and their runs and plots.
// It is made on the window's thread, and can then be written on any.
class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    // Of the `lessons` that were set. `dialect` and `language` are those in use.
    Report(const LessonProgress& progress, const std::vector<Lesson>& lessons, Dialect dialect, CodeLanguage language,
           const std::vector<RunRecord>& runs);

    // One file that loads nothing.
    QByteArray asHtml() const;
    QByteArray asPdf() const;
    // In their order. One that cannot be read is left out.
    std::vector<QImage> plots() const;
    // The steps whose plot is in a file that cannot be read. The report says so in its place.
    QStringList stepsWithLostPlots() const;

private:
    struct PictureFile {
        QString path;
        QString step; // in words
    };
    using Piece = std::variant<QString, plots::PlotRecording, PictureFile>; // the text is HTML

    void addText(const char* tag, const QString& text);
    void addTable(const std::vector<QStringList>& rows);
    void addOverview(const LessonProgress& progress, const std::vector<Lesson>& lessons);
    void addLesson(const LessonProgress& progress, const Lesson& lesson);
    void addEdit(const LessonProgress& progress, const Lesson& lesson, BlockPlace place);
    void addTask(const LessonProgress& progress, const Lesson& lesson, BlockPlace place, const HandedAnswer& answer);
    void addPlot(const LessonProgress& progress, const Lesson& lesson, std::size_t step);
    void addRun(const RunRecord& run);

    static QImage pictureOf(const Piece& piece);

    Dialect dialect_;
    CodeLanguage language_;
    QString title_;
    std::vector<Piece> pieces_;
};

} // namespace td
