#include "widgets/lessons/ReportDialog.h"

#include "engine/io/Files.h"
#include "engine/session/Workspace.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/FileChooser.h"
#include "widgets/lessons/Classroom.h"
#include "widgets/lessons/Report.h"
#include "widgets/link/WorkspaceLink.h"

#include <QLineEdit>
#include <QRegularExpression>

namespace td {
namespace {

std::vector<RunRecord> outlinedRuns(const Workspace& workspace) {
    constexpr std::size_t pointsOfAReportedRun = 1200;
    std::vector<RunRecord> runs = workspace.runs().records();
    for (RunRecord& run : runs) {
        for (RunCurve& curve : run.curves) {
            curve.points = curve.points.outline(pointsOfAReportedRun);
        }
    }
    return runs;
}

} // namespace

ReportDialog::ReportDialog(WorkspaceLink& link, Classroom& classroom, QWidget* parent)
    : QDialog(parent), link_(link), classroom_(classroom), name_(new QLineEdit(classroom.progress().learnerName())),
      message_(new MessageLabel) {
    setWindowTitle(tr("A report to hand in"));
    setObjectName("reportDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(420);
    name_->setObjectName("learnerName");
    name_->setMaxLength(100);
    message_->setObjectName("reportMessage");
    QLabel* contents = plainLabel(tr("It holds your answers and attempts, the hints and solutions that you revealed, "
                                     "the plots that the lessons drew, and this workspace's training runs."),
                                  "note");
    contents->setWordWrap(true);
    QPushButton* pdf = primaryButton(tr("Save as PDF…"), "reportPdf");
    QPushButton* html = plainButton(tr("Save as HTML…"), "reportHtml");
    QPushButton* cancel = plainButton(tr("Cancel"), "cancel");
    pdf->setDefault(true);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(html);
    buttons->addWidget(pdf);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(contents);
    column->addWidget(labelledField(tr("Your name"), name_));
    column->addWidget(message_);
    column->addLayout(buttons);

    connect(pdf, &QPushButton::clicked, this, [this] { save({tr("PDF document"), "pdf"}); });
    connect(html, &QPushButton::clicked, this, [this] { save({tr("Web page"), "html"}); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
}

void ReportDialog::save(const FileFormat& format) {
    const bool isNameless = name_->text().trimmed().isEmpty();
    markInvalid(name_, isNameless);
    if (isNameless) {
        message_->showWarning(tr("Type your name, so that your teacher knows whose report it is."));
        name_->setFocus();
        return;
    }
    message_->dismiss();
    classroom_.progress().noteLearnerName(name_->text().trimmed());
    // With the name in it, a class's reports can lie in one folder.
    const QString stem = "report-" + name_->text().trimmed().replace(QRegularExpression(R"([^\p{L}\p{M}\p{N}]+)"), "-");
    chooseFileToSave(this, tr("Save the report"), stem, format,
                     [this, isPdf = format.suffix == "pdf"](const QString& path) { write(path, isPdf); });
}

void ReportDialog::write(const QString& path, bool isPdf) {
    const auto lost = std::make_shared<QStringList>();
    const auto done = [this, path, lost](const std::optional<Error>& failure) {
        if (failure) {
            message_->showError(*failure);
            return;
        }
        emit saved(path);
        if (lost->isEmpty()) {
            accept();
        } else {
            message_->showWarning(tr("Saved, but without the plots of these steps, whose files cannot be read. Run "
                                     "the steps and save again.") +
                                  '\n' + lost->join('\n'));
        }
    };
    link_.ask(
        this, "runs", outlinedRuns,
        [this, path, isPdf, lost, done](const std::vector<RunRecord>& runs) {
            const Report report(name_->text().trimmed(), classroom_, runs);
            background_.run(
                [report, path, isPdf, lost] {
                    *lost = report.stepsWithLostPlots();
                    io::writeFileAtomically(toPath(path), (isPdf ? report.asPdf() : report.asHtml()).toStdString());
                },
                done);
        },
        done);
}

} // namespace td
