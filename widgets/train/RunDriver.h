#pragma once

#include "engine/session/runs/RunLog.h"

#include <QObject>

#include <functional>

class QWidget;

namespace td {

class ExperimentView;
class Workspace;
class WorkspaceLink;

// Takes an experiment's run through the workspace, and feeds its view with the rows and with the log of runs.
class RunDriver : public QObject {
    Q_OBJECT

public:
    RunDriver(WorkspaceLink& link, QWidget* page);

    // Only while idle.
    void setView(ExperimentView* view, std::string experiment);

    void takeOver(const RunDriver& old) { shownRuns_ = old.shownRuns_; }

    bool isIdle() const { return stage_ == Stage::Idle; }
    bool isUnderWay() const { return stage_ == Stage::Submitted || stage_ == Stage::UnderWay; }
    bool canContinue(const RunRecipe& wanted) const;

    void start(const RunRecipe& wanted, bool paused);
    void goOn(const RunRecipe& wanted, bool paused);
    // Gives the run under way the live settings among these.
    void change(const ExperimentSettings& settings);
    // Ends the run, which then counts as an earlier one.
    void reset();
    void forgetEarlierRuns();

signals:
    void changed(); // the stage, or the log
    void began(const td::Submission& script);
    void progressed();
    void changeAccepted();
    void ended(const td::Outcome& outcome); // not after a reset
    void runLost();                         // the log no longer has the run that was shown
    void failed(const td::Error& error);

private:
    enum class Stage {
        Idle,
        Preparing, // until the learner's variables have been checked
        Submitted, // until the workspace begins it
        UnderWay,
        Resetting // until the stopped run has ended
    };

    // The script is written on the workspace's thread, where the data in use and the log cannot be out of date.
    void prepare(std::function<Submission(const Workspace&)> write, bool paused);
    void submit(const Submission& script);
    void finish(const Outcome& outcome);
    void setStage(Stage stage);
    void showRuns();

    WorkspaceLink& link_;
    QWidget* page_;
    ExperimentView* view_ = nullptr;
    std::string experiment_;
    Stage stage_ = Stage::Idle;
    std::map<std::string, int> shownRuns_; // by experiment, the number of the run in its view
    SubmissionId submitted_ = 0;
};

} // namespace td
