#include "widgets/train/views/NeighbourView.h"

#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/link/WorkspaceLink.h"

#include <QCheckBox>

#include <cmath>

namespace td {
namespace {

std::vector<NeighbourMatch> withPictures(Workspace& workspace, std::vector<NeighbourMatch> matches) {
    std::vector<std::int64_t> testedRows;
    std::vector<std::int64_t> nearestRows;
    for (const NeighbourMatch& match : matches) {
        testedRows.push_back(match.tested);
        nearestRows.push_back(match.nearest);
    }
    const std::vector<DigitPixels> tested = digitsOf(workspace, "asked", testedRows);
    const std::vector<DigitPixels> nearest = digitsOf(workspace, "known", nearestRows);
    for (std::size_t i = 0; i < matches.size(); ++i) {
        matches[i].testedPixels = tested[i];
        matches[i].nearestPixels = nearest[i];
    }
    return matches;
}

} // namespace

NeighbourView::NeighbourView(WorkspaceLink& link)
    : link_(link), gallery_(new NeighbourGallery),
      accuracyPane_(new PlotPane(tr("Accuracy plot"), "accuracy",
                                 [this](plots::Detail detail) { return plots::figureOf(accuracyPlot(detail)); })) {
    auto* mistakesOnly = new QCheckBox(tr("Mistakes only"));
    mistakesOnly->setObjectName("mistakesOnly");
    connect(mistakesOnly, &QCheckBox::toggled, &gallery_->matches(), &NeighbourMatches::setMistakesOnly);
    addView(tr("Digit and neighbour"), gallery_, mistakesOnly);
    addView(tr("Accuracy"), accuracyPane_);
}

std::vector<Readout> NeighbourView::readouts() const {
    return {stepReadout(tr("tested")),
            {tr("correct"), accuracy_.empty() ? QString() : wordedCount(correct_)},
            {tr("accuracy"), latestPercentage(accuracy_)}};
}

std::vector<Exportable> NeighbourView::exportables() {
    return {accuracyPane_->exportable()};
}

void NeighbourView::clear() {
    accuracy_ = {};
    correct_ = 0;
    withoutPictures_.clear();
    isFetching_ = false;
    ++runNumber_;
    gallery_->matches().clear();
}

void NeighbourView::take(const WatchRow& row) {
    accuracy_.append(static_cast<double>(row.step), row.values[0]);
    withoutPictures_.push_back({std::llround(row.values[1]), std::llround(row.values[2]),
                                static_cast<int>(std::lround(row.values[3])),
                                static_cast<int>(std::lround(row.values[4]))});
    correct_ += withoutPictures_.back().isMistake() ? 0 : 1;
}

void NeighbourView::refresh() {
    accuracyPane_->refresh();
    fetchPictures();
}

void NeighbourView::fetchPictures() {
    if (isFetching_ || withoutPictures_.empty()) {
        return;
    }
    isFetching_ = true;
    const auto add = [this, run = runNumber_](const std::vector<NeighbourMatch>& matches) {
        if (run == runNumber_) {
            gallery_->matches().append(matches);
            withoutPictures_.erase(withoutPictures_.begin(), withoutPictures_.begin() + std::ssize(matches));
            isFetching_ = false;
            fetchPictures();
        }
    };
    link_.ask(
        this, "pictures",
        [matches = withoutPictures_](Workspace& workspace) { return withPictures(workspace, matches); }, add,
        // Stop was meant for the run, so ask again. If the images have gone, the labels are still worth showing.
        [this, add](const Error& error) {
            add(error.className == "KeyboardInterrupt" ? std::vector<NeighbourMatch>() : std::vector(withoutPictures_));
        });
}

pyplot::Axes NeighbourView::accuracyPlot(plots::Detail detail) const {
    pyplot::Axes axes = accuracyAxes(tr("images tested"), tr("accuracy"), accuracy_, plan().lastStep);
    if (accuracy_.empty()) {
        addHint(axes, tr("The share of digits\nread right so far"));
        return axes;
    }
    axes.marks.emplace_back(styledLine(accuracy_.line(detail), theme::colours().accent, 2, tr("accuracy so far")));
    return axes;
}

} // namespace td
