#include "widgets/train/SettingsForm.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Layouts.h"
#include "widgets/common/Wording.h"

#include <QComboBox>
#include <QLineEdit>

#include <algorithm>

namespace td {

SettingsForm::SettingsForm(const Experiment& experiment) {
    auto* layout = flushLayout<QVBoxLayout>(this, 7);
    QHBoxLayout* rowWithRoom = nullptr; // numbers are short, so two share a row
    MessageLabel* problem = nullptr;
    for (const ExperimentParameter& parameter : experiment.parameters) {
        const bool isChoice = parameter.kind == ExperimentParameter::Kind::Choice;
        QHBoxLayout* row = std::exchange(rowWithRoom, nullptr);
        if (!row || isChoice) {
            row = new QHBoxLayout;
            problem = new MessageLabel;
            problem->setObjectName("settingProblem");
            layout->addLayout(row);
            layout->addWidget(problem);
            rowWithRoom = isChoice ? nullptr : row;
        }
        fields_.push_back({&parameter, editorFor(parameter), problem});
        row->addWidget(labelledField(worded(parameter.label), fields_.back().editor), 1);
    }
    connect(this, &SettingsForm::edited, this, &SettingsForm::enableUsedFields);
    enableUsedFields();
}

void SettingsForm::enableUsedFields() {
    const ExperimentSettings chosen = settings();
    for (const Field& field : fields_) {
        const auto& needed = field.parameter->usedOnlyWith;
        field.editor->setEnabled(std::includes(chosen.begin(), chosen.end(), needed.begin(), needed.end()));
    }
}

QWidget* SettingsForm::editorFor(const ExperimentParameter& parameter) {
    QWidget* editor = nullptr;
    const QString defaultValue = QString::fromStdString(parameter.defaultValue);
    if (parameter.kind == ExperimentParameter::Kind::Choice) {
        auto* choices = new QComboBox;
        for (const ParameterChoice& choice : parameter.choices) {
            choices->addItem(worded(choice.label), QString::fromStdString(choice.value));
        }
        choices->setCurrentIndex(choices->findData(defaultValue));
        connect(choices, &QComboBox::currentIndexChanged, this, &SettingsForm::edited);
        editor = choices;
    } else {
        auto* line = new QLineEdit(defaultValue);
        line->setMaxLength(24);
        connect(line, &QLineEdit::textChanged, this, &SettingsForm::edited);
        editor = line;
    }
    editor->setObjectName(QString::fromStdString("setting-" + parameter.key));
    editor->setToolTip(tr("In the code: %1").arg(QString::fromStdString(parameter.key)));
    return editor;
}

ExperimentSettings SettingsForm::settings() const {
    ExperimentSettings settings;
    for (const Field& field : fields_) {
        const auto* choices = qobject_cast<QComboBox*>(field.editor);
        const QString value =
            choices ? choices->currentData().toString() : static_cast<QLineEdit*>(field.editor)->text();
        // What cannot be edited must not stand in the way.
        if (field.editor->isEnabledTo(this)) {
            settings[field.parameter->key] = value.toStdString();
        }
    }
    return settings;
}

void SettingsForm::showProblem(const std::optional<Error>& error) {
    MessageLabel* place = fields_.back().problem;
    for (const Field& field : fields_) {
        const bool isNamed = error && error->operation == field.parameter->key;
        markInvalid(field.editor, isNamed);
        field.problem->dismiss();
        place = isNamed ? field.problem : place;
    }
    if (error) {
        place->showError(*error);
    }
}

} // namespace td
