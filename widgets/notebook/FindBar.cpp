#include "widgets/notebook/FindBar.h"

#include "widgets/code/CodeEditor.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/notebook/CellList.h"
#include "widgets/notebook/CellView.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace td {

FindBar::FindBar(OpenNotebook& notebook, CellList& list)
    : notebook_(notebook), list_(list), sought_(new QLineEdit), replacement_(new QLineEdit),
      matchesCase_(new QCheckBox(tr("Match case"))), count_(captionLabel({})) {
    setObjectName("findBar");
    auto* row = flushLayout<QHBoxLayout>(this, 4);
    const auto addField = [row](QLineEdit* field, const char* name, const QString& label) {
        field->setObjectName(name);
        field->setPlaceholderText(label);
        field->setAccessibleName(label);
        field->setMinimumWidth(60);
        row->addWidget(field, 1);
    };
    const auto addButton = [this, row](const QString& text, const char* name, const auto& action) {
        QPushButton* button = quietButton(text, name);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    addField(sought_, "findText", tr("Find"));
    count_->setObjectName("findCount");
    row->addWidget(count_);
    addButton("↑", "findPrevious", [this] { findNext(true); })->setAccessibleName(tr("Find the previous one"));
    addButton("↓", "findNext", [this] { findNext(false); })->setAccessibleName(tr("Find the next one"));
    matchesCase_->setObjectName("matchCase");
    row->addWidget(matchesCase_);
    addField(replacement_, "replacementText", tr("Replace with"));
    addButton(tr("Replace"), "replaceOne", [this] { replaceOne(); });
    addButton(tr("Replace all"), "replaceAll", [this] { replaceAll(); });
    addButton("×", "closeFind", [this] { dismiss(); })->setAccessibleName(tr("Close the search"));
    hide();

    connect(sought_, &QLineEdit::textChanged, this, &FindBar::showMatches);
    connect(matchesCase_, &QCheckBox::toggled, this, &FindBar::showMatches);
    const auto follow = [this] { isHidden() ? void() : showMatches(); };
    connect(&notebook, &OpenNotebook::loaded, this, follow);
    connect(&notebook, &OpenNotebook::cellsChanged, this, follow);
    connect(&notebook, &OpenNotebook::sourceChanged, this, follow);
    connect(&list, &CellList::editorMade, this, [this](CellView*, CodeEditor* editor) {
        isHidden() ? void() : editor->setFoundWords(sought_->text(), sensitivity());
    });
}

void FindBar::present() {
    const CellView* view = list_.viewOf(list_.currentCell().get());
    const QString selected = view && view->editor() ? view->editor()->textCursor().selectedText() : QString();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator)) {
        sought_->setText(selected);
    }
    show();
    showMatches();
    sought_->setFocus();
    sought_->selectAll();
}

void FindBar::takeOver(const FindBar& old) {
    setHidden(old.isHidden());
    replacement_->setText(old.replacement_->text());
    matchesCase_->setChecked(old.matchesCase_->isChecked());
    sought_->setText(old.sought_->text());
}

void FindBar::dismiss() {
    list_.setFocus();
    hide();
    showMatches();
}

Qt::CaseSensitivity FindBar::sensitivity() const {
    return matchesCase_->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

void FindBar::showMatches() {
    const QString words = isHidden() ? QString() : sought_->text();
    qsizetype count = 0;
    for (const CellPtr& cell : notebook_.cells()) {
        count += words.isEmpty() ? 0 : QString::fromStdString(cell->data.source).count(words, sensitivity());
    }
    count_->setText(words.isEmpty() ? QString() : tr("%1 found").arg(count));
    for (const CellView* view : list_.views()) {
        view->editor() ? view->editor()->setFoundWords(words, sensitivity()) : void();
    }
}

// It goes round, and ends in the cell where it began.
void FindBar::findNext(bool goesBack) {
    const QString words = sought_->text();
    QTextDocument::FindFlags flags;
    flags.setFlag(QTextDocument::FindBackward, goesBack)
        .setFlag(QTextDocument::FindCaseSensitively, matchesCase_->isChecked());
    const int start = list_.current();
    const int count = notebook_.count();
    for (int step = 0; step <= count && !words.isEmpty(); ++step) {
        const int index = (start + (goesBack ? count - step : step)) % count;
        if (!QString::fromStdString(notebook_.at(index)->data.source).contains(words, sensitivity())) {
            continue;
        }
        CodeEditor* editor = list_.openEditor(index);
        if (step > 0) {
            editor->moveCursor(goesBack ? QTextCursor::End : QTextCursor::Start);
        }
        if (editor->find(words, flags)) {
            list_.revealCursor();
            return;
        }
        editor->setTextCursor(QTextCursor(editor->document()));
    }
}

void FindBar::replaceOne() {
    const CellView* view = list_.viewOf(list_.currentCell().get());
    if (CodeEditor* editor = view ? view->editor() : nullptr;
        editor && editor->textCursor().hasSelection() &&
        editor->textCursor().selectedText().compare(sought_->text(), sensitivity()) == 0) {
        editor->textCursor().insertText(replacement_->text());
    }
    findNext(false);
}

void FindBar::replaceAll() {
    if (!sought_->text().isEmpty()) {
        notebook_.rewrite([this](const std::string& source) {
            return QString::fromStdString(source)
                .replace(sought_->text(), replacement_->text(), sensitivity())
                .toStdString();
        });
    }
}

bool FindBar::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        replacement_->hasFocus() ? replaceOne() : findNext(event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace td
