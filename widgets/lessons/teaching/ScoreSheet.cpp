#include "widgets/lessons/teaching/ScoreSheet.h"

#include "engine/io/Files.h"
#include "engine/lessons/classwork/WrittenScores.h"
#include "engine/session/Failures.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/FileChooser.h"
#include "widgets/lessons/Classroom.h"
#include "widgets/lessons/ProseLabel.h"
#include "widgets/theme/Theme.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableWidget>

namespace td {
namespace {

constexpr int firstTaskColumn = 2;

QTableWidgetItem* markCell(const Mark& mark) {
    const auto& colours = theme::colours();
    auto* cell = new QTableWidgetItem;
    const auto set = [&](const QString& text, const QColor& colour) {
        cell->setText(text);
        cell->setForeground(colour);
    };
    switch (mark.state) {
    case MarkState::Missing: set("–", colours.muted); break;
    case MarkState::Right: set("✓ " + QString::number(mark.points), colours.accent); break;
    case MarkState::Wrong: set("✗", colours.error); break;
    case MarkState::OverLimit: set(ScoreSheet::tr("✗ limit"), colours.error); break;
    case MarkState::Unmarkable: set("?", colours.warning); break;
    case MarkState::Unscored: set(ScoreSheet::tr("to score"), colours.warning); break;
    case MarkState::Scored: set(QString::number(mark.points), colours.text); break;
    }
    cell->setTextAlignment(Qt::AlignCenter);
    return cell;
}

QString whoIs(const MarkedStudent& student) {
    constexpr int mostLetters = 40;
    return QString::fromStdString(student.handIn.number + "  " + student.handIn.name).left(mostLetters);
}

} // namespace

QTableWidget* readOnlySheet(const char* name, const QString& title) {
    auto* sheet = new QTableWidget;
    sheet->setObjectName(name);
    sheet->setAccessibleName(title);
    setRole(sheet, "sheet");
    sheet->setEditTriggers(QAbstractItemView::NoEditTriggers);
    sheet->setSelectionMode(QAbstractItemView::SingleSelection);
    sheet->setTabKeyNavigation(false);
    sheet->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    sheet->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    return sheet;
}

QString feedbackFor(const LessonBlock& task, const std::string& answer, const std::string& stored) {
    if (task.kind != LessonBlock::Kind::Question || !stored.empty()) {
        return wordedStored(stored);
    }
    const bool isTorch = std::ranges::count(task.task.choices(Dialect::Torch), answer) > 0;
    return plainProse(task.task.reasonAgainst(answer, isTorch ? Dialect::Torch : Dialect::TensorFlow));
}

ScoreSheet::ScoreSheet(ClassMarks& marks, FilePath lessonsFolder)
    : marks_(marks), lessonsFolder_(std::move(lessonsFolder)), table_(readOnlySheet("scoreSheet", tr("Scores"))),
      who_(headingLabel({})), task_(new QVBoxLayout), answer_(new QPlainTextEdit), feedback_(new MessageLabel),
      score_(new QLineEdit), outOf_(plainLabel({})), next_(plainButton(tr("Next answer to score"), "nextUnscored")) {
    table_->verticalHeader()->setDefaultSectionSize(26);
    table_->horizontalHeader()->setMaximumSectionSize(160);
    auto* row = flushLayout<QHBoxLayout>(this, 12);
    row->addWidget(table_, 1);
    row->addWidget(makeDetails());
    connect(table_, &QTableWidget::currentCellChanged, this, &ScoreSheet::showCurrent);
    connect(next_, &QPushButton::clicked, this, &ScoreSheet::goToUnscored);
    connect(score_, &QLineEdit::returnPressed, this, &ScoreSheet::goToUnscored);
    connect(score_, &QLineEdit::editingFinished, this, &ScoreSheet::keepScore);
    showCurrent();
}

QWidget* ScoreSheet::makeDetails() {
    who_->setObjectName("markedStudent");
    who_->setWordWrap(true);
    who_->setMinimumWidth(1);
    answer_->setObjectName("markedAnswer");
    answer_->setAccessibleName(tr("The student's answer"));
    answer_->setReadOnly(true);
    answer_->setMinimumHeight(50);
    setRole(answer_, "code");
    feedback_->setObjectName("markedFeedback");
    score_->setObjectName("writtenScore");
    score_->setAccessibleName(tr("Score"));
    score_->setFixedWidth(60);
    scoring_ = new QWidget;
    auto* scoring = flushLayout<QHBoxLayout>(scoring_, 6);
    scoring->addWidget(plainLabel(tr("Score")));
    scoring->addWidget(score_);
    scoring->addWidget(outOf_, 1);
    QPushButton* report = plainButton(tr("Save the report…"), "saveHandedReport");
    QPushButton* notebook = plainButton(tr("Save the notebook…"), "saveHandedNotebook");
    connect(report, &QPushButton::clicked, this,
            [this] { saveAttachment(handedInReport, {tr("PDF document"), "pdf"}); });
    connect(notebook, &QPushButton::clicked, this,
            [this] { saveAttachment(handedInNotebook, {tr("Notebook"), "ipynb"}); });
    auto* files = new QHBoxLayout;
    files->addWidget(report);
    files->addWidget(notebook);

    auto* task = new QWidget;
    auto* taskColumn = flushLayout<QVBoxLayout>(task, 4);
    taskColumn->addLayout(task_);
    taskColumn->addStretch();
    auto* details = new QWidget;
    details->setFixedWidth(340);
    auto* column = flushLayout<QVBoxLayout>(details, 6);
    column->addWidget(who_);
    column->addWidget(scrolling(task), 1);
    column->addWidget(captionLabel(answer_->accessibleName()));
    column->addWidget(answer_, 1);
    column->addWidget(feedback_);
    column->addWidget(scoring_);
    column->addWidget(next_);
    column->addLayout(files);
    return details;
}

void ScoreSheet::showMarks() {
    shown_.reset();
    table_->clear();
    QStringList heads{tr("Class", "Of students"), tr("Score")};
    for (std::size_t task = 0; task < marks_.tasks.size(); ++task) {
        const QString name = QString::fromStdString(marks_.nameOfTask(task));
        heads << (marks_.lessons.size() > 1 ? QString(name).replace('/', '\n') : name.section('/', 1));
    }
    table_->setColumnCount(static_cast<int>(heads.size()));
    table_->setHorizontalHeaderLabels(heads);
    table_->setRowCount(static_cast<int>(marks_.students.size()));
    for (std::size_t student = 0; student < marks_.students.size(); ++student) {
        showRow(student);
    }
    table_->resizeColumnsToContents();
    table_->setCurrentCell(0, firstTaskColumn);
    showCurrent();
}

void ScoreSheet::showRow(std::size_t student) {
    const MarkedStudent& marked = marks_.students[student];
    const auto row = static_cast<int>(student);
    const Score score = marks_.scoreOf(marked);
    table_->setVerticalHeaderItem(
        row, new QTableWidgetItem(marked.sharesNumber ? tr("%1 (duplicate)").arg(whoIs(marked)) : whoIs(marked)));
    table_->setItem(row, 0, new QTableWidgetItem(QString::fromStdString(marked.handIn.group)));
    table_->setItem(row, 1, new QTableWidgetItem(QString("%1 / %2").arg(score.points).arg(score.outOf)));
    for (std::size_t task = 0; task < marked.marks.size(); ++task) {
        table_->setItem(row, firstTaskColumn + static_cast<int>(task), markCell(marked.marks[task]));
    }
}

void ScoreSheet::showCurrent() {
    keepScore();
    shown_.reset();
    clearLayout(task_);
    feedback_->dismiss();
    const int row = table_->currentRow();
    const int task = table_->currentColumn() - firstTaskColumn;
    const bool hasStudent = row >= 0 && std::cmp_less(row, marks_.students.size());
    const Mark* mark = hasStudent && task >= 0 && std::cmp_less(task, marks_.tasks.size())
                           ? &marks_.students[row].marks[task]
                           : nullptr;
    who_->setText(hasStudent ? whoIs(marks_.students[row]) + " · " + toQString(marks_.students[row].file.filename())
                             : QString());
    constexpr int mostLettersShown = 20'000;
    answer_->setPlainText(mark ? QString::fromStdString(mark->shownAnswer).left(mostLettersShown) : QString());
    answer_->setPlaceholderText(mark ? tr("No answer") : tr("Choose a cell to see its answer."));
    scoring_->setVisible(mark && (mark->state == MarkState::Scored || mark->state == MarkState::Unscored));
    next_->setVisible(std::ranges::any_of(marks_.students,
                                          [&](const MarkedStudent& one) { return marks_.scoreOf(one).unscored > 0; }));
    if (!mark) {
        return;
    }
    shown_ = Cell{static_cast<std::size_t>(row), static_cast<std::size_t>(task)};
    const LessonBlock& block = marks_.block(shown_->task);
    showTask(shown_->task, block.appliesTo(mark->answer.dialect) ? mark->answer.dialect : Dialect::TensorFlow);
    answer_->setFont(block.kind == LessonBlock::Kind::Exercise || block.isPrediction() ? theme::codeFont() : font());
    score_->setText(mark->state == MarkState::Scored ? QString::number(mark->points) : QString());
    markInvalid(score_, false);
    outOf_->setText(tr("of %1. Enter goes to the next.").arg(block.task.points()));
    if (mark->state == MarkState::Wrong || !mark->feedback.empty()) {
        constexpr int mostLettersOfFeedback = 300;
        feedback_->showWarning(feedbackFor(block, mark->shownAnswer, mark->feedback).left(mostLettersOfFeedback));
    }
}

void ScoreSheet::showTask(std::size_t task, Dialect dialect) {
    const Lesson& lesson = marks_.lessons[marks_.tasks[task].lesson];
    const auto part = [&](const char* name) { return marks_.block(task).task.part(name, dialect); };
    const auto fenced = [&](const char* name) {
        return part(name).empty() ? "" : "\n\n````\n" + part(name) + "\n````\n";
    };
    task_->addWidget(proseLabel(part("ask") + part("task") + fenced("code"), lesson));
    if (const std::string wanted = part("model") + part("right") + fenced("prints") + fenced("solution");
        !wanted.empty()) {
        task_->addWidget(captionLabel(tr("The lesson's answer")));
        task_->addWidget(proseLabel(wanted, lesson));
    }
}

bool ScoreSheet::keepScore() {
    if (!shown_ || !score_->isModified()) {
        return true;
    }
    MarkedStudent& student = marks_.students[shown_->student];
    Mark& mark = student.marks[shown_->task];
    const double most = marks_.block(shown_->task).task.points();
    const QString typed = score_->text()
                              .normalized(QString::NormalizationForm_KC)
                              .replace(QChar(0x3002), '.')
                              .replace(',', '.')
                              .trimmed();
    bool isNumber = false;
    const double points = typed.toDouble(&isNumber);
    const bool isValid = typed.isEmpty() || (isNumber && points >= 0 && points <= most);
    markInvalid(score_, !isValid);
    if (!isValid) {
        feedback_->showWarning(tr("A score is a number from 0 to %1.").arg(most));
        return false;
    }
    const std::optional<double> score = typed.isEmpty() ? std::nullopt : std::optional(points);
    if (const auto failure =
            failureOf([&] { WrittenScores(lessonsFolder_).set(student.handIn, mark.answer, score); })) {
        feedback_->showError(*failure);
        return false;
    }
    score_->setModified(false);
    feedback_->dismiss();
    mark.state = score ? MarkState::Scored : MarkState::Unscored;
    mark.points = score.value_or(0);
    showRow(shown_->student);
    emit scored();
    return true;
}

// Down a column before the next, so that one question is read for the whole class.
void ScoreSheet::goToUnscored() {
    if (!keepScore()) {
        return;
    }
    const std::size_t students = marks_.students.size();
    const std::size_t cells = students * marks_.tasks.size();
    const std::size_t start = shown_ ? shown_->task * students + shown_->student + 1 : 0;
    for (std::size_t step = 0; step < cells; ++step) {
        const std::size_t cell = (start + step) % cells;
        if (marks_.students[cell % students].marks[cell / students].state == MarkState::Unscored) {
            table_->setCurrentCell(static_cast<int>(cell % students),
                                   firstTaskColumn + static_cast<int>(cell / students));
            score_->setFocus();
            return;
        }
    }
    next_->hide();
}

void ScoreSheet::saveAttachment(const char* name, const FileFormat& format) {
    if (table_->currentRow() < 0) {
        return;
    }
    const FilePath handIn = marks_.students[table_->currentRow()].file;
    chooseFileToSave(this, format.label, toQString(handIn.stem()), format, [this, handIn, name](const QString& path) {
        background_.run(
            [handIn, name, path] {
                const auto attachments = readAttachments(handIn, name);
                if (!attachments.contains(name)) {
                    throw Error("FileNotFoundError", Text("This hand-in has no {}.", name));
                }
                io::writeFileAtomically(toPath(path), attachments.at(name));
            },
            [this, path](const std::optional<Error>& failure) {
                failure ? feedback_->showError(*failure) : feedback_->showNote(tr("Saved %1.").arg(path));
            });
    });
}

} // namespace td
