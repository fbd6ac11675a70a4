#include "app/window/StatusLine.h"

#include "engine/backend/Loader.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"

namespace td {

StatusLine::StatusLine(WorkspaceLink& link, QWidget* parent)
    : QStatusBar(parent), link_(link), state_(plainLabel({})), stop_(plainButton(tr("■ Stop"), "stopAnything")),
      announcement_(plainLabel({})), backend_(plainLabel({})) {
    state_->setObjectName("runState");
    announcement_->setObjectName("announcement");
    announcement_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    backend_->setObjectName("backend");
    setRole(stop_, "stop");
    stop_->setToolTip(tr("Stop the code that is running (Esc)"));
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 8, 0);
    setFixedHeight(30);
    // Only permanent widgets stay while a menu is open.
    addPermanentWidget(state_);
    addPermanentWidget(stop_);
    addPermanentWidget(announcement_, 1);
    addPermanentWidget(backend_);
    announcement_->setIndent(12);

    // Most statements are over before the delay is, so the bar does not flicker.
    stateDelay_.setSingleShot(true);
    stateDelay_.setInterval(100);
    announcementEnd_.setSingleShot(true);
    announcementEnd_.setInterval(12'000);
    connect(&stateDelay_, &QTimer::timeout, this, &StatusLine::showState);
    connect(&announcementEnd_, &QTimer::timeout, announcement_, &QLabel::clear);
    connect(stop_, &QPushButton::clicked, &link, &WorkspaceLink::stop);
    connect(&link, &WorkspaceLink::stateChanged, this,
            [this](RunState state) { state == RunState::Running ? stateDelay_.start() : showState(); });
    showState();
    link.ask(
        this, nullptr, [](const Workspace&) { return backend::cpuBackend().describe(); },
        [this](const std::string& description) {
            // The kernel modules have no translations. Their description ends in "2 threads".
            QStringList facts = QString::fromStdString(description).split(" · ");
            const int threads = facts.last().section(' ', 0, 0).toInt();
            facts.last() = threads == 1 ? tr("1 thread") : tr("%1 threads").arg(threads);
            backend_->setText(facts.join(" · "));
        },
        [this](const Error& error) { announce(wordedBriefly(error)); });
}

void StatusLine::announce(const QString& message) {
    announcement_->setText(message.simplified());
    announcementEnd_.start();
}

void StatusLine::addBeforeBackend(QWidget* mark) {
    removeWidget(backend_);
    addPermanentWidget(mark);
    addPermanentWidget(backend_);
    backend_->show();
}

void StatusLine::showState() {
    const RunState state = link_.state();
    state_->setText(state == RunState::Idle ? tr("Ready") : state == RunState::Paused ? tr("Paused") : tr("Running…"));
    stop_->setVisible(state != RunState::Idle);
}

} // namespace td
