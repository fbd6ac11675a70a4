#include "widgets/devices/TimingDialog.h"

#include "engine/backend/Loader.h"
#include "widgets/code/CodeView.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/PlotPane.h"
#include "widgets/link/WorkspaceLink.h"
#include "widgets/theme/Theme.h"

#include <QEvent>

#include <algorithm>

namespace td {
namespace {

constexpr const char* timingTopic = "timing";

QString verdictOn(const std::vector<MatmulTiming>& timings, const Text& gpu) {
    if (!timings.back().onGpu) {
        return TimingDialog::tr("Only the CPU was timed. No GPU can be used: %1").arg(worded(gpu));
    }
    const auto lastLoss = std::find_if(timings.rbegin(), timings.rend(), [](const MatmulTiming& timing) {
        return timing.onCpu <= *timing.onGpu + *timing.transfer;
    });
    if (lastLoss == timings.rbegin()) {
        return TimingDialog::tr("%1: counting the transfer, the CPU is still ahead at the largest size.")
            .arg(worded(gpu));
    }
    return TimingDialog::tr("%1: counting the transfer, the GPU is ahead from size %2 on.")
        .arg(worded(gpu))
        .arg(lastLoss.base()->size);
}

} // namespace

TimingDialog::TimingDialog(WorkspaceLink& link, QWidget* parent)
    : QDialog(parent), link_(link),
      plot_(new PlotPane(tr("Timing chart"), "timing", [this](plots::Detail) { return plots::figureOf(chart()); })),
      code_(new CodeView), message_(new MessageLabel), measure_(plainButton({}, "measureTiming")) {
    setObjectName("timingDialog");
    setWindowTitle(tr("CPU against GPU"));
    code_->setObjectName("timingCode");
    message_->setObjectName("timingMessage");
    QPushButton* save = plainButton(tr("Export…"), "exportTiming");
    QPushButton* done = primaryButton(tr("Close"), "closeTiming");

    auto* middle = new QHBoxLayout;
    middle->addWidget(plot_, 1);
    middle->addWidget(code_, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(measure_);
    buttons->addWidget(save);
    buttons->addStretch();
    buttons->addWidget(done);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(tr("How long it takes to multiply two square matrices")));
    layout->addLayout(middle, 1);
    layout->addWidget(message_);
    layout->addLayout(buttons);
    resize(1000, 540);

    connect(measure_, &QPushButton::clicked, this, [this] { isMeasuring_ ? cancel() : start(); });
    connect(save, &QPushButton::clicked, this,
            [this, save] { plot_->showExportMenu(save->mapToGlobal(save->rect().bottomLeft())); });
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
}

void TimingDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (!event->spontaneous()) {
        start();
    }
}

void TimingDialog::hideEvent(QHideEvent* /*event*/) {
    if (isMeasuring_) {
        cancel();
    }
}

void TimingDialog::start() {
    dialect_ = link_.dialect();
    code_->setPlainText(QString::fromStdString(timingScript(dialect_)));
    timings_.clear();
    setMeasuring(true);
    measureNextSize();
}

void TimingDialog::measureNextSize() {
    constexpr double longestSeconds = 0.5; // the next size would take eight times as long
    plot_->refresh();
    if (timings_.size() == timedMatrixSizes.size() || (!timings_.empty() && timings_.back().onCpu > longestSeconds)) {
        conclude();
        return;
    }
    const int size = timedMatrixSizes[timings_.size()];
    message_->showNote(tr("Measuring %1 × %1…").arg(size));
    link_.ask(
        this, timingTopic,
        [dialect = dialect_, size](const Workspace& workspace) { return timeMatmul(workspace, dialect, size); },
        [this](const MatmulTiming& timing) {
            timings_.push_back(timing);
            measureNextSize();
        },
        [this](const Error& error) {
            setMeasuring(false);
            message_->showError(error);
        });
}

void TimingDialog::conclude() {
    link_.ask(
        this, timingTopic, [](const Workspace&) { return backend::probeGpu().description; },
        [this](const Text& gpu) {
            setMeasuring(false);
            message_->showNote(verdictOn(timings_, gpu));
        });
}

// A newer question on the same topic ends the one under way.
void TimingDialog::cancel() {
    link_.ask(this, timingTopic, [](const Workspace&) { return true; }, [](bool) {});
    setMeasuring(false);
    message_->showNote(tr("Stopped."));
}

void TimingDialog::setMeasuring(bool isMeasuring) {
    isMeasuring_ = isMeasuring;
    measure_->setText(isMeasuring ? tr("Stop") : tr("Measure again"));
}

pyplot::Axes TimingDialog::chart() const {
    pyplot::Axes axes = titledAxes(tr("rows and columns"), tr("milliseconds"));
    if (timings_.empty()) {
        addHint(axes, tr("No times yet"));
        return axes;
    }
    const auto addLine = [&](const QString& label, const QColor& color, pyplot::LineStyle style, pyplot::Marker marker,
                             double (*secondsOf)(const MatmulTiming&)) {
        pyplot::Line line = styledLine({.style = style, .marker = marker, .markerSize = 4.5}, color, 2, label);
        for (const MatmulTiming& timing : timings_) {
            line.x.push_back(timing.size);
            line.y.push_back(1000 * secondsOf(timing));
        }
        axes.marks.emplace_back(std::move(line));
    };
    using pyplot::LineStyle;
    using pyplot::Marker;
    const theme::Colours& colours = theme::colours();
    addLine(tr("CPU"), colours.accent, LineStyle::Solid, Marker::Circle,
            [](const MatmulTiming& one) { return one.onCpu; });
    if (timings_.front().onGpu) {
        addLine(tr("GPU with transfer"), colours.second, LineStyle::Solid, Marker::Square,
                [](const MatmulTiming& one) { return *one.onGpu + *one.transfer; });
        addLine(tr("GPU alone"), colours.second, LineStyle::Dashed, Marker::None,
                [](const MatmulTiming& one) { return *one.onGpu; });
        addLine(tr("transfer there and back"), colours.muted, LineStyle::Dotted, Marker::None,
                [](const MatmulTiming& one) { return *one.transfer; });
    }
    axes.x.logarithmic = axes.y.logarithmic = true;
    axes.x.low = timedMatrixSizes.front();
    axes.x.high = timedMatrixSizes.back();
    axes.x.ticks.emplace();
    for (const int size : timedMatrixSizes) {
        axes.x.ticks->push_back({static_cast<double>(size), std::to_string(size)});
    }
    axes.legend = pyplot::LegendPlace::UpperLeft;
    return axes;
}

} // namespace td
