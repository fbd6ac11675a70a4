#pragma once

#include "engine/workspace/experiments/Experiment.h"

#include <QWidget>

namespace td {

class MessageLabel;

// A field for each parameter that an experiment declares.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SettingsForm(const Experiment& experiment);

    ExperimentSettings settings() const;

    // Shows the error under the field that it names, or else under the last one. None clears it.
    void showProblem(const std::optional<Error>& error);

signals:
    void edited();

private:
    struct Field {
        const ExperimentParameter* parameter;
        QWidget* editor;
        MessageLabel* problem; // shared by the fields of one row
    };

    QWidget* editorFor(const ExperimentParameter& parameter);
    void enableUsedFields();

    std::vector<Field> fields_;
};

} // namespace td
