#pragma once

#include "engine/training/experiments/Experiment.h"
#include "widgets/controls/Page.h"

class QStackedWidget;

namespace td {

class DataBrowser;
class ExperimentView;
class OutdatedNote;
class OwnLoopView;
class Rail;
class RunBar;
class RunDriver;
class ScriptDialog;
class SettingsCard;
class WorkspaceLink;

// Runs an experiment's script through the workspace and shows it live, or shows the learner's own loop.
class TrainPage : public Page {
    Q_OBJECT

public:
    explicit TrainPage(WorkspaceLink& link, QWidget* parent = nullptr);

    std::vector<Exportable> exportables() override;
    // An experiment, "own-loop", "data", or the object name of one of the chosen experiment's views. While a run is
    // under way its experiment stays.
    bool openView(const QString& name) override;
    bool fillWith(QWidget* view) override;
    int roomyWidth() const override { return 900; }
    // Beside a lesson it shows two large views, and the settings fold to a rail.
    void setInLesson(bool isInLesson);
    // Chooses the network experiment, with the model in this variable.
    void offerToTrain(const std::string& model);
    // The experiment, or "own-loop".
    QString viewName() const;
    // Only while nothing runs.
    void takeOver(const TrainPage& old);

    QSize minimumSizeHint() const override { return {500, 250}; }

protected:
    bool event(QEvent* event) override;

private:
    ExperimentView& view() const;
    ExperimentView* viewOf(const std::string& experiment);
    bool isRunning() const;
    void connectSettings();
    void connectButtons();
    void connectRun();

    void shareRoom();
    void showSettings(bool isShown);
    void showExperiment();
    void prepareScript();
    void showStage();
    void showEnd(const Outcome& outcome);
    void showCode();
    void openAsNotebook();
    void showBrowser();
    std::optional<Submission> scriptOfShownRun() const;

    void step();
    void reset();
    void useSettings(const ExperimentSettings& settings);
    void applySpeed();

    WorkspaceLink& link_;
    SettingsCard* settings_;
    Rail* rail_;
    RunBar* bar_;
    OutdatedNote* outdated_;
    QStackedWidget* views_;
    OwnLoopView* ownLoop_;
    RunDriver* driver_;
    ScriptDialog* scriptDialog_ = nullptr;
    DataBrowser* browser_ = nullptr;
    std::map<std::string, ExperimentView*> experimentViews_; // each is made when it is first chosen
    std::optional<Submission> next_;                         // what Start would run; none while a setting is wrong
    bool isInLesson_ = false;
    bool isFilled_ = false;
    bool hasDiverged_ = false;
    bool isCatchingUp_ = false;
    bool wasEditedSinceRun_ = false;
};

} // namespace td
