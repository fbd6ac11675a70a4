#pragma once

#include "engine/session/runs/RunLog.h"
#include "plots/PlotExport.h"

#include <QCoreApplication>

#include <variant>

namespace td {

class Classroom;
struct BlockPlace;
struct Lesson;

// What a learner hands in: their answers, attempts, the help that they took, and their runs and plots.
// It is made on the window's thread, and can then be written on any.
class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    Report(const QString& learner, Classroom& classroom, const std::vector<RunRecord>& runs);

    // One file that loads nothing.
    QByteArray asHtml() const;
    QByteArray asPdf() const;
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
    void addOverview(Classroom& classroom);
    void addLesson(Classroom& classroom, const Lesson& lesson);
    void addTask(Classroom& classroom, const Lesson& lesson, BlockPlace place, Dialect dialect);
    void addRun(const RunRecord& run);

    QString title_;
    std::vector<Piece> pieces_;
};

} // namespace td
