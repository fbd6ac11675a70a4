#include "widgets/operations/OperationFields.h"

#include "widgets/controls/Controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace td {
namespace {

QString captionOfField(const forms::Spelling& spelling, const forms::FormField& field) {
    const bool isPair = spelling.fields.size() == 2 && spelling.fields.back().name == "other";
    if (field.name == "input") {
        return isPair ? OperationFields::tr("Left") : OperationFields::tr("Tensor");
    }
    return isPair ? OperationFields::tr("Right") : QString::fromStdString(field.label);
}

void offerOperands(QComboBox& choice, const std::vector<std::string>& operands) {
    QStringList wanted;
    QStringList offered;
    for (const std::string& operand : operands) {
        wanted << QString::fromStdString(operand);
    }
    for (int index = 0; index < choice.count(); ++index) {
        offered << choice.itemText(index);
    }
    if (wanted != offered) {
        const QString text = choice.currentText();
        choice.clear();
        choice.addItems(wanted);
        choice.setEditText(text);
    }
}

// Wide enough for the text, in steps, so that the form does not shift at each letter.
void fitEditorTo(QWidget& editor, const QString& text) {
    constexpr int step = 28;
    const int frame = qobject_cast<QComboBox*>(&editor) ? 44 : 20;
    const int steps = (editor.fontMetrics().horizontalAdvance(text) + step - 1) / step;
    editor.setFixedWidth(frame + step * std::clamp(steps, 1, 6));
}

void showInEditor(QWidget& editor, const QString& text) {
    if (auto* box = qobject_cast<QCheckBox*>(&editor)) {
        box->setChecked(text == "True");
    } else if (auto* line = qobject_cast<QLineEdit*>(&editor); line && line->text() != text) {
        line->setText(text);
        line->setCursorPosition(0);
    } else if (auto* choice = qobject_cast<QComboBox*>(&editor); choice && choice->currentText() != text) {
        choice->setCurrentIndex(choice->findText(text));
        choice->setCurrentText(text);
    }
}

} // namespace

OperationFields::OperationFields(QWidget* first, QWidget* last) : first_(first), last_(last) {
    first->setParent(this);
    last->setParent(this);
    flow();
}

void OperationFields::present(const forms::Spelling& spelling, const forms::OperationDraft& draft,
                              const std::map<std::string, std::string>& typed) {
    if (spelling_ != &spelling) {
        rebuild(spelling);
    }
    for (std::size_t index = 0; index < editors_.size(); ++index) {
        const forms::FormField& field = spelling.fields[index];
        QWidget* editor = editors_[index];
        const QSignalBlocker quiet(editor);
        auto* choice = qobject_cast<QComboBox*>(editor);
        if (choice && choice->isEditable()) {
            offerOperands(*choice, draft.operands);
        }
        const QString text = QString::fromStdString((typed.contains(field.name) ? typed : draft.texts).at(field.name));
        showInEditor(*editor, text == "None" ? QString() : text);
        if (field.kind != forms::FieldKind::Flag) {
            fitEditorTo(*editor, text);
        }
        markInvalid(editor, draft.problem && draft.problem->operation == field.name);
    }
    flow();
}

void OperationFields::rebuild(const forms::Spelling& spelling) {
    QString focused;
    for (QWidget* editor : std::exchange(editors_, {})) {
        focused = editor->hasFocus() ? editor->objectName() : focused;
        editor->parentWidget()->hide();
        editor->parentWidget()->deleteLater();
    }
    spelling_ = &spelling;
    last_->setVisible(!spelling.isInPlace && !spelling.pattern.empty());
    if (spelling.pattern.empty()) {
        return;
    }
    QWidget* previous = first_->findChild<QAbstractButton*>();
    for (const forms::FormField& field : spelling.fields) {
        QWidget* editor = makeEditor(field);
        editor->setObjectName("field-" + QString::fromStdString(field.name));
        QWidget* labelled = labelledField(captionOfField(spelling, field), editor);
        labelled->setParent(this);
        labelled->show();
        setTabOrder(std::exchange(previous, editor), editor);
        editors_.push_back(editor);
        if (editor->objectName() == focused) {
            editor->setFocus();
        }
    }
}

QWidget* OperationFields::makeEditor(const forms::FormField& field) {
    const auto note = [this, name = field.name](const QString& text) { emit edited(name, text.toStdString()); };
    if (field.kind == forms::FieldKind::Flag) {
        auto* box = new QCheckBox;
        box->setMinimumHeight(28);
        connect(box, &QCheckBox::toggled, this, [note](bool isOn) { note(isOn ? "True" : "False"); });
        return box;
    }
    auto* line = new QLineEdit;
    line->setPlaceholderText(QString::fromStdString(field.declaredDefault));
    connect(line, &QLineEdit::returnPressed, this, &OperationFields::entered);
    if (field.kind != forms::FieldKind::Tensor && field.kind != forms::FieldKind::Choice) {
        line->setToolTip(
            field.kind == forms::FieldKind::Tensors ? tr("Names with commas between them, or a list's name") : "");
        connect(line, &QLineEdit::textChanged, this, note);
        return line;
    }
    auto* choice = new QComboBox;
    if (field.kind == forms::FieldKind::Tensor) {
        choice->setLineEdit(line);
        choice->setCompleter(nullptr);
        choice->setInsertPolicy(QComboBox::NoInsert);
        choice->setToolTip(tr("Choose a variable, or type a number or a list of numbers"));
    } else {
        delete line;
    }
    for (const std::string& word : field.choices) {
        choice->addItem(QString::fromStdString(word));
    }
    connect(choice, &QComboBox::currentTextChanged, this, note);
    return choice;
}

void OperationFields::flow() {
    constexpr int gap = 8;
    std::vector<QWidget*> parts{first_};
    std::ranges::transform(editors_, std::back_inserter(parts), &QWidget::parentWidget);
    if (!last_->isHidden()) {
        parts.push_back(last_);
    }
    const int lineHeight = first_->sizeHint().height();
    QPoint place;
    for (QWidget* part : parts) {
        part->layout()->invalidate();
        const int wanted = part->sizeHint().width();
        if (place.x() > 0 && place.x() + wanted > width()) {
            place = {0, place.y() + lineHeight + gap / 2};
        }
        part->setGeometry(place.x(), place.y(), wanted, lineHeight);
        place.rx() += wanted + gap;
    }
    setFixedHeight(place.y() + lineHeight);
}

void OperationFields::resizeEvent(QResizeEvent* /*event*/) {
    flow();
}

} // namespace td
