#include "widgets/lessons/CoursePage.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Layouts.h"

#include <QProgressBar>

namespace td {
namespace {

QLabel* wrappedNote(const QString& text) {
    QLabel* label = plainLabel(text, "note");
    label->setWordWrap(true);
    return label;
}

} // namespace

CoursePage::CoursePage(const Course& course, const LessonProgress& progress, QWidget* parent)
    : Page(parent), course_(course), progress_(progress) {
    auto* middle = new QWidget;
    middle->setMaximumWidth(780);
    column_ = flushLayout<QVBoxLayout>(middle, 8);
    auto* content = new QWidget;
    auto* centred = new QHBoxLayout(content);
    centred->setContentsMargins(8, 6, 8, 6);
    centred->addStretch();
    centred->addWidget(middle, 1);
    centred->addStretch();
    auto* card = new Card;
    card->body()->addWidget(scrolling(content));
    flushLayout<QVBoxLayout>(this, 0)->addWidget(card);
    connect(&progress, &LessonProgress::changed, this, &CoursePage::rebuild);
    rebuild();
}

void CoursePage::rebuild() {
    clearLayout(column_);
    column_->addStretch(1);
    column_->addWidget(makeWelcome());
    column_->addSpacing(6);
    int number = 0;
    for (const Lesson& lesson : course_.lessons) {
        column_->addWidget(makeRow(lesson, ++number));
    }
    for (const Error& problem : course_.problems) {
        auto* message = new MessageLabel;
        column_->addWidget(message);
        message->showError(problem);
    }
    column_->addStretch(2);
}

QWidget* CoursePage::makeWelcome() {
    auto* words = new QVBoxLayout;
    words->setSpacing(5);
    words->addWidget(plainLabel(tr("Learn tensors by looking at them"), "figure"));
    words->addWidget(wrappedNote(tr("Short lessons that run beside the workbench. The code in them is real PyTorch or "
                                    "TensorFlow, so what you learn here carries over.")));
    auto* welcome = new QWidget;
    auto* row = flushLayout<QHBoxLayout>(welcome, 24);
    row->addLayout(words, 1);
    if (const Lesson* next = progress_.nextIn(course_)) {
        const auto number = next - course_.lessons.data() + 1;
        QPushButton* go = primaryButton(
            (progress_.stepOf(*next) ? tr("Continue lesson %1") : tr("Start lesson %1")).arg(number), "continueCourse");
        connect(go, &QPushButton::clicked, this, [this, next] { emit lessonChosen(*next); });
        row->addWidget(go);
    } else if (!course_.lessons.empty()) {
        row->addWidget(headingLabel(tr("You have finished them all.")));
    }
    return welcome;
}

QWidget* CoursePage::makeRow(const Lesson& lesson, int number) {
    const auto step = progress_.stepOf(lesson);
    const bool isDone = progress_.isFinished(lesson);
    const auto count = static_cast<int>(lesson.steps.size());
    const QString id = QString::fromStdString(lesson.id);

    QLabel* badge = plainLabel(isDone ? "✓" : QString::number(number), isDone ? "doneBadge" : "badge");
    badge->setAlignment(Qt::AlignCenter);
    badge->setFixedSize(30, 30);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(headingLabel(QString::fromStdString(lesson.title)));
    words->addWidget(wrappedNote(QString::fromStdString(lesson.summary)));

    QLabel* state = captionLabel(isDone ? tr("Done")
                                 : step ? tr("Step %1 of %2").arg(*step + 1).arg(count)
                                        : tr("%1 steps").arg(count));
    state->setObjectName("state-" + id);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(state->text());
    bar->setRange(0, count);
    bar->setValue(isDone ? count : step ? static_cast<int>(*step) + 1 : 0);
    bar->setFixedWidth(80);
    auto* advance = new QVBoxLayout;
    advance->setSpacing(4);
    advance->setAlignment(Qt::AlignVCenter);
    advance->addWidget(state);
    advance->addWidget(bar);
    QPushButton* open = plainButton(tr("Open"), "open-" + id);
    connect(open, &QPushButton::clicked, this, [this, &lesson] { emit lessonChosen(lesson); });

    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(badge);
    row->addLayout(words, 1);
    row->addLayout(advance);
    row->addWidget(open);
    auto* card = new Card;
    card->body()->addLayout(row);
    return card;
}

} // namespace td
