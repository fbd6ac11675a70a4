#include "widgets/lessons/ReportDialog.h"

#include "engine/io/Files.h"
#include "engine/notebook/NotebookFiles.h"
#include "engine/session/Workspace.h"
#include "plots/Rendering.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/FileChooser.h"
#include "widgets/lessons/Classroom.h"
#include "widgets/lessons/LessonChecklist.h"
#include "widgets/lessons/Report.h"
#include "widgets/link/WorkspaceLink.h"
#include "widgets/notebook/OpenNotebook.h"

#include <QCheckBox>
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

QLineEdit* identityField(const QString& text, const char* name) {
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setMaxLength(100);
    return field;
}

// A teacher's lessons are the assignment. Without any, it is likely what was worked on.
LessonChecklist* lessonsToHandIn(Classroom& classroom) {
    const LessonProgress& progress = classroom.progress();
    return new LessonChecklist(classroom.course().lessons, [&](const Lesson& lesson) {
        return classroom.teachersFolder().isEmpty() ? progress.isFinished(lesson) || progress.stepOf(lesson)
                                                    : !lesson.folder.empty();
    });
}

} // namespace

ReportDialog::ReportDialog(WorkspaceLink& link, Classroom& classroom, OpenNotebook& notebook, QWidget* parent)
    : QDialog(parent), link_(link), classroom_(classroom), notebook_(notebook),
      name_(identityField(classroom.progress().learner().name, "learnerName")),
      number_(identityField(classroom.progress().learner().number, "studentNumber")),
      group_(identityField(classroom.progress().learner().group, "studentClass")), lessons_(lessonsToHandIn(classroom)),
      withNotebook_(new QCheckBox(tr("Put the open notebook into the hand-in"))), message_(new MessageLabel) {
    setWindowTitle(tr("Hand in"));
    setObjectName("reportDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(560);
    message_->setObjectName("reportMessage");
    withNotebook_->setObjectName("withNotebook");
    withNotebook_->setChecked(!notebook.isBlank());
    withNotebook_->setEnabled(!notebook.isBlank());
    QLabel* contents =
        plainLabel(tr("A hand-in is one file for your teacher to mark. It holds your answers, your plots "
                      "and a report, which also lists your attempts, the hints and solutions that you "
                      "revealed, and this workspace's training runs."),
                   "note");
    contents->setWordWrap(true);
    QPushButton* handIn = primaryButton(tr("Save the hand-in…"), "saveHandIn");
    QPushButton* pdf = plainButton(tr("Report as PDF…"), "reportPdf");
    QPushButton* html = plainButton(tr("Report as HTML…"), "reportHtml");
    QPushButton* cancel = plainButton(tr("Cancel"), "cancel");
    handIn->setDefault(true);

    auto* identity = new QHBoxLayout;
    identity->addWidget(labelledField(tr("Your name"), name_));
    identity->addWidget(labelledField(tr("Student number"), number_));
    identity->addWidget(labelledField(tr("Your class"), group_));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(pdf);
    buttons->addWidget(html);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(handIn);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(contents);
    column->addLayout(identity);
    column->addWidget(labelledField(tr("The lessons that were set"), lessons_), 1);
    column->addWidget(withNotebook_);
    column->addWidget(message_);
    column->addLayout(buttons);

    connect(handIn, &QPushButton::clicked, this, [this] { save({tr("Hand-in"), "zip"}); });
    connect(pdf, &QPushButton::clicked, this, [this] { save({tr("PDF document"), "pdf"}); });
    connect(html, &QPushButton::clicked, this, [this] { save({tr("Web page"), "html"}); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
}

bool ReportDialog::isFilledIn(bool isHandIn) {
    const bool isNameless = name_->text().trimmed().isEmpty();
    const bool lacksNumber = isHandIn && number_->text().trimmed().isEmpty();
    markInvalid(name_, isNameless);
    markInvalid(number_, lacksNumber);
    if (isNameless) {
        message_->showWarning(tr("Type your name, so that your teacher knows whose report it is."));
        name_->setFocus();
    } else if (lacksNumber) {
        message_->showWarning(tr("Type your student number, under which your score is listed."));
        number_->setFocus();
    } else if (isHandIn && lessons_->ticked().empty()) {
        message_->showWarning(tr("Tick the lessons that were set."));
    } else {
        message_->dismiss();
        return true;
    }
    return false;
}

void ReportDialog::save(const FileFormat& format) {
    const bool isHandIn = format.suffix == "zip";
    if (!isFilledIn(isHandIn)) {
        return;
    }
    const Learner learner{name_->text().trimmed(), number_->text().trimmed(), group_->text().trimmed()};
    classroom_.progress().noteLearner(learner);
    // With the name in it, a class's files can lie in one folder.
    QString stem = isHandIn
                       ? learner.number + '-' + learner.name + '-' + QString::fromStdString(lessons_->tickedIds()[0])
                       : tr("report", "The start of a file's name") + '-' + learner.name;
    stem.replace(QRegularExpression(R"([^\p{L}\p{M}\p{N}]+)"), "-");
    chooseFileToSave(this, isHandIn ? tr("Save the hand-in") : tr("Save the report"), stem, format,
                     [this, isHandIn, isPdf = format.suffix == "pdf"](const QString& path) {
                         const Writer reportWriter = [path, isPdf](const Report& report) {
                             io::writeFileAtomically(toPath(path),
                                                     (isPdf ? report.asPdf() : report.asHtml()).toStdString());
                         };
                         write(path, isHandIn ? handInWriter(path) : reportWriter);
                     });
}

ReportDialog::Writer ReportDialog::handInWriter(const QString& path) const {
    const LessonProgress& progress = classroom_.progress();
    const Learner learner = progress.learner();
    HandIn handIn{learner.name.toStdString(), learner.number.toStdString(), learner.group.toStdString(),
                  Classroom::language(),      lessons_->tickedIds(),        {}};
    for (const Lesson& lesson : lessons_->ticked()) {
        for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
            for (BlockPlace place{step, 0}; place.block < lesson.steps[step].blocks.size(); ++place.block) {
                if (const auto answer = lesson.at(place).isTask()
                                            ? progress.answerTo(lesson, place, link_.dialect(), link_.language())
                                            : std::nullopt) {
                    handIn.answers.push_back(*answer);
                }
            }
        }
    }
    const OpenNotebook::Snapshot cells = withNotebook_->isChecked() ? notebook_.snapshot() : nullptr;
    return [path, handIn, cells](const Report& report) {
        std::map<std::string, std::string> attachments{{handedInReport, report.asPdf().toStdString()}};
        for (int number = 0; const QImage& plot : report.plots()) {
            attachments[fmt::format("{}{}.png", handedInPlots, ++number)] = plots::encodedAsPng(plot).toStdString();
        }
        if (cells) {
            attachments[handedInNotebook] = notebook::bytesOf(cells(), notebook::Notebook::Format::Jupyter);
        }
        writeHandIn(toPath(path), handIn, attachments);
    };
}

void ReportDialog::write(const QString& path, const Writer& writer) {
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
        [this, writer, lost, done](const std::vector<RunRecord>& runs) {
            const Report report(classroom_.progress(), lessons_->ticked(), link_.dialect(), link_.language(), runs);
            background_.run(
                [report, writer, lost] {
                    *lost = report.stepsWithLostPlots();
                    writer(report);
                },
                done);
        },
        done);
}

} // namespace td
