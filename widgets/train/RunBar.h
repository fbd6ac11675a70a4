#pragma once

#include "widgets/controls/Controls.h"
#include "widgets/train/ExperimentView.h"

class QProgressBar;

namespace td {

// The run's buttons, its progress and its latest numbers.
class RunBar : public Card {
    Q_OBJECT

public:
    enum class Phase {
        Ready,
        Unready, // a setting is wrong, or the start is being prepared
        OtherCodeRuns,
        Running,
        Paused
    };

    RunBar();

    void setPhase(Phase phase, const ExperimentView& view, bool canContinue);
    void showProgressOf(const ExperimentView& view);
    MessageLabel& message() const { return *message_; }

signals:
    void mainClicked();     // Start, Pause or Continue
    void continueClicked(); // a run that has ended
    void backClicked();
    void stepClicked();
    void stopClicked();
    void resetClicked();
    void forgetClicked();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QPushButton* main_;
    QPushButton* back_;
    QPushButton* step_;
    QPushButton* stop_;
    QPushButton* reset_;
    QPushButton* continue_;
    QPushButton* forget_;
    QProgressBar* progress_;
    QBoxLayout* rows_;
    QHBoxLayout* readoutRow_;
    std::vector<StatReadout*> readouts_;
    MessageLabel* message_;
};

} // namespace td
