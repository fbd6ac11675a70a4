#include "widgets/lessons/teaching/ClassWindow.h"

#include "engine/base/Stop.h"
#include "engine/base/TextPieces.h"
#include "engine/io/Files.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/FileChooser.h"
#include "widgets/lessons/Classroom.h"
#include "widgets/lessons/teaching/ScoreSheet.h"

#include <QHeaderView>
#include <QProgressBar>
#include <QStackedWidget>
#include <QTableWidget>

namespace td {
namespace {

// Its columns share the width from `firstWide` on, and its rows are as high as their text.
QTableWidget* wrappingSheet(const char* name, const QString& title, const QStringList& heads, int firstWide) {
    QTableWidget* sheet = readOnlySheet(name, title);
    sheet->setColumnCount(static_cast<int>(heads.size()));
    sheet->setHorizontalHeaderLabels(heads);
    sheet->verticalHeader()->hide();
    sheet->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (int column = 0; column < heads.size(); ++column) {
        sheet->horizontalHeader()->setSectionResizeMode(column, column < firstWide ? QHeaderView::ResizeToContents
                                                                                   : QHeaderView::Stretch);
    }
    return sheet;
}

void addSheetRow(QTableWidget* sheet, const QStringList& cells) {
    const int row = sheet->rowCount();
    sheet->insertRow(row);
    for (int column = 0; column < cells.size(); ++column) {
        sheet->setItem(row, column, new QTableWidgetItem(cells[column]));
    }
}

} // namespace

ClassWindow::ClassWindow(MarkingSetup setup, std::vector<std::string> ids, FilePath handIns, QWidget* parent)
    : QDialog(parent), setup_(std::move(setup)), ids_(std::move(ids)), handIns_(std::move(handIns)),
      views_(new ToggleRow), stack_(new QStackedWidget), scores_(new ScoreSheet(marks_, setup_.lessons)),
      mistakes_(wrappingSheet("wrongAnswers", tr("Commonest wrong answers"),
                              {tr("Task"), tr("Students"), tr("One of their answers"), tr("What is wrong")}, 2)),
      problems_(wrappingSheet("handInProblems", tr("Problems"), {tr("File"), tr("What is wrong")}, 0)),
      progress_(new QProgressBar), message_(new MessageLabel), again_(plainButton(tr("Mark again"), "markAgain")),
      save_(primaryButton(tr("Save as CSV…"), "saveScores")) {
    setWindowTitle(tr("Hand-ins in %1").arg(toQString(handIns_)));
    setObjectName("classWindow");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    resize(parent->window()->size().boundedTo({1280, 760}) - QSize(40, 40));
    views_->add(tr("Scores"), "scoresView");
    views_->add(tr("Commonest wrong answers"), "wrongAnswersView");
    problemsView_ = views_->add(tr("Problems"), "problemsView");
    stack_->addWidget(scores_);
    stack_->addWidget(mistakes_);
    stack_->addWidget(problems_);
    progress_->setAccessibleName(tr("Answers marked"));
    message_->setObjectName("classMessage");
    again_->setToolTip(tr("Reads the lessons and the hand-ins anew"));

    auto* top = new QHBoxLayout;
    top->addWidget(views_);
    top->addStretch();
    top->addWidget(again_);
    top->addWidget(save_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(message_);
    column->addWidget(progress_);
    column->addWidget(stack_, 1);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false); // Enter belongs to the score that is being typed
    }

    connect(views_, &ToggleRow::currentChanged, stack_, &QStackedWidget::setCurrentIndex);
    connect(scores_, &ScoreSheet::scored, this, &ClassWindow::showSummary);
    connect(again_, &QPushButton::clicked, this, &ClassWindow::mark);
    connect(save_, &QPushButton::clicked, this, &ClassWindow::saveCsv);
    mark();
}

ClassWindow::~ClassWindow() {
    stop_ = true;
    delete scores_; // before the marks that it refers to
}

void ClassWindow::mark() {
    for (QWidget* control : std::initializer_list<QWidget*>{again_, save_, stack_}) {
        control->setEnabled(false);
    }
    message_->showNote(tr("Marking… Close this window to stop."));
    progress_->setValue(0);
    progress_->show();
    const auto marks = std::make_shared<ClassMarks>();
    background_.run(
        [this, marks, language = Classroom::language()] {
            const StopScope stoppable(stop_);
            *marks = markClass(setup_, ids_, handIns_, language, [this](std::size_t done, std::size_t all) {
                const auto percent = static_cast<int>(100 * done / all);
                QMetaObject::invokeMethod(
                    progress_, [this, percent] { progress_->setValue(percent); }, Qt::QueuedConnection);
            });
        },
        [this, marks](const std::optional<Error>& failure) {
            progress_->hide();
            again_->setEnabled(true);
            if (failure) {
                message_->showError(*failure);
            } else {
                marks_ = std::move(*marks);
                showMarks();
            }
        });
}

void ClassWindow::showMarks() {
    constexpr std::size_t commonest = 3;
    constexpr std::size_t bytesOfAnExample = 400;
    stack_->setEnabled(true);
    save_->setEnabled(!marks_.students.empty());
    scores_->showMarks();
    mistakes_->setRowCount(0);
    for (std::size_t task = 0; task < marks_.tasks.size(); ++task) {
        std::vector<WrongAnswer> answers = marks_.wrongAnswersTo(task);
        answers.resize(std::min(answers.size(), commonest));
        for (const WrongAnswer& answer : answers) {
            addSheetRow(mistakes_, {QString::fromStdString(marks_.nameOfTask(task)), QString::number(answer.count),
                                    QString::fromStdString(shortened(answer.example, bytesOfAnExample)),
                                    feedbackFor(marks_.block(task), answer.example, answer.feedback)});
        }
    }
    problems_->setRowCount(0);
    for (const HandInProblem& problem : marks_.problems) {
        addSheetRow(problems_, {QString::fromStdString(problem.file), wordedStored(problem.what)});
    }
    problemsView_->setText(tr("Problems (%1)").arg(marks_.problems.size()));
    showSummary();
}

void ClassWindow::showSummary() {
    if (marks_.students.empty()) {
        message_->showWarning(tr("This folder holds no hand-in for these lessons."));
        return;
    }
    double points = 0;
    int unscored = 0;
    for (const MarkedStudent& student : marks_.students) {
        const Score score = marks_.scoreOf(student);
        points += score.points;
        unscored += score.unscored;
    }
    const double mean = points / static_cast<double>(marks_.students.size());
    QStringList facts{tr("Hand-ins: %1").arg(marks_.students.size()), tr("Mean score: %1").arg(mean, 0, 'f', 1)};
    if (unscored > 0) {
        facts << tr("Written answers to score: %1").arg(unscored);
    }
    message_->showNote(facts.join(" · "));
}

void ClassWindow::saveCsv() {
    scores_->keepScore();
    chooseFileToSave(
        this, tr("Save the scores"), tr("scores", "A file's name"), {tr("Table for Excel"), "csv"},
        [this](const QString& path) {
            background_.run(
                [path, csv = marks_.asCsv(translatedPattern)] { io::writeFileAtomically(toPath(path), csv); },
                [this, path](const std::optional<Error>& failure) {
                    failure ? message_->showError(*failure) : message_->showNote(tr("Saved %1.").arg(path));
                });
        });
}

} // namespace td
