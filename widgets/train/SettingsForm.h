#pragma once

#include "engine/training/experiments/Experiment.h"

#include <QWidget>

namespace td {

class MessageLabel;

// A field for each parameter that an experiment declares.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SettingsForm(const Experiment& experiment);

    ExperimentSettings settings() const;
    // Returns false, and changes nothing, if one of them is locked.
    bool set(const ExperimentSettings& settings);
    // Puts a widget of the caller's under the field of that setting.
    void addUnder(const std::string& key, QWidget* widget);
    // The caller says what is wrong with that setting, so showProblem does not.
    void leaveUnexplained(const std::string& key) { fieldOf(key).isExplainedElsewhere = true; }
    // Locked, it takes only live settings.
    void setLocked(bool locked);

    // Shows the error under the field that it names, or else under the last one. None clears it.
    void showProblem(const std::optional<Error>& error);

signals:
    void edited();
    void committed(); // by Enter, by leaving the field, or by set()

private:
    struct Field {
        const ExperimentParameter* parameter;
        QWidget* editor; // null for a list
        QWidget* labelled;
        MessageLabel* problem; // shared by the fields of one row
        std::string list;
        bool isExplainedElsewhere = false;
    };

    Field& fieldOf(const std::string& key);
    QWidget* editorFor(const ExperimentParameter& parameter);
    static std::string typedIn(const Field& field);
    void showUsedFields();

    std::vector<Field> fields_;
    bool isLocked_ = false;
};

} // namespace td
