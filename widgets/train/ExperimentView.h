#pragma once

#include "widgets/controls/Page.h"
#include "widgets/train/ViewDeck.h"
#include "widgets/train/views/RunOverlay.h"

namespace td {

class WorkspaceLink;

struct Readout {
    QString caption;
    QString value; // empty while there is none
};

// Shows one experiment's run, from the rows that its watches record.
class ExperimentView : public ViewDeck {
    Q_OBJECT

public:
    // Forgets the last run, unless the plan continues it. A plan without watches means that none follows.
    void begin(const RunPlan& plan);
    void addRows(const std::vector<WatchRow>& rows);
    virtual void ended(const Outcome& /*outcome*/) {}
    // Shows the run that a view of the same kind had.
    void takeOver(const ExperimentView& old);

    // The experiment's runs, from the log. `current` is the number of the one whose rows it has, or 0.
    void showRuns(std::vector<RunRecord> runs, int current);
    // What Start would run now, and whether the run that is shown could go on with it.
    virtual void showNext(const RunRecipe& /*next*/, bool /*continues*/) {}
    // The columns of the learner's table that it fits. Each is empty if it has no name.
    virtual void nameColumns(const QString& /*x*/, const QString& /*y*/) {}

    const RunPlan& plan() const { return plan_; }
    const RunOverlay& overlay() const { return overlay_; }
    std::optional<std::int64_t> latestStep() const { return latestStep_; }

    // A view that can show earlier steps again. `lookAtStep` moves by some steps, and returns whether it could.
    virtual bool looksBack() const { return false; }
    virtual bool lookAtStep(int /*offset*/) { return false; }

    // For the run bar; the first counts the steps.
    virtual std::vector<Readout> readouts() const = 0;
    virtual std::vector<Exportable> exportables() = 0;

signals:
    // The learner chose these in a picture.
    void settingsWanted(const td::ExperimentSettings& settings);
    // Other than by addRows.
    void readoutsChanged();
    void noted(const QString& words);

protected:
    virtual void clear() = 0;
    virtual void take(const WatchRow& row) = 0;
    // Called after clear, after each batch of rows, and when the overlay has changed.
    virtual void refresh() = 0;

    Readout stepReadout(const QString& caption) const;

private:
    void keepRows(const std::vector<WatchRow>& rows);

    RunPlan plan_;
    std::vector<WatchRow> keptRows_; // for takeOver
    RunOverlay overlay_;
    std::optional<std::int64_t> latestStep_;
};

// The view for the experiment of this name.
ExperimentView* makeExperimentView(const std::string& name, WorkspaceLink& link);

} // namespace td
