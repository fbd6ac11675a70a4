#include "widgets/lessons/CoursePage.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/link/WorkspaceLink.h"

#include <QProgressBar>

#include <algorithm>

namespace td {
namespace {

QLabel* wrappedNote(const QString& text) {
    QLabel* label = plainLabel(text, "note");
    label->setWordWrap(true);
    return label;
}

// Gives `owner` a column of limited width in its middle.
QVBoxLayout* centredColumn(QWidget* owner) {
    auto* middle = new QWidget;
    middle->setMaximumWidth(820);
    auto* centred = new QHBoxLayout(owner);
    centred->setContentsMargins(8, 6, 8, 6);
    centred->addStretch();
    centred->addWidget(middle, 1);
    centred->addStretch();
    return flushLayout<QVBoxLayout>(middle, 6);
}

} // namespace

CoursePage::CoursePage(WorkspaceLink& link, Classroom& classroom, QWidget* parent)
    : Page(parent), link_(link), classroom_(classroom) {
    auto* head = new QWidget;
    auto* content = new QWidget;
    top_ = centredColumn(head);
    column_ = centredColumn(content);
    auto* card = new Card;
    card->body()->addWidget(head);
    card->body()->addWidget(scrolling(content), 1);
    flushLayout<QVBoxLayout>(this, 0)->addWidget(card);

    connect(&classroom.progress(), &LessonProgress::changed, this, &CoursePage::noteChange);
    connect(&classroom, &Classroom::courseChanged, this, &CoursePage::noteChange);
    connect(&link, &WorkspaceLink::dialectChanged, this, &CoursePage::noteChange);
}

void CoursePage::showEvent(QShowEvent* event) {
    if (isStale_) {
        rebuild();
    }
    Page::showEvent(event);
}

void CoursePage::noteChange() {
    isStale_ = true;
    if (isVisible()) {
        rebuild();
    }
}

void CoursePage::rebuild() {
    isStale_ = false;
    clearLayout(top_);
    clearLayout(column_);
    top_->addWidget(makeWelcome());
    for (const Error& problem : classroom_.course().problems) {
        auto* message = new MessageLabel;
        message->setObjectName("lessonProblem");
        column_->addWidget(message);
        message->showError(problem);
    }
    const bool hasTeacher = !classroom_.teachersFolder().isEmpty();
    if (hasTeacher) {
        addSection(tr("From %1").arg(classroom_.teachersFolder()), false);
    }
    addSection(hasTeacher ? tr("The built-in course") : QString(), true);
    column_->addStretch(1);
}

QWidget* CoursePage::makeWelcome() {
    const Course& course = classroom_.course();
    const LessonProgress& progress = classroom_.progress();
    const auto read =
        std::ranges::count_if(course.lessons, [&](const Lesson& one) { return progress.isFinished(one); });
    const auto done = std::ranges::count_if(course.lessons, [&](const Lesson& one) {
        return progress.isFinished(one) && progress.standingIn(one, link_.dialect()).isDone();
    });
    auto* words = new QVBoxLayout;
    words->setSpacing(5);
    words->addWidget(plainLabel(tr("Learn tensors by looking at them"), "figure"));
    words->addWidget(
        wrappedNote(read > done ? tr("You have finished %1 of %2, and read %3 more without solving everything.")
                                      .arg(done)
                                      .arg(course.lessons.size())
                                      .arg(read - done)
                    : done > 0 ? tr("You have finished %1 of %2.").arg(done).arg(course.lessons.size())
                               : tr("Short lessons that run beside the workbench. The code in them is real "
                                    "PyTorch or TensorFlow, so what you learn here carries over.")));

    auto* welcome = new QWidget;
    auto* row = flushLayout<QHBoxLayout>(welcome, 24);
    row->addLayout(words, 1);
    if (const Lesson* next = progress.nextIn(course)) {
        const bool isBegun = progress.stepOf(*next).has_value();
        const QString label = next->isPuzzles
                                  ? (isBegun ? tr("Continue the puzzles") : tr("Start the puzzles"))
                                  : (isBegun ? tr("Continue lesson %1") : tr("Start lesson %1")).arg(next->number);
        QPushButton* go = primaryButton(label, "continueCourse");
        offer(go, *next);
        row->addWidget(go);
    }
    return welcome;
}

void CoursePage::addSection(const QString& heading, bool isBuiltIn) {
    if (!heading.isEmpty()) {
        column_->addWidget(wrappedNote(heading));
    }
    for (const Lesson& lesson : classroom_.course().lessons) {
        if (lesson.folder.empty() != isBuiltIn) {
            continue;
        }
        if (!lesson.part.empty()) {
            QLabel* part = plainLabel(QString::fromStdString(lesson.part), "title");
            part->setObjectName("part-" + QString::fromStdString(lesson.id));
            part->setWordWrap(true);
            part->setContentsMargins(2, 10, 0, 2);
            column_->addWidget(part);
        }
        column_->addWidget(makeRow(lesson));
    }
}

QWidget* CoursePage::makeRow(const Lesson& lesson) {
    const Standing standing = classroom_.progress().standingIn(lesson, link_.dialect());
    QLabel* badge =
        plainLabel(lesson.isPuzzles ? "?" : QString::number(lesson.number), standing.isDone() ? "doneBadge" : "badge");
    badge->setAlignment(Qt::AlignCenter);
    badge->setFixedSize(30, 30);

    QLabel* title = headingLabel(QString::fromStdString(lesson.title));
    title->setWordWrap(true);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(title);
    if (!lesson.summary.empty()) {
        words->addWidget(wrappedNote(QString::fromStdString(lesson.summary)));
    }

    QPushButton* open = plainButton(tr("Open"), "open-" + QString::fromStdString(lesson.id));
    open->setAccessibleName(tr("Open %1").arg(numberedTitle(lesson)));
    offer(open, lesson);

    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(badge);
    row->addLayout(words, 1);
    row->addLayout(makeProgress(lesson, standing));
    row->addWidget(open);
    auto* card = new Card;
    card->body()->setContentsMargins(12, 7, 12, 7);
    card->body()->addLayout(row);
    return card;
}

QLayout* CoursePage::makeProgress(const Lesson& lesson, const Standing& standing) {
    const auto step = classroom_.progress().stepOf(lesson);
    const auto count = static_cast<int>(lesson.steps.size());
    const bool isBegun = standing.isRead || step;

    QString words = isBegun      ? wordedPlace(lesson, standing, step)
                    : count == 1 ? tr("1 step")
                                 : tr("%1 steps").arg(count);
    if (isBegun && standing.tasks > 0) {
        words += " · " + (lesson.isWithheld ? tr("%1 of %2 answered") : tr("%1 of %2 solved"))
                             .arg(standing.solved)
                             .arg(standing.tasks);
    }
    if (isBegun && standing.unwritten > 0) {
        words += " · " + tr("%1 to write").arg(standing.unwritten);
    }
    QLabel* state = captionLabel(words);
    state->setObjectName("state-" + QString::fromStdString(lesson.id));
    auto* bar = new QProgressBar;
    bar->setAccessibleName(words);
    bar->setRange(0, count + standing.tasks + standing.unwritten);
    bar->setValue((standing.isRead ? count : step ? static_cast<int>(*step) + 1 : 0) + standing.solved);
    bar->setFixedWidth(80);

    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->setAlignment(Qt::AlignVCenter);
    column->addWidget(state, 0, Qt::AlignRight);
    column->addWidget(bar, 0, Qt::AlignRight);
    return column;
}

void CoursePage::offer(QPushButton* button, const Lesson& lesson) {
    connect(button, &QPushButton::clicked, this,
            [this, id = QString::fromStdString(lesson.id)] { emit lessonChosen(id); });
}

} // namespace td
