#pragma once

#include "engine/workspace/Snapshots.h"
#include "widgets/common/Page.h"
#include "widgets/train/ViewDeck.h"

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
    // Forgets the last run. A plan without watches means that none follows.
    void begin(const RunPlan& plan);
    void addRows(const std::vector<WatchRow>& rows);

    const RunPlan& plan() const { return plan_; }
    std::optional<std::int64_t> latestStep() const { return latestStep_; }

    // For the run bar; the first counts the steps.
    virtual std::vector<Readout> readouts() const = 0;
    virtual std::vector<Exportable> exportables() = 0;

protected:
    virtual void clear() = 0;
    virtual void take(const WatchRow& row) = 0;
    // Called after clear, and after each batch of rows.
    virtual void refresh() = 0;

    Readout stepReadout(const QString& caption) const;

private:
    RunPlan plan_;
    std::optional<std::int64_t> latestStep_;
};

// The view for the experiment of this name.
ExperimentView* makeExperimentView(const std::string& name, WorkspaceLink& link);

} // namespace td
