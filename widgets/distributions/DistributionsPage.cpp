#include "widgets/distributions/DistributionsPage.h"

#include "widgets/code/FormCode.h"
#include "widgets/controls/FieldCopying.h"
#include "widgets/controls/Layouts.h"
#include "widgets/distributions/DrawControls.h"
#include "widgets/distributions/SamplerCard.h"
#include "widgets/export/PlotPane.h"
#include "widgets/link/WorkspaceLink.h"

namespace td {
namespace {

constexpr int heightForBothViews = 490;

bool canDrawFrom(const Sampler& sampler) {
    try {
        checkSampler(sampler);
    } catch (const Error&) {
        return false; // the side's report says why
    }
    return sampler.kind != Sampler::Kind::Variable;
}

} // namespace

DistributionsPage::DistributionsPage(WorkspaceLink& link, QWidget* parent)
    : Page(parent), link_(link), controls_(new DrawControls), overlayCard_(new Card),
      plots_{makePlots({0}), makePlots({1}), makePlots({0, 1})} {
    auto* sides = new QHBoxLayout;
    for (std::size_t side = 0; side < cards_.size(); ++side) {
        cards_[side] = new SamplerCard(side, drawn_.comparison.samplers[side], plots_[side].box);
        cards_[side]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        sides->addWidget(cards_[side], 1);
        connect(cards_[side], &SamplerCard::samplerChanged, this, &DistributionsPage::scheduleDraw);
        connect(cards_[side], &SamplerCard::keepRequested, this,
                [this](const QString& code) { link_.submit({code.toStdString(), Origin::Form}); });
    }
    overlayCard_->body()->addWidget(plots_[2].box);
    auto* layout = flushLayout<QVBoxLayout>(this, cardGap);
    layout->addWidget(controls_);
    layout->addLayout(sides);
    layout->addWidget(overlayCard_, 1);

    // Long enough that typing 1000 draws once, and short enough to follow the slider.
    drawTimer_.setInterval(60);
    drawTimer_.setObjectName("drawDelay");
    drawTimer_.setParent(this);
    drawTimer_.setSingleShot(true);
    connect(&drawTimer_, &QTimer::timeout, this, &DistributionsPage::draw);
    connect(controls_, &DrawControls::drawChanged, this, &DistributionsPage::scheduleDraw);
    connect(controls_, &DrawControls::viewChanged, this, &DistributionsPage::showPlots);
    connect(&link, &WorkspaceLink::dialectChanged, this, &DistributionsPage::scheduleDraw);
    connect(&link, &WorkspaceLink::variablesChanged, this, &DistributionsPage::takeVariables);
    takeVariables();
    showPlots();
}

DistributionsPage::PlotPair DistributionsPage::makePlots(const SamplePlots::Sides& sides) {
    const bool overlaid = sides.size() > 1;
    const QString letter = SamplePlots::letterOf(sides[0]);
    const QString ending = overlaid ? "" : '-' + letter.toLower();
    const PlotPair pair{new QWidget,
                        new PlotPane(overlaid ? tr("Histogram") : tr("Histogram %1").arg(letter), "histogram" + ending,
                                     [this, sides](plots::Detail) { return plots::figureOf(drawn_.histogram(sides)); }),
                        new PlotPane(overlaid ? tr("Scatter") : tr("Scatter %1").arg(letter), "scatter" + ending,
                                     [this, sides](plots::Detail) { return plots::figureOf(drawn_.scatter(sides)); })};
    auto* layout = new QBoxLayout(overlaid ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, pair.box);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(pair.histogram, overlaid ? 7 : 5);
    layout->addWidget(pair.scatter, 6);
    return pair;
}

std::vector<Exportable> DistributionsPage::exportables() {
    std::vector<Exportable> found;
    for (const std::size_t index : controls_->overlays() ? SamplePlots::Sides{2} : SamplePlots::Sides{0, 1}) {
        if (const SampleReport* report = drawn_.report(index % 2); report && (index == 2 || !report->problem)) {
            found.push_back(plots_[index].histogram->exportable());
            found.push_back(plots_[index].scatter->exportable());
        }
    }
    return found;
}

bool DistributionsPage::openView(const QString& name) {
    if (name != "histogram" && name != "scatter") {
        return false;
    }
    controls_->choose(name == "scatter" ? DrawControls::ScatterView : DrawControls::HistogramView);
    return true;
}

void DistributionsPage::takeOver(const DistributionsPage& old) {
    copyFields(old, *this);
}

void DistributionsPage::setInLesson(bool isInLesson) {
    isInLesson_ = isInLesson;
    resizeEvent(nullptr);
}

void DistributionsPage::resizeEvent(QResizeEvent*) {
    controls_->setFolded(isInLesson_ || height() < heightForBothViews);
}

void DistributionsPage::showEvent(QShowEvent*) {
    if (isStale_) {
        draw();
    }
}

// Also shows the code that the settings stand for.
std::optional<Comparison> DistributionsPage::readSettings() {
    std::optional<Comparison> comparison = controls_->comparison();
    std::vector<VariableSummary> taken = link_.variables();
    for (std::size_t side = 0; side < cards_.size(); ++side) {
        std::string code;
        if (comparison) {
            comparison->dialect = link_.dialect();
            comparison->samplers[side] = cards_[side]->sampler();
        }
        if (comparison && canDrawFrom(comparison->samplers[side])) {
            taken.push_back({freeNameFor(comparison->samplers[side], taken)});
            code = comparison->code(side, taken.back().name);
        }
        cards_[side]->setCode(QString::fromStdString(code), shownFormCode(link_, code));
    }
    return comparison;
}

void DistributionsPage::scheduleDraw() {
    isStale_ = true;
    if (isVisible()) {
        readSettings();
        drawTimer_.start();
    }
}

void DistributionsPage::draw() {
    isStale_ = false;
    const std::optional<Comparison> comparison = readSettings();
    if (!comparison) {
        return;
    }
    constexpr std::int64_t samplesWorthAWait = 500'000;
    controls_->setStatus(comparison->samples >= samplesWorthAWait ? tr("Drawing…") : QString());
    link_.ask(
        this, "draw", [comparison](const Workspace& workspace) { return drawComparison(workspace, *comparison); },
        [this, comparison](const std::array<SampleReport, 2>& reports) { showReports(*comparison, reports); },
        [this, comparison](const Error& error) {
            const bool wasStopped = error.className == "KeyboardInterrupt";
            const SampleReport report{wasStopped ? Error(error.className, "The draw was stopped. Press Draw again.")
                                                 : error};
            showReports(*comparison, {report, report});
        });
}

void DistributionsPage::showReports(const Comparison& comparison, const std::array<SampleReport, 2>& reports) {
    drawn_.comparison = comparison;
    drawn_.reports.assign(reports.begin(), reports.end());
    for (std::size_t side = 0; side < cards_.size(); ++side) {
        cards_[side]->showReport(reports[side]);
    }
    controls_->setStatus({});
    showPlots();
}

void DistributionsPage::showPlots() {
    drawn_.asDensity = controls_->asDensity();
    drawn_.showsTheory = controls_->showsTheory();
    const bool overlays = controls_->overlays();
    overlayCard_->setVisible(overlays);
    for (const PlotPair& pair : plots_) {
        pair.box->setVisible(overlays == (&pair == &plots_.back()));
        pair.histogram->setVisible(controls_->shows(DrawControls::HistogramView));
        pair.scatter->setVisible(controls_->shows(DrawControls::ScatterView));
        pair.histogram->refresh();
        pair.scatter->refresh();
    }
}

void DistributionsPage::takeVariables() {
    bool chosenOneChanged = false;
    for (SamplerCard* card : cards_) {
        chosenOneChanged |= card->offerVariables(link_.variables());
    }
    if (chosenOneChanged) {
        scheduleDraw();
    } else {
        readSettings(); // the names in the code must stay free
    }
}

} // namespace td
