#include "widgets/newtensor/RecipeFields.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/theme/Theme.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace td {

RecipeFields::RecipeFields(QWidget* parent) : QWidget(parent) {
    flushLayout<QHBoxLayout>(this, 8);
}

void RecipeFields::showRecipe(const forms::Recipe& recipe) {
    recipe_ = &recipe;
    for (QWidget* old : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->setParent(nullptr); // so that its name finds the new field
        old->deleteLater();
    }
    for (const forms::RecipeField& field : recipe.fields) {
        QWidget* editor = makeEditor(field);
        editor->setObjectName(QString::fromStdString(field.key));
        QWidget* labelled = labelledField(worded(field.label), editor);
        layout()->addWidget(labelled);
        layout()->setAlignment(labelled, Qt::AlignTop);
    }
    emit edited();
}

void RecipeFields::offerVariables(const std::vector<VariableSummary>& variables) {
    const auto allChoices = [this] {
        QStringList choices;
        for (const forms::RecipeField& field : recipe_->fields) {
            choices << choicesFor(field);
        }
        return choices;
    };
    const QStringList before = allChoices();
    variables_ = variables;
    if (allChoices() != before) {
        showRecipe(*recipe_);
    }
}

QStringList RecipeFields::choicesFor(const forms::RecipeField& field) const {
    QStringList choices;
    for (const std::string& choice : field.choices) {
        choices << QString::fromStdString(choice);
    }
    for (const VariableSummary& variable : variables_) {
        if (field.offers && field.offers(variable)) {
            choices << QString::fromStdString(variable.name);
        }
    }
    return choices;
}

QWidget* RecipeFields::makeEditor(const forms::RecipeField& field) {
    const std::string& key = field.key;
    const QString text = QString::fromStdString(typed_.try_emplace(key, field.example).first->second);
    if (field.offers || !field.choices.empty()) {
        const QStringList choices = choicesFor(field);
        auto* choice = new QComboBox;
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->setMinimumContentsLength(10);
        choice->addItems(choices);
        choice->setCurrentText(choices.contains(text) ? text : choices.value(choices.size() - 1));
        typed_[key] = choice->currentText().toStdString();
        connect(choice, &QComboBox::currentTextChanged, this, [this, key](const QString& name) { note(key, name); });
        return choice;
    }
    if (field.example.find('\n') != std::string::npos) {
        auto* block = new QPlainTextEdit(text);
        setRole(block, "field");
        block->setFont(theme::codeFont());
        block->setTabChangesFocus(true);
        block->setLineWrapMode(QPlainTextEdit::NoWrap);
        block->setFixedHeight(96);
        connect(block, &QPlainTextEdit::textChanged, this, [this, key, block] { note(key, block->toPlainText()); });
        return block;
    }
    auto* line = new QLineEdit(text);
    connect(line, &QLineEdit::textChanged, this, [this, key](const QString& typed) { note(key, typed); });
    return line;
}

void RecipeFields::note(const std::string& key, const QString& text) {
    typed_[key] = text.toStdString();
    emit edited();
}

} // namespace td
