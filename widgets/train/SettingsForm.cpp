#include "widgets/train/SettingsForm.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/train/SeveralChoices.h"

#include <QComboBox>
#include <QLineEdit>

#include <algorithm>

namespace td {

SettingsForm::SettingsForm(const Experiment& experiment) {
    auto* layout = flushLayout<QVBoxLayout>(this, 7);
    QHBoxLayout* rowWithRoom = nullptr; // numbers are short, so two share a row
    MessageLabel* problem = nullptr;
    for (const ExperimentParameter& parameter : experiment.parameters) {
        if (parameter.kind == ExperimentParameter::Kind::Numbers ||
            parameter.kind == ExperimentParameter::Kind::Words) {
            fields_.push_back({&parameter, nullptr, nullptr, problem, parameter.defaultValue});
            continue;
        }
        const bool isChoice = !parameter.choices.empty();
        QHBoxLayout* row = std::exchange(rowWithRoom, nullptr);
        if (!row || isChoice) {
            row = new QHBoxLayout;
            problem = new MessageLabel;
            problem->setObjectName("settingProblem");
            layout->addLayout(row);
            layout->addWidget(problem);
            rowWithRoom = isChoice ? nullptr : row;
        }
        QWidget* editor = editorFor(parameter);
        fields_.push_back({&parameter, editor, labelledField(worded(parameter.label), editor), problem});
        row->addWidget(fields_.back().labelled, 1);
    }
    connect(this, &SettingsForm::edited, this, &SettingsForm::showUsedFields);
    showUsedFields();
}

void SettingsForm::showUsedFields() {
    const auto holds = [this](const SettingCondition& condition) {
        return condition.holdsFor(typedIn(fieldOf(condition.key)));
    };
    for (const Field& field : fields_) {
        if (field.labelled) {
            field.labelled->setVisible(std::ranges::all_of(field.parameter->usedOnlyWith, holds));
        }
    }
}

SettingsForm::Field& SettingsForm::fieldOf(const std::string& key) {
    return *std::ranges::find(fields_, key, [](const Field& each) { return each.parameter->key; });
}

void SettingsForm::addUnder(const std::string& key, QWidget* widget) {
    const Field& field = fieldOf(key);
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->insertWidget(column->indexOf(field.problem), widget);
    QWidget* previous = field.editor;
    for (QWidget* control : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (control->focusPolicy() != Qt::NoFocus) {
            setTabOrder(std::exchange(previous, control), control);
        }
    }
}

void SettingsForm::setLocked(bool locked) {
    isLocked_ = locked;
    for (const Field& field : fields_) {
        if (field.editor) {
            field.editor->setEnabled(!locked || field.parameter->isLive);
        }
    }
}

bool SettingsForm::set(const ExperimentSettings& settings) {
    if (isLocked_ && std::any_of(fields_.begin(), fields_.end(), [&](const Field& field) {
            return !field.parameter->isLive && settings.contains(field.parameter->key);
        })) {
        return false;
    }
    for (Field& field : fields_) {
        const auto found = settings.find(field.parameter->key);
        if (found == settings.end()) {
            continue;
        }
        const QSignalBlocker quiet(this);
        if (!field.editor) {
            field.list = found->second;
        } else if (auto* several = qobject_cast<SeveralChoices*>(field.editor)) {
            several->setValue(found->second);
        } else if (auto* choices = qobject_cast<QComboBox*>(field.editor)) {
            choices->setCurrentIndex(choices->findData(QString::fromStdString(found->second)));
        } else {
            static_cast<QLineEdit*>(field.editor)->setText(QString::fromStdString(found->second));
        }
    }
    emit edited();
    emit committed();
    return true;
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
    } else if (parameter.kind == ExperimentParameter::Kind::Choices) {
        auto* several = new SeveralChoices(parameter);
        connect(several, &SeveralChoices::changed, this, &SettingsForm::edited);
        editor = several;
    } else {
        auto* line = new QLineEdit(defaultValue);
        line->setMaxLength(24);
        connect(line, &QLineEdit::textChanged, this, &SettingsForm::edited);
        connect(line, &QLineEdit::editingFinished, this, &SettingsForm::committed);
        editor = line;
    }
    editor->setObjectName(QString::fromStdString("setting-" + parameter.key));
    editor->setToolTip((parameter.isLive ? tr("In the code: %1. During a run, type a new value and press Enter.")
                                         : tr("In the code: %1"))
                           .arg(QString::fromStdString(parameter.key)));
    return editor;
}

std::string SettingsForm::typedIn(const Field& field) {
    if (!field.editor) {
        return field.list;
    }
    if (const auto* several = qobject_cast<SeveralChoices*>(field.editor)) {
        return several->value();
    }
    const auto* choices = qobject_cast<QComboBox*>(field.editor);
    return (choices ? choices->currentData().toString() : static_cast<QLineEdit*>(field.editor)->text()).toStdString();
}

ExperimentSettings SettingsForm::settings() const {
    ExperimentSettings settings;
    for (const Field& field : fields_) {
        const bool isUnused = field.labelled && !field.labelled->isVisibleTo(this);
        try {
            settings[field.parameter->key] =
                isUnused ? checkedSetting(*field.parameter, typedIn(field)) : typedIn(field);
        } catch (const Error&) { // a mistake that cannot be seen must not stand in the way
            settings[field.parameter->key] = field.parameter->defaultValue;
        }
    }
    return settings;
}

void SettingsForm::showProblem(const std::optional<Error>& error) {
    MessageLabel* place = fields_.back().problem;
    for (const Field& field : fields_) {
        const bool isNamed = error && error->operation == field.parameter->key;
        if (field.editor) {
            markInvalid(field.editor, isNamed);
        }
        field.problem->dismiss();
        place = !isNamed ? place : field.isExplainedElsewhere ? nullptr : field.problem;
    }
    if (error && place) {
        place->showError(*error);
    }
}

} // namespace td
