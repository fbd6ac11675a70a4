#include "widgets/console/MistakeList.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/theme/Theme.h"

#include <QScrollArea>
#include <QScrollBar>

namespace td {
namespace {

QLabel* noteParagraph(const QString& text, const char* role, const char* name) {
    QLabel* label = plainLabel(text, role);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace

MistakeList::MistakeList(WorkspaceLink& link, QWidget* parent) : QWidget(parent) {
    setObjectName("mistakeNotes");
    setAccessibleName(tr("Notes on likely mistakes"));
    auto* content = new QWidget;
    column_ = flushLayout<QVBoxLayout>(content, 6);
    column_->addStretch();
    flushLayout<QVBoxLayout>(this, 0)->addWidget(scrolling(content));
    hide();
    connect(&link, &WorkspaceLink::mistakeNoted, this, [this, &link](const Mistake& mistake, SubmissionId from) {
        if (!link.isOfCell(from)) {
            add(mistake);
        }
    });
}

void MistakeList::takeOver(const MistakeList& old) {
    for (const Note& note : old.notes_) {
        add(note.mistake);
    }
}

void MistakeList::dismissAll() {
    while (!notes_.empty()) {
        dismiss(notes_.back().card);
    }
}

void MistakeList::add(const Mistake& mistake) {
    constexpr std::size_t mostNotes = 20;
    constexpr qsizetype longestLine = 200;
    const SourcePlace& place = mistake.place;
    const QString line =
        QString::fromStdString(place.lineText.substr(place.begin, place.end - place.begin)).left(longestLine);
    const auto same = std::find_if(notes_.begin(), notes_.end(), [&](const Note& note) {
        return note.mistake.kind == mistake.kind && note.line == line;
    });
    if (same != notes_.end() || notes_.size() == mostNotes) {
        dismiss((same != notes_.end() ? *same : notes_.front()).card);
    }
    notes_.push_back({mistake, line, makeCard(mistake, line)});
    column_->insertWidget(0, notes_.back().card);
    findChild<QScrollArea*>()->verticalScrollBar()->setValue(0);
    show();
}

QWidget* MistakeList::makeCard(const Mistake& mistake, const QString& line) {
    auto* card = new QFrame;
    card->setObjectName("mistakeNote");
    card->setAccessibleName(worded(mistake.message));
    setRole(card, "mistake");
    QLabel* source = plainLabel(line, "caption");
    source->setObjectName("mistakeLine");
    source->setFont(theme::codeFont());
    source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    source->setToolTip("<p>" + line.toHtmlEscaped() + "</p>");
    QPushButton* close = quietButton(tr("Dismiss"), "dismissNote");
    close->setAccessibleName(tr("Dismiss this note"));
    connect(close, &QPushButton::clicked, this, [this, card] { dismiss(card); });

    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addWidget(plainLabel(tr("Note on line %1").arg(mistake.place.line), "warning"));
    top->addWidget(source, 1);
    top->addWidget(close);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(8, 4, 4, 6);
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(noteParagraph(worded(mistake.message), "", "mistakeText"));
    column->addWidget(noteParagraph(worded(mistake.hint), "caption", "mistakeHint"));
    return card;
}

void MistakeList::dismiss(const QWidget* card) {
    const auto found = std::find_if(notes_.begin(), notes_.end(), [&](const Note& note) { return note.card == card; });
    if (found != notes_.end()) {
        found->card->hide();
        found->card->deleteLater();
        notes_.erase(found);
    }
    setVisible(!notes_.empty());
}

} // namespace td
