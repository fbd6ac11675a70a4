#pragma once

#include "widgets/train/ExperimentView.h"
#include "widgets/train/views/RunPlots.h"

namespace td {

// A live plot for each line of the learner's own code that assigns a watched variable again and again.
class OwnLoopView : public ExperimentView {
    Q_OBJECT

public:
    explicit OwnLoopView(WorkspaceLink& link);

    std::vector<Readout> readouts() const override;
    std::vector<Exportable> exportables() override;

    // Stops the loop, which then counts as an earlier run.
    void reset();
    void forgetEarlierRuns();
    // Reads the log anew.
    void fetch();

protected:
    void clear() override;
    void take(const WatchRow& row) override;
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    struct Logged;
    struct Shown {
        int watch;
        QString title;
        LossPlot* plot;
    };

    void showLogged(Logged logged);
    void makePlots(const RunRecord* run);

    WorkspaceLink& link_;
    std::vector<Shown> shown_;
    int number_ = 0;         // of the run that is drawn
    int dismissed_ = 0;      // the run that was reset
    bool takesRows_ = false; // the code that is running is the run that is drawn
    bool asksAtNextRows_ = true;
    bool isFetching_ = false;
};

} // namespace td
