#pragma once

#include "engine/workspace/experiments/Experiment.h"
#include "widgets/common/Page.h"

class QStackedWidget;

namespace td {

class ExperimentView;
class RunBar;
class ScriptDialog;
class SettingsCard;
class WorkspaceLink;

// Runs an experiment's script through the workspace, and shows it live.
class TrainPage : public Page {
    Q_OBJECT

public:
    explicit TrainPage(WorkspaceLink& link, QWidget* parent = nullptr);

    std::vector<Exportable> exportables() override;
    // Chooses the experiment of that name, unless another is under way.
    bool openView(const QString& name) override;

    QSize minimumSizeHint() const override { return {620, 340}; }

private:
    enum class Stage {
        Idle,
        Preparing, // until the learner's variables have been checked
        Submitted, // until the workspace begins it
        UnderWay,
        Resetting // until the stopped run has ended
    };

    const Experiment& experiment() const;
    ExperimentView& view() const;
    ExperimentSettings chosenSettings() const;
    void connectControls();
    void connectWorkspace();

    void showExperiment();
    void prepareScript();
    void showStage();
    void showCode();

    void start(bool paused);
    void submit(const Submission& script);
    void applySpeed();
    void reset();
    void finish(const Outcome& outcome);

    WorkspaceLink& link_;
    SettingsCard* settings_;
    RunBar* bar_;
    QStackedWidget* views_;
    ScriptDialog* scriptDialog_ = nullptr;
    std::optional<Submission> script_; // the one under way, or else the next; none while a setting is wrong
    Stage stage_ = Stage::Idle;
    bool hasDiverged_ = false;
};

} // namespace td
