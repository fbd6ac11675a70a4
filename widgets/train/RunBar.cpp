#include "widgets/train/RunBar.h"

#include <QProgressBar>

#include <algorithm>

namespace td {

RunBar::RunBar()
    : main_(primaryButton({}, "startRun")), back_(plainButton(tr("Back"), "stepBack")),
      step_(plainButton(tr("Step"), "stepRun")), stop_(plainButton(tr("Stop"), "stopRun")),
      reset_(plainButton(tr("Reset"), "resetRun")), continue_(plainButton(tr("Continue"), "continueRun")),
      forget_(quietButton(tr("Clear earlier runs"), "forgetRuns")), progress_(new QProgressBar),
      rows_(new QBoxLayout(QBoxLayout::LeftToRight)), readoutRow_(new QHBoxLayout), message_(new MessageLabel) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    main_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Continue")) + 26);
    step_->setToolTip(tr("Takes one step, then pauses."));
    stop_->setToolTip(tr("Ends the run, and keeps what it has done so far."));
    reset_->setToolTip(tr("Goes back to the beginning. The run stays on the plot as an earlier one."));
    back_->setToolTip(tr("Shows the step before this one."));
    continue_->setToolTip(tr("Trains on from where this run ended, instead of starting again."));
    progress_->setObjectName("runProgress");
    progress_->setAccessibleName(tr("Progress"));
    progress_->setRange(0, 1000);
    progress_->setMinimumWidth(40);
    message_->setObjectName("runMessage");

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    for (QPushButton* button : {main_, back_, step_, stop_, reset_}) {
        buttons->addWidget(button);
    }
    buttons->addSpacing(12);
    buttons->addWidget(progress_, 1);
    buttons->addSpacing(12);
    readoutRow_->setSpacing(20);
    readoutRow_->addStretch();
    rows_->addLayout(buttons, 1);
    rows_->addLayout(readoutRow_);
    body()->setSpacing(6);
    body()->addLayout(rows_);
    auto* lastRow = new QHBoxLayout;
    lastRow->setSpacing(8);
    lastRow->addWidget(continue_);
    lastRow->addWidget(message_, 1);
    lastRow->addWidget(forget_);
    // The plots below do not move when these come and go.
    lastRow->addStrut(continue_->sizeHint().height());
    body()->addLayout(lastRow);

    connect(main_, &QPushButton::clicked, this, &RunBar::mainClicked);
    connect(continue_, &QPushButton::clicked, this, &RunBar::continueClicked);
    connect(forget_, &QPushButton::clicked, this, &RunBar::forgetClicked);
    connect(back_, &QPushButton::clicked, this, &RunBar::backClicked);
    connect(step_, &QPushButton::clicked, this, &RunBar::stepClicked);
    connect(stop_, &QPushButton::clicked, this, &RunBar::stopClicked);
    connect(reset_, &QPushButton::clicked, this, &RunBar::resetClicked);
}

void RunBar::setPhase(Phase phase, const ExperimentView& view, bool canContinue) {
    const bool hasResults = view.latestStep().has_value();
    const bool underWay = phase == Phase::Running || phase == Phase::Paused;
    main_->setText(phase == Phase::Running ? tr("Pause") : phase == Phase::Paused ? tr("Continue") : tr("Start"));
    main_->setEnabled(underWay || phase == Phase::Ready);
    step_->setEnabled(underWay || phase == Phase::Ready);
    stop_->setEnabled(underWay || phase == Phase::OtherCodeRuns);
    reset_->setEnabled(underWay || hasResults);
    back_->setVisible(view.looksBack());
    back_->setEnabled(underWay || hasResults);
    continue_->setVisible(canContinue);
    forget_->setVisible(view.overlay().hasEarlierRuns());
}

void RunBar::showProgressOf(const ExperimentView& view) {
    const RunPlan& plan = view.plan();
    const std::int64_t done = view.latestStep() ? *view.latestStep() - plan.firstStep + 1 : 0;
    const std::int64_t all = std::max<std::int64_t>({1, done, plan.lastStep - plan.firstStep + 1});
    progress_->setUpdatesEnabled(false); // or setValue would paint the window at once, on top of the frame's own turn
    progress_->setValue(plan.watches.empty() ? 0 : static_cast<int>(done * progress_->maximum() / all));
    progress_->setUpdatesEnabled(true);

    const std::vector<Readout> latest = view.readouts();
    while (readouts_.size() < latest.size()) {
        readouts_.push_back(new StatReadout({}));
        readouts_.back()->setObjectName(QString("readout%1").arg(readouts_.size() - 1));
        readoutRow_->insertWidget(readoutRow_->count() - 1, readouts_.back());
    }
    for (std::size_t i = 0; i < readouts_.size(); ++i) {
        StatReadout& readout = *readouts_[i];
        readout.setVisible(i < latest.size());
        if (i < latest.size()) {
            readout.setCaption(latest[i].caption);
            readout.setValue(latest[i].value.isEmpty() ? "–" : latest[i].value);
            // During a run a readout only widens, so that its neighbours do not tremble.
            readout.setMinimumWidth(std::max({56, readout.sizeHint().width(), done > 0 ? readout.minimumWidth() : 0}));
        }
    }
}

void RunBar::resizeEvent(QResizeEvent* event) {
    Card::resizeEvent(event);
    const bool oneRow = width() >= 780;
    rows_->setDirection(oneRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

} // namespace td
