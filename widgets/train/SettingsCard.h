#pragma once

#include "engine/workspace/experiments/Experiment.h"
#include "widgets/common/Controls.h"

class QComboBox;

namespace td {

class DataChooser;
class SettingsForm;
class WorkspaceLink;

// The choice of experiment, its data and settings, and the speed.
class SettingsCard : public Card {
    Q_OBJECT

public:
    explicit SettingsCard(WorkspaceLink& link);

    // An index into experiments().
    std::size_t chosen() const;
    void choose(std::size_t index);
    SettingsForm& form() const { return *forms_[chosen()]; }
    bool isWatchable() const;

    // During a run only the speed can change.
    void setLocked(bool locked) { lockable_->setEnabled(!locked); }
    void setHasCode(bool hasCode) { showCode_->setEnabled(hasCode); }

signals:
    void experimentChanged();
    void edited();
    void speedChanged();
    void codeRequested();
    void dataFailed(const td::Error& error);

private:
    void showChosen();

    QWidget* lockable_;
    QComboBox* experiment_;
    DataChooser* data_;
    std::vector<SettingsForm*> forms_;
    QComboBox* speed_;
    QPushButton* showCode_;
};

} // namespace td
